//! The join rule, on every small arrangement.

use crate::{assert_holds, named, subject, world};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;
use rampcheck_proptests::generators::{draw, link_sets};
use rampcheck_proptests::{Camera, Rig, Scenario, check_links};

fn assert_links(links: &[(Link, bool)], preview: Option<Link>) {
    let checked = check_links(links, preview)
        .unwrap_or_else(|violation| panic!("{}\n{links:?}\n{preview:?}", violation.sentence));
    assert_eq!(checked as usize, 3 * (links.len() + preview.iter().len()));
}

#[test]
fn arbitrary_link_sets() {
    let sets = link_sets();
    for (links, preview) in (0..2_000).map(|index| draw(&sets, 0, index)) {
        assert_links(&links, preview);
    }
}

/// A step along `axis`, paved on both sides, with a place for a ramp at each of these lateral coordinates.
fn step(
    axis: Axis,
    gradient: i32,
    places: std::ops::Range<i32>,
) -> (Scenario, impl Fn(i32) -> (Cell, Cell)) {
    let cell = move |along, across| {
        if axis == Axis::X {
            Cell::new(along, across)
        } else {
            Cell::new(across, along)
        }
    };
    let (origin, size) = (cell(0, places.start), cell(2, places.len() as i32));
    let start = world((origin.x, origin.y), (size.x as u32, size.y as u32), |at| {
        gradient * at.along(axis)
    });
    let steps = [0, 1]
        .map(|along| Step::Road {
            from: cell(along, places.start),
            to: cell(along, places.end - 1),
        })
        .into();
    let camera = Camera {
        size: Some(Size::PIXEL),
        ..Camera::default()
    };
    (
        Scenario {
            steps,
            camera,
            ..Scenario::new(start)
        },
        move |across| (cell(0, across), cell(1, across)),
    )
}

#[test]
fn every_row_of_up_to_six_places_with_every_preview() {
    let (rig, invariants, mut rows) = (
        Rig::new(subject()),
        named(&["join-rule", "refusal-is-free"]),
        0,
    );
    for (axis, gradient, length) in iproduct!(Axis::ALL, [-1, 1], 1..=6) {
        for states in
            std::iter::repeat_n(["empty", "built", "broken"], length).multi_cartesian_product()
        {
            let (mut scenario, place) = step(axis, gradient, 0..length as i32);
            for (state, (from, to)) in states.iter().zip((0..).map(&place)) {
                scenario
                    .steps
                    .extend((*state != "empty").then_some(Step::Ramp { from, to }));
                scenario
                    .steps
                    .extend((*state == "broken").then_some(Step::Remove { at: from }));
            }
            // The masks are checked after each step, so one scenario tries every preview.
            scenario.steps.extend(
                (0..length as i32)
                    .map(&place)
                    .map(|(from, to)| Step::Preview { from, to }),
            );
            scenario.steps.push(Step::Cancel);
            assert_holds(&rig, &scenario, &invariants);
            rows += 1;
        }
    }
    assert_eq!(rows, 4 * 1_092);
}

#[test]
fn every_mask_phase_axis_and_turn_is_owned_and_covers_its_cut() {
    let rig = Rig::new(subject());
    let invariants = named(&[
        "one-owner",
        "opaque-tread",
        "reference-picture",
        "exterior-intact",
        "native-grain",
        "strips-differ",
    ]);
    // A lone ramp and a group of three have all four masks between them.
    for (axis, gradient, phase, turn) in iproduct!(Axis::ALL, [-1, 1], -4..4, Turn::ALL) {
        let (mut scenario, place) = step(axis, gradient, phase..phase + 5);
        scenario.steps.extend(
            [0, 2, 3, 4]
                .map(|across| place(phase + across))
                .map(|(from, to)| Step::Ramp { from, to }),
        );
        scenario.camera = Camera {
            size: Some(Size::clamped(260, 180)),
            turn: Some(turn),
            ..Camera::default()
        };
        assert_holds(&rig, &scenario, &invariants);
    }
}
