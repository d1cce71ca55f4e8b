//! Whole cases, held to the invariants of a hunt. A finding is written under `failures`.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use rampcheck_proptests::fuzzing::{Play, mutate_play};

fuzz_target!(|play: Play| -> Corpus {
    let steers = play.steers();
    play.run("failures".as_ref());
    if steers { Corpus::Keep } else { Corpus::Reject }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutate = |data: &mut [u8]| fuzzer_mutate(data, size, max_size);
    // Only `cargo fuzz tmin` asks for less than it gives, and it needs the first byte left alone.
    if size > max_size {
        return mutate(data);
    }
    mutate_play(data, size, seed, mutate)
});
