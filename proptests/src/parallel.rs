//! Work on several threads, with results that don't depend on how many there are.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// The result for each task, in order, or the first error. No task is started after an error.
pub fn try_map<T: Sync, R: Send, E: Send>(
    tasks: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(task) = tasks.get(index) else {
                return done;
            };
            let result = work(task);
            if result.is_err() {
                next.store(tasks.len(), Ordering::Relaxed);
            }
            done.push((index, result));
        }
    };
    let mut results = Vec::new();
    thread::scope(|scope| {
        let count = jobs.min(tasks.len());
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(take_turns)).collect();
        for worker in workers {
            match worker.join() {
                Ok(done) => results.extend(done),
                Err(payload) => panic::resume_unwind(payload),
            }
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
