//! Cases for a game that offers only the seam: the same land and plays, cut to what it declares.

use super::aims::aims;
use super::magnitudes::count;
use super::maps::{Land, clamped_level, clamped_region};
use super::plays::plays;
use super::sites::suits_a_ramp;
use super::views::backgrounds;
use crate::scenario::Scenario;
use crate::seam::{Ability, Declaration};
use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_compose, prop_oneof};
use proptest::sample::select;
use rampcheck_core::{Cell, Grid, Ground, Map, Region, Site, Size, Step, View, Zoom};

// Such a game may take its time over each tick and each cell, and keep its positions in floats.
const MOST_TICKS: u32 = 100;
const MOST_CELLS: u32 = 1 << 12;
const MOST_ORIGIN: i32 = 512;

prop_compose! {
    pub fn scenarios(declaration: Declaration, lands: BoxedStrategy<Land>)(
        land in lands,
        play in plays(),
        aim in aims(views(&declaration)),
    ) -> Scenario {
        let draft = play.on(fitted(&declaration, &land));
        let mut scenario = draft.scenario;
        let view = aim.at(&declaration.projection, scenario.start.map(), &draft.landmarks);
        scenario.camera = view.into();
        scenario.steps = playable(&declaration, &scenario.steps);
        scenario
    }
}

fn playable(declaration: &Declaration, steps: &[Step]) -> Vec<Step> {
    let mut playable = Vec::new();
    for &(mut step) in steps {
        let Some(ability) = Ability::needed_for(step) else {
            continue;
        };
        if ability == Ability::Courier || !declaration.can(ability) {
            continue;
        }
        if let Step::Tick { count } = &mut step {
            *count = MOST_TICKS.min(*count);
        }
        playable.push(step);
    }
    playable
}

/// Bare land, cropped, moved and lowered until the game takes it.
fn fitted(declaration: &Declaration, land: &Land) -> Land {
    let old = land.map.region();
    let region = fitted_region(declaration, old);
    let dx = region.origin().x - old.origin().x;
    let dy = region.origin().y - old.origin().y;

    let taken = declaration.levels_taken();
    let least = i32::from(*taken.start());
    let most = i32::from(*taken.end());
    // The map sinks until its peaks fit. It then rises until its low ground fits, or at least the
    // cell that matters most and the level below that. Whatever is still out of range is cut off.
    let key_cell = land.target.map_or(old.origin(), |site| site.a);
    let below_key_cell = land.map.levels()[key_cell].wide() - 1;
    let lowest_kept = land.map.lowest().wide().max(below_key_cell);
    let sunk = (most - land.map.highest().wide()).min(0);
    let lift = sunk.max(least - lowest_kept);

    let levels = Grid::from_fn(region, |cell| {
        let old_level = land.map.levels()[Cell::new(cell.x - dx, cell.y - dy)];
        clamped_level((old_level.wide() + lift).clamp(least, most))
    });
    let map = Map::new(levels, |_| Ground::Land);
    let target = land.target.map(|site| Site {
        a: Cell::new(site.a.x + dx, site.a.y + dy),
        ..site
    });
    Land {
        target: target.filter(|&site| suits_a_ramp(&map, site)),
        ..map.into()
    }
}

fn fitted_region(declaration: &Declaration, old: Region) -> Region {
    let width = old.width().min(declaration.max_width);
    let most_height = declaration.max_height.min(MOST_CELLS / width);
    let height = old.height().min(most_height);
    let origin = if declaration.any_origin {
        Cell::new(old.origin().x % MOST_ORIGIN, old.origin().y % MOST_ORIGIN)
    } else {
        Cell::default()
    };
    clamped_region(origin, width, height)
}

fn views(declaration: &Declaration) -> impl Strategy<Value = View> + use<> {
    let has_background = declaration.can(Ability::Background);
    let parts = (sizes(declaration), zooms(declaration), backgrounds());
    parts.prop_map(move |(size, zoom, background)| {
        let mut view = View::new(size);
        view.zoom = zoom;
        if has_background {
            view.background = background;
        }
        view
    })
}

/// Mostly a few cells each way.
fn sizes(declaration: &Declaration) -> impl Strategy<Value = Size> + use<> {
    let cell = declaration.projection.width.clamp(32, 128) as u32;
    let sides = prop_oneof![
        12 => (2 * cell..5 * cell, 3 * cell / 2..3 * cell),
        1 => (count(256..=2_048), 24..48u32),
        1 => (24..48u32, count(256..=2_048)),
    ];
    sides.prop_map(|(width, height)| Size::clamped(width, height))
}

fn zooms(declaration: &Declaration) -> impl Strategy<Value = Zoom> + use<> {
    let all: Vec<Zoom> = declaration.zooms.iter().copied().collect();
    let plainest = declaration.plainest_zoom();
    // People zoom in round steps, so those should be tried before a hunt's time is up.
    let mut round = all.clone();
    round.retain(|zoom| zoom.percent() % 10 == 0);
    round.push(plainest);
    prop_oneof![2 => Just(plainest), 2 => select(round), 1 => select(all)]
}
