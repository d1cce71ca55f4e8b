//! Maps from images.
//!
//! Each pixel has a height of 16 bits, whatever the image's depth. A range of heights is stretched
//! to the whole 16 bits and cut into equal bands, one for each level.

use super::png::{is_opaque, read_png};
use super::{FileError, Reader};
use crate::text::counted;
use image::{DynamicImage, Rgba};
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region};
use std::fmt::{self, Display};
use std::path::Path;

/// The number of levels that a heightmap is cut into, from 1 to 128. The default is 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelCount(u8);

impl Default for LevelCount {
    fn default() -> Self {
        Self(8)
    }
}

impl TryFrom<i64> for LevelCount {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        match count {
            1..=128 => Ok(Self(count as u8)),
            _ => Err(format!(
                "a heightmap is cut into 1 to 128 levels, not {count}"
            )),
        }
    }
}

impl Display for LevelCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The greys that the levels are spread over.
#[derive(Clone, Copy)]
pub(super) enum Greys {
    /// From black to white.
    All,
    /// From the darkest pixel of land to the brightest.
    Own,
    /// As the image counts them: up to 255, or up to 65,535 if it has 16 bits.
    Between { lowest: u16, highest: u16 },
}

/// How the greys of an image become levels.
#[derive(Clone, Copy)]
pub(super) struct Quantiser {
    pub levels: LevelCount,
    pub greys: Greys,
    /// What a transparent pixel is. As land, it is like any other pixel.
    pub transparent: Ground,
}

impl Quantiser {
    /// From black to white, with alpha ignored.
    pub fn new(levels: LevelCount) -> Self {
        Self {
            levels,
            greys: Greys::All,
            transparent: Ground::Land,
        }
    }
}

impl Reader<'_> {
    /// Reads a heightmap as a scenario does by default: from black to white, with alpha ignored.
    /// Its top left pixel is cell `[0, 0]`.
    pub fn heightmap(&self, path: &Path, levels: LevelCount) -> Result<Map, FileError> {
        self.quantised_heightmap(path, Quantiser::new(levels), Cell::default())
    }

    pub(super) fn quantised_heightmap(
        &self,
        path: &Path,
        quantiser: Quantiser,
        origin: Cell,
    ) -> Result<Map, FileError> {
        let image = read_png(self.folder, path)?;
        let heights =
            Heights::new(image, origin, quantiser.transparent).map_err(FileError::at(path))?;
        let range = heights
            .range(quantiser.greys)
            .map_err(FileError::at(path))?;
        Ok(heights.map(range, quantiser.levels))
    }

    /// Reads a heightmap that is opened by itself, with no scenario, and notes how it was read.
    pub(super) fn lone_heightmap(&mut self, path: &Path) -> Result<Map, FileError> {
        let image = read_png(self.folder, path)?;
        let heights =
            Heights::new(image, Cell::default(), Ground::Water).map_err(FileError::at(path))?;
        let range = heights.own_range();
        self.note(path, &heights.describe(range, self.levels));
        Ok(heights.map(range, self.levels))
    }
}

/// The heights at the foot of the lowest level and at the top of the highest.
#[derive(Clone, Copy)]
struct HeightRange {
    lowest: u16,
    highest: u16,
}

impl HeightRange {
    fn level(self, height: u16, levels: LevelCount) -> Level {
        let span = u32::from(self.highest - self.lowest);
        if span == 0 {
            return Level(0);
        }
        let above_lowest = u32::from(height.clamp(self.lowest, self.highest) - self.lowest);
        let stretched = above_lowest * u32::from(u16::MAX) / span;
        Level(((stretched * u32::from(levels.0)) >> u16::BITS) as i8)
    }
}

/// An image, as heights.
struct Heights {
    /// Water has none.
    cells: Grid<Option<u16>>,
    /// The brightest grey, as the image counts.
    white: u16,
    has_colours: bool,
}

