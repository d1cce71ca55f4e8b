//! The built-in scenes.

use crate::{assert_holds, named, subject};
use itertools::iproduct;
use rampcheck_core::*;
use rampcheck_proptests::files::{four_ramps, proof_sheet};
use rampcheck_proptests::{Rig, Scenario};

#[test]
fn a_hundred_frames_of_each_state_of_the_four_ramp_scene_are_pure() {
    let (mut rig, whole) = (Rig::new(subject()), four_ramps());
    rig.repeats = 100;
    for (played, previewed) in iproduct!(0..=whole.steps.len(), [false, true]) {
        let mut scenario = Scenario {
            steps: whole.steps[..played].to_vec(),
            ..whole.clone()
        };
        scenario.steps.extend(previewed.then_some(Step::Preview {
            from: Cell::new(115, 118),
            to: Cell::new(116, 118),
        }));
        scenario.camera.size = Some(Size::clamped(400, 240));
        assert_holds(&rig, &scenario, &named(&["pure-frames"]));
    }
}

#[test]
fn the_proof_sheet_shows_all_sixteen_tiles_and_all_masks_on_both_axes() {
    let (game, results) = proof_sheet().play(&subject(), usize::MAX);
    assert!(results.iter().all(Result::is_ok));
    let (roads, ramps) = (game.world().roads().values(), game.world().ramps());
    assert!(Exits::all().all(|exits| roads.iter().any(|road| road.exits() == Some(exits))));
    let has = |(axis, mask)| {
        ramps
            .iter()
            .any(|ramp| (ramp.link.axis, game.masks(ramp.link).effective) == (axis, mask))
    };
    assert!(iproduct!(Axis::ALL, Mask::ALL).all(has));
}
