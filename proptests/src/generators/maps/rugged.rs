//! Land with every ground and any relief: long and thin, or square.

use super::{Land, Offset, Plot, axes, low_levels, origins};
use crate::generators::magnitudes::{count, noise, signed};
use proptest::option;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use rampcheck_core::{Ground, MAX_SIDE};
use std::hash::Hash;

/// One patch in this many is a lake.
const LAKE_RARITY: u32 = 6;
/// One dry cell in this many has each of the grounds. The rest are land.
const GROUND_RARITY: u32 = 30;

prop_compose! {
    pub fn rugged()(
        origin in origins(),
        axis in axes(),
        (length, breadth) in prop_oneof![
            3 => (1..12u32, 1..12u32),
            3 => (count(8..=MAX_SIDE), 1..4u32),
            2 => count(12..=272).prop_flat_map(|side| (Just(side), side - 2..side + 2)),
        ],
        patch_side in 1..4u32,
        salt in any::<u32>(),
        relief in prop_oneof![3 => 1..4u32, 1 => count(1..=255)],
        low in low_levels(),
        outlier in option::weighted(0.4, outliers()),
    ) -> Land {
        let low = low.min(i32::from(i8::MAX) - relief as i32);
        let last = Offset::new(length - 1, breadth - 1);
        let rugged = Rugged { last, patch_side, salt, relief, low, outlier };
        let plot = Plot::new(origin, axis, length, breadth);
        plot.map(|at| rugged.level(at), |at| rugged.ground(at)).into()
    }
}

/// One cell, at either end of the map's memory, that may lie far outside the range of the rest.
#[derive(Clone, Copy, Debug)]
struct Outlier {
    is_last: bool,
    height: i32,
}

fn outliers() -> impl Strategy<Value = Outlier> {
    (any::<bool>(), signed(255)).prop_map(|(is_last, height)| Outlier { is_last, height })
}

/// Square patches, each on a level of its own.
struct Rugged {
    last: Offset,
    patch_side: u32,
    salt: u32,
    /// How far above `low` a patch can be.
    relief: u32,
    low: i32,
    outlier: Option<Outlier>,
}

impl Rugged {
    fn level(&self, at: Offset) -> i32 {
        let mut level = self.low + noise(self.patch(at), self.relief + 1) as i32;
        if let Some(Outlier { is_last, height }) = self.outlier {
            let place = if is_last {
                self.last
            } else {
                Offset::new(0, 0)
            };
            if at == place {
                level += height;
            }
        }
        level
    }

    fn ground(&self, at: Offset) -> Ground {
        if noise((self.patch(at), "lake"), LAKE_RARITY) == 0 {
            return Ground::Water;
        }
        let index = noise((self.salt, at.along, at.across, "ground"), GROUND_RARITY);
        *Ground::ALL.get(index as usize).unwrap_or(&Ground::Land)
    }

    /// The key that the cells of one patch share.
    fn patch(&self, at: Offset) -> impl Hash {
        let side = self.patch_side;
        (self.salt, at.along / side, at.across / side)
    }
}
