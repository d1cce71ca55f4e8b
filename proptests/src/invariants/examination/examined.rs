//! What an examination tells its caller.

use super::Tally;
use crate::invariants::INVARIANTS;
use crate::scenario::Scenario;
use crate::trial::{Stage, Violation};
use std::collections::BTreeMap;

/// How far the check of one case has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The steps that have been played.
    pub step: usize,
    /// All the steps, with those that the check adds.
    pub steps: usize,
    /// The views that have been looked at.
    pub views: u64,
}

/// What came of one case.
#[derive(Debug)]
pub struct Examined {
    /// The case as it was played: with its view fixed, and with the steps that the check adds.
    pub played: Scenario,
    /// What was checked.
    pub tally: Tally,
    /// The first violation of each broken invariant, the one nearest its cause first.
    pub violations: Vec<Violation>,
    /// Why each of the case's own steps that was refused was, by the step's number.
    pub refusals: BTreeMap<usize, String>,
    /// Whether it was stopped from outside.
    pub is_interrupted: bool,
    /// Whether the game crashed, or a step broke a rule. The game and the oracle have then parted,
    /// so nothing later would mean anything, and the case was played no further.
    pub(crate) has_diverged: bool,
}

impl Examined {
    /// Adds another share of the work on the same case.
    pub(crate) fn merge(&mut self, other: Self) {
        self.tally.add(&other.tally);
        self.tally.cases = 1;
        self.is_interrupted |= other.is_interrupted;
        self.has_diverged |= other.has_diverged;
        let violations = &mut self.violations;
        violations.extend(other.violations);
        // Only the earliest violation of each invariant is kept.
        violations.sort_by_key(|violation| (violation.invariant, violation.step));
        violations.dedup_by_key(|violation| violation.invariant);
        violations.sort_by_key(distance_from_cause);
    }
}

/// Orders violations so that the one which says most about the cause is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DistanceFromCause {
    stage: Stage,
    /// Where its invariant stands in [`INVARIANTS`], if it is one of those.
    place: Option<usize>,
}

pub(crate) fn distance_from_cause(violation: &Violation) -> DistanceFromCause {
    let mut names = INVARIANTS.iter().map(|invariant| invariant.name);
    let place = names.position(|name| name == violation.invariant);
    DistanceFromCause {
        stage: violation.stage,
        place,
    }
}
