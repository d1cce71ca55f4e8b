//! What is small enough is tried in every arrangement.

use crate::{assert_holds, named, subject, world};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Cell, Layers, Size, Step, Turn};
use rampcheck_proptests::{Camera, Rig, Scenario};
use std::ops::Range;

fn cell(axis: Axis, along: i32, across: i32) -> Cell {
    match axis {
        Axis::X => Cell::new(along, across),
        Axis::Y => Cell::new(across, along),
    }
}

/// A step along `axis`, paved on both sides, with a place for a ramp at each sideways coordinate.
fn paved_step(axis: Axis, gradient: i32, places: Range<i32>) -> Scenario {
    let size = cell(axis, 2, places.len() as i32);
    let start = world(
        cell(axis, 0, places.start),
        [size.x as u32, size.y as u32],
        |at| gradient * at.along(axis),
    );
    let road = |along| Step::Road {
        from: cell(axis, along, places.start),
        to: cell(axis, along, places.end - 1),
    };
    Scenario {
        steps: vec![road(0), road(1)],
        camera: Camera {
            size: Some(Size::PIXEL),
            ..Camera::default()
        },
        ..Scenario::new(start)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Empty,
    Built,
    Broken,
}

#[test]
fn every_row_of_up_to_six_places_with_every_preview() {
    let rig = Rig::new(subject());
    let invariants = named(&["join-rule", "refusal-is-free"]);
    let mut rows = 0;
    for (axis, gradient, length) in iproduct!(Axis::ALL, [-1, 1], 1..=6) {
        let ends = |across| [0, 1].map(|along| cell(axis, along, across));
        let choices =
            std::iter::repeat_n([Place::Empty, Place::Built, Place::Broken], length as usize);
        for places in choices.multi_cartesian_product() {
            let mut scenario = paved_step(axis, gradient, 0..length);
            for (place, [from, to]) in places.into_iter().zip((0..).map(ends)) {
                scenario
                    .steps
                    .extend((place != Place::Empty).then_some(Step::Ramp { from, to }));
                scenario
                    .steps
                    .extend((place == Place::Broken).then_some(Step::Remove { at: from }));
            }
            // The masks are checked after each step, so one scenario tries every preview.
            scenario.steps.extend(
                (0..length)
                    .map(ends)
                    .map(|[from, to]| Step::Preview { from, to }),
            );
            assert_holds(&rig, &scenario, &invariants);
            rows += 1;
        }
    }
    assert_eq!(rows, 4 * 1_092);
}

#[test]
fn every_mask_phase_axis_turn_and_layer_has_its_picture() {
    let rig = Rig::new(subject());
    let invariants = named(&[
        "one-owner",
        "opaque-tread",
        "reference-picture",
        "exterior-intact",
        "native-grain",
        "strips-differ",
    ]);
    let mut layers = Layers::ALL.into_iter().cycle();
    for (axis, gradient, phase, turn) in iproduct!(Axis::ALL, [-1, 1], -4..4, Turn::ALL) {
        let mut scenario = paved_step(axis, gradient, phase..phase + 5);
        // A lone ramp and a group of three have all four masks between them.
        for across in [0, 2, 3, 4].map(|place| phase + place) {
            scenario.steps.push(Step::Ramp {
                from: cell(axis, 0, across),
                to: cell(axis, 1, across),
            });
        }
        scenario.camera = Camera {
            size: Some(Size::clamped(260, 180)),
            turn: Some(turn),
            layers: layers.next(),
            ..Camera::default()
        };
        assert_holds(&rig, &scenario, &invariants);
    }
}
