//! Which command each gesture comes to.

use rampcheck_core::{Drag, Gesture, Step, Tool};

/// The pointer as the manual describes it.
#[derive(Clone, Copy, Debug)]
pub struct ModelPointer {
    pub tool: Tool,
    pub drag: Option<Drag>,
}

impl ModelPointer {
    pub fn new() -> Self {
        Self {
            tool: Tool::Ramp,
            drag: None,
        }
    }

    /// The command that a step comes to. Any step but a gesture is its own.
    pub fn command(&mut self, step: Step) -> Option<Step> {
        let Step::Gesture(gesture) = step else {
            return Some(step);
        };
        match (gesture, self.drag) {
            (Gesture::Select(tool), _) => {
                self.tool = tool;
                None
            }
            (Gesture::Press(cell), _) => {
                self.drag = Some(Drag {
                    tool: self.tool,
                    from: cell,
                    to: cell,
                });
                None
            }
            (_, None) => None,
            (Gesture::Move(to), Some(drag)) => {
                self.drag = Some(Drag { to, ..drag });
                if drag.tool != Tool::Ramp || to == drag.to {
                    None
                } else if to == drag.from {
                    Some(Step::Cancel)
                } else {
                    Some(Step::Preview {
                        from: drag.from,
                        to,
                    })
                }
            }
            (Gesture::LetGo, Some(drag)) => {
                self.drag = None;
                Some(finished(drag))
            }
            (Gesture::CancelDrag, Some(drag)) => {
                self.drag = None;
                if drag.tool == Tool::Ramp {
                    Some(Step::Cancel)
                } else {
                    None
                }
            }
        }
    }
}

fn finished(Drag { tool, from, to }: Drag) -> Step {
    match tool {
        Tool::Road => Step::Road { from, to },
        Tool::Remove => Step::Remove { at: to },
        Tool::Courier => Step::Courier { from, to },
        // A click has no preview of its own to release.
        Tool::Ramp if from == to => Step::Ramp { from, to },
        Tool::Ramp => Step::Release,
    }
}
