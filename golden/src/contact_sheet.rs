//! Many small frames in one image.

use crate::comparison::comparison;
use crate::snapshots::{snapshots, with_settings};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbImage, imageops};
use itertools::Itertools;
use rampcheck_core::{Frame, Rgb, ScreenPixel, Size, View, Zoom};
use rampcheck_proptests::files::write_png;
use rampcheck_proptests::{Player, Rig, Scenario, Subject};
use std::path::Path;

/// Cases whose views are all at 100% and of one size.
pub struct ContactSheet {
    /// The snapshot's name.
    pub name: &'static str,
    /// Cases in a row. Similar pictures side by side compress well.
    pub columns: u32,
    /// The zooms at which each case is compared.
    pub zooms: &'static [i32],
    /// The cases.
    pub cases: Vec<NamedCase>,
}

/// One picture of a sheet.
pub struct NamedCase {
    /// What a mismatch calls it.
    pub name: String,
    /// What is played, and the view of it.
    pub scenario: Scenario,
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

impl ContactSheet {
    /// Fails if any case differs from the snapshot, after writing a comparison for it under
    /// `failures/golden`.
    pub fn assert_unchanged(&self) {
        let stored = image::open(snapshots().join(format!("{}.snap.png", self.name)));
        let stored = stored.ok().map(|image| image.into_rgb8());
        let failures = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("failures");
        let painted = self.compare(stored, &failures.join("golden"));
        for change in &painted.changes {
            eprintln!("{change}");
        }
        let png = smallest_png(&painted.image);
        with_settings(|| {
            insta::assert_binary_snapshot!(&format!("{}.png", self.name), png);
            insta::assert_snapshot!(format!("{}-digests", self.name), painted.digests);
        });
    }

    /// Paints the sheet, and writes a comparison under `out` for each case that is not as stored.
    pub fn compare(&self, stored: Option<RgbImage>, out: &Path) -> Painted {
        let size = self.cases[0].size();
        let rows = (self.cases.len() as u32).div_ceil(self.columns);
        let mut painted = Painted {
            image: RgbImage::new(self.columns * size.width(), rows * size.height()),
            digests: String::new(),
            changes: Vec::new(),
        };
        let stored = stored.filter(|stored| stored.dimensions() == painted.image.dimensions());
        let rig = Rig::new(Subject::default());
        for (case, index) in self.cases.iter().zip(0..) {
            let corner = ScreenPixel {
                x: index % self.columns * size.width(),
                y: index / self.columns * size.height(),
            };
            let mut player = case.played(&rig);
            for &percent in self.zooms {
                let name = format!("{}-{percent}", case.name);
                let view = rig.subject().view_of(&case.zoomed(percent));
                let actual = player.frame(&view).expect("the core paints");
                let picture = image_of(&actual);
                painted.digests += &format!("{name} {:08x}\n", crc32fast::hash(&picture));
                if percent == 100 {
                    imageops::replace(
                        &mut painted.image,
                        &picture,
                        corner.x.into(),
                        corner.y.into(),
                    );
                }
                let Some(stored) = &stored else {
                    continue;
                };
                let expected = resampled(stored, corner, &view);
                if expected != actual {
                    let path = out.join(format!("{name}.png"));
                    std::fs::create_dir_all(out).expect("the folder can be made");
                    write_png(&path, &comparison(&expected, &actual)).expect("it is written");
                    let change = describe(&player, &view, &expected, &actual);
                    painted
                        .changes
                        .push(format!("{name} {change}: see {}", path.display()));
                }
            }
        }
        painted
    }
}

impl NamedCase {
    /// The scenario, showing the same part of the world at another zoom.
    pub fn zoomed(&self, percent: i32) -> Scenario {
        let scaled = |side: u32| side * percent as u32 / 100;
        let size = self.size();
        let mut scenario = self.scenario.clone();
        scenario.camera.size = Some(Size::clamped(scaled(size.width()), scaled(size.height())));
        scenario.camera.zoom = Some(Zoom::clamped(percent));
        scenario
    }

    fn size(&self) -> Size {
        self.scenario.camera.size.expect("a case has a size")
    }

    fn played(&self, rig: &Rig) -> Player {
        let mut player = rig.player(&self.scenario).expect("the core starts");
        for &step in &self.scenario.steps {
            player.play(step).expect("the core plays").ok();
        }
        player
    }
}

fn image_of(frame: &Frame) -> RgbImage {
    let size = frame.size();
    RgbImage::from_fn(size.width(), size.height(), |x, y| {
        frame[ScreenPixel { x, y }].channels().into()
    })
}

fn smallest_png(image: &RgbImage) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
    image.write_with_encoder(encoder).expect("it is encoded");
    png
}

/// What a view should show of the case whose top left is here on the sheet.
fn resampled(sheet: &RgbImage, corner: ScreenPixel, view: &View) -> Frame {
    // A screen pixel shows what lies under its centre.
    let sample = |screen: u32| (100 * screen + 50) / view.zoom.percent() as u32;
    Frame::from_fn(view.size, |at| {
        let x = corner.x + sample(at.x);
        let y = corner.y + sample(at.y);
        Rgb::new(sheet.get_pixel(x, y).0)
    })
}

/// Says in which box two frames differ, and who owns the first such pixel.
fn describe(player: &Player, view: &View, expected: &Frame, actual: &Frame) -> String {
    let pixels = actual.enumerate().map(|(at, _)| at);
    let wrong: Vec<_> = pixels.filter(|&at| actual[at] != expected[at]).collect();
    let columns = wrong.iter().map(|at| at.x).minmax();
    let (left, right) = columns.into_option().expect("the frames differ");
    let top = wrong[0].y;
    let bottom = wrong[wrong.len() - 1].y;
    let owner = player.owners(view).expect("the core has owners")[wrong[0]];
    format!("changed from ({left}, {top}) to ({right}, {bottom}), first in {owner}")
}
