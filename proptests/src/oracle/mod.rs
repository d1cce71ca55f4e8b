//! The rules of the world and the picture, written a second time and as plainly as possible.
//!
//! Nothing here calls the core's projection, turning, joining, routing or painting. It borrows only plain types.

pub mod geometry;
mod joins;
mod rays;
pub mod rules;
mod silhouettes;
pub mod terrain;

pub use joins::{Expected, expected_masks, expected_ramps};
pub use rays::RayCaster;
pub use silhouettes::{Outline, Silhouettes};
