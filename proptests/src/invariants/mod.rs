//! The nineteen invariants. Each file opens with what it proves and where it stops.

mod cancel_restores;
mod controls_mean_what_they_say;
mod exterior_intact;
mod feet_and_picking;
mod join_rule;
mod load_continues;
mod native_grain;
mod no_cliff_witness;
mod one_owner;
mod opaque_tread;
mod ore_clears_cliffs;
mod preview_is_commit;
mod probes;
mod pure_frames;
mod reference_picture;
mod refusal_is_free;
mod save_round_trip;
mod shared_edge;
mod strips_differ;
mod view_is_pure;

pub use join_rule::check_links;

use crate::trial::caught;
use crate::{Rig, Scenario, Trial, Violation};

/// Something that must hold exactly, in every case.
#[derive(Debug)]
pub struct Invariant {
    /// Its name on the command line.
    pub name: &'static str,
    /// What its count counts.
    pub unit: &'static str,
    /// Why it would have nothing to check.
    pub idle: &'static str,
    /// Returns how many things it checked.
    pub check: fn(&Trial) -> Finding,
}

/// How many things were checked, or why the check stopped.
pub type Finding = Result<u64, Stop>;

/// Why a check gave no count.
pub enum Stop {
    /// The check can't be made on this case, for this reason.
    Skip(&'static str),
    /// The invariant is broken.
    Violated(Violation),
}

impl From<Violation> for Stop {
    fn from(violation: Violation) -> Self {
        Self::Violated(violation)
    }
}

/// What became of one invariant in one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It holds for this many things, at least one.
    Checked(u64),
    /// Nothing was checked, for this reason.
    Skipped(&'static str),
    /// It is broken.
    Violated(Violation),
}

/// Every invariant. Those whose failure says most about its cause come first.
pub static INVARIANTS: [&Invariant; 19] = [
    &no_cliff_witness::INVARIANT,
    &refusal_is_free::INVARIANT,
    &preview_is_commit::INVARIANT,
    &cancel_restores::INVARIANT,
    &save_round_trip::INVARIANT,
    &load_continues::INVARIANT,
    &join_rule::INVARIANT,
    &shared_edge::INVARIANT,
    &one_owner::INVARIANT,
    &strips_differ::INVARIANT,
    &opaque_tread::INVARIANT,
    &feet_and_picking::INVARIANT,
    &reference_picture::INVARIANT,
    &exterior_intact::INVARIANT,
    &native_grain::INVARIANT,
    &view_is_pure::INVARIANT,
    &pure_frames::INVARIANT,
    &ore_clears_cliffs::INVARIANT,
    &controls_mean_what_they_say::INVARIANT,
];

impl Invariant {
    /// The invariant with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        INVARIANTS
            .into_iter()
            .find(|invariant| invariant.name == name)
    }

    /// Checks one case. A panic in the subject is a violation like any other.
    pub fn run(&self, trial: &Trial) -> Outcome {
        let finding = caught(|| (self.check)(trial));
        match finding.unwrap_or_else(|message| {
            Err(trial.violation(format!("The subject {message}.")).into())
        }) {
            Ok(0) => Outcome::Skipped(self.idle),
            Ok(count) => Outcome::Checked(count),
            Err(Stop::Skip(reason)) => Outcome::Skipped(reason),
            Err(Stop::Violated(mut violation)) => {
                violation.invariant = self.name;
                Outcome::Violated(violation)
            }
        }
    }
}

/// The violation of each of these invariants that a scenario breaks.
pub fn violations(rig: &Rig, scenario: &Scenario, invariants: &[&Invariant]) -> Vec<Violation> {
    let trial = Trial::new(rig, scenario);
    let broken = |invariant: &&Invariant| match invariant.run(&trial) {
        Outcome::Violated(violation) => Some(violation),
        _ => None,
    };
    invariants.iter().filter_map(broken).collect()
}

/// Adds up the counts of some checks, and stops at the first that fails.
fn total<T>(
    items: impl IntoIterator<Item = T>,
    check: impl FnMut(T) -> Result<u64, Violation>,
) -> Finding {
    Ok(items.into_iter().map(check).sum::<Result<u64, _>>()?)
}
