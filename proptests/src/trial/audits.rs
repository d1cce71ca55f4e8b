//! When the whole world is compared with the oracle's, and not just what a step changed.
//!
//! Each step earns a fixed credit, and an audit is due once the credit covers its cost. So a small
//! world is audited after every step, and a large one costs no more for each step.

use rampcheck_core::Region;

const CREDIT_PER_STEP: usize = 2_048;
/// Cells are compared many at a time.
const CELLS_PER_CREDIT: usize = 8;
const CREDIT_PER_RAMP: usize = 16;

#[derive(Default)]
pub(super) struct AuditBudget {
    credit: usize,
}

impl AuditBudget {
    pub fn earn_for_step(&mut self) {
        self.credit += CREDIT_PER_STEP;
    }

    pub fn covers(&self, region: Region, ramps: usize) -> bool {
        self.credit >= region.area() / CELLS_PER_CREDIT + ramps * CREDIT_PER_RAMP
    }

    pub fn spend(&mut self) {
        self.credit = 0;
    }
}
