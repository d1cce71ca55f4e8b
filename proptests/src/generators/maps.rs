//! Small maps with steps to build on: made-up terraces, generated terrain, or windows of a user's map.

use super::Site;
use proptest::prelude::*;
use proptest::sample::Index;
use rampcheck_core::terrain::{Control, Recipe, Terrain};
use rampcheck_core::*;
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

pub fn lands() -> impl Strategy<Value = Land> {
    let generated = recipes().prop_map(|recipe| Land {
        map: Terrain::generate(&recipe).map(),
        recipe: Some(recipe),
        aim: None,
    });
    prop_oneof![7 => terraces().prop_map(|map| Land { map, recipe: None, aim: None }), 1 => generated]
}

pub fn windows(map: Arc<Map>, sites: Arc<[Site]>) -> impl Strategy<Value = Land> {
    (0..sites.len()).prop_map(move |index| {
        let (site, whole) = (sites[index], map.region());
        let (width, height) = (WINDOW.min(whole.width()), WINDOW.min(whole.height()));
        let start = |axis, side: u32| {
            let latest = whole.last().along(axis) + 1 - side as i32;
            (site.a.along(axis) - WINDOW as i32 / 2).clamp(whole.origin().along(axis), latest)
        };
        let region = region(
            (start(Axis::X, width), start(Axis::Y, height)),
            width,
            height,
        );
        let window = Map::new(Grid::from_fn(region, |cell| map.levels()[cell]), |cell| {
            map.grounds()[cell]
        });
        Land {
            map: window,
            recipe: None,
            aim: Some(site),
        }
    })
}

/// The region nearest to the one asked for that stays within a map's limits.
pub fn region((x, y): (i32, i32), width: u32, height: u32) -> Region {
    let held = |start: i32, side: u32| start.min(MAX_COORDINATE + 1 - side as i32);
    Region::new(Cell::new(held(x, width), held(y, height)), width, height)
        .expect("it was held within the limits")
}

fn origins() -> impl Strategy<Value = (i32, i32)> {
    let coordinate = || prop_oneof![6 => -8..4, 3 => -MAX_COORDINATE..MAX_COORDINATE, 1 => Just(-MAX_COORDINATE), 1 => Just(MAX_COORDINATE)];
    (coordinate(), coordinate())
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
    Ground(Ground),
}

fn terraces() -> impl Strategy<Value = Map> {
    let blemish = prop_oneof![
        2 => Just(Blemish::Reversed),
        2 => Just(Blemish::Lifted),
        2 => Just(Blemish::Shifted),
        2 => Just(Blemish::Stairs),
        5 => (-2..4).prop_map(Blemish::Tower),
        1 => (-255..256).prop_map(Blemish::Tower),
        4 => prop::sample::select(&Ground::ALL[..]).prop_map(Blemish::Ground),
    ];
    let blemishes =
        prop_oneof![1 => Just(0), 4 => 0..4usize, 1 => 4..20usize].prop_flat_map(move |count| {
            prop::collection::vec((blemish.clone(), any::<[Index; 2]>()), count)
        });
    let low = prop_oneof![4 => -2..2i32, 1 => Just(-128), 1 => Just(126), 1 => -128..127];
    let width = prop_oneof![4 => 1..7u32, 1 => 8..11u32];
    (
        origins(),
        2..8u32,
        width,
        any::<(bool, bool, Index)>(),
        low,
        blemishes,
    )
        .prop_map(
            |(origin, length, width, (along_x, rises, brink), low, blemishes)| {
                let region = if along_x {
                    region(origin, length, width)
                } else {
                    region(origin, width, length)
                };
                let brink = brink.index(length as usize - 1);
                let describe = |cell: Cell| {
                    let (x, y) = (
                        (cell.x - region.origin().x) as usize,
                        (cell.y - region.origin().y) as usize,
                    );
                    let (along, across) = if along_x { (x, y) } else { (y, x) };
                    let (mut brink, mut rises, mut lift, mut ground) =
                        (brink, rises, 0i32, Ground::Land);
                    for &(blemish, [at_along, at_across]) in &blemishes {
                        let in_line = at_across.index(width as usize) == across;
                        let here = in_line && at_along.index(length as usize) == along;
                        match blemish {
                            Blemish::Reversed => rises ^= in_line,
                            Blemish::Lifted => lift += i32::from(in_line),
                            Blemish::Shifted => brink += usize::from(in_line),
                            Blemish::Stairs if along > brink + 2 => {
                                lift += if rises { 1 } else { -1 }
                            }
                            Blemish::Tower(height) if here => lift += height,
                            Blemish::Ground(other) if here => ground = other,
                            _ => {}
                        }
                    }
                    (
                        Level(
                            (low + lift + i32::from((along > brink) == rises)).clamp(-128, 127)
                                as i8,
                        ),
                        ground,
                    )
                };
                Map::new(Grid::from_fn(region, |cell| describe(cell).0), |cell| {
                    describe(cell).1
                })
            },
        )
}

/// Mostly with close bands and plenty of everything, so that ore meets cliffs even in a small region.
fn recipes() -> impl Strategy<Value = Recipe> {
    let value = |control| match control {
        Control::Elevation0 => (-2_000_000..2_000_000i64).boxed(),
        Control::Interval => prop_oneof![6 => 20_000..120_000i64, 1 => 1_000..1_000_000i64].boxed(),
        Control::Richness | Control::CraterFrequency | Control::Frequency(_) => {
            (500..=6_000i64).boxed()
        }
        Control::CraterSize | Control::Size(_) => {
            prop_oneof![1 => Just(0), 9 => 0..3_000i64, 1 => 0..=6_000i64].boxed()
        }
    };
    let controls: Vec<_> = Control::all().map(value).collect();
    (any::<u32>(), origins(), 1..17u32, 1..17u32, controls).prop_map(
        |(seed, origin, width, height, values)| {
            let mut recipe = Recipe::new(seed.into(), region(origin, width, height));
            for (control, value) in Control::all().zip(values) {
                recipe
                    .controls
                    .set(control, value)
                    .expect("each value is in its control's range");
            }
            recipe
        },
    )
}
