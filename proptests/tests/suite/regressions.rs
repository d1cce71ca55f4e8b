//! Replays each scenario in `regressions/`, and each failure's folder that was copied there whole.

use crate::{assert_holds, subject};
use rampcheck_proptests::files::{Disk, Reader};
use rampcheck_proptests::{INVARIANTS, Rig};
use std::path::Path;

#[test]
fn every_regression_holds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let rig = Rig::new(subject());
    let mut replayed = 0;
    for entry in folder.read_dir().unwrap() {
        let mut path = entry.unwrap().path();
        if path.is_dir() {
            path.push("case.toml");
        }
        if path.is_file() && path.extension().is_some_and(|end| end == "toml") {
            println!("{}", path.display());
            let read = Reader::new(&Disk).scenario(&path);
            let scenario = read.unwrap_or_else(|error| panic!("{error}"));
            assert_holds(&rig, &scenario, &INVARIANTS);
            replayed += 1;
        }
    }
    assert!(replayed > 0);
}
