//! Generates cases on many threads, checks them, and shrinks the first that fails.

mod cases;
mod check;
mod coverage;
mod failure;
mod projection;
mod report;
mod shard;
mod states;
mod worker;

pub use crate::generators::maps::GivenMap;
pub use check::{check, violations};
pub use coverage::Coverage;
pub use failure::Failure;
pub use report::Report;
pub use shard::Shard;

use crate::invariants::{INVARIANTS, Invariant};
use crate::subject::Subject;
use rampcheck_core::Profile;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use worker::{CaseResult, Queue, Worker, WorkerMessage};

/// How far each thread may run ahead of the counting, in cases.
const BACKLOG: usize = 4;
/// How often a hunt that is waiting for a slow case asks whether to go on.
const POLL: Duration = Duration::from_millis(100);

/// What to hunt for, and for how long.
#[derive(Clone)]
pub struct Hunt {
    /// What is checked.
    pub subject: Subject,
    /// Each case is drawn from this and its own index alone.
    pub seed: u64,
    /// How many cases are run, by all shards together.
    pub cases: u64,
    /// After this long no new case is begun.
    pub time: Option<Duration>,
    /// How many threads run them.
    pub jobs: NonZero<usize>,
    /// This machine's share of them.
    pub shard: Shard,
    /// What must hold. Unless these are all of [`INVARIANTS`], each must also check something.
    pub invariants: Vec<&'static Invariant>,
    /// Those of them that are left out.
    pub skip: Vec<&'static Invariant>,
    /// The map of every case. With none, each case generates its own.
    pub map: Option<GivenMap>,
    /// The road art of every case. With none, cases draw from a pool.
    pub art: Option<Profile>,
}

impl Hunt {
    /// A hunt of 2,000 cases with every invariant on all cores, from a fresh seed.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            seed: fresh_seed(),
            cases: 2_000,
            time: None,
            jobs: std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
            shard: Shard::WHOLE,
            invariants: INVARIANTS.to_vec(),
            skip: Vec::new(),
            map: None,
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
        let art = self.art_pool();
        let invariants = report.running();
        let queue = Queue::new(self.time.map(|time| started + time));
        let worker = Worker {
            hunt: self,
            art: &art,
            invariants: &invariants,
            queue: &queue,
        };
        let failed = std::thread::scope(|scope| {
            let (sender, messages) = mpsc::sync_channel(BACKLOG * self.jobs.get());
            for sender in vec![sender; self.jobs.get()] {
                scope.spawn(|| worker.run(sender));
            }
            let failed = gather(&messages, &mut report, &mut go_on);
            queue.close();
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
}

/// A random seed that is short enough to type.
fn fresh_seed() -> u64 {
    u64::from(RandomState::new().hash_one(0) as u32)
}

/// Counts results in the order of their cases, so that threads change neither the counts nor the
/// failure. Returns the first case that failed.
fn gather(
    messages: &Receiver<WorkerMessage>,
    report: &mut Report,
    go_on: &mut impl FnMut(u64) -> bool,
) -> Option<CaseResult> {
    let coverage = report.coverage.insert(Coverage::new(None));
    let mut waiting: BTreeMap<u64, CaseResult> = BTreeMap::new();
    while go_on(report.tally.cases) {
        if let Some(result) = waiting.remove(&report.tally.cases) {
            report.tally.add(&result.examined.tally);
            coverage.add(&result.coverage);
            if !result.examined.violations.is_empty() {
                return Some(result);
            }
            continue;
        }
        match messages.recv_timeout(POLL) {
            Ok(WorkerMessage::Done(result)) => {
                waiting.insert(result.place, *result);
            }
            Ok(WorkerMessage::Unusable(cause)) => {
                report.error = Some(cause);
                return None;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
    report.is_interrupted = true;
    None
}
