//! Paints a scene: terrain on a lattice of triangles without overdraw, then prepared sprites.
//!
//! The simple design draws cell by cell from far to near. It paints most pixels several times, and
//! it leaves a seam where the next cell's top lands on a ramp. This painter has four stages
//! instead:
//!
//! 1. [`geometry`] says where things land on screen. All terrain turns out to fall on one lattice.
//! 2. [`visibility`] settles which cell each triangle of that lattice shows, and orders the
//!    sprites.
//! 3. [`raster`] writes pixels, one band of the lattice at a time.
//! 4. [`art`] is made before the first frame, and is cut along the same lattice.
//!
//! [`traversal`] runs them in turn, and is the same whether colours or owners are written.

mod art;
mod frame;
mod geometry;
mod owner;
mod raster;
mod traversal;
mod visibility;

pub use art::{ArtBytes, Edge, Piece, Pieces, Profile, Texel, Tile};
pub use frame::Frame;
pub use geometry::{Claim, ExactPoint, Half, SUBPIXELS, Slot};
pub use owner::Owner;

pub(crate) use geometry::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};

use crate::{Rgb, Scene, ScreenPixel, Size, View, Zoom};
use geometry::Strip;
use raster::{Colours, ColoursMemory, Owners};
use traversal::{SPARE_PIXELS, Traversal};

/// Prepared art, and the working memory of a frame.
///
/// That memory is reserved, but not touched, for the largest view and world. So painting never
/// allocates, except to grow the caller's [`Frame`].
pub struct Painter {
    traversal: Traversal,
    /// The widest vector instructions that the processor has.
    instructions: fearless_simd::Level,
    memory: ColoursMemory,
    spare_colours: Vec<Rgb>,
    spare_owners: Vec<Owner>,
}

impl Painter {
    /// A painter of the profile's road art and of the built-in art, which all painters share.
    ///
    /// The first painter of a profile prepares its ramps, which takes milliseconds. Further ones,
    /// for it or its clones, take microseconds.
    pub fn new(profile: &Profile) -> Self {
        Self {
            traversal: Traversal::new(profile),
            instructions: fearless_simd::Level::new(),
            memory: ColoursMemory::new(),
            spare_colours: Vec::with_capacity(SPARE_PIXELS),
            spare_owners: Vec::with_capacity(SPARE_PIXELS),
        }
    }

    /// The memory that the prepared art takes. It depends on no map.
    pub fn art_bytes(&self) -> ArtBytes {
        let art = art::Art::shared();
        ArtBytes {
            ramps: art.roads.bytes() + self.traversal.profile_roads.bytes(),
            cliffs: art.cliffs.bytes() + art.atlas.wall_bytes(),
        }
    }

    /// The prepared art, as plain pictures.
    pub fn pieces(&self) -> Pieces {
        Pieces::new(self.traversal.profile_roads.clone())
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
        let Some(strip) = Strip::filling(view, first_row, pixels.len()) else {
            return;
        };
        // These two zooms show evenly spaced world pixels, so the others are never painted.
        match view.zoom.percent() {
            25 => self.colours::<4>(scene, strip, pixels),
            50 => self.colours::<2>(scene, strip, pixels),
            _ => self.colours::<1>(scene, strip, pixels),
        }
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

    fn colours<const STEP: usize>(&mut self, scene: &Scene, strip: Strip, pixels: &mut [Rgb]) {
        fearless_simd::dispatch!(self.instructions, simd => {
            let ink = Colours::<_, STEP>::new(simd, strip.view, &mut self.memory);
            self.traversal.run(ink, scene, strip, pixels, &mut self.spare_colours)
        });
    }

    fn owners(&mut self, scene: &Scene, view: &View, pixels: &mut [Owner]) {
        let ink = Owners { turn: view.turn };
        let strip = Strip::whole(view);
        self.traversal
            .run(ink, scene, strip, pixels, &mut self.spare_owners);
    }
}
