//! A road profile and its images.

#![no_main]

use rampcheck_proptests::fuzzing::profile_decode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    profile_decode(input);
});
