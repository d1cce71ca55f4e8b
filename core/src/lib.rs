//! A small isometric game core in which ramps built side by side read as one slope.
//!
//! A [`Sandbox`] takes [`Step`]s and keeps a [`World`] and its [`Topology`] in line. It describes
//! what is visible as a [`Scene`], which a [`Painter`] turns into a [`Frame`] of colours or of
//! [`Owner`]s. All arithmetic is on integers, so the same steps give the same pixels everywhere.
//! The crate opens no window or file, starts no thread and reads no clock.
//!
//! ```
//! use rampcheck_core::{
//!     Cell, Frame, Grid, Ground, Level, Map, Owner, Painter, Profile, RAMP_COST, ROAD_COST,
//!     Region, Sandbox, ScreenPixel, Size, Slot, Sprites, Step, View, World, WorldPixel,
//! };
//!
//! // A step from level 1 down to level 0, two cells wide.
//! let region = Region::new(Cell::new(0, 0), 2, 2)?;
//! let levels = Grid::from_fn(region, |cell| Level(1 - cell.x as i8));
//! let map = Map::new(levels, |_| Ground::Land);
//! let mut game = Sandbox::new(World::new(map, 1_000));
//! for y in 0..2 {
//!     let from = Cell::new(0, y);
//!     let to = Cell::new(1, y);
//!     game.apply(Step::Road { from, to })?;
//!     game.apply(Step::Ramp { from, to })?;
//! }
//! assert_eq!(game.world().funds(), 1_000 - 4 * ROAD_COST - 2 * RAMP_COST);
//!
//! // Set up once...
//! let view = View::new(Size::new(320, 240)?).centred_on(WorldPixel { x: 0, y: 0 });
//! let mut painter = Painter::new(&Profile::default());
//! let mut sprites = Sprites::new();
//! let mut frame = Frame::default();
//!
//! // ...then paint as often as you like. `frame.words()` is 0x00RRGGBB, row by row.
//! let scene = game.scene(&view, &mut sprites);
//! painter.paint(&scene, &view, &mut frame);
//! assert_eq!(frame.words().len(), 320 * 240);
//!
//! // The middle of the picture lies on the seam between the two ramps, and it is all slope.
//! let owner = painter.pick(&scene, &view, ScreenPixel { x: 160, y: 120 });
//! assert!(matches!(owner, Owner::Ramp { slot: Slot::Back, .. }));
//!
//! let bytes = game.world().save();
//! assert_eq!(&World::load(&bytes)?, game.world());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod culling;
mod grid;
mod noise;
mod out_of_range;
mod painter;
mod pixels;
mod pointer;
mod region;
mod sandbox;
mod scene;
mod step;
mod topology;
mod units;
mod view;
mod world;

pub mod art {
    //! The prepared art as plain pictures, for those who check what a [`Painter`](crate::Painter)
    //! paints. Start from [`Painter::pieces`](crate::Painter::pieces).

    pub use crate::painter::{Edge, Piece, Pieces, Texel};
}

pub use grid::Grid;
pub use out_of_range::OutOfRange;
pub use painter::{
    ArtBytes, Claim, ExactPoint, Frame, Half, Owner, Painter, Profile, SUBPIXELS, Slot, Tile,
};
pub use pixels::{BadColour, MAX_FRAME_SIDE, Rgb, ScreenPixel, Size, WorldPixel, Zoom};
pub use pointer::{Drag, Gesture, Pointer, Tool};
pub use region::{MAX_COORDINATE, MAX_SIDE, Region};
pub use sandbox::{Preview, PreviewStatus, Revisions, Sandbox};
pub use scene::{Appearance, OpenFace, Phase, Scene, SceneCourier, SceneRamp, Sprites};
pub use step::Step;
pub use topology::{Link, Mask, Masks, Side, Site, Topology};
pub use units::{Axis, Cell, Direction, Level, Turn};
pub use view::{BadCorner, Layers, MAX_CORNER, Style, View};
pub use world::{
    Courier, CourierId, Exits, Ground, Hop, MAX_COURIERS, MAX_RAMPS, MAX_SAVE_BYTES, Map,
    RAMP_COST, ROAD_COST, Ramp, RampId, Record, Refusal, Road, SaveError, TICKS_PER_EDGE, World,
    road_cells, terrain,
};
