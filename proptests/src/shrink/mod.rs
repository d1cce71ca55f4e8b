//! Makes a failing scenario as small as it will go, wherever it came from.
//!
//! Each pass proposes simpler scenarios. The `search` keeps one only if it has less `weight` and
//! still fails, so shrinking ends, and it ends only when no pass has anything left that fails. The
//! `shrinker` surrounds that with the proof that the result fails on a new game too.

mod built;
mod halving;
mod land;
mod region;
mod relocation;
mod reproducer;
mod search;
mod shrinker;
mod steps;
mod view;
mod weight;

pub use reproducer::Replay;

pub(crate) use search::{Attempt, minimise};
pub(crate) use shrinker::Shrinker;

use crate::scenario::Scenario;
use crate::subject::{Subject, caught};
use rampcheck_core::{Record, World};

/// One way of simplifying a scenario.
type Pass = fn(Original) -> Candidates;

/// The scenario that a pass simplifies, and the game that it is for.
#[derive(Clone, Copy)]
struct Original<'a> {
    scenario: &'a Scenario,
    subject: &'a Subject,
}

/// Simpler scenarios, the boldest first. Each is made only when it is asked for.
type Candidates<'a> = Box<dyn Iterator<Item = Scenario> + 'a>;

/// Those that make every later attempt cheaper come first.
const PASSES: &[Pass] = &[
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

/// The scenario with its start changed, if that leaves a legal world.
fn with_start(scenario: &Scenario, change: impl FnOnce(&mut Record)) -> Option<Scenario> {
    let mut record = scenario.start.record();
    change(&mut record);
    // The core is under test, and may panic here too.
    let Ok(Ok(start)) = caught(|| World::from_record(record)) else {
        return None;
    };
    Some(Scenario {
        start,
        ..scenario.clone()
    })
}
