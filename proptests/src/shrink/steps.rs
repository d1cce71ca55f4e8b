//! Fewer and simpler steps.

use super::region::held_in;
use super::{Candidates, Case, halvings, toward, without_runs};
use crate::oracle::geometry::{DIRECTIONS, neighbour, offset};
use crate::oracle::model::ModelPointer;
use crate::scenario::{MAX_TICKS, cells_of, moved};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Cell, Region, Step};

/// Steps further apart than this are not merged, so that the pairs grow only with the steps.
const MERGE_REACH: usize = 24;

pub fn drop_some(Case { scenario, .. }: Case) -> Candidates {
    // A failure that is not the pointer's own reads better as the commands that the gestures give.
    let mut pointer = ModelPointer::new();
    let commands = scenario
        .steps
        .iter()
        .filter_map(|&step| pointer.command(step))
        .collect_vec();
    let lists = [commands].into_iter().chain(without_runs(&scenario.steps));
    Box::new(lists.map(|steps| scenario.with_steps(steps)))
}

/// Two steps that one can do, or that can only go together.
pub fn merge(Case { scenario, .. }: Case) -> Candidates {
    let steps = &scenario.steps;
    let pairs = (0..steps.len()).flat_map(|first| {
        (first + 1..steps.len())
            .take(MERGE_REACH)
            .map(move |second| [first, second])
    });
    Box::new(pairs.flat_map(move |[first, second]| {
        let mut lists = Vec::new();
        for (step, [kept, dropped]) in iproduct!(
            merged(steps[first], steps[second]),
            [[first, second], [second, first]]
        ) {
            let mut list = steps.clone();
            list[kept] = step;
            list.remove(dropped);
            lists.push(list);
        }
        if go_together(steps[first], steps[second]) {
            let mut list = steps.clone();
            list.remove(second);
            list.remove(first);
            lists.push(list);
        }
        lists.into_iter().map(|list| scenario.with_steps(list))
    }))
}

fn merged(earlier: Step, later: Step) -> Vec<Step> {
    match (earlier, later) {
        (Step::Road { .. }, Step::Road { .. }) => {
            let ends = [cells_of(earlier), cells_of(later)]
                .concat()
                .into_iter()
                .unique()
                .collect_vec();
            iproduct!(&ends, &ends)
                .filter(|(from, to)| from != to)
                .map(|(&from, &to)| Step::Road { from, to })
                .collect()
        }
        (Step::Preview { from, to }, Step::Release) => vec![Step::Ramp { from, to }],
        (Step::Tick { count }, Step::Tick { count: more }) => {
            vec![Step::Tick {
                count: count.saturating_add(more).min(MAX_TICKS),
            }]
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

/// One step made plainer.
pub fn shorten(Case { scenario, .. }: Case) -> Candidates {
    Box::new(
        scenario
            .steps
            .iter()
            .enumerate()
            .flat_map(move |(index, &step)| {
                plainer(step, scenario.region())
                    .into_iter()
                    .map(move |step| {
                        let mut steps = scenario.steps.clone();
                        steps[index] = step;
                        scenario.with_steps(steps)
                    })
            }),
    )
}

fn plainer(step: Step, region: Region) -> Vec<Step> {
    let on_map = moved(step, |cell| held_in(region, cell));
    if on_map != step {
        return vec![on_map, moved(step, |_| region.origin())];
    }
    match step {
        Step::Tick { count } => {
            let less = toward(0, count.into()).map(|count| count as u32);
            let counts = (1..10).chain([count % 20]).chain(less);
            counts.map(|count| Step::Tick { count }).collect()
        }
        Step::Road { from, to } => shorter(from, to)
            .map(|[from, to]| Step::Road { from, to })
            .collect(),
        Step::Courier { from, to } => {
            let hops = DIRECTIONS
                .into_iter()
                .flat_map(|way| [[from, neighbour(from, way)], [neighbour(to, way), to]]);
            hops.chain(shorter(from, to))
                .map(|[from, to]| Step::Courier { from, to })
                .collect()
        }
        Step::Preview { from, to } => vec![
            Step::Ramp { from, to },
            Step::Preview { from: to, to: from },
        ],
        Step::Ramp { from, to } => vec![Step::Ramp { from: to, to: from }],
        Step::Gesture(_) => vec![moved(step, |_| region.origin())],
        _ => Vec::new(),
    }
}

/// The pair reversed, and with either end taken toward the other.
fn shorter(from: Cell, to: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let mut pairs = vec![[to, from], [from, from], [to, to]];
    for axis in Axis::ALL {
        let length = to.along(axis) - from.along(axis);
        for cut in halvings(length.unsigned_abs().into()) {
            let cut = cut as i32 * length.signum();
            pairs.push([offset(from, axis, cut, 0), to]);
            pairs.push([from, offset(to, axis, -cut, 0)]);
        }
    }
    pairs.into_iter()
}
