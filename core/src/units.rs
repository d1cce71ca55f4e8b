//! The units of the map: cells, levels, axes, directions and quarter turns.

use crate::OutOfRange;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A square of the map. It is written `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows toward the lower right of an unturned view.
    pub x: i32,
    /// Grows toward the lower left of an unturned view.
    pub y: i32,
}

impl Cell {
    /// The cell at `(x, y)`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in `direction`.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        // Steps may name any cell at all, and those at the ends of the integers are off every map.
        let Self { x, y } = self;
        match direction {
            Direction::NegY => Self::new(x, y.wrapping_sub(1)),
            Direction::PosX => Self::new(x.wrapping_add(1), y),
            Direction::PosY => Self::new(x, y.wrapping_add(1)),
            Direction::NegX => Self::new(x.wrapping_sub(1), y),
        }
    }

    /// The coordinate on `axis`.
    #[inline]
    pub fn along(self, axis: Axis) -> i32 {
        match axis {
            Axis::X => self.x,
            Axis::Y => self.y,
        }
    }

    /// Where the cell lies in a turned view. Each quarter turn maps `(x, y)` to `(-y, x)`.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        let Self { x, y } = self;
        match turn.0 {
            0 => self,
            1 => Self::new(-y, x),
            2 => Self::new(-x, -y),
            _ => Self::new(y, -x),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// The height of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(pub i8);

impl Level {
    /// The level as a number that can be subtracted without wrapping.
    #[inline]
    pub fn wide(self) -> i32 {
        self.0.into()
    }
}

/// One of the map's two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Along x.
    X,
    /// Along y.
    Y,
}

impl Axis {
    /// Both axes.
    pub const ALL: [Self; 2] = [Self::X, Self::Y];

    /// The other axis.
    #[inline]
    pub fn lateral(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    /// The direction in which this coordinate grows.
    #[inline]
    pub fn forward(self) -> Direction {
        match self {
            Self::X => Direction::PosX,
            Self::Y => Direction::PosY,
        }
    }
}

/// The way to one of a cell's four neighbours, in the order of the bits of [`Exits`](crate::Exits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward −y, bit 0x1.
    NegY,
    /// Toward +x, bit 0x2.
    PosX,
    /// Toward +y, bit 0x4.
    PosY,
    /// Toward −x, bit 0x8.
    NegX,
}

impl Direction {
    /// All four. Routes break ties in this order.
    pub const ALL: [Self; 4] = [Self::NegY, Self::PosX, Self::PosY, Self::NegX];

    /// The direction from one cell to another, if they are neighbours.
    #[inline]
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|&direction| from.step(direction) == to)
    }

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(Turn(2))
    }

    /// The direction as seen in a turned view.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + usize::from(turn.0)) % 4]
    }

    /// The axis that it runs along.
    #[inline]
    pub fn axis(self) -> Axis {
        match self {
            Self::PosX | Self::NegX => Axis::X,
            Self::PosY | Self::NegY => Axis::Y,
        }
    }

    /// Whether a step this way makes a coordinate grow.
    #[inline]
    pub fn is_forward(self) -> bool {
        self == self.axis().forward()
    }
}

/// From 0 to 3 quarter turns of the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Turn(u8);

impl Turn {
    /// All four, from no turn up.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The number of quarter turns.
    #[inline]
    pub fn quarters(self) -> u8 {
        self.0
    }

    /// This turn and `quarters` more, which may be negative.
    #[inline]
    pub fn plus(self, quarters: i8) -> Self {
        Self(self.0.wrapping_add_signed(quarters) % 4)
    }

    /// The turn that undoes this one.
    #[inline]
    pub fn inverse(self) -> Self {
        Self((4 - self.0) % 4)
    }
}

impl TryFrom<i64> for Turn {
    type Error = OutOfRange;

    fn try_from(quarters: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check("a turn", quarters, 0..=3)?;
        Ok(Self(quarters as u8))
    }
}
