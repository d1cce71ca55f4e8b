//! Generates cases on many threads, checks them, and shrinks the first that fails.

use crate::generators::{self, Site, states_reached};
use crate::trial::caught;
use crate::{Failure, INVARIANTS, Invariant, Report, Rig, Scenario, Subject, Tally, Trial};
use proptest::strategy::BoxedStrategy;
use rampcheck_core::{Map, Profile};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// The environment variable that replays a seed in `cargo test`.
pub const SEED_VARIABLE: &str = "RAMPCHECK_SEED";

/// One machine's share of the cases: those whose index leaves `number - 1` when divided by `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u64,
    count: u64,
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text
            .split_once('/')
            .and_then(|(number, count)| number.parse::<u32>().ok().zip(count.parse::<u32>().ok()));
        let valid = parts.filter(|&(number, count)| (1..=count).contains(&number));
        valid
            .map(|(number, count)| Self {
                number: number.into(),
                count: count.into(),
            })
            .ok_or("expected K/N, with K from 1 to N")
    }
}

/// Where a hunt's maps come from.
#[derive(Clone, Debug, Default)]
pub enum Maps {
    /// The generators' own.
    #[default]
    Generated,
    /// Windows of this map, around these sites, which must not be empty.
    Given(Arc<Map>, Arc<[Site]>),
    /// [`uniform_scenarios`](generators::uniform_scenarios), for comparison.
    Uniform,
}

/// What to hunt for, and for how long.
#[derive(Clone)]
pub struct Hunt {
    /// What is checked.
    pub subject: Subject,
    /// Case i is drawn from this and i alone.
    pub seed: u64,
    /// The cases, of all shards together, that are numbered below this are run.
    pub cases: u64,
    /// When to stop early.
    pub time: Option<Duration>,
    /// Threads.
    pub jobs: NonZero<usize>,
    /// This machine's share.
    pub shard: Shard,
    /// What must hold.
    pub invariants: Vec<&'static Invariant>,
    /// The maps.
    pub maps: Maps,
    /// The road art of every case. With none, cases draw from a pool.
    pub art: Option<Profile>,
}

/// What one case came to.
struct Verdict {
    tally: Tally,
    built: Vec<Site>,
    failed: Option<(Scenario, crate::Violation)>,
}

impl Hunt {
    /// A hunt of 2,000 cases with every invariant on all cores, from a fresh seed.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            seed: u64::from(RandomState::new().hash_one(0) as u32),
            cases: 2_000,
            time: None,
            jobs: std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
            shard: Shard {
                number: 1,
                count: 1,
            },
            invariants: INVARIANTS.to_vec(),
            maps: Maps::default(),
            art: None,
        }
    }

    /// The indices of this shard's cases, in order.
    pub fn indices(&self) -> impl Iterator<Item = u64> + use<> {
        (self.shard.number - 1..self.cases).step_by(self.shard.count as usize)
    }

    /// Runs the hunt. `go_on` is told the number of cases done, and stops the hunt by returning false.
    pub fn run(&self, mut go_on: impl FnMut(u64) -> bool) -> Report {
        let started = Instant::now();
        let art = self
            .art
            .clone()
            .map_or_else(|| generators::art_pool(self.seed), |art| vec![art]);
        let (mut tally, mut tried, mut failed) =
            (Tally::new(&self.invariants), HashSet::new(), None);
        let (next, (sender, verdicts)) =
            (AtomicU64::new(0), mpsc::sync_channel(4 * self.jobs.get()));
        std::thread::scope(|scope| {
            for sender in vec![sender; self.jobs.get()] {
                scope.spawn(|| self.work(&art, &next, sender));
            }
            // Verdicts are counted in the order of their cases, so threads change neither the counts nor the failure.
            let mut early = BTreeMap::new();
            'hunt: for (place, verdict) in verdicts {
                early.insert(place, verdict);
                while let Some(verdict) = early.remove(&tally.cases) {
                    let Verdict {
                        tally: own,
                        built,
                        failed: violation,
                    } = verdict;
                    tally.add(&own);
                    tried.extend(built);
                    failed = violation;
                    if failed.is_some()
                        || !go_on(tally.cases)
                        || self.time.is_some_and(|time| started.elapsed() >= time)
                    {
                        break 'hunt;
                    }
                }
            }
        });
        let index = self.indices().nth(tally.cases.saturating_sub(1) as usize);
        let failure = failed.map(|(scenario, violation)| Failure {
            index,
            ..Failure::shrunk(
                &Rig::new(self.subject.clone()),
                &self.invariants,
                scenario,
                violation,
            )
        });
        let sites = if let Maps::Given(_, sites) = &self.maps {
            Some((tried.len(), sites.len()))
        } else {
            None
        };
        Report {
            seed: Some(self.seed),
            tally,
            sites,
            seconds: started.elapsed().as_secs_f64(),
            failure,
        }
    }

    /// Runs the hunt inside a test: [`SEED_VARIABLE`] replays a seed, and a failure is written under `out`.
    ///
    /// # Panics
    /// With the whole report, if an invariant fails.
    pub fn assert_holds(mut self, out: &Path) -> Report {
        if let Ok(seed) = std::env::var(SEED_VARIABLE) {
            self.seed = seed
                .parse()
                .unwrap_or_else(|_| panic!("{SEED_VARIABLE} must be a whole number, not `{seed}`"));
        }
        let mut report = self.run(|_| true);
        if let Some(failure) = &mut report.failure {
            failure
                .write(out, &[])
                .unwrap_or_else(|error| eprintln!("{error}"));
            panic!(
                "seed {0} (replay it with {SEED_VARIABLE}={0})\n{report}",
                self.seed
            );
        }
        report
    }

    fn scenarios(&self, art: Vec<Profile>) -> BoxedStrategy<Scenario> {
        match &self.maps {
            Maps::Generated => generators::scenarios(art),
            Maps::Given(map, sites) => {
                generators::scenarios_on(Arc::clone(map), Arc::clone(sites), art)
            }
            Maps::Uniform => generators::uniform_scenarios(),
        }
    }

    /// Checks cases until there are none left, or nobody is listening.
    fn work(&self, art: &[Profile], next: &AtomicU64, sender: mpsc::SyncSender<(u64, Verdict)>) {
        let (rig, scenarios) = (Rig::new(self.subject.clone()), self.scenarios(art.to_vec()));
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(index) = self.indices().nth(place as usize) else {
                return;
            };
            let mut scenario = generators::draw(&scenarios, self.seed, index);
            // A pass on the given art must not come from the built-in style.
            scenario.camera.style.take_if(|_| self.art.is_some());
            let (trial, mut tally) = (Trial::new(&rig, &scenario), Tally::new(&self.invariants));
            let violation = tally.check(&trial);
            // A subject that panics here has been, or will be, caught by an invariant that looks.
            let (states, built) =
                caught(|| (states_reached(&trial), self.sites_built(&trial))).unwrap_or_default();
            tally.states = states.map(u64::from);
            let failed = violation.map(|violation| (scenario.clone(), violation));
            if sender
                .send((
                    place,
                    Verdict {
                        tally,
                        built,
                        failed,
                    },
                ))
                .is_err()
            {
                return;
            }
        }
    }

    fn sites_built(&self, trial: &Trial) -> Vec<Site> {
        let ramps = trial
            .ramps()
            .iter()
            .filter(|_| matches!(self.maps, Maps::Given(..)));
        ramps
            .map(|ramp| Site {
                a: ramp.link.a,
                axis: ramp.link.axis,
            })
            .collect()
    }
}
