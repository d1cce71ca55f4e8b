//! Chooses what each run of `play` pays for.
//!
//! A fuzzer does not tell its target which inputs it keeps, but it does hand each of them to the
//! mutator. An input that is neither the mutator's last output nor known already is therefore new
//! in the corpus. It goes back unchanged, but for a first byte that has it checked.

use super::Effort;
use std::cell::RefCell;
use std::collections::HashSet;

/// A fault need not have a branch of its own, so some inputs are checked although they reach no new
/// code: one in this many against the rules, and one in this many against everything.
const RULES_PERIOD: u32 = 64;
const EVERYTHING_PERIOD: u32 = 2_048;
/// One in this many of the others is painted.
const FRAME_PERIOD: u32 = 3;

/// Inputs are known by the checksums of their cases.
#[derive(Default)]
struct Memory {
    last_output: u32,
    checked: HashSet<u32>,
}

thread_local!(static MEMORY: RefCell<Memory> = RefCell::default());

/// Changes the first `size` bytes of `data` into the next input of `play`, and returns its size.
/// `mutate` is the fuzzer's own mutator, and `seed` its random number.
pub fn mutate_play(
    data: &mut [u8],
    size: usize,
    seed: u32,
    mutate: impl FnOnce(&mut [u8]) -> usize,
) -> usize {
    MEMORY.with_borrow_mut(|memory| {
        let input = checksum(&data[..size]);
        let is_new = size > 0 && input != memory.last_output && memory.checked.insert(input);
        if is_new {
            data[0] = check_for(data[0]) as u8;
            memory.last_output = input;
            return size;
        }
        let size = mutate(data);
        data[0] = random_effort(seed) as u8;
        memory.last_output = checksum(&data[..size]);
        size
    })
}

fn checksum(input: &[u8]) -> u32 {
    crc32fast::hash(input.get(1..).unwrap_or_default())
}

/// New code that was reached without painting is a matter for the rules.
fn check_for(first_byte: u8) -> Effort {
    if first_byte == Effort::Steps as u8 {
        Effort::Rules
    } else {
        Effort::Everything
    }
}

fn random_effort(seed: u32) -> Effort {
    if seed.is_multiple_of(EVERYTHING_PERIOD) {
        Effort::Everything
    } else if seed.is_multiple_of(RULES_PERIOD) {
        Effort::Rules
    } else if seed.is_multiple_of(FRAME_PERIOD) {
        Effort::Frame
    } else {
        Effort::Steps
    }
}

#[cfg(test)]
mod tests {
    use super::{Effort, mutate_play};

    /// The next input, from a fuzzer whose mutations add one to the second byte.
    fn next(effort: Effort, body: u8) -> (Effort, u8) {
        let mut data = [effort as u8, body];
        mutate_play(&mut data, 2, 1, |data| {
            data[1] += 1;
            2
        });
        (Effort::ALL[usize::from(data[0])], data[1])
    }

    #[test]
    fn each_input_of_the_corpus_is_checked_once_and_then_mutated() {
        assert_eq!(next(Effort::Steps, 10), (Effort::Rules, 10));
        assert_eq!(next(Effort::Frame, 20), (Effort::Everything, 20));
        assert_eq!(next(Effort::Steps, 10), (Effort::Steps, 11));
    }

    #[test]
    fn a_mutant_is_checked_only_when_it_comes_back_from_the_corpus() {
        next(Effort::Steps, 30);
        assert_eq!(next(Effort::Rules, 30), (Effort::Steps, 31));
        assert_eq!(next(Effort::Steps, 31), (Effort::Steps, 32));
        assert_eq!(next(Effort::Steps, 31), (Effort::Rules, 31));
    }
}
