//! Generated terrain, held to its invariants. A finding is written under `failures`.

#![no_main]

use rampcheck_proptests::fuzzing::generate;

libfuzzer_sys::fuzz_target!(|input: &[u8]| generate(input, "failures".as_ref()));
