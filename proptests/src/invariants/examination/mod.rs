//! Holds one case to some invariants.

pub mod tally;

use super::{INVARIANTS, Invariant, NO_CRASH, Skipped, Tally, crash};
use crate::seam::GameError;
use crate::subject::caught;
use crate::trial::{
    Coverage, Occasion, Playthrough, Stage, Stop, Target, Trial, Violation, epilogue,
};
use crate::{Rig, Scenario};
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// How far an examination has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The steps that have been played.
    pub step: usize,
    /// All the steps, with those that the check adds.
    pub steps: usize,
    /// The views that have been looked at.
    pub views: u64,
}

/// What to hold cases to.
#[derive(Clone, Copy)]
pub struct Examination<'a> {
    rig: &'a Rig,
    invariants: &'a [&'static Invariant],
    is_spread: bool,
    has_epilogue: bool,
    /// Of every `shares` views, this one is looked at.
    share: u64,
    shares: u64,
    /// Whether the checks that need no view are made.
    checks_state: bool,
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
    /// The case's own steps that were refused, by their numbers.
    pub refusals: BTreeMap<usize, String>,
    /// Whether it was stopped from outside.
    pub is_interrupted: bool,
}

/// Why a case is not played to its end.
enum Halt {
    /// The game and the oracle have parted, so nothing later would mean anything.
    Diverged,
    Interrupted,
    Unusable(String),
}

impl<'a> Examination<'a> {
    /// Holds every step, ramp and courier of a case to `invariants`, and then an added cancel,
    /// release, save, load and run.
    pub fn new(rig: &'a Rig, invariants: &'a [&'static Invariant]) -> Self {
        Self {
            rig,
            invariants,
            is_spread: false,
            has_epilogue: true,
            share: 0,
            shares: 1,
            checks_state: true,
        }
    }

    /// Looks at an evenly spread few of a large case's pictures.
    pub(crate) fn spread(self) -> Self {
        Self {
            is_spread: true,
            ..self
        }
    }

    /// Adds no steps, for a case that already spells them out.
    pub(crate) fn as_written(self) -> Self {
        Self {
            has_epilogue: false,
            ..self
        }
    }

    /// One of several threads' part of the work on a case. Share 0 does all that needs no view.
    pub(crate) fn share(self, share: u64, shares: u64) -> Self {
        Self {
            checks_state: share == 0,
            ..self.sampling(share, shares)
        }
    }

    /// Looks at just this one of every `shares` views, and leaves out nothing else.
    pub(crate) fn sampling(self, share: u64, shares: u64) -> Self {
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
    pub(crate) fn run_observed(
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
        let mut sitting = Sitting {
            examination: self,
            coverage: if self.is_spread {
                Coverage::of_hunt(scenario)
            } else {
                Coverage::Everything
            },
            tally: Tally::new(self.invariants),
            violations: Vec::new(),
            refusals: BTreeMap::new(),
            views: 0,
            go_on,
            observe,
        };
        let ending = sitting.play(&played, scenario.steps.len());
        let Sitting {
            mut tally,
            mut violations,
            refusals,
            ..
        } = sitting;
        tally.cases = 1;
        match &ending {
            ControlFlow::Break(Halt::Unusable(cause)) => return Err(cause.clone()),
            ControlFlow::Break(_) => {}
            ControlFlow::Continue(()) => {
                for count in &mut tally.counts {
                    count.note_skip(Skipped::Idle(count.invariant.idle));
                }
            }
        }
        violations.sort_by_key(nearness_to_cause);
        Ok(Examined {
            played,
            tally,
            violations,
            refusals,
            is_interrupted: matches!(ending, ControlFlow::Break(Halt::Interrupted)),
        })
    }
}

impl Examined {
    /// Whether the game crashed or broke a rule, after which no later picture means anything.
    pub(crate) fn has_diverged(&self) -> bool {
        self.violations
            .iter()
            .any(|violation| violation.stage <= Stage::Rules)
    }

    /// Adds another share of the work on the same case.
    pub(crate) fn merge(&mut self, other: Self) {
        self.tally.add(&other.tally);
        self.tally.cases = 1;
        self.is_interrupted |= other.is_interrupted;
        self.violations.extend(other.violations);
        self.violations
            .sort_by_key(|violation| (violation.invariant, violation.step));
        self.violations
            .dedup_by_key(|violation| violation.invariant);
        self.violations.sort_by_key(nearness_to_cause);
    }
}

/// Orders violations so that the one which says most about the cause is the least.
pub(crate) fn nearness_to_cause(violation: &Violation) -> (Stage, Option<usize>) {
    let place = INVARIANTS
        .iter()
        .position(|it| it.name == violation.invariant);
    (violation.stage, place)
}

/// An examination under way.
struct Sitting<'a> {
    examination: &'a Examination<'a>,
    coverage: Coverage,
    tally: Tally,
    violations: Vec<Violation>,
    refusals: BTreeMap<usize, String>,
    views: u64,
    go_on: &'a mut dyn FnMut(Progress) -> bool,
    observe: &'a mut dyn FnMut(&Trial),
}

impl Sitting<'_> {
    fn play(&mut self, scenario: &Scenario, own_steps: usize) -> ControlFlow<Halt> {
        let rig = self.examination.rig;
        let mut play = self.survive(0, || Playthrough::new(rig, scenario, own_steps))?;
        if own_steps == 0 || play.starts_built() {
            self.look_at_everything(&play)?;
        }
        for number in 1..=scenario.steps.len() {
            let played = self.survive(number, || play.advance())?;
            if number <= own_steps {
                self.refusals.extend(
                    played
                        .answer
                        .clone()
                        .err()
                        .map(|why| (number, why.to_string())),
                );
            }
            let known = self.violations.len();
            if self.examination.checks_state {
                self.ask(&play.trial(Occasion::Step(&played)))?;
            }
            let mut by_this_step = self.violations[known..].iter();
            let broke_a_rule = by_this_step.any(|it| it.stage == Stage::Rules);
            self.look(&play, play.targets_after(&played, self.coverage))?;
            if number == own_steps {
                self.look_at_everything(&play)?;
            }
            if broke_a_rule {
                return ControlFlow::Break(Halt::Diverged);
            }
            self.report_progress(&play)?;
        }
        ControlFlow::Continue(())
    }

