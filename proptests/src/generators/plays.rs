//! What is done on a map: rows of ramps first, then a mix of play that differs from case to case.

use super::{Site, sites};
use proptest::prelude::*;
use proptest::sample::Index;
use rampcheck_core::*;

/// The most ramps in a row.
const ROW: usize = 8;

/// What becomes of one place in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Built,
    /// Bought by a preview and a release.
    Dragged,
    /// Given roads, but left for previews.
    Gap,
}

#[derive(Clone, Debug)]
struct Row {
    /// The longest run of sites through any of these is taken.
    candidates: [Index; 3],
    places: Vec<(Place, bool)>,
    /// Whether roads lead up to its first place.
    approach: bool,
}

/// A few steps that belong together.
#[derive(Clone, Copy, Debug)]
enum Motif {
    Break,
    BreakAndRepair,
    Hover,
    HoverAndCancel,
    HoverAndRelease,
    /// A courier crosses a place, and stops partway.
    Crossing,
    /// The same, saved there.
    CrossingSaved,
    /// A courier sets out for a place that is only previewed.
    Waiting,
    Errand,
    Run,
    Save,
    Load,
    Stray,
}

const MOTIFS: [Motif; 13] = {
    use Motif::*;
    [
        Break,
        BreakAndRepair,
        Hover,
        HoverAndCancel,
        HoverAndRelease,
        Crossing,
        CrossingSaved,
        Waiting,
        Errand,
        Run,
        Save,
        Load,
        Stray,
    ]
};

#[derive(Clone, Debug)]
struct Action {
    motif: Index,
    picks: [Index; 2],
    backward: bool,
    ticks: u32,
    /// Whether a save and a load follow at once, which rebuilds whatever the motif has just changed.
    reload: bool,
}

/// A plan that fits any map.
#[derive(Clone, Debug)]
pub struct Play {
    rows: Vec<Row>,
    /// Which motifs this case uses at all.
    swarm: u16,
    actions: Vec<Action>,
}

pub fn plays() -> impl Strategy<Value = Play> {
    let place = || {
        (
            prop_oneof![6 => Just(Place::Built), 1 => Just(Place::Dragged), 1 => Just(Place::Gap)],
            any::<bool>(),
        )
    };
    let gapped = prop::collection::vec(any::<bool>(), 3).prop_map(|ways| {
        [Place::Built, Place::Gap, Place::Built]
            .into_iter()
            .zip(ways)
            .collect()
    });
    let places = prop_oneof![
        6 => prop::collection::vec(place(), 1..5),
        2 => gapped,
        1 => prop::collection::vec((Just(Place::Built), any::<bool>()), 5..=ROW + 3),
    ];
    let row =
        (any::<[Index; 3]>(), places, any::<bool>()).prop_map(|(candidates, places, approach)| {
            Row {
                candidates,
                places,
                approach,
            }
        });
    let ticks = prop_oneof![6 => 1..10u32, 3 => 0..60u32, 1 => 0..=crate::files::MAX_TICKS];
    let action = (
        any::<(Index, [Index; 2], bool)>(),
        ticks,
        prop::bool::weighted(0.25),
    )
        .prop_map(|((motif, picks, backward), ticks, reload)| Action {
            motif,
            picks,
            backward,
            ticks,
            reload,
        });
    let rows = prop_oneof![2 => prop::collection::vec(row.clone(), 1), 1 => prop::collection::vec(row, 2..4)];
    (
        rows,
        1..1u16 << MOTIFS.len(),
        prop::collection::vec(action, 0..8),
    )
        .prop_map(|(rows, swarm, actions)| Play {
            rows,
            swarm,
            actions,
        })
}

impl Play {
    /// The steps on a map, and a cell worth looking at.
    pub fn steps(&self, map: &Map, mut aim: Option<Site>) -> (Vec<Step>, Cell) {
        let (sites, mut script) = (
            sites(map),
            Script {
                map,
                steps: Vec::new(),
                built: Vec::new(),
                gaps: Vec::new(),
            },
        );
        for row in self.rows.iter().filter(|_| !sites.is_empty()) {
            let run = |site| run_through(map, site, row.places.len().min(ROW));
            let runs = row.candidates.iter().map(|pick| run(*pick.get(&sites)));
            let free = runs.filter(|run| {
                !run.iter()
                    .any(|site| script.built.contains(site) || script.gaps.contains(site))
            });
            script.row(
                row,
                &aim.take()
                    .map(run)
                    .or_else(|| free.max_by_key(Vec::len))
                    .unwrap_or_default(),
            );
        }
        let motifs: Vec<_> = MOTIFS
            .into_iter()
            .zip(0..)
            .filter(|(_, bit)| self.swarm >> bit & 1 == 1)
            .collect();
        let loads = motifs.iter().any(|(motif, _)| matches!(motif, Motif::Load));
        for action in &self.actions {
            script.act(action.motif.get(&motifs).0, action);
            if loads && action.reload {
                script.steps.extend([Step::Save, Step::Load]);
            }
        }
        (
            script.steps,
            script
                .built
                .get(script.built.len() / 2)
                .map_or(map.region().origin(), |site| site.a),
        )
    }
}

