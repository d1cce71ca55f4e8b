//! A case on trial: it is played once, and the invariants are asked about each point of it.
//!
//! Nothing copies the world. An oracle plays along and says what each step should have changed, and
//! only those parts are compared and painted. The whole world is compared (audited) whenever enough
//! steps have gone by to pay for it, and every ramp and courier is looked at when the case's steps
//! end.
//!
//! A [`Playthrough`] plays the steps. After each it lists the [`Target`]s that are worth a look,
//! and aims a [`Shot`] at each. An invariant sees one step or one shot at a time, as a [`Trial`].

mod audits;
mod closeup;
mod epilogue;
mod focus;
mod history;
mod internals;
mod joined_pair;
mod knowledge;
mod pixels;
mod playthrough;
mod shot;
mod targets;
mod twins;
mod views;
mod violation;
mod watch;

pub use history::{History, Moment};
pub use violation::{Mark, Stop, Violation};

pub(crate) use closeup::{Closeup, tile_of};
pub(crate) use epilogue::epilogue;
pub(crate) use focus::Focus;
pub(crate) use internals::Internals;
pub(crate) use joined_pair::JoinedPair;
pub(crate) use pixels::{count_where, crop, differing, pixels_where};
pub(crate) use playthrough::{Played, Playthrough};
pub(crate) use shot::Shot;
pub(crate) use targets::{Target, Thoroughness};
pub(crate) use twins::Twin;
pub(crate) use views::tiles;
pub(crate) use violation::Stage;

use crate::scenario::Scenario;
use crate::seam::Ability;
use crate::subject::{State, Subject};
use rampcheck_core::{Frame, View};
use std::cell::Cell;
use std::rc::Rc;

/// What an invariant is being asked about.
#[derive(Clone, Copy)]
pub(crate) enum Occasion<'a> {
    /// The step that was just played.
    Step(&'a Played),
    /// The game as a whole: where a save starts it, and where the case's own steps end.
    Whole,
    /// One view of it.
    Shot(&'a Focus<'a>),
}

/// One point of a case, at which an invariant is asked whether it holds.
pub struct Trial<'a> {
    pub(crate) play: &'a Playthrough<'a>,
    occasion: Occasion<'a>,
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

    /// The core's game around each step of the case. It is empty except at the
    /// [end](Self::is_end), and always for a game that offers only the seam.
    pub fn history(&self) -> History<'a> {
        let is_offered = self.is_end() && self.subject().has_internals();
        let count = if is_offered { self.position() } else { 0 };
        History::new(self.subject(), self.scenario(), count)
    }

    /// The core's game as it stands. The invariant is skipped for a game that offers only the seam.
    pub fn state(&self) -> Result<Rc<State>, Stop> {
        Ok(self.need_core()?.game.state)
    }

    /// The case's own view.
    pub fn view(&self) -> View {
        self.play.view
    }

    /// Has the game paint a frame as it stands.
    pub fn frame(&self, view: &View) -> Result<Frame, Stop> {
        Ok(self.play.player().frame(view)?)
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

    pub(crate) fn new(play: &'a Playthrough<'a>, occasion: Occasion<'a>) -> Self {
        Self {
            play,
            occasion,
            omitted: Cell::new(None),
        }
    }

    pub(crate) fn subject(&self) -> &'a Subject {
        self.play.subject()
    }

    pub(crate) fn can_any(&self, abilities: &[Ability]) -> bool {
        let declaration = self.subject().declaration();
        abilities.iter().any(|&ability| declaration.can(ability))
    }

    /// What only the core offers, if the game is the core.
    pub(crate) fn core(&self) -> Option<Internals<'a>> {
        self.play.internals()
    }

    /// Skips the invariant unless the game is the core.
    pub(crate) fn need_core(&self) -> Result<Internals<'a>, Stop> {
        let needed = Stop::Inapplicable("the core's own world and owners");
        self.core().ok_or(needed)
    }

    /// Whether the trial is about the game as a whole.
    pub(crate) fn is_whole(&self) -> bool {
        matches!(self.occasion, Occasion::Whole)
    }

    /// The step that the trial is about, if it is about one.
    pub(crate) fn played(&self) -> Option<&'a Played> {
        match self.occasion {
            Occasion::Step(played) => Some(played),
            _ => None,
        }
    }

    /// The shot that the trial is about, if it is about one.
    pub(crate) fn focus(&self) -> Option<&'a Focus<'a>> {
        match self.occasion {
            Occasion::Shot(focus) => Some(focus),
            _ => None,
        }
    }

    pub(crate) fn own_shot(&self) -> Option<&'a Shot<'a>> {
        match self.focus()? {
            Focus::Own(shot) => Some(shot),
            _ => None,
        }
    }

    pub(crate) fn closeup(&self) -> Option<&'a Closeup<'a>> {
        match self.focus()? {
            Focus::Ramp(closeup) => Some(closeup),
            _ => None,
        }
    }

    pub(crate) fn joined_pair(&self) -> Option<&'a JoinedPair<'a>> {
        match self.focus()? {
            Focus::Pair(pair) => Some(pair),
            _ => None,
        }
    }
}
