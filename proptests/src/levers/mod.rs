//! The lever experiment: which control of a map generator disturbs what, told without reading it.
//!
//! An [`Arm`] is one generated map. The controls in which it differs from the baseline are its
//! *lever*. Each lever has an [`Effect`] on each kind of entity, and where kinds have roles, the
//! arms answer four [`Questions`] too. An [`Analysis`] does this for arms that are given, and an
//! [`Experiment`] asks a [`Generator`] for its own. `docs/levers.md` is the manual.
//!
//! Nothing here knows a kind or a role by name, apart from the adapter for the built-in generator.

mod analysis;
mod arm;
mod arm_file;
mod arm_report;
mod canvas;
mod caveat;
mod change;
mod effect;
mod generator;
mod geometry;
mod groups;
mod lever;
mod limits;
mod overlap;
mod overlap_score;
mod picture;
mod port;
mod problem;
mod questions;
mod setting;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use arm::Arm;
pub use arm_report::{ArmReport, KindReport};
pub use caveat::Caveat;
pub use effect::{Allowed, Effect, LeverEffects, WorstEffect};
pub use generator::{ArmRequest, Experiment, Generator, GeneratorError, Sweep};
pub use geometry::{Point, Rect};
pub use overlap_score::{GridScore, OverlapScore};
pub use port::PortScore;
pub use problem::{Counterexample, Problem};
pub use questions::{Questions, Unanswered};
pub use setting::{Setting, Settings};
