//! Road profiles.

use super::{RIG, check_refusal, packed};
use crate::files::{Reader, four_ramps};
use crate::invariants::{Examination, Invariant};
use crate::scenario::Scenario;
use rampcheck_core::{Painter, Profile, Sandbox, Size, World};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::Path;

/// The most memory that the prepared art of ramps may take.
const MAX_RAMP_ART_BYTES: usize = 3 << 20;
const MAX_REMEMBERED: usize = 256;

// Most changes to an input leave its tiles as they were, and painting them again would take nearly
// all the time.
thread_local!(static PAINTED: RefCell<VecDeque<Profile>> = RefCell::default());

/// Reads a manifest and its images, parted by `--file--` lines. Returns whether it was accepted.
///
/// Whatever is accepted prepares within budget, and paints opaque ramps.
pub fn profile_decode(input: &[u8]) -> bool {
    let folder = packed::folder(input, "profile.toml");
    let read = Reader::new(&folder).profile(Path::new("profile.toml"));
    let Ok(art) = read.map_err(check_refusal) else {
        return false;
    };
    PAINTED.with_borrow_mut(|painted| {
        if !painted.contains(&art) {
            check_paints(&art);
            painted.push_front(art);
            painted.truncate(MAX_REMEMBERED);
        }
    });
    true
}

fn check_paints(art: &Profile) {
    let ramp_bytes = Painter::new(art).art_bytes().ramps;
    assert!(
        ramp_bytes <= MAX_RAMP_ART_BYTES,
        "the ramp art takes {ramp_bytes} bytes"
    );

    let mut scenario = Scenario::new(built_ramps());
    scenario.art = art.clone();
    scenario.camera.size = Some(Size::PIXEL);
    let opaque_tread = [Invariant::named("opaque-tread").expect("the invariant exists")];
    let examined = RIG.with(|rig| {
        let examination = Examination::new(rig, &opaque_tread).as_written();
        examination
            .run(&scenario, |_| true)
            .expect("the core can be tested")
    });
    if let Some(violation) = examined.violations.first() {
        panic!("{}", violation.sentence);
    }
}

/// A ramp on its own and three that are joined. Starting from them spares the pictures on the way.
fn built_ramps() -> World {
    let scene = four_ramps();
    let mut game = Sandbox::new(scene.start);
    for step in scene.steps {
        game.apply(step).expect("the scene refuses no step");
    }
    game.world().clone()
}
