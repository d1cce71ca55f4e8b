//! The shortest way between two cells: by a breadth-first search from the goal, in the order −y,
//! +x, +y, −x.

use super::ModelWorld;
use crate::oracle::geometry::DIRECTIONS;
use rampcheck_core::{Cell, Direction};

const UNREACHED: u8 = u8::MAX;

/// Cells go by their index in the map. The buffers are kept, so that a short search on a large map
/// is cheap.
#[derive(Default)]
pub struct Search {
    /// For each cell, the number of the direction in which the search entered it.
    entered_by: Vec<u8>,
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
        let width = region.width() as isize;
        // What a step in each direction adds to a cell's index.
        let strides = [-width, 1, width, -1];
        self.spread(world.exits().values(), strides, goal, from);

        let mut route = Vec::new();
        let mut cell = from;
        while cell != goal && self.entered_by[cell] != UNREACHED {
            let back = (usize::from(self.entered_by[cell]) + 2) % 4;
            route.push(DIRECTIONS[back]);
            cell = cell.wrapping_add_signed(strides[back]);
        }

        for cell in self.queue.drain(..) {
            self.entered_by[cell as usize] = UNREACHED;
        }
        route
    }

    /// Spreads from `start` until it reaches `end`, or can go no further.
    fn spread(&mut self, exits: &[u8], strides: [isize; 4], start: usize, end: usize) {
        let Self { entered_by, queue } = self;
        entered_by.resize(exits.len(), UNREACHED);
        // Any direction marks it as reached.
        entered_by[start] = 0;
        queue.push(start as u32);
        let mut visited = 0;
        while visited < queue.len() && entered_by[end] == UNREACHED {
            let cell = queue[visited] as usize;
            visited += 1;
            for (direction, stride) in strides.into_iter().enumerate() {
                let next = cell.wrapping_add_signed(stride);
                let is_open = exits[cell] & (1 << direction) != 0;
                if is_open && entered_by[next] == UNREACHED {
                    entered_by[next] = direction as u8;
                    queue.push(next as u32);
                }
            }
        }
    }
}
