//! Whole cases, held to the invariants of a hunt. A finding is written under `failures`.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use rampcheck_proptests::fuzzing::{Play, next_play};

fuzz_target!(|play: Play| -> Corpus {
    let steers = play.steers();
    play.run("failures".as_ref());
    if steers { Corpus::Keep } else { Corpus::Reject }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    // Only `cargo fuzz tmin` asks for less than it gives, and it wants no other change.
    if size > max_size {
        return fuzzer_mutate(data, size, max_size);
    }
    let mut next = next_play(&data[..size], seed, fuzzer_mutate);
    next.truncate(max_size);
    data[..next.len()].copy_from_slice(&next);
    next.len()
});
