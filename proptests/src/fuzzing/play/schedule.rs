//! Chooses the next input of `play`, and what its run pays for.
//!
//! A fuzzer does not tell its target which inputs it keeps, but it does hand each of them to the
//! mutator. An input that is neither the mutator's last output nor known already is therefore new
//! in the corpus. It goes back unchanged, but for a first byte that has it checked.

use super::Effort;
use super::mutation::mutate;
use fastrand::Rng;
use std::cell::RefCell;
use std::collections::HashSet;

/// An input is known by its [`checksum`].
#[derive(Default)]
struct SeenInputs {
    last_output: u32,
    checked: HashSet<u32>,
    /// The inputs that have been checked.
    corpus: Vec<Vec<u8>>,
}

thread_local!(static SEEN: RefCell<SeenInputs> = RefCell::default());

/// The input of `play` to run after this one. `seed` is the fuzzer's random number, and
/// `mutate_bytes` is its own mutator.
pub fn next_play(
    input: &[u8],
    seed: u32,
    mutate_bytes: fn(&mut [u8], usize, usize) -> usize,
) -> Vec<u8> {
    let mut next = input.to_vec();
    SEEN.with_borrow_mut(|seen| {
        let id = checksum(input);
        let is_new = !input.is_empty() && id != seen.last_output && !seen.checked.contains(&id);
        if is_new {
            next[0] = check_after(input[0]) as u8;
            seen.checked.insert(id);
            seen.corpus.push(input.to_vec());
        } else {
            let mut rng = Rng::with_seed(seed.into());
            let donor = rng.choice(&seen.corpus).map_or(input, Vec::as_slice);
            mutate(&mut next, donor, &mut rng, mutate_bytes);
            next[0] = random_effort(&mut rng) as u8;
        }
        seen.last_output = checksum(&next);
    });
    next
}

/// The first byte is left out, so that a case is the same whatever its effort.
fn checksum(input: &[u8]) -> u32 {
    crc32fast::hash(input.get(1..).unwrap_or_default())
}

/// A new input is checked by the rules if it was only played, and in its view if it was painted.
fn check_after(first_byte: u8) -> Effort {
    if first_byte == Effort::Steps as u8 {
        Effort::Rules
    } else {
        Effort::OwnView
    }
}

/// A fault need not have a branch of its own, so a few mutants are checked whatever they reach.
fn random_effort(rng: &mut Rng) -> Effort {
    match rng.u32(..2_000) {
        0 => Effort::Everything,
        1..5 => Effort::OwnView,
        5..30 => Effort::Rules,
        30..700 => Effort::Frame,
        _ => Effort::Steps,
    }
}

#[cfg(test)]
mod tests {
    use super::{Effort, next_play};

    fn next(input: &[u8]) -> Vec<u8> {
        next_play(input, 1, |bytes, size, _| {
            bytes[1] += 1;
            size
        })
    }

    fn input(effort: Effort, filler: u8) -> Vec<u8> {
        let mut input = vec![filler; 64];
        input[0] = effort as u8;
        input
    }

    #[test]
    fn each_input_of_the_corpus_is_checked_once_and_then_mutated() {
        let played = input(Effort::Steps, 10);
        let painted = input(Effort::Frame, 20);
        assert_eq!(next(&played), input(Effort::Rules, 10));
        assert_eq!(next(&painted), input(Effort::OwnView, 20));
        assert_ne!(next(&played)[1..], played[1..]);
    }

    #[test]
    fn a_mutant_is_checked_only_when_it_comes_back_from_the_corpus() {
        let checked = next(&input(Effort::Steps, 30));
        let mutant = next(&checked);
        assert_ne!(next(&mutant)[1..], mutant[1..]);
        assert_eq!(next(&mutant)[1..], mutant[1..]);
    }
}
