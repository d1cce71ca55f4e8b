//! Compares each arm with the baseline, and answers the four questions.

use super::arm::{order, same_value, without};
use super::local::Obstacles;
use super::{Arm, ArmError, Kind, Local, Point};
use itertools::Itertools;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// One kind in one arm.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KindReport {
    /// How many there are.
    pub count: usize,
    /// How many the baseline lacks.
    pub added: usize,
    /// How many only the baseline has.
    pub removed: usize,
    /// Where the arm switches off some of the other family, how well overlap explains this kind's change.
    #[serde(flatten)]
    pub local: Option<Local>,
    /// Those that the baseline lacks.
    #[serde(skip)]
    pub appeared: Vec<Point>,
    /// Those that only the baseline has.
    #[serde(skip)]
    pub vanished: Vec<Point>,
}

impl KindReport {
    fn changed(&self) -> bool {
        self.added + self.removed > 0
    }
}

/// One arm, against the baseline.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ArmReport {
    /// The arm's label.
    pub label: String,
    /// The controls that it read back differently.
    pub lever: Vec<String>,
    /// The family that they steer. If they steer both, neither or something else too, the arm answers nothing.
    pub family: Option<String>,
    /// The controls whose entities are all gone, if switching those off is all that the lever does.
    pub switched_off: BTreeSet<String>,
    /// Each kind, by name.
    pub kinds: BTreeMap<String, KindReport>,
}

/// The result of a lever experiment. A question that the arms can't answer is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis {
    /// For each family, whether pulling its lever changed the other.
    pub moves: BTreeMap<String, BTreeMap<String, Option<bool>>>,
    /// Whether switching a kind off only ever adds to the other family.
    pub one_way: Option<bool>,
    /// Whether what returns with all off is what returns with each off, joint entities aside.
    pub additive: Option<bool>,
    /// Entities under two kinds, which return only with both off.
    pub joint: Option<usize>,
    /// For each unanswered question, the arm that it needs.
    pub missing: BTreeMap<String, String>,
    /// Each arm, the baseline first.
    pub arms: Vec<ArmReport>,
    /// Every kind that any arm defines.
    #[serde(skip)]
    pub kinds: BTreeMap<String, Kind>,
    /// The entities that break additivity.
    #[serde(skip)]
    pub not_additive: Vec<Point>,
}

impl Analysis {
    /// Analyses some arms, of which the first is the baseline.
    ///
    /// # Panics
    /// If there is no baseline.
    pub fn new(arms: &[Arm]) -> Result<Self, ArmError> {
        let (baseline, mut kinds) = (&arms[0], BTreeMap::new());
        for (index, arm) in arms.iter().enumerate() {
            kinds.extend(arm.kinds.clone());
            let roles = kinds
                .values()
                .map(|kind: &Kind| &kind.role)
                .unique()
                .collect_vec();
            let crowded = || {
                (roles.len() > 2)
                    .then(|| format!("there are two families, not {}", roles.iter().join(", ")))
            };
            if let Some(cause) = arm
                .ignored_control()
                .or_else(|| arm.mismatch(baseline))
                .or_else(crowded)
            {
                return Err(ArmError {
                    index,
                    label: arm.label.clone(),
                    cause,
                });
            }
        }
        let mut analysis = Self {
            arms: arms
                .iter()
                .map(|arm| compare(&kinds, baseline, arm))
                .collect(),
            kinds,
            moves: BTreeMap::new(),
            one_way: None,
            additive: None,
            joint: None,
            missing: BTreeMap::new(),
            not_additive: Vec::new(),
        };
        analysis.ask_direction();
        analysis.ask_one_way();
        analysis.ask_additive(baseline);
        Ok(analysis)
    }

    /// Whether no question has the wrong answer.
    pub fn holds(&self) -> bool {
        self.one_way != Some(false) && self.additive != Some(false)
    }

    /// The arm that switches off the most, in the family that moves the other if one does.
    pub fn widest_arm(&self) -> Option<&ArmReport> {
        let off = self
            .arms
            .iter()
            .rev()
            .filter(|arm| !arm.switched_off.is_empty());
        let moves = |arm: &ArmReport| self.others(arm).any(|(_, kind)| kind.changed());
        off.max_by_key(|arm| {
            (
                self.arms
                    .iter()
                    .any(|other| other.family == arm.family && moves(other)),
                arm.switched_off.len(),
            )
        })
    }

