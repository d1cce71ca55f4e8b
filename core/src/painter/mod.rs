//! Paints a scene: terrain on a lattice of triangles without overdraw, then prepared sprites.

mod art;
mod band;
mod figures;
mod frame;
mod ink;
mod lattice;
mod projection;
mod sampling;
mod surface;

pub use art::{ArtBytes, Profile, Tile};
pub use frame::*;
pub use surface::{Claim, ExactPoint, Half, SUBPIXELS, Slot};

pub(crate) use projection::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};

use crate::{MAX_FRAME_SIDE, Rgb, Scene, ScreenPixel, Size, Style, View, Zoom};
use art::{Art, BLOCK_HEIGHT, BLOCK_WIDTH, RoadArt};
use band::Band;
use figures::{Figures, Queue};
use ink::{Colours, Ink, Owners};
use lattice::{Lattice, MAX_COLUMNS, MAX_SPAN, TurnedMap};
use sampling::{Sampling, WorldLine};
use std::sync::Arc;

/// Prepared art, and the working memory of a frame.
///
/// That memory is reserved, but not touched, for the largest view and world. So painting never
/// allocates, except to grow the caller's [`Frame`].
pub struct Painter {
    stage: Stage,
    colour_band: Vec<Rgb>,
    owner_band: Vec<Owner>,
}

/// What painting colours and painting owners share.
struct Stage {
    art: &'static Art,
    profile: Arc<RoadArt>,
    lattice: Lattice,
    across: Sampling,
    down: Sampling,
    queue: Queue,
}

/// Room for a band that is to be resampled: zooming out widens its lines, but leaves fewer of them.
const BAND_PIXELS: usize = BLOCK_HEIGHT * MAX_FRAME_SIDE as usize + MAX_SPAN + size_of::<WorldLine<u8>>();

impl Painter {
    /// Prepares the profile's road art beside the built-in art, which all painters share.
    pub fn new(profile: &Profile) -> Self {
        let art = Art::shared();
        let stage = Stage {
            art,
            profile: if profile.is_empty() { Arc::clone(&art.roads) } else { RoadArt::new(profile).into() },
            lattice: Lattice::new(),
            across: Sampling::new(),
            down: Sampling::new(),
            queue: Queue::new(),
        };
        Self { stage, colour_band: Vec::with_capacity(BAND_PIXELS), owner_band: Vec::with_capacity(BAND_PIXELS) }
    }

    /// The memory that the prepared art takes. It depends on no map.
    pub fn art_bytes(&self) -> ArtBytes {
        self.stage.art.bytes(&self.stage.profile)
    }

    /// Paints colours. The frame takes the view's size.
    pub fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        frame.resize(view.size);
        let background = &[[view.background; BLOCK_WIDTH]; BLOCK_HEIGHT];
        let ink = Colours { map: TurnedMap::new(scene.map, view), art: self.stage.art, background };
        self.stage.traverse(ink, scene, view, frame.pixels_mut(), &mut self.colour_band);
    }

    /// Paints the owner of each pixel. The frame takes the view's size.
    pub fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        frame.resize(view.size);
        self.owners(scene, view, frame.pixels_mut());
    }

    /// What painted one pixel of the view.
    pub fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let pinhole = View { size: Size::PIXEL, corner: view.world_pixel(at), zoom: Zoom::NATIVE, ..*view };
        let mut owner = [Owner::Background];
        self.owners(scene, &pinhole, &mut owner);
        owner[0]
    }

    fn owners(&mut self, scene: &Scene, view: &View, pixels: &mut [Owner]) {
        let ink = Owners { map: TurnedMap::new(scene.map, view) };
        self.stage.traverse(ink, scene, view, pixels, &mut self.owner_band);
    }
}

impl Stage {
    fn traverse<I: Ink>(
        &mut self,
        ink: I,
        scene: &Scene,
        view: &View,
        frame: &mut [I::Pixel],
        spare: &mut Vec<I::Pixel>,
    ) {
        let Self { art, profile, lattice, across, down, queue } = self;
        let (map, (first, last)) = (TurnedMap::new(scene.map, view), view.bounds());
        let roads = if view.style == Style::Profile { profile } else { &art.roads };
        let figures = Figures { scene, view, map, art, roads };
        lattice.settle(&map, view);
        across.aim(first.x, view.zoom, view.size.width());
        down.aim(first.y, view.zoom, view.size.height());
        figures.enqueue(queue);
        let (width, screen_width) = ((last.x - first.x + 1) as usize, view.size.width() as usize);
        let mut sources = [[ink.background(); 2]; MAX_COLUMNS];
        for (row, hits) in lattice.bands() {
            let shows = |line: usize| down.screen(row * HALF_HEIGHT + line as i32, 1);
            let mut length = 0;
            let starts = std::array::from_fn(|line| {
                let start = (!shows(line).is_empty()).then_some(length as u32)?;
                length += width;
                Some(start)
            });
            let mut paint = |pixels: &mut [I::Pixel]| {
                let mut band = Band { pixels, starts, left: first.x, width, row, hits };
                band.terrain(&ink, &mut sources);
                figures.draw::<I>(&mut band, queue);
            };
            if view.zoom == Zoom::NATIVE {
                paint(&mut frame[down.screen(row * HALF_HEIGHT, HALF_HEIGHT).start * width..]);
                continue;
            }
            spare.resize(spare.len().max(length + size_of::<WorldLine<u8>>()), I::Pixel::default());
            paint(spare);
            for (line, start) in
                starts.into_iter().enumerate().filter_map(|(line, start)| Some((line, start? as usize)))
            {
                let shown = shows(line);
                let (out, repeats) =
                    frame[shown.start * screen_width..shown.end * screen_width].split_at_mut(screen_width);
                across.resample(spare[start..].first_chunk().expect("there is a world line to spare"), out);
                repeats.chunks_exact_mut(screen_width).for_each(|repeat| repeat.copy_from_slice(out));
            }
        }
    }
}
