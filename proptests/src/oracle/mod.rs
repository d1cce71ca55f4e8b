//! The rules of the world and the picture, written a second time and as plainly as possible.
//!
//! Nothing here calls the core's projection, turning, joining or routing, or asks it what a pixel
//! shows. It borrows the core's plain types. It is also handed two kinds of data from the painter
//! under test, which have invariants of their own: silhouettes, and pieces of art.
//!
//! | For the core | For a game with its own rules and style |
//! |---|---|
//! | [`model`] plays the rules. | [`ledger`] notes which steps were accepted. |
//! | [`picture`] says what every pixel shows. | [`sketch`] says what some pixels must show. |

pub mod geometry;
pub mod ledger;
pub mod model;
pub mod picture;
pub mod plane;
mod ray;
pub mod relief;
pub mod sketch;
pub mod terrain;
