//! A link between two cells, and the mask of its joined sides.

use crate::{Axis, Cell, Direction, Level, Turn};

/// A place for a ramp: two neighbouring cells, whatever their levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    /// Endpoint A.
    pub a: Cell,
    /// The axis from A to B.
    pub axis: Axis,
}

impl Site {
    /// Endpoint B.
    #[inline]
    pub fn b(self) -> Cell {
        self.a.step(self.axis.forward())
    }
}

/// Where a ramp lies, in canonical form: from A to B, which is A + 1 along the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    /// Endpoint A.
    pub a: Cell,
    /// The axis from A to B.
    pub axis: Axis,
    /// The levels at A and at B.
    pub levels: [Level; 2],
}

impl Link {
    /// The link that leaves `from` toward `direction`; `levels` are in that order too.
    #[inline]
    pub fn leaving(from: Cell, direction: Direction, levels: [Level; 2]) -> Self {
        let axis = direction.axis();
        if direction.is_forward() {
            Self {
                a: from,
                axis,
                levels,
            }
        } else {
            Self {
                a: from.step(direction),
                axis,
                levels: [levels[1], levels[0]],
            }
        }
    }

    /// Its two cells.
    #[inline]
    pub fn site(self) -> Site {
        Site {
            a: self.a,
            axis: self.axis,
        }
    }

    /// Endpoint B.
    #[inline]
    pub fn b(self) -> Cell {
        self.site().b()
    }

    /// The level at B less the level at A.
    #[inline]
    pub fn gradient(self) -> i32 {
        self.levels[1].wide() - self.levels[0].wide()
    }

    /// The only link that can join this one on `side`.
    #[inline]
    pub fn beside(self, side: Side) -> Self {
        Self {
            a: self.a.step(side.direction(self.axis)),
            ..self
        }
    }

    /// The canonical form of the link as seen in a turned view.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        Self::leaving(
            self.a.turned(turn),
            self.axis.forward().turned(turn),
            self.levels,
        )
    }
}

/// One of a link's two lateral sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward lesser lateral coordinates; in a view, the far side.
    Negative = 1,
    /// Toward greater lateral coordinates; in a view, the near side.
    Positive = 2,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Negative, Self::Positive];

    /// The other side.
    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Negative => Self::Positive,
            Self::Positive => Self::Negative,
        }
    }

    /// The way to this side of a link along `axis`.
    #[inline]
    pub fn direction(self, axis: Axis) -> Direction {
        match self {
            Self::Negative => axis.lateral().forward().opposite(),
            Self::Positive => axis.lateral().forward(),
        }
    }
}

/// The sides on which a link is joined: bit 1 for the negative one, bit 2 for the positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask(u8);

impl Mask {
    /// Joined on neither side.
    pub const ALONE: Self = Self(0);
    /// All four, indexed by their bits.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The mask of the sides for which `joined` holds.
    pub fn from_fn(joined: impl Fn(Side) -> bool) -> Self {
        let mut mask = Self::ALONE;
        for side in Side::ALL {
            mask = mask.with(side, joined(side));
        }
        mask
    }

    /// The mask as a number from 0 to 3.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Whether `side` is joined.
    #[inline]
    pub fn has(self, side: Side) -> bool {
        self.0 & side as u8 != 0
    }

    /// The mask with `side` joined or not.
    #[inline]
    pub fn with(self, side: Side, joined: bool) -> Self {
        let bit = side as u8;
        if joined {
            Self(self.0 | bit)
        } else {
            Self(self.0 & !bit)
        }
    }

    /// The mask of a link along `axis` as seen in a turned view.
    #[inline]
    pub fn turned(self, axis: Axis, turn: Turn) -> Self {
        let keeps_sides = Side::Positive.direction(axis).turned(turn).is_forward();
        if keeps_sides {
            self
        } else {
            Self::from_fn(|side| self.has(side.opposite()))
        }
    }
}
