//! The atlas, the four-ramp scene and a landscape.

use itertools::iproduct;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::*;
use rampcheck_golden::{Sheet, zoomed};
use rampcheck_proptests::files::four_ramps;
use rampcheck_proptests::oracle::geometry::{facing_turn, offset};
use rampcheck_proptests::*;

/// The scenario with its view fixed, so that every zoom has the same corner.
fn framed(mut scenario: Scenario, (width, height): (u32, u32)) -> Scenario {
    scenario.camera.size = Some(Size::clamped(width, height));
    let (game, results) = scenario.play(&Subject::default(), usize::MAX);
    assert!(results.iter().all(Result::is_ok), "{results:?}");
    Scenario {
        camera: scenario.camera.view(game.world()).into(),
        ..scenario
    }
}

fn atlas() -> Sheet {
    let cases = iproduct!(
        Axis::ALL,
        [-1, 1],
        [("negative", -3), ("zero", 0), ("positive", 5)],
        1..=4
    )
    .map(|(axis, gradient, (name, low), count)| {
        let cell = |along, across| offset(Cell::default(), axis, along, across);
        let (first, size) = (cell(-1, -1), cell(4, count + 2));
        let level = |at: Cell| Level(low + i8::from((at.along(axis) > 0) == (gradient > 0)));
        let map = Map::new(
            Grid::from_fn(
                Region::new(first, size.x as u32, size.y as u32).unwrap(),
                level,
            ),
            |_| Ground::Land,
        );
        let mut scenario = Scenario::new(World::new(map, DEFAULT_FUNDS));
        for across in 0..count {
            let (from, to) = (cell(0, across), cell(1, across));
            scenario.steps.extend([
                Step::Road {
                    from: cell(-1, across),
                    to: cell(2, across),
                },
                Step::Ramp { from, to },
            ]);
        }
        // Half of the rising ramps are turned to face the viewer; the rest stay edge-on.
        let link = Link {
            a: cell(0, 0),
            axis,
            levels: [level(cell(0, 0)), level(cell(1, 0))],
        };
        scenario.camera.turn = (count % 2 == 0).then(|| facing_turn(link, Turn::default()));
        let slope = if gradient > 0 { "rising" } else { "falling" };
        (
            format!("{axis:?}-{slope}-{name}-{count}-ramps").to_lowercase(),
            framed(scenario, (220, 150)),
        )
    });
    Sheet {
        name: "atlas",
        columns: 12,
        zooms: &[100, 200, 400],
        cases: cases.collect(),
    }
}

#[test]
fn the_atlas_is_unchanged() {
    atlas().assert_unchanged();
}

#[test]
fn the_atlas_holds_every_invariant_on_two_backgrounds() {
    let (rig, atlas) = (Rig::new(Subject::default()), atlas());
    assert_eq!(atlas.cases.len() * atlas.zooms.len(), 144);
    for ((name, case), &percent, background) in
        iproduct!(&atlas.cases, atlas.zooms, [0x000000, 0xff00ff])
    {
        let mut case = zoomed(case, percent);
        case.camera.background = Some(Rgb(background));
        let found = violations(&rig, &case, &INVARIANTS);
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
        let (u, v) = (2 * y + x, 2 * y - x);
        let arm = |along: i32, across: i32, way: Direction| {
            across.abs() < 2
                && along.abs() > 14
                && exits.has(if along < 0 { way.opposite() } else { way })
        };
        let stone = 0x50586c
            + 0x040100 * u32::from(exits.bits())
            + 0x060606 * (x.div_euclid(3) ^ y.div_euclid(2)).rem_euclid(3) as u32;
        Some(Rgb(
            if arm(u, v, Direction::PosX) || arm(v, u, Direction::PosY) {
                0xc8c0a0
            } else {
                stone
            },
        ))
    };
    Profile::from_fn(|exits| Some(Tile::from_fn(|x, y| texel(exits, x, y))))
}

