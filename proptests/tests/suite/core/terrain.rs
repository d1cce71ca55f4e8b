//! The generator under a lever experiment.

use rampcheck_core::terrain::*;
use rampcheck_core::*;
use rampcheck_proptests::Subject;
use rampcheck_proptests::levers::{Analysis, arms};

fn recipe(seed: u64) -> Recipe {
    Recipe::new(seed, Region::new(Cell::new(-90, -40), 128, 128).unwrap())
}

#[test]
fn overlap_explains_every_suppressed_cliff_with_no_false_alarm() {
    let analysis = Analysis::new(&arms(&Subject::default(), &recipe(2))).unwrap();
    assert_eq!(
        (
            analysis.moves["resource"]["cliff"],
            analysis.moves["cliff"]["resource"]
        ),
        (Some(true), Some(false))
    );
    assert_eq!(
        (analysis.one_way, analysis.additive),
        (Some(true), Some(true))
    );
    for name in ["cliff", "crater"] {
        let kind = &analysis.widest_arm().unwrap().kinds[name];
        let local = kind.local.as_ref().unwrap();
        assert!(kind.added > 0);
        assert_eq!((local.explained, local.false_alarms), (kind.added, 0));
    }
}
