//! What is small enough is tried in every arrangement.

use crate::scenes::Ledge;
use crate::{assert_holds, named, subject};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Layers, Size, Step, Turn};
use rampcheck_proptests::{Camera, Rig, Scenario};

fn ledges() -> impl Iterator<Item = Ledge> + Clone {
    iproduct!(Axis::ALL, [-1, 1]).map(|(axis, gradient)| Ledge { axis, gradient })
}

#[derive(Clone, Copy, PartialEq)]
enum SiteState {
    Empty,
    Built,
    Broken,
}

/// Builds a row, and then previews each place in it. The masks are checked after each step.
fn row(ledge: Ledge, places: &[SiteState]) -> Scenario {
    let length = places.len() as i32;
    let mut scenario = ledge.paved(0..length);
    let steps = &mut scenario.steps;
    for (&place, across) in places.iter().zip(0..) {
        if place != SiteState::Empty {
            steps.push(ledge.ramp(across));
        }
        if place == SiteState::Broken {
            let at = ledge.cell(0, across);
            steps.push(Step::Remove { at });
        }
    }
    steps.extend((0..length).map(|across| ledge.preview(across)));
    scenario
}

#[test]
fn every_row_of_up_to_six_places_with_every_preview() {
    let rig = Rig::new(subject());
    let invariants = named(&["join-rule", "refusal-is-free"]);
    let mut rows = 0;
    for (ledge, length) in iproduct!(ledges(), 1..=6) {
        let choices = vec![[SiteState::Empty, SiteState::Built, SiteState::Broken]; length];
        for places in choices.into_iter().multi_cartesian_product() {
            assert_holds(&rig, &row(ledge, &places), &invariants);
            rows += 1;
        }
    }
    assert_eq!(rows, 4 * (3 + 9 + 27 + 81 + 243 + 729));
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
    for (ledge, phase, turn) in iproduct!(ledges(), -4..4, Turn::ALL) {
        let mut scenario = ledge.paved(phase..phase + 5);
        // A lone ramp and a group of three have all four masks between them.
        for place in [0, 2, 3, 4] {
            scenario.steps.push(ledge.ramp(phase + place));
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
