//! Worlds with one thing edited. Whether each is still legal is for the oracle to say.

use crate::oracle::geometry::{DIRECTIONS, neighbour, offset, turn_axis};
use rampcheck_core::{Axis, Cell, Courier, Hop, Record, Site};

pub struct Forgery {
    /// What is odd about it, to follow "a save with".
    pub oddity: &'static str,
    pub record: Record,
}

/// Edited copies of a world. `seed` chooses the cell and the directions of the edits.
pub fn forgeries(original: &Record, seed: usize) -> Vec<Forgery> {
    let cells: Vec<Cell> = original.map.region().cells().collect();
    let anywhere = cells[seed % cells.len()];
    let mut forger = Forger {
        original,
        forgeries: Vec::new(),
    };
    forger.edit("one more road", |record| record.roads[anywhere] = true);
    forger.add_ramps(anywhere);
    if let Some(&courier) = original.couriers.last() {
        forger.move_last_courier(anywhere);
        forger.start_hops(seed);
        forger.remove_roads_by(courier);
    }
    forger.forgeries
}

struct Forger<'a> {
    original: &'a Record,
    forgeries: Vec<Forgery>,
}

impl Forger<'_> {
    fn edit(&mut self, oddity: &'static str, edit: impl FnOnce(&mut Record)) {
        let mut record = self.original.clone();
        edit(&mut record);
        self.forgeries.push(Forgery { oddity, record });
    }

    fn edit_last_courier(&mut self, oddity: &'static str, edit: impl FnOnce(&mut Courier)) {
        let last = self.original.couriers.len() - 1;
        self.edit(oddity, |record| edit(&mut record.couriers[last]));
    }

    fn add_ramp(&mut self, oddity: &'static str, a: Cell, axis: Axis) {
        self.edit(oddity, |record| record.ramps.push(Site { a, axis }));
    }

    fn add_ramps(&mut self, anywhere: Cell) {
        self.add_ramp("one more ramp", anywhere, Axis::X);
        self.add_ramp("one more ramp", anywhere, Axis::Y);
        if let Some(&Site { a, axis }) = self.original.ramps.last() {
            self.add_ramp("one more ramp", a, axis);
        }
        if let Some(&Site { a, axis }) = self.original.ramps.first() {
            let b = offset(a, axis, 1, 0);
            self.add_ramp("a ramp from the end of another", b, turn_axis(axis, 1));
        }
    }

    fn move_last_courier(&mut self, anywhere: Cell) {
        self.edit_last_courier("a courier moved", |it| it.at = anywhere);
        self.edit_last_courier("another goal", |it| it.goal = anywhere);
        self.edit_last_courier("another home", |it| it.home = anywhere);
        self.edit_last_courier("a courier's goal at its home", |it| it.goal = it.home);
        self.edit_last_courier("a courier's goal under it", |it| it.goal = it.at);
    }

    fn start_hops(&mut self, seed: usize) {
        let mut start_hop = |oddity, direction: usize, progress| {
            let hop = Hop {
                direction: DIRECTIONS[direction % DIRECTIONS.len()],
                progress,
            };
            self.edit_last_courier(oddity, |courier| courier.hop = Some(hop));
        };
        start_hop("a courier 1 tick into a hop", seed, 1);
        start_hop("a courier 9 ticks into a hop", seed / 4, 9);
        start_hop("a courier 10 ticks into a hop", seed / 16, 10);
        // Direction 0 with no progress is how a save says that there is no hop.
        start_hop("a courier 0 ticks into a hop", 1 + seed % 3, 0);
    }

    fn remove_roads_by(&mut self, courier: Courier) {
        let direction = courier.hop.map_or(DIRECTIONS[0], |hop| hop.direction);
        for cell in [courier.at, neighbour(courier.at, direction)] {
            if self.original.map.region().contains(cell) {
                self.edit("a road gone by a courier", |it| it.roads[cell] = false);
            }
        }
    }
}
