//! Paints a scene: terrain on a lattice of triangles without overdraw, then prepared sprites.

mod art;
mod canvas;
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

use crate::{MAX_COURIERS, MAX_RAMPS, Rgb, Scene, ScreenPixel, Size, Style, View, Zoom};
use art::{Art, BLOCK_HEIGHT, BLOCK_WIDTH, RoadArt};
use canvas::{Canvas, WorldLine};
use figures::{Figures, Piece};
use ink::{Colours, Ink, Owners};
use lattice::{Lattice, TurnedMap};
use sampling::Sampling;
use std::sync::Arc;

/// Prepared art, and the working memory of a frame.
///
/// That memory is reserved, but not touched, for the largest view and world. So painting never
/// allocates, except to grow the caller's [`Frame`].
pub struct Painter {
    stage: Stage,
    colour_line: Vec<Rgb>,
    owner_line: Vec<Owner>,
}

/// What painting colours and painting owners share.
struct Stage {
    art: &'static Art,
    profile: Arc<RoadArt>,
    lattice: Lattice,
    across: Sampling,
    down: Sampling,
    pieces: Vec<Piece>,
}

/// A world line, and room to start it anywhere in its first block.
const LINE_LENGTH: usize = size_of::<WorldLine<u8>>() + BLOCK_WIDTH;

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
            pieces: Vec::with_capacity(2 * (MAX_RAMPS + MAX_COURIERS)),
        };
        Self { stage, colour_line: bytemuck::zeroed_vec(LINE_LENGTH), owner_line: vec![Owner::Background; LINE_LENGTH] }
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
        self.stage.traverse(ink, scene, view, frame.pixels_mut(), &mut self.colour_line);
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
        self.stage.traverse(ink, scene, view, pixels, &mut self.owner_line);
    }
}

impl Stage {
    fn traverse<I: Ink>(&mut self, ink: I, scene: &Scene, view: &View, pixels: &mut [I::Pixel], line: &mut [I::Pixel]) {
        let map = TurnedMap::new(scene.map, view);
        let (first, _) = view.bounds();
        self.lattice.settle(&map, view);
        self.across.aim(first.x, view.zoom, view.size.width());
        self.down.aim(first.y, view.zoom, view.size.height());
        let Self { art, profile, lattice, across, down, pieces } = self;
        let mut canvas = Canvas { ink, pixels, lattice, across, down, native: view.zoom == Zoom::NATIVE };
        canvas.terrain(line);
        let roads = if view.style == Style::Profile { profile } else { &art.roads };
        Figures { scene, view, map, art, roads }.draw(&mut canvas, pieces);
    }
}
