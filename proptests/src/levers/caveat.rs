//! What a reader should know about a result, even if it is a pass.

use super::{Arm, ArmReport, Effect, Point, Rect, Setting, Settings};
use std::sync::Arc;

/// Something that limits what the arms show.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// An arm lists an entity more than once.
    Repeated {
        /// The arm's label.
        arm: String,
        /// The kind of the first such entity.
        kind: String,
        /// Its position.
        at: Point,
        /// How many entries of the file, of any kind, are repeats.
        count: usize,
    },
    /// These keys of `read_back` differ between arms, but are not taken for controls.
    NotControls(Vec<String>),
    /// These controls were read back with these values, and nothing changed.
    ChangedNothing(Settings),
    /// The arm with this label has the baseline's controls and entities.
    SameAsBaseline(String),
    /// The baseline has kinds switched off that a later arm has on.
    WrongBaseline {
        /// The baseline's label.
        baseline: String,
        /// The kinds that it lacks.
        kinds: Vec<String>,
        /// The label of the arm that should come first.
        better: String,
    },
    /// A value was not read back, so its arm is left out.
    NotReadBack {
        /// The control.
        control: String,
        /// The value that was asked for.
        asked: Setting,
    },
    /// These values changed the region, so their arm is left out.
    MovesRegion(Settings),
    /// These controls are no numbers, so no value was tried for them.
    NotNumeric(Vec<String>),
    /// No part of this region could be had, so none was held to its cut from the whole.
    NoPart(Rect),
}

impl Caveat {
    pub(super) fn repeated(arm: &Arm) -> Option<Self> {
        let repeat = arm.repeat.as_ref()?;
        Some(Self::Repeated {
            arm: arm.label.clone(),
            kind: repeat.kind.clone(),
            at: repeat.at,
            count: repeat.count,
        })
    }

    /// A shell sorts `all-off.json` before `base.json`, which makes the wrong arm the baseline. The
    /// right one is then the first that switches the most kinds on, by controls that were zero.
    pub(super) fn wrong_baseline(arms: &[Arc<Arm>], reports: &[ArmReport]) -> Option<Self> {
        let baseline = &arms[0];
        let mut caveat = None;
        let mut most_kinds = 0;
        for (arm, report) in arms.iter().zip(reports) {
            let mut kinds = Vec::new();
            for (name, kind) in &report.kinds {
                if kind.effect == Effect::Own && arm.has(name) && !baseline.has(name) {
                    kinds.push(name.clone());
                }
            }
            let was_zero = report
                .lever
                .iter()
                .all(|control| baseline.reads_zero(control));
            if was_zero && kinds.len() > most_kinds {
                most_kinds = kinds.len();
                caveat = Some(Self::WrongBaseline {
                    baseline: baseline.label.clone(),
                    kinds,
                    better: arm.label.clone(),
                });
            }
        }
        caveat
    }
}
