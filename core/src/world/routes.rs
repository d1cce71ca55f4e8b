//! Shortest routes, cached. The cache can be dropped at any time without changing any hop.

use super::Road;
use crate::{Cell, Direction, Grid};
use pathfinding::directed::bfs::bfs;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The hops to a goal, last hop first. Empty when there is no way there.
type Route = Arc<[Direction]>;

#[derive(Clone, Debug, Default)]
pub(super) struct Routes {
    known: FxHashMap<(Cell, Cell), Route>,
    /// For each courier, its route and how many hops of that are left.
    following: Vec<(Route, usize)>,
    stale: bool,
    searches: u64,
}

impl Routes {
    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    pub fn searches(&self) -> u64 {
        self.searches
    }

    /// Drops stale routes and makes room for this many couriers.
    pub fn refresh(&mut self, couriers: usize) {
        if std::mem::take(&mut self.stale) {
            self.known.clear();
            self.following.clear();
        }
        self.following.resize_with(couriers, Default::default);
    }

    /// Takes the next hop of a courier's route.
    pub fn next(
        &mut self,
        courier: usize,
        at: Cell,
        goal: Cell,
        roads: &Grid<Road>,
    ) -> Option<Direction> {
        let (route, left) = &mut self.following[courier];
        if *left == 0 {
            *route = Arc::clone(self.known.entry((at, goal)).or_insert_with(|| {
                self.searches += 1;
                search(at, goal, roads)
            }));
            *left = route.len();
        }
        *left = left.checked_sub(1)?;
        Some(route[*left])
    }
}

/// Searches outward from the goal. That tree is the same wherever the courier stands, so the rest
/// of an old route is exactly what a new search would give.
fn search(at: Cell, goal: Cell, roads: &Grid<Road>) -> Route {
    let neighbours = |&cell: &Cell| {
        let exits = roads[cell].exits().unwrap_or_default();
        Direction::ALL
            .into_iter()
            .filter(move |&way| exits.has(way))
            .map(move |way| cell.step(way))
    };
    let cells = bfs(&goal, neighbours, |&cell| cell == at).unwrap_or_default();
    cells
        .windows(2)
        .filter_map(|pair| Direction::between(pair[1], pair[0]))
        .collect()
}
