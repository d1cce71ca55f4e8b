//! Holds a step of the core to the oracle's copy of the rules.

use crate::oracle::model::Scope;
use crate::scenario::cells_of;
use crate::subject::Refused;
use crate::trial::{Internals, Played, Stop, Trial, Violation};
use rampcheck_core::{Cell, World};

/// The core accepts a step just when the rules do, refuses it for a true reason, and is left with
/// the world that the rules give.
pub fn follows_the_rules(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    if let Some(trouble) = wrong_answer(played) {
        let violation = trial.violation(format!("`{}` {trouble}.", played.step));
        return Err(violation.at_cells(named_cells(played)).into());
    }
    match wrong_world(trial, core, played, core.state().world()) {
        Some(violation) => Err(violation.into()),
        None => Ok(()),
    }
}

fn wrong_answer(played: &Played) -> Option<String> {
    let objections = &played.prediction.objections;
    match (&played.answer, objections.first()) {
        (Ok(()), None) => None,
        (Ok(()), Some(objection)) => Some(format!("is accepted, though {objection}")),
        (Err(Refused::Rule(reason)), _) if objections.contains(reason) => None,
        (Err(reason), None) => Some(format!("breaks no rule, but is refused: {reason}")),
        (Err(reason), Some(objection)) => Some(format!(
            "is refused with \"{reason}\", but the truth is that {objection}"
        )),
    }
}

/// The violation, if a world is not the one that the rules give after a step.
pub fn wrong_world(
    trial: &Trial,
    core: &Internals,
    played: &Played,
    world: &World,
) -> Option<Violation> {
    let scope = if played.is_audited {
        Scope::Everything
    } else {
        Scope::Changed(&played.prediction)
    };
    let Err(difference) = core.model.compare(world, scope) else {
        return None;
    };
    let step = played.step;
    let sentence = match played.answer {
        Ok(()) => format!("After `{step}`, {}.", difference.phrase),
        Err(_) => format!("`{step}` is refused, yet {}.", difference.phrase),
    };
    let violation = trial.violation(sentence).at_cells(difference.cells);
    Some(violation.at_cells(named_cells(played)))
}

/// No preview is open. `event` is what should have ended it.
pub fn has_no_preview(trial: &Trial, core: &Internals, event: &str) -> Result<(), Stop> {
    let Some(preview) = core.state().preview() else {
        return Ok(());
    };
    let violation = trial.violation(format!("The preview goes on after {event}."));
    Err(violation.at_cells([preview.from, preview.to]).into())
}

fn named_cells(played: &Played) -> Vec<Cell> {
    played.command.into_iter().flat_map(cells_of).collect()
}
