//! Second games, which play a case with something left out so that the two can be compared.

use super::Playthrough;
use crate::seam::GameError;
use crate::subject::Player;
use rampcheck_core::Step;
use std::cell::RefMut;

/// What a second game leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Previews. For each release, it buys the ramp outright.
    WithoutPreviews,
    /// Previews and ramps.
    WithoutRamps,
    /// Each load that comes straight after its save.
    WithoutReloads,
    /// Nothing but the painting on the way.
    Unpainted,
    /// Every step.
    Unplayed,
}

/// What one step of the case comes to for the second games.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub command: Option<Step>,
    /// What stands for it in a play with no previews.
    pub outright: Option<Step>,
    pub is_reload: bool,
}

impl Role {
    fn step(self, entry: Entry) -> Option<Step> {
        match self {
            Self::WithoutPreviews => entry.outright,
            Self::WithoutRamps => entry
                .outright
                .filter(|step| !matches!(step, Step::Ramp { .. })),
            Self::WithoutReloads => entry.command.filter(|_| !entry.is_reload),
            Self::Unpainted => entry.command,
            Self::Unplayed => None,
        }
    }
}

pub(super) struct Companion {
    role: Role,
    player: Player,
    /// How many steps of the case it has followed.
    position: usize,
}

impl Playthrough<'_> {
    /// The game in a role, once it has caught up with the case.
    pub fn companion(&self, role: Role) -> Result<RefMut<'_, Player>, GameError> {
        let mut companions = self.companions.borrow_mut();
        let index = match companions.iter().position(|known| known.role == role) {
            Some(index) => index,
            None => {
                // A process is costly, so one takes each role in turn.
                if !self.rig.subject().has_internals() {
                    companions.clear();
                }
                let mut player = self.rig.idle_player(self.scenario)?;
                player.restart(self.scenario)?;
                companions.push(Companion {
                    role,
                    player,
                    position: 0,
                });
                companions.len() - 1
            }
        };
        let companion = &mut companions[index];
        for &entry in &self.log[companion.position..] {
            if let Some(step) = role.step(entry) {
                companion.player.play(step)?.ok();
            }
        }
        companion.position = self.log.len();
        Ok(RefMut::map(companions, |companions| {
            &mut companions[index].player
        }))
    }

    /// Whether the latest steps are a save, a load and then only ticks.
    pub fn is_running_on_from_a_reload(&self) -> bool {
        self.runs_on_from_reload
    }
}
