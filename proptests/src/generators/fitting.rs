//! Cases for a game that offers only the seam: the same land and plays, cut to what it declares.

use super::magnitudes::count;
use super::maps::{Land, level, region};
use super::plays;
use super::sites::SiteExt;
use super::views::{Aim, backgrounds};
use crate::Scenario;
use crate::seam::{Ability, Declaration};
use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_oneof};
use proptest::sample::select;
use rampcheck_core::{Cell, Grid, Ground, Map, Site, Size, Step, View, Zoom};
use std::sync::Arc;

/// Such a game may take its time over each tick and each cell, and keep its positions in floats.
const MOST_TICKS: u32 = 100;
const MOST_CELLS: u32 = 1 << 12;
const MOST_ORIGIN: i32 = 512;

pub fn scenarios(declaration: &Declaration, lands: BoxedStrategy<Land>) -> BoxedStrategy<Scenario> {
    let aims = Aim::with(views(declaration));
    let declaration = Arc::new(declaration.clone());
    let fit = move |(land, play, aim): (Land, plays::Play, Aim)| {
        let draft = play.on(fitted(&declaration, &land));
        let steps = draft
            .scenario
            .steps
            .iter()
            .filter_map(|&step| allowed(&declaration, step))
            .collect();
        let view = aim.at(
            &declaration.projection,
            draft.scenario.start.map(),
            &draft.sights,
        );
        Scenario {
            steps,
            camera: view.into(),
            ..draft.scenario
        }
    };
    (lands, plays::plays(), aims).prop_map(fit).boxed()
}

fn allowed(declaration: &Declaration, step: Step) -> Option<Step> {
    let ability = Ability::needed_for(step)?;
    if ability == Ability::Courier || !declaration.can(ability) {
        return None;
    }
    match step {
        Step::Tick { count } => Some(Step::Tick {
            count: count.min(MOST_TICKS),
        }),
        other => Some(other),
    }
}

/// Bare land, cropped, moved and lowered until the game takes it.
fn fitted(declaration: &Declaration, land: &Land) -> Land {
    let old = land.map.region();
    let width = old.width().min(declaration.max_width);
    let height = old
        .height()
        .min(declaration.max_height)
        .min(MOST_CELLS / width);
    let origin = if declaration.any_origin {
        Cell::new(old.origin().x % MOST_ORIGIN, old.origin().y % MOST_ORIGIN)
    } else {
        Cell::default()
    };
    let shift = Cell::new(origin.x - old.origin().x, origin.y - old.origin().y);
    let taken = declaration.levels_taken();
    let [least, most] = [*taken.start(), *taken.end()].map(i32::from);
    // The map sinks until its peaks fit, and then rises until its first cell does. The rest is cut
    // off.
    let first = land.map.levels()[land.aim.map_or(old.origin(), |site| site.a)].wide();
    let lift = (most - land.map.highest().wide())
        .min(0)
        .max(least - land.map.lowest().wide().max(first - 1));
    let levels = Grid::from_fn(region(origin, width, height), |cell| {
        let old_level = land.map.levels()[Cell::new(cell.x - shift.x, cell.y - shift.y)];
        level((old_level.wide() + lift).clamp(least, most))
    });
    let map = Map::new(levels, |_| Ground::Land);
    let aim = land.aim.map(|site| Site {
        a: Cell::new(site.a.x + shift.x, site.a.y + shift.y),
        ..site
    });
    Land {
        aim: aim.filter(|site| site.is_on(&map)),
        ..map.into()
    }
}

fn views(declaration: &Declaration) -> impl Strategy<Value = View> + use<> {
    let zooms: Vec<Zoom> = declaration.zooms.iter().copied().collect();
    let plainest = declaration.plainest_zoom();
    // People zoom in round steps, so those should be tried before a hunt's time is up.
    let round = zooms
        .iter()
        .copied()
        .filter(|zoom| zoom.percent() % 10 == 0);
    let round: Vec<Zoom> = round.chain([plainest]).collect();
    let zoom = prop_oneof![2 => Just(plainest), 2 => select(round), 1 => select(zooms)];
    let width = declaration.projection.width.clamp(32, 128) as u32;
    let size = prop_oneof![
        12 => (2 * width..5 * width, 3 * width / 2..3 * width),
        1 => (count(256..=2_048), 24..48u32),
        1 => (24..48u32, count(256..=2_048)),
    ];
    let can_background = declaration.can(Ability::Background);
    (size, zoom, backgrounds()).prop_map(move |((width, height), zoom, background)| {
        let plain = View::new(Size::clamped(width, height));
        let background = if can_background {
            background
        } else {
            plain.background
        };
        View {
            zoom,
            background,
            ..plain
        }
    })
}
