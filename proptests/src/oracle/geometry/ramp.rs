//! The surface of a ramp, S(t, s), in the built-in projection.

use super::cells::{depth, offset, shifted, turn_axis, turn_cell};
use super::ends::ends;
use super::joined_sides::JoinedSides;
use super::projection::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, project};
use rampcheck_core::{Axis, Cell, ExactPoint, Half, Link, Turn, WorldPixel};

/// An exact point counts in these parts of a pixel.
const SIXTEENTHS: i32 = 16;

/// The whole of t, and one cell of s. At this scale a pixel's centre has odd coordinates.
pub const WHOLE: i32 = 320;
/// Half of [`WHOLE`]: the middle of a ramp, and the edge of a joined side.
pub const HALF: i32 = WHOLE / 2;
/// The s at which an exterior side's tread ends.
pub const TREAD: i32 = WHOLE * 3 / 10;

/// The half of a ramp at t.
pub fn half_at(t: i32) -> Half {
    if t < HALF { Half::First } else { Half::Second }
}

/// A place on a ramp's plane, in [`WHOLE`]ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnSlope {
    /// From the far end toward the near one.
    pub t: i32,
    /// From the middle line toward the near side.
    pub s: i32,
}

/// A ramp as one turn of the view sees it.
#[derive(Clone, Copy, Debug)]
pub struct TurnedRamp {
    /// The turned cell of the end that is further from the viewer.
    pub far: Cell,
    /// The turned axis.
    pub axis: Axis,
    /// The level at the far end.
    pub far_level: i32,
    /// The level at the near end.
    pub near_level: i32,
    /// Whether the side further from the viewer is joined.
    pub joins_far: bool,
    /// Whether the other side is.
    pub joins_near: bool,
}

impl TurnedRamp {
    /// A link that is joined on the given sides.
    pub fn new(link: Link, joined: JoinedSides, turn: Turn) -> Self {
        let turned = |cell| turn_cell(cell, turn.quarters());
        let a = turned(ends(link).from);
        let b = turned(ends(link).to);
        let mut ramp = Self {
            far: a,
            axis: turn_axis(link.axis, turn.quarters()),
            far_level: link.levels[0].0.into(),
            near_level: link.levels[1].0.into(),
            joins_far: joined.negative,
            joins_near: joined.positive,
        };
        if depth(b) < depth(a) {
            ramp.far = b;
            std::mem::swap(&mut ramp.far_level, &mut ramp.near_level);
        }
        let positive_side = turned(shifted(link, 1).a);
        if depth(positive_side) < depth(a) {
            std::mem::swap(&mut ramp.joins_far, &mut ramp.joins_near);
        }
        ramp
    }

    /// A link that is joined on neither side.
    pub fn alone(link: Link, turn: Turn) -> Self {
        Self::new(link, JoinedSides::NEITHER, turn)
    }

    /// Whether it falls toward the viewer. Otherwise it is edge-on.
    pub fn faces_viewer(self) -> bool {
        self.far_level > self.near_level
    }

    /// The mask bits as the view sees them.
    pub fn mask_bits(self) -> usize {
        usize::from(self.joins_far) + 2 * usize::from(self.joins_near)
    }

    /// The turned cell under one half.
    pub fn cell_under(self, half: Half) -> Cell {
        match half {
            Half::First => self.far,
            Half::Second => offset(self.far, self.axis, 1, 0),
        }
    }

    /// The centre of the far end.
    pub fn anchor(self) -> WorldPixel {
        project(self.far, self.far_level)
    }

    /// S(t, s). It is exact when both are even.
    pub fn surface(self, OnSlope { t, s }: OnSlope) -> ExactPoint {
        let anchor = self.anchor();
        let gradient = self.near_level - self.far_level;
        let across = match self.axis {
            Axis::X => HALF_WIDTH * (t - s),
            Axis::Y => HALF_WIDTH * (s - t),
        };
        let down = (HALF_HEIGHT - LEVEL_HEIGHT * gradient) * t + HALF_HEIGHT * s;
        ExactPoint {
            x: SIXTEENTHS * anchor.x + SIXTEENTHS * across / WHOLE,
            y: SIXTEENTHS * anchor.y + SIXTEENTHS * down / WHOLE,
        }
    }

    /// Where a pixel's centre lies on a ramp that faces the viewer: S(t, s), solved for t and s.
    pub fn locate(self, pixel: WorldPixel) -> OnSlope {
        let anchor = self.anchor();
        // In half pixels, so that the centre is whole.
        let x = 2 * (pixel.x - anchor.x) + 1;
        let y = 2 * (pixel.y - anchor.y) + 1;
        let x = if self.axis == Axis::X { x } else { -x };
        OnSlope {
            t: x + 2 * y,
            s: 2 * y - 3 * x,
        }
    }

    /// Whether the side that s lies on is joined.
    pub fn is_joined_at(self, s: i32) -> bool {
        if s < 0 {
            self.joins_far
        } else {
            self.joins_near
        }
    }

    /// How far the tread reaches on the side that s lies on.
    pub fn reach_at(self, s: i32) -> i32 {
        if self.is_joined_at(s) { HALF } else { TREAD }
    }

    /// Whether a place is road, and not bank.
    pub fn is_tread(self, OnSlope { t, s }: OnSlope) -> bool {
        let reach = self.reach_at(s);
        (0..WHOLE).contains(&t) && (-reach..reach).contains(&s)
    }
}

/// The first turn, from `from` on, in which a link faces the viewer.
pub fn facing_turn(link: Link, from: Turn) -> Turn {
    for more in 0..4 {
        let turn = Turn::ALL[usize::from(from.quarters() + more) % 4];
        if TurnedRamp::alone(link, turn).faces_viewer() {
            return turn;
        }
    }
    from
}
