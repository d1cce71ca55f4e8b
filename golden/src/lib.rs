//! Contact sheets of frames, compared with their snapshots pixel by pixel.
//!
//! A sheet stores each case once, at 100%. What any other zoom should show is resampled from that,
//! which keeps the folder small. `INSTA_UPDATE=always cargo test -p rampcheck-golden` accepts a
//! change.

mod strip;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, imageops};
use insta::internals::SnapshotContents;
use insta::{Comparator, DefaultComparator, Snapshot};
use itertools::Itertools;
use rampcheck_core::{Frame, Rgb, Size, View, Zoom};
use rampcheck_proptests::files::write_png;

use rampcheck_proptests::{Player, Rig, Scenario, Subject};
use std::path::{Path, PathBuf};

/// Runs the manual's worked examples.
#[cfg(doctest)]
#[doc = include_str!("../../docs/invariants.md")]
struct Manual;

/// Named scenarios whose views are all at 100% and of one size.
pub struct Sheet {
    /// The snapshot's name.
    pub name: &'static str,
    /// Cases in a row. Similar pictures side by side compress well.
    pub columns: u32,
    /// The zooms at which each case is compared.
    pub zooms: &'static [i32],
    /// The cases.
    pub cases: Vec<(String, Scenario)>,
}

/// A sheet as it is painted now.
pub struct Painted {
    /// Every case at 100%.
    pub image: RgbImage,
    /// A line for each case at each zoom.
    pub digests: String,
    /// A sentence for each that differs from the stored sheet.
    pub changes: Vec<String>,
}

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

/// A scenario showing the same part of the world at another zoom.
pub fn zoomed(scenario: &Scenario, percent: i32) -> Scenario {
    let scaled = |side: u32| side * percent as u32 / 100;
    let mut camera = scenario.camera;
    camera.size = camera
        .size
        .map(|size| Size::clamped(scaled(size.width()), scaled(size.height())));
    camera.zoom = Some(Zoom::clamped(percent));
    scenario.with_camera(camera)
}

impl Sheet {
    /// Fails if any case differs from the snapshot, after writing a strip for it under
    /// `failures/golden`.
    pub fn assert_unchanged(&self) {
        let stored = image::open(snapshots().join(format!("{}.snap.png", self.name)));
        let out = Path::new(env!("CARGO_MANIFEST_DIR"))
            .with_file_name("failures")
            .join("golden");
        let painted = self.compare(stored.ok().map(|image| image.into_rgb8()), &out);
        for change in &painted.changes {
            eprintln!("{change}");
        }
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        painted
            .image
            .write_with_encoder(encoder)
            .expect("a sheet can be encoded");
        with_settings(|| {
            insta::assert_binary_snapshot!(&format!("{}.png", self.name), png);
            insta::assert_snapshot!(format!("{}-digests", self.name), painted.digests);
        });
    }

    /// Paints the sheet, and writes a strip under `out` for each case that differs from `stored`.
    pub fn compare(&self, stored: Option<RgbImage>, out: &Path) -> Painted {
        let size = self.cases[0].1.camera.size.expect("a case has a size");
        let rows = (self.cases.len() as u32).div_ceil(self.columns);
        let mut painted = Painted {
            image: RgbImage::new(self.columns * size.width(), rows * size.height()),
            digests: String::new(),
            changes: Vec::new(),
        };
        let stored = stored.filter(|stored| stored.dimensions() == painted.image.dimensions());
        let rig = Rig::new(Subject::default());
        for ((name, case), index) in self.cases.iter().zip(0..) {
            let left = index % self.columns * size.width();
            let top = index / self.columns * size.height();
            let mut player = played(&rig, case);
            for &percent in self.zooms {
                let name = format!("{name}-{percent}");
                let view = rig.subject().view_of(&zoomed(case, percent));
                let actual = player.frame(&view).expect("the core paints");
                let picture = image_of(&actual);
                painted.digests += &format!("{name} {:08x}\n", crc32fast::hash(&picture));
                if percent == 100 {
                    imageops::replace(&mut painted.image, &picture, left.into(), top.into());
                }
                let expected = stored
                    .as_ref()
                    .map(|stored| resampled(stored, [left, top], &view));
                if let Some(expected) = expected.filter(|expected| *expected != actual) {
                    let strip = out.join(format!("{name}.png"));
                    let change = describe(&player, &view, &expected, &actual, &strip);
                    painted.changes.push(format!("{name} {change}"));
                }
            }
        }
        painted
    }
}

fn played(rig: &Rig, case: &Scenario) -> Player {
    let mut player = rig.player(case).expect("the core starts");
    for &step in &case.steps {
        player.play(step).expect("the core plays").ok();
    }
    player
}

fn image_of(frame: &Frame) -> RgbImage {
    let bytes = frame
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.channels())
        .collect();
    RgbImage::from_raw(frame.size().width(), frame.size().height(), bytes).expect("the sizes match")
}

/// What a view should show of the case whose top left is here on the sheet.
fn resampled(sheet: &RgbImage, [left, top]: [u32; 2], view: &View) -> Frame {
    let sample = |screen: u32| (2 * screen + 1) * 50 / view.zoom.percent() as u32;
    Frame::from_fn(view.size, |at| {
        Rgb::new(sheet[(left + sample(at.x), top + sample(at.y))].0)
    })
}

/// Writes the strip, and says which box changed and whose its first pixel is.
fn describe(player: &Player, view: &View, expected: &Frame, actual: &Frame, path: &Path) -> String {
    let strip = strip::strip(expected, actual);
    std::fs::create_dir_all(path.parent().expect("it is in a folder"))
        .expect("the folder can be made");
    write_png(path, &strip).expect("the strip can be written");
    let wrong = actual
        .enumerate()
        .filter(|&(at, colour)| colour != expected[at]);
    let wrong = wrong.map(|(at, _)| at).collect_vec();
    let (left, right) = wrong
        .iter()
        .map(|at| at.x)
        .minmax()
        .into_option()
        .unwrap_or_default();
    let top = wrong[0].y;
    let bottom = wrong[wrong.len() - 1].y;
    let owner = player.owners(view).expect("the core has owners")[wrong[0]];
    format!(
        "changed from ({left}, {top}) to ({right}, {bottom}), first in {owner}: see {}",
        path.display()
    )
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
