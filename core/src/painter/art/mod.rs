//! All art, made before the first frame, so that a frame only copies.
//!
//! The built-in art is procedural: each picture is a function of its pixel. It is kept in two
//! forms. Terrain is sheets that tile the plane, a [`Shade`] a pixel, and the [`Atlas`] holds them
//! block by block. Everything else is a [`Sprite`], cut along the lattice into patches.
//!
//! Whatever could vary has its own ready picture: every edge of a top, every mask and phase of a
//! ramp, every moment of a courier's hop.

mod atlas;
mod bank;
mod cliff;
mod courier;
mod decal;
mod deck;
mod ground;
mod palette;
mod pieces;
mod profile;
mod ramp;
mod road;
mod shade;
mod sprite;
mod strokes;
mod tones;

pub use ground::Edge;
pub use pieces::{Piece, Pieces};
pub use profile::{Profile, Tile};
pub use sprite::Texel;

pub(super) use atlas::{BlockId, Blocks};
pub(super) use courier::Pose;
pub(super) use decal::{DecalArt, DecalId};
pub(super) use ramp::RoadArt;
pub(super) use shade::{MAX_BATCH, Planes, Shade};
pub(super) use sprite::{CHUNK, CLEAR, Chunk, Patch, Sprite};

use crate::noise::Stream;
use crate::{Axis, Frame};
use atlas::Atlas;
use cliff::CliffArt;
use courier::CourierArt;
use ground::GroundArt;
use std::sync::{Arc, LazyLock};

/// One period of a texture that tiles the plane. Its sides are even numbers of blocks, so that it
/// repeats in step with the cells.
type Sheet = Frame<Shade>;

/// The memory that prepared art takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtBytes {
    /// Ramps and road tiles, in both styles.
    pub ramps: usize,
    /// Rock and its openings.
    pub cliffs: usize,
}

/// The art that no profile changes.
pub(super) struct Art {
    ground: GroundArt,
    pub cliffs: CliffArt,
    pub atlas: Atlas,
    pub decals: DecalArt,
    pub couriers: CourierArt,
    /// The built-in style.
    pub roads: Arc<RoadArt>,
    /// By axis.
    decks: [Sprite; 2],
}

impl Art {
    #[inline]
    pub fn shared() -> &'static Self {
        static ART: LazyLock<Art> = LazyLock::new(Art::new);
        &ART
    }

    fn new() -> Self {
        let ground = GroundArt::new();
        let cliffs = CliffArt::new();
        Self {
            atlas: Atlas::new(&ground, &cliffs),
            ground,
            cliffs,
            decals: DecalArt::new(),
            couriers: CourierArt::new(),
            roads: RoadArt::new(Profile::built_in()).into(),
            decks: Axis::ALL.map(deck::deck),
        }
    }

    pub fn deck(&self, axis: Axis) -> &Sprite {
        &self.decks[axis as usize]
    }
}

/// The art's own random field for one purpose.
fn stream(name: &str) -> Stream {
    Stream::new(0, name)
}
