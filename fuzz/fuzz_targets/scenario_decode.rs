//! A scenario and the files that it names.

#![no_main]

use rampcheck_proptests::fuzzing::scenario_decode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    scenario_decode(input);
});
