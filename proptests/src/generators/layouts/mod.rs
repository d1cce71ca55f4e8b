//! Cases that start with much already built.

mod networks;
mod stepped;
mod streets;

pub(super) use networks::networks;
pub(super) use stepped::{crowds, fields, rows};

use super::Draft;
use super::maps::{axes, low_levels, origins};
use super::script::Script;
use crate::oracle::geometry::Ends;
use crate::oracle::model::{RAMP_PRICE, ROAD_PRICE};
use crate::scenario::Scenario;
use crate::subject::caught;
use itertools::iproduct;
use proptest::prelude::{any, prop_compose};
use rampcheck_core::{Axis, Cell, Courier, Map, Record, Site, Step, World};

/// A layout of more steps than this is given as a save, since each step would be looked at.
const MOST_STEPS: usize = 40;

/// Where and which way round a layout lies.
#[derive(Clone, Copy, Debug)]
struct Placement {
    origin: Cell,
    axis: Axis,
    /// The lower of its two levels.
    low: i32,
    /// Whether it starts on that level.
    rises: bool,
}

prop_compose! {
    fn placements()(
        origin in origins(),
        axis in axes(),
        low in low_levels(),
        rises in any::<bool>(),
    ) -> Placement {
        Placement { origin, axis, low, rises }
    }
}

/// What stands on a map before the play begins.
struct Layout {
    map: Map,
    /// Straight lines of road, each from its least cell.
    roads: Vec<Ends>,
    ramps: Vec<Site>,
    /// Sites with roads but no ramp.
    gaps: Vec<Site>,
    couriers: Vec<Ends>,
}

impl Layout {
    fn new(map: Map) -> Self {
        Self {
            map,
            roads: Vec::new(),
            ramps: Vec::new(),
            gaps: Vec::new(),
            couriers: Vec::new(),
        }
    }

    /// A script with no steps yet, to be played on this layout.
    fn script(&self) -> Script {
        let mut script = Script::new(self.map.region());
        script.built.clone_from(&self.ramps);
        script.gaps.clone_from(&self.gaps);
        script
    }

    /// The layout, and then the steps of a script.
    fn draft(self, script: Script) -> Draft {
        let mut landmarks = script.landmarks();
        if let Some(courier) = self.couriers.last() {
            landmarks.extend(courier.cells());
        }
        let mut draft = Draft::on(self.map.clone().into(), self.steps(), landmarks);
        let scenario = &mut draft.scenario;
        // If the core refuses the save, the steps stay. They are saved and loaded too, so the
        // refusal is still reported.
        if scenario.steps.len() > MOST_STEPS
            && let Ok(Ok(start)) = caught(|| World::from_record(self.record(&scenario.start)))
        {
            scenario.start = start;
            scenario.steps.clear();
        } else {
            let funds = scenario.start.funds().max(2 * self.highest_price());
            scenario.start = World::new(self.map, funds);
        }
        scenario.steps.extend(script.steps);
        scenario.steps.truncate(Scenario::MAX_STEPS);
        draft
    }

    /// The price of its ramps, and of a road on every cell.
    fn highest_price(&self) -> u64 {
        ROAD_PRICE * self.map.region().area() as u64 + RAMP_PRICE * self.ramps.len() as u64
    }

    /// The steps that build it.
    fn steps(&self) -> Vec<Step> {
        let roads = self.roads.iter().map(|ends| ends.road());
        let ramps = self.ramps.iter().map(|&site| Ends::of(site).ramp());
        let couriers = self.couriers.iter().map(|ends| ends.courier());
        roads.chain(ramps).chain(couriers).collect()
    }

    /// A bare world's record, with the layout built for nothing.
    fn record(&self, bare: &World) -> Record {
        let mut record = bare.record();
        for &Ends { from, to } in &self.roads {
            for (x, y) in iproduct!(from.x..=to.x, from.y..=to.y) {
                let cell = Cell::new(x, y);
                record.roads[cell] = self.map.grounds()[cell].is_land();
            }
        }
        record.ramps.clone_from(&self.ramps);
        for &Ends { from, to } in &self.couriers {
            record.couriers.push(Courier {
                at: from,
                hop: None,
                goal: to,
                home: from,
            });
        }
        record
    }
}
