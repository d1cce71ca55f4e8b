//! Generates cases on many threads, checks them, and shrinks the first that fails.

mod check;
mod outcome;
mod projection;
mod shard;
mod states;
mod worker;

pub use check::check;
pub use outcome::{Failure, Report, Sites, Written};
pub use projection::check_projection;
pub use shard::Shard;
pub use states::{Milestone, STATES};

use crate::generators;
use crate::invariants::Skipped;
use crate::{INVARIANTS, Invariant, Scenario, Subject};
use proptest::strategy::{BoxedStrategy, Strategy};
use rampcheck_core::{Map, Profile, Site};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use worker::{CaseResult, Message, Queue};

/// How often a hunt that is waiting for a slow case asks whether to go on.
const POLL: Duration = Duration::from_millis(100);

/// Where a hunt's maps come from.
#[derive(Clone, Debug, Default)]
pub enum Maps {
    /// The generators' own.
    #[default]
    Generated,
    /// Windows of this map, around these sites, which must not be empty.
    Given(Arc<Map>, Arc<[Site]>),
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
    /// After this long no new case is begun.
    pub time: Option<Duration>,
    /// Threads.
    pub jobs: NonZero<usize>,
    /// This machine's share.
    pub shard: Shard,
    /// What must hold. Unless these are all of [`INVARIANTS`], each must also check something.
    pub invariants: Vec<&'static Invariant>,
    /// Those of them that are left out.
    pub skip: Vec<&'static Invariant>,
    /// The maps.
    pub maps: Maps,
    /// The road art of every case. With none, cases draw from a pool.
    pub art: Option<Profile>,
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
            shard: Shard::WHOLE,
            invariants: INVARIANTS.to_vec(),
            skip: Vec::new(),
            maps: Maps::default(),
            art: None,
        }
    }

    /// The indices of this shard's cases, in order.
    pub fn indices(&self) -> impl Iterator<Item = u64> + use<> {
        self.shard.indices(self.cases)
    }

    /// Runs the hunt. `go_on` is told the number of cases done, and stops the hunt, or the
    /// shrinking of its failure, by returning false.
    pub fn run(&self, mut go_on: impl FnMut(u64) -> bool) -> Report {
        let started = Instant::now();
        let mut report = Report::new(&self.invariants, &self.skip);
        report.seed = Some(self.seed);
        report.names_art = self.art.is_some();
        let art = self
            .art
            .clone()
            .map_or_else(|| generators::art_pool(self.seed), |art| vec![art]);
        let invariants = report.running();
        let queue = Queue::new(self.time.map(|time| started + time));
        let failed = std::thread::scope(|scope| {
            let (sender, messages) = mpsc::sync_channel(4 * self.jobs.get());
            for sender in vec![sender; self.jobs.get()] {
                scope.spawn(|| self.work(&art, &invariants, &queue, sender));
            }
            let failed = self.gather(&messages, &mut report, &mut go_on);
            queue.is_closed.store(true, Ordering::Relaxed);
            failed
        });
        if let Some(CaseResult {
            index, examined, ..
        }) = failed
        {
            let cases = report.tally.cases;
            let previous = || self.cases_before(index, &art);
            let mut failure = Failure::found(&self.subject, examined).expect("the case failed");
            failure.index = Some(index);
            failure.shrink_after(&invariants, &previous, &mut || go_on(cases));
            report.failure = Some(failure);
        }
        report.seconds = started.elapsed().as_secs_f64();
        report
    }

    /// Counts results in the order of their cases, so that threads change neither the counts nor
    /// the failure. Returns the first case that failed.
    fn gather(
        &self,
        messages: &Receiver<Message>,
        report: &mut Report,
        go_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<CaseResult> {
        let mut early = BTreeMap::new();
        let mut built = HashSet::new();
        loop {
            if !go_on(report.tally.cases) {
                report.is_interrupted = true;
                return None;
            }
            let Some(result) = early.remove(&report.tally.cases) else {
                match messages.recv_timeout(POLL) {
                    Ok(Message::Done(place, result)) => drop(early.insert(place, *result)),
                    Ok(Message::Unusable(cause)) => {
                        report.error = Some(cause);
                        return None;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return None,
                }
                continue;
            };
            report.tally.add(&result.examined.tally);
            for (cases, &is_reached) in report.states.iter_mut().zip(&result.states) {
                *cases += u64::from(is_reached);
            }
            if let Maps::Given(_, sites) = &self.maps {
                built.extend(result.built.iter().copied());
                let tried = self.subject.has_internals().then_some(built.len());
                report.sites = tried.map(|tried| Sites {
                    tried,
                    total: sites.len(),
                });
            }
            if !result.examined.violations.is_empty() {
                return Some(result);
            }
        }
    }

    fn scenarios(&self, art: &[Profile]) -> BoxedStrategy<Scenario> {
        let windows = match &self.maps {
            Maps::Generated => None,
            Maps::Given(map, sites) => Some((Arc::clone(map), Arc::clone(sites))),
        };
        let scenarios = match windows {
            _ if !self.subject.has_internals() => {
                generators::scenarios_for(self.subject.declaration(), windows)
            }
            Some((map, sites)) => generators::scenarios_on(map, sites, art.to_vec()),
            None => generators::scenarios(art.to_vec()),
        };
        let is_art_given = self.art.is_some();
        let in_given_art = move |mut scenario: Scenario| {
            // A pass on the given art must not come from the built-in style.
            if is_art_given {
                scenario.camera.style = None;
            }
            scenario
        };
        scenarios.prop_map(in_given_art).boxed()
    }

    /// The cases that may have left something in the painter or process on which a case failed.
    fn cases_before(&self, index: u64, art: &[Profile]) -> Vec<Scenario> {
        let most = if self.subject.has_internals() {
            200
        } else {
            24
        };
        let scenarios = self.scenarios(art);
        let before = self.shard.indices(index);
        let skipped = before.size_hint().0.saturating_sub(most);
        before
            .skip(skipped)
            .map(|index| generators::draw(&scenarios, self.seed, index))
            .collect()
    }
}

impl Report {
    /// The invariants that were not left out.
    pub fn running(&self) -> Vec<&'static Invariant> {
        let counts = self.tally.counts.iter();
        counts
            .filter(|count| count.skipped() != Some(Skipped::OnRequest))
            .map(|count| count.invariant)
            .collect()
    }
}
