//! Generates cases, checks exact invariants, and shrinks a failure to a tiny file.
//!
//! A [`Hunt`] draws [`Scenario`]s from the [`generators`], plays each on a [`Subject`], and holds the result to the
//! [`INVARIANTS`]. The first [`Violation`] is made minimal by [`shrink`] and becomes a [`Failure`]. A planted [`Fault`]
//! shows all of this at work:
//!
//! ```
//! use rampcheck_proptests::{Fault, Hunt, Subject};
//!
//! let subject = Fault::named("separate-banks").unwrap().plant(Subject::default());
//! let report = Hunt { seed: 7, ..Hunt::new(subject) }.run(|_| true);
//! let failure = report.failure.unwrap();
//! assert_eq!(failure.violation.invariant, "no-cliff-witness");
//! assert_eq!((failure.scenario.steps.len(), failure.scenario.region().area()), (4, 4));
//! ```
//!
//! # A painter of your own
//!
//! Implement [`Painter`], and hunt on it in a test. `examples/own_painter.rs` is a whole one.
//!
//! ```
//! use rampcheck_proptests::{Hunt, Subject};
//! # use rampcheck_core::Painter as MyPainter;
//!
//! let subject = Subject::default().with_painter::<MyPainter>();
//! Hunt { cases: 20, ..Hunt::new(subject) }.assert_holds("failures".as_ref());
//! ```

pub mod draw;
mod faults;
pub mod files;
pub mod fuzzing;
pub mod generators;
mod hunt;
mod invariants;
pub mod levers;
pub mod oracle;
pub mod pipe;
pub mod process;
pub mod report;
mod scenario;
pub mod seam;
mod shrink;
mod subject;
pub mod text;
mod trial;

pub use faults::{Fault, faults};
pub use hunt::{Hunt, Maps, SEED_VARIABLE, Shard};
pub use invariants::{Finding, INVARIANTS, Invariant, Outcome, Stop, check_links, violations};
pub use report::{Failure, Report, Tally};
pub use scenario::{Camera, DEFAULT_FUNDS, Scenario};
pub use shrink::shrink;
pub use subject::{AllocationCounter, Game, Painter, Subject};
pub use trial::{
    Closeup, Evidence, MAX_CLOSEUPS, Mark, Moment, Rig, Shot, Spot, Trial, Violation, caught,
};
