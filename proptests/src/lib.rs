//! Generates cases, checks exact invariants, and shrinks a failure to a tiny file.
//!
//! A [`Hunt`] draws [`Scenario`]s from proptest strategies, plays each on a [`Subject`], and holds
//! the result to the [`INVARIANTS`]. The first [`Violation`] is made minimal and becomes a
//! [`Failure`]. A planted [`Fault`] shows all of this at work:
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
//!
//! # A game of your own
//!
//! Implement [`seam::Game`] and give it to [`Subject::new`]. It is then judged from its colours
//! alone, in any projection. [`pipe`] is the same seam for a program in any language.

// Each group of modules uses only those before it, in the order in which data flows.
mod parallel;
pub mod seam;
pub mod text;

mod scenario;

pub mod draw;
pub mod files;
pub mod process;

mod oracle;

mod subject;

mod faults;
mod generators;
pub mod levers;
pub mod pipe;
mod trial;

mod invariants;

mod shrink;

mod hunt;

pub mod report;

pub mod fuzzing;
mod testing;

pub use faults::{Fault, faults};
pub use generators::sites;
pub use hunt::{Coverage, Failure, GivenMap, Hunt, Report, Shard, check, violations};
pub use invariants::{Count, Examined, Finding, INVARIANTS, Invariant, Progress, Tally};
pub use scenario::{Camera, Scenario};
pub use shrink::Replay;
pub use subject::{Painter, Player, Rig, State, Subject};
pub use testing::{Case, cases};
pub use trial::{History, Mark, Moment, Stop, Trial, Violation};
