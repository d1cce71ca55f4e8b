//! What only the core offers: its game, with the model that it should equal.

use crate::oracle::model::Model;
use crate::oracle::picture::{Art, Picture, Reference};
use crate::subject::{CoreGame, Rig, State};
use rampcheck_core::{Frame, Owner, Profile, Record, Style, View};

pub(crate) struct Internals<'a> {
    pub game: CoreGame,
    pub model: &'a Model,
    pub(super) rig: &'a Rig,
}

impl<'a> Internals<'a> {
    /// The game as it is.
    pub fn state(&self) -> &State {
        &self.game.state
    }

    /// The world as it should be.
    pub fn expected_record(&self) -> &'a Record {
        &self.model.world.record
    }

    /// A view of the game in other road art.
    pub fn paint_in(&self, art: &Profile, view: View) -> Frame {
        let view = View {
            style: Style::Profile,
            ..view
        };
        self.game.in_art(art).paint(&view)
    }

    /// What a view should show, by the reference painter.
    pub fn reference(&self, view: View) -> Picture {
        let subject = self.rig.subject();
        let roads = match view.style {
            Style::Profile => self.rig.road_textures(&self.game.art),
            Style::BuiltIn => self.rig.road_textures(&Profile::default()),
        };
        let art = match (subject.textures(), &roads) {
            (Some(textures), Some(roads)) => Some(Art { textures, roads }),
            _ => None,
        };
        Reference::new(self.model, view, subject.silhouettes(), art).paint()
    }

    /// The same without its colours, which is quicker. It can't paint layer `flat`.
    pub fn reference_owners(&self, view: View) -> Frame<Owner> {
        let silhouettes = self.rig.subject().silhouettes();
        let reference = Reference::new(self.model, view, silhouettes, None);
        reference.paint().owners
    }
}
