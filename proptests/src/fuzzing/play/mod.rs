//! Whole cases, held to the invariants of a hunt.
//!
//! An input is a header of fixed length and then a list of edits, each of a few bytes. Every byte
//! means one thing, so a small change of input is a small change of case, and coverage can steer.
//! No generator is involved, so a corpus keeps its meaning when those change.

mod art;
mod case;
mod edits;

use super::RIG;
use crate::files::Bundle;
use crate::invariants::Examination;
use crate::{Failure, INVARIANTS, Invariant, Scenario};
use arbitrary::{Arbitrary, Unstructured};
use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

/// Well within the 10 s that `ci/fuzz` allows an input, so a finding is not taken for a timeout.
const SHRINKING_TIME: Duration = Duration::from_secs(5);

/// A case, and the part of its checking that one run pays for.
///
/// Checking everything takes about a hundred times as long as playing. So the first two bytes
/// choose, and coverage keeps an input for each choice that has something new to say about a case.
pub struct Play {
    /// What is checked, after every step.
    pub invariant: &'static Invariant,
    /// Of every [`SHARES`](Self::SHARES) views that a hunt would look at, this one is looked at.
    pub share: u8,
    /// What is played.
    pub scenario: Scenario,
}

impl Play {
    /// The number of parts that a case's views are dealt into.
    pub const SHARES: u8 = 16;
}

impl Arbitrary<'_> for Play {
    fn arbitrary(input: &mut Unstructured) -> arbitrary::Result<Self> {
        Ok(Self {
            invariant: pick(input, &INVARIANTS)?,
            share: u8::arbitrary(input)? % Self::SHARES,
            scenario: case::read(input)?,
        })
    }
}

/// `cargo fuzz` shows this for a finding, so it is the text of the case.
impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bundle = Bundle::new(&self.scenario, "case");
        write!(f, "# Held to {}.\n{}", self.invariant.name, bundle.text)
    }
}

/// One of `choices`, for one byte however many there are.
fn pick<T: Copy>(input: &mut Unstructured, choices: &[T]) -> arbitrary::Result<T> {
    let byte = u8::arbitrary(input)?;
    Ok(choices[usize::from(byte) % choices.len()])
}

/// Holds a case to its invariant. A finding is written under `out`, for `view`: first as it was
/// found, so that nothing which happens while it shrinks can lose it, and then shrunk.
pub fn play(play: Play, out: &Path) {
    let invariants = [play.invariant];
    let found = RIG.with(|rig| {
        // A hunt adds a save, a load and ticks to each case. An input that wants them has its own.
        let examination = Examination::new(rig, &invariants)
            .spread()
            .as_written()
            .sampling(play.share.into(), Play::SHARES.into());
        let examined = examination.run(&play.scenario, |_| true);
        Failure::found(rig.subject(), examined.expect("the core can be tested"))
    });
    let Some(mut failure) = found else {
        return;
    };
    write(&mut failure, out);
    eprintln!("{failure}\nShrinking it.");

    let started = Instant::now();
    failure.shrink(&invariants, || started.elapsed() < SHRINKING_TIME);
    write(&mut failure, out);
    panic!("{failure}");
}

fn write(failure: &mut Failure, out: &Path) {
    if let Err(error) = failure.write(out, &[]) {
        eprintln!("{error}");
    }
}
