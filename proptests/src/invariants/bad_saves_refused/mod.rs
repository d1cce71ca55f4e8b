//! A save that is damaged, or that breaks a rule, is refused and leaves the game as it was. One
//! that is unusual but legal is loaded whole. It needs the core.
//!
//! The saves are made from the world at the end of the case. Arbitrary bytes are left to the
//! fuzzer.

mod damaged;
mod forged;

use super::{Finding, Invariant};
use crate::oracle::model::{encode, is_legal};
use crate::subject::State;
use crate::trial::{Stop, Trial};

pub const INVARIANT: Invariant = Invariant {
    name: "bad-saves-refused",
    unit: "saves",
    idle: "no save was tried",
    check,
};

/// Each forgery costs a copy of the world, and a large one has no more rules to break.
const MOST_CELLS: usize = 16 * 16;
const MOST_RAMPS_AND_COURIERS: usize = 32;

/// A save to try.
struct Save {
    /// What is odd about it, to follow "a save with".
    oddity: &'static str,
    bytes: Vec<u8>,
}

fn check(trial: &Trial) -> Finding {
    if !trial.is_end() {
        return Ok(0);
    }
    let core = trial.need_core()?;
    let record = core.expected_record();
    if record.map.region().area() > MOST_CELLS
        || record.ramps.len() + record.couriers.len() > MOST_RAMPS_AND_COURIERS
    {
        return Err(Stop::Skip(
            "it is tried on worlds of up to 256 cells and 32 ramps and couriers",
        ));
    }
    let whole = encode(record);
    let mut checked = 0;
    for save in damaged::saves(record, &whole) {
        is_refused(trial, core.state(), &save)?;
        checked += 1;
    }
    // The choices vary from world to world, and are the same whenever a case is replayed.
    let seed = crc32fast::hash(&whole) as usize;
    for forgery in forged::forgeries(record, seed) {
        let save = Save {
            oddity: forgery.oddity,
            bytes: encode(&forgery.record),
        };
        if is_legal(&forgery.record) {
            loads_whole(trial, core.state(), &save)?;
        } else {
            is_refused(trial, core.state(), &save)?;
        }
        checked += 1;
    }
    Ok(checked)
}

fn is_refused(trial: &Trial, before: &State, save: &Save) -> Result<(), Stop> {
    let mut after = before.clone();
    let answer = after.load(&save.bytes);
    let trouble = if answer.is_ok() {
        "is loaded, not refused"
    } else if after.world() != before.world() || after.preview() != before.preview() {
        "is refused, yet the game is changed"
    } else {
        return Ok(());
    };
    let sentence = format!("A save with {} {trouble}.", save.oddity);
    Err(trial.violation(sentence).into())
}

fn loads_whole(trial: &Trial, before: &State, save: &Save) -> Result<(), Stop> {
    let mut after = before.clone();
    let trouble = match after.load(&save.bytes) {
        Err(error) => format!("is refused: {error}"),
        Ok(()) if encode(&after.world().record()) != save.bytes => "loads as another world".into(),
        Ok(()) => return Ok(()),
    };
    let sentence = format!("A legal save with {} {trouble}.", save.oddity);
    Err(trial.violation(sentence).into())
}
