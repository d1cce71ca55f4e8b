//! Twins: second games, which play a case with something left out so that the two can be compared.
//!
//! Each step is only logged. A twin is started, and catches up, when an invariant asks for it.

use super::knowledge::Knowledge;
use crate::oracle::ledger::{Acceptance, Purchase};
use crate::scenario::Scenario;
use crate::seam::GameError;
use crate::subject::{Player, Rig};
use rampcheck_core::Step;
use std::cell::{RefCell, RefMut};

/// What a twin leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twin {
    /// Previews. For each release, it buys the ramp outright.
    WithoutPreviews,
    /// Previews and ramps.
    WithoutRamps,
    /// Each reload: a load that comes straight after its save.
    WithoutReloads,
    /// Nothing but the painting on the way.
    Unpainted,
    /// Every step.
    Unplayed,
}

/// What one step of the case comes to for the twins.
#[derive(Clone, Copy)]
struct Entry {
    command: Option<Step>,
    /// What stands for it in a play with no previews.
    outright: Option<Step>,
    is_reload: bool,
}

impl Entry {
    fn step_for(self, twin: Twin) -> Option<Step> {
        let is_ramp = matches!(self.outright, Some(Step::Ramp { .. }));
        match twin {
            Twin::Unplayed => None,
            Twin::WithoutRamps if is_ramp => None,
            Twin::WithoutReloads if self.is_reload => None,
            Twin::WithoutPreviews | Twin::WithoutRamps => self.outright,
            Twin::WithoutReloads | Twin::Unpainted => self.command,
        }
    }
}

struct TwinGame {
    twin: Twin,
    player: Player,
    /// How many entries of the log it has followed.
    position: usize,
}

#[derive(Default)]
pub(crate) struct Twins {
    /// Whether it is unknown what some release bought, so that no twin can buy it outright.
    pub has_unknown_purchase: bool,
    /// Whether the latest steps are a reload and then only ticks.
    pub only_ticks_since_reload: bool,
    /// Whether the latest step is a save with no preview open.
    follows_save: bool,
    log: Vec<Entry>,
    games: RefCell<Vec<TwinGame>>,
}

impl Twins {
    /// Logs a step, which the oracle has yet to follow.
    pub(super) fn log(
        &mut self,
        command: Option<Step>,
        acceptance: Acceptance,
        oracle: &Knowledge,
    ) {
        let outright = match command {
            Some(Step::Preview { .. } | Step::Cancel) => None,
            Some(Step::Release) => match oracle.purchase(acceptance) {
                Purchase::Ramp(ends) => Some(ends.ramp()),
                Purchase::Nothing => None,
                Purchase::Unknown => {
                    self.has_unknown_purchase = true;
                    None
                }
            },
            other => other,
        };
        let is_accepted = acceptance == Acceptance::Accepted;
        let is_reload = self.follows_save && command == Some(Step::Load) && is_accepted;
        let is_save = command == Some(Step::Save) && is_accepted;
        self.follows_save = is_save && oracle.preview().is_none();
        if !matches!(command, Some(Step::Tick { .. })) {
            self.only_ticks_since_reload = is_reload;
        }
        self.log.push(Entry {
            command,
            outright,
            is_reload,
        });
    }

    pub(super) fn caught_up(
        &self,
        twin: Twin,
        rig: &Rig,
        scenario: &Scenario,
    ) -> Result<RefMut<'_, Player>, GameError> {
        let index = self.find_or_start(twin, rig, scenario)?;
        let mut game = RefMut::map(self.games.borrow_mut(), |games| &mut games[index]);
        for entry in &self.log[game.position..] {
            if let Some(step) = entry.step_for(twin) {
                game.player.answer(step)?.ok();
            }
        }
        game.position = self.log.len();
        Ok(RefMut::map(game, |game| &mut game.player))
    }

    fn find_or_start(&self, twin: Twin, rig: &Rig, case: &Scenario) -> Result<usize, GameError> {
        let mut games = self.games.borrow_mut();
        if let Some(index) = games.iter().position(|game| game.twin == twin) {
            return Ok(index);
        }
        // A process is costly, so one serves as each twin in turn.
        if !rig.subject().has_internals() {
            games.clear();
        }
        let mut player = rig.idle_player(case)?;
        player.restart(case)?;
        games.push(TwinGame {
            twin,
            player,
            position: 0,
        });
        Ok(games.len() - 1)
    }
}
