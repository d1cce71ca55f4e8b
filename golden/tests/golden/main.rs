//! Everything that is pinned exactly: frames, reports, and files of each released format.

mod atlas;
mod errors;
mod four_ramps;
mod landscape;
mod reports;
mod steps;
mod stored;

use rampcheck_core::Size;
use rampcheck_proptests::{Scenario, Subject};
use std::collections::BTreeSet;

const SHEETS: [&str; 3] = ["atlas", "four-ramps", "landscape"];
const TEXTS: [&str; 4] = ["errors", "failures", "hunt", "refusals"];

/// Everyone who clones the repository pays for each version of these.
const MAX_BYTES: u64 = 3 << 20;

#[test]
fn no_snapshot_is_stale_and_the_folder_is_small() {
    let mut known = BTreeSet::from(TEXTS.map(|name| format!("{name}.snap")));
    for name in SHEETS {
        known.extend([".snap", ".snap.png", "-digests.snap"].map(|end| format!("{name}{end}")));
    }
    let mut bytes = 0;
    for file in rampcheck_golden::snapshots().read_dir().unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        let awaits_review = name.contains(".snap.new");
        if !awaits_review {
            assert!(known.contains(&name), "no test writes {name}");
            bytes += file.metadata().unwrap().len();
        }
    }
    assert!(bytes < MAX_BYTES, "the snapshots take {bytes} bytes");
}

/// The scenario with its view fixed, so that every zoom has the same corner.
fn framed(mut scenario: Scenario, width: u32, height: u32) -> Scenario {
    scenario.camera.size = Some(Size::clamped(width, height));
    let (state, results) = scenario.play(&Subject::default(), usize::MAX);
    assert!(results.iter().all(Result::is_ok), "{results:?}");
    scenario.with_camera(scenario.camera.view(state.world()).into())
}

/// Compares text with the snapshot of this name, which must be one of [`TEXTS`].
fn assert_text(name: &str, text: &str) {
    assert!(TEXTS.contains(&name));
    rampcheck_golden::with_settings(|| insta::assert_snapshot!(name, text));
}
