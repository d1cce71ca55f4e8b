//! All art, made before the first frame. The built-in art is procedural.

mod bank;
mod cliff;
mod courier;
mod deck;
mod ground;
mod pieces;
mod profile;
mod props;
mod ramp;
mod road;
mod shade;
mod sheet;
mod sprite;

pub use ground::Edge;
pub use pieces::{Piece, Pieces};
pub use profile::{Profile, Tile};
pub use sprite::Texel;

pub(super) use courier::Stride;
pub(super) use props::Props;
pub(super) use ramp::RoadArt;
pub(super) use shade::{Planes, Shade};
pub(super) use sheet::{BLOCK_HEIGHT, BLOCK_WIDTH, Block};
pub(super) use sprite::{CHUNK, CLEAR, Patch, Sprite};

use crate::noise::Stream;
use crate::{Axis, Rgb};
use std::sync::{Arc, LazyLock};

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
    pub ground: ground::GroundArt,
    pub cliffs: cliff::CliffArt,
    pub props: props::Props,
    pub couriers: courier::Poses,
    pub roads: Arc<RoadArt>,
    decks: [Sprite; 2],
}

impl Art {
    pub fn shared() -> &'static Self {
        static ART: LazyLock<Art> = LazyLock::new(|| Art {
            ground: ground::GroundArt::new(),
            cliffs: cliff::CliffArt::new(),
            props: props::Props::new(),
            couriers: courier::Poses::new(),
            roads: RoadArt::new(&Profile::default()).into(),
            decks: Axis::ALL.map(deck::deck),
        });
        &ART
    }

    pub fn deck(&self, axis: Axis) -> &Sprite {
        &self.decks[axis as usize]
    }

    pub fn bytes(&self, profile: &RoadArt) -> ArtBytes {
        ArtBytes {
            ramps: self.roads.bytes() + profile.bytes(),
            cliffs: self.cliffs.bytes(),
        }
    }
}

/// Shades from dark to light.
#[derive(Clone, Copy)]
struct Palette(&'static [u32]);

impl Palette {
    /// The nearest shade that there is.
    fn shade(self, index: i32) -> Rgb {
        Rgb(self.0[self.nearest(index)])
    }

    fn nearest(self, index: i32) -> usize {
        index.clamp(0, self.0.len() as i32 - 1) as usize
    }
}

const GRASS: Palette = Palette(&[
    0x27472a, 0x36602f, 0x467535, 0x518239, 0x588b3c, 0x609340, 0x6ea248, 0x8dbb5a, 0xb9d97c,
]);
const EARTH: Palette = Palette(&[
    0x3f2e22, 0x5a412c, 0x755638, 0x8d6c45, 0xa17f53, 0xad8b5c, 0xb69565, 0xc2a373, 0xd6bb8c,
]);
const ROCK: Palette = Palette(&[
    0x25232b, 0x37343c, 0x4a464b, 0x5c5658, 0x6f6866, 0x837b74, 0x988f84, 0xafa696, 0xcbc3b0,
]);

/// The art's own random field for one purpose.
fn stream(name: &str) -> Stream {
    Stream::new(0, name)
}
