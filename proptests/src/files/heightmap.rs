//! Maps from greyscale images.

use super::png::read_png;
use super::{FileError, Reader};
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region};
use std::path::Path;

/// The number of levels that a heightmap is cut into, from 1 to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "i64")]
pub struct LevelCount(u8);

/// Eight levels.
pub const DEFAULT_LEVELS: LevelCount = LevelCount(8);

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

impl Reader<'_> {
    /// Reads a heightmap. Its top left pixel is cell `[0, 0]`.
    pub fn heightmap(&self, path: &Path, levels: LevelCount) -> Result<Map, FileError> {
        let greys = read_png(self.folder, path)?.into_luma16();
        let region = Region::new(Cell::default(), greys.width(), greys.height())
            .map_err(FileError::at(path))?;
        let level =
            |Cell { x, y }| (u32::from(greys[(x as u32, y as u32)][0]) * u32::from(levels.0)) >> 16;
        Ok(Map::new(
            Grid::from_fn(region, |cell| Level(level(cell) as i8)),
            |_| Ground::Land,
        ))
    }
}

impl std::fmt::Display for LevelCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
