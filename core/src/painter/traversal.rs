//! The one traversal of a scene, whether it writes colours or owners.

use crate::painter::art::{Art, ArtBytes, BLOCK_HEIGHT, Profile, RoadArt};
use crate::painter::geometry::projection::HALF_HEIGHT;
use crate::painter::geometry::sampling::Sampling;
use crate::painter::raster::band::{Band, HIDDEN};
use crate::painter::raster::decals::{Decals, Decorated};
use crate::painter::raster::figures::{Figures, Queue};
use crate::painter::raster::ink::Ink;
use crate::painter::visibility::lattice::{Lattice, MAX_SPAN, TurnedMap};
use crate::{Grid, MAX_FRAME_SIDE, Scene, ScreenPixel, Style, View};
use std::sync::Arc;

/// Resampling reads up to this many pixels past the end of a line.
const SLACK: usize = 16;
/// Room for a band that is to be resampled: zooming out widens its lines, but leaves fewer of them.
pub(super) const BAND_PIXELS: usize = BLOCK_HEIGHT * MAX_FRAME_SIDE as usize + MAX_SPAN + SLACK;

/// The art and working memory that both inks share.
pub(super) struct Stage {
    art: &'static Art,
    pub profile: Arc<RoadArt>,
    lattice: Lattice,
    across: Sampling,
    decorated: Decorated,
    queue: Queue,
}

impl Stage {
    pub fn new(profile: &Profile) -> Self {
        let art = Art::shared();
        Self {
            art,
            profile: profile.prepared(),
            lattice: Lattice::new(),
            across: Sampling::new(),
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
        first_row: u32,
        frame: &mut [I::Pixel],
        spare: &mut Vec<I::Pixel>,
    ) {
        let Self {
            art,
            profile,
            lattice,
            across,
            decorated,
            queue,
        } = self;
        let room = (frame.len() / view.size.width() as usize).min(MAX_FRAME_SIDE as usize) as u32;
        let rows = room.min(view.size.height().saturating_sub(first_row));
        if rows == 0 {
            return;
        }
        let map = TurnedMap::new(scene.map, view);
        let first = view.world_pixel(ScreenPixel { x: 0, y: first_row });
        let last = view.world_pixel(ScreenPixel {
            x: view.size.width() - 1,
            y: first_row + rows - 1,
        });
        let world_y = |row: u32| {
            view.world_pixel(ScreenPixel {
                x: 0,
                y: first_row + row,
            })
            .y
        };
        let mut next_row = 0;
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
        lattice.settle(&map, view, first, last);
        across.aim(view.zoom, view.size.width());
        figures.enqueue(
            queue,
            first.y.div_euclid(HALF_HEIGHT),
            last.y.div_euclid(HALF_HEIGHT),
        );

        let (width, screen_width) = (
            (last.x - first.x) as usize / I::STEP + 1,
            view.size.width() as usize,
        );
        let is_direct = view.zoom.percent() * I::STEP as i32 == 100;
        for (index, (row, hits)) in lattice.bands().enumerate() {
            let (mut lines, mut starts, mut count) = ([0; BLOCK_HEIGHT], [HIDDEN; _], 0);
            let mut shown = [const { 0..0 }; BLOCK_HEIGHT];
            while next_row < rows {
                let line = (world_y(next_row) - row * HALF_HEIGHT) as usize;
                if line >= BLOCK_HEIGHT {
                    break;
                }
                if starts[line] == HIDDEN {
                    lines[count] = line;
                    starts[line] = (count * width) as u32;
                    shown[count].start = next_row as usize;
                    count += 1;
                }
                next_row += 1;
                shown[count - 1].end = next_row as usize;
            }
            let lines = &lines[..count];
            let pixels = if is_direct {
                &mut frame[shown[0].start * width..]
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
                for (place, shown) in shown[..count].iter().enumerate() {
                    let screen = &mut frame[shown.start * screen_width..shown.end * screen_width];
                    let (out, repeats) = screen.split_at_mut(screen_width);
                    ink.resample(across, &spare[place * width..], out);
                    repeats
                        .chunks_exact_mut(screen_width)
                        .for_each(|repeat| repeat.copy_from_slice(out));
                }
            }
        }
    }
}
