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

impl Tool {
    /// Its name in files and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Road => "road",
            Self::Ramp => "ramp",
            Self::Remove => "remove",
            Self::Courier => "courier",
        }
    }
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

/// The tool in hand and the drag under way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    tool: Tool,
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

    /// The tool that the next press takes.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Makes a gesture, and returns the step that it comes to, if any.
    pub fn follow(&mut self, gesture: Gesture) -> Option<Step> {
        match gesture {
            Gesture::Select(tool) => {
                self.tool = tool;
                None
            }
            Gesture::Press(cell) => {
                self.drag = Some(Drag {
                    tool: self.tool,
                    from: cell,
                    to: cell,
                });
                None
            }
            Gesture::Move(cell) => self.move_to(cell),
            Gesture::LetGo => self.release(),
            Gesture::CancelDrag => self.cancel(),
        }
    }

    /// Moves inside one cell give no step.
    fn move_to(&mut self, cell: Cell) -> Option<Step> {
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

    fn release(&mut self) -> Option<Step> {
        let Drag { tool, from, to } = self.drag.take()?;
        let step = match tool {
            Tool::Road => Step::Road { from, to },
            // This drag shows no preview, and must not buy one that an earlier step left.
            Tool::Ramp if from == to => Step::Ramp { from, to },
            Tool::Ramp => Step::Release,
            Tool::Remove => Step::Remove { at: to },
            Tool::Courier => Step::Courier { from, to },
        };
        Some(step)
    }

    fn cancel(&mut self) -> Option<Step> {
        let drag = self.drag.take()?;
        (drag.tool == Tool::Ramp).then_some(Step::Cancel)
    }
}
