//! The game as it stood around each step.

use crate::{Game, Scenario, Subject};
use rampcheck_core::*;
use std::rc::Rc;

/// Copies of the game are kept up to about this many bytes each for before, after and the twin.
const BUDGET: usize = 20_000_000;
/// About what a copy of the game takes for each ramp or courier.
const RECORD_BYTES: usize = 100;

/// One step, and the game around it.
pub struct Moment {
    /// The step's number, from 1.
    pub number: usize,
    /// The step.
    pub step: Step,
    /// What the game said to it.
    pub result: Result<(), Refusal>,
    /// The game before it.
    pub before: Rc<dyn Game>,
    /// The game after it.
    pub after: Rc<dyn Game>,
    /// The cells that were being dragged between before the step, by the steps alone.
    pub drag: Option<(Cell, Cell)>,
    /// A game that has played the same steps with no previews: for each release, it bought the ramp outright.
    pub twin: Box<dyn Game>,
    /// The game at the last `save` before this step.
    pub saved: Option<Rc<dyn Game>>,
}

pub(super) fn record(subject: &Subject, scenario: &Scenario) -> Vec<Moment> {
    let (start, steps) = (&scenario.start, &scenario.steps);
    let weight = scenario.region().area()
        + RECORD_BYTES * (start.ramps().len() + start.couriers().len() + steps.len());
    let stride = steps.len().div_ceil((BUDGET / weight).max(1));
    let (mut game, mut twin) = (subject.game(start.clone()), subject.game(start.clone()));
    let (mut drag, mut saved, mut moments) = (None, None::<Rc<dyn Game>>, Vec::<Moment>::new());
    for (&step, number) in steps.iter().zip(1..) {
        let latest = moments
            .last()
            .filter(|moment| moment.number + 1 == number)
            .map(|moment| Rc::clone(&moment.after));
        let kept = (steps.len() - number) % stride == 0;
        let before = kept.then(|| latest.unwrap_or_else(|| game.fork().into()));
        let (result, dragged) = (game.apply(step), drag);
        let outright = match step {
            Step::Preview { from, to } => {
                drag = Some((from, to));
                None
            }
            Step::Cancel => drag.take().and(None),
            Step::Release => drag.take().map(|(from, to)| Step::Ramp { from, to }),
            other => Some(other),
        };
        if outright.is_some_and(|step| twin.apply(step).is_ok()) && step == Step::Load {
            drag = None;
        }
        if let Some(before) = before {
            let (after, twin, saved) = (game.fork().into(), twin.fork(), saved.clone());
            moments.push(Moment {
                number,
                step,
                result,
                before,
                after,
                drag: dragged,
                twin,
                saved,
            });
        }
        if step == Step::Save {
            saved = Some(game.fork().into());
        }
    }
    moments
}
