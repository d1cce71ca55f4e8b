//! The terrain that one triangle shows.

use crate::{Axis, Cell, Ground, Link};

const GROUND_BITS: u32 = 4;
const LEVEL_BITS: u32 = 8;

/// A depth, a level and a ground, packed in that order so that nearer is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit(i32);

impl Hit {
    /// Beyond the map, and so behind everything.
    pub const NOTHING: Self = Self(i32::MIN);

    #[inline]
    pub fn new(depth: i32, level: i32, ground: Ground) -> Self {
        let depth = depth << (LEVEL_BITS + GROUND_BITS);
        let level = i32::from(level as u8) << GROUND_BITS;
        Self(depth | level | i32::from(ground.code()))
    }

    #[inline]
    pub fn depth(self) -> i32 {
        self.0 >> (LEVEL_BITS + GROUND_BITS)
    }

    #[inline]
    pub fn level(self) -> i32 {
        i32::from((self.0 >> GROUND_BITS) as i8)
    }

    #[inline]
    pub fn ground_code(self) -> u8 {
        (self.0 & ((1 << GROUND_BITS) - 1)) as u8
    }

    #[inline]
    pub fn is(self, ground: Ground) -> bool {
        self.ground_code() == ground.code()
    }

    /// The row of the triangles that are the cell's top. Its walls are all those below.
    #[inline]
    pub fn top_row(self) -> i32 {
        self.depth() - 2 * self.level()
    }

    /// The turned cell, for a triangle in this column.
    #[inline]
    pub fn cell(self, column: i32) -> Cell {
        cell_at(column, self.depth())
    }

    /// The turned axis along which the cell's wall in this column faces.
    #[inline]
    pub fn wall(self, column: i32) -> Axis {
        let is_right_half = (self.depth() - column) & 1 == 0;
        if is_right_half { Axis::X } else { Axis::Y }
    }
}

/// The turned cell at a depth of a column's chain.
#[inline]
pub fn cell_at(column: i32, depth: i32) -> Cell {
    // x + y is the depth, and x − y is the column or one more. The shifts halve and round down.
    Cell::new((depth + column + 1) >> 1, (depth - column) >> 1)
}

/// The cells that a ramp is cut into, which never hide it or a courier on it: those that are level
/// with its high end, in that end's sideways row.
#[derive(Clone, Copy)]
pub struct Brink {
    axis: Axis,
    along: i32,
    level: i32,
}

impl Brink {
    pub fn of(turned: Link) -> Self {
        let high_end = if turned.gradient() > 0 {
            turned.b()
        } else {
            turned.a
        };
        Self {
            axis: turned.axis,
            along: high_end.along(turned.axis),
            level: turned.levels[0].max(turned.levels[1]).wide(),
        }
    }

    #[inline]
    pub fn holds(self, hit: Hit, column: i32) -> bool {
        hit.level() == self.level && hit.cell(column).along(self.axis) == self.along
    }
}

#[cfg(test)]
mod tests {
    use super::Hit;
    use crate::{Cell, Ground, MAX_COORDINATE};
    use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
    use proptest::sample::select;

    proptest! {
        #[test]
        fn a_hit_gives_back_what_was_packed_and_nearer_is_greater(
            x in -MAX_COORDINATE..=MAX_COORDINATE,
            y in -MAX_COORDINATE..=MAX_COORDINATE,
            level in -128..128,
            other_level in -128..128,
            ground in select(&Ground::ALL),
        ) {
            let hit = Hit::new(x + y, level, ground);
            prop_assert_eq!(hit.depth(), x + y);
            prop_assert_eq!(hit.level(), level);
            prop_assert_eq!(hit.ground_code(), ground.code());
            for column in [x - y - 1, x - y] {
                prop_assert_eq!(hit.cell(column), Cell::new(x, y));
            }
            prop_assert!(Hit::NOTHING < hit);
            prop_assert!(hit < Hit::new(x + y + 1, other_level, Ground::Land));
        }
    }
}