#[test]
fn the_four_ramp_scene_is_unchanged() {
    let whole = framed(
        Scenario {
            art: paving(),
            ..four_ramps()
        },
        (300, 220),
    );
    let (steps, first) = (&whole.steps, |count: usize| whole.steps[..count].to_vec());
    let states = [
        ("no-ramp", first(6)),
        ("lone", first(7)),
        ("three", [&steps[..6], &steps[7..11]].concat()),
        ("preview", first(10)),
        ("cancel", [first(10), vec![Step::Cancel]].concat()),
        ("release", first(11)),
        ("courier", first(13)),
    ];
    let cases = iproduct!([Style::BuiltIn, Style::Profile], Layers::ALL, &states).map(
        |(style, layers, (state, steps))| {
            let corner = whole
                .camera
                .corner
                .map(|corner| corner.offset(0, if layers == Layers::Flat { 20 } else { 0 }));
            let camera = Camera {
                style: Some(style),
                layers: Some(layers),
                corner,
                ..whole.camera
            };
            (
                format!("{state}-{style:?}-{layers:?}").to_lowercase(),
                Scenario {
                    steps: steps.clone(),
                    camera,
                    ..whole.clone()
                },
            )
        },
    );
    Sheet {
        name: "four-ramps",
        columns: 7,
        zooms: &[100, 173, 200, 400],
        cases: cases.collect(),
    }
    .assert_unchanged();
}

#[test]
fn the_landscape_is_unchanged() {
    let generated = Terrain::generate(&Recipe::new(
        7,
        Region::new(Cell::new(14, 58), 24, 24).unwrap(),
    ))
    .map();
    let generated = framed(Scenario::new(World::new(generated, 0)), (720, 400));
    // Every ground; couriers heading every way; a broken ramp along y, and a preview that can't be paid for.
    let region = Region::new(Cell::default(), 9, 9).unwrap();
    let levels = Grid::from_fn(region, |cell| {
        Level(i8::from(cell.y < 5) + 2 * i8::from(cell.x < 2 && cell.y == 2))
    });
    let map = Map::new(levels, |cell| {
        if [0, 1, 8].contains(&cell.y) {
            Ground::ALL[cell.x as usize]
        } else {
            Ground::Land
        }
    });
    let at = Cell::new;
    let mut steps = Vec::from([3, 5, 7].map(|x| Step::Road {
        from: at(x, 3),
        to: at(x + 1, 6),
    }));
    steps.extend([4, 6].map(|x| Step::Ramp {
        from: at(x, 4),
        to: at(x, 5),
    }));
    steps.extend(
        [(3, 3, 8, 3), (7, 3, 3, 3), (4, 4, 4, 6), (4, 6, 4, 3)].map(|(x, y, u, v)| {
            Step::Courier {
                from: at(x, y),
                to: at(u, v),
            }
        }),
    );
    steps.extend([
        Step::Remove { at: at(6, 5) },
        Step::Tick { count: 4 },
        Step::Preview {
            from: at(8, 4),
            to: at(8, 5),
        },
    ]);
    let sampler = |turn: usize, layers| {
        let camera = Camera {
            turn: Some(Turn::ALL[turn]),
            layers: Some(layers),
            ..Camera::default()
        };
        framed(
            Scenario {
                steps: steps.clone(),
                camera,
                ..Scenario::new(World::new(map.clone(), 130))
            },
            (720, 400),
        )
    };
    let cases = [
        ("generated", generated),
        ("grounds", sampler(0, Layers::All)),
        ("grounds-turned", sampler(1, Layers::All)),
        ("grounds-flat", sampler(0, Layers::Flat)),
    ];
    let cases = cases.map(|(name, case)| (name.into(), case)).into();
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
    let (sheet, out) = (
        Sheet {
            cases: atlas().cases[..2].to_vec(),
            zooms: &[100, 200],
            ..atlas()
        },
        tempfile::tempdir().unwrap(),
    );
    let (mut stored, ..) = sheet.compare(None, out.path());
    stored[(220 + 100, 75)].0[2] ^= 1;
    let changes = sheet.compare(Some(stored), out.path()).2;
    assert_eq!(changes.len(), 2);
    assert!(
        changes[1].starts_with(
            "x-falling-negative-2-ramps-200 changed from (200, 150) to (201, 151), first in ramp 1"
        ),
        "{changes:?}"
    );
    assert!(image::open(out.path().join("x-falling-negative-2-ramps-200.png")).is_ok());
}
