//! Everything that is pinned exactly: frames, reports, and files of each released format.

mod errors;
mod frames;
mod reports;
mod stored;

use std::collections::BTreeSet;

const SHEETS: [&str; 3] = ["atlas", "four-ramps", "landscape"];
const TEXTS: [&str; 4] = ["errors", "failures", "hunt", "refusals"];

#[test]
fn no_snapshot_is_stale_and_the_folder_is_small() {
    let sheets = SHEETS
        .into_iter()
        .flat_map(|name| [".snap", ".snap.png", "-digests.snap"].map(|end| format!("{name}{end}")));
    let known: BTreeSet<_> = sheets
        .chain(TEXTS.map(|name| format!("{name}.snap")))
        .collect();
    let files = rampcheck_golden::snapshots()
        .read_dir()
        .unwrap()
        .map(Result::unwrap);
    let files: Vec<_> = files
        .filter(|file| !file.file_name().to_string_lossy().contains(".snap.new"))
        .collect();
    let stale: Vec<_> = files
        .iter()
        .map(|file| file.file_name())
        .filter(|name| !known.contains(&*name.to_string_lossy()))
        .collect();
    assert!(stale.is_empty(), "no test writes {stale:?}");
    assert!(
        files
            .iter()
            .map(|file| file.metadata().unwrap().len())
            .sum::<u64>()
            < 3 << 20
    );
}

/// Compares text with the snapshot of this name, which must be one of [`TEXTS`].
fn assert_text(name: &str, text: &str) {
    assert!(TEXTS.contains(&name));
    rampcheck_golden::with_settings(|| insta::assert_snapshot!(name, text));
}
