//! A game's reply, or its picture.

#![no_main]

use rampcheck_proptests::fuzzing::reply_decode;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    reply_decode(input);
});
