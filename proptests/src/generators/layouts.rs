//! Many of one thing: long rows of ramps, fields of them, and crowds of couriers.

use super::Draft;
use super::magnitudes::{count, noise};
use super::maps::{Bearing, axes, level, low_levels, origins};
use super::script::{Actions, Script, ticks};
use super::sites::SiteExt;
use crate::scenario::MAX_STEPS;
use crate::subject::caught;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{
    Axis, Cell, Courier, Ground, MAX_COURIERS, MAX_RAMPS, MAX_SIDE, Map, Record, Site, Step, World,
};

/// A layout of more steps than this is given as a save, since each step would be looked at.
const MOST_STEPS: usize = 40;

/// What stands on a map before the play begins.
pub struct Layout {
    pub map: Map,
    /// Straight lines of road, each from its least cell.
    pub roads: Vec<[Cell; 2]>,
    pub ramps: Vec<Site>,
    pub couriers: Vec<[Cell; 2]>,
}

impl Layout {
    pub fn new(map: Map) -> Self {
        Self {
            map,
            roads: Vec::new(),
            ramps: Vec::new(),
            couriers: Vec::new(),
        }
    }

    /// The layout, and then the steps of a script.
    pub(super) fn draft(self, script: Script) -> Draft {
        let mut sights = script.sights();
        sights.extend(self.couriers.last().into_iter().flatten());
        let mut draft = Draft::on(self.map.clone().into(), self.steps(), sights);
        let scenario = &mut draft.scenario;
        // A core that refuses the save is shown up by the steps, which are saved and loaded too.
        if scenario.steps.len() > MOST_STEPS
            && let Ok(Ok(start)) = caught(|| World::from_record(self.record(&scenario.start)))
        {
            scenario.start = start;
            scenario.steps.clear();
        } else {
            let price = 2 * self.map.region().area() + 40 * self.ramps.len();
            scenario.start = World::new(self.map, scenario.start.funds().max(2 * price as u64));
        }
        scenario.steps.extend(script.steps);
        scenario.steps.truncate(MAX_STEPS);
        draft
    }

    fn steps(&self) -> Vec<Step> {
        let roads = self.roads.iter().map(|&[from, to]| Step::Road { from, to });
        let ramps = self.ramps.iter().map(|site| Step::Ramp {
            from: site.a,
            to: site.cell(1),
        });
        let couriers = self
            .couriers
            .iter()
            .map(|&[from, to]| Step::Courier { from, to });
        roads.chain(ramps).chain(couriers).collect()
    }

    fn record(&self, bare: &World) -> Record {
        let mut record = bare.record();
        for &[from, to] in &self.roads {
            for (x, y) in itertools::iproduct!(from.x..=to.x, from.y..=to.y) {
                let cell = Cell::new(x, y);
                record.roads[cell] = self.map.grounds()[cell].is_land();
            }
        }
        record.ramps = self.ramps.clone();
        let hired = |&[from, to]: &[Cell; 2]| Courier {
            at: from,
            hop: None,
            goal: to,
            home: from,
        };
        record.couriers = self.couriers.iter().map(hired).collect();
        record
    }
}

/// Where and which way round a layout lies.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub origin: Cell,
    pub axis: Axis,
    pub low: i32,
    pub rises: bool,
}

pub fn settings() -> impl Strategy<Value = Setting> {
    (origins(), axes(), low_levels(), any::<bool>()).prop_map(|(origin, axis, low, rises)| {
        Setting {
            origin,
            axis,
            low,
            rises,
        }
    })
}

/// Paved steps, two cells deep and `breadth` wide, with `ramps` ramps. One more place, which `gap`
/// chooses, is left free.
fn stepped(setting: Setting, ramps: u32, breadth: u32, gap: Option<Index>) -> (Layout, Script) {
    let places = ramps + 1;
    let rows = places.div_ceil(breadth);
    let bearing = Bearing::new(setting.origin, setting.axis, 2 * rows, breadth);
    let is_high = |along: u32| (along % 2 == 1) == setting.rises;
    let mut layout = Layout::new(
        bearing.map(|along, _| (level(setting.low + i32::from(is_high(along))), Ground::Land)),
    );
    let line = |along| [bearing.cell(along, 0), bearing.cell(along, breadth - 1)];
    layout.roads = (0..2 * rows).map(line).collect();
    let site = |place: u32| Site {
        a: bearing.cell(place / breadth * 2, place % breadth),
        axis: setting.axis,
    };
    layout.ramps = (0..places).map(site).collect();
    let mut script = Script::new(bearing.region);
    let gap = gap.map_or(ramps as usize, |gap| gap.index(places as usize));
    script.gaps.push(layout.ramps.remove(gap));
    script.built.clone_from(&layout.ramps);
    (layout, script)
}

/// One group of any size.
pub(super) fn rows() -> impl Strategy<Value = Draft> {
    let ramps = prop_oneof![3 => count(8..=64), 1 => count(64..=MAX_SIDE - 1)];
    (settings(), ramps, any::<Option<Index>>(), Actions::any()).prop_map(
        |(setting, ramps, gap, actions)| {
            let (layout, mut script) = stepped(setting, ramps, ramps + 1, gap);
            script.perform(&actions);
            layout.draft(script)
        },
    )
}

/// Any number of ramps, up to the most, and then an attempt at one more.
pub(super) fn fields() -> impl Strategy<Value = Draft> {
    (
        settings(),
        count(128..=MAX_RAMPS as u32),
        any::<Option<Index>>(),
    )
        .prop_map(|(setting, ramps, gap)| {
            let (layout, mut script) = stepped(setting, ramps, 2 * ramps.isqrt(), gap);
            let [from, to] = script.gaps[0].ends(false);
            let last = script.built[script.built.len() - 1].a;
            script.steps = vec![
                Step::Preview { from, to },
                Step::Release,
                Step::Remove { at: last },
            ];
            layout.draft(script)
        })
}

/// Any number of couriers on a few ramps, up to the most, and then an attempt at one more.
pub(super) fn crowds() -> impl Strategy<Value = Draft> {
    let couriers = count(4..=MAX_COURIERS as u32);
    (settings(), 1..12u32, couriers, any::<u32>(), ticks()).prop_map(
        |(setting, ramps, couriers, salt, ticks)| {
            let (mut layout, mut script) = stepped(setting, ramps, ramps + 1, None);
            let errand = |id: u32| {
                let site = |end| layout.ramps[noise((salt, id, end), ramps) as usize];
                let is_backward = noise((salt, id), 2) == 0;
                [site(0).ends(is_backward)[0], site(1).ends(is_backward)[1]]
            };
            layout.couriers = (0..couriers).map(errand).collect();
            // The newcomer stands apart, so that it alone decides whether its cell can be cleared.
            let [from, to] = script.gaps[0].ends(false);
            script.steps = vec![
                Step::Courier { from, to },
                Step::Remove { at: from },
                Step::Tick { count: ticks },
            ];
            layout.draft(script)
        },
    )
}
