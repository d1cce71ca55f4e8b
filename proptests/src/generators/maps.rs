//! Land to build on: made-up terraces, rugged land of any size, or windows of a user's map.

use super::magnitudes::{count, noise, signed};
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{
    Axis, Cell, Grid, Ground, Level, MAX_COORDINATE, MAX_SIDE, Map, Region, Site,
};
use std::sync::Arc;

/// The side of a window: room for a group of eight, and for what stands in front of it.
const WINDOW: u32 = 14;

#[derive(Clone, Debug)]
pub struct Land {
    pub map: Map,
    pub recipe: Option<Recipe>,
    /// A site that must be built on.
    pub aim: Option<Site>,
}

impl From<Map> for Land {
    fn from(map: Map) -> Self {
        Self {
            map,
            recipe: None,
            aim: None,
        }
    }
}

pub fn windows(map: Arc<Map>, sites: Arc<[Site]>) -> impl Strategy<Value = Land> {
    (0..sites.len()).prop_map(move |index| {
        let site = sites[index];
        let whole = map.region();
        let width = WINDOW.min(whole.width());
        let height = WINDOW.min(whole.height());
        let start = |axis, side: u32| {
            let latest = whole.last().along(axis) + 1 - side as i32;
            (site.a.along(axis) - WINDOW as i32 / 2).clamp(whole.origin().along(axis), latest)
        };
        let region = region(
            Cell::new(start(Axis::X, width), start(Axis::Y, height)),
            width,
            height,
        );
        let levels = Grid::from_fn(region, |cell| map.levels()[cell]);
        let window = Map::new(levels, |cell| map.grounds()[cell]);
        Land {
            aim: Some(site),
            ..window.into()
        }
    })
}

/// The region nearest to the one asked for that stays within a map's limits.
pub fn region(origin: Cell, width: u32, height: u32) -> Region {
    let held =
        |start: i32, side: u32| start.clamp(-MAX_COORDINATE, MAX_COORDINATE + 1 - side as i32);
    let origin = Cell::new(held(origin.x, width), held(origin.y, height));
    Region::new(origin, width, height).expect("it was held within the limits")
}

/// A small map from any of these straddles zero, a power of two or a limit.
pub fn origins() -> impl Strategy<Value = Cell> {
    let coordinate = || {
        let far = (signed(MAX_COORDINATE as u32), 0..6).prop_map(|(mark, before)| mark - before);
        prop_oneof![5 => -8..4, 4 => far, 1 => select(vec![-MAX_COORDINATE, MAX_COORDINATE])]
    };
    (coordinate(), coordinate()).prop_map(|(x, y)| Cell::new(x, y))
}

/// The level of the low side of a step.
pub fn low_levels() -> impl Strategy<Value = i32> {
    let anywhere = signed(126).prop_map(|level| level - 1);
    prop_oneof![4 => -2..2, 1 => Just(-128), 1 => Just(126), 2 => anywhere]
}

pub fn level(level: i32) -> Level {
    Level(level.clamp(i8::MIN.into(), i8::MAX.into()) as i8)
}

/// A map laid out by how far along an axis and how far across it each cell is.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    pub region: Region,
    pub axis: Axis,
}

impl Bearing {
    pub fn new(origin: Cell, axis: Axis, length: u32, breadth: u32) -> Self {
        let region = match axis {
            Axis::X => region(origin, length, breadth),
            Axis::Y => region(origin, breadth, length),
        };
        Self { region, axis }
    }

    pub fn cell(self, along: u32, across: u32) -> Cell {
        crate::oracle::geometry::offset(
            self.region.origin(),
            self.axis,
            along as i32,
            across as i32,
        )
    }

    /// The map of `describe(along, across)`.
    pub fn map(self, describe: impl Fn(u32, u32) -> (Level, Ground)) -> Map {
        let origin = self.region.origin();
        let from_origin = |cell: Cell, axis| cell.along(axis).abs_diff(origin.along(axis));
        let at = |cell| {
            describe(
                from_origin(cell, self.axis),
                from_origin(cell, self.axis.lateral()),
            )
        };
        Map::new(Grid::from_fn(self.region, |cell| at(cell).0), |cell| {
            at(cell).1
        })
    }
}

pub fn axes() -> impl Strategy<Value = Axis> {
    select(&Axis::ALL[..])
}

/// Something that spoils a straight step, and so makes a near miss or hides a ramp.
#[derive(Clone, Copy, Debug)]
enum Blemish {
    /// One line across the step runs the other way.
    Reversed,
    /// One line is a level higher.
    Lifted,
    /// One line has its step a cell further on.
    Shifted,
    /// All lines have a second step, two cells further on.
    Stairs,
    /// One cell is this much higher.
    Tower(i32),
    /// One cell lies as far below zero as it would have above. From the top level, that is a step
    /// of one to a byte that wraps.
    Mirrored,
    Ground(Ground),
}

