//! Fewer and simpler steps.

use super::{Candidates, halvings};
use crate::scenario::{cells_of, moved};
use crate::{DEFAULT_FUNDS, Scenario};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;

/// The scenario with some steps replaced, or dropped.
fn with(scenario: &Scenario, edits: &[(usize, Option<Step>)]) -> Scenario {
    let edited = |(index, &step): (usize, &Step)| {
        edits
            .iter()
            .find(|(at, _)| *at == index)
            .map_or(Some(step), |&(_, new)| new)
    };
    Scenario {
        steps: scenario
            .steps
            .iter()
            .enumerate()
            .filter_map(edited)
            .collect(),
        ..scenario.clone()
    }
}

/// Turns what a save starts with into the steps that would build it.
pub fn unbuild(scenario: &Scenario) -> Candidates<'_> {
    let rebuilt = std::iter::once(())
        .filter(|()| !scenario.starts_bare())
        .map(|()| {
            let (start, record) = (&scenario.start, scenario.start.record());
            let ends = start
                .ramps()
                .iter()
                .flat_map(|ramp| [ramp.link.a, ramp.link.b()]);
            let gone = ends.chain(
                record
                    .couriers
                    .iter()
                    .flat_map(|courier| [courier.goal, courier.home]),
            );
            let gone = gone.filter(|&cell| !start.has_road(cell)).collect_vec();
            let paved = scenario
                .region()
                .cells()
                .filter(|&cell| record.roads[cell])
                .chain(gone.iter().copied());
            let mut steps = paved
                .map(|at| Step::Road { from: at, to: at })
                .collect_vec();
            steps.extend(start.ramps().iter().map(|ramp| Step::Ramp {
                from: ramp.link.a,
                to: ramp.link.b(),
            }));
            let funds = record.funds.saturating_add(
                ROAD_COST * (steps.len() - record.ramps.len()) as u64
                    + RAMP_COST * record.ramps.len() as u64,
            );
            // Those furthest along set out first, so that one clock gives each its progress.
            let progress = |courier: &Courier| courier.hop.map_or(0, |hop| u32::from(hop.progress));
            for moment in (0..TICKS_PER_EDGE.into()).rev() {
                let hired = record
                    .couriers
                    .iter()
                    .filter(|courier| progress(courier) == moment);
                steps.extend(hired.map(|courier| Step::Courier {
                    from: courier.at,
                    to: courier.goal,
                }));
                steps.extend((moment > 0).then_some(Step::Tick { count: 1 }));
            }
            steps.extend(
                gone.into_iter()
                    .map(|at| Step::Remove { at })
                    .chain(scenario.steps.iter().copied()),
            );
            Scenario {
                start: World::new(record.map, funds),
                steps,
                ..scenario.clone()
            }
        });
    Box::new(rebuilt)
}

pub fn drop_some(scenario: &Scenario) -> Candidates<'_> {
    let count = scenario.steps.len();
    let runs = halvings(count).flat_map(move |length| {
        (0..count)
            .step_by(length)
            .map(move |start| start..count.min(start + length))
    });
    Box::new(runs.map(|run| {
        let steps = [&scenario.steps[..run.start], &scenario.steps[run.end..]].concat();
        Scenario {
            steps,
            ..scenario.clone()
        }
    }))
}

/// Two steps that one can do, or that can only go together.
pub fn merge(scenario: &Scenario) -> Candidates<'_> {
    let pairs = scenario
        .steps
        .iter()
        .copied()
        .enumerate()
        .array_combinations();
    Box::new(pairs.flat_map(move |[(first, earlier), (second, later)]| {
        let joined = match (earlier, later) {
            (Step::Road { .. }, Step::Road { .. }) => {
                let ends = cells_of(earlier)
                    .chain(cells_of(later))
                    .unique()
                    .collect_vec();
                iproduct!(&ends, &ends)
                    .map(|(&from, &to)| Some(Step::Road { from, to }))
                    .collect()
            }
            (Step::Preview { from, to }, Step::Release) => vec![Some(Step::Ramp { from, to })],
            (Step::Tick { count }, Step::Tick { count: more }) => {
                vec![Some(Step::Tick {
                    count: count.saturating_add(more).min(crate::files::MAX_TICKS),
                })]
            }
            _ => Vec::new(),
        };
        let placed = joined
            .into_iter()
            .flat_map(|step| [[step, None], [None, step]])
            .chain([[None, None]]);
        placed.map(move |[earlier, later]| with(scenario, &[(first, earlier), (second, later)]))
    }))
}

/// One step, or the funds, made plainer.
pub fn shorten(scenario: &Scenario) -> Candidates<'_> {
    let (first, last) = (scenario.region().origin(), scenario.region().last());
    let plainer = move |step: Step| {
        let mut plainer = vec![moved(step, |cell| {
            Cell::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
        })];
        match step {
            Step::Tick { count } => {
                let less = halvings(count as usize).map(|cut| count - cut as u32);
                plainer.extend(
                    (1..10)
                        .chain([count % 20])
                        .chain(less)
                        .map(|count| Step::Tick { count }),
                );
            }
            Step::Road { from, to } => {
                let nearer = |end: Cell| Direction::ALL.map(|way| end.step(way));
                let ends = [(to, from), (from, from), (to, to)].into_iter();
                let ends = ends
                    .chain(nearer(from).map(|from| (from, to)))
                    .chain(nearer(to).map(|to| (from, to)));
                plainer.extend(ends.map(|(from, to)| Step::Road { from, to }));
            }
            Step::Preview { from, to } => plainer.extend([
                Step::Ramp { from, to },
                Step::Preview { from: to, to: from },
            ]),
            Step::Ramp { from, to } => plainer.push(Step::Ramp { from: to, to: from }),
            Step::Courier { from, to } => {
                plainer.extend(Direction::ALL.into_iter().flat_map(|way| {
                    [
                        Step::Courier {
                            from,
                            to: from.step(way),
                        },
                        Step::Courier {
                            from: to.step(way),
                            to,
                        },
                    ]
                }))
            }
            _ => {}
        }
        plainer
    };
    let steps = scenario
        .steps
        .iter()
        .enumerate()
        .flat_map(move |(index, &step)| {
            plainer(step)
                .into_iter()
                .map(move |step| with(scenario, &[(index, Some(step))]))
        });
    let funded = World::from_record(Record {
        funds: DEFAULT_FUNDS,
        ..scenario.start.record()
    })
    .ok();
    Box::new(
        funded
            .map(|start| Scenario {
                start,
                ..scenario.clone()
            })
            .into_iter()
            .chain(steps),
    )
}
