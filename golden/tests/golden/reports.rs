//! The text that users read.

use crate::assert_text;
use rampcheck_core::*;
use rampcheck_proptests::files::*;
use rampcheck_proptests::*;

#[test]
fn a_hunt() {
    let report = Hunt {
        seed: 7,
        cases: 6,
        ..Hunt::new(Subject::default())
    }
    .run(|_| true);
    assert_text(
        "hunt",
        &Report {
            seconds: 0.0,
            ..report
        }
        .to_string(),
    );
}

#[test]
fn failures() {
    let out = tempfile::tempdir().unwrap();
    let failure = |name: &str| {
        let fault = Fault::named(name).unwrap();
        let hunt = Hunt {
            seed: 7,
            invariants: Vec::from_iter(Invariant::named(fault.invariant)),
            ..Hunt::new(fault.plant(Subject::default()))
        };
        let mut failure = hunt.run(|_| true).failure.unwrap();
        failure
            .write(out.path(), &["--fault".into(), name.into()])
            .unwrap();
        failure
            .to_string()
            .replace(&*out.path().to_string_lossy(), "failures")
    };
    assert_text(
        "failures",
        &[
            "separate-banks",
            "load-drops-progress",
            "zoom-gaps",
            "ore-in-cell",
        ]
        .map(failure)
        .join("\n---\n"),
    );
}

#[test]
fn refusals() {
    let at = Cell::new;
    let steps = [
        Step::Road {
            from: at(113, 114),
            to: at(99, 114),
        },
        Step::Road {
            from: at(118, 114),
            to: at(120, 113),
        },
        Step::Ramp {
            from: at(115, 115),
            to: at(116, 115),
        },
        Step::Ramp {
            from: at(113, 114),
            to: at(113, 115),
        },
        Step::Ramp {
            from: at(115, 114),
            to: at(116, 117),
        },
        Step::Preview {
            from: at(115, 114),
            to: at(116, 114),
        },
        Step::Remove { at: at(116, 118) },
        Step::Courier {
            from: at(113, 114),
            to: at(113, 114),
        },
        Step::Release,
        Step::Load,
    ];
    let (game, _) = four_ramps().play(&Subject::default(), usize::MAX);
    let refused = steps.map(|step| {
        format!(
            "{}: {}",
            step_text(step),
            game.fork().apply(step).unwrap_err()
        )
    });
    let poor = World::new(game.world().map().clone(), 3)
        .build_road(at(113, 114), at(113, 115))
        .unwrap_err();
    assert_text("refusals", &format!("{}\n{poor}", refused.join("\n")));
}
