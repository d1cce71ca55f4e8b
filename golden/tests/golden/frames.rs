//! The atlas, the four-ramp scene and a landscape.

use itertools::iproduct;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{
    Axis, Cell, Direction, Exits, Grid, Ground, Layers, Level, Link, Map, Profile, Region, Rgb,
    Size, Step, Style, Tile, Turn, World,
};
use rampcheck_golden::{Sheet, zoomed};
use rampcheck_proptests::files::four_ramps;
use rampcheck_proptests::{Camera, INVARIANTS, Rig, Scenario, Subject, check};

/// The scenario with its view fixed, so that every zoom has the same corner.
fn framed(mut scenario: Scenario, width: u32, height: u32) -> Scenario {
    scenario.camera.size = Some(Size::clamped(width, height));
    let (state, results) = scenario.play(&Subject::default(), usize::MAX);
    assert!(results.iter().all(Result::is_ok), "{results:?}");
    scenario.with_camera(scenario.camera.view(state.world()).into())
}

/// A row of `count` ramps across one step, with a margin of one cell.
fn row_of_ramps(axis: Axis, rises: bool, low: i8, count: i32) -> Scenario {
    let cell = |along, across| {
        if axis == Axis::X {
            Cell::new(along, across)
        } else {
            Cell::new(across, along)
        }
    };
    let size = cell(4, count + 2);
    let region = Region::new(cell(-1, -1), size.x as u32, size.y as u32).unwrap();
    let level = |at: Cell| Level(low + i8::from((at.along(axis) > 0) == rises));
    let map = Map::new(Grid::from_fn(region, level), |_| Ground::Land);
    let mut scenario = Scenario::on_map(map);
    for across in 0..count {
        scenario.steps.push(Step::Road {
            from: cell(-1, across),
            to: cell(2, across),
        });
        scenario.steps.push(Step::Ramp {
            from: cell(0, across),
            to: cell(1, across),
        });
    }
    // Half of the rising ramps are turned to face the viewer; the rest stay edge-on.
    let link = Link {
        a: cell(0, 0),
        axis,
        levels: [cell(0, 0), cell(1, 0)].map(level),
    };
    let facing = Turn::ALL
        .into_iter()
        .find(|&turn| link.turned(turn).gradient() < 0);
    scenario.camera.turn = facing.filter(|_| count % 2 == 0);
    framed(scenario, 220, 150)
}

fn atlas() -> Sheet {
    let slopes = [("falling", false), ("rising", true)];
    let heights = [("negative", -3), ("zero", 0), ("positive", 5)];
    let mut cases = Vec::new();
    for (axis, (slope, rises), (height, low), count) in iproduct!(Axis::ALL, slopes, heights, 1..=4)
    {
        let name = format!("{axis:?}-{slope}-{height}-{count}-ramps").to_lowercase();
        cases.push((name, row_of_ramps(axis, rises, low, count)));
    }
    Sheet {
        name: "atlas",
        columns: 12,
        zooms: &[100, 200, 400],
        cases,
    }
}

#[test]
fn the_atlas_is_unchanged() {
    atlas().assert_unchanged();
}

#[test]
fn the_atlas_holds_every_invariant() {
    let rig = Rig::new(Subject::default());
    let atlas = atlas();
    assert_eq!(atlas.cases.len() * atlas.zooms.len(), 144);
    for ((name, case), &percent) in iproduct!(&atlas.cases, atlas.zooms) {
        let found = check(&rig, &zoomed(case, percent), &INVARIANTS, |_| true);
        let found = found.unwrap().violations;
        assert!(
            found.is_empty(),
            "{name} at {percent}%: {}",
            found[0].sentence
        );
    }
}

/// Paving in a colour for each tile, with a light line down each arm, clear of the middle.
fn paving() -> Profile {
    let texel = |exits: Exits, x: i32, y: i32| {
        let is_on_line = |along: i32, across: i32, forward: Direction| {
            let way = if along < 0 {
                forward.opposite()
            } else {
                forward
            };
            across.abs() < 2 && along.abs() > 14 && exits.has(way)
        };
        let along_x = 2 * y + x;
        let along_y = 2 * y - x;
        if is_on_line(along_x, along_y, Direction::PosX)
            || is_on_line(along_y, along_x, Direction::PosY)
        {
            return Rgb(0xc8c0a0);
        }
        let stone = (x.div_euclid(3) ^ y.div_euclid(2)).rem_euclid(3) as u32;
        Rgb(0x50586c + 0x040100 * u32::from(exits.bits()) + 0x060606 * stone)
    };
    Profile::from_fn(|exits| Some(Tile::from_fn(|x, y| Some(texel(exits, x, y)))))
}