    /// The kinds outside the family that an arm steers.
    pub(super) fn others<'a>(
        &'a self,
        arm: &'a ArmReport,
    ) -> impl Iterator<Item = (&'a String, &'a KindReport)> {
        arm.kinds.iter().filter(|(name, _)| {
            arm.family
                .as_ref()
                .is_some_and(|family| *family != self.kinds[*name].role)
        })
    }

    fn ask_direction(&mut self) {
        let roles = self
            .kinds
            .values()
            .map(|kind| kind.role.clone())
            .unique()
            .collect_vec();
        for (pulled, other) in roles
            .iter()
            .cartesian_product(&roles)
            .filter(|(pulled, other)| pulled != other)
        {
            // A lever that changed nothing at all was not really pulled.
            let felt = |arm: &&ArmReport| {
                arm.family.as_ref() == Some(pulled) && arm.kinds.values().any(KindReport::changed)
            };
            let moved = self
                .arms
                .iter()
                .filter(felt)
                .map(|arm| self.others(arm).any(|(_, kind)| kind.changed()))
                .max();
            self.moves
                .entry(pulled.clone())
                .or_default()
                .insert(other.clone(), moved);
            if moved.is_none() {
                self.missing.insert(
                    format!("moves.{pulled}"),
                    format!("an arm that changes only `{pulled}` controls"),
                );
            }
        }
    }

    fn ask_one_way(&mut self) {
        let off = self.arms.iter().filter(|arm| !arm.switched_off.is_empty());
        self.one_way = off
            .map(|arm| self.others(arm).all(|(_, kind)| kind.removed == 0))
            .min();
        if self.one_way.is_none() {
            self.missing
                .insert("one_way".into(), "an arm that switches a kind off".into());
        }
    }

    fn ask_additive(&mut self, baseline: &Arm) {
        match self.additivity(baseline) {
            Ok((joint, rest)) => {
                (self.additive, self.joint, self.not_additive) =
                    (Some(rest.is_empty()), Some(joint), rest)
            }
            Err(missing) => drop(self.missing.insert("additive".into(), missing)),
        }
    }

    /// The number of joint entities and those that break additivity, or else the arm that is missing.
    fn additivity(&self, baseline: &Arm) -> Result<(usize, Vec<Point>), String> {
        let all = self
            .widest_arm()
            .ok_or("an arm with a whole family off, and one with each of its kinds off")?;
        let family = self
            .kinds
            .iter()
            .filter(|(_, kind)| Some(&kind.role) == all.family.as_ref());
        let present = family
            .map(|(name, kind)| (kind, baseline.points(name)))
            .filter(|(_, points)| !points.is_empty());
        let controls: BTreeSet<_> = present
            .clone()
            .map(|(kind, _)| kind.control.clone())
            .collect();
        if all.switched_off != controls {
            return Err(format!(
                "an arm with all of {} off",
                controls.iter().join(", ")
            ));
        }
        let alone = |control: &String| {
            self.arms
                .iter()
                .find(|arm| !std::ptr::eq(*arm, all) && arm.switched_off.iter().eq([control]))
        };
        let lacking = controls.iter().filter(|control| alone(control).is_none());
        if let Some(arms) = lacking
            .map(|control| format!("an arm with only {control} off"))
            .reduce(|a, b| a + " and " + &b)
        {
            return Err(arms);
        }
        let (obstacles, mut joint, mut rest) = (Obstacles::new(present), 0, Vec::new());
        for (name, together) in self.others(all) {
            let apart = controls
                .iter()
                .filter_map(alone)
                .map(|arm| arm.kinds[name].appeared.iter().copied());
            let apart = apart
                .kmerge_by(|a, b| order(a, b).is_lt())
                .dedup()
                .collect_vec();
            let together = together.appeared.iter().copied().dedup().collect_vec();
            rest.extend(without(&apart, &together));
            for at in without(&together, &apart) {
                match obstacles
                    .overlapping(&self.kinds[name], at)
                    .map(|kind| &kind.control)
                    .all_equal()
                {
                    false => joint += 1,
                    true => rest.push(at),
                }
            }
        }
        Ok((joint, rest))
    }
}

fn steers(control: &str, kind: &Kind) -> bool {
    control
        .strip_prefix(&kind.control)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.') || kind.control.ends_with('.'))
}

fn compare(kinds: &BTreeMap<String, Kind>, baseline: &Arm, arm: &Arm) -> ArmReport {
    let differs = |name: &&String| {
        !arm.read_back
            .get(*name)
            .zip(baseline.read_back.get(*name))
            .is_some_and(|(own, base)| same_value(own, base))
    };
    let lever = arm
        .read_back
        .keys()
        .merge(baseline.read_back.keys())
        .dedup()
        .filter(differs)
        .cloned()
        .collect_vec();
    let pulled = kinds
        .iter()
        .filter(|(_, kind)| lever.iter().any(|control| steers(control, kind)))
        .collect_vec();
    let all_known = lever
        .iter()
        .all(|control| pulled.iter().any(|(_, kind)| steers(control, kind)));
    let family = pulled
        .iter()
        .map(|(_, kind)| &kind.role)
        .all_equal_value()
        .ok()
        .filter(|_| all_known)
        .cloned();
    let is_off = family.is_some() && pulled.iter().all(|(name, _)| arm.points(name).is_empty());
    let gone = pulled
        .iter()
        .map(|&(name, kind)| (kind, baseline.points(name)));
    let gone = gone.filter(|(_, points)| is_off && !points.is_empty());
    let switched_off: BTreeSet<_> = gone.clone().map(|(kind, _)| kind.control.clone()).collect();
    let obstacles = Obstacles::new(gone);
    let report = |(name, kind): (&String, &Kind)| {
        let (before, after) = (baseline.points(name), arm.points(name));
        let (appeared, vanished) = (without(after, before), without(before, after));
        let is_other = is_off && family.as_ref() != Some(&kind.role);
        let local = is_other.then(|| Local::new(kind, &appeared, before, &obstacles));
        let (count, added, removed) = (after.len(), appeared.len(), vanished.len());
        (
            name.clone(),
            KindReport {
                count,
                added,
                removed,
                local,
                appeared,
                vanished,
            },
        )
    };
    let kinds = kinds.iter().map(report).collect();
    ArmReport {
        label: arm.label.clone(),
        lever,
        family,
        switched_off,
        kinds,
    }
}
