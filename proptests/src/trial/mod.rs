//! One case on trial: the games and frames that invariants share, each made when it is first asked for.

mod history;
mod panics;
mod rig;
mod shot;
mod violation;

pub use history::Moment;
pub use rig::Rig;
pub use shot::{Closeup, Shot, Spot};
pub use violation::{Evidence, Mark, Violation};

pub use panics::caught;

use crate::oracle::{Expected, RayCaster, expected_ramps};
use crate::{Game, Scenario};
use rampcheck_core::*;
use std::cell::OnceCell;

/// A scenario with more ramps or couriers than this has close-ups of an evenly spread sample.
pub const MAX_CLOSEUPS: usize = 256;

/// A scenario being checked.
pub struct Trial<'a> {
    /// The subject and its painters.
    pub rig: &'a Rig,
    /// The case.
    pub scenario: &'a Scenario,
    game: OnceCell<Box<dyn Game>>,
    ramps: OnceCell<Vec<Expected>>,
    shot: OnceCell<Shot>,
    closeups: OnceCell<Vec<Closeup>>,
    history: OnceCell<Vec<Moment>>,
}

impl<'a> Trial<'a> {
    /// Does no work yet.
    pub fn new(rig: &'a Rig, scenario: &'a Scenario) -> Self {
        let (game, ramps, shot, closeups, history) = Default::default();
        Self {
            rig,
            scenario,
            game,
            ramps,
            shot,
            closeups,
            history,
        }
    }

    /// The game after the last step.
    pub fn game(&self) -> &dyn Game {
        &**self
            .game
            .get_or_init(|| self.scenario.play(&self.rig.subject, usize::MAX).0)
    }

    /// The ramps that should be drawn after the last step, by id.
    pub fn ramps(&self) -> &[Expected] {
        self.ramps.get_or_init(|| expected_ramps(self.game()))
    }

    /// The case's own view, in layer `all`.
    pub fn shot(&self) -> &Shot {
        self.shot.get_or_init(|| {
            Shot::new(View {
                layers: Layers::All,
                ..self.scenario.camera.view(self.game().world())
            })
        })
    }

    /// A view of each ramp at 100%, turned so that it faces the viewer.
    pub fn closeups(&self) -> &[Closeup] {
        self.closeups.get_or_init(|| {
            sample(self.ramps())
                .map(|&ramp| Closeup::new(ramp, self.shot().view))
                .collect()
        })
    }

    /// The case's own view, and then the close-ups.
    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        std::iter::once(self.shot()).chain(self.closeups().iter().map(|closeup| &closeup.shot))
    }

    /// The game around each step. A long scenario on a large map gives an evenly spread sample.
    pub fn history(&self) -> &[Moment] {
        self.history
            .get_or_init(|| history::record(&self.rig.subject, self.scenario))
    }

    /// Paints a game in the case's art.
    pub fn paint(&self, game: &dyn Game, view: &View) -> Frame {
        self.rig.paint(game, &self.scenario.art, view)
    }

    /// Paints the owners of a game's pixels.
    pub fn paint_owners(&self, game: &dyn Game, view: &View) -> Frame<Owner> {
        let mut frame = Frame::default();
        self.rig
            .with_scene(game, &self.scenario.art, view, |painter, scene| {
                painter.paint_owners(scene, view, &mut frame)
            });
        frame
    }

    /// The reference painter, for the game after the last step.
    pub fn rays(&self, view: View) -> RayCaster<'_> {
        RayCaster::new(
            self.game().world(),
            self.ramps(),
            self.rig.subject.silhouettes(),
            view,
        )
    }

    /// A violation after the last step.
    pub fn violation(&self, sentence: impl Into<String>) -> Violation {
        Violation::new(self.scenario.steps.len(), sentence)
    }
}

/// At most [`MAX_CLOSEUPS`] items, evenly spread.
pub(crate) fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items
        .iter()
        .step_by(items.len().div_ceil(MAX_CLOSEUPS).max(1))
}