    fn look_at_everything(&mut self, play: &Playthrough) -> ControlFlow<Halt> {
        let coverage = self.coverage;
        let targets = self.survive(play.position(), || Ok(play.all_targets(coverage)))?;
        self.look(play, targets)?;
        if self.examination.checks_state {
            self.ask(&play.trial(Occasion::Whole))?;
        }
        ControlFlow::Continue(())
    }

    fn look(&mut self, play: &Playthrough, targets: Vec<Target>) -> ControlFlow<Halt> {
        for target in targets {
            self.views += 1;
            if self.views % self.examination.shares != self.examination.share {
                continue;
            }
            if let Some(shot) = self.survive(play.position(), || Ok(play.shot(target)))? {
                self.ask(&play.trial(Occasion::Shot(&shot)))?;
                self.tally.drew_own_art |= shot.was_painted() && play.shows_own_art(&shot);
                self.report_progress(play)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Asks each invariant that has not failed yet.
    fn ask(&mut self, trial: &Trial) -> ControlFlow<Halt> {
        (self.observe)(trial);
        for count in self.tally.counts.iter_mut().filter(|count| !count.failed) {
            let invariant = count.invariant;
            let finding = caught(|| (invariant.check)(trial));
            count.omitted.extend(trial.omitted.take());
            match finding.unwrap_or_else(|panic| Err(GameError::Failed(panic).into())) {
                Ok(checked) => count.checked += checked,
                Err(Stop::Skip(reason)) => count.note_skip(Skipped::Because(reason)),
                Err(Stop::Inapplicable(offer)) => count.note_skip(Skipped::Needs(offer)),
                Err(Stop::Violated(mut violation)) => {
                    violation.invariant = invariant.name;
                    violation.found_by = invariant.name;
                    count.failed = true;
                    self.violations.push(violation);
                }
                Err(Stop::Game(error)) => return self.halt(trial.position(), invariant, error),
            }
        }
        let is_pointless =
            !self.tally.counts.is_empty() && self.tally.counts.iter().all(|it| it.failed);
        if is_pointless {
            ControlFlow::Break(Halt::Diverged)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Does work that no invariant asked for, and in which the game may yet crash.
    fn survive<T>(
        &mut self,
        step: usize,
        work: impl FnOnce() -> Result<T, GameError>,
    ) -> ControlFlow<Halt, T> {
        match caught(work).unwrap_or_else(|panic| Err(GameError::Failed(panic))) {
            Ok(value) => ControlFlow::Continue(value),
            Err(error) => self.halt(step, &NO_CRASH, error),
        }
    }

    fn halt<T>(
        &mut self,
        step: usize,
        running: &Invariant,
        error: GameError,
    ) -> ControlFlow<Halt, T> {
        let phrase = match error {
            GameError::Unusable(cause) => return ControlFlow::Break(Halt::Unusable(cause)),
            GameError::Failed(phrase) => phrase,
            GameError::Refused(reason) => format!("refused a request that is no step: {reason}"),
        };
        let mut violation = crash(step, &phrase);
        violation.found_by = running.name;
        self.violations.push(violation);
        for count in &mut self.tally.counts {
            count.failed |= *count.invariant == NO_CRASH;
        }
        ControlFlow::Break(Halt::Diverged)
    }

    fn report_progress(&mut self, play: &Playthrough) -> ControlFlow<Halt> {
        let progress = Progress {
            step: play.position(),
            steps: play.scenario.steps.len(),
            views: self.views,
        };
        if (self.go_on)(progress) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Halt::Interrupted)
        }
    }
}
