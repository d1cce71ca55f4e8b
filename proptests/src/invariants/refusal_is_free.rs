//! A refused command changes nothing, and funds always equal the start less what was bought.
//!
//! Each command is played on a second, naive copy of the rules, which also says whether it should be refused. The
//! wording of a refusal is left to the golden reports.

use super::{Finding, Invariant};
use crate::files::step_text;
use crate::oracle::rules::{audit, difference, play};
use crate::scenario::cells_of;
use crate::{Moment, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "refusal-is-free",
    unit: "commands",
    idle: "no command is given",
    check,
};

fn check(trial: &Trial) -> Finding {
    let commands = super::total(trial.history(), command)?;
    audit(trial.game().world())
        .map_err(|broken| trial.violation(format!("The world is invalid: {broken}.")))?;
    Ok(commands)
}

fn command(moment: &Moment) -> Result<u64, Violation> {
    let (before, after) = (
        moment.before.world().record(),
        moment.after.world().record(),
    );
    let expected = match moment.step {
        Step::Release => moment
            .drag
            .and_then(|(from, to)| play(&before, Step::Ramp { from, to })),
        Step::Load if moment.saved.is_none() => None,
        Step::Tick { .. } => Some(Record {
            ticks: after.ticks,
            couriers: after.couriers.clone(),
            ..before.clone()
        }),
        Step::Load | Step::Preview { .. } | Step::Cancel => return Ok(0),
        step => play(&before, step),
    };
    let trouble = match (&moment.result, expected) {
        (Ok(()), Some(expected)) => {
            difference(&expected, &after).map(|found| format!("has the wrong effect: {found}"))
        }
        (Err(_), None) => {
            difference(&before, &after).map(|found| format!("is refused, yet {found}"))
        }
        (Ok(()), None) => Some("is accepted, though it breaks a rule".into()),
        (Err(reason), Some(_)) => Some(format!("breaks no rule, but is refused because {reason}")),
    };
    let Some(trouble) = trouble else { return Ok(1) };
    let sentence = format!("`{}` {trouble}.", step_text(moment.step));
    Err(Violation::new(moment.number, sentence).at_cells(cells_of(moment.step)))
}
