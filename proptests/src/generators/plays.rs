//! What is done on a map: rows of ramps first, then a mix of play that differs from case to case.

use super::maps::Land;
use super::script::{Actions, Script};
use super::sites::SiteExt;
use super::{Draft, sites};
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Axis, Cell, Map, Site, Step};

/// The most ramps in a row. Longer rows have a generator of their own.
const ROW: usize = 8;

/// What becomes of one place in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Built,
    /// Bought by a preview and a release.
    Dragged,
    /// Given roads, but left for previews.
    Gap,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    fate: Fate,
    is_backward: bool,
}

#[derive(Clone, Debug)]
struct Row {
    /// The longest run of sites through any of these is taken.
    candidates: [Index; 3],
    places: Vec<Place>,
    /// Whether roads lead up to its first place.
    has_approach: bool,
}

/// A plan that fits any map.
#[derive(Clone, Debug)]
pub struct Play {
    rows: Vec<Row>,
    actions: Actions,
    /// Whether the highest cliff is paved, and then tried as if it were a site.
    tries_a_cliff: bool,
}

pub fn plays() -> impl Strategy<Value = Play> {
    fn place(fates: impl Strategy<Value = Fate>) -> impl Strategy<Value = Place> {
        (fates, any::<bool>()).prop_map(|(fate, is_backward)| Place { fate, is_backward })
    }
    let row = || {
        let fates =
            prop_oneof![6 => Just(Fate::Built), 1 => Just(Fate::Dragged), 1 => Just(Fate::Gap)];
        let gapped = Vec::from([Fate::Built, Fate::Gap, Fate::Built].map(|fate| place(Just(fate))));
        let places = prop_oneof![
            6 => vec(place(fates), 1..5),
            2 => gapped,
            1 => vec(place(Just(Fate::Built)), 5..=ROW),
        ];
        (any::<[Index; 3]>(), places, any::<bool>()).prop_map(
            |(candidates, places, has_approach)| Row {
                candidates,
                places,
                has_approach,
            },
        )
    };
    let rows = prop_oneof![2 => vec(row(), 1), 1 => vec(row(), 2..4)];
    let play = |(rows, actions, tries_a_cliff)| Play {
        rows,
        actions,
        tries_a_cliff,
    };
    (rows, Actions::any(), proptest::bool::weighted(0.4)).prop_map(play)
}

impl Play {
    pub(super) fn on(&self, land: Land) -> Draft {
        let sites = sites(&land.map);
        let mut script = Script::new(land.map.region());
        let mut aim = land.aim;
        for row in self.rows.iter().filter(|_| !sites.is_empty()) {
            let run_at = |site| run_through(&land.map, site, row.places.len());
            let runs = row.candidates.iter().map(|pick| run_at(*pick.get(&sites)));
            let free = runs.filter(|run| !run.iter().any(|site| script.has(site)));
            let run = aim.take().map(run_at).or_else(|| free.max_by_key(Vec::len));
            let run = run.unwrap_or_default();
            row.build(&mut script, &run);
            if let Some(site) = diagonal_to(&land.map, &run).filter(|site| !script.has(site)) {
                let [from, to] = site.ends(false);
                let roads = [from, to].map(|at| Step::Road { from: at, to: at });
                script.steps.extend(roads);
                script.steps.push(Step::Ramp { from, to });
                script.built.push(site);
            }
        }
        script.perform(&self.actions);
        if self.tries_a_cliff {
            script
                .steps
                .extend(highest_cliff(&land.map).into_iter().flat_map(attempts_on));
        }
        let sights = script.sights();
        Draft::on(land, script.steps, sights)
    }
}

impl Row {
    fn build(&self, script: &mut Script, run: &[Site]) {
        let (Some(first), Some(last)) = (run.first(), run.last()) else {
            return;
        };
        for along in [0, 1] {
            script.steps.push(Step::Road {
                from: first.cell(along),
                to: last.cell(along),
            });
        }
        if self.has_approach {
            script.steps.push(Step::Road {
                from: first.cell(-1),
                to: first.cell(2),
            });
        }
        for (&site, place) in run.iter().zip(&self.places) {
            let [from, to] = site.ends(place.is_backward);
            match place.fate {
                Fate::Built => script.steps.push(Step::Ramp { from, to }),
                Fate::Dragged => script
                    .steps
                    .extend([Step::Preview { from, to }, Step::Release]),
                Fate::Gap => {
                    script.gaps.push(site);
                    continue;
                }
            }
            script.built.push(site);
        }
    }
}

/// The neighbours that are most levels apart, if any are more than one.
fn highest_cliff(map: &Map) -> Option<[Cell; 2]> {
    let height = |[a, b]: [Cell; 2]| Some(map.levels()[a].0.abs_diff(map.levels().get(b)?.0));
    let places = iproduct!(map.region().cells(), Axis::ALL);
    let pairs = places.map(|(a, axis)| Site { a, axis }.ends(false));
    pairs
        .max_by_key(|&pair| height(pair))
        .filter(|&pair| height(pair) > Some(1))
}

/// Every way to get up a cliff. None may work.
fn attempts_on([from, to]: [Cell; 2]) -> [Step; 5] {
    [
        Step::Road { from, to },
        Step::Preview { from, to },
        Step::Ramp { from: to, to: from },
        Step::Courier { from, to },
        Step::Tick { count: 1 },
    ]
}

/// A site that touches the end of a run only at a corner, and so must not join it.
fn diagonal_to(map: &Map, run: &[Site]) -> Option<Site> {
    let next = run.last()?.beside(1);
    let shifted = [-1, 1].map(|along| Site {
        a: next.cell(along),
        ..next
    });
    shifted.into_iter().find(|site| site.is_on(map))
}

/// Up to `length` sites side by side that include `site`. They need not be alike: those are the
/// near misses.
fn run_through(map: &Map, site: Site, length: usize) -> Vec<Site> {
    let walk = |way: i32| {
        (1..)
            .map(move |across| site.beside(way * across))
            .take_while(|site| site.is_on(map))
    };
    let after = walk(1).take(length - 1).count();
    let before = walk(-1).take(length - 1 - after).count();
    (-(before as i32)..=after as i32)
        .map(|across| site.beside(across))
        .collect()
}
