//! Changes an input one part at a time.
//!
//! A fuzzer's own mutations insert and delete bytes anywhere, which turns every later edit into
//! noise. These keep the rest of the case as it was.

use super::{EDIT_BYTES, HEADER_BYTES};
use fastrand::Rng;

/// With more, a run is slow and seldom more revealing.
const MAX_BYTES: usize = HEADER_BYTES + 48 * EDIT_BYTES;

/// The fuzzer's own mutator, which knows the values that the game has compared lately. It takes a
/// buffer, the size of the input in it and the greatest size allowed, and returns the new size.
type MutateBytes = fn(&mut [u8], usize, usize) -> usize;

/// Makes one change to an input.
pub(super) fn mutate(input: &mut Vec<u8>, rng: &mut Rng, mutate_bytes: MutateBytes) {
    let edits = input.len().saturating_sub(HEADER_BYTES) / EDIT_BYTES;
    let edits = edits.max(1);
    input.resize(start_of(edits), 0);
    let start = start_of(rng.usize(..edits));
    let edit = start..start + EDIT_BYTES;
    match rng.u8(..10) {
        0..2 => {
            mutate_bytes(&mut input[..HEADER_BYTES], HEADER_BYTES, HEADER_BYTES);
        }
        2..5 => {
            mutate_bytes(&mut input[edit], EDIT_BYTES, EDIT_BYTES);
        }
        5..8 => {
            let new = new_edit(&input[edit], rng);
            let place = start_of(rng.usize(..=edits));
            input.splice(place..place, new);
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

/// An edit of any kind. Half the time it is at the cells of another, so that the two meet.
fn new_edit(other: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut edit = other.to_vec();
    let random_bytes = if rng.bool() { 1 } else { EDIT_BYTES };
    rng.fill(&mut edit[..random_bytes]);
    edit
}
