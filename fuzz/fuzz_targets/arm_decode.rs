//! Lever arms, and their analysis.

#![no_main]

use rampcheck_proptests::fuzzing::arm_decode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    arm_decode(input);
});
