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
use crate::trial::{Stage, Stop, Trial};
use rampcheck_core::Frame;

pub const INVARIANT: Invariant = Invariant {
    name: "art-is-distinct",
    unit: "facts",
    idle: "no case was played to its end",
    check,
};

/// How many statements have been made, and the first that is false.
#[derive(Clone, Default)]
struct Facts {
    count: u64,
    falsehood: Option<String>,
    /// The piece of art that it is about.
    piece: Option<Frame>,
}

impl Facts {
    fn require(&mut self, holds: bool, otherwise: impl Into<String>) {
        self.count += 1;
        if !holds && self.falsehood.is_none() {
            self.falsehood = Some(otherwise.into());
        }
    }

    fn require_of(&mut self, piece: &Frame, holds: bool, otherwise: String) {
        if !holds && self.falsehood.is_none() {
            self.piece = Some(piece.clone());
        }
        self.require(holds, otherwise);
    }
}

fn check(trial: &Trial) -> Finding {
    if !trial.is_end() {
        return Ok(0);
    }
    trial.need_core()?;
    let subject = trial.subject();
    let Some(art) = subject.textures() else {
        return Err(Stop::Inapplicable("a painter that offers its `pieces`"));
    };
    let facts = subject.memoised(0, || {
        let mut facts = Facts::default();
        sheets::check(&mut facts, art);
        pieces::check_decals(&mut facts, art);
        pieces::check_mirror_images(&mut facts, art);
        roads::check_tiles(&mut facts);
        roads::check_light(&mut facts, subject);
        facts
    });
    let Some(sentence) = facts.falsehood else {
        return Ok(facts.count);
    };
    let mut violation = trial.violation(sentence).at_stage(Stage::Colours);
    violation.frame = facts.piece;
    Err(violation.into())
}
