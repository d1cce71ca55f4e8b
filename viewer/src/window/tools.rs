//! From the pointer's gestures to the steps that are recorded.
//!
//! The core takes the gestures themselves, so that an export replays them through its own pointer.
//! Any other game is sent the commands that they come to, as far as it has declared them.

use super::actions::Action;
use super::timeline::Timeline;
use rampcheck_core::{Drag, Gesture, Pointer, Step, Tool};
use rampcheck_proptests::Subject;
use rampcheck_proptests::seam::Ability;

/// The tool in hand, and the drag that the user is making.
pub struct Tools {
    /// There is none for a game that only paints.
    pub in_hand: Option<Tool>,
    pointer: Pointer,
}

impl Tools {
    pub fn new(subject: &Subject) -> Self {
        let mut tools = [Tool::Ramp, Tool::Road, Tool::Remove, Tool::Courier].into_iter();
        Self {
            in_hand: tools.find(|&tool| Action::SelectTool(tool).is_offered(subject)),
            pointer: Pointer::default(),
        }
    }

    /// The drag under way. One that a scenario's steps left open is not the user's.
    pub fn drag(&self) -> Option<Drag> {
        self.pointer.drag()
    }

    /// Forgets the drag with no step, since the game has gone elsewhere.
    pub fn forget_drag(&mut self) {
        self.pointer = Pointer::default();
    }

    /// The steps that a gesture comes to. One that moves no drag comes to none.
    pub fn follow(&mut self, gesture: Gesture, timeline: &Timeline) -> Vec<Step> {
        let Some(tool) = self.in_hand else {
            return Vec::new();
        };
        let before = self.drag();
        self.pointer.follow(Gesture::Select(tool));
        let command = self.pointer.follow(gesture);
        let is_press = matches!(gesture, Gesture::Press(_));
        if !is_press && self.drag() == before {
            return Vec::new();
        }
        let Some(state) = timeline.state() else {
            let declared = command.and_then(|step| declared_form(step, before, timeline));
            return declared.into_iter().collect();
        };
        let mut steps = Vec::new();
        if is_press && tool != state.tool() {
            steps.push(Step::Gesture(Gesture::Select(tool)));
        }
        steps.push(Step::Gesture(gesture));
        steps
    }
}

/// A command as another game can take it, if it can.
fn declared_form(command: Step, drag: Option<Drag>, timeline: &Timeline) -> Option<Step> {
    let can = |ability| timeline.subject().declaration().can(ability);
    let step = match (command, drag) {
        (Step::Release, Some(Drag { from, to, .. })) if !can(Ability::Preview) => {
            Step::Ramp { from, to }
        }
        _ => command,
    };
    Ability::needed_for(step).is_some_and(can).then_some(step)
}

/// The step that ends a drag or a preview which the steps so far have left open.
pub fn closing_step(timeline: &Timeline) -> Option<Step> {
    if let Some(state) = timeline.state() {
        if state.drag().is_some() {
            return Some(Step::Gesture(Gesture::CancelDrag));
        }
        return state.preview().map(|_| Step::Cancel);
    }
    let is_of_previews = |step: &&Step| Ability::needed_for(**step) == Some(Ability::Preview);
    let last = timeline.played().iter().rfind(is_of_previews)?;
    matches!(last, Step::Preview { .. }).then_some(Step::Cancel)
}
