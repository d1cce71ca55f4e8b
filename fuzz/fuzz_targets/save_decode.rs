//! Raw bytes as a save, and again with the checksum repaired.

#![no_main]

use rampcheck_proptests::fuzzing::save_decode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _refusal = save_decode(input);
});
