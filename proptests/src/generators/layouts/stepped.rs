//! Many of one thing: long rows of ramps, fields of them, and crowds of couriers.

use super::{Layout, Placement, placements};
use crate::generators::Draft;
use crate::generators::actions::{actions, ticks};
use crate::generators::heading::Heading;
use crate::generators::magnitudes::{count, noise};
use crate::generators::maps::{Offset, Plot};
use crate::oracle::geometry::Ends;
use proptest::prelude::{any, prop_compose, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Ground, MAX_COURIERS, MAX_RAMPS, MAX_SIDE, Site, Step};

prop_compose! {
    /// One group of any size.
    pub fn rows()(
        placement in placements(),
        ramps in prop_oneof![3 => count(8..=64), 1 => count(64..=MAX_SIDE - 1)],
        gap in any::<Option<Index>>(),
        actions in actions(),
    ) -> Draft {
        let layout = stepped(placement, ramps, ramps + 1, gap);
        let mut script = layout.script();
        actions.perform(&mut script);
        layout.draft(script)
    }
}

prop_compose! {
    /// Any number of ramps, up to the most, and then an attempt at one more.
    pub fn fields()(
        placement in placements(),
        ramps in count(128..=MAX_RAMPS as u32),
        gap in any::<Option<Index>>(),
    ) -> Draft {
        let layout = stepped(placement, ramps, 2 * ramps.isqrt(), gap);
        let last_ramp = layout.ramps[layout.ramps.len() - 1];
        let mut script = layout.script();
        script.steps = vec![
            Ends::of(layout.gaps[0]).preview(),
            Step::Release,
            Step::Remove { at: last_ramp.a },
        ];
        layout.draft(script)
    }
}

prop_compose! {
    /// Any number of couriers on a few ramps, up to the most, and then an attempt at one more.
    pub fn crowds()(
        placement in placements(),
        ramps in 1..12u32,
        couriers in count(4..=MAX_COURIERS as u32),
        salt in any::<u32>(),
        count in ticks(),
    ) -> Draft {
        let mut layout = stepped(placement, ramps, ramps + 1, None);
        for id in 0..couriers {
            layout.couriers.push(errand(&layout.ramps, salt, id));
        }
        // The newcomer stands apart, so that it alone decides whether its cell can be cleared.
        let newcomer = Ends::of(layout.gaps[0]);
        let mut script = layout.script();
        script.steps = vec![
            newcomer.courier(),
            Step::Remove { at: newcomer.from },
            Step::Tick { count },
        ];
        layout.draft(script)
    }
}

/// From one end of some ramp to the other end of some ramp.
fn errand(ramps: &[Site], salt: u32, id: u32) -> Ends {
    let heading = match noise((salt, id), 2) {
        0 => Heading::Backward,
        _ => Heading::Forward,
    };
    let some_ramp = |draw: u32| {
        let index = noise((salt, id, draw), ramps.len() as u32);
        heading.along(ramps[index as usize])
    };
    Ends::new(some_ramp(0).from, some_ramp(1).to)
}

/// Paved lines that are low and high by turns, with `ramps` ramps in rows of `breadth`. One more
/// site is left as a gap: the one that `gap` chooses, or else the last.
fn stepped(placement: Placement, ramps: u32, breadth: u32, gap: Option<Index>) -> Layout {
    let Placement {
        origin,
        axis,
        low,
        rises,
    } = placement;
    let sites = ramps + 1;
    let length = 2 * sites.div_ceil(breadth);
    let plot = Plot::new(origin, axis, length, breadth);
    let is_high = |at: Offset| (at.along % 2 == 1) == rises;
    let map = plot.map(|at| low + i32::from(is_high(at)), |_| Ground::Land);

    let mut layout = Layout::new(map);
    for along in 0..length {
        let line = Ends::new(plot.cell(along, 0), plot.cell(along, breadth - 1));
        layout.roads.push(line);
    }
    for index in 0..sites {
        let a = plot.cell(index / breadth * 2, index % breadth);
        layout.ramps.push(Site { a, axis });
    }
    let gap = gap.map_or(ramps as usize, |gap| gap.index(sites as usize));
    let site = layout.ramps.remove(gap);
    layout.gaps.push(site);
    layout
}
