//! After every step the pointer has the tool and the drag that the gestures so far give, and a
//! gesture that comes to no command changes nothing. It needs the core.
//!
//! The command that a gesture does come to is held to its own invariant, like any other.

use super::common::rules::follows_the_rules;
use super::{Finding, Invariant};
use crate::trial::Trial;
use rampcheck_core::{Drag, Step, Tool};

pub const INVARIANT: Invariant = Invariant {
    name: "gestures-are-commands",
    unit: "gestures",
    idle: "the pointer is not used",
    check,
};

fn check(trial: &Trial) -> Finding {
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    let core = trial.need_core()?;
    let state = core.state();
    let pointer = trial.play.pointer;
    let wrong = |actual: String, expected: String| {
        let step = played.step;
        trial.violation(format!(
            "After `{step}` there is {actual}, where there should be {expected}."
        ))
    };
    if state.drag() != pointer.drag {
        let violation = wrong(drag_text(state.drag()), drag_text(pointer.drag));
        let drags = state.drag().into_iter().chain(pointer.drag);
        let cells = drags.flat_map(|drag| [drag.from, drag.to]);
        return Err(violation.at_cells(cells).into());
    }
    if state.tool() != pointer.tool {
        let in_hand = |tool| format!("the {} tool in hand", tool_name(tool));
        return Err(wrong(in_hand(state.tool()), in_hand(pointer.tool)).into());
    }
    if played.command.is_none() {
        follows_the_rules(trial, &core, played)?;
    }
    Ok(matches!(played.step, Step::Gesture(_)).into())
}

fn tool_name(tool: Tool) -> String {
    format!("{tool:?}").to_lowercase()
}

fn drag_text(drag: Option<Drag>) -> String {
    match drag {
        Some(Drag { tool, from, to }) => format!("a {} drag from {from} to {to}", tool_name(tool)),
        None => "no drag".into(),
    }
}
