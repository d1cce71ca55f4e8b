//! The oracle's own form of a ramp's mask.

use rampcheck_core::Mask;

/// The sides on which a ramp is joined to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinedSides {
    pub negative: bool,
    pub positive: bool,
}

impl JoinedSides {
    pub const NEITHER: Self = Self {
        negative: false,
        positive: false,
    };
    pub const BOTH: Self = Self {
        negative: true,
        positive: true,
    };

    /// What a mask of the core's says, going by its number.
    pub fn of(mask: Mask) -> Self {
        Self {
            negative: mask.bits() & 1 != 0,
            positive: mask.bits() & 2 != 0,
        }
    }

    /// The number by which the manual knows this mask.
    pub fn bits(self) -> u8 {
        u8::from(self.negative) + 2 * u8::from(self.positive)
    }
}
