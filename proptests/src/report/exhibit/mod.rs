//! A violation as one picture that needs no other words: what broke, labelled panels that show it,
//! and the steps that led there.
//!
//! For a game, `scene` has the case played again (`reenactment`), and magnifies and marks the
//! frames that show the violation best (`panels`). For generated land, `terrain` draws it from
//! above (`top_view`). Either gives an illustration, which `page` lays out with the words.

mod fields;
mod owners;
mod page;
mod panels;
mod places;
mod reenactment;
mod scene;
mod subtlety;
mod terrain;
mod top_view;
mod view_frames;

use crate::scenario::Scenario;
use crate::subject::{Rig, caught};
use crate::trial::Violation;
use rampcheck_core::{Frame, View};

/// The evidence of a violation, ready to be looked at.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// The picture that is written beside a failure's case.
    pub picture: Frame,
    /// A view of the game that is centred on the violation and turned to it, if there is one.
    pub view: Option<View>,
}

impl Exhibit {
    /// Plays `scenario` again as far as the violation. If the game can paint nothing, the picture
    /// has only the words.
    pub fn new(rig: &Rig, scenario: &Scenario, violation: &Violation) -> Self {
        let drawn = caught(|| {
            if violation.recipes.is_empty() {
                scene::illustrate(rig, scenario, violation)
            } else {
                terrain::illustrate(rig.subject(), violation)
            }
        });
        let illustration = drawn.unwrap_or_else(|panic| Illustration::missing(&panic));
        Self {
            picture: page::draw(violation, &illustration, &scenario.steps),
            view: illustration.view,
        }
    }
}

/// What goes between the sentence and the steps.
#[derive(Default)]
struct Illustration {
    /// What the panels can't show.
    notes: Vec<String>,
    /// The whole scene, and then perhaps a close-up. A row has up to three panels.
    rows: Vec<Vec<Panel>>,
    view: Option<View>,
}

impl Illustration {
    /// `phrase` says what the game did instead of painting.
    fn missing(phrase: &str) -> Self {
        let first_line = phrase.lines().next().unwrap_or_default();
        Self {
            notes: vec![format!("There is no picture: the game {first_line}")],
            ..Self::default()
        }
    }
}

struct Panel {
    caption: String,
    frame: Frame,
}

impl Panel {
    fn new(caption: impl Into<String>, frame: Frame) -> Self {
        let caption = caption.into();
        Self { caption, frame }
    }
}

#[cfg(test)]
mod tests;
