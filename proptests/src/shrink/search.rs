//! Runs the passes in turn, until none of them finds a lighter scenario that fails.

use super::region::{around_hints, at_allowed_origin};
use super::weight::Weight;
use super::{Candidates, Original, PASSES, with_start};
use crate::generators::spending;
use crate::scenario::{DEFAULT_FUNDS, Scenario};
use crate::subject::Subject;
use rampcheck_core::Cell;

/// What the search is told of a candidate.
pub enum Attempt {
    Fails,
    Passes,
    /// The search is to end with what it has.
    OutOfTime,
}

/// The smallest scenario that `attempt` still fails. Its last failing call was with that one.
/// `hints` are cells near the trouble.
pub fn minimise(
    subject: &Subject,
    scenario: Scenario,
    hints: &[Cell],
    attempt: &mut dyn FnMut(&Scenario) -> Attempt,
) -> Scenario {
    let mut minimiser = Minimiser {
        subject,
        weight: Weight::of(&scenario),
        best: scenario,
        attempt,
        is_over: false,
    };
    // On a large map every attempt is costly, so the first jumps straight to where the trouble is.
    minimiser.run(&|original| around_hints(original, hints));
    let mut idle_passes = 0;
    for pass in PASSES.iter().cycle() {
        let has_improved = minimiser.run(pass);
        idle_passes = if has_improved { 0 } else { idle_passes + 1 };
        if idle_passes == PASSES.len() || minimiser.is_over {
            break;
        }
    }
    minimiser.best
}

struct Minimiser<'a> {
    subject: &'a Subject,
    best: Scenario,
    weight: Weight,
    attempt: &'a mut dyn FnMut(&Scenario) -> Attempt,
    is_over: bool,
}

/// A lighter candidate that fails, and its place in its pass's list.
struct Improvement {
    candidate: Scenario,
    place: usize,
}

impl Minimiser<'_> {
    /// Runs one pass to its end, and returns whether it got anywhere. After each success the pass
    /// goes on from the same place in its new list, since the bolder candidates have just passed.
    fn run(&mut self, pass: &dyn Fn(Original) -> Candidates) -> bool {
        let mut place = 0;
        let mut has_improved = false;
        while let Some(found) = self.first_failing(pass, place) {
            place = found.place;
            self.weight = Weight::of(&found.candidate);
            self.best = found.candidate;
            has_improved = true;
        }
        has_improved
    }

    /// The first lighter candidate that fails, from a place in a pass's list on.
    fn first_failing(
        &mut self,
        pass: &dyn Fn(Original) -> Candidates,
        from: usize,
    ) -> Option<Improvement> {
        let subject = self.subject;
        let scenario = &self.best;
        for (place, proposed) in pass(Original { scenario, subject }).enumerate().skip(from) {
            let Some(proposed) = at_allowed_origin(subject, proposed) else {
                continue;
            };
            let poorer = with_same_margin(scenario, &proposed);
            for candidate in [proposed].into_iter().chain(poorer) {
                if self.is_over {
                    return None;
                }
                if Weight::of(&candidate) >= self.weight || subject.can_check(&candidate).is_err() {
                    continue;
                }
                match (self.attempt)(&candidate) {
                    Attempt::Fails => return Some(Improvement { candidate, place }),
                    Attempt::Passes => {}
                    Attempt::OutOfTime => self.is_over = true,
                }
            }
        }
        None
    }
}

/// A failure that needs the funds to run out at some point would be lost with any earlier purchase.
/// So the candidate is also tried with its funds less what it saves.
fn with_same_margin(original: &Scenario, candidate: &Scenario) -> Option<Scenario> {
    let funds = original.start.funds();
    if funds >= DEFAULT_FUNDS || candidate.steps == original.steps {
        return None;
    }
    let total_spent = |scenario| spending(scenario).last().copied();
    let saved = total_spent(original)?.saturating_sub(total_spent(candidate)?);
    if saved == 0 || saved > funds {
        return None;
    }
    with_start(candidate, |start| start.funds = funds - saved)
}
