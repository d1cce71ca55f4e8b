//! What a game painted in one view, beside what it should have painted.

use super::Panel;
use crate::trial::differing;
use rampcheck_core::{Frame, ScreenPixel, View};

pub struct ViewFrames {
    /// There is none for a picture that is no view of the game.
    pub view: Option<View>,
    /// What it should show, if that is known and differs. It has the size of `actual`.
    pub expected: Option<Panel>,
    pub actual: Panel,
    /// Where the violation's own frame begins in these.
    pub inset: ScreenPixel,
}

impl ViewFrames {
    pub fn alone(view: Option<View>, frame: Frame) -> Self {
        Self {
            view,
            expected: None,
            actual: Panel::new("actual", frame),
            inset: ScreenPixel::default(),
        }
    }

    /// Takes a frame as the expected one, if there is any point in showing it.
    pub fn set_expected(&mut self, source: &str, frame: Frame) {
        let actual = &self.actual.frame;
        if frame.size() == actual.size() && frame != *actual {
            self.expected = Some(Panel::new(format!("expected: {source}"), frame));
        }
    }

    pub fn differing(&self) -> Vec<ScreenPixel> {
        match &self.expected {
            Some(expected) => differing(&expected.frame, &self.actual.frame),
            None => Vec::new(),
        }
    }
}
