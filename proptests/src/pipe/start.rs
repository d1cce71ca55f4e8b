//! A map, as `start` carries it.

use super::Malformed;
use super::request::Pair;
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct WireMap {
    #[serde(default)]
    origin: Pair,
    /// Rows of y.
    levels: Vec<Vec<i8>>,
    /// The cells of each ground but land, by its name. Bare land adds no key.
    #[serde(flatten)]
    grounds: BTreeMap<String, Vec<Pair>>,
}

impl WireMap {
    pub(super) fn of(map: &Map) -> Self {
        let region = map.region();
        let mut levels = Vec::new();
        for row in map.levels().values().chunks(region.width() as usize) {
            levels.push(row.iter().map(|level| level.0).collect());
        }
        let mut grounds: BTreeMap<String, Vec<Pair>> = BTreeMap::new();
        for cell in region.cells() {
            let ground = map.grounds()[cell];
            if ground != Ground::Land {
                let cells = grounds.entry(ground.name().to_owned()).or_default();
                cells.push(cell.into());
            }
        }
        Self {
            origin: region.origin().into(),
            levels,
            grounds,
        }
    }

    pub(super) fn map(&self) -> Result<Map, Malformed> {
        let width = self.levels.first().map_or(0, Vec::len);
        if self.levels.iter().any(|row| row.len() != width) {
            return Err(Malformed::new("the rows of `levels` differ in length"));
        }
        let origin = Cell::from(self.origin);
        let height = self.levels.len();
        let region = Region::new(origin, width as u32, height as u32).map_err(Malformed::new)?;
        let levels = Grid::from_fn(region, |cell| {
            let row = &self.levels[(cell.y - origin.y) as usize];
            Level(row[(cell.x - origin.x) as usize])
        });
        let grounds = self.grounds(region)?;
        Ok(Map::new(levels, |cell| grounds[cell]))
    }

    fn grounds(&self, region: Region) -> Result<Grid<Ground>, Malformed> {
        let mut grounds = Grid::filled(region, Ground::Land);
        for (name, cells) in &self.grounds {
            let Some(ground) = Ground::ALL.into_iter().find(|ground| ground.name() == name) else {
                return Err(Malformed::new(format!("there is no ground `{name}`")));
            };
            for &cell in cells {
                let cell = Cell::from(cell);
                if !region.contains(cell) {
                    return Err(Malformed::new(format!("{name} at {cell} is off the map")));
                }
                grounds[cell] = ground;
            }
        }
        Ok(grounds)
    }
}

#[cfg(test)]
mod tests {
    use super::WireMap;
    use rampcheck_core::{Cell, Ground, Level};

    fn start(json: &str) -> WireMap {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn a_map_is_rows_of_y_and_names_only_the_grounds_that_it_has() {
        let json = r#"{"origin":[-1,5],"levels":[[1,2,3],[4,5,6]],"water":[[0,6]]}"#;
        let map = start(json).map().unwrap();
        assert_eq!(map.levels()[Cell::new(1, 5)], Level(3));
        assert_eq!(map.grounds()[Cell::new(0, 6)], Ground::Water);
        assert_eq!(serde_json::to_string(&WireMap::of(&map)).unwrap(), json);
    }

    #[test]
    fn what_is_no_map_is_refused() {
        for (json, cause) in [
            (r#"{"levels":[]}"#, "a side of the map"),
            (r#"{"levels":[[0],[0,0]]}"#, "differ in length"),
            (r#"{"levels":[[0]],"lava":[]}"#, "no ground `lava`"),
            (r#"{"levels":[[0]],"rock":[[1,0]]}"#, "off the map"),
        ] {
            let error = start(json).map().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
