//! Makes a failing scenario as small as it will go, wherever it came from.
//!
//! Each pass proposes simpler scenarios. One is kept only if it weighs less and still fails, so shrinking ends, and
//! it ends only when no pass has anything left that fails.

mod look;
mod map;
mod steps;

use crate::scenario::cells_of;
use crate::{Camera, DEFAULT_FUNDS, Invariant, Outcome, Rig, Scenario, Trial, Violation};
use rampcheck_core::terrain::{Control, Controls};
use rampcheck_core::*;

/// Simpler scenarios, the boldest first.
type Candidates<'a> = Box<dyn Iterator<Item = Scenario> + 'a>;

const PASSES: [fn(&Scenario) -> Candidates; 14] = [
    look::small_frame,
    map::around_steps,
    steps::unbuild,
    steps::drop_some,
    look::plain_art,
    map::forget_recipe,
    look::plain_view,
    map::crop,
    steps::merge,
    steps::shorten,
    map::plain_recipe,
    map::plain_ground,
    map::flatten,
    map::recentre,
];

/// A minimal scenario that breaks the same one of `invariants`, and how it does.
pub fn shrink(
    rig: &Rig,
    invariants: &[&Invariant],
    mut scenario: Scenario,
    mut violation: Violation,
) -> (Scenario, Violation) {
    let Some(invariant) = invariants.iter().find(|it| it.name == violation.invariant) else {
        return (scenario, violation);
    };
    let fails = |candidate: Scenario| match invariant.run(&Trial::new(rig, &candidate)) {
        Outcome::Violated(violation) => Some((candidate, violation)),
        _ => None,
    };
    let focused = map::around_violation(&scenario, &violation).find_map(fails);
    (scenario, violation) = focused.unwrap_or((scenario, violation));
    let mut idle_passes = 0;
    for pass in PASSES.into_iter().cycle() {
        // A pass goes on from where it last succeeded, and starts again on its next turn.
        let mut tried = 0;
        loop {
            let limit = weight(&scenario);
            let lighter = pass(&scenario)
                .enumerate()
                .skip(tried)
                .filter(|(_, candidate)| weight(candidate) < limit);
            let Some((index, smaller)) =
                { lighter }.find_map(|(index, candidate)| Some((index, fails(candidate)?)))
            else {
                break;
            };
            ((scenario, violation), tried, idle_passes) = (smaller, index, 0);
        }
        idle_passes += 1;
        if idle_passes > PASSES.len() {
            break;
        }
    }
    (scenario, violation)
}

/// What makes a scenario hard to read, the worst first.
fn weight(scenario: &Scenario) -> [u64; 11] {
    let Scenario {
        start,
        recipe,
        art,
        steps,
        camera,
        ..
    } = scenario;
    let (map, origin) = (start.map(), scenario.region().origin());
    let from_origin =
        |cell: Cell| u64::from(cell.x.abs_diff(origin.x)) + u64::from(cell.y.abs_diff(origin.y));
    let bulk = |&step: &Step| match step {
        Step::Tick { count } => count.into(),
        Step::Road { from, to } => {
            4 * (u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y)))
                + u64::from(from > to)
        }
        Step::Ramp { from, to } | Step::Preview { from, to } => {
            from_origin(from) + from_origin(to) + u64::from(from > to)
        }
        step => cells_of(step).map(from_origin).sum(),
    };
    let controls = |controls: Controls| {
        Control::all()
            .filter(|&it| controls.get(it) != Controls::default().get(it))
            .count()
    };
    let Camera {
        size,
        zoom,
        turn,
        layers,
        style,
        background,
        corner,
    } = *camera;
    let chosen = [
        zoom.is_some(),
        turn.is_some(),
        layers.is_some(),
        style.is_some(),
        background.is_some(),
        corner.is_some(),
    ];
    [
        (!scenario.starts_bare()).into(),
        steps.len() as u64,
        map.region().area() as u64,
        recipe.map_or(0, |recipe| {
            1 + controls(recipe.controls) as u64 + u64::from(recipe.seed != 0)
        }),
        steps
            .iter()
            .filter(|step| matches!(step, Step::Preview { .. }))
            .count() as u64,
        Exits::all().filter_map(|exits| art.tile(exits)).count() as u64,
        chosen.map(u64::from).iter().sum::<u64>() + u64::from(size != Some(look::frame())),
        map.levels()
            .values()
            .iter()
            .map(|level| u64::from(level.0.unsigned_abs()) * 2 + u64::from(level.0 < 0))
            .sum(),
        map.grounds()
            .values()
            .iter()
            .filter(|&&ground| ground != Ground::Land)
            .count() as u64,
        u64::from(origin.x.unsigned_abs() + origin.y.unsigned_abs())
            + u64::from(start.funds() != DEFAULT_FUNDS),
        steps.iter().map(bulk).sum(),
    ]
}

/// A length, then its half, and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors((length > 0).then_some(length), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    })
}
