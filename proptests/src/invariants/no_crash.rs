//! The game answers every request: it does not panic, report an error, end or fall silent.
//!
//! It needs nothing. A crash is reported under this name whichever invariants were asked for.

use super::{Finding, Invariant};
use crate::trial::{Stage, Trial, Violation};

pub const INVARIANT: Invariant = Invariant {
    name: "no-crash",
    unit: "steps",
    idle: "there are no steps",
    check,
};

/// The step and its frame have been answered by now, or there would be no trial of it.
fn check(trial: &Trial) -> Finding {
    Ok(trial.played().is_some().into())
}

/// The violation for a crash. `phrase` says what the game did, and may go on with its last output.
pub fn crash(step: usize, phrase: &str, found_by: &Invariant) -> Violation {
    let (what, output) = phrase.split_at(phrase.find('\n').unwrap_or(phrase.len()));
    let what = what.trim_end_matches('.');
    Violation {
        invariant: INVARIANT.name,
        found_by: found_by.name,
        stage: Stage::Crash,
        ..Violation::new(step, format!("The game {what}.{output}"))
    }
}
