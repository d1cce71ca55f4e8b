//! Road art that is made to be measured, so that no check depends on the colours of a user's art.

use crate::{Shot, Trial};
use rampcheck_core::*;
use std::sync::LazyLock;

/// A texel's address is three digits in this base, one to a channel.
const BASE: i32 = 37;
/// Digits are this far apart and start here, so that they survive a light of 50% to 125%.
const SPACING: i32 = 5;
const DARKEST: i32 = 20;
const WIDTH: i32 = Tile::COLUMNS.end - Tile::COLUMNS.start;
const HEIGHT: i32 = Tile::ROWS.end - Tile::ROWS.start;

/// One pixel of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texel {
    pub mask: u8,
    pub x: i32,
    pub y: i32,
}

impl Texel {
    /// Its colour in [`ADDRESSES`].
    pub fn colour(self) -> Rgb {
        let index = (i32::from(self.mask) * HEIGHT + self.y - Tile::ROWS.start) * WIDTH + self.x
            - Tile::COLUMNS.start;
        Rgb::new(
            [BASE * BASE, BASE, 1].map(|place| (DARKEST + index / place % BASE * SPACING) as u8),
        )
    }
}

/// Art in which each texel's colour says which it is.
pub static ADDRESSES: LazyLock<Profile> = LazyLock::new(|| {
    Profile::from_fn(|exits| {
        Some(Tile::from_fn(|x, y| {
            Some(
                Texel {
                    mask: exits.bits(),
                    x,
                    y,
                }
                .colour(),
            )
        }))
    })
});

/// One tile for every mask, in vivid colours that all differ and that no rock has.
pub static VIVID: LazyLock<Profile> = LazyLock::new(|| {
    let tile = Tile::from_fn(|x, y| {
        Some(Rgb::new([
            200,
            (2 * (y + 20)) as u8,
            (40 + 2 * (x + 40)) as u8,
        ]))
    });
    Profile::from_fn(|_| Some(tile.clone()))
});

const GREY: [u8; 3] = [200, 197, 193];

/// Art of one colour, on which the light of a slope can be read.
pub static PLAIN: LazyLock<Profile> = LazyLock::new(|| {
    let tile = Tile::from_fn(|_, _| Some(Rgb::new(GREY)));
    Profile::from_fn(|_| Some(tile.clone()))
});

/// A shot of the final game in other art.
pub fn repaint(trial: &Trial, shot: &Shot, art: &Profile) -> Frame {
    trial.rig.paint(
        trial.game(),
        art,
        &View {
            style: Style::Profile,
            ..shot.view
        },
    )
}

/// Reads [`ADDRESSES`] through the light on a slope.
pub struct Decoder([Option<u8>; 256]);

impl Decoder {
    /// `lit` is the colour that the slope has in [`PLAIN`].
    pub fn new(lit: Rgb) -> Self {
        let sum = |channels: [u8; 3]| channels.map(f32::from).iter().sum::<f32>();
        // Each channel was rounded down, by a half on average.
        let light = (sum(lit.channels()) + 1.5) / sum(GREY);
        Self(std::array::from_fn(|channel| {
            let digit =
                (((channel as f32 + 0.5) / light - DARKEST as f32) / SPACING as f32).round() as i32;
            (0..BASE).contains(&digit).then_some(digit as u8)
        }))
    }

    #[inline]
    pub fn texel(&self, colour: Rgb) -> Option<Texel> {
        let digit = |channel: u8| self.0[usize::from(channel)].map(i32::from);
        let [red, green, blue] = colour.channels();
        let index = (digit(red)? * BASE + digit(green)?) * BASE + digit(blue)?;
        let (x, y) = (
            index % WIDTH + Tile::COLUMNS.start,
            index / WIDTH % HEIGHT + Tile::ROWS.start,
        );
        Some(Texel {
            mask: (index / (WIDTH * HEIGHT)) as u8,
            x,
            y,
        })
    }
}
