//! The loop of an examination: play a step, ask about it, and ask about a shot of each change.

use super::{Examination, Examined, Progress, Skipped, Tally, distance_from_cause};
use crate::invariants::no_crash::crash;
use crate::invariants::{Invariant, NO_CRASH};
use crate::scenario::Scenario;
use crate::seam::GameError;
use crate::subject::caught;
use crate::trial::{
    Focus, Occasion, Playthrough, Stage, Stop, Target, Thoroughness, Trial, Violation,
};
use std::collections::BTreeMap;

/// Why a case is not played to its end.
enum Halt {
    /// The game has diverged, or every invariant has failed.
    NothingToLearn,
    Interrupted,
    /// Why the game can't be tested at all.
    Unusable(String),
}

pub(super) struct Examiner<'a> {
    examination: Examination<'a>,
    thoroughness: Thoroughness,
    go_on: &'a mut dyn FnMut(Progress) -> bool,
    observe: &'a mut dyn FnMut(&Trial),
    tally: Tally,
    violations: Vec<Violation>,
    refusals: BTreeMap<usize, String>,
    /// See [`Examined::has_diverged`].
    has_diverged: bool,
    /// The targets so far, in all shares.
    views: u64,
}

impl<'a> Examiner<'a> {
    pub fn new(
        examination: Examination<'a>,
        thoroughness: Thoroughness,
        go_on: &'a mut dyn FnMut(Progress) -> bool,
        observe: &'a mut dyn FnMut(&Trial),
    ) -> Self {
        Self {
            examination,
            thoroughness,
            go_on,
            observe,
            tally: Tally::new(examination.invariants),
            violations: Vec::new(),
            refusals: BTreeMap::new(),
            has_diverged: false,
            views: 0,
        }
    }

    /// Examines a case, whose steps after the first `own_steps` were added by the check.
    pub fn examine(mut self, played: Scenario, own_steps: usize) -> Result<Examined, String> {
        let ending = self.play(&played, own_steps);
        if let Err(Halt::Unusable(cause)) = ending {
            return Err(cause);
        }
        if ending.is_ok() {
            for count in &mut self.tally.counts {
                count.note_skip(Skipped::Idle(count.invariant.idle));
            }
        }
        self.tally.cases = 1;
        self.violations.sort_by_key(distance_from_cause);
        Ok(Examined {
            played,
            tally: self.tally,
            violations: self.violations,
            refusals: self.refusals,
            is_interrupted: matches!(ending, Err(Halt::Interrupted)),
            has_diverged: self.has_diverged,
        })
    }

    fn play(&mut self, scenario: &Scenario, own_steps: usize) -> Result<(), Halt> {
        let rig = self.examination.rig;
        let mut play = self.guarded(0, || Playthrough::new(rig, scenario, own_steps))?;
        if own_steps == 0 || play.has_anything_built() {
            self.look_at_everything(&play)?;
        }
        for number in 1..=scenario.steps.len() {
            let played = self.guarded(number, || play.advance())?;
            if let Err(reason) = &played.answer
                && number <= own_steps
            {
                self.refusals.insert(number, reason.to_string());
            }
            self.ask(&play, Occasion::Step(&played))?;
            self.look_at(&play, play.targets_after(&played, self.thoroughness))?;
            if number == own_steps {
                self.look_at_everything(&play)?;
            }
            if self.has_diverged {
                return Err(Halt::NothingToLearn);
            }
            self.report_progress(&play)?;
        }
        Ok(())
    }

    fn look_at_everything(&mut self, play: &Playthrough) -> Result<(), Halt> {
        let thoroughness = self.thoroughness;
        let targets = self.guarded(play.position(), || Ok(play.all_targets(thoroughness)))?;
        self.look_at(play, targets)?;
        self.ask(play, Occasion::Whole)
    }

    fn look_at(&mut self, play: &Playthrough, targets: Vec<Target>) -> Result<(), Halt> {
        for target in targets {
            self.views += 1;
            if self.views % self.examination.shares != self.examination.share {
                continue;
            }
            let focus = self.guarded(play.position(), || Ok(Focus::new(play, target)))?;
            if let Some(focus) = &focus {
                self.ask(play, Occasion::Shot(focus))?;
                self.tally.drew_own_art |= focus.drew_own_art();
                self.report_progress(play)?;
            }
        }
        Ok(())
    }

    /// Asks each invariant that has not failed yet. What needs no view is asked only in share 0.
    fn ask(&mut self, play: &Playthrough, occasion: Occasion) -> Result<(), Halt> {
        let trial = &Trial::new(play, occasion);
        if trial.focus().is_none() && self.examination.share != 0 {
            return Ok(());
        }
        (self.observe)(trial);
        for count in self.tally.counts.iter_mut().filter(|count| !count.failed) {
            let invariant = count.invariant;
            let finding = match caught(|| (invariant.check)(trial)) {
                Ok(finding) => finding,
                Err(panic) => Err(GameError::Failed(panic).into()),
            };
            count.omitted.extend(trial.omitted.take());
            match finding {
                Ok(checked) => count.checked += checked,
                Err(Stop::Skip(reason)) => count.note_skip(Skipped::Because(reason)),
                Err(Stop::Inapplicable(need)) => count.note_skip(Skipped::Needs(need)),
                Err(Stop::Game(error)) => {
                    return Err(self.halt(trial.position(), invariant, error));
                }
                Err(Stop::Violated(violation)) => {
                    count.failed = true;
                    self.has_diverged |=
                        trial.played().is_some() && violation.stage == Stage::Rules;
                    self.violations.push(Violation {
                        invariant: invariant.name,
                        found_by: invariant.name,
                        ..*violation
                    });
                }
            }
        }
        let counts = &self.tally.counts;
        if !counts.is_empty() && counts.iter().all(|count| count.failed) {
            return Err(Halt::NothingToLearn);
        }
        Ok(())
    }

    /// Does work that no invariant asked for, and in which the game may yet crash.
    fn guarded<T>(
        &mut self,
        step: usize,
        work: impl FnOnce() -> Result<T, GameError>,
    ) -> Result<T, Halt> {
        let result = caught(work).map_err(GameError::Failed).flatten();
        result.map_err(|error| self.halt(step, &NO_CRASH, error))
    }

    /// Records an error of the game's, which came while `running` was being checked.
    fn halt(&mut self, step: usize, running: &Invariant, error: GameError) -> Halt {
        let phrase = match error {
            GameError::Unusable(cause) => return Halt::Unusable(cause),
            GameError::Failed(phrase) => phrase,
            GameError::Refused(reason) => format!("refused a request that is no step: {reason}"),
        };
        self.violations.push(crash(step, &phrase, running));
        self.has_diverged = true;
        for count in &mut self.tally.counts {
            count.failed |= *count.invariant == NO_CRASH;
        }
        Halt::NothingToLearn
    }

    fn report_progress(&mut self, play: &Playthrough) -> Result<(), Halt> {
        let progress = Progress {
            step: play.position(),
            steps: play.scenario.steps.len(),
            views: self.views,
        };
        if (self.go_on)(progress) {
            Ok(())
        } else {
            Err(Halt::Interrupted)
        }
    }
}
