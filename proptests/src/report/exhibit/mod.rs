//! A violation as one picture that needs no other words: what broke, labelled panels that show it,
//! and the steps that led there.
//!
//! `reenactment` finds the frames that show a violation best, `panels` magnifies and marks them,
//! and `scene` makes a figure of those. `terrain` makes one of `plan`s instead. `sheet` lays
//! out either.

mod fields;
mod panels;
mod places;
mod plan;
mod reenactment;
mod scene;
mod sheet;
mod terrain;
mod unseen;

use crate::subject::caught;
use crate::{Rig, Scenario, Violation};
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
                scene::figure(rig, scenario, violation)
            } else {
                terrain::figure(rig.subject(), violation)
            }
        });
        let figure = drawn.unwrap_or_else(|panic| Figure::missing(&panic));
        Self {
            picture: sheet::draw(violation, &figure, &scenario.steps),
            view: figure.view,
        }
    }
}

/// What goes between the sentence and the steps.
#[derive(Default)]
struct Figure {
    /// What the panels can't show.
    notes: Vec<String>,
    /// The whole scene, and then perhaps a close-up. A row has up to three panels.
    rows: Vec<Vec<Panel>>,
    view: Option<View>,
}

impl Figure {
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
