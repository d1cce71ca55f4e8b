//! A save that is damaged, or that breaks a rule, is refused and leaves the game as it was. One
//! that is unusual but legal is loaded whole. It needs the core.
//!
//! The saves are made from the world at the end of the case. Arbitrary bytes are left to the
//! fuzzer.

use super::{Finding, Invariant};
use crate::oracle::geometry::{DIRECTIONS, neighbour};
use crate::oracle::model::{encode, is_legal};
use crate::trial::{Internals, Stop, Trial};
use rampcheck_core::{Axis, Cell, Courier, Hop, Record, Site};

pub const INVARIANT: Invariant = Invariant {
    name: "bad-saves-refused",
    unit: "saves",
    idle: "no save was tried",
    check,
};

/// Each forgery costs a copy of the world, and a large one has no more rules to break.
const MOST_CELLS: usize = 16 * 16;
const MOST_RECORDS: usize = 32;
const HEADER_BYTES: usize = 16;

fn check(trial: &Trial) -> Finding {
    if !trial.is_end() {
        return Ok(0);
    }
    let core = trial.internals()?;
    let record = &core.model.world.record;
    let records = record.ramps.len() + record.couriers.len();
    if record.map.region().area() > MOST_CELLS || records > MOST_RECORDS {
        return Err(Stop::Skip(
            "it is tried on worlds of up to 256 cells and 32 ramps and couriers",
        ));
    }
    let whole = encode(record);
    let mut checked = 0;
    for (what, bytes) in damaged(&whole) {
        checked += is_refused(trial, &core, what, &bytes)?;
    }
    for (what, forgery) in forgeries(record, crc32fast::hash(&whole) as usize) {
        let bytes = encode(&forgery);
        checked += if is_legal(&forgery) {
            loads_whole(trial, &core, what, &bytes)?
        } else {
            is_refused(trial, &core, what, &bytes)?
        };
    }
    Ok(checked)
}

fn is_refused(trial: &Trial, core: &Internals, what: &str, bytes: &[u8]) -> Finding {
    let before = &*core.game.state;
    let mut after = before.clone();
    if after.load(bytes).is_ok() {
        return Err(trial
            .violation(format!("A save with {what} is loaded, not refused."))
            .into());
    }
    if after.world() != before.world() || after.preview() != before.preview() {
        let sentence = format!("A save with {what} is refused, yet the game is changed.");
        return Err(trial.violation(sentence).into());
    }
    Ok(1)
}

fn loads_whole(trial: &Trial, core: &Internals, what: &str, bytes: &[u8]) -> Finding {
    let mut state = (*core.game.state).clone();
    let trouble = match state.load(bytes) {
        Err(error) => format!("is refused: {error}"),
        Ok(()) if encode(&state.world().record()) != bytes => "loads as another world".into(),
        Ok(()) => return Ok(1),
    };
    Err(trial
        .violation(format!("A legal save with {what} {trouble}."))
        .into())
}

/// Saves that no world has. Those that are resealed get past the length and the checksum.
fn damaged(whole: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let last = whole.len() - 1;
    let with = |offset: usize, byte: u8| {
        let mut bytes = whole.to_vec();
        bytes[offset] = byte;
        bytes
    };
    let flipped = |offset: usize| with(offset, whole[offset] ^ 1);
    let cells = usize::from(whole[36]) * usize::from(whole[38]);
    let mut saves = vec![
        ("another magic number", flipped(3)),
        ("version 0", with(4, 0)),
        ("version 2", with(4, 2)),
        ("version 257", with(5, 1)),
        ("a wrong length", flipped(8)),
        ("a wrong checksum", flipped(15)),
        ("a flipped bit in its funds", flipped(HEADER_BYTES)),
        ("a flipped bit in its last byte", flipped(last)),
        ("its last byte cut off", whole[..last].to_vec()),
        ("a byte after its end", [whole, &[0]].concat()),
        ("a spare byte in it", resealed([whole, &[0]].concat())),
        ("a byte too few in it", resealed(whole[..last].to_vec())),
    ];
    if cells > 0 {
        saves.push(("ground 9", resealed(with(44 + cells, 9))));
        saves.push(("ground 64", resealed(with(44 + 2 * cells - 1, 64))));
    }
    if cells > 0 && whole[40] > 0 {
        saves.push(("axis 2", resealed(with(44 + 2 * cells + 4, 2))));
    }
    if whole[42] > 0 {
        saves.push(("direction 4", resealed(with(last - 1, 4))));
    }
    saves
}

fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let length = bytes.len() as u32;
    let checksum = crc32fast::hash(&bytes[HEADER_BYTES..]);
    bytes[8..12].copy_from_slice(&length.to_le_bytes());
    bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

/// The world with one thing edited, legally or not. `dice` chooses where.
fn forgeries(record: &Record, dice: usize) -> Vec<(&'static str, Record)> {
    let cells: Vec<Cell> = record.map.region().cells().collect();
    let anywhere = cells[dice % cells.len()];
    let mut forgeries = Vec::new();
    let mut forge = |what, edit: &dyn Fn(&mut Record)| {
        let mut forgery = record.clone();
        edit(&mut forgery);
        forgeries.push((what, forgery));
    };
    forge("one more road", &|it| it.roads[anywhere] = true);
    let from_anywhere = [Axis::X, Axis::Y].map(|axis| Site { a: anywhere, axis });
    for &site in from_anywhere.iter().chain(record.ramps.last()) {
        forge("one more ramp", &|it| it.ramps.push(site));
    }
    if let Some(&Site { a, axis }) = record.ramps.first() {
        let b = crate::oracle::geometry::offset(a, axis, 1, 0);
        let other = if axis == Axis::X { Axis::Y } else { Axis::X };
        forge("a ramp from the end of another", &|it| {
            it.ramps.push(Site { a: b, axis: other })
        });
    }
    let Some(&courier) = record.couriers.last() else {
        return forgeries;
    };
    let last = record.couriers.len() - 1;
    let hop = |way: usize, progress| {
        Some(Hop {
            direction: DIRECTIONS[way % 4],
            progress,
        })
    };
    let edits = [
        (
            "a courier moved",
            Courier {
                at: anywhere,
                ..courier
            },
        ),
        (
            "another goal",
            Courier {
                goal: anywhere,
                ..courier
            },
        ),
        (
            "another home",
            Courier {
                home: anywhere,
                ..courier
            },
        ),
        (
            "a courier's goal at its home",
            Courier {
                goal: courier.home,
                ..courier
            },
        ),
        (
            "a courier's goal under it",
            Courier {
                goal: courier.at,
                ..courier
            },
        ),
        (
            "a courier 1 tick into a hop",
            Courier {
                hop: hop(dice, 1),
                ..courier
            },
        ),
        (
            "a courier 9 ticks into a hop",
            Courier {
                hop: hop(dice / 4, 9),
                ..courier
            },
        ),
        (
            "a courier 10 ticks into a hop",
            Courier {
                hop: hop(dice / 16, 10),
                ..courier
            },
        ),
        (
            "a courier 0 ticks into a hop",
            Courier {
                hop: hop(1 + dice % 3, 0),
                ..courier
            },
        ),
    ];
    for (what, edited) in edits {
        forge(what, &|it| it.couriers[last] = edited);
    }
    let ahead = neighbour(
        courier.at,
        courier.hop.map_or(DIRECTIONS[0], |hop| hop.direction),
    );
    for cell in [courier.at, ahead]
        .into_iter()
        .filter(|cell| cells.contains(cell))
    {
        forge("a road gone by a courier", &|it| it.roads[cell] = false);
    }
    forgeries
}
