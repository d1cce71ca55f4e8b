//! The interesting states, and how often generated cases must reach each.

use crate::oracle::geometry::{ends, neighbour, offset};
use crate::{Moment, Trial};
use itertools::Itertools;
use rampcheck_core::*;

/// Something that a case may reach.
pub struct State {
    /// What it is.
    pub name: &'static str,
    /// The least share of generated cases that reach it, in thousandths.
    pub floor: u64,
    reached: fn(&Trial) -> bool,
}

const fn state(name: &'static str, floor: u64, reached: fn(&Trial) -> bool) -> State {
    State {
        name,
        floor,
        reached,
    }
}

/// All that is counted.
pub static STATES: [State; 25] = [
    state("a lone ramp", 200, |trial| has_group(trial, 1..=1)),
    state("a group of 2", 100, |trial| has_group(trial, 2..=2)),
    state("a group of 3", 30, |trial| has_group(trial, 3..=3)),
    state("a group of 4 to 7", 20, |trial| has_group(trial, 4..=7)),
    state("a group of 8", 1, |trial| has_group(trial, 8..=usize::MAX)),
    state("a diagonal neighbour", 5, |trial| {
        has_pair(trial, &[(1, 1), (1, -1)], |a, b| a.levels == b.levels)
    }),
    state("an end-to-end neighbour", 3, |trial| {
        has_pair(trial, &[(2, 0)], |_, _| true)
    }),
    state("a reversed neighbour", 20, |trial| {
        has_pair(trial, &[(0, 1)], |a, b| a.gradient() != b.gradient())
    }),
    state("a neighbour on other levels", 20, |trial| {
        has_pair(trial, &[(0, 1)], |a, b| {
            a.gradient() == b.gradient() && a.levels != b.levels
        })
    }),
    state("a ramp along x", 300, |trial| {
        has_ramp(trial, |link| link.axis == Axis::X)
    }),
    state("a ramp along y", 300, |trial| {
        has_ramp(trial, |link| link.axis == Axis::Y)
    }),
    state("a rising ramp", 300, |trial| {
        has_ramp(trial, |link| link.gradient() > 0)
    }),
    state("a falling ramp", 300, |trial| {
        has_ramp(trial, |link| link.gradient() < 0)
    }),
    state("a ramp at level -128", 50, |trial| {
        has_ramp(trial, |link| link.levels.contains(&Level(i8::MIN)))
    }),
    state("a ramp at level 127", 50, |trial| {
        has_ramp(trial, |link| link.levels.contains(&Level(i8::MAX)))
    }),
    state("negative coordinates", 300, |trial| {
        has_ramp(trial, |link| link.a.x.min(link.a.y) < 0)
    }),
    state("a broken ramp", 150, |trial| {
        has_moment(trial, |moment| broken(&*moment.after) > 0)
    }),
    state("a repaired ramp", 80, |trial| {
        has_moment(trial, |moment| {
            moment.step != Step::Load && broken(&*moment.after) < broken(&*moment.before)
        })
    }),
    state("a preview between two ramps", 40, |trial| {
        let between = |moment: &Moment| {
            crate::oracle::expected_ramps(&*moment.after)
                .pop()
                .is_some_and(|last| last.previewed && last.effective == 3)
        };
        has_moment(trial, |moment| {
            matches!(moment.step, Step::Preview { .. }) && between(moment)
        })
    }),
    state("an unaffordable preview", 20, |trial| {
        has_moment(trial, |moment| {
            moment
                .after
                .preview()
                .is_some_and(|preview| matches!(preview.verdict, Verdict::Unaffordable(_)))
        })
    }),
    state("a save with a courier mid-ramp", 80, |trial| {
        has_moment(trial, |moment| {
            moment.step == Step::Save && has_courier_mid_ramp(moment.after.world())
        })
    }),
    state("a load", 100, |trial| {
        has_moment(trial, |moment| {
            moment.step == Step::Load && moment.result.is_ok()
        })
    }),
    state("an odd zoom", 300, |trial| {
        trial.shot().view.zoom.percent() % 25 != 0
    }),
    state("generated terrain", 80, |trial| {
        trial.scenario.recipe.is_some()
    }),
    state("road art from a profile", 300, |trial| {
        !trial.scenario.art.is_empty()
    }),
];

/// Which of [`STATES`] a case reaches.
pub fn states_reached(trial: &Trial) -> [bool; STATES.len()] {
    STATES.each_ref().map(|state| (state.reached)(trial))
}

fn has_ramp(trial: &Trial, is: fn(Link) -> bool) -> bool {
    trial.ramps().iter().any(|ramp| is(ramp.link))
}

fn has_moment(trial: &Trial, is: impl Fn(&Moment) -> bool) -> bool {
    trial.history().iter().any(is)
}

fn has_group(trial: &Trial, sizes: std::ops::RangeInclusive<usize>) -> bool {
    let mask_at = |link: Link| {
        trial
            .ramps()
            .iter()
            .find(|ramp| ramp.link == link)
            .map_or(0, |ramp| ramp.effective)
    };
    let size = |link: Link| {
        let row = (0..).map(|across| Link {
            a: offset(link.a, link.axis, 0, across),
            ..link
        });
        1 + row.take_while(|&link| mask_at(link) & 2 != 0).count()
    };
    trial
        .ramps()
        .iter()
        .any(|first| first.effective & 1 == 0 && sizes.contains(&size(first.link)))
}

/// Whether two ramps on one axis lie at any of these offsets, along and across.
fn has_pair(trial: &Trial, offsets: &[(i32, i32)], are: fn(Link, Link) -> bool) -> bool {
    let links = trial.ramps().iter().map(|ramp| ramp.link);
    links.clone().cartesian_product(links).any(|(a, b)| {
        a.axis == b.axis
            && offsets
                .iter()
                .any(|&(along, across)| offset(a.a, a.axis, along, across) == b.a)
            && are(a, b)
    })
}

fn broken(game: &dyn crate::Game) -> usize {
    game.world()
        .ramps()
        .iter()
        .filter(|ramp| ramp.broken)
        .count()
}

fn has_courier_mid_ramp(world: &World) -> bool {
    let crossed = world
        .couriers()
        .iter()
        .filter_map(|courier| Some([courier.at, neighbour(courier.at, courier.hop?.direction)]));
    crossed.into_iter().any(|[from, to]| {
        world
            .ramps()
            .iter()
            .any(|ramp| ends(ramp.link) == [from.min(to), from.max(to)])
    })
}
