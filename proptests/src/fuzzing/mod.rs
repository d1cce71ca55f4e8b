//! The oracles behind the fuzz targets, one function for each. Each panics if it finds something.
//!
//! They know nothing of libFuzzer, so `cargo test` replays the committed corpus through them.
//! `docs/fuzzing.md` is the manual.

mod arm;
mod bytes;
mod examine;
mod generate;
mod packed;
mod play;
mod profile;
mod reply;
mod save;
mod scenario;

pub use arm::arm_decode;
pub use generate::generate;
pub use play::{Play, next_play};
pub use profile::profile_decode;
pub use reply::reply_decode;
pub use save::save_decode;
pub use scenario::scenario_decode;

use crate::subject::{Rig, Subject};
use std::fmt::Display;

// Preparing a painter costs as much as hundreds of runs, so it is kept between them.
thread_local!(static RIG: Rig = Rig::new(Subject::default()));

/// What is asked of every refusal: that it says something, and is safe to show on a terminal.
fn check_refusal(error: impl Display) {
    let message = error.to_string();
    assert!(!message.is_empty(), "a refusal gives no reason");
    assert!(
        !message.contains(char::is_control),
        "a refusal holds a raw control character: {message:?}"
    );
}
