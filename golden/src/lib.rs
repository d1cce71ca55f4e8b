//! Contact sheets of frames, compared with their snapshots pixel by pixel.
//!
//! A sheet stores each case once, at 100%. What any other zoom should show is resampled from that, which keeps the
//! folder small. `INSTA_UPDATE=always cargo test -p rampcheck-golden` accepts a change.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, imageops};
use itertools::Itertools;
use rampcheck_core::*;
use rampcheck_proptests::files::write_png;
use rampcheck_proptests::oracle::geometry::shown;
use rampcheck_proptests::report::{difference, side_by_side};
use rampcheck_proptests::{Rig, Scenario, Subject, Trial};
use std::path::{Path, PathBuf};

/// Runs the manual's worked example.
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
    let mut zoomed = scenario.clone();
    let scaled = |side: u32| side * percent as u32 / 100;
    zoomed.camera.size = scenario
        .camera
        .size
        .map(|size| Size::clamped(scaled(size.width()), scaled(size.height())));
    zoomed.camera.zoom = Some(Zoom::clamped(percent));
    zoomed
}

impl Sheet {
    /// Fails if any case differs from the snapshot, after writing a strip for it under `failures/golden`.
    pub fn assert_unchanged(&self) {
        let stored = image::open(snapshots().join(format!("{}.snap.png", self.name)))
            .map(|image| image.into_rgb8());
        let (sheet, digests, changes) =
            self.compare(stored.ok(), &snapshots().join("../../failures/golden"));
        changes.iter().for_each(|change| eprintln!("{change}"));
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        sheet
            .write_with_encoder(encoder)
            .expect("a sheet can be encoded");
        with_settings(|| {
            insta::assert_binary_snapshot!(&format!("{}.png", self.name), png);
            insta::assert_snapshot!(format!("{}-digests", self.name), digests);
        });
    }

    /// The sheet as it is now, a digest of each case at each zoom, and a sentence for each that differs from `stored`.
    pub fn compare(&self, stored: Option<RgbImage>, out: &Path) -> (RgbImage, String, Vec<String>) {
        let size = self.cases[0].1.camera.size.expect("a case has a size");
        let rows = (self.cases.len() as u32).div_ceil(self.columns);
        let mut sheet = RgbImage::new(self.columns * size.width(), rows * size.height());
        let stored = stored.filter(|stored| stored.dimensions() == sheet.dimensions());
        let (rig, mut digests, mut changes) =
            (Rig::new(Subject::default()), String::new(), Vec::new());
        for (((name, case), index), &percent) in
            self.cases.iter().zip(0..).cartesian_product(self.zooms)
        {
            let (left, top) = (
                index % self.columns * size.width(),
                index / self.columns * size.height(),
            );
            let (name, case) = (format!("{name}-{percent}"), zoomed(case, percent));
            let trial = Trial::new(&rig, &case);
            let view = case.camera.view(trial.game().world());
            let actual = trial.paint(trial.game(), &view);
            let bytes = actual
                .pixels()
                .iter()
                .map(|pixel| pixel.channels())
                .collect_vec()
                .into_flattened();
            digests += &format!("{name} {:08x}\n", crc32fast::hash(&bytes));
            if percent == 100 {
                let picture = RgbImage::from_raw(size.width(), size.height(), bytes)
                    .expect("the sizes match");
                imageops::replace(&mut sheet, &picture, left.into(), top.into());
            }
            let Some(stored) = &stored else { continue };
            let expected = Frame::from_fn(view.size, |at| {
                let WorldPixel { x, y } = shown(
                    &View {
                        corner: WorldPixel::default(),
                        ..view
                    },
                    at,
                );
                Rgb::new(stored[(left + x as u32, top + y as u32)].0)
            });
            changes.extend(
                (expected != actual)
                    .then(|| report(&trial, &view, &name, [&expected, &actual], out)),
            );
        }
        (sheet, digests, changes)
    }
}

fn report(
    trial: &Trial,
    view: &View,
    name: &str,
    [expected, actual]: [&Frame; 2],
    out: &Path,
) -> String {
    let wrong = actual
        .enumerate()
        .filter(|&(at, colour)| colour != expected[at])
        .map(|(at, _)| at)
        .collect_vec();
    let (left, right) = wrong
        .iter()
        .map(|at| at.x)
        .minmax()
        .into_option()
        .unwrap_or_default();
    let (first, bottom, path) = (
        wrong[0],
        wrong[wrong.len() - 1].y,
        out.join(format!("{name}.png")),
    );
    let strip = side_by_side(&[
        ("expected", expected),
        ("difference", &difference(expected, actual)),
        ("actual", actual),
    ]);
    std::fs::create_dir_all(out).expect("the folder for strips can be made");
    write_png(&path, &strip).expect("the strip can be written");
    let owner = trial.paint_owners(trial.game(), view)[first];
    format!(
        "{name} changed from ({left}, {}) to ({right}, {bottom}), first in {owner}: see {}",
        first.y,
        path.display()
    )
}

/// Two PNGs match if their pixels do, however they were compressed.
struct SamePixels;

impl insta::Comparator for SamePixels {
    fn matches(&self, reference: &insta::Snapshot, test: &insta::Snapshot) -> bool {
        let pixels = |snapshot: &insta::Snapshot| match snapshot.contents() {
            insta::internals::SnapshotContents::Binary(Some(bytes)) => {
                image::load_from_memory(bytes).ok().map(|it| it.into_rgb8())
            }
            _ => None,
        };
        pixels(reference).zip(pixels(test)).map_or_else(
            || insta::DefaultComparator.matches(reference, test),
            |(old, new)| old == new,
        )
    }

    fn dyn_clone(&self) -> Box<dyn insta::Comparator> {
        Box::new(Self)
    }
}
