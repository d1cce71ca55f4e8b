//! The core's game around each step, for invariants of one's own.

use crate::subject::State;
use crate::{Scenario, Subject};
use rampcheck_core::{Refusal, Step};
use std::rc::Rc;

/// One step, and the game around it.
pub struct Moment {
    /// The step's number, from 1.
    pub number: usize,
    /// The step.
    pub step: Step,
    /// What the game said to it.
    pub result: Result<(), Refusal>,
    /// The game before it.
    pub before: Rc<State>,
    /// The game after it.
    pub after: Rc<State>,
}

/// Every step of a case.
pub struct History<'a> {
    subject: &'a Subject,
    scenario: &'a Scenario,
    count: usize,
}

impl<'a> History<'a> {
    pub(super) fn new(subject: &'a Subject, scenario: &'a Scenario, count: usize) -> Self {
        Self {
            subject,
            scenario,
            count,
        }
    }

    /// Plays the steps again on two games, one a step behind the other. A game is copied only if
    /// its moment is still held when the next is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Moment> + use<'a> {
        let Self {
            subject,
            scenario,
            count,
        } = *self;
        let steps = &scenario.steps[..count];
        let mut games = None;
        steps.iter().enumerate().map(move |(index, &step)| {
            let start = || Rc::new(subject.start(scenario.start.clone()));
            let [before, after] = games.get_or_insert_with(|| [start(), start()]);
            if let Some(&previous) = steps[..index].last() {
                Rc::make_mut(before).apply(previous).ok();
            }
            let result = Rc::make_mut(after).apply(step);
            Moment {
                number: index + 1,
                step,
                result,
                before: Rc::clone(before),
                after: Rc::clone(after),
            }
        })
    }
}
