//! Replays the fuzzers' committed corpus through their oracles, with no fuzzer.

use arbitrary::{Arbitrary, Unstructured};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::{prop_assert, proptest};
use rampcheck_proptests::files::{Bundle, Reader};
use rampcheck_proptests::fuzzing::{self, Play};
use std::fs;
use std::path::{Path, PathBuf};

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The committed inputs of a target. Those that a fuzzer has added have no extension.
fn seeds(target: &str) -> Vec<PathBuf> {
    let folder = workspace().join("fuzz").join("corpus").join(target);
    let mut seeds = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some() {
            seeds.push(path);
        }
    }
    assert!(seeds.len() >= 3, "{target} has lost its seeds");
    seeds
}

/// Seeds named `refused-…` must be refused, and the others accepted.
fn replay(target: &str, accepts: impl Fn(&[u8]) -> bool) {
    for path in seeds(target) {
        let name = path.file_name().unwrap().to_string_lossy();
        let is_accepted = accepts(&fs::read(&path).unwrap());
        assert_eq!(is_accepted, !name.starts_with("refused-"), "{name}");
    }
}

fn decode_play(input: &[u8]) -> Play {
    Play::arbitrary(&mut Unstructured::new(input)).unwrap()
}

#[test]
fn save_decode() {
    replay("save_decode", |input| fuzzing::save_decode(input).is_ok());
}

/// The oracle panics unless each is refused, or is a sound world.
#[test]
fn every_change_of_one_byte_of_a_save() {
    let path = workspace().join("fuzz/corpus/save_decode/courier-mid-ramp.rsav");
    let save = fs::read(path).unwrap();
    let mut accepted = 0;
    for index in 0..save.len() {
        for value in 0..=u8::MAX {
            let mut changed = save.clone();
            changed[index] = value;
            accepted += usize::from(fuzzing::save_decode(&changed).is_ok());
        }
    }
    // The length and the checksum are repaired, and any funds and any clock will do.
    let free_bytes = 4 + 4 + 8 + 8;
    assert!(accepted > free_bytes * 256, "{accepted}");
    assert!(accepted < save.len() * 256 / 2, "{accepted}");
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
fn arm_decode() {
    replay("arm_decode", fuzzing::arm_decode);
}

#[test]
fn reply_decode() {
    replay("reply_decode", fuzzing::reply_decode);
}

/// Each seed is run with every effort, whichever its first byte chooses.
#[test]
fn play() {
    for path in seeds("play") {
        let mut input = fs::read(path).unwrap();
        assert!(decode_play(&input).steers(), "a fuzzer would drop the seed");
        for effort in 0..5 {
            input[0] = effort;
            decode_play(&input).run(&workspace().join("failures"));
        }
    }
}

#[test]
fn generate() {
    for path in seeds("generate") {
        fuzzing::generate(&fs::read(path).unwrap(), &workspace().join("failures"));
    }
}

proptest! {
    /// So whatever `play` finds can be written, and replayed from its file.
    #[test]
    fn any_bytes_are_a_case_that_a_file_can_hold(input in vec(any::<u8>(), 0..200)) {
        let scenario = decode_play(&input).scenario;
        let files = Bundle::new(&scenario, "case").into_memory();
        prop_assert!(Reader::new(&files).scenario(Path::new("case.toml"))? == scenario);
    }
}
