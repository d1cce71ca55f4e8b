//! Shortest routes, cached. The cache can be dropped at any time without changing any hop.
//!
//! That holds because of how [`Search`] breaks ties: outward from the goal. Its choice is the same
//! wherever the courier stands, so the rest of an old route is exactly what a new search would
//! give.

use super::Road;
use super::search::Search;
use crate::{Cell, Direction, Grid};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The cache is dropped when it holds more hops than this, at a byte each. It is room for the most
/// couriers to walk 2,000 cells each way.
const MAX_CACHED_HOPS: usize = 64 << 20;

/// The hops to a goal, last hop first. Empty when there is no way there.
type Route = Arc<[Direction]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Trip {
    pub from: Cell,
    pub goal: Cell,
}

/// How far one courier has come along its route.
#[derive(Clone, Debug, Default)]
struct Walk {
    route: Route,
    hops_left: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Routes {
    known: FxHashMap<Trip, Route>,
    known_hops: usize,
    /// By courier.
    walks: Vec<Walk>,
    /// Whether a road has changed since the routes were found.
    stale: bool,
    search: Search,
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
        if self.stale {
            self.forget();
        }
        self.walks.resize_with(couriers, Walk::default);
    }

    /// Takes the next hop of a courier's trip, if there is a way.
    pub fn take_hop(
        &mut self,
        courier: usize,
        trip: Trip,
        roads: &Grid<Road>,
    ) -> Option<Direction> {
        if self.walks[courier].hops_left == 0 {
            let route = self.route(trip, roads);
            let hops_left = route.len();
            self.walks[courier] = Walk { route, hops_left };
        }
        let walk = &mut self.walks[courier];
        walk.hops_left = walk.hops_left.checked_sub(1)?;
        Some(walk.route[walk.hops_left])
    }

    fn route(&mut self, trip: Trip, roads: &Grid<Road>) -> Route {
        if let Some(route) = self.known.get(&trip) {
            return Arc::clone(route);
        }
        if self.known_hops > MAX_CACHED_HOPS {
            self.forget();
        }
        let route = Route::from(self.search.route(trip.from, trip.goal, roads));
        self.searches += 1;
        self.known_hops += route.len();
        self.known.insert(trip, Arc::clone(&route));
        route
    }

    fn forget(&mut self) {
        self.known.clear();
        self.known_hops = 0;
        self.walks.fill(Walk::default());
        self.stale = false;
    }
}
