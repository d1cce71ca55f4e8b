//! What each command should do, and what must be true of any world.

use super::geometry::{ends, neighbour};
use itertools::Itertools;
use rampcheck_core::*;
use std::collections::{HashSet, VecDeque};

fn is_land(map: &Map, cell: Cell) -> bool {
    matches!(map.grounds().get(cell), Some(Ground::Land | Ground::Ore(_)))
}

fn is_paved(record: &Record, cell: Cell) -> bool {
    record.roads.get(cell) == Some(true) || record.map.grounds().get(cell) == Some(Ground::Gate)
}

fn climb(map: &Map, [from, to]: [Cell; 2]) -> i32 {
    (i32::from(map.levels()[from].0) - i32::from(map.levels()[to].0)).abs()
}

fn ramp_ends(&(a, axis): &(Cell, Axis)) -> [Cell; 2] {
    [a, super::geometry::offset(a, axis, 1, 0)]
}

/// Whether a ramp may be built between two cells, price aside.
pub fn allows_ramp(record: &Record, from: Cell, to: Cell) -> bool {
    [from, to]
        .iter()
        .all(|&end| record.roads.get(end) == Some(true))
        && from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 1
        && climb(&record.map, [from, to]) == 1
        && !record
            .ramps
            .iter()
            .flat_map(ramp_ends)
            .any(|end| end == from || end == to)
        && record.ramps.len() < 65_535
}

/// The world after a road, ramp, courier or remove step, or `None` if that should be refused.
/// Other steps give the world unchanged.
pub fn play(before: &Record, step: Step) -> Option<Record> {
    let mut after = before.clone();
    match step {
        Step::Road { from, to } => {
            (before.roads.get(from).and(before.roads.get(to)))?;
            let along_x = (from.x.min(to.x)..=from.x.max(to.x)).map(|x| Cell { x, y: from.y });
            let along_y = (from.y.min(to.y)..=from.y.max(to.y)).map(|y| Cell { x: to.x, y });
            for cell in along_x.chain(along_y) {
                if !is_paved(&after, cell) {
                    after.funds = after
                        .funds
                        .checked_sub(2)
                        .filter(|_| is_land(&before.map, cell))?;
                    after.roads[cell] = true;
                }
            }
        }
        Step::Ramp { from, to } => {
            after.funds = after
                .funds
                .checked_sub(40)
                .filter(|_| allows_ramp(before, from, to))?;
            after
                .ramps
                .push((from.min(to), if from.y == to.y { Axis::X } else { Axis::Y }));
        }
        Step::Courier { from, to } => {
            (is_paved(before, from)
                && is_paved(before, to)
                && from != to
                && before.couriers.len() < 10_000)
                .then(|| {
                    after.couriers.push(Courier {
                        at: from,
                        hop: None,
                        goal: to,
                        home: from,
                    })
                })?;
        }
        Step::Remove { at } => {
            let in_use = before
                .couriers
                .iter()
                .any(|courier| courier.at == at || entering(courier) == at);
            (before.roads.get(at)? && !in_use).then(|| after.roads[at] = false)?;
        }
        _ => {}
    }
    Some(after)
}

fn entering(courier: &Courier) -> Cell {
    courier
        .hop
        .map_or(courier.at, |hop| neighbour(courier.at, hop.direction))
}

/// Which cells can be walked between.
pub struct Network<'a> {
    record: &'a Record,
    ramps: HashSet<[Cell; 2]>,
}

impl<'a> Network<'a> {
    /// The roads and ramps of a world.
    pub fn new(record: &'a Record) -> Self {
        Self {
            record,
            ramps: record.ramps.iter().map(ramp_ends).collect(),
        }
    }

    fn connects(&self, from: Cell, to: Cell) -> bool {
        (is_paved(self.record, from) && is_paved(self.record, to))
            && (climb(&self.record.map, [from, to]) == 0
                || self.ramps.contains(&[from.min(to), from.max(to)]))
    }

    /// The mask of the tile on a cell, if it has a road, with its bits for a view turned this far.
    pub fn tile_mask(&self, cell: Cell, quarters: u8) -> Option<u8> {
        let open = Direction::ALL
            .into_iter()
            .zip(quarters..)
            .filter(|&(way, _)| self.connects(cell, neighbour(cell, way)));
        is_paved(self.record, cell).then(|| open.map(|(_, bit)| 1 << (bit % 4)).sum())
    }

    /// The edges on a shortest way between two cells.
    fn distance(&self, from: Cell, to: Cell) -> Option<u64> {
        let mut reached = Grid::filled(self.record.map.region(), false);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, edges)) = queue.pop_front() {
            if cell == to {
                return Some(edges);
            }
            for next in Direction::ALL.map(|way| neighbour(cell, way)) {
                if self.connects(cell, next) && !std::mem::replace(&mut reached[next], true) {
                    queue.push_back((next, edges + 1));
                }
            }
        }
        None
    }

    /// The ticks until a courier has finished its hop, and then until it is at its goal, if it can get there.
    fn ticks_left(&self, courier: &Courier) -> (u64, Option<u64>) {
        let hop = courier.hop.map_or(0, |hop| 10 - u64::from(hop.progress));
        (
            hop,
            self.distance(entering(courier), courier.goal)
                .map(|edges| hop + 10 * edges),
        )
    }

    /// Whether a courier got as far in `ticks` as shortest routes would take it.
    pub fn walked(&self, before: &Courier, after: &Courier, ticks: u64) -> bool {
        let heading = |goal, home| (after.goal, after.home) == (goal, home);
        let (hop, left) = self.ticks_left(before);
        let Some(left) = left else {
            let waits = entering(after) == entering(before)
                && self.ticks_left(after).0 == hop.saturating_sub(ticks);
            return waits && heading(before.goal, before.home);
        };
        if ticks < left {
            return heading(before.goal, before.home)
                && self.ticks_left(after).1 == Some(left - ticks);
        }
        let Some(leg) = self
            .distance(before.goal, before.home)
            .map(|edges| 10 * edges)
        else {
            return *after
                == Courier {
                    at: before.goal,
                    hop: None,
                    goal: before.home,
                    home: before.goal,
                };
        };
        let (legs, spent) = ((ticks - left) / leg, (ticks - left) % leg);
        let (goal, home) = if legs % 2 == 0 {
            (before.home, before.goal)
        } else {
            (before.goal, before.home)
        };
        heading(goal, home) && self.ticks_left(after).1 == Some(leg - spent)
    }
}

