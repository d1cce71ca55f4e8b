//! Whether what returns with a whole family off is what returns with each of its kinds off.

use super::{Answer, Study, Unanswered};
use crate::levers::change::{Difference, tolerance};
use crate::levers::overlap::Boxes;
use crate::levers::{ArmReport, Counterexample, Point, Problem, Rect};
use std::collections::BTreeSet;

/// All off, against each off.
pub(super) struct Sum {
    /// Entities under two kinds, which return only with both off.
    pub joint: usize,
    pub failure: Option<Counterexample>,
}

impl Study<'_> {
    pub(super) fn sum(&self, widest: Option<usize>) -> Answer<Sum> {
        self.sees_an_effect()?;
        let all_off = widest.ok_or(Unanswered::NeedsOffArm)?;
        let singles = self.singles(&self.reports[all_off])?;
        let baseline = &self.arms[0];
        let suppressors = self.suppressors(&self.reports[all_off].switched_off);
        let tolerance = tolerance(baseline.region);

        let mut joint = 0;
        let mut unexplained: Vec<Point> = Vec::new();
        for (name, _) in self.guarded(&self.reports[all_off]) {
            let together = self.returned(all_off, name);
            let mut only_together = together.clone();
            for &single in &singles {
                let alone = self.returned(single, name);
                if !alone.is_empty() {
                    unexplained.extend(Difference::new(&alone, &together, tolerance).lost);
                    only_together = Difference::new(&alone, &only_together, tolerance).gained;
                }
            }
            for at in only_together {
                let bounds = self.arms[all_off].kinds[name].bounds.at(at);
                if overlaps_two_tags(&suppressors, bounds) {
                    joint += 1;
                } else {
                    unexplained.push(at);
                }
            }
        }
        let mut failure = None;
        if let Some(&first) = unexplained.first() {
            let count = unexplained.len();
            let problem = Problem::NotAdditive { count, first };
            failure = Some(Counterexample::new(problem, baseline, &self.arms[all_off]));
        }
        Ok(Sum { joint, failure })
    }

    /// The indices of the arms that switch off one prefix each, if `all_off` switches off them all.
    fn singles(&self, all_off: &ArmReport) -> Answer<Vec<usize>> {
        let baseline = &self.arms[0];
        let mut present = BTreeSet::new();
        for (name, kind) in &baseline.kinds {
            if kind.role == all_off.family && baseline.has(name) {
                present.insert(kind.control.clone());
            }
        }
        if let [only] = Vec::from_iter(&present)[..] {
            return Err(Unanswered::OnlyOne(only.clone()));
        }
        if all_off.switched_off != present {
            let needed = Unanswered::NeedsAllOff(present.iter().cloned().collect());
            return Err(self.blame_given_arm(needed, |zeroed| zeroed.is_superset(&present)));
        }
        let mut singles = Vec::new();
        let mut lacking = Vec::new();
        for prefix in present {
            let mut off_arms = self.off_arms();
            match off_arms.find(|(_, report)| report.switched_off.iter().eq([&prefix])) {
                Some((index, _)) => singles.push(index),
                None => lacking.push(prefix),
            }
        }
        if lacking.is_empty() {
            return Ok(singles);
        }
        let is_wanted = |zeroed: &BTreeSet<String>| lacking.iter().any(|it| zeroed.iter().eq([it]));
        Err(self.blame_given_arm(Unanswered::NeedsEachOff(lacking.clone()), is_wanted))
    }

    /// The baseline's boxes of these prefixes, tagged by prefix.
    fn suppressors(&self, prefixes: &BTreeSet<String>) -> Boxes {
        let baseline = &self.arms[0];
        let mut boxes = Vec::new();
        for (name, kind) in &baseline.kinds {
            if let Some(tag) = prefixes.iter().position(|prefix| *prefix == kind.control) {
                boxes.extend(baseline.boxes(name, tag));
            }
        }
        Boxes::new(boxes)
    }

    /// What an arm gained of a kind, inside the region.
    fn returned(&self, index: usize, kind: &str) -> Vec<Point> {
        let baseline = &self.arms[0];
        let after = self.arms[index].points(kind);
        let tolerance = tolerance(baseline.region);
        let mut gained = Difference::new(baseline.points(kind), after, tolerance).gained;
        gained.retain(|&at| baseline.region.contains(at));
        gained
    }
}

fn overlaps_two_tags(boxes: &Boxes, area: Rect) -> bool {
    match boxes.find(area, None) {
        Some(first) => boxes.find(area, Some(first)).is_some(),
        None => false,
    }
}
