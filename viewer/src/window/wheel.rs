//! The mouse wheel, which each system reports in its own way.

use std::time::{Duration, Instant};

/// What minifb reports for one notch of the wheel. On X11 it counts a press and a release.
const NOTCH: f32 = if cfg!(windows) {
    12.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    2.0
};
/// After this long, the wheel's next movement begins a new turn.
const WHEEL_PAUSE: Duration = Duration::from_millis(200);

/// Adds up a trackpad's fractions of a notch.
pub struct Wheel {
    /// Whether a slow notch is reported as a fraction too, as on macOS. It must still be a step.
    is_accelerated: bool,
    fraction: f32,
    last_moved: Option<Instant>,
}

impl Wheel {
    pub fn new() -> Self {
        Self {
            is_accelerated: cfg!(target_os = "macos"),
            fraction: 0.0,
            last_moved: None,
        }
    }

    /// Takes a movement as minifb reports it, and returns the whole notches.
    pub fn turn(&mut self, delta: f32, now: Instant) -> i32 {
        let notches = delta / NOTCH;
        if notches == 0.0 {
            return 0;
        }
        let is_new_turn = self.last_moved.is_none_or(|then| now - then > WHEEL_PAUSE);
        self.last_moved = Some(now);
        if is_new_turn && self.is_accelerated {
            self.fraction = notches.signum() * notches.abs().max(1.0);
        } else {
            self.fraction += notches;
        }
        let whole = self.fraction.trunc();
        self.fraction -= whole;
        whole as i32
    }
}

#[cfg(test)]
mod tests {
    use super::{NOTCH, WHEEL_PAUSE, Wheel};
    use std::time::Instant;

    #[test]
    fn each_notch_is_one_step_however_it_is_reported() {
        let now = Instant::now();
        let mut wheel = Wheel {
            is_accelerated: false,
            ..Wheel::new()
        };
        let movements = [0.5, 0.5, -0.5, -0.5, 3.0, -2.0, 0.0, 0.25, 0.75];
        let steps = movements.map(|notches| wheel.turn(notches * NOTCH, now));
        assert_eq!(steps, [0, 1, 0, -1, 3, -2, 0, 0, 1]);

        let mut wheel = Wheel {
            is_accelerated: true,
            ..Wheel::new()
        };
        let steps = [0.1, 0.5, 0.5].map(|notches| wheel.turn(notches * NOTCH, now));
        assert_eq!(steps, [1, 0, 1]);
        assert_eq!(wheel.turn(-0.1 * NOTCH, now + 2 * WHEEL_PAUSE), -1);
    }
}
