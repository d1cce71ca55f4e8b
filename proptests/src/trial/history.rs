//! The core's game around each step, for invariants of one's own.

use crate::scenario::Scenario;
use crate::subject::{State, Subject};
use rampcheck_core::{Refusal, Step, World};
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
    start: &'a World,
    steps: &'a [Step],
}

impl<'a> History<'a> {
    /// The first `count` steps of a scenario.
    pub(super) fn new(subject: &'a Subject, scenario: &'a Scenario, count: usize) -> Self {
        Self {
            subject,
            start: &scenario.start,
            steps: &scenario.steps[..count],
        }
    }

    /// Plays the steps again on two games, one a step behind the other. A game is copied only if
    /// its moment is still held when the next is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Moment> + use<'a> {
        let Self {
            subject,
            start,
            steps,
        } = *self;
        // Most histories are empty, and must not cost a copy of the world.
        let new_game = move || Rc::new(subject.start(start.clone()));
        let mut before = None;
        let mut after = None;
        steps.iter().enumerate().map(move |(index, &step)| {
            let before = before.get_or_insert_with(new_game);
            let after = after.get_or_insert_with(new_game);
            if index > 0 {
                Rc::make_mut(before).apply(steps[index - 1]).ok();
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
