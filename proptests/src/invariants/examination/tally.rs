//! How much each invariant really checked.

use crate::invariants::Invariant;
use std::collections::BTreeSet;
use std::fmt;

/// Why an invariant checked nothing. Of two reasons, the greater says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skipped {
    /// No case was played to its end.
    Unfinished,
    /// The cases had nothing for it, as its `idle` says.
    Idle(&'static str),
    /// It could not judge what they had, for this reason.
    Because(&'static str),
    /// It does not apply to this game, and needs this.
    Needs(&'static str),
    /// The user left it out.
    OnRequest,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unfinished => write!(f, "the run ended before it had anything to check"),
            Self::Idle(reason) | Self::Because(reason) => write!(f, "{reason}"),
            Self::Needs(need) => write!(f, "it needs {need}"),
            Self::OnRequest => write!(f, "it was left out on request"),
        }
    }
}

/// One invariant's part in a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The invariant.
    pub invariant: &'static Invariant,
    /// How many things held.
    pub checked: u64,
    /// Whether one didn't.
    pub failed: bool,
    /// The parts of it that could not be checked, each with the reason.
    pub omitted: BTreeSet<&'static str>,
    pub(crate) reason: Skipped,
}

impl Count {
    /// Why nothing was checked, if nothing was.
    pub fn skip_reason(&self) -> Option<String> {
        self.skipped().map(|reason| reason.to_string())
    }

    pub(crate) fn skipped(&self) -> Option<Skipped> {
        (self.checked == 0 && !self.failed).then_some(self.reason)
    }

    pub(crate) fn note_skip(&mut self, reason: Skipped) {
        self.reason = self.reason.max(reason);
    }
}

/// The counts of some cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// How many cases.
    pub cases: u64,
    /// One for each invariant that was asked for.
    pub counts: Vec<Count>,
    /// Whether a tile of a case's own road art was in any frame that was checked.
    pub drew_own_art: bool,
}

impl Tally {
    /// No cases yet.
    pub fn new(invariants: &[&'static Invariant]) -> Self {
        let count = |&invariant| Count {
            invariant,
            checked: 0,
            failed: false,
            omitted: BTreeSet::new(),
            reason: Skipped::Unfinished,
        };
        Self {
            cases: 0,
            counts: invariants.iter().map(count).collect(),
            drew_own_art: false,
        }
    }

    /// Adds a tally of these invariants, or of some of them.
    pub fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.drew_own_art |= other.drew_own_art;
        for more in &other.counts {
            let same = |sum: &&mut Count| sum.invariant == more.invariant;
            if let Some(sum) = self.counts.iter_mut().find(same) {
                sum.checked += more.checked;
                sum.failed |= more.failed;
                sum.omitted.extend(&more.omitted);
                sum.note_skip(more.reason);
            }
        }
    }
}