/// One straight step, with blemishes.
#[derive(Clone, Debug)]
struct Terrace {
    length: u32,
    breadth: u32,
    /// The last place along the axis before the step.
    brink: u32,
    rises: bool,
    low: i32,
    /// Each with its place along and across.
    blemishes: Vec<(Blemish, [Index; 2])>,
}

impl Terrace {
    fn describe(&self, along: u32, across: u32) -> (Level, Ground) {
        let mut brink = self.brink;
        let mut rises = self.rises;
        let mut height = self.low;
        let mut ground = Ground::Land;
        let mut is_mirrored = false;
        for &(blemish, [its_along, its_across]) in &self.blemishes {
            let is_in_line = its_across.index(self.breadth as usize) == across as usize;
            let is_here = is_in_line && its_along.index(self.length as usize) == along as usize;
            match blemish {
                Blemish::Reversed if is_in_line => rises = !rises,
                Blemish::Lifted if is_in_line => height += 1,
                Blemish::Shifted if is_in_line => brink += 1,
                Blemish::Stairs if along > brink + 2 => height += if rises { 1 } else { -1 },
                Blemish::Tower(more) if is_here => height += more,
                Blemish::Mirrored if is_here => is_mirrored = true,
                Blemish::Ground(other) if is_here => ground = other,
                _ => {}
            }
        }
        if (along > brink) == rises {
            height += 1;
        }
        if is_mirrored {
            height = -1 - height;
        }
        (level(height), ground)
    }
}

pub fn terraces() -> impl Strategy<Value = Land> {
    let blemish = prop_oneof![
        2 => Just(Blemish::Reversed),
        2 => Just(Blemish::Lifted),
        2 => Just(Blemish::Shifted),
        2 => Just(Blemish::Stairs),
        5 => (-2..4).prop_map(Blemish::Tower),
        1 => signed(255).prop_map(Blemish::Tower),
        2 => Just(Blemish::Mirrored),
        5 => select(&Ground::ALL[..]).prop_map(Blemish::Ground),
    ];
    let placed = (blemish, any::<[Index; 2]>());
    let blemishes = prop_oneof![5 => vec(placed.clone(), 0..4), 1 => vec(placed, 4..20)];
    let breadth = prop_oneof![4 => 1..7u32, 1 => 8..11u32];
    let shape = (
        2..8u32,
        breadth,
        any::<Index>(),
        any::<bool>(),
        low_levels(),
        blemishes,
    );
    let terrace = shape.prop_map(|(length, breadth, brink, rises, low, blemishes)| Terrace {
        length,
        breadth,
        brink: brink.index(length as usize - 1) as u32,
        rises,
        low,
        blemishes,
    });
    (origins(), axes(), terrace).prop_map(|(origin, axis, terrace)| {
        let bearing = Bearing::new(origin, axis, terrace.length, terrace.breadth);
        bearing
            .map(|along, across| terrace.describe(along, across))
            .into()
    })
}

/// Land with every ground and any relief: long and thin, or square.
pub fn rugged() -> impl Strategy<Value = Land> {
    let sides = prop_oneof![
        3 => (1..12u32, 1..12u32),
        3 => (count(8..=MAX_SIDE), 1..4u32),
        2 => count(12..=272).prop_flat_map(|side| (Just(side), side - 2..side + 2)),
    ];
    let relief = prop_oneof![3 => 1..4u32, 1 => count(1..=255)];
    // One cell, at either end of the map's memory, may lie far outside the range of the rest.
    let outlier = proptest::option::weighted(0.4, (any::<bool>(), signed(255)));
    let texture = (1..4u32, any::<u32>(), relief, low_levels(), outlier);
    (origins(), axes(), sides, texture).prop_map(|(origin, axis, (length, breadth), texture)| {
        let (grain, salt, relief, low, outlier) = texture;
        let low = low.min(i32::from(i8::MAX) - relief as i32);
        let outlier = outlier.map(|(is_last, more)| {
            let place = if is_last {
                (length - 1, breadth - 1)
            } else {
                (0, 0)
            };
            (place, more)
        });
        let describe = |along, across| {
            let patch = (salt, along / grain, across / grain);
            let mut height = low + noise(patch, relief + 1) as i32;
            if let Some((_, more)) = outlier.filter(|&(place, _)| place == (along, across)) {
                height += more;
            }
            let is_lake = noise((patch, "lake"), 6) == 0;
            let rare = Ground::ALL.get(noise((salt, along, across, "ground"), 30) as usize);
            let ground = if is_lake {
                Ground::Water
            } else {
                rare.copied().unwrap_or(Ground::Land)
            };
            (level(height), ground)
        };
        Bearing::new(origin, axis, length, breadth)
            .map(describe)
            .into()
    })
}
