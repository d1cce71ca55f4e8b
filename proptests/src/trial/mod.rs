//! A case on trial: it is played once, and the invariants are asked about each point of it.
//!
//! Nothing copies the world. An oracle plays along and says what each step should have changed, and
//! only those parts are compared and painted. The whole world is compared whenever enough steps
//! have gone by to pay for it, and every ramp and courier is looked at when the case's steps end.

mod epilogue;
mod history;
mod internals;
mod playthrough;
mod shot;
mod targets;
mod twins;
mod violation;

pub use history::{History, Moment};
pub(crate) use violation::Stage;
pub use violation::{Evidence, Mark, Stop, Violation};

pub(crate) use epilogue::epilogue;
pub(crate) use internals::Internals;
pub(crate) use playthrough::{Knowledge, Played, Playthrough};
pub(crate) use shot::{Closeup, Focus, Seam, SeamPixel, Shot};
pub(crate) use targets::{Coverage, Target, tile_of, tiles};
pub(crate) use twins::Role;

use crate::oracle::relief::Relief;
use crate::seam::Ability;
use crate::subject::{Player, State};
use crate::{Scenario, Subject};
use rampcheck_core::{Frame, View};
use std::cell::{Cell, RefMut};
use std::rc::Rc;

/// What an invariant is being asked about.
#[derive(Clone, Copy)]
pub(crate) enum Occasion<'a> {
    /// The step that was just played.
    Step(&'a Played),
    /// The game as a whole: where a save starts it, and where the case's own steps end.
    Whole,
    /// One view of it.
    Shot(&'a Shot),
}

/// One point of a case, at which an invariant is asked whether it holds.
pub struct Trial<'a> {
    pub(crate) play: &'a Playthrough<'a>,
    pub(crate) occasion: Occasion<'a>,
    /// The part of the running invariant that could not be checked.
    pub(crate) omitted: Cell<Option<&'static str>>,
}

impl<'a> Trial<'a> {
    /// The case.
    pub fn scenario(&self) -> &'a Scenario {
        self.play.scenario
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.play.position()
    }

    /// Whether the case's own steps have just ended. That is true of exactly one trial.
    pub fn is_end(&self) -> bool {
        self.is_whole() && self.position() == self.play.own_steps
    }

    /// The core's game around each step of the case. It is empty but at the [end](Self::is_end),
    /// and for a game that offers only the seam.
    pub fn history(&self) -> History<'a> {
        let is_offered = self.is_end() && self.subject().has_internals();
        let count = if is_offered { self.position() } else { 0 };
        History::new(self.subject(), self.scenario(), count)
    }

    /// The core's game as it stands. The invariant is skipped for a game that offers only the seam.
    pub fn state(&self) -> Result<Rc<State>, Stop> {
        Ok(self.internals()?.game.state)
    }

    /// The case's own view.
    pub fn view(&self) -> View {
        self.play.view
    }

    /// Has the game paint a frame as it stands.
    pub fn frame(&self, view: &View) -> Result<Frame, Stop> {
        Ok(self.player().frame(view)?)
    }

    /// Skips the invariant unless the game has an ability.
    pub fn need(&self, ability: Ability) -> Result<(), Stop> {
        if self.subject().declaration().can(ability) {
            return Ok(());
        }
        Err(Stop::Inapplicable(match ability {
            Ability::Road => "a game that can `road`",
            Ability::Remove => "a game that can `remove`",
            Ability::Ramp => "a game that can `ramp`",
            Ability::Preview => "a game that can `preview`",
            Ability::Tick => "a game that can `tick`",
            Ability::Save => "a game that can `save`",
            Ability::Pick => "a game that can `pick`",
            Ability::Background => "a game that can `background`",
            Ability::Courier => "a game that can `courier`",
            Ability::Turn => "a game that can `turn`",
        }))
    }

    /// Notes that one part of the invariant could not be checked, so that the report says so.
    pub fn omit(&self, what_and_why: &'static str) {
        self.omitted.set(Some(what_and_why));
    }

    /// A violation at this point.
    pub fn violation(&self, sentence: impl Into<String>) -> Violation {
        Violation::new(self.position(), sentence)
    }

    pub(crate) fn subject(&self) -> &'a Subject {
        self.play.rig.subject()
    }

    pub(crate) fn player(&self) -> RefMut<'a, Player> {
        self.play.player.borrow_mut()
    }

    pub(crate) fn is_whole(&self) -> bool {
        matches!(self.occasion, Occasion::Whole)
    }

    pub(crate) fn played(&self) -> Option<&'a Played> {
        match self.occasion {
            Occasion::Step(played) => Some(played),
            _ => None,
        }
    }

    pub(crate) fn shot(&self) -> Option<&'a Shot> {
        match self.occasion {
            Occasion::Shot(shot) => Some(shot),
            _ => None,
        }
    }

    /// The second tier. Without it, an invariant that uses `?` on this does not apply.
    pub(crate) fn internals(&self) -> Result<Internals<'a>, Stop> {
        let needed = Stop::Inapplicable("the core's own world and owners");
        self.play.internals().ok_or(needed)
    }

    /// The terrain as a view sees it, in the game's own projection.
    pub(crate) fn relief(&self, view: &View) -> Relief<'a> {
        self.play.relief(view)
    }
}
