//! One thread of a hunt.

use super::{Coverage, Hunt};
use crate::generators::draw;
use crate::invariants::{Examination, Examined, Invariant};
use crate::subject::{Rig, caught};
use rampcheck_core::Profile;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Instant;

/// Hands out the cases.
pub struct Queue {
    next: AtomicU64,
    /// After this no case is begun. Those in hand are finished, since one may be a game that hangs.
    deadline: Option<Instant>,
    /// Whether nobody wants even the cases in hand.
    is_closed: AtomicBool,
}

impl Queue {
    pub fn new(deadline: Option<Instant>) -> Self {
        Self {
            next: AtomicU64::new(0),
            deadline,
            is_closed: AtomicBool::new(false),
        }
    }

    /// The next place in the shard's list. However slow the start, there is time for one case.
    fn take(&self) -> Option<u64> {
        let is_late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        if self.is_closed() || (is_late && self.next.load(Ordering::Relaxed) > 0) {
            return None;
        }
        Some(self.next.fetch_add(1, Ordering::Relaxed))
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }
}

pub enum WorkerMessage {
    Done(Box<CaseResult>),
    /// Why the game can't be tested at all.
    Unusable(String),
}

/// What one case came to.
pub struct CaseResult {
    /// Its place among the cases of this shard.
    pub place: u64,
    /// Its place among the cases of all shards.
    pub index: u64,
    pub examined: Examined,
    pub coverage: Coverage,
}

/// What the threads of a hunt share.
pub struct Worker<'a> {
    pub hunt: &'a Hunt,
    pub art: &'a [Profile],
    pub invariants: &'a [&'static Invariant],
    pub queue: &'a Queue,
}

impl Worker<'_> {
    /// Checks cases until there are none left, or nobody is listening.
    pub fn run(&self, sender: SyncSender<WorkerMessage>) {
        let cause = match caught(|| self.check_cases(&sender)) {
            Ok(Ok(())) => return,
            Ok(Err(cause)) => cause,
            Err(panic) => format!("making a case {panic}"),
        };
        sender.send(WorkerMessage::Unusable(cause)).ok();
    }

    fn check_cases(&self, sender: &SyncSender<WorkerMessage>) -> Result<(), String> {
        let Self { hunt, queue, .. } = self;
        let rig = Rig::new(hunt.subject.clone());
        rig.check_projection()?;
        let scenarios = hunt.strategy(self.art);
        let examination = Examination::new(&rig, self.invariants).spread();
        while let Some(place) = queue.take() {
            let Some(index) = hunt.indices().nth(place as usize) else {
                break;
            };
            let scenario = draw(&scenarios, hunt.seed, index);
            let mut coverage = Coverage::new(hunt.countable_sites());
            let examined =
                examination.run_observed(&scenario, &mut |_| !queue.is_closed(), &mut |trial| {
                    coverage.observe(trial)
                })?;
            let result = CaseResult {
                place,
                index,
                examined,
                coverage,
            };
            if sender.send(WorkerMessage::Done(result.into())).is_err() {
                break;
            }
        }
        Ok(())
    }
}
