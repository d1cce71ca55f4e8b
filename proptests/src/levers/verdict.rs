//! A lever experiment in words.

use super::{Analysis, Local, Port};
use crate::report::table;
use crate::text::printable;
use itertools::Itertools;
use std::fmt::{self, Display};

impl Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.arms.iter().enumerate().flat_map(|(index, arm)| {
            let changed = arm
                .kinds
                .iter()
                .filter(|(_, kind)| index == 0 || kind.added + kind.removed > 0);
            let mut rows = changed.map(|(name, kind)| {
                let local = |count: fn(&Local) -> usize| kind.local.as_ref().map(count);
                let counts = [kind.count, kind.added, kind.removed].map(Some).into_iter();
                let counts = counts.chain([
                    local(|local| local.explained),
                    local(|local| local.false_alarms),
                ]);
                let counts =
                    counts.map(|count| count.map(|count| count.to_string()).unwrap_or_default());
                [String::new(), name.clone()]
                    .into_iter()
                    .chain(counts)
                    .collect_vec()
            });
            let mut first = rows
                .next()
                .unwrap_or_else(|| vec![String::new(), "no change".into()]);
            first[0].clone_from(&arm.label);
            std::iter::once(first).chain(rows).collect_vec()
        });
        writeln!(
            f,
            "{}\n",
            table(
                &[
                    "arm",
                    "kind",
                    "count",
                    "added",
                    "removed",
                    "explained",
                    "false alarms"
                ],
                2..7,
                rows
            )
        )?;
        let unused = self
            .arms
            .iter()
            .skip(1)
            .filter(|arm| arm.family.is_none())
            .map(|arm| match arm.lever.is_empty() {
                true => format!(
                    "Unused:    {} reads back the same controls as the baseline.",
                    arm.label
                ),
                false => {
                    format!(
                        "Unused:    {} does not steer exactly one family: {}.",
                        arm.label,
                        arm.lever.join(", ")
                    )
                }
            });
        let mut lines = self
            .direction()
            .into_iter()
            .chain([self.one_way(), self.additive()])
            .chain(self.local())
            .chain(unused);
        lines.try_for_each(|line| writeln!(f, "{}", printable(&line)))
    }
}

impl Analysis {
    fn unknown(&self, question: &str) -> String {
        format!(
            "can't tell; it needs {}.",
            self.missing
                .get(question)
                .map_or("more arms", String::as_str)
        )
    }

    fn direction(&self) -> Vec<String> {
        let pairs = self
            .moves
            .iter()
            .flat_map(|(pulled, others)| others.iter().map(move |other| (pulled, other)));
        let line = |(pulled, (other, moved)): (&String, (&String, &Option<bool>))| match moved {
            Some(true) => format!("Direction: {pulled} moves {other}."),
            Some(false) => format!("Direction: {pulled} does not move {other}."),
            None => format!(
                "Direction: whether {pulled} moves {other}, {}",
                self.unknown(&format!("moves.{pulled}"))
            ),
        };
        pairs
            .sorted_by_key(|(_, (_, moved))| std::cmp::Reverse(**moved))
            .map(line)
            .collect()
    }

    fn one_way(&self) -> String {
        let off = self.arms.iter().filter(|arm| !arm.switched_off.is_empty());
        let losses = off.flat_map(|arm| {
            let lost = self.others(arm).filter(|(_, kind)| kind.removed > 0);
            lost.map(|(name, kind)| format!("{} removes {} {name}", arm.label, kind.removed))
        });
        match self.one_way {
            Some(true) => {
                "One-way:   holds; switching a kind off only adds to the other family.".into()
            }
            Some(false) => format!("One-way:   FAILS; {}.", losses.format(", ")),
            None => format!("One-way:   {}", self.unknown("one_way")),
        }
    }

    fn additive(&self) -> String {
        match (self.not_additive.first(), self.joint) {
            (_, None) => format!("Additive:  {}", self.unknown("additive")),
            (None, Some(joint)) => {
                format!(
                    "Additive:  holds; all off brings back what each off does, and {joint} joint."
                )
            }
            (Some(first), Some(_)) => format!(
                "Additive:  FAILS; all off and the union of each off differ in {}, the first at {first:?}.",
                self.not_additive.len()
            ),
        }
    }

    fn local(&self) -> Vec<String> {
        let Some(arm) = self.widest_arm() else {
            return vec![format!("Local:     {}", self.unknown("one_way"))];
        };
        let mut lines = Vec::new();
        for (name, kind, local) in arm
            .kinds
            .iter()
            .filter_map(|(name, kind)| Some((name, kind, kind.local.as_ref()?)))
        {
            let (suppressed, kept) = (kind.added, self.arms[0].kinds[name].count);
            lines.push(format!(
                "Local:     in {}, box overlap explains {} of {suppressed} suppressed {name}, with {} false alarms among {kept} kept.",
                arm.label, local.explained, local.false_alarms
            ));
            let counts = [local.groups, local.groups_with_overlap, local.kept_touching];
            let rival = [local.in_cell_explained, local.in_cell_false_alarms];
            if let (
                [Some(groups), Some(overlapped), Some(touching)],
                [Some(explained), Some(alarms)],
            ) = (counts, rival)
            {
                lines.extend([
                    format!("           Groups of them: {groups}, of which {overlapped} hold an overlapped cell. Kept ones that touch them: {touching}."),
                    format!("           The rival rule, one in the cell, explains {explained}, with {alarms} false alarms."),
                ]);
            }
        }
        lines
    }
}

impl Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.kinds.iter().map(|(name, kind)| {
            let counts =
                [kind.count, kind.over, kind.under, kind.explained].map(|count| count.to_string());
            std::iter::once(name.clone()).chain(counts).collect()
        });
        writeln!(
            f,
            "{}\n",
            table(
                &["kind in the port", "count", "over", "under", "rule removes"],
                1..5,
                rows
            )
        )?;
        let (surplus, explained) = self.kinds.values().fold((0, 0), |sum, kind| {
            (sum.0 + kind.over, sum.1 + kind.explained)
        });
        writeln!(
            f,
            "Port:      {} has a surplus of {surplus}, of which the rule would remove {explained}.",
            printable(&self.label)
        )
    }
}
