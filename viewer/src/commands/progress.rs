//! Shows on standard error that a long run is getting somewhere.

use super::terminal::warn;
use indicatif::ProgressBar;
use std::time::{Duration, Instant};

/// How often a terminal's line is rewritten.
const ON_A_TERMINAL: Duration = Duration::from_millis(200);
/// How often a log gets a new line.
const IN_A_LOG: Duration = Duration::from_secs(10);

/// It shows nothing of a short run, and its line is cleared when it is dropped.
pub struct ProgressLine {
    line: ProgressBar,
    started: Instant,
    shown: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self {
            line: ProgressBar::new_spinner(),
            started: Instant::now(),
            shown: Instant::now(),
        }
    }

    /// `text` is asked for only when it is time to show it.
    pub fn update(&mut self, text: impl FnOnce() -> String) {
        let is_logged = self.line.is_hidden();
        let interval = if is_logged { IN_A_LOG } else { ON_A_TERMINAL };
        if self.shown.elapsed() < interval {
            return;
        }
        self.shown = Instant::now();
        let text = format!("{}, after {} s", text(), self.started.elapsed().as_secs());
        if is_logged {
            warn(text);
        } else {
            self.line.set_message(text);
            self.line.tick();
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.line.finish_and_clear();
    }
}
