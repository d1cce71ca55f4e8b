//! Replays each scenario in `regressions/`, and each failure's folder that was copied there whole.

use crate::{assert_holds, subject};
use rampcheck_proptests::files::{Disk, Reader};
use rampcheck_proptests::{INVARIANTS, Rig};
use std::path::Path;

#[test]
fn every_regression_holds() {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("regressions")
        .read_dir()
        .unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).map(|path| {
        if path.is_dir() {
            path.join("case.toml")
        } else {
            path
        }
    });
    let cases: Vec<_> = paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|end| end == "toml"))
        .collect();
    assert!(!cases.is_empty());
    let rig = Rig::new(subject());
    for path in cases {
        println!("{}", path.display());
        assert_holds(
            &rig,
            &Reader::new(&Disk)
                .scenario(&path)
                .unwrap_or_else(|error| panic!("{error}")),
            &INVARIANTS,
        );
    }
}
