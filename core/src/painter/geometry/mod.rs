//! Where things land on screen.
//!
//! A cell's top is a diamond of 80×40 pixels and a level is 40 pixels tall. So cell (x + 1, y + 1),
//! one level up, lands exactly on cell (x, y), and every edge of every top and wall falls on one
//! lattice of triangles, whatever the levels are. The rest of the painter rests on that.
//!
//! | Term | Meaning |
//! |---|---|
//! | Column | 40 world pixels across. It shows a zigzag chain of half cells. |
//! | Depth | x + y of a turned cell. A column's chain has one half cell at each depth. |
//! | Triangle | Half a top, or part of a wall. That of *row* r is centred on y = 20r. |
//! | Block | 40×20 pixels. That of row r holds half of triangle r and half of triangle r + 1. |
//! | Band | A row of blocks. |
//! | Line | A row of world pixels in a band, from 0 to 19. |
//!
//! Only ramps and couriers are off the lattice.

mod blocks;
mod claim;
mod projection;
mod sampling;
mod strip;
mod surface;

pub use claim::{Claim, ExactPoint, Half, SUBPIXELS, Slot};

pub(crate) use projection::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};

pub(super) use blocks::{BLOCK_HEIGHT, BLOCK_WIDTH, Diagonal, Triangle, column_of, row_of};
pub(super) use projection::{CELL, GroundPoint, in_diamond, mirrored, project};
pub(super) use sampling::{GROUP, Sampling, Thinning};
pub(super) use strip::{Lines, MAX_COLUMNS, MAX_SPAN, Strip};
pub(super) use surface::{Part, Shape, SurfacePoint, TREAD, UNIT, side_of};
