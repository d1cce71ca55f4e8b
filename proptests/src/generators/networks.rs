//! Real road networks, with couriers who cross them while they are changed far ahead.

use super::Draft;
use super::layouts::{Layout, Setting, settings};
use super::magnitudes::{count, noise};
use super::maps::{Bearing, level};
use super::script::{Script, ticks};
use crate::scenario::MAX_TICKS;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{Cell, Ground, MAX_SIDE, Site, Step};

const TICKS_PER_EDGE: u32 = 10;

#[derive(Clone, Copy, Debug)]
enum Plan {
    /// Every cell is paved, so that nearly every route is a tie.
    Plaza,
    /// The rim is paved, so that a break means a detour the long way round.
    Loop,
    /// Streets with a block between each two, of which some are missing.
    Maze,
    /// One road that winds to and fro over the whole map.
    Serpentine,
}

/// A network's shape. Its lines run along the axis, and a step runs across them all.
#[derive(Clone, Copy, Debug)]
struct Network {
    plan: Plan,
    length: u32,
    breadth: u32,
    /// The last place along the axis before the step, if there is one.
    brink: Option<Index>,
    salt: u32,
}

/// Something that happens while the couriers are under way.
#[derive(Clone, Copy, Debug)]
enum Event {
    Remove(Index),
    /// The cell is taken away, and after some ticks put back.
    RemoveAndRestore(Index),
    /// A road from a paved cell straight across the map, which may be a short cut.
    Pave(Index),
    Hire([Index; 2]),
    Save,
    Load,
}

impl Network {
    /// Straight lines, as (along, across) of both ends.
    fn lines(&self) -> Vec<[(u32, u32); 2]> {
        let end = self.length - 1;
        let side = self.breadth - 1;
        let lengthwise = |across| [(0, across), (end, across)];
        let streets = (0..=side).step_by(2);
        let mut lines = Vec::new();
        match self.plan {
            Plan::Plaza => lines.extend((0..=side).map(lengthwise)),
            Plan::Loop => lines.extend([
                lengthwise(0),
                lengthwise(side),
                [(0, 0), (0, side)],
                [(end, 0), (end, side)],
            ]),
            Plan::Maze => {
                for across in streets {
                    lines.push(lengthwise(across));
                    let alleys = (0..=end)
                        .step_by(2)
                        .filter(|&along| noise((self.salt, along, across), 3) == 0);
                    lines.extend(
                        alleys.map(|along| [(along, across), (along, side.min(across + 2))]),
                    );
                }
            }
            Plan::Serpentine => {
                for across in streets {
                    let bend = if across % 4 == 0 { end } else { 0 };
                    lines.extend([
                        lengthwise(across),
                        [(bend, across), (bend, side.min(across + 1))],
                    ]);
                }
            }
        }
        lines
    }

    fn layout(&self, setting: Setting) -> (Bearing, Layout) {
        let bearing = Bearing::new(setting.origin, setting.axis, self.length, self.breadth);
        let brink = self
            .brink
            .map(|brink| brink.index(self.length as usize - 1) as u32);
        let describe = |along: u32, across: u32| {
            let is_high = brink.is_some_and(|brink| (along > brink) == setting.rises);
            let is_ramp_end = brink.is_some_and(|brink| along == brink || along == brink + 1);
            let is_gate = !is_ramp_end && noise((self.salt, along, across, "gate"), 24) == 0;
            (
                level(setting.low + i32::from(is_high)),
                if is_gate { Ground::Gate } else { Ground::Land },
            )
        };
        let mut layout = Layout::new(bearing.map(describe));
        for line @ [(start, across), (end, _)] in self.lines() {
            layout
                .roads
                .push(line.map(|(along, across)| bearing.cell(along, across)));
            // A plaza with a ramp on every line would have no detours.
            let is_left_out =
                matches!(self.plan, Plan::Plaza) && across % 3 != self.salt % 3 && self.breadth > 3;
            if let Some(brink) = brink.filter(|_| start < end && !is_left_out) {
                let site = Site {
                    a: bearing.cell(brink, across),
                    axis: setting.axis,
                };
                layout
                    .ramps
                    .extend(Some(site).filter(|site| layout.ramps.last() != Some(site)));
            }
        }
        (bearing, layout)
    }
}

