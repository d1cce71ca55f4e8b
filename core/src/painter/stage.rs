//! The one traversal of a scene, whether it writes colours or owners.

use super::art::{Art, ArtBytes, BLOCK_HEIGHT, Profile, RoadArt};
use super::band::{Band, HIDDEN};
use super::decals::{Decals, Decorated};
use super::figures::{Figures, Queue};
use super::ink::Ink;
use super::lattice::{Lattice, MAX_SPAN, TurnedMap};
use super::projection::HALF_HEIGHT;
use super::sampling::{Sampling, WorldLine};
use crate::{Grid, MAX_FRAME_SIDE, Scene, Style, View};
use std::sync::Arc;

/// Resampling reads a whole [`WorldLine`] from the start of each line of a band.
const SLACK: usize = size_of::<WorldLine<u8>>();
/// Room for a band that is to be resampled: zooming out widens its lines, but leaves fewer of them.
pub(super) const BAND_PIXELS: usize = BLOCK_HEIGHT * MAX_FRAME_SIDE as usize + MAX_SPAN + SLACK;

/// The art and working memory that both inks share.
pub(super) struct Stage {
    art: &'static Art,
    profile: Arc<RoadArt>,
    lattice: Lattice,
    across: Sampling,
    down: Sampling,
    decorated: Decorated,
    queue: Queue,
}

impl Stage {
    pub fn new(profile: &Profile) -> Self {
        let art = Art::shared();
        Self {
            art,
            profile: if profile.is_empty() {
                Arc::clone(&art.roads)
            } else {
                RoadArt::new(profile).into()
            },
            lattice: Lattice::new(),
            across: Sampling::new(),
            down: Sampling::new(),
            decorated: Decorated::new(),
            queue: Queue::new(),
        }
    }

    pub fn art_bytes(&self) -> ArtBytes {
        self.art.bytes(&self.profile)
    }

    /// Bands hold every `STEP`th world pixel. If that is just what the zoom shows, they lie in the frame itself.
    /// If not, they lie in `spare` and are resampled.
    pub fn traverse<I: Ink>(
        &mut self,
        mut ink: I,
        scene: &Scene,
        view: &View,
        frame: &mut [I::Pixel],
        spare: &mut Vec<I::Pixel>,
    ) {
        let Self {
            art,
            profile,
            lattice,
            across,
            down,
            decorated,
            queue,
        } = self;
        let (map, (first, last)) = (TurnedMap::new(scene.map, view), view.bounds());
        let roads = if view.style == Style::Profile {
            profile
        } else {
            &art.roads
        };
        let figures = Figures {
            scene,
            view,
            art,
            roads,
        };
        let decals = Decals {
            map,
            roads: scene.roads.map_or(&[], Grid::values),
            tiles: roads,
            props: &art.props,
        };
        lattice.settle(&map, view);
        across.aim(first.x, view.zoom, view.size.width());
        down.aim(first.y, view.zoom, view.size.height());
        figures.enqueue(queue);

        let (width, screen_width) = (
            (last.x - first.x) as usize / I::STEP + 1,
            view.size.width() as usize,
        );
        let is_direct = view.zoom.percent() * I::STEP as i32 == 100;
        for (index, (row, hits)) in lattice.bands().enumerate() {
            let screen_lines = |line: usize| down.screen(row * HALF_HEIGHT + line as i32);
            let (mut lines, mut starts, mut count) = ([0; BLOCK_HEIGHT], [HIDDEN; _], 0);
            for line in (0..BLOCK_HEIGHT).filter(|&line| !screen_lines(line).is_empty()) {
                (lines[count], starts[line]) = (line, (count * width) as u32);
                count += 1;
            }
            let lines = &lines[..count];
            let pixels = if is_direct {
                &mut frame[screen_lines(lines[0]).start * width..]
            } else {
                spare.resize(spare.len().max(count * width + SLACK), I::Pixel::default());
                &mut spare[..]
            };
            let mut band = Band {
                pixels,
                lines,
                starts,
                left: first.x,
                width,
                row,
                hits,
            };
            ink.terrain(&mut band);
            if I::DECALS {
                decals.draw(&ink, &mut band, decorated, index == 0);
            }
            figures.draw(&ink, &mut band, queue);
            if !is_direct {
                for (place, shown) in lines.iter().map(|&line| screen_lines(line)).enumerate() {
                    let screen = &mut frame[shown.start * screen_width..shown.end * screen_width];
                    let (out, repeats) = screen.split_at_mut(screen_width);
                    ink.resample(
                        across,
                        spare[place * width..]
                            .first_chunk()
                            .expect("there is slack"),
                        out,
                    );
                    repeats
                        .chunks_exact_mut(screen_width)
                        .for_each(|repeat| repeat.copy_from_slice(out));
                }
            }
        }
    }
}
