//! Saves.

use super::RIG;
use crate::oracle::model::{audit, resealed};
use crate::scenario::{Camera, Scenario};
use rampcheck_core::{SaveError, Size, World};

/// Enough for a courier to cross a few cells and turn round.
const TICKS: u32 = 37;

/// Decodes bytes as they are, and again with their length and checksum repaired, so that the
/// validator is reached.
///
/// Whatever is accepted encodes to the same bytes, obeys every rule, and can be ticked and painted.
/// Returns what became of the repaired bytes.
pub fn save_decode(input: &[u8]) -> Result<(), SaveError> {
    let repaired = resealed(input.to_vec());
    if repaired != input {
        let is_refused = World::load(input).is_err();
        assert!(
            is_refused,
            "a save with a wrong length or checksum is accepted"
        );
    }
    let mut world = World::load(&repaired)?;
    assert!(
        world.save() == repaired,
        "an accepted save encodes to other bytes"
    );
    assert_eq!(audit(&world), Ok(()), "an accepted save breaks a rule");
    if !world.couriers().is_empty() {
        world.tick(TICKS);
        assert_eq!(
            audit(&world),
            Ok(()),
            "an accepted save breaks a rule once it runs"
        );
    }
    paint(world);
    Ok(())
}

fn paint(world: World) {
    let camera = Camera {
        size: Some(Size::clamped(8, 8)),
        ..Camera::default()
    };
    let view = camera.view(&world);
    RIG.with(|rig| {
        let mut player = rig
            .player(&Scenario::new(world))
            .expect("an accepted save starts");
        player.frame(&view).expect("an accepted save is painted");
    });
}