pub(super) fn networks() -> impl Strategy<Value = Draft> {
    let sides = prop_oneof![
        6 => (3..10u32, 2..10u32),
        3 => count(10..=48).prop_flat_map(|side| (Just(side), side - 1..side + 2)),
        1 => count(48..=384).prop_map(|side| (side, side)),
        2 => (count(16..=MAX_SIDE), 1..5u32),
        1 => (count(1_024..=MAX_SIDE), 5..12u32),
    ];
    let plans = select(&[Plan::Plaza, Plan::Loop, Plan::Maze, Plan::Serpentine][..]);
    let network = (plans, sides, any::<(Option<Index>, u32)>()).prop_map(
        |(plan, (length, breadth), (brink, salt))| Network {
            plan,
            length,
            breadth,
            brink,
            salt,
        },
    );
    let event = prop_oneof![
        3 => any::<Index>().prop_map(Event::Remove),
        2 => any::<Index>().prop_map(Event::RemoveAndRestore),
        3 => any::<Index>().prop_map(Event::Pave),
        2 => any::<[Index; 2]>().prop_map(Event::Hire),
        1 => Just(Event::Save),
        1 => Just(Event::Load),
    ];
    let run = || prop_oneof![2 => ticks(), 1 => count(10..=1 << 20)];
    let laps = prop_oneof![Just(0), 1..5u32];
    (
        settings(),
        network,
        (laps, run()),
        vec((event, run()), 0..5),
    )
        .prop_map(|(setting, network, (laps, first_run), events)| {
            let (bearing, mut layout) = network.layout(setting);
            let last_line = layout.roads[layout.roads.len() - 1];
            layout
                .couriers
                .push([bearing.region.origin(), last_line[1]]);
            let mut script = Script::new(bearing.region);
            script.built.clone_from(&layout.ramps);
            // About the longest way there and back.
            let lap = network.length * network.breadth * TICKS_PER_EDGE;
            let count = MAX_TICKS.min(laps * lap + first_run);
            script.steps.push(Step::Tick { count });
            for (event, count) in events {
                let tick = Step::Tick { count };
                script.steps.extend(steps_of(event, tick, bearing, &layout));
                script.steps.push(tick);
            }
            layout.draft(script)
        })
}

fn steps_of(event: Event, tick: Step, bearing: Bearing, layout: &Layout) -> Vec<Step> {
    let paved = |pick: Index| {
        let [from, to] = *pick.get(&layout.roads);
        let dice = pick.index(u32::MAX as usize);
        let between = |from: i32, to: i32| from + noise(dice, from.abs_diff(to) + 1) as i32;
        Cell::new(between(from.x, to.x), between(from.y, to.y))
    };
    match event {
        Event::Remove(pick) => vec![Step::Remove { at: paved(pick) }],
        Event::RemoveAndRestore(pick) => {
            let at = paved(pick);
            vec![Step::Remove { at }, tick, Step::Road { from: at, to: at }]
        }
        Event::Pave(pick) => {
            let along = paved(pick)
                .along(bearing.axis)
                .abs_diff(bearing.region.origin().along(bearing.axis));
            let sideways = bearing.axis.lateral();
            let side = bearing
                .region
                .last()
                .along(sideways)
                .abs_diff(bearing.region.origin().along(sideways));
            vec![Step::Road {
                from: bearing.cell(along, side),
                to: bearing.cell(along, 0),
            }]
        }
        Event::Hire([from, to]) => vec![Step::Courier {
            from: paved(from),
            to: paved(to),
        }],
        Event::Save => vec![Step::Save],
        Event::Load => vec![Step::Load],
    }
}
