//! Whole cases, held to the invariants of a hunt.
//!
//! An input is a header and then a list of edits, each of a fixed number of bytes. Every byte
//! means one thing, so a small change of input is a small change of case, and coverage can steer.
//! No generator is involved, so a corpus keeps its meaning when those change.
//!
//! Checking a case takes a thousand times as long as playing it, and the coverage of the checks
//! drowns that of the game. So most runs only play, and only those steer. The [`schedule`] sees to
//! it that each input which reached new code is checked afterwards.

mod art;
mod case;
mod edits;
mod mutation;
mod schedule;

pub use schedule::next_play;

use super::RIG;
use super::bytes::pick;
use super::examine::{Views, examine};
use crate::files::Bundle;
use crate::invariants::{INVARIANTS, Invariant};
use crate::scenario::Scenario;
use crate::seam::GameError;
use arbitrary::{Arbitrary, Unstructured};
use rampcheck_core::Size;
use std::fmt;
use std::path::Path;

const HEADER_BYTES: usize = 32;
const EDIT_BYTES: usize = 8;

/// The invariants that judge the world, and need no picture to do so.
const RULE_INVARIANTS: [&str; 8] = [
    "no-crash",
    "gestures-are-commands",
    "refusal-is-free",
    "preview-is-commit",
    "cancel-restores",
    "save-round-trip",
    "load-continues",
    "join-rule",
];

/// What a run pays for. An input's first byte chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Effort {
    /// The steps are played, and must not crash.
    Steps,
    /// The view is painted after them, too.
    Frame,
    /// The case is held to the [`RULE_INVARIANTS`].
    Rules,
    /// The case is held to every invariant, in its own view.
    OwnView,
    /// Ramps, joined pairs and couriers are looked at closely too, as in a hunt.
    Everything,
}

impl Effort {
    /// In the order of their bytes.
    const ALL: [Self; 5] = [
        Self::Steps,
        Self::Frame,
        Self::Rules,
        Self::OwnView,
        Self::Everything,
    ];
}

/// A case, and how much of its checking one run pays for.
pub struct Play {
    effort: Effort,
    /// What is played.
    pub scenario: Scenario,
}

impl Play {
    /// Whether the run's coverage is the game's alone, and so worth steering by.
    pub fn steers(&self) -> bool {
        matches!(self.effort, Effort::Steps | Effort::Frame)
    }

    /// Plays and checks the case. A finding is written under `out`, and is a panic.
    pub fn run(mut self, out: &Path) {
        match self.effort {
            Effort::Steps | Effort::Frame => {
                if let Err(crash) = self.play_unchecked() {
                    // The invariants turn the crash into a case file.
                    examine(&self.scenario, &INVARIANTS, Views::Own, out);
                    panic!("the game {crash}");
                }
            }
            Effort::Rules => {
                self.scenario.camera.size = Some(Size::PIXEL);
                let rules = Invariant::all_named(&RULE_INVARIANTS).expect("the invariants exist");
                examine(&self.scenario, &rules, Views::Own, out);
            }
            Effort::OwnView => examine(&self.scenario, &INVARIANTS, Views::Own, out),
            Effort::Everything => examine(&self.scenario, &INVARIANTS, Views::AsInAHunt, out),
        }
    }

    fn play_unchecked(&self) -> Result<(), GameError> {
        let mut player = RIG.with(|rig| rig.player(&self.scenario))?;
        for &step in &self.scenario.steps {
            player.answer(step)?.ok();
        }
        if self.effort == Effort::Frame {
            player.frame(&self.scenario.camera.view(&self.scenario.start))?;
        }
        Ok(())
    }
}

impl Arbitrary<'_> for Play {
    fn arbitrary(input: &mut Unstructured) -> arbitrary::Result<Self> {
        let bytes = input.bytes(input.len())?;
        let (header, edits) = bytes.split_at(HEADER_BYTES.min(bytes.len()));
        let mut header = Unstructured::new(header);
        Ok(Self {
            effort: pick(&mut header, &Effort::ALL)?,
            scenario: case::read(&mut header, edits)?,
        })
    }
}

/// `cargo fuzz` shows this for a finding, so it is the text of the case.
impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Bundle::new(&self.scenario, "case").text)
    }
}
