//! Road art that is made to be measured, so that no check depends on the colours of a user's art.

use rampcheck_core::{Profile, Rgb, Tile};
use std::sync::LazyLock;

/// A texel's address is three digits in this base, one to a channel.
const BASE: i32 = 37;
/// Digits are this far apart and start here, so that they survive a light of 50% to 125%.
const SPACING: i32 = 5;
const DARKEST: i32 = 20;
const WIDTH: i32 = Tile::COLUMNS.end - Tile::COLUMNS.start;
const HEIGHT: i32 = Tile::ROWS.end - Tile::ROWS.start;
const GREY: [u8; 3] = [200, 197, 193];

/// One pixel of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub mask: u8,
    pub x: i8,
    pub y: i8,
}

impl Address {
    /// Its colour in [`ADDRESSES`].
    pub fn colour(self) -> Rgb {
        let row = i32::from(self.mask) * HEIGHT + i32::from(self.y) - Tile::ROWS.start;
        let index = row * WIDTH + i32::from(self.x) - Tile::COLUMNS.start;
        let digits = [index / (BASE * BASE), index / BASE % BASE, index % BASE];
        Rgb::new(digits.map(|digit| (DARKEST + digit * SPACING) as u8))
    }
}

/// Art in which each texel's colour says which it is.
pub static ADDRESSES: LazyLock<Profile> = LazyLock::new(|| {
    Profile::from_fn(|exits| {
        let address = |x, y| Address {
            mask: exits.bits(),
            x: x as i8,
            y: y as i8,
        };
        Some(Tile::from_fn(|x, y| Some(address(x, y).colour())))
    })
});

/// One tile for every mask, in vivid colours that all differ and that no terrain has.
pub static VIVID: LazyLock<Profile> = LazyLock::new(|| {
    everywhere(|x, y| {
        let green = 2 * (y - Tile::ROWS.start);
        let blue = 42 + 2 * (x - Tile::COLUMNS.start);
        Rgb::new([200, green as u8, blue as u8])
    })
});

/// Art of one colour, on which the light of a slope can be read.
pub static PLAIN: LazyLock<Profile> = LazyLock::new(|| everywhere(|_, _| Rgb::new(GREY)));

fn everywhere(colour: impl Fn(i32, i32) -> Rgb) -> Profile {
    let tile = Tile::from_fn(|x, y| Some(colour(x, y)));
    Profile::from_fn(|_| Some(tile.clone()))
}

/// Reads [`ADDRESSES`] through the light on a slope.
pub struct Decoder {
    /// The digit that each value of a channel stands for.
    digits: [Option<u8>; 256],
}

impl Decoder {
    /// `lit` is the colour that the slope has in [`PLAIN`].
    pub fn new(lit: Rgb) -> Self {
        let sum = |channels: [u8; 3]| channels.map(f32::from).iter().sum::<f32>();
        // Each of the three channels was rounded down, by a half on average.
        let light = (sum(lit.channels()) + 1.5) / sum(GREY);
        let digits = std::array::from_fn(|value| {
            let unlit = (value as f32 + 0.5) / light;
            let digit = ((unlit - DARKEST as f32) / SPACING as f32).round() as i32;
            (0..BASE).contains(&digit).then_some(digit as u8)
        });
        Self { digits }
    }

    pub fn address(&self, colour: Rgb) -> Option<Address> {
        let mut index = 0;
        for channel in colour.channels() {
            index = index * BASE + i32::from(self.digits[usize::from(channel)]?);
        }
        Some(Address {
            mask: (index / (WIDTH * HEIGHT)) as u8,
            x: (index % WIDTH + Tile::COLUMNS.start) as i8,
            y: (index / WIDTH % HEIGHT + Tile::ROWS.start) as i8,
        })
    }
}
