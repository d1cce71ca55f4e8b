//! Cells and links: their neighbours, and how they turn.

use rampcheck_core::{Axis, Cell, Direction, Link, Map};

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
    match axis {
        _ if quarters.is_multiple_of(2) => axis,
        Axis::X => Axis::Y,
        Axis::Y => Axis::X,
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

/// A direction's place in [`DIRECTIONS`].
#[inline]
pub fn direction_number(direction: Direction) -> u8 {
    match direction {
        Direction::NegY => 0,
        Direction::PosX => 1,
        Direction::PosY => 2,
        Direction::NegX => 3,
    }
}

/// A direction's bit in a road tile's mask.
#[inline]
pub fn exit_bit(direction: Direction) -> u8 {
    1 << direction_number(direction)
}

/// A direction after some quarter turns.
pub fn turn_direction(direction: Direction, quarters: u8) -> Direction {
    DIRECTIONS[usize::from(direction_number(direction) + quarters) % 4]
}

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

/// The link between two neighbours on a map.
pub fn link_between(map: &Map, first: Cell, second: Cell) -> Link {
    let a = first.min(second);
    let b = first.max(second);
    Link {
        a,
        axis: axis_between(a, b),
        levels: [map.levels()[a], map.levels()[b]],
    }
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
