//! The interesting states, and how often the core's generated cases must reach each.

use crate::oracle::geometry::{offset, shifted};
use crate::oracle::model::{Model, entering};
use crate::trial::{Played, Trial};
use rampcheck_core::{Axis, Gesture, Layers, Level, Link, Refusal, Step};
use std::ops::RangeInclusive;

/// A state that the generators aim for.
pub struct Target {
    pub name: &'static str,
    /// The least share of generated cases that reach it, in ten-thousandths.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test below reads it"))]
    floor: u64,
    test: Test,
}

enum Test {
    /// Of the world in which the case's own steps end.
    World(fn(&Model) -> bool),
    /// Of the case.
    Case(fn(&Trial) -> bool),
    /// Of any of its own steps, and the world after it.
    Step(fn(&Played, &Model) -> bool),
}

impl Target {
    pub(super) fn is_reached(&self, trial: &Trial) -> bool {
        let Some(model) = trial.play.model() else {
            return false;
        };
        match self.test {
            Test::World(test) => trial.is_end() && test(model),
            Test::Case(test) => trial.is_end() && test(trial),
            Test::Step(test) => {
                trial.position() <= trial.play.own_steps
                    && trial.played().is_some_and(|played| test(played, model))
            }
        }
    }
}

const fn world(name: &'static str, floor: u64, test: fn(&Model) -> bool) -> Target {
    Target {
        name,
        floor,
        test: Test::World(test),
    }
}

const fn case(name: &'static str, floor: u64, test: fn(&Trial) -> bool) -> Target {
    Target {
        name,
        floor,
        test: Test::Case(test),
    }
}

const fn step(name: &'static str, floor: u64, test: fn(&Played, &Model) -> bool) -> Target {
    Target {
        name,
        floor,
        test: Test::Step(test),
    }
}

/// All that a hunt counts.
pub static STATES: &[Target] = &[
    world("a lone ramp", 2_000, |it| has_group(it, 1..=1)),
    world("a group of 2", 1_000, |it| has_group(it, 2..=2)),
    world("a group of 3", 300, |it| has_group(it, 3..=3)),
    world("a group of 4 to 7", 200, |it| has_group(it, 4..=7)),
    world("a group of 8 to 64", 300, |it| has_group(it, 8..=64)),
    world("a group of over 64", 60, |it| {
        has_group(it, 65..=usize::MAX)
    }),
    world("over 256 ramps", 80, |it| it.world.record.ramps.len() > 256),
    world("over 32,768 ramps", 5, |it| {
        it.world.record.ramps.len() > 32_768
    }),
    world("a diagonal neighbour", 50, |it| {
        has_pair(it, 1, 1, |a, b| a.levels == b.levels)
            || has_pair(it, 1, -1, |a, b| a.levels == b.levels)
    }),
    world("an end-to-end neighbour", 30, |it| {
        has_pair(it, 2, 0, |_, _| true)
    }),
    world("a reversed neighbour", 200, |it| {
        has_pair(it, 0, 1, |a, b| a.gradient() != b.gradient())
    }),
    world("a neighbour on other levels", 200, |it| {
        has_pair(it, 0, 1, |a, b| {
            a.gradient() == b.gradient() && a.levels != b.levels
        })
    }),
    world("a ramp along x", 3_000, |it| {
        links(it).any(|link| link.axis == Axis::X)
    }),
    world("a ramp along y", 3_000, |it| {
        links(it).any(|link| link.axis == Axis::Y)
    }),
    world("a rising ramp", 3_000, |it| {
        links(it).any(|link| link.gradient() > 0)
    }),
    world("a falling ramp", 3_000, |it| {
        links(it).any(|link| link.gradient() < 0)
    }),
    world("a ramp at level -128", 500, |it| {
        links(it).any(|link| link.levels.contains(&Level(i8::MIN)))
    }),
    world("a ramp at level 127", 500, |it| {
        links(it).any(|link| link.levels.contains(&Level(i8::MAX)))
    }),
    world("negative coordinates", 3_000, |it| {
        links(it).any(|link| link.a.x.min(link.a.y) < 0)
    }),
    world("a map side over 256", 200, |it| {
        let region = it.world.record.map.region();
        region.width().max(region.height()) > 256
    }),
    world("over 4,096 cells", 200, |it| {
        it.world.record.map.region().area() > 4_096
    }),
    world("a relief of over 64 levels", 150, |it| {
        it.level_range.highest - it.level_range.lowest > 64
    }),
    world("over 256 couriers", 50, |it| {
        it.world.record.couriers.len() > 256
    }),
    world("an errand of over 16 cells", 300, |it| has_errand(it, 16)),
    world("an errand of over 256 cells", 50, |it| has_errand(it, 256)),
    world("funds past 32 bits", 200, |it| {
        it.world.record.funds > u32::MAX.into()
    }),
    world("a clock past 32 bits", 150, |it| {
        it.world.record.ticks > u32::MAX.into()
    }),
    step(
        "a broken ramp",
        1_500,
        |played, it| matches!(played.step, Step::Remove { at } if played.answer.is_ok() && it.world.ramp_at(at).is_some()),
    ),
    step("a repaired ramp", 800, |played, it| {
        let is_repaired = |link| !it.world.is_broken(link);
        matches!(played.step, Step::Road { .. })
            && played
                .prediction
                .ramps
                .iter()
                .any(|ramp| !ramp.is_preview && is_repaired(ramp.link))
    }),
    step("a preview between two ramps", 400, |played, _| {
        played
            .prediction
            .ramps
            .iter()
            .any(|ramp| ramp.is_preview && ramp.effective == 3)
    }),
    step("an unaffordable preview", 200, |_, it| {
        it.shown_preview()
            .is_some_and(|preview| !preview.is_affordable)
    }),
    step("a preview with just its price left", 30, |_, it| {
        it.shown_preview().is_some() && it.world.record.funds == 40
    }),
    step(
        "a purchase with the last of the funds",
        300,
        |played, it| {
            played.answer.is_ok()
                && !played.prediction.cells.is_empty()
                && it.world.record.funds == 0
        },
    ),
    step("a purchase that is short by 1", 300, |played, _| {
        let is_short_by_one = |refusal: &Refusal| matches!(refusal, Refusal::Funds { cost, funds } if cost - funds == 1);
        played.prediction.objections.iter().any(is_short_by_one)
    }),
    step("a ramp or courier past the limit", 5, |played, _| {
        played
            .prediction
            .objections
            .iter()
            .any(|it| matches!(it, Refusal::TooManyRamps | Refusal::TooManyCouriers))
    }),
    step(
        "over 65,536 ticks at once",
        800,
        |played, _| matches!(played.step, Step::Tick { count } if count > 65_536),
    ),
    step("a drag that is let go", 800, |played, _| {
        played.step == Step::Gesture(Gesture::LetGo) && played.command.is_some()
    }),
    step("a drag that is given up", 250, |played, _| {
        played.step == Step::Gesture(Gesture::CancelDrag)
    }),
    step("a save with a courier mid-ramp", 800, |played, it| {
        let mut couriers = it.world.record.couriers.iter();
        played.step == Step::Save
            && couriers.any(|courier| it.world.climb(courier.at, entering(courier)) == 1)
    }),
    step("a load", 1_000, |played, _| {
        played.step == Step::Load && played.answer.is_ok()
    }),
    case("an odd zoom", 3_000, |it| {
        it.view().zoom.percent() % 25 != 0
    }),
    case("a frame side over 1,024", 600, |it| {
        it.view().size.width().max(it.view().size.height()) > 1_024
    }),
    case("layer flat or cuts", 1_000, |it| {
        matches!(it.view().layers, Layers::Flat | Layers::Cuts)
    }),
    case("earlier frames", 1_000, |it| {
        !it.scenario().earlier.is_empty()
    }),
    case("generated terrain", 800, |it| {
        it.scenario().recipe.is_some()
    }),
    case("road art from a profile", 3_000, |it| {
        !it.scenario().art.is_empty()
    }),
];

