//! The one traversal of a scene, whether it writes colours or owners. Picking can therefore never
//! disagree with the picture.

use super::art::{Art, Profile, RoadArt};
use super::geometry::{BLOCK_HEIGHT, Lines, MAX_SPAN, Sampling, Strip};
use super::raster::{Band, DecalRows, Decals, Figures, Ink};
use super::visibility::{DrawQueue, Lattice, TurnedMap};
use crate::{MAX_FRAME_SIDE, Scene, Style};
use std::sync::Arc;

/// Room for a band that is to be resampled: zooming out widens its lines, but leaves fewer of them.
pub(super) const SPARE_PIXELS: usize =
    BLOCK_HEIGHT * MAX_FRAME_SIDE as usize + MAX_SPAN + Sampling::OVERRUN;

/// The art and working memory that both inks share.
pub(super) struct Traversal {
    pub profile_roads: Arc<RoadArt>,
    lattice: Lattice,
    queue: DrawQueue,
    decal_rows: DecalRows,
    sampling: Sampling,
}

impl Traversal {
    pub fn new(profile: &Profile) -> Self {
        // No frame should have to make the built-in art.
        Art::shared();
        Self {
            profile_roads: profile.prepared(),
            lattice: Lattice::new(),
            queue: DrawQueue::new(),
            decal_rows: DecalRows::new(),
            sampling: Sampling::new(),
        }
    }

    /// Paints a strip into `screen`.
    ///
    /// Bands hold every `STEP`th world pixel. If that is just what the zoom shows, they lie in the
    /// screen itself. If not, they lie in `spare` and are resampled.
    pub fn run<I: Ink>(
        &mut self,
        mut ink: I,
        scene: &Scene,
        strip: Strip,
        screen: &mut [I::Pixel],
        spare: &mut Vec<I::Pixel>,
    ) {
        let view = strip.view;
        let art = Art::shared();
        let roads = match view.style {
            Style::Profile => &self.profile_roads,
            Style::BuiltIn => &art.roads,
        };
        let map = TurnedMap::new(scene.map, view);
        let decals = Decals::new(map, scene.roads, roads, &art.decals);
        let figures = Figures {
            scene,
            view,
            art,
            roads,
        };
        self.lattice.settle(&map, &strip);
        self.queue.fill(scene, &strip);
        self.decal_rows.forget();
        let is_direct = view.zoom.percent() * I::STEP as i32 == 100;
        if !is_direct {
            self.sampling.tabulate(view.zoom, view.size.width());
        }

        let width = (strip.last.x - strip.first.x) as usize / I::STEP + 1;
        let mut rows_done = 0;
        for hits in self.lattice.bands() {
            let lines = Lines::shown(&strip, rows_done, hits.row, width);
            let screen = &mut screen[rows_done * view.size.width() as usize..];
            let needed = lines.count() * width + Sampling::OVERRUN;
            if !is_direct && spare.len() < needed {
                spare.resize(needed, I::Pixel::default());
            }
            let mut band = Band {
                pixels: if is_direct { screen } else { spare },
                lines: &lines,
                left: strip.first.x,
                width,
                hits,
            };
            ink.terrain(&mut band);
            if I::DECALS {
                decals.draw(&ink, &mut band, &mut self.decal_rows);
            }
            figures.draw(&ink, &mut band, self.queue.advance(hits.row));
            if !is_direct {
                resample(&ink, &self.sampling, &lines, spare, screen);
            }
            rows_done += lines.screen_rows();
        }
    }
}

/// Fills the first rows of `screen` from the lines of a band.
fn resample<I: Ink>(
    ink: &I,
    sampling: &Sampling,
    lines: &Lines,
    band: &[I::Pixel],
    screen: &mut [I::Pixel],
) {
    let mut rows = screen.chunks_exact_mut(sampling.width());
    for line in lines.iter() {
        let first = rows.next().expect("each line is shown on a row");
        ink.resample(sampling, &band[lines.start(line)..], first);
        for repeat in rows.by_ref().take(lines.repeats(line) - 1) {
            repeat.copy_from_slice(first);
        }
    }
}
