//! A plainer start: less that is built already, and at last steps in place of a save.

use super::halving::{toward, without_runs};
use super::{Candidates, Original, with_start};
use crate::oracle::geometry::{ends, offset};
use crate::scenario::DEFAULT_FUNDS;
use rampcheck_core::{
    Axis, Cell, Courier, Grid, RAMP_COST, ROAD_COST, Step, TICKS_PER_EDGE, World,
};
use std::iter;

/// More steps than this are no easier to read than a save, and far slower to shrink.
const MOST_STEPS: usize = 300;
/// Each attempt on more things than that is slow, so only this many of the boldest are made.
const BOLDEST_ATTEMPTS: usize = 16;

pub fn drop_couriers(Original { scenario, .. }: Original) -> Candidates {
    let lists = fewer(scenario.start.couriers().to_vec());
    Box::new(lists.filter_map(|couriers| with_start(scenario, |start| start.couriers = couriers)))
}

pub fn drop_ramps(Original { scenario, .. }: Original) -> Candidates {
    let sites = scenario.start.ramps().iter().map(|ramp| ramp.link.site());
    let lists = fewer(sites.collect());
    Box::new(lists.filter_map(|ramps| with_start(scenario, |start| start.ramps = ramps)))
}

/// Runs left out anywhere, and then ever shorter runs left off the end, which finds a threshold.
fn fewer<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let attempts = if count > MOST_STEPS {
        BOLDEST_ATTEMPTS
    } else {
        usize::MAX
    };
    let with_gaps = without_runs(items.clone()).take(attempts);
    let prefixes = toward(0, count as u64).map(move |kept| items[..kept as usize].to_vec());
    with_gaps.chain(prefixes)
}

/// Takes the funds toward the default, and the clock toward 0.
pub fn plain_counters(Original { scenario, .. }: Original) -> Candidates {
    let funds = toward(DEFAULT_FUNDS, scenario.start.funds())
        .filter_map(|funds| with_start(scenario, |start| start.funds = funds));
    let clocks = toward(0, scenario.start.ticks())
        .filter_map(|ticks| with_start(scenario, |start| start.ticks = ticks));
    Box::new(funds.chain(clocks))
}

/// Turns what a save starts with into the steps that would build it.
pub fn unbuild(Original { scenario, .. }: Original) -> Candidates {
    let start = &scenario.start;
    if scenario.starts_bare() || start.ramps().len() + start.couriers().len() > MOST_STEPS {
        return Box::new(iter::empty());
    }
    let Construction { price, mut steps } = construction(start);
    if steps.len() > MOST_STEPS {
        return Box::new(iter::empty());
    }
    steps.extend(&scenario.steps);
    let mut candidate = scenario.with_steps(steps);
    candidate.start = World::new(start.map().clone(), start.funds().saturating_add(price));
    Box::new(iter::once(candidate))
}

/// The steps that build a world on its bare map, and what they cost.
struct Construction {
    steps: Vec<Step>,
    price: u64,
}

fn construction(world: &World) -> Construction {
    let removed = removed_roads(world);
    let mut roads = world.record().roads;
    for &cell in &removed {
        roads[cell] = true;
    }
    let paved = roads.values().iter().filter(|&&is_paved| is_paved).count();
    let price = ROAD_COST * paved as u64 + RAMP_COST * world.ramps().len() as u64;

    let [along_x, along_y] = Axis::ALL.map(|axis| roads_along(&roads, axis));
    let mut steps = std::cmp::min_by_key(along_x, along_y, Vec::len);
    for ramp in world.ramps() {
        steps.push(ends(ramp.link).ramp());
    }
    steps.extend(hires(world.couriers()));
    steps.extend(removed.into_iter().map(|at| Step::Remove { at }));
    Construction { steps, price }
}

/// A broken ramp, or an errand to a cell with no road, had that road at first.
fn removed_roads(world: &World) -> Vec<Cell> {
    let mut cells = Vec::new();
    for ramp in world.ramps() {
        cells.extend(ends(ramp.link));
    }
    for courier in world.couriers() {
        cells.extend([courier.goal, courier.home]);
    }
    cells.retain(|&cell| !world.has_road(cell));
    cells
}

/// One step for each unbroken line of bought road along an axis.
fn roads_along(roads: &Grid<bool>, axis: Axis) -> Vec<Step> {
    let is_paved = |cell| roads.get(cell) == Some(true);
    let mut steps = Vec::new();
    for from in roads.region().cells() {
        if !is_paved(from) || is_paved(offset(from, axis, -1, 0)) {
            continue;
        }
        let mut to = from;
        while is_paved(offset(to, axis, 1, 0)) {
            to = offset(to, axis, 1, 0);
        }
        steps.push(Step::Road { from, to });
    }
    steps
}

/// Those furthest along set out first, so that one clock gives each its progress.
fn hires(couriers: &[Courier]) -> Vec<Step> {
    let mut steps = Vec::new();
    for progress in (0..TICKS_PER_EDGE).rev() {
        for courier in couriers {
            if courier.hop.map_or(0, |hop| hop.progress) == progress {
                steps.push(Step::Courier {
                    from: courier.at,
                    to: courier.goal,
                });
            }
        }
        if progress > 0 && !steps.is_empty() {
            steps.push(Step::Tick { count: 1 });
        }
    }
    steps
}
