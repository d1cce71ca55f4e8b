//! What fails an experiment, and what a reader should know about one that passes.

use super::change::{changes, count_inside};
use super::{Arm, Point, Rect, Repeat, Setting, Settings};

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

/// A problem, and the places in the list of the two arms that show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// What is wrong.
    pub problem: Problem,
    /// The arm to compare with.
    pub before: usize,
    /// The arm that differs.
    pub after: usize,
}

/// Something that limits what the arms show.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// An arm lists an entity more than once.
    Repeated {
        /// The arm's label.
        arm: String,
        /// The entity.
        repeat: Repeat,
    },
    /// These keys of `read_back` differ between arms, but are not taken for controls.
    NotControls(Vec<String>),
    /// These controls were read back with these values, and nothing changed.
    ChangedNothing(Settings),
    /// The arm with this label has the baseline's controls and entities.
    SameAsBaseline(String),
    /// The baseline has kinds switched off that a later arm has on.
    WrongBaseline {
        /// The baseline's label.
        baseline: String,
        /// The kinds that it lacks.
        kinds: Vec<String>,
        /// The label of the arm that should come first.
        better: String,
    },
    /// A value was not read back, so its arm is left out.
    NotReadBack {
        /// The control.
        control: String,
        /// The value that was asked for.
        asked: Setting,
    },
    /// These values changed the region, so their arm is left out.
    MovesRegion(Settings),
    /// These controls are no numbers, so no value was tried for them.
    NotNumeric(Vec<String>),
    /// No part of this region could be had, so none was held to its cut from the whole.
    NoPart(Rect),
}

impl Note {
    pub(super) fn of_repeat(arm: &Arm) -> Option<Self> {
        Some(Self::Repeated {
            arm: arm.label.clone(),
            repeat: arm.repeat.clone()?,
        })
    }
}