#[test]
fn the_four_ramp_scene_is_unchanged() {
    let whole = framed(
        Scenario {
            art: paving(),
            ..four_ramps()
        },
        300,
        220,
    );
    let steps = &whole.steps;
    let states = [
        ("no-ramp", steps[..6].to_vec()),
        ("lone", steps[..7].to_vec()),
        ("three", [&steps[..6], &steps[7..11]].concat()),
        ("preview", steps[..10].to_vec()),
        ("cancel", [&steps[..10], &[Step::Cancel]].concat()),
        ("release", steps[..11].to_vec()),
        ("courier", steps[..13].to_vec()),
    ];
    let mut cases = Vec::new();
    for (style, layers, (state, steps)) in
        iproduct!([Style::BuiltIn, Style::Profile], Layers::ALL, &states)
    {
        let drop = if layers == Layers::Flat { 20 } else { 0 };
        let corner = whole.camera.corner.map(|corner| corner.offset(0, drop));
        let camera = Camera {
            style: Some(style),
            layers: Some(layers),
            corner,
            ..whole.camera
        };
        let name = format!("{state}-{style:?}-{layers:?}").to_lowercase();
        cases.push((name, whole.with_steps(steps.clone()).with_camera(camera)));
    }
    Sheet {
        name: "four-ramps",
        columns: 7,
        zooms: &[100, 173, 200, 400],
        cases,
    }
    .assert_unchanged();
}

/// Every ground; couriers heading every way; a broken ramp along y, and a preview that can't be
/// paid for.
fn sampler(turn: Turn, layers: Layers) -> Scenario {
    let at = Cell::new;
    let level = |cell: Cell| {
        let tower = if cell.x < 2 && cell.y == 2 { 2 } else { 0 };
        Level(i8::from(cell.y < 5) + tower)
    };
    let ground = |cell: Cell| {
        if [0, 1, 8].contains(&cell.y) {
            Ground::ALL[cell.x as usize]
        } else {
            Ground::Land
        }
    };
    let region = Region::new(Cell::default(), 9, 9).unwrap();
    let mut scenario = Scenario::new(World::new(
        Map::new(Grid::from_fn(region, level), ground),
        130,
    ));
    let errands = [
        [at(3, 3), at(8, 3)],
        [at(7, 3), at(3, 3)],
        [at(4, 4), at(4, 6)],
        [at(4, 6), at(4, 3)],
    ];
    let steps = &mut scenario.steps;
    steps.extend([3, 5, 7].map(|x| Step::Road {
        from: at(x, 3),
        to: at(x + 1, 6),
    }));
    steps.extend([4, 6].map(|x| Step::Ramp {
        from: at(x, 4),
        to: at(x, 5),
    }));
    steps.extend(errands.map(|[from, to]| Step::Courier { from, to }));
    steps.push(Step::Remove { at: at(6, 5) });
    steps.push(Step::Tick { count: 4 });
    steps.push(Step::Preview {
        from: at(8, 4),
        to: at(8, 5),
    });
    scenario.camera.turn = Some(turn);
    scenario.camera.layers = Some(layers);
    scenario
}

#[test]
fn the_landscape_is_unchanged() {
    let recipe = Recipe::new(7, Region::new(Cell::new(14, 58), 24, 24).unwrap());
    let cases = [
        (
            "generated",
            Scenario::new(World::new(Terrain::generate(&recipe).map(), 0)),
        ),
        ("grounds", sampler(Turn::ALL[0], Layers::All)),
        ("grounds-turned", sampler(Turn::ALL[1], Layers::All)),
        ("grounds-flat", sampler(Turn::ALL[0], Layers::Flat)),
    ];
    let cases = cases
        .map(|(name, case)| (name.into(), framed(case, 720, 400)))
        .into();
    Sheet {
        name: "landscape",
        columns: 2,
        zooms: &[100, 25],
        cases,
    }
    .assert_unchanged();
}

#[test]
fn a_mismatch_names_its_case_box_and_owner_and_writes_a_strip() {
    let sheet = Sheet {
        cases: atlas().cases[..2].to_vec(),
        zooms: &[100, 200],
        ..atlas()
    };
    let out = tempfile::tempdir().unwrap();
    let mut stored = sheet.compare(None, out.path()).image;
    stored[(220 + 100, 75)].0[2] ^= 1;
    let changes = sheet.compare(Some(stored), out.path()).changes;
    assert_eq!(changes.len(), 2);
    let expected =
        "x-falling-negative-2-ramps-200 changed from (200, 150) to (201, 151), first in ramp 1";
    assert!(changes[1].starts_with(expected), "{changes:?}");
    assert!(image::open(out.path().join("x-falling-negative-2-ramps-200.png")).is_ok());
}
