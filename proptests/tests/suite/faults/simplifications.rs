//! What "minimal" means, written without the shrinker's help: none of these still fails.

use itertools::{Itertools, iproduct};
use rampcheck_core::{Cell, Grid, Level, Map, Profile, Region, Step, World};
use rampcheck_proptests::{Camera, Scenario};

pub struct Simplification {
    pub how: String,
    pub simpler: Scenario,
}

impl Simplification {
    fn new(how: impl Into<String>, simpler: Scenario) -> Self {
        let how = how.into();
        Self { how, simpler }
    }
}

pub fn simplifications(case: &Scenario) -> Vec<Simplification> {
    let mut all = vec![in_built_in_art(case)];
    all.extend(dropped_steps(case));
    all.extend(merged_steps(case));
    all.extend(plainer_views(case));
    if case.recipe.is_none() && case.starts_bare() {
        all.extend(cropped_maps(case));
        // A view with a fixed corner would lose sight of a cell that changes its level.
        if case.camera.corner.is_none() {
            all.extend(flatter_maps(case));
        }
    }
    all
}

fn in_built_in_art(case: &Scenario) -> Simplification {
    let mut simpler = case.clone();
    simpler.art = Profile::default();
    Simplification::new("built-in art", simpler)
}

fn dropped_steps(case: &Scenario) -> Vec<Simplification> {
    let mut all = Vec::new();
    for index in 0..case.steps.len() {
        let mut simpler = case.clone();
        simpler.steps.remove(index);
        all.push(Simplification::new(
            format!("step {index} dropped"),
            simpler,
        ));
    }
    all
}

fn merged_steps(case: &Scenario) -> Vec<Simplification> {
    let mut all = Vec::new();
    for [first, second] in (0..case.steps.len()).array_combinations() {
        for step in mergers(case.steps[first], case.steps[second]) {
            let mut simpler = case.clone();
            simpler.steps[first] = step;
            simpler.steps.remove(second);
            let how = format!("steps {first} and {second} as {step:?}");
            all.push(Simplification::new(how, simpler));
        }
    }
    all
}

/// The single steps that might do the work of two.
fn mergers(earlier: Step, later: Step) -> Vec<Step> {
    match (earlier, later) {
        (Step::Road { from: a, to: b }, Step::Road { from: c, to: d }) => {
            let ends = iproduct!([a, b, c, d], [a, b, c, d]);
            ends.map(|(from, to)| Step::Road { from, to }).collect()
        }
        (Step::Preview { from, to }, Step::Release) => vec![Step::Ramp { from, to }],
        _ => Vec::new(),
    }
}

fn plainer_views(case: &Scenario) -> Vec<Simplification> {
    let with = |how: &str, edit: fn(&mut Camera)| {
        let mut simpler = case.clone();
        edit(&mut simpler.camera);
        Simplification::new(how, simpler)
    };
    vec![
        with("no zoom", |camera| camera.zoom = None),
        with("no turn", |camera| camera.turn = None),
        with("no layers", |camera| camera.layers = None),
        with("no style", |camera| camera.style = None),
        with("no background", |camera| camera.background = None),
        with("no corner", |camera| camera.corner = None),
    ]
}

/// The map less its first or last column or row.
fn cropped_maps(case: &Scenario) -> Vec<Simplification> {
    let levels = case.start.map().levels();
    let origin = case.region().origin();
    let width = case.region().width();
    let height = case.region().height();
    let parts = [
        Region::new(Cell::new(origin.x + 1, origin.y), width - 1, height),
        Region::new(Cell::new(origin.x, origin.y + 1), width, height - 1),
        Region::new(origin, width - 1, height),
        Region::new(origin, width, height - 1),
    ];
    let mut all = Vec::new();
    for part in parts.into_iter().flatten() {
        let simpler = on_levels(case, Grid::from_fn(part, |cell| levels[cell]));
        let how = format!("the map cropped to {part:?}");
        all.push(Simplification::new(how, simpler));
    }
    all
}

fn flatter_maps(case: &Scenario) -> Vec<Simplification> {
    let mut all = Vec::new();
    for cell in case.region().cells() {
        let mut levels = case.start.map().levels().clone();
        let Level(level) = levels[cell];
        levels[cell] = Level(level - level.signum());
        let how = format!("{cell} nearer level 0");
        all.push(Simplification::new(how, on_levels(case, levels)));
    }
    all
}

fn on_levels(case: &Scenario, levels: Grid<Level>) -> Scenario {
    let map = Map::new(levels, |cell| case.start.map().grounds()[cell]);
    Scenario {
        start: World::new(map, case.start.funds()),
        ..case.clone()
    }
}
