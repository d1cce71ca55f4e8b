//! Where snapshots are kept, and how they are compared.

use image::RgbImage;
use insta::internals::SnapshotContents;
use insta::{Comparator, DefaultComparator, Snapshot};
use std::path::{Path, PathBuf};

/// The folder of the snapshots.
pub fn snapshots() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots")
}

/// Runs snapshot assertions with this crate's settings.
pub fn with_settings(assertions: impl FnOnce()) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(snapshots());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_comparator(Box::new(SamePixels));
    settings.bind(assertions);
}

/// Two PNGs match if their pixels do, however they were compressed.
struct SamePixels;

impl Comparator for SamePixels {
    fn matches(&self, reference: &Snapshot, test: &Snapshot) -> bool {
        match (pixels(reference), pixels(test)) {
            (Some(old), Some(new)) => old == new,
            _ => DefaultComparator.matches(reference, test),
        }
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(Self)
    }
}

fn pixels(snapshot: &Snapshot) -> Option<RgbImage> {
    let SnapshotContents::Binary(Some(bytes)) = snapshot.contents() else {
        return None;
    };
    Some(image::load_from_memory(bytes).ok()?.into_rgb8())
}
