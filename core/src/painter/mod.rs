//! Paints a scene: terrain on a lattice of triangles without overdraw, then prepared sprites.

pub(crate) mod art;
mod frame;
mod geometry;
mod raster;
mod traversal;
mod visibility;

pub use art::{ArtBytes, Profile, Tile};
pub use frame::*;
pub use geometry::surface::{Claim, ExactPoint, Half, SUBPIXELS, Slot};

pub(crate) use geometry::projection::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};

use crate::{Rgb, Scene, ScreenPixel, Size, View, Zoom};
use art::{BLOCK_HEIGHT, Pieces};
use raster::colours::{Colours, OVERRUN, ShadeLine};
use raster::owners::Owners;
use traversal::{BAND_PIXELS, Stage};
use visibility::lattice::{MAX_COLUMNS, TurnedMap};

/// Prepared art, and the working memory of a frame.
///
/// That memory is reserved, but not touched, for the largest view and world. So painting never
/// allocates, except to grow the caller's [`Frame`].
pub struct Painter {
    stage: Stage,
    level: fearless_simd::Level,
    shades: Vec<ShadeLine>,
    colour_band: Vec<Rgb>,
    owner_band: Vec<Owner>,
}

impl Painter {
    /// Prepares the profile's road art beside the built-in art, which all painters share.
    pub fn new(profile: &Profile) -> Self {
        Self {
            stage: Stage::new(profile),
            level: fearless_simd::Level::new(),
            shades: Vec::with_capacity(BLOCK_HEIGHT * MAX_COLUMNS + OVERRUN),
            colour_band: Vec::with_capacity(BAND_PIXELS),
            owner_band: Vec::with_capacity(BAND_PIXELS),
        }
    }

    /// The memory that the prepared art takes. It depends on no map.
    pub fn art_bytes(&self) -> ArtBytes {
        self.stage.art_bytes()
    }

    /// The prepared art, as plain pictures.
    pub fn pieces(&self) -> Pieces {
        Pieces::new(self.stage.profile.clone())
    }

    /// Paints colours. The frame takes the view's size.
    pub fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        frame.resize(view.size);
        self.paint_rows(scene, view, 0, frame.pixels_mut());
    }

    /// Paints a strip of the view's colours: as many whole rows as `pixels` holds, from `first_row`
    /// down. Pixels past the last whole row, or past the view's last row, are left as they are.
    ///
    /// The work follows the size of the strip, so a caller with a painter for each of its threads
    /// can share a frame among them.
    pub fn paint_rows(&mut self, scene: &Scene, view: &View, first_row: u32, pixels: &mut [Rgb]) {
        let Self {
            stage,
            level,
            shades,
            colour_band: spare,
            ..
        } = self;
        fearless_simd::dispatch!(*level, simd => match view.zoom.percent() {
            25 => stage.traverse(Colours::<_, 4>::new(simd, view, shades), scene, view, first_row, pixels, spare),
            50 => stage.traverse(Colours::<_, 2>::new(simd, view, shades), scene, view, first_row, pixels, spare),
            _ => stage.traverse(Colours::<_, 1>::new(simd, view, shades), scene, view, first_row, pixels, spare),
        });
    }

    /// Paints the owner of each pixel. The frame takes the view's size.
    pub fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        frame.resize(view.size);
        self.owners(scene, view, frame.pixels_mut());
    }

    /// What painted one pixel of the view.
    pub fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let pinhole = View {
            size: Size::PIXEL,
            corner: view.world_pixel(at),
            zoom: Zoom::NATIVE,
            ..*view
        };
        let mut owner = [Owner::Background];
        self.owners(scene, &pinhole, &mut owner);
        owner[0]
    }

    fn owners(&mut self, scene: &Scene, view: &View, pixels: &mut [Owner]) {
        let ink = Owners(TurnedMap::new(scene.map, view));
        self.stage
            .traverse(ink, scene, view, 0, pixels, &mut self.owner_band);
    }
}
