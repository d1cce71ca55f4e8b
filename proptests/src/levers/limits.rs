//! The limits on a whole run. They keep it within 4 GiB.

use super::Arm;

const MAX_ARMS: usize = 1_000;
const MAX_ENTITIES: usize = 20_000_000;
pub(super) const MAX_ARMS_TIMES_KINDS: usize = 250_000;
/// The effect of each lever on each kind names its seed, which may be any JSON value.
const MAX_REPORTED_SEED_BYTES: usize = 16_000_000;

/// What the arms of a run add up to so far.
#[derive(Default)]
pub(super) struct RunSize {
    arms: usize,
    entities: usize,
    /// Each arm is reported on for its own kinds, and for the baseline's too.
    reported_kinds: usize,
    reported_seed_bytes: usize,
    baseline_kinds: usize,
}

impl RunSize {
    /// Counts one more arm, and refuses it if it makes the run too large. The baseline comes first.
    pub fn add(&mut self, arm: &Arm) -> Result<(), String> {
        if self.arms == 0 {
            self.baseline_kinds = arm.kinds.len();
        }
        self.arms += 1;
        self.entities += arm.count();
        let kinds = arm.kinds.len().max(self.baseline_kinds);
        self.reported_kinds += kinds;
        self.reported_seed_bytes += kinds * arm.seed.to_string().len();
        if self.arms > MAX_ARMS {
            Err(format!("a run has at most {MAX_ARMS} arms"))
        } else if self.entities > MAX_ENTITIES {
            Err(format!(
                "a run's arms have at most {MAX_ENTITIES} entities in all"
            ))
        } else if self.reported_kinds > MAX_ARMS_TIMES_KINDS {
            Err(format!(
                "arms times kinds is at most {MAX_ARMS_TIMES_KINDS} in one run"
            ))
        } else if self.reported_seed_bytes > MAX_REPORTED_SEED_BYTES {
            Err(format!(
                "arms times kinds times the bytes of the seed is at most \
                 {MAX_REPORTED_SEED_BYTES} in one run"
            ))
        } else {
            Ok(())
        }
    }
}
