//! Rough measures of colour.

use rampcheck_core::Rgb;
use rampcheck_core::art::Piece;

/// A colour whose channels are closer together than this is grey.
const LEAST_CHROMA: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Green,
    Blue,
    Grey,
    Warm,
}

/// The hue of the mean of some colours.
pub fn hue(colours: &[Rgb]) -> Hue {
    let mean = |channel: usize| {
        let values = colours.iter().map(|colour| colour.channels()[channel]);
        values.map(usize::from).sum::<usize>() / colours.len().max(1)
    };
    let red = mean(0);
    let green = mean(1);
    let blue = mean(2);
    let chroma = red.max(green).max(blue) - red.min(green).min(blue);
    if chroma < LEAST_CHROMA {
        Hue::Grey
    } else if green > red && green > blue {
        Hue::Green
    } else if blue > red {
        Hue::Blue
    } else {
        Hue::Warm
    }
}

pub fn brightness(colour: Rgb) -> u64 {
    colour.channels().map(u64::from).iter().sum()
}

/// The colour of each texel that is not clear.
pub fn colours(piece: &Piece) -> Vec<Rgb> {
    let texels = piece.texels.pixels().iter().flatten();
    texels.map(|texel| texel.colour).collect()
}
