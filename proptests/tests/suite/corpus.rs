//! Replays the fuzzers' committed corpus through their oracles, on stable.

use arbitrary::{Arbitrary, Unstructured};
use rampcheck_proptests::{Scenario, fuzzing};
use std::path::Path;

/// Each committed input of a target. Those named `refused-…` must be refused, and the others accepted.
fn replay(target: &str, accepts: impl Fn(&[u8]) -> bool) {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../fuzz/corpus")
        .join(target)
        .read_dir()
        .unwrap();
    let seeds: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some())
        .collect();
    assert!(seeds.len() >= 3);
    for path in seeds {
        let refused = path
            .file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("refused-");
        assert_eq!(
            accepts(&std::fs::read(&path).unwrap()),
            !refused,
            "{}",
            path.display()
        );
    }
}

#[test]
fn save_decode() {
    replay("save_decode", |bytes| {
        fuzzing::save_decode(bytes) == [None, None]
    });
}

#[test]
fn profile_decode() {
    replay("profile_decode", fuzzing::profile_decode);
}

#[test]
fn scenario_decode() {
    replay("scenario_decode", fuzzing::scenario_decode);
}

#[test]
fn play() {
    replay("play", |bytes| {
        let scenario = Scenario::arbitrary(&mut Unstructured::new(bytes));
        scenario
            .map(|scenario| fuzzing::play(scenario, &crate::failures()))
            .is_ok()
    });
}
