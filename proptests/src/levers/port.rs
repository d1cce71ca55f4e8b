//! A reimplementation's dump, against the baseline.

use super::Arm;
use super::arm::without;
use super::local::Obstacles;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a port gets wrong of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PortKind {
    /// How many it places.
    pub count: usize,
    /// How many of those the baseline lacks.
    pub over: usize,
    /// How many of the baseline's it lacks.
    pub under: usize,
    /// How much of its surplus overlaps the baseline's other family, and so would be removed by the rule.
    pub explained: usize,
}

/// What a port gets wrong, by kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Port {
    /// The dump's label.
    pub label: String,
    /// Each kind, by name.
    pub kinds: BTreeMap<String, PortKind>,
}

impl Port {
    /// Compares a dump with the baseline, or says why it can't be.
    pub fn new(baseline: &Arm, port: &Arm) -> Result<Self, String> {
        if let Some(cause) = port.ignored_control().or_else(|| port.mismatch(baseline)) {
            return Err(format!("The port {} is refused: {cause}", port.label));
        }
        let obstacles = Obstacles::new(
            baseline
                .kinds
                .iter()
                .map(|(name, kind)| (kind, baseline.points(name))),
        );
        let compare = |(name, kind): (&String, &super::Kind)| {
            let (theirs, ours) = (port.points(name), baseline.points(name));
            let surplus = without(theirs, ours);
            let ruled_out = |at: &&_| {
                obstacles
                    .overlapping(kind, **at)
                    .any(|other| other.role != kind.role)
            };
            let explained = surplus.iter().filter(ruled_out).count();
            (
                name.clone(),
                PortKind {
                    count: theirs.len(),
                    over: surplus.len(),
                    under: without(ours, theirs).len(),
                    explained,
                },
            )
        };
        Ok(Self {
            label: port.label.clone(),
            kinds: baseline
                .kinds
                .iter()
                .chain(&port.kinds)
                .map(compare)
                .collect(),
        })
    }
}
