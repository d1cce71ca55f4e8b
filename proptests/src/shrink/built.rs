//! A plainer start: less that is built already, and at last steps in place of a save.

use super::{Candidates, Case, toward, with_record, without_runs};
use crate::oracle::geometry::{ends, offset};
use crate::scenario::{DEFAULT_FUNDS, Scenario};
use rampcheck_core::{
    Axis, Cell, Courier, RAMP_COST, ROAD_COST, Record, Step, TICKS_PER_EDGE, World,
};

/// More steps than this are no easier to read than a save, and far slower to shrink.
const MOST_STEPS: usize = 300;

/// Each attempt on a great many things is slow, so only the boldest are made until few are left.
fn attempts(count: usize) -> usize {
    if count > MOST_STEPS { 16 } else { usize::MAX }
}

/// Runs left out anywhere, and then ever shorter runs left off the end, which finds a threshold.
fn fewer<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let runs = without_runs(items.clone()).take(attempts(count));
    runs.chain(toward(0, count as u64).map(move |kept| items[..kept as usize].to_vec()))
}

pub fn drop_couriers(Case { scenario, .. }: Case) -> Candidates {
    Box::new(
        fewer(scenario.start.couriers().to_vec()).filter_map(|couriers| {
            with_record(
                scenario,
                Record {
                    couriers,
                    ..scenario.start.record()
                },
            )
        }),
    )
}

pub fn drop_ramps(Case { scenario, .. }: Case) -> Candidates {
    let ramps = scenario.start.ramps().iter().map(|ramp| ramp.link.site());
    Box::new(fewer(ramps.collect()).filter_map(|ramps| {
        with_record(
            scenario,
            Record {
                ramps,
                ..scenario.start.record()
            },
        )
    }))
}

/// Takes the funds toward the default, and the clock toward 0.
pub fn plain_counters(Case { scenario, .. }: Case) -> Candidates {
    let start = &scenario.start;
    let funds = toward(DEFAULT_FUNDS, start.funds()).map(|funds| Record {
        funds,
        ..start.record()
    });
    let clocks = toward(0, start.ticks()).map(|ticks| Record {
        ticks,
        ..start.record()
    });
    Box::new(
        funds
            .chain(clocks)
            .filter_map(|record| with_record(scenario, record)),
    )
}

/// Turns what a save starts with into the steps that would build it.
pub fn unbuild(Case { scenario, .. }: Case) -> Candidates {
    let start = &scenario.start;
    let is_worthwhile =
        !scenario.starts_bare() && start.ramps().len() + start.couriers().len() <= MOST_STEPS;
    let rebuilt = is_worthwhile.then(|| as_steps(scenario));
    Box::new(
        rebuilt
            .filter(|rebuilt| rebuilt.steps.len() <= MOST_STEPS + scenario.steps.len())
            .into_iter(),
    )
}

fn as_steps(scenario: &Scenario) -> Scenario {
    let start = &scenario.start;
    let mut record = start.record();
    // A broken ramp, or an errand to a cell with no road, needs that road at first.
    let ramp_ends = start.ramps().iter().flat_map(|ramp| ends(ramp.link));
    let errands = start
        .couriers()
        .iter()
        .flat_map(|courier| [courier.goal, courier.home]);
    let gone: Vec<Cell> = ramp_ends
        .chain(errands)
        .filter(|&cell| !start.has_road(cell))
        .collect();
    for &cell in &gone {
        record.roads[cell] = true;
    }
    let paved = record
        .roads
        .values()
        .iter()
        .filter(|&&is_paved| is_paved)
        .count();
    let price = ROAD_COST * paved as u64 + RAMP_COST * record.ramps.len() as u64;

    let [along_x, along_y] = Axis::ALL.map(|axis| roads_along(&record, axis));
    let mut steps = if along_x.len() <= along_y.len() {
        along_x
    } else {
        along_y
    };
    steps.extend(start.ramps().iter().map(|ramp| {
        let [from, to] = ends(ramp.link);
        Step::Ramp { from, to }
    }));
    steps.extend(hires(&record.couriers));
    steps.extend(gone.into_iter().map(|at| Step::Remove { at }));
    steps.extend(&scenario.steps);
    let bare = World::new(record.map, record.funds.saturating_add(price));
    Scenario {
        start: bare,
        ..scenario.with_steps(steps)
    }
}

/// One step for each unbroken line of bought road along an axis.
fn roads_along(record: &Record, axis: Axis) -> Vec<Step> {
    let is_paved = |cell| record.roads.get(cell) == Some(true);
    let mut steps = Vec::new();
    for from in record.map.region().cells() {
        if is_paved(from) && !is_paved(offset(from, axis, -1, 0)) {
            let line = (0..).map(|along| offset(from, axis, along, 0));
            let to = line
                .take_while(|&cell| is_paved(cell))
                .last()
                .unwrap_or(from);
            steps.push(Step::Road { from, to });
        }
    }
    steps
}

/// Those furthest along set out first, so that one clock gives each its progress.
fn hires(couriers: &[Courier]) -> Vec<Step> {
    let mut steps = Vec::new();
    for progress in (0..TICKS_PER_EDGE).rev() {
        let hired = couriers
            .iter()
            .filter(|courier| courier.hop.map_or(0, |hop| hop.progress) == progress);
        steps.extend(hired.map(|courier| Step::Courier {
            from: courier.at,
            to: courier.goal,
        }));
        if progress > 0 && !steps.is_empty() {
            steps.push(Step::Tick { count: 1 });
        }
    }
    steps
}
