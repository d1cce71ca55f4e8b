//! Whole cases, held to the invariants of a hunt. A finding is written under `failures`.

#![no_main]

use rampcheck_proptests::fuzzing::{Play, play};

libfuzzer_sys::fuzz_target!(|case: Play| play(case, "failures".as_ref()));
