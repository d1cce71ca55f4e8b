//! What marks a cell's ground: boulders, ore, flower beds, gates, and the odd stone in the grass.

use super::palette::{Palette, ROCK};
use super::strokes::DecalCanvas;
use super::{Sprite, stream};
use crate::noise::Stream;
use crate::terrain::Resource;
use crate::{Cell, Ground, Rgb, WorldPixel};
use std::hint::select_unpredictable;

const TUNGSTEN: Palette = Palette(&[0x2c2444, 0x45386c, 0x61519a, 0x8574c0, 0xc3b8ee]);
const CALCITE: Palette = Palette(&[0x77736c, 0xb0aba0, 0xd6d2c6, 0xeeebe0, 0xffffff]);
const COAL: Palette = Palette(&[0x0e0e12, 0x1a1a20, 0x292932, 0x3d3e4a, 0x6c7082]);
const SULPHUR: Palette = Palette(&[0x3a3420, 0x8a7a2a, 0xbba836, 0xdfd04e, 0xf6f0a0]);
const BOULDER: Palette = Palette(&[0x37343c, 0x5c5658, 0x7a736d, 0x988f84, 0xbdb4a3]);
/// A geyser's mouth is a lump lit the wrong way round, which makes it a hollow.
const VENT: Palette = Palette(&[0xf6f0a0, 0x3f8f86, 0x2c5a58, 0x22302c]);

/// Each ground has this many decals, so that neighbours rarely match.
pub const VARIANTS: i32 = 8;
/// One cell of plain land in this many has a stone or flowers.
const LAND_SPACING: i32 = 9;

/// A ground and one of its variants, or none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DecalId(u8);

impl DecalId {
    /// Past the last sprite. Unlike an `Option`, it can be chosen without a branch.
    pub const NONE: Self = Self(u8::MAX);

    pub fn variant(self) -> Option<usize> {
        (self != Self::NONE).then_some(usize::from(self.0) % VARIANTS as usize)
    }
}

pub struct DecalArt {
    /// By ground, then variant.
    pub sprites: Vec<Sprite>,
    scatter: Stream,
}

impl DecalArt {
    pub fn new() -> Self {
        let mut sprites = Vec::new();
        for ground in Ground::ALL {
            for variant in 0..VARIANTS {
                sprites.push(decal(ground, variant));
            }
        }
        Self {
            sprites,
            scatter: stream("scatter"),
        }
    }

    /// The decal of a turned cell.
    #[inline(always)]
    pub fn on(&self, ground_code: u8, cell: Cell) -> DecalId {
        let is_land = ground_code == Ground::Land.code();
        let spacing = select_unpredictable(is_land, LAND_SPACING, 1);
        let roll = self.scatter.below(VARIANTS * spacing, cell.x, cell.y);
        let has_one = (roll < VARIANTS) & (ground_code != Ground::Water.code());
        let id = DecalId(ground_code * VARIANTS as u8 + roll as u8);
        select_unpredictable(has_one, id, DecalId::NONE)
    }

    #[inline(always)]
    pub fn sprite(&self, id: DecalId) -> Option<&Sprite> {
        self.sprites.get(usize::from(id.0))
    }
}

fn decal(ground: Ground, variant: i32) -> Sprite {
    let dice = stream(ground.name()).at(variant, 0);
    let mut canvas = DecalCanvas::new();
    match ground {
        Ground::Water => {}
        Ground::Land if variant % 3 == 0 => canvas.lumps(dice, BOULDER, 2, 2..4),
        Ground::Land => canvas.flowers(dice, 4, 12),
        Ground::Rock => canvas.lumps(dice, BOULDER, 24, 3..14),
        Ground::Protected => {
            canvas.border(tape);
            canvas.flowers(dice, 26, 30);
        }
        Ground::Gate => canvas.border(curb),
        Ground::Ore(Resource::Tungsten) => canvas.lumps(dice, TUNGSTEN, 22, 2..6),
        Ground::Ore(Resource::Calcite) => canvas.lumps(dice, CALCITE, 22, 2..6),
        Ground::Ore(Resource::Coal) => canvas.lumps(dice, COAL, 22, 2..6),
        Ground::Ore(Resource::Geyser) => {
            canvas.lumps(dice, SULPHUR, 10, 2..4);
            canvas.lump(dice, SULPHUR, WorldPixel { x: 0, y: 2 }, 13);
            canvas.lump(dice, VENT, WorldPixel { x: 0, y: -1 }, 5);
        }
    }
    canvas.into_sprite()
}

/// Red, white and a gap.
fn tape(along: i32) -> Option<Rgb> {
    match along % 32 {
        ..10 => Some(Rgb(0xd8483c)),
        10..20 => Some(Rgb(0xf4efe0)),
        _ => None,
    }
}

/// Pale stones with dark joints.
fn curb(along: i32) -> Option<Rgb> {
    let is_joint = along % 20 < 4;
    Some(ROCK.colour(if is_joint { 3 } else { 7 }))
}
