//! Projection, turning and the ramp surface, straight from their formulas in `docs/geometry.md`.

use rampcheck_core::{
    Axis, Cell, Direction, ExactPoint, Half, Link, ScreenPixel, Turn, View, WorldPixel,
};

/// The whole of t, and one cell of s. At this scale a pixel's centre has odd coordinates.
pub const WHOLE: i32 = 320;
/// Half of [`WHOLE`]: the middle of a ramp, and the edge of a joined side.
pub const HALF: i32 = WHOLE / 2;
/// The s at which an exterior side's tread ends.
pub const TREAD: i32 = WHOLE * 3 / 10;

/// A cell after some quarter turns.
pub fn turn_cell(mut cell: Cell, quarters: u8) -> Cell {
    for _ in 0..quarters {
        cell = Cell::new(-cell.y, cell.x);
    }
    cell
}

/// The quarter turns that undo these.
pub fn undoing(quarters: u8) -> u8 {
    (4 - quarters) % 4
}

/// An axis after some quarter turns.
pub fn turn_axis(axis: Axis, quarters: u8) -> Axis {
    match (axis, quarters % 2) {
        (Axis::X, 0) | (Axis::Y, 1) => Axis::X,
        _ => Axis::Y,
    }
}

/// The cell `along` steps along an axis and `across` steps to its positive side.
pub fn offset(cell: Cell, axis: Axis, along: i32, across: i32) -> Cell {
    match axis {
        Axis::X => Cell::new(cell.x + along, cell.y + across),
        Axis::Y => Cell::new(cell.x + across, cell.y + along),
    }
}

/// The four directions, in the order of a road tile's mask bits and of a route's ties.
pub const DIRECTIONS: [Direction; 4] = [
    Direction::NegY,
    Direction::PosX,
    Direction::PosY,
    Direction::NegX,
];

/// The neighbour of a cell.
pub fn neighbour(cell: Cell, direction: Direction) -> Cell {
    match direction {
        Direction::NegY => Cell::new(cell.x, cell.y - 1),
        Direction::PosX => Cell::new(cell.x + 1, cell.y),
        Direction::PosY => Cell::new(cell.x, cell.y + 1),
        Direction::NegX => Cell::new(cell.x - 1, cell.y),
    }
}

/// Whether two cells share an edge.
pub fn are_neighbours(first: Cell, second: Cell) -> bool {
    let across = first.x.abs_diff(second.x);
    let down = first.y.abs_diff(second.y);
    matches!((across, down), (1, 0) | (0, 1))
}

/// The axis along which two neighbours lie.
pub fn axis_between(first: Cell, second: Cell) -> Axis {
    if first.y == second.y {
        Axis::X
    } else {
        Axis::Y
    }
}

/// Endpoints A and B.
pub fn ends(link: Link) -> [Cell; 2] {
    [link.a, offset(link.a, link.axis, 1, 0)]
}

/// The same link, `across` cells to its positive side.
pub fn shifted(link: Link, across: i32) -> Link {
    let a = offset(link.a, link.axis, 0, across);
    Link { a, ..link }
}

/// How near the viewer a turned cell is.
pub fn depth(cell: Cell) -> i32 {
    cell.x + cell.y
}

/// The world pixel at the centre of a turned cell, in the built-in core.
pub fn project(cell: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: 40 * (cell.x - cell.y),
        y: 20 * (cell.x + cell.y) - 40 * level,
    }
}

/// The world pixel that a screen pixel shows.
pub fn shown(view: &View, at: ScreenPixel) -> WorldPixel {
    let past_corner = |screen: u32| (2 * screen as i32 + 1) * 50 / view.zoom.percent();
    WorldPixel {
        x: view.corner.x + past_corner(at.x),
        y: view.corner.y + past_corner(at.y),
    }
}

/// The world x that each column of a view shows.
pub fn shown_columns(view: &View) -> Vec<i32> {
    let columns = 0..view.size.width();
    columns
        .map(|x| shown(view, ScreenPixel { x, y: 0 }).x)
        .collect()
}

/// The world y that each row of a view shows.
pub fn shown_rows(view: &View) -> Vec<i32> {
    let rows = 0..view.size.height();
    rows.map(|y| shown(view, ScreenPixel { x: 0, y }).y)
        .collect()
}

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
    /// A link with the given mask bits.
    pub fn new(link: Link, mask: u8, turn: Turn) -> Self {
        let turned = |cell| turn_cell(cell, turn.quarters());
        let [a, b] = ends(link).map(turned);
        let mut ramp = Self {
            far: a,
            axis: turn_axis(link.axis, turn.quarters()),
            far_level: link.levels[0].0.into(),
            near_level: link.levels[1].0.into(),
            joins_far: mask & 1 != 0,
            joins_near: mask & 2 != 0,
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
            Axis::X => 40 * t - 40 * s,
            Axis::Y => 40 * s - 40 * t,
        };
        let down = (20 - 40 * gradient) * t + 20 * s;
        ExactPoint {
            x: 16 * anchor.x + 16 * across / WHOLE,
            y: 16 * anchor.y + 16 * down / WHOLE,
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
    let first = usize::from(from.quarters());
    let mut turns = (first..first + 4).map(|quarters| Turn::ALL[quarters % 4]);
    let facing = turns.find(|&turn| TurnedRamp::new(link, 0, turn).faces_viewer());
    facing.unwrap_or(from)
}
