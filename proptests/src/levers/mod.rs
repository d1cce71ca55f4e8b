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
mod canvas;
mod change;
mod comparison;
mod effect;
mod findings;
mod generator;
mod geometry;
mod groups;
mod local;
mod overlap;
mod picture;
mod port;
mod questions;
mod setting;

pub use analysis::{Analysis, check_size};
pub use arm::{Arm, ArmError, Kind, Repeat};
pub use comparison::{ArmReport, KindReport};
pub use effect::{Allowed, Effect, Effects, Finding, Row};
pub use findings::{Failure, Note, Problem};
pub use generator::{
    BuiltIn, Case, Experiment, Generator, GeneratorError, Outcome, Program, Pull, Request, Test,
    Witness,
};
pub use geometry::{Point, Rect};
pub use local::{GridCounts, Local};
pub use picture::picture;
pub use port::{Port, PortKind};
pub use questions::{Answer, Open, Questions};
pub use setting::{Setting, Settings};
