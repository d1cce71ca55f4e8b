//! The files that whole commands are timed on.

use crate::scenes;
use itertools::iproduct;
use rampcheck_core::{
    Cell, Frame, Grid, Ground, Level, MAX_COURIERS, MAX_RAMPS, MAX_SIDE, Map, Rgb, Sandbox, Size,
    Step, World,
};
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Bundle, write_png, write_save};
use std::fs;
use std::path::Path;

/// The side of the smallest ridged map that has room for the most ramps.
const SIDE_FOR_MOST_RAMPS: u32 = 364;
const AMPLE_FUNDS: u64 = 1 << 40;

pub fn write(folder: &Path) {
    let save = |name: &str, world: World| write_save(&folder.join(name), &world.save()).unwrap();
    for couriers in [100, 1_000, MAX_COURIERS] {
        save(&format!("town-{couriers}.rsav"), town(couriers));
    }
    save("largest.rsav", largest());
    save("ramps.rsav", played(ridged(SIDE_FOR_MOST_RAMPS)));
    let scenarios = [
        ("reloads", reloads()),
        ("short", edits(Scenario::MAX_STEPS / 10)),
        ("long", edits(Scenario::MAX_STEPS)),
        ("ramps", ridged(SIDE_FOR_MOST_RAMPS)),
    ];
    for (name, scenario) in scenarios {
        Bundle::new(&scenario, name).write(folder).unwrap();
    }
    let generated = |side| format!("[map]\ngenerate = {{ seed = 3, size = [{side}, {side}] }}\n");
    let wide = generated(256) + "[view]\nsize = [8192, 8192]\n";
    fs::write(folder.join("generated.toml"), generated(MAX_SIDE)).unwrap();
    fs::write(folder.join("wide.toml"), wide).unwrap();
    let hills = Frame::from_fn(Size::clamped(1_024, 1_024), |at| {
        let height = (f64::from(at.x) / 23.0).sin() + (f64::from(at.y) / 31.0).cos();
        Rgb::new([(128.0 + 60.0 * height) as u8; 3])
    });
    write_png(&folder.join("hills.png"), &hills).unwrap();
}

fn plain(side: u32, level: impl Fn(Cell) -> i32) -> World {
    let levels = Grid::from_fn(scenes::square(side), |cell| Level(level(cell) as i8));
    World::new(Map::new(levels, |_| Ground::Land), AMPLE_FUNDS)
}

/// Cells that are scattered over a square around the origin.
fn scattered(index: usize, side: usize) -> Cell {
    let coordinate = |salt: usize| ((index * salt + index / 7) % side) as i32 - side as i32 / 2;
    Cell::new(coordinate(7_919), coordinate(104_729))
}

/// The steps that pave a whole map.
fn paving(world: &World) -> Vec<Step> {
    let first = world.map().region().origin();
    let last = world.map().region().last();
    (first.y..=last.y)
        .map(|y| Step::Road {
            from: Cell::new(first.x, y),
            to: Cell::new(last.x, y),
        })
        .collect()
}

fn played(scenario: Scenario) -> World {
    let mut game = Sandbox::new(scenario.start);
    for step in scenario.steps {
        game.apply(step).unwrap();
    }
    game.world().clone()
}

fn town(couriers: usize) -> World {
    let mut scenario = Scenario::new(plain(400, |_| 0));
    scenario.steps = paving(&scenario.start);
    let hire = |index| Step::Courier {
        from: scattered(2 * index, 400),
        to: scattered(2 * index + 1, 400),
    };
    scenario.steps.extend((0..couriers).map(hire));
    scenario.steps.push(Step::Tick { count: 5 });
    played(scenario)
}

fn reloads() -> Scenario {
    let round = |index| {
        let at = scattered(index, 512);
        [Step::Road { from: at, to: at }, Step::Save, Step::Load]
    };
    Scenario {
        steps: (0..1_250).flat_map(round).collect(),
        ..Scenario::new(plain(512, |_| 0))
    }
}

/// Roads that come and go on a small map, with a tick and a save after each.
fn edits(steps: usize) -> Scenario {
    let round = |index| {
        let from = scattered(index, 64);
        [
            Step::Road {
                from,
                to: scattered(index + 1, 64),
            },
            Step::Remove { at: from },
            Step::Tick { count: 3 },
            Step::Save,
        ]
    };
    Scenario {
        steps: (0..steps / 4).flat_map(round).collect(),
        ..Scenario::new(plain(64, |_| 0))
    }
}

/// Paves ridges one cell wide, and buys the most ramps on them.
fn ridged(side: u32) -> Scenario {
    let mut scenario = Scenario::new(plain(side, |cell| cell.x.rem_euclid(2)));
    scenario.steps = paving(&scenario.start);
    let first = scenario.region().origin();
    let last = scenario.region().last();
    let sites = iproduct!((first.x..last.x).step_by(2), first.y..=last.y).take(MAX_RAMPS);
    scenario.steps.extend(sites.map(|(x, y)| Step::Ramp {
        from: Cell::new(x, y),
        to: Cell::new(x + 1, y),
    }));
    scenario
}

fn largest() -> World {
    let mut world = played(ridged(MAX_SIDE));
    let ramps = world.ramps()[..MAX_COURIERS].to_vec();
    for ramp in ramps {
        world.add_courier(ramp.link.a, ramp.link.b()).unwrap();
    }
    world
}
