//! The text of a scenario, and the files that it names.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rampcheck_proptests::fuzzing::scenario_decode(bytes);
});
