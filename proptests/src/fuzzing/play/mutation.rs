//! Changes an input one part at a time.
//!
//! A fuzzer's own mutations insert and delete bytes anywhere, which turns every later edit into
//! noise. These keep the rest of the case as it was.

use super::{EDIT_BYTES, HEADER_BYTES};
use fastrand::Rng;
use std::ops::Range;

/// With more, a run is slow and seldom more revealing.
const MAX_BYTES: usize = HEADER_BYTES + 48 * EDIT_BYTES;

/// The fuzzer's own mutator, which knows the values that the game has compared lately. It takes a
/// buffer, the size of the input in it and the greatest size allowed, and returns the new size.
type MutateBytes = fn(&mut [u8], usize, usize) -> usize;

/// Makes one change to an input. `donor` is another input, whose edits it may take.
pub(super) fn mutate(input: &mut Vec<u8>, donor: &[u8], rng: &mut Rng, mutate_bytes: MutateBytes) {
    let whole_edits = input.len().saturating_sub(HEADER_BYTES) / EDIT_BYTES;
    let edits = whole_edits.max(1);
    input.resize(start_of(edits), 0);
    let start = start_of(rng.usize(..edits));
    let edit = start..start + EDIT_BYTES;
    let place = start_of(rng.usize(..=edits));
    match rng.u8(..10) {
        0..2 => {
            mutate_bytes(&mut input[..HEADER_BYTES], HEADER_BYTES, HEADER_BYTES);
        }
        2..4 => {
            mutate_bytes(&mut input[edit], EDIT_BYTES, EDIT_BYTES);
        }
        4..8 => {
            let new = relative_of(&input[edit], rng);
            input.splice(place..place, new);
        }
        8 => {
            let donated = donor.get(HEADER_BYTES..).unwrap_or_default();
            input.splice(place..place, donated.iter().copied());
        }
        _ => {
            input.drain(edit);
        }
    }
    input.truncate(MAX_BYTES);
}

fn start_of(edit: usize) -> usize {
    HEADER_BYTES + edit * EDIT_BYTES
}

/// A new edit. It most often has its kind or its cell from an old one, so that the two meet.
fn relative_of(old: &[u8], rng: &mut Rng) -> Vec<u8> {
    const KIND: usize = 0;
    const CELL: Range<usize> = 1..3;
    let mut edit = old.to_vec();
    match rng.u8(..3) {
        0 => edit[KIND] = rng.u8(..),
        1 => {
            let coordinate = &mut edit[rng.usize(CELL)];
            *coordinate = coordinate.wrapping_add_signed(rng.i8(-1..=1));
        }
        _ => rng.fill(&mut edit),
    }
    edit
}
