//! Which arms to ask for.

use crate::levers::{Arm, ArmReport, Rect, Settings};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// Values for some controls: one arm to ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct Pull {
    /// The arm's label.
    pub label: String,
    /// The controls to override.
    pub controls: Settings,
}

impl Pull {
    /// A pull that is labelled with its values, as in `coal.size=0`.
    pub fn new(controls: Settings) -> Self {
        let values = controls
            .iter()
            .map(|(name, value)| format!("{name}={value}"));
        Self {
            label: values.collect::<Vec<_>>().join(","),
            controls,
        }
    }
}

/// Each numeric control of a baseline, at each of its trial values.
pub(super) fn each_control(baseline: &Arm) -> Vec<Pull> {
    let mut pulls = Vec::new();
    for (name, value) in &baseline.read_back {
        if value.is_timestamp(name) {
            continue;
        }
        for trial in value.trials() {
            pulls.push(Pull::new(Settings::from([(name.clone(), trial)])));
        }
    }
    pulls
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

/// From the pulls of one seed, those that answer the questions about families: each prefix off, and
/// each family off. A family that nothing switches off gets a pull that changes it. With no roles,
/// it is the one pull that disturbs the most.
pub(super) fn showcase(tried: &[(Pull, ArmReport)]) -> Vec<Pull> {
    let mut families: BTreeMap<&String, Vec<&(Pull, ArmReport)>> = BTreeMap::new();
    for entry @ (_, report) in tried {
        if let Some(family) = &report.family {
            families.entry(family).or_default().push(entry);
        }
    }
    if families.is_empty() {
        let worst_effect = |report: &ArmReport| report.kinds.values().map(|kind| kind.effect).max();
        let worst = tried
            .iter()
            .rev()
            .max_by_key(|(_, report)| worst_effect(report));
        return Vec::from_iter(worst.map(|(pull, _)| pull.clone()));
    }
    let of_family = |(family, tried): (&String, Vec<_>)| family_showcase(family, &tried);
    families.into_iter().flat_map(of_family).collect()
}

fn family_showcase(family: &str, tried: &[&(Pull, ArmReport)]) -> Vec<Pull> {
    let mut pulls = Vec::new();
    let mut seen = BTreeSet::new();
    for (pull, report) in tried {
        if let Ok(prefix) = report.switched_off.iter().exactly_one()
            && seen.insert(prefix)
        {
            pulls.push(Pull {
                label: format!("{prefix}-off"),
                controls: pull.controls.clone(),
            });
        }
    }
    if pulls.is_empty() {
        let felt = tried.iter().find(|(_, report)| report.is_changed());
        pulls.extend(felt.or(tried.first()).map(|(pull, _)| pull.clone()));
    } else if pulls.len() > 1 {
        pulls.push(Pull {
            label: format!("all-{family}-off"),
            controls: pulls
                .iter()
                .flat_map(|pull| pull.controls.clone())
                .collect(),
        });
    }
    pulls
}
