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
            let tool = only("name")?.choice(&TOOLS, tool_name)?;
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

fn tool_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Road => "road",
        Tool::Ramp => "ramp",
        Tool::Remove => "remove",
        Tool::Courier => "courier",
    }
}

/// The value of `do`.
fn name(step: Step) -> &'static str {
    match step {
        Step::Road { .. } => "road",
        Step::Ramp { .. } => "ramp",
        Step::Preview { .. } => "preview",
        Step::Courier { .. } => "courier",
        Step::Remove { .. } => "remove",
        Step::Tick { .. } => "tick",
        Step::Release => "release",
        Step::Cancel => "cancel",
        Step::Save => "save",
        Step::Load => "load",
        Step::Gesture(Gesture::Select(_)) => "tool",
        Step::Gesture(Gesture::Press(_)) => "press",
        Step::Gesture(Gesture::Move(_)) => "move",
        Step::Gesture(Gesture::LetGo) => "let-go",
        Step::Gesture(Gesture::CancelDrag) => "cancel-drag",
    }
}

/// What a step's other keys hold.
enum Operands {
    Between { from: Cell, to: Cell },
    At(Cell),
    Count(u32),
    Tool(&'static str),
    None,
}

fn operands(step: Step) -> Operands {
    match step {
        Step::Road { from, to }
        | Step::Ramp { from, to }
        | Step::Preview { from, to }
        | Step::Courier { from, to } => Operands::Between { from, to },
        Step::Remove { at } | Step::Gesture(Gesture::Press(at) | Gesture::Move(at)) => {
            Operands::At(at)
        }
        Step::Tick { count } => Operands::Count(count),
        Step::Gesture(Gesture::Select(tool)) => Operands::Tool(tool_name(tool)),
        Step::Release
        | Step::Cancel
        | Step::Save
        | Step::Load
        | Step::Gesture(Gesture::LetGo | Gesture::CancelDrag) => Operands::None,
    }
}

/// The key `steps`, with one step to a line.
pub(super) fn print(steps: &[Step]) -> String {
    let mut text = String::from("steps = [\n");
    for &step in steps {
        let other_keys = match operands(step) {
            Operands::Between { from, to } => format!(", from = {from}, to = {to}"),
            Operands::At(at) => format!(", at = {at}"),
            Operands::Count(count) => format!(", count = {count}"),
            Operands::Tool(tool) => format!(", name = \"{tool}\""),
            Operands::None => String::new(),
        };
        text += &format!("  {{ do = \"{}\"{other_keys} }},\n", name(step));
    }
    text + "]\n"
}

/// A step in a few words, as in `ramp [0, 0] to [1, 0]`.
pub fn step_text(step: Step) -> String {
    let name = name(step);
    match operands(step) {
        Operands::Between { from, to } => format!("{name} {from} to {to}"),
        Operands::At(at) => format!("{name} {at}"),
        Operands::Count(count) => format!("{name} {count}"),
        Operands::Tool(tool) => format!("{name} {tool}"),
        Operands::None => name.into(),
    }
}
