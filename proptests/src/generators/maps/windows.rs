//! Small parts of a user's map, each around one of its sites.

use super::{Land, clamped_region};
use crate::generators::sites;
use proptest::prelude::Strategy;
use rampcheck_core::{Cell, Grid, Map, Site};
use std::sync::Arc;

/// Room for a group of eight, and for what stands in front of it.
const SIDE: u32 = 14;

/// A user's map to hunt on. Each case is a window of it, around a place where a ramp fits.
#[derive(Clone, Debug)]
pub struct GivenMap {
    map: Arc<Map>,
    sites: Arc<[Site]>,
}

impl GivenMap {
    /// There is none if no ramp fits anywhere on the map.
    pub fn new(map: Arc<Map>) -> Option<Self> {
        let sites: Arc<[Site]> = sites(&map).into();
        (!sites.is_empty()).then_some(Self { map, sites })
    }

    /// How many places there are where a ramp fits.
    pub(crate) fn site_count(&self) -> usize {
        self.sites.len()
    }
}

pub fn windows(GivenMap { map, sites }: GivenMap) -> impl Strategy<Value = Land> {
    (0..sites.len()).prop_map(move |index| Land {
        target: Some(sites[index]),
        ..window(&map, sites[index].a).into()
    })
}

/// The window whose middle is as near to a cell as the map's edges allow.
fn window(map: &Map, middle: Cell) -> Map {
    let whole = map.region();
    let width = SIDE.min(whole.width());
    let height = SIDE.min(whole.height());
    let half = SIDE as i32 / 2;
    let x = (middle.x - half).clamp(whole.origin().x, whole.last().x + 1 - width as i32);
    let y = (middle.y - half).clamp(whole.origin().y, whole.last().y + 1 - height as i32);
    let region = clamped_region(Cell::new(x, y), width, height);
    let levels = Grid::from_fn(region, |cell| map.levels()[cell]);
    Map::new(levels, |cell| map.grounds()[cell])
}