/// The first ramps show all that a great many would, and are far quicker to go through.
fn links(model: &Model) -> impl Iterator<Item = Link> {
    (0..model.world.record.ramps.len().min(256)).map(|id| model.world.link(id))
}

fn has_group(model: &Model, sizes: RangeInclusive<usize>) -> bool {
    let mask = |link: Link| model.ramp_at(link.a).map_or(0, |ramp| ramp.effective);
    let size = |first: Link| {
        1 + (0..)
            .take_while(|&across| mask(shifted(first, across)) & 2 != 0)
            .count()
    };
    links(model).any(|first| mask(first) & 1 == 0 && sizes.contains(&size(first)))
}

/// Whether two ramps on one axis lie this far apart, along and across.
fn has_pair(model: &Model, along: i32, across: i32, are: fn(Link, Link) -> bool) -> bool {
    links(model).any(|link| {
        let a = offset(link.a, link.axis, along, across);
        let other = model.world.ramp_at(a).map(|id| model.world.link(id));
        other.is_some_and(|other| other.a == a && other.axis == link.axis && are(link, other))
    })
}

fn has_errand(model: &Model, cells: u32) -> bool {
    let mut couriers = model.world.record.couriers.iter();
    couriers.any(|it| it.goal.x.abs_diff(it.home.x) + it.goal.y.abs_diff(it.home.y) > cells)
}

#[cfg(test)]
mod tests {
    use super::STATES;
    use crate::hunt::Hunt;
    use crate::subject::Subject;

    #[test]
    fn cases_reach_every_state_at_least_as_often_as_its_floor() {
        let hunt = Hunt {
            seed: 11,
            cases: 5_000,
            invariants: Vec::new(),
            ..Hunt::new(Subject::default())
        };
        let coverage = hunt.run(|_| true).coverage.unwrap();
        let mut rare = Vec::new();
        for (state, (name, reached)) in STATES.iter().zip(coverage.states()) {
            if reached * 10_000 < state.floor * hunt.cases {
                rare.push(format!("{name}: {reached} of {}", hunt.cases));
            }
        }
        assert!(rare.is_empty(), "{rare:#?}");
    }
}
