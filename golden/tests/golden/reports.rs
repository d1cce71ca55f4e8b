//! The text that users read.

use crate::assert_text;
use crate::steps::{courier, preview, ramp, road};
use rampcheck_core::{Cell, Step, World};
use rampcheck_proptests::files::four_ramps;
use rampcheck_proptests::{Fault, Hunt, Subject};

#[test]
fn a_hunt() {
    let hunt = Hunt {
        seed: 7,
        cases: 6,
        ..Hunt::new(Subject::default())
    };
    let mut report = hunt.run(|_| true);
    report.seconds = 0.0;
    assert_text("hunt", &report.to_string());
}

#[test]
fn failures() {
    let message = |name: &str| {
        let subject = Fault::named(name).unwrap().plant(Subject::default());
        let hunt = Hunt {
            seed: 7,
            ..Hunt::new(subject)
        };
        hunt.run(|_| true).failure.unwrap().to_string()
    };
    let faults = [
        "separate-banks",
        "load-drops-progress",
        "zoom-gaps",
        "ore-in-cell",
    ];
    assert_text("failures", &faults.map(message).join("\n---\n"));
}

#[test]
fn refusals() {
    let at = Cell::new;
    let steps = [
        road(at(113, 114), at(99, 114)),
        road(at(118, 114), at(120, 113)),
        ramp(at(115, 115), at(116, 115)),
        ramp(at(113, 114), at(113, 115)),
        ramp(at(115, 114), at(116, 117)),
        preview(at(115, 114), at(116, 114)),
        Step::Remove { at: at(116, 118) },
        courier(at(113, 114), at(113, 114)),
        Step::Release,
        Step::Load,
    ];
    let (state, _) = four_ramps().play(&Subject::default(), usize::MAX);
    let mut text = String::new();
    for step in steps {
        let reason = state.clone().apply(step).unwrap_err();
        text += &format!("{step}: {reason}\n");
    }
    let mut poor = World::new(state.world().map().clone(), 3);
    let too_dear = poor.build_road(at(113, 114), at(113, 115)).unwrap_err();
    text += &too_dear.to_string();
    assert_text("refusals", &text);
}
