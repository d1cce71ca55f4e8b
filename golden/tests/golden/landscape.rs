//! Generated terrain, and a map with a little of everything.

use crate::framed;
use crate::steps::{courier, preview, ramp, road};
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Cell, Grid, Ground, Layers, Level, Map, Region, Step, Turn, World};
use rampcheck_golden::{ContactSheet, NamedCase};
use rampcheck_proptests::Scenario;

/// Enough for the sampler's roads and ramps, but not for its preview.
const FUNDS: u64 = 130;

/// A terrace with a tower on it, and every ground along two edges.
fn sampler_map() -> Map {
    let level = |cell: Cell| match cell {
        Cell { x: 0..2, y: 2 } => Level(3),
        Cell { y: 0..5, .. } => Level(1),
        _ => Level(0),
    };
    let ground = |cell: Cell| match cell.y {
        0 | 1 | 8 => Ground::ALL[cell.x as usize],
        _ => Ground::Land,
    };
    let region = Region::new(Cell::default(), 9, 9).unwrap();
    Map::new(Grid::from_fn(region, level), ground)
}

/// Couriers heading every way; a broken ramp along y, and a preview that can't be paid for.
fn sampler(turn: Turn, layers: Layers) -> Scenario {
    let at = Cell::new;
    let mut scenario = Scenario::new(World::new(sampler_map(), FUNDS));
    scenario.steps = vec![
        road(at(3, 3), at(4, 6)),
        road(at(5, 3), at(6, 6)),
        road(at(7, 3), at(8, 6)),
        ramp(at(4, 4), at(4, 5)),
        ramp(at(6, 4), at(6, 5)),
        courier(at(3, 3), at(8, 3)),
        courier(at(7, 3), at(3, 3)),
        courier(at(4, 4), at(4, 6)),
        courier(at(4, 6), at(4, 3)),
        Step::Remove { at: at(6, 5) },
        Step::Tick { count: 4 },
        preview(at(8, 4), at(8, 5)),
    ];
    scenario.camera.turn = Some(turn);
    scenario.camera.layers = Some(layers);
    scenario
}

#[test]
fn the_landscape_is_unchanged() {
    let recipe = Recipe::new(7, Region::new(Cell::new(14, 58), 24, 24).unwrap());
    let generated = Scenario::on_map(Terrain::generate(&recipe).map());
    let case = |name: &str, scenario| NamedCase {
        name: name.into(),
        scenario: framed(scenario, 720, 400),
    };
    let sheet = ContactSheet {
        name: "landscape",
        columns: 2,
        zooms: &[100, 25],
        cases: vec![
            case("generated", generated),
            case("grounds", sampler(Turn::ALL[0], Layers::All)),
            case("grounds-turned", sampler(Turn::ALL[1], Layers::All)),
            case("grounds-flat", sampler(Turn::ALL[0], Layers::Flat)),
        ],
    };
    sheet.assert_unchanged();
}
