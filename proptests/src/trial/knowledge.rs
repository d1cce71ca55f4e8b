//! The oracle that plays along: the core's rules, or for another game a ledger of its answers.

use crate::oracle::geometry::Ends;
use crate::oracle::ledger::{Acceptance, Ledger, Purchase};
use crate::oracle::model::{Model, Prediction};
use crate::oracle::relief::LevelRange;
use crate::subject::Subject;
use rampcheck_core::{Step, World};

/// What the oracle knows of the game.
pub(super) enum Knowledge {
    /// The core's rules.
    Rules(Box<Model>),
    /// Only which steps were accepted.
    Accepted(Ledger),
}

impl Knowledge {
    pub fn new(subject: &Subject, start: &World) -> Self {
        if subject.has_internals() {
            Self::Rules(Model::new(start.record()).into())
        } else {
            Self::Accepted(Ledger::new(start.map().clone()))
        }
    }

    pub fn level_range(&self, start: &World) -> LevelRange {
        match self {
            Self::Rules(model) => model.level_range,
            Self::Accepted(_) => LevelRange::of(start.map()),
        }
    }

    /// The cells of the preview that may be open.
    pub fn preview(&self) -> Option<Ends> {
        match self {
            Self::Rules(model) => model.preview,
            Self::Accepted(ledger) => ledger.previews().last().copied(),
        }
    }

    /// What a release would try to buy now. Only a ledger needs to be told the game's answer.
    pub fn purchase(&self, acceptance: Acceptance) -> Purchase {
        match self {
            Self::Rules(model) => model.preview.map_or(Purchase::Nothing, Purchase::Ramp),
            Self::Accepted(ledger) => ledger.purchase(acceptance),
        }
    }

    /// Follows a command. A ledger predicts nothing.
    pub fn play(&mut self, command: Step, acceptance: Acceptance) -> Prediction {
        match self {
            Self::Rules(model) => model.play(command),
            Self::Accepted(ledger) => {
                ledger.note(command, acceptance);
                Prediction::default()
            }
        }
    }
}