/// Checks every rule that holds between commands, and all that a world derives. Says which fails first.
pub fn audit(world: &World) -> Result<(), String> {
    let (record, map) = (&world.record(), world.map());
    let network = Network::new(record);
    let require =
        |holds: bool, broken: &dyn Fn() -> String| if holds { Ok(()) } else { Err(broken()) };
    for cell in map.region().cells() {
        require(!record.roads[cell] || is_land(map, cell), &|| {
            format!("the road on {cell} is not on land")
        })?;
        let (exits, expected) = (
            world.roads()[cell].exits().map(Exits::bits),
            network.tile_mask(cell, 0),
        );
        require(exits == expected, &|| {
            format!("the road on {cell} has mask {exits:x?}, not {expected:x?}")
        })?;
    }
    for (ramp, index) in world.ramps().iter().zip(0..) {
        let ends = ends(ramp.link);
        let sound = ends
            .iter()
            .all(|&end| is_land(map, end) && world.ramp_at(end) == Some(RampId(index)))
            && climb(map, ends) == 1
            && (ramp.id, ramp.link.levels) == (RampId(index), ends.map(|end| map.levels()[end]))
            && ramp.broken != ends.iter().all(|&end| record.roads[end]);
        require(sound, &|| format!("ramp {index} breaks a rule: {ramp:?}"))?;
    }
    require(
        record.ramps.iter().flat_map(ramp_ends).all_unique(),
        &|| "two ramps share an endpoint".into(),
    )?;
    for (index, courier) in record.couriers.iter().enumerate() {
        let walkable = |cell| is_land(map, cell) || is_paved(record, cell);
        let sound = is_paved(record, courier.at)
            && [courier.goal, courier.home].into_iter().all(walkable)
            && ![courier.at, courier.home].contains(&courier.goal)
            && courier
                .hop
                .is_none_or(|hop| (1..10).contains(&hop.progress))
            && network.connects(courier.at, entering(courier));
        require(sound, &|| {
            format!("courier {index} breaks a rule: {courier:?}")
        })?;
    }
    require(record.couriers == world.couriers(), &|| {
        "its couriers are not those of its record".into()
    })?;
    require(record.couriers.len() <= 10_000, &|| {
        "there are too many couriers".into()
    })
}

/// The first record and field in which two worlds differ, as a phrase.
pub fn difference(expected: &Record, actual: &Record) -> Option<String> {
    fn field<T: PartialEq + std::fmt::Debug>(
        name: impl std::fmt::Display,
        expected: T,
        actual: T,
    ) -> Option<String> {
        (expected != actual).then(|| format!("{name} is {actual:?}, not {expected:?}"))
    }
    if expected == actual {
        return None;
    }
    let cell = |cell| {
        field(
            format_args!("the level of {cell}"),
            expected.map.levels()[cell].0,
            actual.map.levels()[cell].0,
        )
        .or_else(|| {
            field(
                format_args!("{cell}"),
                expected.map.grounds()[cell],
                actual.map.grounds()[cell],
            )
        })
        .or_else(|| {
            let [expected, actual] = [expected, actual].map(|record| {
                if record.roads[cell] {
                    "a road"
                } else {
                    "no road"
                }
            });
            (expected != actual).then(|| format!("{cell} has {actual}"))
        })
    };
    let ramp = |(index, (expected, actual))| field(format_args!("ramp {index}"), expected, actual);
    let courier = |(index, (expected, actual)): (usize, (&Courier, &Courier))| {
        let cells = |courier: &Courier| [courier.at, entering(courier), courier.goal, courier.home];
        let progress = |courier: &Courier| courier.hop.map_or(0, |hop| hop.progress);
        let places = itertools::izip!(
            ["cell", "next cell", "goal", "home"],
            cells(expected),
            cells(actual)
        );
        let mut places = places.filter(|(_, expected, actual)| expected != actual);
        field(
            format_args!("courier {index}'s progress"),
            progress(expected),
            progress(actual),
        )
        .or_else(|| {
            places.next().map(|(name, expected, actual)| {
                format!("courier {index}'s {name} is {actual}, not {expected}")
            })
        })
    };
    field(
        "the map's region",
        expected.map.region(),
        actual.map.region(),
    )
    .or_else(|| {
        field(
            "the number of ramps",
            expected.ramps.len(),
            actual.ramps.len(),
        )
    })
    .or_else(|| {
        field(
            "the number of couriers",
            expected.couriers.len(),
            actual.couriers.len(),
        )
    })
    .or_else(|| expected.map.region().cells().find_map(cell))
    .or_else(|| {
        expected
            .ramps
            .iter()
            .zip(&actual.ramps)
            .enumerate()
            .find_map(ramp)
    })
    .or_else(|| {
        expected
            .couriers
            .iter()
            .zip(&actual.couriers)
            .enumerate()
            .find_map(courier)
    })
    .or_else(|| field("the balance", expected.funds, actual.funds))
    .or_else(|| field("the tick count", expected.ticks, actual.ticks))
}
