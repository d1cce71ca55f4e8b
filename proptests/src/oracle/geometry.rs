//! Projection, turning and the ramp surface, straight from their formulas in `docs/geometry.md`.

use rampcheck_core::{
    Axis, Cell, Direction, ExactPoint, Half, Link, Map, ScreenPixel, Turn, View, WorldPixel,
};

/// The whole of t, and one cell of s. At this scale a pixel's centre has odd coordinates.
pub const WHOLE: i32 = 320;
/// Half of [`WHOLE`]: the middle of a ramp, and the edge of a joined side.
pub const HALF: i32 = WHOLE / 2;
/// The s at which an exterior side's tread ends.
pub const TREAD: i32 = WHOLE * 3 / 10;

/// A cell after some quarter turns.
pub fn turn_cell(cell: Cell, quarters: u8) -> Cell {
    (0..quarters).fold(cell, |Cell { x, y }, _| Cell { x: -y, y: x })
}

/// An axis after some quarter turns.
pub fn turn_axis(axis: Axis, quarters: u8) -> Axis {
    if (axis == Axis::X) == quarters.is_multiple_of(2) {
        Axis::X
    } else {
        Axis::Y
    }
}

/// The cell `along` steps along an axis and `across` steps to its positive side.
pub fn offset(cell: Cell, axis: Axis, along: i32, across: i32) -> Cell {
    match axis {
        Axis::X => Cell {
            x: cell.x + along,
            y: cell.y + across,
        },
        Axis::Y => Cell {
            x: cell.x + across,
            y: cell.y + along,
        },
    }
}

/// The neighbour of a cell.
pub fn neighbour(Cell { x, y }: Cell, direction: Direction) -> Cell {
    match direction {
        Direction::NegY => Cell { x, y: y - 1 },
        Direction::PosX => Cell { x: x + 1, y },
        Direction::PosY => Cell { x, y: y + 1 },
        Direction::NegX => Cell { x: x - 1, y },
    }
}

/// Endpoints A and B.
pub fn ends(link: Link) -> [Cell; 2] {
    [link.a, offset(link.a, link.axis, 1, 0)]
}

/// The world pixel at the centre of a turned cell.
pub fn project(Cell { x, y }: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: 40 * (x - y),
        y: 20 * (x + y) - 40 * level,
    }
}

/// The world pixel at the centre of a map's cell.
pub fn centre(map: &Map, cell: Cell, turn: Turn) -> WorldPixel {
    project(
        turn_cell(cell, turn.quarters()),
        map.levels()[cell].0.into(),
    )
}

/// The world pixel that a screen pixel shows.
pub fn shown(view: &View, at: ScreenPixel) -> WorldPixel {
    let look = |screen: u32| (2 * screen as i32 + 1) * 50 / view.zoom.percent();
    WorldPixel {
        x: view.corner.x + look(at.x),
        y: view.corner.y + look(at.y),
    }
}

/// The half of a ramp at t.
pub fn half_at(t: i32) -> Half {
    if t < HALF { Half::First } else { Half::Second }
}

/// A ramp as one turn of the view sees it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    /// The turned cell of the end that is further from the viewer.
    pub far: Cell,
    /// The turned axis.
    pub axis: Axis,
    /// The levels at the far and the near end.
    pub levels: [i32; 2],
    /// Whether the far and the near side are joined.
    pub joined: [bool; 2],
}

impl Seen {
    /// A link with the given mask bits.
    pub fn new(link: Link, mask: u8, turn: Turn) -> Self {
        let turned = |cell| turn_cell(cell, turn.quarters());
        let depth = |cell: Cell| turned(cell).x + turned(cell).y;
        let [a, b] = ends(link);
        let (mut levels, mut joined) = (
            link.levels.map(|level| level.0.into()),
            [mask & 1 != 0, mask & 2 != 0],
        );
        if depth(b) < depth(a) {
            levels.reverse();
        }
        if depth(offset(a, link.axis, 0, 1)) < depth(a) {
            joined.reverse();
        }
        let far = turned(if depth(b) < depth(a) { b } else { a });
        Self {
            far,
            axis: turn_axis(link.axis, turn.quarters()),
            levels,
            joined,
        }
    }

    /// Whether it falls toward the viewer. Otherwise it is edge-on.
    pub fn faces_viewer(self) -> bool {
        self.levels[0] > self.levels[1]
    }

    /// The centre of the far end.
    pub fn anchor(self) -> WorldPixel {
        project(self.far, self.levels[0])
    }

    /// S(t, s). It is exact when both are even.
    pub fn surface(self, t: i32, s: i32) -> ExactPoint {
        let (anchor, gradient) = (self.anchor(), self.levels[1] - self.levels[0]);
        let across = if self.axis == Axis::X {
            40 * t - 40 * s
        } else {
            40 * s - 40 * t
        };
        let down = (20 - 40 * gradient) * t + 20 * s;
        ExactPoint {
            x: 16 * anchor.x + 16 * across / WHOLE,
            y: 16 * anchor.y + 16 * down / WHOLE,
        }
    }

    /// The (t, s) of a pixel's centre, on a ramp that faces the viewer.
    pub fn coordinates(self, pixel: WorldPixel) -> (i32, i32) {
        let anchor = self.anchor();
        // Twice the offsets, so that the centre is whole.
        let (x, y) = (2 * (pixel.x - anchor.x) + 1, 2 * (pixel.y - anchor.y) + 1);
        let x = if self.axis == Axis::X { x } else { -x };
        (x + 2 * y, 2 * y - 3 * x)
    }

    /// Whether the side that s lies on is joined.
    pub fn is_joined_at(self, s: i32) -> bool {
        self.joined[usize::from(s >= 0)]
    }

    /// Whether (t, s) is road, and not bank.
    pub fn is_tread(self, t: i32, s: i32) -> bool {
        let reach = |side: usize| if self.joined[side] { HALF } else { TREAD };
        (0..WHOLE).contains(&t) && (-reach(0)..reach(1)).contains(&s)
    }
}

/// The first turn, from `from` on, in which a link faces the viewer.
pub fn facing_turn(link: Link, from: Turn) -> Turn {
    let turns = (0..4).map(|more| Turn::ALL[usize::from((from.quarters() + more) % 4)]);
    turns
        .into_iter()
        .find(|&turn| Seen::new(link, 0, turn).faces_viewer())
        .unwrap_or(from)
}
