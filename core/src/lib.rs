//! A small isometric game core in which ramps built side by side read as one slope.
//!
//! A [`Sandbox`] takes [`Step`]s and keeps a [`World`] and its [`Topology`] in line. It describes
//! what is visible as a [`Scene`], which a [`Painter`] turns into a [`Frame`] of colours or of
//! [`Owner`]s. All arithmetic is on integers, so the same steps give the same pixels everywhere.
//! The crate opens no window or file, starts no thread and reads no clock.
//!
//! ```
//! use rampcheck_core::*;
//!
//! // A step from level 1 down to level 0, two cells wide.
//! let region = Region::new(Cell::new(0, 0), 2, 2)?;
//! let map = Map::new(Grid::from_fn(region, |cell| Level(1 - cell.x as i8)), |_| Ground::Land);
//! let mut game = Sandbox::new(World::new(map, 1_000));
//! for y in 0..2 {
//!     let (from, to) = (Cell::new(0, y), Cell::new(1, y));
//!     game.apply(Step::Road { from, to })?;
//!     game.apply(Step::Ramp { from, to })?;
//! }
//! assert_eq!(game.world().funds(), 1_000 - 4 * ROAD_COST - 2 * RAMP_COST);
//!
//! // Set up once...
//! let view = View::new(Size::new(320, 240)?).centred_on(WorldPixel { x: 0, y: 0 });
//! let mut painter = Painter::new(&Profile::default());
//! let (mut sprites, mut frame) = (Sprites::new(), Frame::default());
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
mod painter;
mod pointer;
mod sandbox;
mod scene;
mod topology;
mod units;
mod view;
mod world;

pub mod art {
    //! The prepared art as plain pictures, for those who check what a [`Painter`](crate::Painter)
    //! paints. Start from [`Painter::pieces`](crate::Painter::pieces).

    pub use crate::painter::art::{Edge, Piece, Pieces, Texel};
}

pub use grid::*;
pub use painter::*;
pub use pointer::*;
pub use sandbox::*;
pub use scene::*;
pub use topology::*;
pub use units::*;
pub use view::*;
pub use world::*;
