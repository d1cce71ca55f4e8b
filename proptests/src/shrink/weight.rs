//! What makes a scenario hard to read.

use super::view::{STANDARD_HEIGHT, STANDARD_WIDTH};
use crate::scenario::{Camera, DEFAULT_FUNDS, Scenario, cells_of};
use rampcheck_core::terrain::{Control, Controls, Recipe};
use rampcheck_core::{Cell, Exits, Ground, Level, Step, World};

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
            art,
            ..
        } = scenario;
        let origin = scenario.region().origin();
        let levels = start.map().levels().values();
        let grounds = start.map().grounds().values();
        Self {
            earlier_frames: scenario.earlier.len(),
            starts_from_a_save: !scenario.starts_bare(),
            built_at_start: built(start),
            steps: steps.len(),
            cells: scenario.region().area(),
            recipe_keys: scenario.recipe.as_ref().map_or(0, recipe_keys),
            indirect_steps: steps.iter().filter(|step| is_indirect(step)).count(),
            own_tiles: Exits::all().filter_map(|exits| art.tile(exits)).count(),
            view_keys: view_keys(camera),
            levels_from_zero: levels.iter().map(|&level| from_zero(level)).sum(),
            odd_grounds: grounds.iter().filter(|&&it| it != Ground::Land).count(),
            origin_from_zero: origin.x.unsigned_abs() + origin.y.unsigned_abs(),
            funds_from_default: start.funds().abs_diff(DEFAULT_FUNDS),
            clock: start.ticks(),
            step_lengths: steps.iter().map(|&step| length(step, origin)).sum(),
            frame_from_standard: from_standard(camera),
            zoom_from_native: camera.zoom.map_or(0, |zoom| zoom.percent().abs_diff(100)),
            earlier: scenario.earlier.iter().map(Self::of).collect(),
        }
    }
}

fn built(world: &World) -> usize {
    let roads = world.roads().values().iter();
    let paved = roads.filter(|road| road.exits().is_some()).count();
    paved + world.ramps().len() + world.couriers().len()
}

fn is_indirect(step: &Step) -> bool {
    matches!(step, Step::Preview { .. } | Step::Gesture(_))
}

/// Of two levels as far from zero, the positive is the plainer.
fn from_zero(Level(level): Level) -> u64 {
    2 * u64::from(level.unsigned_abs()) + u64::from(level < 0)
}

/// The default size is large, and any that is chosen counts as plainer.
fn from_standard(camera: &Camera) -> u32 {
    let Some(size) = camera.size else {
        return u32::MAX;
    };
    size.width().abs_diff(STANDARD_WIDTH) + size.height().abs_diff(STANDARD_HEIGHT)
}

/// About how many keys it takes to write a recipe in a file.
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
    let cells = cells_of(step);
    let length = match step {
        Step::Tick { count } => count.into(),
        Step::Road { from, to } | Step::Courier { from, to } => 4 * distance(from, to),
        _ => cells.iter().map(|&cell| distance(origin, cell)).sum(),
    };
    let is_backward = !cells.is_sorted();
    length + u64::from(is_backward)
}

fn distance(from: Cell, to: Cell) -> u64 {
    u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y))
}
