//! Rows of one to four ramps, on each axis, rising and falling, at three heights.

use crate::framed;
use itertools::iproduct;
use rampcheck_core::{Axis, Cell, Grid, Ground, Level, Link, Map, Region, Step, Turn};
use rampcheck_golden::{ContactSheet, NamedCase};
use rampcheck_proptests::{INVARIANTS, Rig, Scenario, Subject, check};

const WIDTH: u32 = 220;
const HEIGHT: u32 = 150;

/// A row of `count` ramps from this one on, with a margin of one cell.
fn row_of_ramps(first: Link, count: i32) -> Scenario {
    let cell = |along, across| match first.axis {
        Axis::X => Cell::new(along, across),
        Axis::Y => Cell::new(across, along),
    };
    let size = cell(4, count + 2);
    let region = Region::new(cell(-1, -1), size.x as u32, size.y as u32).unwrap();
    let [near, far] = first.levels;
    let level = |at: Cell| if at.along(first.axis) > 0 { far } else { near };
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
    if count % 2 == 0 {
        let faces_viewer = |&turn: &Turn| first.turned(turn).gradient() < 0;
        scenario.camera.turn = Turn::ALL.into_iter().find(faces_viewer);
    }
    framed(scenario, WIDTH, HEIGHT)
}

fn atlas() -> ContactSheet {
    let slopes = [("falling", [1, 0]), ("rising", [0, 1])];
    let heights = [("negative", -3), ("zero", 0), ("positive", 5)];
    let mut cases = Vec::new();
    for (axis, (slope, rises), (height, low)) in iproduct!(Axis::ALL, slopes, heights) {
        let first = Link {
            a: Cell::default(),
            axis,
            levels: rises.map(|rise| Level(low + rise)),
        };
        cases.extend((1..=4).map(|count| NamedCase {
            name: format!("{axis:?}-{slope}-{height}-{count}-ramps").to_lowercase(),
            scenario: row_of_ramps(first, count),
        }));
    }
    ContactSheet {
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
    for (case, &percent) in iproduct!(&atlas.cases, atlas.zooms) {
        let examined = check(&rig, &case.zoomed(percent), &INVARIANTS, |_| true).unwrap();
        if let Some(violation) = examined.violations.first() {
            panic!("{} at {percent}%: {}", case.name, violation.sentence);
        }
    }
}

#[test]
fn a_mismatch_names_its_case_box_and_owner_and_writes_a_comparison() {
    let mut sheet = atlas();
    sheet.cases.truncate(2);
    sheet.zooms = &[100, 200];
    let out = tempfile::tempdir().unwrap();
    let mut stored = sheet.compare(None, out.path()).image;
    let [.., blue] = &mut stored.get_pixel_mut(WIDTH + 100, 75).0;
    *blue ^= 1;
    let changes = sheet.compare(Some(stored), out.path()).changes;
    assert_eq!(changes.len(), 2);
    let expected =
        "x-falling-negative-2-ramps-200 changed from (200, 150) to (201, 151), first in ramp 1";
    assert!(changes[1].starts_with(expected), "{changes:?}");
    assert!(image::open(out.path().join("x-falling-negative-2-ramps-200.png")).is_ok());
}
