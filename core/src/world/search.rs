//! Finds a shortest route, at a cost that follows the cells visited and not the map.
//!
//! The rule is a breadth-first search from the goal that tries −y, +x, +y and −x in turn. Of all
//! shortest paths out of the goal, that picks the one that comes first when paths are ordered like
//! words in that alphabet.
//!
//! On open paving such a search floods the whole map. But most routes need no detour: every hop
//! brings them nearer. If there is such a path then all shortest paths are of that kind, and a
//! depth-first search over those hops alone meets them in the same order. So that is tried first,
//! and it usually walks straight to the courier.

use super::Road;
use crate::{Cell, Direction, Grid};
use std::fmt;

/// The working memory of a search, kept for the next one.
#[derive(Default)]
pub(super) struct Search {
    /// For each cell of the map, the hop by which it was reached. All `None` between searches.
    reached_by: Vec<Option<Direction>>,
    /// The index of each cell that was reached, in order.
    reached: Vec<u32>,
}

/// A copy starts with no memory, so that copying a world stays cheap.
impl Clone for Search {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

impl Search {
    /// The hops from one cell of the map to another, last hop first. Empty if there is no way.
    pub fn route(&mut self, from: Cell, goal: Cell, roads: &Grid<Road>) -> Vec<Direction> {
        self.reached_by.resize(roads.region().area(), None);
        let mut found = self.depth_first(goal, from, roads);
        if !found {
            self.reset();
            found = self.breadth_first(goal, from, roads);
        }
        let mut hops = Vec::new();
        let mut cell = from;
        while found && cell != goal {
            let hop = self.way_back(cell, roads);
            hops.push(hop);
            cell = cell.step(hop);
        }
        self.reset();
        hops.reverse();
        hops
    }

    /// Follows only hops that lead nearer to `target`. Returns whether it got there.
    fn depth_first(&mut self, start: Cell, target: Cell, roads: &Grid<Road>) -> bool {
        let mut cell = start;
        while cell != target {
            let is_promising = |&hop: &Direction| {
                let next = cell.step(hop);
                roads[cell].leads(hop)
                    && distance(next, target) < distance(cell, target)
                    && self.reached_by[index(next, roads)].is_none()
            };
            if let Some(hop) = Direction::ALL.into_iter().find(is_promising) {
                cell = cell.step(hop);
                self.reach(index(cell, roads), hop);
            } else if cell == start {
                return false;
            } else {
                cell = cell.step(self.way_back(cell, roads));
            }
        }
        true
    }

    /// Follows every hop. Returns whether it got to `target`.
    fn breadth_first(&mut self, start: Cell, target: Cell, roads: &Grid<Road>) -> bool {
        let width = roads.region().width() as isize;
        // How far the index moves with a hop in each of `Direction::ALL`.
        let strides = [-width, 1, width, -1];
        let target = index(target, roads);
        // The start only has to count as reached: no route is traced back beyond it.
        self.reach(index(start, roads), Direction::NegY);
        let mut expanded = 0;
        while let Some(&at) = self.reached.get(expanded) {
            let at = at as usize;
            if at == target {
                return true;
            }
            let road = roads.values()[at];
            for (hop, stride) in Direction::ALL.into_iter().zip(strides) {
                let next = at.wrapping_add_signed(stride);
                if road.leads(hop) && self.reached_by[next].is_none() {
                    self.reach(next, hop);
                }
            }
            expanded += 1;
        }
        false
    }

    #[inline]
    fn reach(&mut self, index: usize, hop: Direction) {
        self.reached_by[index] = Some(hop);
        self.reached.push(index as u32);
    }

    fn way_back(&self, cell: Cell, roads: &Grid<Road>) -> Direction {
        let hop = self.reached_by[index(cell, roads)];
        hop.expect("the cell was reached").opposite()
    }

    fn reset(&mut self) {
        for index in self.reached.drain(..) {
            self.reached_by[index as usize] = None;
        }
    }
}

fn index(cell: Cell, roads: &Grid<Road>) -> usize {
    let index = roads.region().index(cell);
    index.expect("no road leads off the map")
}

/// The hops between two cells if nothing is in the way.
fn distance(from: Cell, to: Cell) -> u32 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}
