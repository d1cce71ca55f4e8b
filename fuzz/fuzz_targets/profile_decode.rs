//! A profile's manifest and its images.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rampcheck_proptests::fuzzing::profile_decode(bytes);
});