impl Heights {
    fn new(image: DynamicImage, origin: Cell, transparent: Ground) -> Result<Self, String> {
        let region = Region::new(origin, image.width(), image.height());
        let region = region.map_err(|cause| cause.to_string())?;
        let has_8_bits = image.color().bytes_per_pixel() == image.color().channel_count();
        let white = if has_8_bits { u8::MAX.into() } else { u16::MAX };

        let mut cells = Grid::filled(region, None);
        let mut has_colours = false;
        for (cell, &pixel) in region.cells().zip(image.into_rgba16().pixels()) {
            let Rgba([red, green, blue, alpha]) = pixel;
            let [alpha_in_8_bits, _] = alpha.to_be_bytes();
            if transparent == Ground::Water && !is_opaque(alpha_in_8_bits) {
                continue;
            }
            if red == green && green == blue {
                cells[cell] = Some(red);
            } else {
                cells[cell] = Some(brightness([red, green, blue], white));
                has_colours = true;
            }
        }
        Ok(Self {
            cells,
            white,
            has_colours,
        })
    }

    /// The height of one step of the image's greys.
    fn grey_step(&self) -> u16 {
        u16::MAX / self.white
    }

    fn own_range(&self) -> HeightRange {
        let land = || self.cells.values().iter().flatten().copied();
        HeightRange {
            lowest: land().min().unwrap_or(0),
            highest: land().max().unwrap_or(0),
        }
    }

    fn range(&self, greys: Greys) -> Result<HeightRange, String> {
        match greys {
            Greys::All => Ok(HeightRange {
                lowest: 0,
                highest: u16::MAX,
            }),
            Greys::Own => Ok(self.own_range()),
            Greys::Between { highest, .. } if highest > self.white => Err(format!(
                "`range` runs to {highest}, but the greys of this image end at {}",
                self.white
            )),
            Greys::Between { lowest, highest } => Ok(HeightRange {
                lowest: lowest * self.grey_step(),
                highest: highest * self.grey_step(),
            }),
        }
    }

    /// Water lies on level 0, since the colour of a transparent pixel means nothing.
    fn map(&self, range: HeightRange, levels: LevelCount) -> Map {
        let level_at = |cell| match self.cells[cell] {
            Some(height) => range.level(height, levels),
            None => Level(0),
        };
        let ground_at = |cell| match self.cells[cell] {
            Some(_) => Ground::Land,
            None => Ground::Water,
        };
        Map::new(Grid::from_fn(self.cells.region(), level_at), ground_at)
    }

    fn describe(&self, range: HeightRange, levels: LevelCount) -> String {
        let cells = self.cells.values();
        let water = cells.iter().filter(|height| height.is_none()).count();
        let lowest = range.lowest / self.grey_step();
        let highest = range.highest / self.grey_step();

        let mut text = String::from("read as a heightmap");
        if self.has_colours {
            text += ", with its colours taken as brightness";
        }
        if water == cells.len() {
            return text + "; it is wholly transparent, so all of it is water";
        }
        if range.lowest == range.highest {
            text += &format!("; its only grey is {lowest}, so it is flat");
        } else {
            let levels = counted(levels.0.into(), "level");
            text += &format!("; greys {lowest} to {highest} are cut into {levels}");
        }
        if water > 0 {
            let pixels = counted(water as u64, "transparent pixel");
            text += &format!(", and {pixels} became water");
        }
        text
    }
}

/// The brightness of a colour, by the weights of Rec. 709.
///
/// Scenarios depend on each rounding here. The `image` crate does the same sum, but fuses its steps
/// on some processors, which now and then would give another level.
fn brightness(colour: [u16; 3], white: u16) -> u16 {
    const WEIGHTS: [f32; 3] = [0.212_647_84, 0.715_179_2, 0.072_173_04];
    let mut sum = 0.0;
    for (part, weight) in colour.into_iter().zip(WEIGHTS) {
        let as_stored = part / (u16::MAX / white);
        sum += f32::from(as_stored) * f32::from(white).recip() * weight;
    }
    (sum * f32::from(u16::MAX)).round() as u16
}
