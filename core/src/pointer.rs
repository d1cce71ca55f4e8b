//! Turns presses, drags and releases on cells into steps.

use crate::{Cell, Step};

/// What a drag does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tool {
    /// Buys road.
    Road,
    /// Previews a ramp, and buys it on release.
    #[default]
    Ramp,
    /// Removes the road under the release.
    Remove,
    /// Hires a courier.
    Courier,
}

/// One thing that the pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gesture {
    /// Takes a tool in hand. A drag under way keeps the tool that it began with.
    Select(Tool),
    /// The button goes down on a cell, and a new drag begins.
    Press(Cell),
    /// The pointer moves to a cell.
    Move(Cell),
    /// The button comes up, which uses the drag's tool.
    LetGo,
    /// The drag is given up.
    CancelDrag,
}

/// The drag under way, if any. Its methods return the step to apply.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    drag: Option<Drag>,
}

/// A press that has not been released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    /// The tool in hand at the press.
    pub tool: Tool,
    /// The cell that was pressed.
    pub from: Cell,
    /// The cell under the pointer.
    pub to: Cell,
}

impl Pointer {
    /// The drag under way.
    pub fn drag(&self) -> Option<Drag> {
        self.drag
    }

    /// The button went down on `cell`. That alone does nothing.
    pub fn press(&mut self, tool: Tool, cell: Cell) {
        self.drag = Some(Drag {
            tool,
            from: cell,
            to: cell,
        });
    }

    /// The pointer is over `cell`. Moves inside one cell give no step.
    pub fn hover(&mut self, cell: Cell) -> Option<Step> {
        let drag = self.drag.as_mut()?;
        if drag.to == cell {
            return None;
        }
        drag.to = cell;
        let Drag { tool, from, to } = *drag;
        match tool {
            Tool::Ramp if from == to => Some(Step::Cancel),
            Tool::Ramp => Some(Step::Preview { from, to }),
            _ => None,
        }
    }

    /// The button came up.
    pub fn release(&mut self) -> Option<Step> {
        let Drag { tool, from, to } = self.drag.take()?;
        let step = match tool {
            Tool::Road => Step::Road { from, to },
            // Any preview that shows is not this drag's.
            Tool::Ramp if from == to => Step::Ramp { from, to },
            Tool::Ramp => Step::Release,
            Tool::Remove => Step::Remove { at: to },
            Tool::Courier => Step::Courier { from, to },
        };
        Some(step)
    }

    /// The drag was given up.
    pub fn cancel(&mut self) -> Option<Step> {
        let drag = self.drag.take()?;
        (drag.tool == Tool::Ramp).then_some(Step::Cancel)
    }
}
