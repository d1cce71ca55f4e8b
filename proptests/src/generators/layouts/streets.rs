//! The shapes of road networks.

use super::{Layout, Placement, placements};
use crate::generators::magnitudes::{count, noise};
use crate::generators::maps::{Offset, Plot};
use crate::oracle::geometry::Ends;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{Ground, MAX_SIDE, Map, Site};

/// One cell in this many is a gate.
const GATE_RARITY: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StreetPattern {
    /// Every cell is paved, so that nearly every route is a tie.
    Plaza,
    /// The rim is paved, so that a break means a detour the long way round.
    Loop,
    /// Streets with alleys between them, of which most are missing.
    Maze,
    /// One road that winds to and fro over the whole map.
    Serpentine,
}

const PATTERNS: &[StreetPattern] = &[
    StreetPattern::Plaza,
    StreetPattern::Loop,
    StreetPattern::Maze,
    StreetPattern::Serpentine,
];

/// Streets run along the axis, and a cliff may run across them all.
#[derive(Clone, Copy, Debug)]
pub struct StreetPlan {
    placement: Placement,
    pub plot: Plot,
    pattern: StreetPattern,
    pub length: u32,
    pub breadth: u32,
    /// The last place along the axis before the cliff.
    brink: Option<u32>,
    salt: u32,
}

prop_compose! {
    pub fn street_plans()(
        placement in placements(),
        pattern in select(PATTERNS),
        (length, breadth) in prop_oneof![
            6 => (3..10u32, 2..10u32),
            3 => count(10..=48).prop_flat_map(|side| (Just(side), side - 1..side + 2)),
            1 => count(48..=384).prop_map(|side| (side, side)),
            2 => (count(16..=MAX_SIDE), 1..5u32),
            1 => (count(1_024..=MAX_SIDE), 5..12u32),
        ],
        brink in any::<Option<Index>>(),
        salt in any::<u32>(),
    ) -> StreetPlan {
        let plot = Plot::new(placement.origin, placement.axis, length, breadth);
        let brink = brink.map(|brink| brink.index(length as usize - 1) as u32);
        StreetPlan { placement, plot, pattern, length, breadth, brink, salt }
    }
}

impl StreetPlan {
    /// The roads, with ramps where they meet the cliff, and one courier from end to end.
    pub fn layout(&self) -> Layout {
        let mut layout = Layout::new(self.map());
        layout.roads = self.roads();
        for &road in &layout.roads {
            if let Some(site) = self.ramp_on(road)
                && layout.ramps.last() != Some(&site)
            {
                layout.ramps.push(site);
            }
        }
        let last_road = layout.roads[layout.roads.len() - 1];
        let errand = Ends::new(self.plot.region.origin(), last_road.to);
        layout.couriers.push(errand);
        layout
    }

    fn map(&self) -> Map {
        let Placement { low, rises, .. } = self.placement;
        let level = |at: Offset| match self.brink {
            Some(brink) if (at.along > brink) == rises => low + 1,
            _ => low,
        };
        let ground = |Offset { along, across }| match self.brink {
            // A gate can't carry a ramp.
            Some(brink) if along == brink || along == brink + 1 => Ground::Land,
            _ if noise((self.salt, along, across, "gate"), GATE_RARITY) == 0 => Ground::Gate,
            _ => Ground::Land,
        };
        self.plot.map(level, ground)
    }

    fn roads(&self) -> Vec<Ends> {
        let end = self.length - 1;
        let side = self.breadth - 1;
        let street = |across| Ends::new(self.plot.cell(0, across), self.plot.cell(end, across));
        let mut roads = Vec::new();
        match self.pattern {
            StreetPattern::Plaza => roads.extend((0..=side).map(street)),
            StreetPattern::Loop => {
                roads.extend([street(0), street(side)]);
                roads.extend([self.alley(0, 0, side), self.alley(end, 0, side)]);
            }
            StreetPattern::Maze => {
                for across in (0..=side).step_by(2) {
                    roads.push(street(across));
                    for along in (0..=end).step_by(2) {
                        if noise((self.salt, along, across), 3) == 0 {
                            roads.push(self.alley(along, across, 2));
                        }
                    }
                }
            }
            StreetPattern::Serpentine => {
                for across in (0..=side).step_by(2) {
                    let bend = if across % 4 == 0 { end } else { 0 };
                    roads.extend([street(across), self.alley(bend, across, 1)]);
                }
            }
        }
        roads
    }

    /// A road that goes `reach` cells across the streets, or as far as the plot does.
    pub fn alley(&self, along: u32, across: u32, reach: u32) -> Ends {
        let last = (across + reach).min(self.breadth - 1);
        Ends::new(self.plot.cell(along, across), self.plot.cell(along, last))
    }

    fn ramp_on(&self, road: Ends) -> Option<Site> {
        let brink = self.brink?;
        let Offset { along, across } = self.plot.offset_of(road.from);
        let is_alley = self.plot.offset_of(road.to).along == along;
        // With a ramp on every street, a wide plaza would have no detours.
        let is_wide_plaza = self.pattern == StreetPattern::Plaza && self.breadth > 3;
        if is_alley || (is_wide_plaza && across % 3 != self.salt % 3) {
            return None;
        }
        Some(Site {
            a: self.plot.cell(brink, across),
            axis: self.plot.axis,
        })
    }
}
