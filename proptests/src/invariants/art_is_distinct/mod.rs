//! What is true of the art itself: each thing has the colour of what it is, different things look
//! different, and a texture goes on without a step where it repeats. It needs the core's art.
//!
//! `reference-picture` holds every pixel to its piece of art, and this holds the pieces to their
//! meaning. All that is left to the golden images is taste.

mod colour;
mod pieces;
mod roads;
mod sheets;

use super::{Finding, Invariant};
use crate::subject::Facts;
use crate::trial::{Stage, Stop, Trial};

pub const INVARIANT: Invariant = Invariant {
    name: "art-is-distinct",
    unit: "facts",
    idle: "no case was played to its end",
    check,
};

fn check(trial: &Trial) -> Finding {
    if !trial.is_end() {
        return Ok(0);
    }
    trial.need_core()?;
    let subject = trial.subject();
    let Some(art) = subject.textures() else {
        return Err(Stop::Inapplicable("a painter that offers its `pieces`"));
    };
    let facts = subject.conclusions().art.get_or_init(|| {
        let mut facts = Facts::default();
        sheets::check(&mut facts, art);
        pieces::check_decals(&mut facts, art);
        pieces::check_mirror_images(&mut facts, art);
        roads::check_tiles(&mut facts);
        roads::check_light(&mut facts, subject);
        facts
    });
    let Some(sentence) = &facts.falsehood else {
        return Ok(facts.count);
    };
    let mut violation = trial.violation(sentence).at_stage(Stage::Colours);
    violation.frame = facts.piece.clone();
    Err(violation.into())
}
