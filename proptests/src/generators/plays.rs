//! What is done on a map: rows of ramps first, then a mix of play that differs from case to case.

use super::Draft;
use super::actions::{Actions, actions};
use super::heading::{Heading, headings};
use super::maps::Land;
use super::script::Script;
use super::sites::{beside, cell_along, climb, sites, suits_a_ramp};
use crate::oracle::geometry::Ends;
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Axis, Map, Site, Step};

/// The most ramps in a row. Longer rows have a generator of their own.
const LONGEST_ROW: usize = 8;

/// A plan that fits any map.
#[derive(Clone, Debug)]
pub struct PlayPlan {
    rows: Vec<RampRow>,
    actions: Actions,
    /// Whether the highest cliff is paved, and then tried as if it suited a ramp.
    tries_a_cliff: bool,
}

#[derive(Clone, Debug)]
struct RampRow {
    /// The longest run of sites through any of these is taken.
    candidates: [Index; 3],
    places: Vec<Place>,
    /// Whether roads lead up to its first place.
    has_approach: bool,
}

/// What is done at one site of a row.
#[derive(Clone, Copy, Debug)]
struct Place {
    work: Work,
    heading: Heading,
}

#[derive(Clone, Copy, Debug)]
enum Work {
    Buy,
    PreviewAndRelease,
    /// The site gets its roads, but is left for previews.
    LeaveGap,
}

prop_compose! {
    pub fn plays()(
        rows in prop_oneof![2 => vec(rows(), 1), 1 => vec(rows(), 2..4)],
        actions in actions(),
        tries_a_cliff in proptest::bool::weighted(0.4),
    ) -> PlayPlan {
        PlayPlan { rows, actions, tries_a_cliff }
    }
}

prop_compose! {
    fn rows()(
        candidates in any::<[Index; 3]>(),
        places in place_lists(),
        has_approach in any::<bool>(),
    ) -> RampRow {
        RampRow { candidates, places, has_approach }
    }
}

fn place_lists() -> impl Strategy<Value = Vec<Place>> {
    let any_work = prop_oneof![
        6 => Just(Work::Buy),
        1 => Just(Work::PreviewAndRelease),
        1 => Just(Work::LeaveGap),
    ];
    let bought = || places(Just(Work::Buy));
    prop_oneof![
        6 => vec(places(any_work), 1..5),
        2 => vec![bought(), places(Just(Work::LeaveGap)), bought()],
        1 => vec(bought(), 5..=LONGEST_ROW),
    ]
}

fn places(works: impl Strategy<Value = Work>) -> impl Strategy<Value = Place> {
    (works, headings()).prop_map(|(work, heading)| Place { work, heading })
}

impl PlayPlan {
    pub(super) fn on(&self, land: Land) -> Draft {
        let mut script = Script::new(land.map.region());
        self.build_rows(&land, &mut script);
        self.actions.perform(&mut script);
        if self.tries_a_cliff
            && let Some(cliff) = highest_cliff(&land.map)
        {
            script.steps.extend(attempts_on(Ends::of(cliff)));
        }
        let landmarks = script.landmarks();
        Draft::on(land, script.steps, landmarks)
    }

    fn build_rows(&self, land: &Land, script: &mut Script) {
        let map = &land.map;
        let sites = sites(map);
        if sites.is_empty() {
            return;
        }
        for (index, row) in self.rows.iter().enumerate() {
            let run = match land.target {
                Some(target) if index == 0 => run_through(map, target, row.places.len()),
                _ => row.longest_free_run(map, &sites, script),
            };
            row.build(&run, script);
            if let Some(site) = diagonal_to(map, &run)
                && !script.has(&site)
            {
                let ends = Ends::of(site);
                script.steps.push(Ends::at(ends.from).road());
                script.steps.push(Ends::at(ends.to).road());
                script.steps.push(ends.ramp());
                script.built.push(site);
            }
        }
    }
}

impl RampRow {
    /// It is empty if the script has taken a part of every candidate's run.
    fn longest_free_run(&self, map: &Map, sites: &[Site], script: &Script) -> Vec<Site> {
        let mut longest = Vec::new();
        for candidate in self.candidates {
            let run = run_through(map, *candidate.get(sites), self.places.len());
            if run.len() >= longest.len() && !run.iter().any(|site| script.has(site)) {
                longest = run;
            }
        }
        longest
    }

    fn build(&self, run: &[Site], script: &mut Script) {
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else {
            return;
        };
        for along in [0, 1] {
            let line = Ends::new(cell_along(first, along), cell_along(last, along));
            script.steps.push(line.road());
        }
        if self.has_approach {
            let approach = Ends::new(cell_along(first, -1), cell_along(first, 2));
            script.steps.push(approach.road());
        }
        for (&site, place) in run.iter().zip(&self.places) {
            let ends = place.heading.along(site);
            match place.work {
                Work::Buy => {
                    script.steps.push(ends.ramp());
                    script.built.push(site);
                }
                Work::PreviewAndRelease => {
                    script.steps.extend([ends.preview(), Step::Release]);
                    script.built.push(site);
                }
                Work::LeaveGap => script.gaps.push(site),
            }
        }
    }
}

/// Up to `length` sites side by side that include `site`. They need not be alike: those are the
/// near misses.
fn run_through(map: &Map, site: Site, length: usize) -> Vec<Site> {
    let mut first = 0;
    let mut last = 0;
    for _ in 1..length {
        if suits_a_ramp(map, beside(site, last + 1)) {
            last += 1;
        } else if suits_a_ramp(map, beside(site, first - 1)) {
            first -= 1;
        }
    }
    (first..=last).map(|steps| beside(site, steps)).collect()
}

/// A site that touches the end of a run only at a corner, and so must not join it.
fn diagonal_to(map: &Map, run: &[Site]) -> Option<Site> {
    let next = beside(*run.last()?, 1);
    for along in [-1, 1] {
        let a = cell_along(next, along);
        let site = Site { a, ..next };
        if suits_a_ramp(map, site) {
            return Some(site);
        }
    }
    None
}

/// The neighbours that are most levels apart, if any are more than one.
fn highest_cliff(map: &Map) -> Option<Site> {
    let all = iproduct!(map.region().cells(), Axis::ALL).map(|(a, axis)| Site { a, axis });
    let highest = all.max_by_key(|&site| climb(map, site))?;
    (climb(map, highest)? > 1).then_some(highest)
}

/// Every way to get up a cliff. None may work.
fn attempts_on(cliff: Ends) -> [Step; 5] {
    [
        cliff.road(),
        cliff.preview(),
        cliff.reversed().ramp(),
        cliff.courier(),
        Step::Tick { count: 1 },
    ]
}
