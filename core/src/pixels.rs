//! The units of the picture: colours, pixels, sizes and zooms.

use crate::OutOfRange;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The most pixels along one side of a frame.
pub const MAX_FRAME_SIDE: u32 = 8192;

/// A colour, as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Rgb(pub u32);

impl Rgb {
    /// The colour with these red, green and blue parts.
    #[inline]
    pub fn new([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The red, green and blue parts.
    #[inline]
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour under a light of `light` 256ths.
    #[inline]
    pub fn lit(self, light: u32) -> Self {
        let lit = |part: u8| (u32::from(part) * light / 256).min(255) as u8;
        Self::new(self.channels().map(lit))
    }

    /// The colour halfway to `other`, with each part rounded down.
    #[inline]
    pub fn blend(self, other: Self) -> Self {
        // The mean is the bits that both have, and half of those that only one has. The mask keeps
        // the halving from carrying a bit from one part into the next.
        let shared = self.0 & other.0;
        let differing = (self.0 ^ other.0) & 0xfe_fefe;
        Self(shared + differing / 2)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06x}", self.0)
    }
}

/// Text that is not a colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a colour; write six hex digits, as in 1b2230")]
pub struct BadColour(String);

/// Reads `RRGGBB`, with or without a `#` before it.
impl FromStr for Rgb {
    type Err = BadColour;

    fn from_str(text: &str) -> Result<Self, BadColour> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        match u32::from_str_radix(digits, 16) {
            Ok(value) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(value)),
            _ => Err(BadColour(text.into())),
        }
    }
}

/// A pixel of the whole picture at 100%, after turning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WorldPixel {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl WorldPixel {
    /// The pixel `dx` to the right and `dy` down.
    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
        }
    }
}

/// A pixel of a frame, counted from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScreenPixel {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

/// The width and height of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// A single pixel.
    pub const PIXEL: Self = Self {
        width: 1,
        height: 1,
    };

    /// A size whose sides are from 1 to [`MAX_FRAME_SIDE`].
    #[inline]
    pub fn new(width: u32, height: u32) -> Result<Self, OutOfRange> {
        for side in [width, height] {
            OutOfRange::check(
                "a side of the frame",
                side.into(),
                1..=MAX_FRAME_SIDE.into(),
            )?;
        }
        Ok(Self { width, height })
    }

    /// The allowed size nearest to `width` by `height`.
    pub fn clamped(width: u32, height: u32) -> Self {
        Self {
            width: width.clamp(1, MAX_FRAME_SIDE),
            height: height.clamp(1, MAX_FRAME_SIDE),
        }
    }

    /// Pixels in a row.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// Rows.
    #[inline]
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of pixels.
    #[inline]
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

/// A whole percentage from 25 to 800.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Zoom(u16);

impl Zoom {
    /// The widest view, 25%.
    pub const MIN: Self = Self(25);
    /// One screen pixel for each world pixel.
    pub const NATIVE: Self = Self(100);
    /// The closest view, 800%.
    pub const MAX: Self = Self(800);

    /// The allowed zoom nearest to `percent`.
    pub fn clamped(percent: i32) -> Self {
        Self(percent.clamp(Self::MIN.percent(), Self::MAX.percent()) as u16)
    }

    /// The percentage.
    #[inline]
    pub const fn percent(self) -> i32 {
        self.0 as i32
    }

    /// How many world pixels past the corner the given screen pixel looks.
    #[inline]
    pub fn sample(self, screen: u32) -> i32 {
        // It looks through its centre, which is a whole number of half pixels from the corner.
        let half_pixels = 2 * screen as i32 + 1;
        half_pixels * (Self::NATIVE.percent() / 2) / self.percent()
    }
}

impl TryFrom<i64> for Zoom {
    type Error = OutOfRange;

    fn try_from(percent: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("zoom", percent, Self::MIN.0.into()..=Self::MAX.0.into())?;
        Ok(Self(percent as u16))
    }
}
