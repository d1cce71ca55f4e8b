//! What a sandbox keeps in line with its world.

use crate::land;
use crate::strategies::cases;
use proptest::prelude::{prop_assert_eq, proptest};
use rampcheck_core::{Cell, Revisions, Sandbox, SaveError, Step};

proptest! {
    #[test]
    fn the_masks_that_were_kept_up_equal_those_made_afresh(case in cases()) {
        let mut game = case.play();
        game.apply(Step::Cancel).unwrap();
        let fresh = Sandbox::new(game.world().clone());
        prop_assert_eq!(game.topology(), fresh.topology());
    }
}

/// The names of the counters that grew.
fn moved(before: Revisions, after: Revisions) -> Vec<&'static str> {
    let mut moved = Vec::new();
    if after.world > before.world {
        moved.push("world");
    }
    if after.routes > before.routes {
        moved.push("routes");
    }
    if after.topology > before.topology {
        moved.push("topology");
    }
    moved
}

#[test]
fn revisions_move_when_work_is_done_and_only_then() {
    let mut game = Sandbox::new(land(2, 2, |cell| cell.x));
    let from = Cell::new(0, 0);
    let to = Cell::new(1, 0);
    let below = Cell::new(0, 1);
    let script: [(Step, &[&str]); _] = [
        (Step::Road { from, to }, &["world"]),
        (Step::Preview { from, to }, &["topology"]),
        (Step::Preview { from: to, to: from }, &[]),
        (Step::Release, &["world", "topology"]),
        (Step::Ramp { from, to }, &[]),
        (Step::Courier { from, to }, &["world"]),
        (Step::Tick { count: 100 }, &["world", "routes"]),
        (Step::Tick { count: 100 }, &["world"]),
        (Step::Road { from, to: below }, &["world"]),
        (Step::Tick { count: 100 }, &["world", "routes"]),
        (Step::Save, &[]),
        (Step::Load, &["world", "topology"]),
    ];
    for (step, expected) in script {
        let before = game.revisions();
        game.apply(step).ok();
        assert_eq!(moved(before, game.revisions()), expected, "{step:?}");
    }
}

#[test]
fn a_failed_load_leaves_the_game_as_it_was() {
    let mut game = Sandbox::new(land(2, 1, |cell| cell.x));
    let from = Cell::new(0, 0);
    let to = Cell::new(1, 0);
    game.apply(Step::Road { from, to }).unwrap();
    game.apply(Step::Preview { from, to }).unwrap();
    let before = game.clone();
    assert_eq!(game.load(b"RSAV\x02\0\0\0"), Err(SaveError::Version(2)));
    assert_eq!(game.world(), before.world());
    assert_eq!(game.preview(), before.preview());
    assert_eq!(game.revisions(), before.revisions());
}
