//! Fewer and simpler steps.

use super::halving::{signed_halvings, toward, without_runs};
use super::relocation::held_in;
use super::{Candidates, Original};
use crate::oracle::geometry::{DIRECTIONS, neighbour, offset};
use crate::oracle::model::ModelPointer;
use crate::scenario::{Scenario, cells_of, moved};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Cell, Region, Step, TICKS_PER_EDGE};
use std::iter;

/// Steps further apart than this are not merged, so that the pairs grow only with the steps.
const MERGE_REACH: usize = 24;

/// Leaves out the gestures, and then runs of steps.
pub fn drop_some(Original { scenario, .. }: Original) -> Candidates {
    // A failure that is not the pointer's own reads better as the commands that the gestures give.
    let mut pointer = ModelPointer::new();
    let mut commands = Vec::new();
    for &step in &scenario.steps {
        commands.extend(pointer.command(step));
    }
    let lists = iter::once(commands).chain(without_runs(&scenario.steps));
    Box::new(lists.map(|steps| scenario.with_steps(steps)))
}

/// Replaces two steps with one that does both, or drops two that can only go together.
pub fn merge(Original { scenario, .. }: Original) -> Candidates {
    let steps = &scenario.steps;
    let lists = (0..steps.len()).flat_map(move |first| {
        let seconds = (first + 1..steps.len()).take(MERGE_REACH);
        seconds.flat_map(move |second| with_pair_merged(steps, first, second))
    });
    Box::new(lists.map(|steps| scenario.with_steps(steps)))
}

fn with_pair_merged(steps: &[Step], first: usize, second: usize) -> Vec<Vec<Step>> {
    let mut lists = Vec::new();
    for step in merged(steps[first], steps[second]) {
        for (kept, dropped) in [(first, second), (second, first)] {
            let mut list = steps.to_vec();
            list[kept] = step;
            list.remove(dropped);
            lists.push(list);
        }
    }
    if go_together(steps[first], steps[second]) {
        let mut list = steps.to_vec();
        list.remove(second);
        list.remove(first);
        lists.push(list);
    }
    lists
}

/// The single steps that might do what two do.
fn merged(earlier: Step, later: Step) -> Vec<Step> {
    match (earlier, later) {
        (Step::Road { .. }, Step::Road { .. }) => {
            let ends = cells_of(earlier).into_iter().chain(cells_of(later));
            let ends = ends.unique().collect_vec();
            iproduct!(&ends, &ends)
                .filter(|(from, to)| from != to)
                .map(|(&from, &to)| Step::Road { from, to })
                .collect()
        }
        (Step::Preview { from, to }, Step::Release) => vec![Step::Ramp { from, to }],
        (Step::Tick { count }, Step::Tick { count: more }) => {
            let count = count.saturating_add(more).min(Scenario::MAX_TICKS);
            vec![Step::Tick { count }]
        }
        _ => Vec::new(),
    }
}

/// Whether the later step may only undo the earlier.
fn go_together(earlier: Step, later: Step) -> bool {
    matches!(
        (earlier, later),
        (Step::Remove { .. }, Step::Road { .. })
            | (Step::Preview { .. }, Step::Cancel | Step::Release)
            | (Step::Save, Step::Load)
            | (Step::Gesture(_), Step::Gesture(_))
    )
}

/// Makes one step plainer.
pub fn shorten(Original { scenario, .. }: Original) -> Candidates {
    Box::new((0..scenario.steps.len()).flat_map(move |index| {
        let replacements = plainer(scenario.steps[index], scenario.region());
        replacements.into_iter().map(move |step| {
            let mut candidate = scenario.clone();
            candidate.steps[index] = step;
            candidate
        })
    }))
}

fn plainer(step: Step, region: Region) -> Vec<Step> {
    let on_map = moved(step, |cell| held_in(region, cell));
    let at_origin = moved(step, |_| region.origin());
    if on_map != step {
        return vec![on_map, at_origin];
    }
    match step {
        Step::Tick { count } => fewer_ticks(count),
        Step::Road { from, to } => shorter(from, to, |from, to| Step::Road { from, to }),
        Step::Courier { from, to } => shorter_errands(from, to),
        Step::Preview { from, to } => vec![
            Step::Ramp { from, to },
            Step::Preview { from: to, to: from },
        ],
        Step::Ramp { from, to } => vec![Step::Ramp { from: to, to: from }],
        Step::Gesture(_) => vec![at_origin],
        _ => Vec::new(),
    }
}

/// Each point of a courier's first hop, the same point of a trip there and back, and then fewer.
fn fewer_ticks(count: u32) -> Vec<Step> {
    let hop = u32::from(TICKS_PER_EDGE);
    let mut counts = Vec::from_iter(1..hop);
    counts.push(count % (2 * hop));
    counts.extend(toward(0, count.into()).map(|count| count as u32));
    counts
        .into_iter()
        .map(|count| Step::Tick { count })
        .collect()
}

/// An errand of one hop from either end, and then any that is shorter.
fn shorter_errands(from: Cell, to: Cell) -> Vec<Step> {
    let errand = |from, to| Step::Courier { from, to };
    let mut steps = Vec::new();
    for direction in DIRECTIONS {
        steps.push(errand(from, neighbour(from, direction)));
        steps.push(errand(neighbour(to, direction), to));
    }
    steps.extend(shorter(from, to, errand));
    steps
}

/// A step between two cells reversed, and with either end taken toward the other.
fn shorter(from: Cell, to: Cell, step: fn(Cell, Cell) -> Step) -> Vec<Step> {
    let mut steps = vec![step(to, from), step(from, from), step(to, to)];
    for axis in Axis::ALL {
        for cut in signed_halvings(to.along(axis) - from.along(axis)) {
            steps.push(step(offset(from, axis, cut, 0), to));
            steps.push(step(from, offset(to, axis, -cut, 0)));
        }
    }
    steps
}
