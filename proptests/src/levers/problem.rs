//! What fails an experiment.

use super::change::{changes, count_inside};
use super::{Arm, ArmRequest, Point};
use std::sync::Arc;

/// What two arms show to be wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// They have the same controls, and this many entities differ.
    Unrepeatable(usize),
    /// The second is a part of the first, and this many entities differ in it.
    PartDiffers(usize),
    /// The lever reshuffles kinds that it does not steer.
    Reshuffles {
        /// Its controls.
        lever: Vec<String>,
        /// The kinds.
        kinds: Vec<String>,
    },
    /// Switching one family's kind off loses entities of another.
    Loses {
        /// The prefixes that were switched off.
        switched_off: Vec<String>,
        /// The first kind that lost some.
        kind: String,
        /// How many it lost.
        count: usize,
    },
    /// What returns with a whole family off is not what returns with each of its kinds off.
    NotAdditive {
        /// How many entities differ.
        count: usize,
        /// The first of them.
        first: Point,
    },
}

impl Problem {
    /// What is wrong with two arms of equal controls, of which `other` may cover less.
    pub(super) fn between_equals(arm: &Arm, other: &Arm) -> Option<Self> {
        let mut count = 0;
        for change in changes(arm, other) {
            count += count_inside(&change.gained, other.region);
            count += count_inside(&change.lost, other.region);
        }
        if count == 0 {
            None
        } else if arm.region == other.region {
            Some(Self::Unrepeatable(count))
        } else {
            Some(Self::PartDiffers(count))
        }
    }
}

/// A problem, and the two arms that show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    /// What is wrong.
    pub problem: Problem,
    /// The arm to compare with.
    pub before: Arc<Arm>,
    /// The arm that differs.
    pub after: Arc<Arm>,
    /// If it was shrunk on a generator: the seed and region that `before` was asked for, and the
    /// controls of `after`.
    pub shrunk_to: Option<ArmRequest>,
}

impl Counterexample {
    pub(super) fn new(problem: Problem, before: &Arc<Arm>, after: &Arc<Arm>) -> Self {
        Self {
            problem,
            before: Arc::clone(before),
            after: Arc::clone(after),
            shrunk_to: None,
        }
    }
}
