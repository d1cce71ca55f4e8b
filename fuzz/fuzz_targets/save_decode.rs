//! Raw bytes as a save, and again with the checksum repaired.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rampcheck_proptests::fuzzing::save_decode(bytes);
});
