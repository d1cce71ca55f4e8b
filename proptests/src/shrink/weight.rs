//! What makes a scenario hard to read.

use super::view::FRAME;
use crate::scenario::cells_of;
use crate::scenario::{Camera, DEFAULT_FUNDS, Scenario};
use rampcheck_core::terrain::{Control, Controls, Recipe};
use rampcheck_core::{Cell, Exits, Ground, Step, World};

/// The fields are in the order of their harm, so the derived order is the shrinker's.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    earlier_frames: usize,
    starts_from_a_save: bool,
    built_at_start: usize,
    steps: usize,
    cells: usize,
    recipe_keys: usize,
    indirect_steps: usize,
    own_tiles: usize,
    view_keys: usize,
    levels_from_zero: u64,
    odd_grounds: usize,
    origin_from_zero: u32,
    funds_from_default: u64,
    clock: u64,
    step_lengths: u64,
    frame_from_standard: u32,
    zoom_from_native: u32,
    earlier: Vec<Weight>,
}

impl Weight {
    pub fn of(scenario: &Scenario) -> Self {
        let Scenario {
            start,
            steps,
            camera,
            ..
        } = scenario;
        let map = start.map();
        let origin = map.region().origin();
        let is_indirect = |step: &&Step| matches!(step, Step::Preview { .. } | Step::Gesture(_));
        // Of two levels as far from zero, the positive is the plainer.
        let from_zero = |level: i8| 2 * u64::from(level.unsigned_abs()) + u64::from(level < 0);
        let size = camera
            .size
            .map_or([u32::MAX / 4; 2], |size| [size.width(), size.height()]);
        Self {
            earlier_frames: scenario.earlier.len(),
            starts_from_a_save: !scenario.starts_bare(),
            built_at_start: built(start),
            steps: steps.len(),
            cells: map.region().area(),
            recipe_keys: scenario.recipe.as_ref().map_or(0, recipe_keys),
            indirect_steps: steps.iter().filter(is_indirect).count(),
            own_tiles: Exits::all()
                .filter_map(|exits| scenario.art.tile(exits))
                .count(),
            view_keys: view_keys(camera),
            levels_from_zero: map
                .levels()
                .values()
                .iter()
                .map(|level| from_zero(level.0))
                .sum(),
            odd_grounds: map
                .grounds()
                .values()
                .iter()
                .filter(|&&ground| ground != Ground::Land)
                .count(),
            origin_from_zero: origin.x.unsigned_abs() + origin.y.unsigned_abs(),
            funds_from_default: start.funds().abs_diff(DEFAULT_FUNDS),
            clock: start.ticks(),
            step_lengths: steps.iter().map(|&step| length(step, origin)).sum(),
            frame_from_standard: size[0].abs_diff(FRAME[0]) + size[1].abs_diff(FRAME[1]),
            zoom_from_native: camera.zoom.map_or(0, |zoom| zoom.percent().abs_diff(100)),
            earlier: scenario.earlier.iter().map(Self::of).collect(),
        }
    }
}

fn built(world: &World) -> usize {
    let roads = world
        .roads()
        .values()
        .iter()
        .filter(|road| road.exits().is_some());
    roads.count() + world.ramps().len() + world.couriers().len()
}

fn recipe_keys(recipe: &Recipe) -> usize {
    let is_set =
        |&control: &Control| recipe.controls.get(control) != Controls::default().get(control);
    1 + Control::all().filter(is_set).count() + usize::from(recipe.seed != 0)
}

fn view_keys(camera: &Camera) -> usize {
    let keys = [
        camera.zoom.is_some(),
        camera.turn.is_some(),
        camera.layers.is_some(),
        camera.style.is_some(),
        camera.background.is_some(),
        camera.corner.is_some(),
    ];
    keys.into_iter().filter(|&is_chosen| is_chosen).count()
}

/// A step is plainer the shorter it is, the nearer the origin, and if it runs forward.
fn length(step: Step, origin: Cell) -> u64 {
    let distance =
        |from: Cell, to: Cell| u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y));
    let cells = cells_of(step);
    let is_backward = u64::from(!cells.is_sorted());
    match step {
        Step::Tick { count } => count.into(),
        Step::Road { from, to } | Step::Courier { from, to } => {
            4 * distance(from, to) + is_backward
        }
        _ => {
            cells
                .iter()
                .map(|&cell| distance(origin, cell))
                .sum::<u64>()
                + is_backward
        }
    }
}
