//! Writes pixels, one band at a time, so that sprites land on pixels that are still in cache.
//!
//! A band gets three coats. Its terrain writes every pixel once, block by block. [`Decals`] then
//! stamp what lies flat on the tops, and [`Figures`] what stands on them. Neither tests a pixel for
//! depth: their sprites were cut along the lattice, and a patch is drawn whole or not at all.
//!
//! What is written is up to the [`Ink`]: [`Colours`] or [`Owners`].

mod band;
mod colours;
mod decals;
mod figures;
mod ink;
mod lanes;
mod owners;
mod sources;

pub(super) use band::Band;
pub(super) use colours::{Colours, ColoursMemory};
pub(super) use decals::{DecalRows, Decals};
pub(super) use figures::Figures;
pub(super) use ink::Ink;
pub(super) use owners::Owners;
