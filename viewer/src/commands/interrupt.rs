//! Lets a run end with its report when it is interrupted.

use super::{Result, Status};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// Further signals are ignored for this long after the first, because `timeout` sends two at once.
const GRACE_PERIOD: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(100);

/// Whether the user has asked the run to end.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// The first signal is noted, and a later one ends the program at once. SIGHUP is left alone,
    /// so that `nohup` works.
    pub fn listen() -> Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        let is_grace_over = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(
                signal,
                Status::Interrupted as i32,
                Arc::clone(&is_grace_over),
            )?;
            flag::register(signal, Arc::clone(&has_come))?;
        }
        let interrupt = Self(Arc::clone(&has_come));
        thread::Builder::new().spawn(move || {
            while !has_come.load(Ordering::Relaxed) {
                thread::sleep(POLL);
            }
            thread::sleep(GRACE_PERIOD);
            is_grace_over.store(true, Ordering::Relaxed);
        })?;
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
