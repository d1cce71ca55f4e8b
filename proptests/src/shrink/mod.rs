//! Makes a failing scenario as small as it will go, wherever it came from.
//!
//! Each pass proposes simpler scenarios. One is kept only if it weighs less and still fails, so
//! shrinking ends, and it ends only when no pass has anything left that fails. Numbers are halved
//! toward their plainest value, which takes a failure at a threshold to the threshold itself.

mod built;
mod confirm;
mod land;
mod region;
mod steps;
mod view;
mod weight;

pub use confirm::Replay;

pub(crate) use confirm::Shrinker;

use crate::generators::spending;
use crate::scenario::{DEFAULT_FUNDS, Scenario};
use crate::subject::Subject;
use rampcheck_core::{Cell, Record, World};
use weight::Weight;

/// Simpler scenarios, the boldest first.
type Candidates<'a> = Box<dyn Iterator<Item = Scenario> + 'a>;

/// A scenario, and the game that it is for.
#[derive(Clone, Copy)]
struct Case<'a> {
    scenario: &'a Scenario,
    subject: &'a Subject,
}

/// Those that make every later attempt cheaper come first.
const PASSES: [fn(Case) -> Candidates; 19] = [
    view::drop_earlier,
    view::plain_view,
    built::drop_couriers,
    region::around_steps,
    steps::drop_some,
    view::plain_art,
    land::forget_recipe,
    region::crop,
    built::drop_ramps,
    built::unbuild,
    built::plain_counters,
    steps::merge,
    steps::shorten,
    land::plain_recipe,
    land::plain_ground,
    land::flatten,
    region::recentre,
    view::plain_frame,
    view::plain_earlier,
];

/// What the search is told of a candidate.
pub(crate) enum Attempt {
    Fails,
    Passes,
    /// The search is to end with what it has.
    OutOfTime,
}

/// The smallest scenario that `attempt` still fails. Its last failing call was with that one.
/// `hints` are cells near the trouble.
pub(crate) fn minimise(
    subject: &Subject,
    scenario: Scenario,
    hints: &[Cell],
    attempt: &mut dyn FnMut(&Scenario) -> Attempt,
) -> Scenario {
    let mut search = Search {
        subject,
        weight: Weight::of(&scenario),
        scenario,
        attempt,
        is_over: false,
    };
    // On a large map every attempt is costly, so the first jumps straight to where the trouble is.
    search.run(&|case| region::around_hints(case, hints.to_vec()));
    let mut idle_passes = 0;
    for pass in PASSES.iter().cycle() {
        idle_passes = if search.run(pass) { 0 } else { idle_passes + 1 };
        if idle_passes == PASSES.len() || search.is_over {
            break;
        }
    }
    search.scenario
}

struct Search<'a> {
    subject: &'a Subject,
    scenario: Scenario,
    weight: Weight,
    attempt: &'a mut dyn FnMut(&Scenario) -> Attempt,
    is_over: bool,
}

impl Search<'_> {
    /// Runs one pass to its end, and returns whether it got anywhere. After each success the pass
    /// goes on from the same place in its new list.
    fn run(&mut self, pass: &dyn Fn(Case) -> Candidates) -> bool {
        let mut place = 0;
        let mut has_improved = false;
        while let Some((skipped, lighter)) = self.first_failing(pass, place) {
            place += skipped;
            has_improved = true;
            self.weight = Weight::of(&lighter);
            self.scenario = lighter;
        }
        has_improved
    }

    fn first_failing(
        &mut self,
        pass: &dyn Fn(Case) -> Candidates,
        from: usize,
    ) -> Option<(usize, Scenario)> {
        let case = Case {
            scenario: &self.scenario,
            subject: self.subject,
        };
        for (skipped, candidate) in pass(case).skip(from).enumerate() {
            let Some(candidate) = region::where_the_game_takes_it(Case {
                scenario: &candidate,
                ..case
            }) else {
                continue;
            };
            let refunded = with_same_margin(&self.scenario, &candidate);
            for candidate in [candidate].into_iter().chain(refunded) {
                if self.is_over {
                    return None;
                }
                if Weight::of(&candidate) >= self.weight
                    || self.subject.can_check(&candidate).is_err()
                {
                    continue;
                }
                match (self.attempt)(&candidate) {
                    Attempt::Fails => return Some((skipped, candidate)),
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
    let total = |scenario| spending(scenario).last().copied();
    let saved = total(original)?
        .checked_sub(total(candidate)?)
        .filter(|&saved| saved > 0)?;
    with_record(
        candidate,
        Record {
            funds: funds.checked_sub(saved)?,
            ..candidate.start.record()
        },
    )
}

/// The scenario from another start, if that is a legal world.
fn with_record(scenario: &Scenario, record: Record) -> Option<Scenario> {
    let start = crate::subject::caught(|| World::from_record(record))
        .ok()?
        .ok()?;
    Some(Scenario {
        start,
        ..scenario.clone()
    })
}

/// A length, then its half, and so on down to 1.
fn halvings(length: u64) -> impl Iterator<Item = u64> + Clone {
    let first = (length > 0).then_some(length);
    std::iter::successors(first, |&length| (length > 1).then(|| length.div_ceil(2)))
}

/// The numbers on the way from `value` to `goal`: the goal, then halfway there, and so on.
fn toward(goal: u64, value: u64) -> impl Iterator<Item = u64> + Clone {
    halvings(value.abs_diff(goal)).map(move |by| if value > goal { value - by } else { value + by })
}

/// A list with runs of it left out: all of it, then each half, and so on down to each item.
fn without_runs<T: Clone>(items: impl AsRef<[T]>) -> impl Iterator<Item = Vec<T>> {
    let count = items.as_ref().len();
    let runs = halvings(count as u64).flat_map(move |length| {
        let length = length as usize;
        (0..count)
            .step_by(length)
            .map(move |start| start..count.min(start + length))
    });
    runs.map(move |run| [&items.as_ref()[..run.start], &items.as_ref()[run.end..]].concat())
}
