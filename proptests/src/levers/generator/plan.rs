//! Which arms to ask for.

use crate::levers::{Arm, ArmReport, Rect, Settings};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Values for some controls: one arm to ask for.
#[derive(Clone, PartialEq)]
pub(super) struct Treatment {
    /// The arm's label.
    pub label: String,
    pub controls: Settings,
}

impl Treatment {
    /// A treatment that is labelled as `--set` would name it, as in `coal.size=0`.
    pub fn new(controls: Settings) -> Self {
        let mut assignments = Vec::new();
        for (name, value) in &controls {
            assignments.push(format!("{name}={value}"));
        }
        Self {
            label: assignments.join(","),
            controls,
        }
    }
}

/// A treatment, and what came of it.
pub(super) struct Tried {
    pub treatment: Treatment,
    pub report: ArmReport,
}

/// Each numeric control of a baseline, at each of the values that it is tried at.
pub(super) fn each_control(baseline: &Arm) -> Vec<Treatment> {
    let mut treatments = Vec::new();
    for (name, value) in &baseline.read_back {
        if value.is_timestamp(name) {
            continue;
        }
        for other in value.values_to_try() {
            treatments.push(Treatment::new(Settings::from([(name.clone(), other)])));
        }
    }
    treatments
}

/// The controls that [`each_control`] can't try.
pub(super) fn not_numeric(baseline: &Arm) -> Vec<String> {
    let mut names = Vec::new();
    for (name, value) in &baseline.read_back {
        if value.number().is_none() && !value.is_timestamp(name) {
            names.push(name.clone());
        }
    }
    names
}

/// A part of a region, with edges a whole number of units in. They move with the seed, so that they
/// don't always fall on a generator's chunk borders. A region under 3 units a side has none.
pub(super) fn part_of(region: Rect, seed: u64) -> Option<Rect> {
    if region.width() < 3.0 || region.height() < 3.0 {
        return None;
    }
    // Each margin is from a sixth to a third of the side.
    let share = 0.17 + (seed % 8) as f64 * 0.023;
    let across = (region.width() * share).floor().max(1.0);
    let down = (region.height() * share).floor().max(1.0);
    Some(Rect {
        left: region.left + across,
        top: region.top + down,
        right: region.right - across,
        bottom: region.bottom - down,
    })
}

/// From the treatments of one seed, those that answer the questions about families: each prefix
/// off, and each family off. With no roles, it is the first of those that disturb the most.
pub(super) fn showcase(all: &[Tried]) -> Vec<Treatment> {
    let mut families: BTreeMap<&String, Vec<&Tried>> = BTreeMap::new();
    for tried in all {
        if let Some(family) = &tried.report.family {
            families.entry(family).or_default().push(tried);
        }
    }
    let mut treatments = Vec::new();
    for (family, members) in &families {
        treatments.extend(family_showcase(family, members));
    }
    if families.is_empty()
        && let Some(worst) = all
            .iter()
            .min_by_key(|it| Reverse(it.report.worst_effect()))
    {
        treatments.push(worst.treatment.clone());
    }
    treatments
}

/// A family that nothing switches off gets a treatment that at least changes it.
fn family_showcase(family: &str, members: &[&Tried]) -> Vec<Treatment> {
    let mut treatments = Vec::new();
    let mut prefixes = BTreeSet::new();
    let mut all_off = Settings::new();
    for Tried { treatment, report } in members {
        let Ok(prefix) = report.switched_off.iter().exactly_one() else {
            continue;
        };
        if prefixes.insert(prefix) {
            all_off.extend(treatment.controls.clone());
            treatments.push(Treatment {
                label: format!("{prefix}-off"),
                controls: treatment.controls.clone(),
            });
        }
    }
    if treatments.is_empty() {
        let effective = members.iter().find(|tried| tried.report.is_changed());
        treatments.push(effective.unwrap_or(&members[0]).treatment.clone());
    } else if treatments.len() > 1 {
        treatments.push(Treatment {
            label: format!("all-{family}-off"),
            controls: all_off,
        });
    }
    treatments
}

#[cfg(test)]
mod tests {
    use super::Treatment;
    use serde_json::json;

    #[test]
    fn a_label_gives_each_value_as_json() {
        let controls = json!({"ore.size": 0, "shape": [1, 2], "mode": "flat"});
        let treatment = Treatment::new(serde_json::from_value(controls).unwrap());
        assert_eq!(treatment.label, r#"mode="flat",ore.size=0,shape=[1,2]"#);
    }
}