/// Up to `length` sites side by side that include `site`. They need not be alike: those are the near misses.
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

struct Script<'a> {
    map: &'a Map,
    steps: Vec<Step>,
    built: Vec<Site>,
    gaps: Vec<Site>,
}

fn drag(site: Site, backward: bool) -> (Cell, Cell) {
    (site.cell(backward.into()), site.cell((!backward).into()))
}

impl Script<'_> {
    fn row(&mut self, row: &Row, run: &[Site]) {
        let (Some(first), Some(last)) = (run.first(), run.last()) else {
            return;
        };
        self.steps.extend([0, 1].map(|along| Step::Road {
            from: first.cell(along),
            to: last.cell(along),
        }));
        if row.approach {
            self.steps.push(Step::Road {
                from: first.cell(-1),
                to: first.cell(2),
            });
        }
        for (&site, &(place, backward)) in run.iter().zip(&row.places) {
            let (from, to) = drag(site, backward);
            match place {
                Place::Built => self.steps.push(Step::Ramp { from, to }),
                Place::Dragged => self
                    .steps
                    .extend([Step::Preview { from, to }, Step::Release]),
                Place::Gap => {}
            }
            if place == Place::Gap {
                &mut self.gaps
            } else {
                &mut self.built
            }
            .push(site);
        }
    }

    fn act(
        &mut self,
        motif: Motif,
        &Action {
            picks,
            backward,
            ticks,
            ..
        }: &Action,
    ) {
        // Any cell of the map, or just off it.
        let region = self.map.region();
        let [here, there] = picks.map(|pick| {
            let (width, index) = (
                region.width() as i32 + 1,
                pick.index(region.area() + region.height() as usize) as i32,
            );
            Cell::new(
                region.origin().x + index % width,
                region.origin().y + index / width,
            )
        });
        let among = |sites: &[Site], pick: Index| {
            (!sites.is_empty()).then(|| drag(*pick.get(sites), backward))
        };
        let (from, to) = among(&self.built, picks[0]).unwrap_or((here, there));
        let (gap_from, gap_to) = among(&self.gaps, picks[1]).unwrap_or((from, there));
        let elsewhere = among(&self.built, picks[1]).map_or(there, |(_, to)| to);
        let (hover, tick) = (
            Step::Preview {
                from: gap_from,
                to: gap_to,
            },
            Step::Tick { count: ticks },
        );
        let strays = [
            Step::Road {
                from: here,
                to: there,
            },
            Step::Road { from, to: there },
            Step::Ramp { from, to },
            Step::Ramp {
                from: gap_from,
                to: there,
            },
            Step::Preview {
                from: here,
                to: there,
            },
            Step::Courier { from: here, to },
            Step::Remove { at: here },
            Step::Release,
            Step::Cancel,
        ];
        self.steps.extend(match motif {
            Motif::Break => vec![Step::Remove { at: from }],
            Motif::BreakAndRepair => vec![Step::Remove { at: from }, Step::Road { from, to: from }],
            Motif::Hover => vec![hover],
            Motif::HoverAndCancel => vec![
                Step::Preview {
                    from: gap_from,
                    to: gap_from,
                },
                hover,
                Step::Cancel,
            ],
            Motif::HoverAndRelease => vec![hover, Step::Release],
            Motif::Crossing => vec![Step::Courier { from, to }, tick],
            Motif::CrossingSaved => vec![Step::Courier { from, to }, tick, Step::Save],
            Motif::Waiting => vec![
                Step::Courier {
                    from: gap_from,
                    to: gap_to,
                },
                hover,
                tick,
            ],
            Motif::Errand => vec![
                Step::Courier {
                    from,
                    to: elsewhere,
                },
                tick,
            ],
            Motif::Run => vec![tick],
            Motif::Save => vec![Step::Save],
            Motif::Load => vec![Step::Load],
            Motif::Stray => vec![strays[ticks as usize % strays.len()]],
        });
    }
}
