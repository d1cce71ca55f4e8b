//! Cases with no aim at all: the yardstick that the real generators are measured against.

use super::maps::region;
use crate::{DEFAULT_FUNDS, Scenario};
use proptest::prelude::*;
use proptest::sample::select;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::*;

const SIDE: i32 = 8;

/// Maps of 8×8 cells with three levels, and up to 40 steps of any kind between any cells.
pub fn uniform_scenarios() -> BoxedStrategy<Scenario> {
    let map = (
        (
            -MAX_COORDINATE..MAX_COORDINATE,
            -MAX_COORDINATE..MAX_COORDINATE,
        ),
        -128..126i8,
        any::<Option<u32>>(),
    );
    let lifts = prop::collection::vec(0..3i8, (SIDE * SIDE) as usize);
    let steps = prop::collection::vec(
        (0..10usize, [0..SIDE, 0..SIDE, 0..SIDE, 0..SIDE], 0..60u32),
        0..40,
    );
    let view = (25..=800, select(&Turn::ALL[..]));
    let case = |((origin, low, seed), lifts, steps, (zoom, turn)): (
        (_, i8, Option<u32>),
        Vec<i8>,
        Vec<_>,
        _,
    )| {
        let region = region(origin, SIDE as u32, SIDE as u32);
        let level = |cell| Level(low + region.index(cell).map_or(0, |index| lifts[index]));
        let recipe = seed.map(|seed| Recipe::new(seed.into(), region));
        let made_up = || Map::new(Grid::from_fn(region, level), |_| Ground::Land);
        let map = recipe.map_or_else(made_up, |recipe| Terrain::generate(&recipe).map());
        let step = |(kind, [x0, y0, x1, y1], count): (usize, [i32; 4], u32)| {
            let [from, to] = [(x0, y0), (x1, y1)]
                .map(|(x, y)| Cell::new(region.origin().x + x, region.origin().y + y));
            any_step(kind, from, to, count)
        };
        let (size, zoom) = (Some(Size::clamped(96, 72)), Some(Zoom::clamped(zoom)));
        let camera = crate::Camera {
            size,
            zoom,
            turn: Some(turn),
            ..Default::default()
        };
        Scenario {
            recipe,
            camera,
            steps: steps.into_iter().map(step).collect(),
            ..Scenario::new(World::new(map, DEFAULT_FUNDS))
        }
    };
    (map, lifts, steps, view).prop_map(case).boxed()
}

/// The step of one of the ten kinds.
pub(super) fn any_step(kind: usize, from: Cell, to: Cell, count: u32) -> Step {
    use Step::*;
    let placed = [
        Road { from, to },
        Ramp { from, to },
        Preview { from, to },
        Courier { from, to },
        Remove { at: from },
    ];
    [placed, [Tick { count }, Release, Cancel, Save, Load]].as_flattened()[kind]
}
