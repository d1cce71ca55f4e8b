//! A scenario's `steps`.

use crate::files::FileError;
use crate::files::document::{Table, Value};
use crate::scenario::Scenario;
use rampcheck_core::{Cell, Gesture, Step, Tool};

const TOOLS: [Tool; 4] = [Tool::Road, Tool::Ramp, Tool::Remove, Tool::Courier];

pub(super) fn read(list: Value) -> Result<Vec<Step>, FileError> {
    let mut steps = Vec::new();
    list.for_each("a step", |item| {
        if steps.len() == Scenario::MAX_STEPS {
            let most = Scenario::MAX_STEPS;
            return Err(item.error(format!("a scenario has at most {most} steps")));
        }
        steps.push(read_step(item.table("{ do = \"cancel\" }")?)?);
        Ok(())
    })?;
    Ok(steps)
}

fn read_step(table: Table) -> Result<Step, FileError> {
    let between = |step: fn(Cell, Cell) -> Step| {
        table.allow_only(&["do", "from", "to"])?;
        let from = table.require("from")?.cell()?;
        let to = table.require("to")?.cell()?;
        Ok(step(from, to))
    };
    let only = |key| {
        table.allow_only(&["do", key])?;
        table.require(key)
    };
    let bare = |step| table.allow_only(&["do"]).map(|()| step);

    let name = table.require("do")?;
    match name.text()? {
        "road" => between(|from, to| Step::Road { from, to }),
        "ramp" => between(|from, to| Step::Ramp { from, to }),
        "preview" => between(|from, to| Step::Preview { from, to }),
        "courier" => between(|from, to| Step::Courier { from, to }),
        "remove" => {
            let at = only("at")?.cell()?;
            Ok(Step::Remove { at })
        }
        "tick" => {
            let count = only("count")?.integer(0..=Scenario::MAX_TICKS)?;
            Ok(Step::Tick { count })
        }
        "release" => bare(Step::Release),
        "cancel" => bare(Step::Cancel),
        "save" => bare(Step::Save),
        "load" => bare(Step::Load),
        "tool" => {
            let tool = only("name")?.choice(&TOOLS, Tool::name)?;
            Ok(Step::Gesture(Gesture::Select(tool)))
        }
        "press" => Ok(Step::Gesture(Gesture::Press(only("at")?.cell()?))),
        "move" => Ok(Step::Gesture(Gesture::Move(only("at")?.cell()?))),
        "let-go" => bare(Step::Gesture(Gesture::LetGo)),
        "cancel-drag" => bare(Step::Gesture(Gesture::CancelDrag)),
        unknown => Err(name.error(format!(
            "unknown step `{unknown}`; the steps are road, ramp, preview, courier, remove, tick, \
             release, cancel, save, load, tool, press, move, let-go and cancel-drag"
        ))),
    }
}

/// The key `steps`, with one step to a line.
pub(super) fn print(steps: &[Step]) -> String {
    let mut text = String::from("steps = [\n");
    for &step in steps {
        text += &format!("  {{ {} }},\n", print_step(step));
    }
    text + "]\n"
}

fn print_step(step: Step) -> String {
    match step {
        Step::Road { from, to } => format!(r#"do = "road", from = {from}, to = {to}"#),
        Step::Ramp { from, to } => format!(r#"do = "ramp", from = {from}, to = {to}"#),
        Step::Preview { from, to } => format!(r#"do = "preview", from = {from}, to = {to}"#),
        Step::Courier { from, to } => format!(r#"do = "courier", from = {from}, to = {to}"#),
        Step::Remove { at } => format!(r#"do = "remove", at = {at}"#),
        Step::Tick { count } => format!(r#"do = "tick", count = {count}"#),
        Step::Release => r#"do = "release""#.into(),
        Step::Cancel => r#"do = "cancel""#.into(),
        Step::Save => r#"do = "save""#.into(),
        Step::Load => r#"do = "load""#.into(),
        Step::Gesture(Gesture::Select(tool)) => format!(r#"do = "tool", name = "{}""#, tool.name()),
        Step::Gesture(Gesture::Press(at)) => format!(r#"do = "press", at = {at}"#),
        Step::Gesture(Gesture::Move(at)) => format!(r#"do = "move", at = {at}"#),
        Step::Gesture(Gesture::LetGo) => r#"do = "let-go""#.into(),
        Step::Gesture(Gesture::CancelDrag) => r#"do = "cancel-drag""#.into(),
    }
}
