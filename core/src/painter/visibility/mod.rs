//! What hides what, settled without touching a pixel.
//!
//! Every triangle of the lattice shows one cell, and along a ray nearness is just a cell's depth.
//! So the [`Lattice`] is a depth buffer with one [`Hit`] for every 800 pixels.
//!
//! Sprites use the same buffer. Each half of a ramp, and each part of a courier, stays above one
//! cell and takes that cell's depth, so one comparison settles all of its pixels in a triangle.
//! Among themselves, sprites are drawn from far to near, as the [`DrawQueue`] orders them.

mod hit;
mod lattice;
mod queue;
mod turned_map;

pub(super) use hit::{Brink, Hit};
pub(super) use lattice::{BandHits, Lattice};
pub(super) use queue::{Draw, DrawQueue, Figure};
pub(super) use turned_map::TurnedMap;
