//! The watched view, which is painted before and after every step.

use super::views::middle_of_view;
use crate::seam::GameError;
use crate::subject::Player;
use rampcheck_core::{Frame, View};
use std::rc::Rc;

/// All the watched frames of a case have about this many pixels between them.
const PIXEL_BUDGET: usize = 32 << 20;
/// The frames that are painted of it besides one for each step.
const SPARE_FRAMES: usize = 8;

pub(crate) struct Watch {
    /// The middle of the case's view, or all of it if the case is short.
    pub view: View,
    /// Its frame just after the latest step.
    pub frame: Rc<Frame>,
    /// Its frame at the last save, unless a preview was open.
    pub frame_at_save: Option<Rc<Frame>>,
    /// How many frames the game had painted, with that one.
    frames_painted: u64,
}

impl Watch {
    pub(super) fn new(player: &mut Player, own: View, steps: usize) -> Result<Self, GameError> {
        let view = middle_of_view(own, PIXEL_BUDGET / (steps + SPARE_FRAMES));
        let frame = player.frame(&view)?;
        Ok(Self {
            view,
            frame: frame.into(),
            frame_at_save: None,
            frames_painted: player.frames_painted(),
        })
    }

    /// The frame just before a step. It is painted again if any other has come since: a game that
    /// keeps its last frame is caught only if the same view comes on both sides of the step.
    pub(super) fn frame_before(&mut self, player: &mut Player) -> Result<Rc<Frame>, GameError> {
        if player.frames_painted() != self.frames_painted {
            self.paint(player)?;
        }
        Ok(Rc::clone(&self.frame))
    }

    pub(super) fn paint(&mut self, player: &mut Player) -> Result<(), GameError> {
        self.frame = player.frame(&self.view)?.into();
        self.frames_painted = player.frames_painted();
        Ok(())
    }
}
