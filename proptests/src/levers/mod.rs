//! The lever experiment: which of two families of features moves the other, told without reading the generator.
//!
//! The analysis knows no kind or role by name. `docs/levers.md` explains each question.

mod analysis;
mod arm;
mod built_in;
mod local;
mod picture;
mod port;
mod verdict;

pub use analysis::{Analysis, ArmReport, KindReport};
pub use arm::{Arm, ArmError, Kind, Point};
pub use built_in::arms;
pub use local::Local;
pub use picture::picture;
pub use port::{Port, PortKind};
