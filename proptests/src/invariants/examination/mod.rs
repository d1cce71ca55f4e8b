//! Holds one case to some invariants.

mod examined;
mod examiner;
mod tally;

pub use examined::{Examined, Progress};
pub use tally::{Count, Tally};

pub(crate) use examined::distance_from_cause;
pub(crate) use tally::Skipped;

use super::Invariant;
use crate::scenario::Scenario;
use crate::subject::Rig;
use crate::trial::{Thoroughness, Trial, epilogue};
use examiner::Examiner;

/// What to hold cases to, and how much of each to look at.
#[derive(Clone, Copy)]
pub struct Examination<'a> {
    rig: &'a Rig,
    invariants: &'a [&'static Invariant],
    thoroughness: fn(&Scenario) -> Thoroughness,
    has_epilogue: bool,
    /// Of every `shares` views, this one is looked at. Share 0 also does all that needs no view.
    share: u64,
    shares: u64,
}

impl<'a> Examination<'a> {
    /// Holds every step, ramp and courier of a case to `invariants`, and then its [`epilogue`].
    pub fn new(rig: &'a Rig, invariants: &'a [&'static Invariant]) -> Self {
        Self {
            rig,
            invariants,
            thoroughness: |_| Thoroughness::Everything,
            has_epilogue: true,
            share: 0,
            shares: 1,
        }
    }

    /// Looks at an evenly spread few of a large case's pictures.
    pub fn spread(self) -> Self {
        Self {
            thoroughness: Thoroughness::of_hunt,
            ..self
        }
    }

    /// Looks at the case's own view, and at no close-up.
    pub fn own_view_only(self) -> Self {
        Self {
            thoroughness: |_| Thoroughness::OwnView,
            ..self
        }
    }

    /// Adds no steps, for a case that already spells them out.
    pub fn as_written(self) -> Self {
        Self {
            has_epilogue: false,
            ..self
        }
    }

    /// One of several threads' part of the work on a case.
    pub fn share(self, share: u64, shares: u64) -> Self {
        Self {
            share,
            shares,
            ..self
        }
    }

    /// Examines a case. `go_on` stops that by returning false. The error says why the game can't be
    /// tested at all.
    pub fn run(
        &self,
        scenario: &Scenario,
        mut go_on: impl FnMut(Progress) -> bool,
    ) -> Result<Examined, String> {
        self.run_observed(scenario, &mut go_on, &mut |_| {})
    }

    /// The same, showing each trial to `observe` as well.
    pub fn run_observed(
        &self,
        scenario: &Scenario,
        go_on: &mut dyn FnMut(Progress) -> bool,
        observe: &mut dyn FnMut(&Trial),
    ) -> Result<Examined, String> {
        let subject = self.rig.subject();
        let mut played = scenario.clone();
        played.camera.corner = Some(subject.view_of(scenario).corner);
        if self.has_epilogue {
            played.steps.extend(epilogue(subject, scenario));
        }
        let thoroughness = (self.thoroughness)(scenario);
        Examiner::new(*self, thoroughness, go_on, observe).examine(played, scenario.steps.len())
    }
}
