//! The core under the invariants, on fixed cases, so that a mutant's fate doesn't depend on luck.

mod exhaustive;
mod largest;

use crate::{assert_holds, subject};
use itertools::iproduct;
use rampcheck_core::{Axis, Exits, Mask};
use rampcheck_proptests::files::{four_ramps, proof_sheet};
use rampcheck_proptests::{Hunt, INVARIANTS, Rig, Tally};

#[test]
fn five_hundred_cases_hold_in_full() {
    let rig = Rig::new(subject());
    let hunt = Hunt {
        seed: 0,
        ..Hunt::new(subject())
    };
    let mut tally = Tally::new(&INVARIANTS);
    let drawn = hunt.scenarios();
    // `check` looks at every ramp and courier, which takes too long on a large case.
    let modest =
        drawn.filter(|case| case.region().area() <= 256 && case.start.couriers().len() <= 256);
    for case in modest.take(500) {
        tally.add(&assert_holds(&rig, &case, &INVARIANTS));
    }
    for count in tally.counts {
        assert!(count.checked > 0 && count.omitted.is_empty(), "{count:?}");
    }
}

#[test]
fn the_built_in_scenes_hold() {
    let rig = Rig::new(subject());
    for scene in [four_ramps(), proof_sheet()] {
        assert_holds(&rig, &scene, &INVARIANTS);
    }
}

#[test]
fn the_proof_sheet_shows_all_sixteen_tiles_and_all_masks_on_both_axes() {
    let (state, results) = proof_sheet().play(&subject(), usize::MAX);
    assert!(results.iter().all(Result::is_ok));
    let roads = state.world().roads().values();
    for exits in Exits::all() {
        assert!(
            roads.iter().any(|road| road.exits() == Some(exits)),
            "{exits:?}"
        );
    }
    for (axis, mask) in iproduct!(Axis::ALL, Mask::ALL) {
        let mut links = state.world().ramps().iter().map(|ramp| ramp.link);
        assert!(links.any(|link| link.axis == axis && state.masks(link).effective == mask));
    }
}
