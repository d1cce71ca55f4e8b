//! Arbitrary scenarios, through the same invariants as `hunt`. A finding is written under `failures`.

#![no_main]

use rampcheck_proptests::{Scenario, fuzzing};

libfuzzer_sys::fuzz_target!(|scenario: Scenario| fuzzing::play(scenario, "failures".as_ref()));
