//! The interesting states, and how often the core's generated cases must reach each.

mod steps;
mod worlds;

use crate::oracle::model::Model;
use crate::trial::{Played, Trial};
use rampcheck_core::{Axis, Layers, Level};
use worlds::{has_errand, has_group, has_ramp};

/// A state that the generators must reach, or the invariants would never be asked about it.
pub struct CountedState {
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

impl CountedState {
    pub fn is_reached(&self, trial: &Trial) -> bool {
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

const fn world(name: &'static str, floor: u64, test: fn(&Model) -> bool) -> CountedState {
    CountedState {
        name,
        floor,
        test: Test::World(test),
    }
}

const fn case(name: &'static str, floor: u64, test: fn(&Trial) -> bool) -> CountedState {
    CountedState {
        name,
        floor,
        test: Test::Case(test),
    }
}

const fn step(name: &'static str, floor: u64, test: fn(&Played, &Model) -> bool) -> CountedState {
    CountedState {
        name,
        floor,
        test: Test::Step(test),
    }
}

/// All that a hunt counts.
pub static STATES: &[CountedState] = &[
    world("a lone ramp", 2_000, |it| has_group(it, 1..=1)),
    world("a group of 2", 1_000, |it| has_group(it, 2..=2)),
    world("a group of 3", 300, |it| has_group(it, 3..=3)),
    world("a group of 4 to 7", 200, |it| has_group(it, 4..=7)),
    world("a group of 8 to 64", 300, |it| has_group(it, 8..=64)),
    world("a group of over 64", 60, |it| has_group(it, 65..)),
    world("over 256 ramps", 80, |it| worlds::ramps(it) > 256),
    world("over 32,768 ramps", 5, |it| worlds::ramps(it) > 32_768),
    world("a diagonal neighbour", 50, worlds::has_diagonal_pair),
    world("an end-to-end neighbour", 30, worlds::has_end_to_end_pair),
    world("a reversed neighbour", 200, worlds::has_reversed_pair),
    world("a neighbour on other levels", 200, worlds::has_stepped_pair),
    world("a ramp along x", 3_000, |it| {
        has_ramp(it, |ramp| ramp.axis == Axis::X)
    }),
    world("a ramp along y", 3_000, |it| {
        has_ramp(it, |ramp| ramp.axis == Axis::Y)
    }),
    world("a rising ramp", 3_000, |it| {
        has_ramp(it, |ramp| ramp.gradient() > 0)
    }),
    world("a falling ramp", 3_000, |it| {
        has_ramp(it, |ramp| ramp.gradient() < 0)
    }),
    world("a ramp at level -128", 500, |it| {
        has_ramp(it, |ramp| ramp.levels.contains(&Level(i8::MIN)))
    }),
    world("a ramp at level 127", 500, |it| {
        has_ramp(it, |ramp| ramp.levels.contains(&Level(i8::MAX)))
    }),
    world("negative coordinates", 3_000, |it| {
        has_ramp(it, |ramp| ramp.a.x < 0 || ramp.a.y < 0)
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
    step("a broken ramp", 1_500, steps::breaks_a_ramp),
    step("a repaired ramp", 800, steps::repairs_a_ramp),
    step("a preview between two ramps", 400, steps::previews_in_a_gap),
    step("an unaffordable preview", 200, steps::previews_too_dear),
    step(
        "a preview with just its price left",
        30,
        steps::previews_with_exact_funds,
    ),
    step(
        "a purchase with the last of the funds",
        300,
        steps::spends_all,
    ),
    step("a purchase that is short by 1", 300, steps::is_short_by_one),
    step(
        "a ramp or courier past the limit",
        5,
        steps::is_past_a_limit,
    ),
    step("over 65,536 ticks at once", 800, steps::is_a_long_tick),
    step("a drag that is let go", 800, steps::completes_a_drag),
    step("a drag that is given up", 250, steps::cancels_a_drag),
    step("a save with a courier mid-ramp", 800, steps::saves_mid_ramp),
    step("a load", 1_000, steps::loads),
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
