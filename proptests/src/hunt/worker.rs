//! One thread of a hunt.

use super::states::STATES;
use super::{Hunt, Maps, check_projection};
use crate::generators::draw;
use crate::invariants::{Examination, Examined};
use crate::subject::caught;
use crate::trial::Trial;
use crate::{Invariant, Rig};
use rampcheck_core::{Profile, Site};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Instant;

/// Hands out the cases.
pub struct Queue {
    next: AtomicU64,
    /// After this no case is begun. Those in hand are finished, since one may be a game that hangs.
    deadline: Option<Instant>,
    /// Whether nobody wants even the cases in hand.
    pub is_closed: AtomicBool,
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

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }
}

pub enum Message {
    /// A result, with its case's place in the shard's list.
    Done(u64, Box<CaseResult>),
    /// Why the game can't be tested at all.
    Unusable(String),
}

/// What one case came to.
pub struct CaseResult {
    pub index: u64,
    pub examined: Examined,
    /// Which of [`STATES`] it reached.
    pub states: Vec<bool>,
    /// Where it built ramps, if the map is a user's.
    pub built: Vec<Site>,
}

impl Hunt {
    /// Checks cases until there are none left, or nobody is listening.
    pub(super) fn work(
        &self,
        art: &[Profile],
        invariants: &[&'static Invariant],
        queue: &Queue,
        sender: SyncSender<Message>,
    ) {
        let work = || self.try_work(art, invariants, queue, &sender);
        let outcome = caught(work).unwrap_or_else(|panic| Err(format!("making a case {panic}")));
        if let Err(cause) = outcome {
            sender.send(Message::Unusable(cause)).ok();
        }
    }

    fn try_work(
        &self,
        art: &[Profile],
        invariants: &[&'static Invariant],
        queue: &Queue,
        sender: &SyncSender<Message>,
    ) -> Result<(), String> {
        let rig = Rig::new(self.subject.clone());
        check_projection(&rig)?;
        let scenarios = self.scenarios(art);
        let examination = Examination::new(&rig, invariants).spread();
        while let Some(place) = queue.take() {
            let Some(index) = self.indices().nth(place as usize) else {
                break;
            };
            let scenario = draw(&scenarios, self.seed, index);
            let mut states = vec![false; STATES.len()];
            let mut built = Vec::new();
            let mut observe = |trial: &Trial| {
                for (is_reached, state) in states.iter_mut().zip(STATES) {
                    *is_reached = *is_reached || state.is_reached(trial);
                }
                if trial.is_end() && matches!(self.maps, Maps::Given(..)) {
                    let ramps = trial
                        .play
                        .model()
                        .into_iter()
                        .flat_map(|model| &model.world.record.ramps);
                    built.extend(ramps);
                }
            };
            let examined =
                examination.run_observed(&scenario, &mut |_| !queue.is_closed(), &mut observe)?;
            let result = CaseResult {
                index,
                examined,
                states,
                built,
            };
            if sender.send(Message::Done(place, result.into())).is_err() {
                break;
            }
        }
        Ok(())
    }
}
