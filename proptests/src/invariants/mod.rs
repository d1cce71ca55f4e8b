//! The invariants. Each file opens with what it proves, what it needs and where it stops.
//!
//! An invariant is one function, which is asked about every point of a case: each step, each shot
//! of what changed, and the game as a whole. It returns 0 at the points that don't concern it. It
//! judges any game by its colours, and for the core it may also look at the world and the owners.

mod art_is_distinct;
mod bad_saves_refused;
mod cancel_restores;
mod common;
mod examination;
mod exterior_intact;
mod feet_and_picking;
mod gestures_are_commands;
mod join_rule;
mod load_continues;
mod native_grain;
mod no_cliff_witness;
mod no_crash;
mod one_owner;
mod opaque_tread;
mod preview_is_commit;
mod pure_frames;
mod reference_picture;
mod refusal_is_free;
mod rows_equal_whole;
mod save_round_trip;
mod shared_edge;
mod strips_differ;
mod terrain;
mod view_is_pure;

pub use examination::{Count, Examined, Progress, Tally};
pub use reference_picture::owner_colours;

pub(crate) use examination::{Examination, Skipped, distance_from_cause};
pub(crate) use no_crash::INVARIANT as NO_CRASH;

use crate::trial::{Stop, Trial};
use itertools::Itertools;

/// Something that must hold exactly, in every case.
#[derive(Debug)]
pub struct Invariant {
    /// Its name on the command line.
    pub name: &'static str,
    /// What its count counts.
    pub unit: &'static str,
    /// Why it would have nothing to check.
    pub idle: &'static str,
    /// Returns how many things it checked at one point of a case.
    pub check: fn(&Trial) -> Finding,
}

/// How many things were checked, or why the check stopped.
pub type Finding = Result<u64, Stop>;

/// Every invariant. Of two that fail at one stage, the earlier says more about the cause.
pub static INVARIANTS: [&Invariant; 24] = [
    &no_crash::INVARIANT,
    &gestures_are_commands::INVARIANT,
    &refusal_is_free::INVARIANT,
    &preview_is_commit::INVARIANT,
    &cancel_restores::INVARIANT,
    &save_round_trip::INVARIANT,
    &load_continues::INVARIANT,
    &bad_saves_refused::INVARIANT,
    &join_rule::INVARIANT,
    &terrain::ORE_CLEARS_CLIFFS,
    &terrain::CONTROLS_MEAN_WHAT_THEY_SAY,
    &pure_frames::INVARIANT,
    &view_is_pure::INVARIANT,
    &shared_edge::INVARIANT,
    &no_cliff_witness::INVARIANT,
    &opaque_tread::INVARIANT,
    &feet_and_picking::INVARIANT,
    &one_owner::INVARIANT,
    &exterior_intact::INVARIANT,
    &strips_differ::INVARIANT,
    &native_grain::INVARIANT,
    &reference_picture::INVARIANT,
    &rows_equal_whole::INVARIANT,
    &art_is_distinct::INVARIANT,
];

impl Invariant {
    /// The invariant with this name, if there is one.
    pub fn named(name: &str) -> Option<&'static Self> {
        INVARIANTS
            .into_iter()
            .find(|invariant| invariant.name == name)
    }

    /// The invariants with these names. A misspelt one is an error.
    pub fn all_named(names: &[impl AsRef<str>]) -> Result<Vec<&'static Self>, String> {
        let mut invariants = Vec::new();
        for name in names.iter().map(AsRef::as_ref) {
            let Some(invariant) = Self::named(name) else {
                let known = INVARIANTS.iter().map(|known| known.name).join(", ");
                return Err(format!("there is no invariant `{name}`; there are {known}"));
            };
            invariants.push(invariant);
        }
        Ok(invariants)
    }
}

/// Invariants are told apart by name.
impl PartialEq for Invariant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
