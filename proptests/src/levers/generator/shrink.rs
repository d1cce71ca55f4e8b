//! Makes a failing case small.

use super::{Case, Generator, Pull, Test, Witness};
use crate::levers::{Allowed, Arm, Rect};

/// Each attempt runs the generator twice, and a generator may be slow.
const MAX_ATTEMPTS: usize = 120;

impl Witness {
    /// Drops controls, and then trims the region, for as long as the case fails.
    pub(super) fn shrink(
        mut self,
        generator: &dyn Generator,
        allowed: &Allowed,
        can_make_parts: bool,
    ) -> Self {
        let mut candidates = self.smaller_cases(can_make_parts);
        for _ in 0..MAX_ATTEMPTS {
            let Some(case) = candidates.pop() else {
                break;
            };
            match case.witness(generator, allowed) {
                Ok(Some(smaller)) if smaller.is_smaller_than(&self) => {
                    self = smaller;
                    candidates = self.smaller_cases(can_make_parts);
                }
                Ok(_) => {}
                // The failure in hand is worth more than an error about a case that nobody asked
                // for.
                Err(_) => break,
            }
        }
        self
    }

    fn is_smaller_than(&self, other: &Self) -> bool {
        let area = |arm: &Arm| arm.region.width() * arm.region.height();
        let has_fewer_controls = self.after.requested.len() < other.after.requested.len();
        has_fewer_controls || area(&self.before) < area(&other.before)
    }

    /// The boldest comes last.
    fn smaller_cases(&self, can_make_parts: bool) -> Vec<Case> {
        let mut cases = Vec::new();
        if can_make_parts {
            for region in trimmed(self.before.region) {
                cases.push(Case {
                    region,
                    ..self.case.clone()
                });
            }
        }
        let all = &self.after.requested;
        for dropped in all.keys().filter(|_| all.len() > 1) {
            let mut controls = all.clone();
            controls.remove(dropped);
            cases.push(Case {
                test: Test::Pull(Pull::new(controls)),
                ..self.case.clone()
            });
        }
        cases
    }
}

/// A region with one side moved in by 1, 2, 4 and so on, up to half way. The smallest comes last.
fn trimmed(region: Rect) -> Vec<Rect> {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = region;
    let mut regions: Vec<Rect> = Vec::new();
    let mut step = 1.0;
    while 2.0 * step <= region.width().max(region.height()) {
        if 2.0 * step <= region.width() {
            regions.push([left + step, top, right, bottom].into());
            regions.push([left, top, right - step, bottom].into());
        }
        if 2.0 * step <= region.height() {
            regions.push([left, top + step, right, bottom].into());
            regions.push([left, top, right, bottom - step].into());
        }
        step *= 2.0;
    }
    regions
}
