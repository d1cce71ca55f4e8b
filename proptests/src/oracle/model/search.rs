//! The shortest way between two cells: by a breadth-first search from the goal, in the order −y,
//! +x, +y, −x.

use super::ModelWorld;
use crate::oracle::geometry::{DIRECTIONS, exit_bit, turn_direction};
use rampcheck_core::{Cell, Direction, Grid};

const HALF_TURN: u8 = 2;

/// Cells go by their index in the map. The buffers are kept, so that a short search on a large map
/// is cheap.
#[derive(Default)]
pub struct Search {
    /// For each cell that the search has reached, the direction in which it went in.
    entered_by: Vec<Option<Direction>>,
    /// The cells that it has reached, in that order.
    queue: Vec<u32>,
}

impl Search {
    /// The hops from one cell to another. There are none if there is no way.
    pub fn route(&mut self, world: &ModelWorld, from: Cell, goal: Cell) -> Vec<Direction> {
        let region = world.record.map.region();
        let (Some(from), Some(goal)) = (region.index(from), region.index(goal)) else {
            return Vec::new();
        };
        self.spread(world.exits(), goal, from);

        let mut route = Vec::new();
        let mut cell = from;
        while cell != goal
            && let Some(entered_by) = self.entered_by[cell]
        {
            let back = turn_direction(entered_by, HALF_TURN);
            route.push(back);
            cell = neighbour_index(cell, back, region.width());
        }

        for cell in self.queue.drain(..) {
            self.entered_by[cell as usize] = None;
        }
        route
    }

    /// Spreads from `start` until it reaches `end`, or can go no further.
    fn spread(&mut self, exits: &Grid<u8>, start: usize, end: usize) {
        let Self { entered_by, queue } = self;
        let width = exits.region().width();
        let exits = exits.values();
        entered_by.resize(exits.len(), None);
        // Any direction marks it as reached.
        entered_by[start] = Some(Direction::NegY);
        queue.push(start as u32);
        let mut visited = 0;
        while visited < queue.len() && entered_by[end].is_none() {
            let cell = queue[visited] as usize;
            visited += 1;
            for direction in DIRECTIONS {
                let next = neighbour_index(cell, direction, width);
                let is_open = exits[cell] & exit_bit(direction) != 0;
                if is_open && entered_by[next].is_none() {
                    entered_by[next] = Some(direction);
                    queue.push(next as u32);
                }
            }
        }
    }
}

/// The index of a cell's neighbour, in a map of this width. Past the map's edge it means nothing.
fn neighbour_index(cell: usize, direction: Direction, width: u32) -> usize {
    match direction {
        Direction::NegY => cell.wrapping_sub(width as usize),
        Direction::PosX => cell.wrapping_add(1),
        Direction::PosY => cell.wrapping_add(width as usize),
        Direction::NegX => cell.wrapping_sub(1),
    }
}
