//! The second tier: the core's game, and the model that it should equal.

use crate::Rig;
use crate::oracle::model::Model;
use crate::oracle::picture::{Art, Picture, Reference};
use crate::subject::CoreGame;
use rampcheck_core::{Profile, Style, View};

/// What only the core offers.
pub(crate) struct Internals<'a> {
    pub rig: &'a Rig,
    pub game: CoreGame,
    pub model: &'a Model,
}

impl Internals<'_> {
    /// What a view should show, by the reference painter.
    pub fn reference(&self, view: View) -> Picture {
        let subject = self.rig.subject();
        let roads = match view.style {
            Style::Profile => self.rig.road_swatches(&self.game.art),
            Style::BuiltIn => self.rig.road_swatches(&Profile::default()),
        };
        let art = subject.swatches().zip(roads.as_deref());
        let art = art.map(|(swatches, roads)| Art { swatches, roads });
        Reference::new(self.model, view, subject.silhouettes(), art).paint()
    }

    /// The same without its colours, which is quicker. It can't paint layer `flat`.
    pub fn reference_owners(&self, view: View) -> Picture {
        Reference::new(self.model, view, self.rig.subject().silhouettes(), None).paint()
    }
}
