//! Generated terrain meets all four lever questions, with every suppressed cliff explained and no false alarm.
//!
//! Craters obey the same rule, a region alone equals its cut from a larger one, and the order in which kinds are
//! placed changes nothing. Only arms in which something was suppressed are counted.

use super::{Finding, Invariant};
use crate::levers::{Analysis, Arm, Point, arms};
use crate::{Trial, Violation};
use itertools::Itertools;
use rampcheck_core::terrain::{Feature, Position, Recipe, TILES_PER_CELL};
use rampcheck_core::{Cell, Region};

pub const INVARIANT: Invariant = Invariant {
    name: "ore-clears-cliffs",
    unit: "arms",
    idle: "no generated map has a cliff that ore cleared",
    check,
};

/// How far the larger region reaches beyond the case's.
const MARGIN: i32 = 3;

fn check(trial: &Trial) -> Finding {
    let Some(recipe) = &trial.scenario.recipe else {
        return Ok(0);
    };
    let arms = arms(&trial.rig.subject, recipe);
    let analysis =
        Analysis::new(&arms).map_err(|refusal| trial.violation(format!("{refusal}.")))?;
    questions(trial, &arms, &analysis)?;
    independent(trial, recipe)?;
    Ok(analysis
        .arms
        .iter()
        .filter(|arm| {
            arm.kinds
                .values()
                .any(|kind| kind.local.is_some() && kind.added > 0)
        })
        .count() as u64)
}

fn questions(trial: &Trial, arms: &[Arm], analysis: &Analysis) -> Result<(), Violation> {
    let none = |points: &[Point], sentence: &dyn Fn() -> String| {
        let cell = |&[x, y]: &Point| {
            [x, y].map(|tiles| (tiles / f64::from(TILES_PER_CELL)).floor() as i32)
        };
        let cells = points.iter().map(cell).map(|[x, y]| Cell::new(x, y));
        if points.is_empty() {
            Ok(())
        } else {
            Err(trial.violation(sentence()).at_cells(cells))
        }
    };
    for (arm, report) in arms.iter().zip(&analysis.arms).skip(1) {
        let label = &arm.label;
        for (name, kind) in &report.kinds {
            let is_cliff = arm.kinds[name].role == "cliff";
            let switched_off = arm
                .requested
                .get(&format!("{name}.size"))
                .is_some_and(|size| size == 0.0);
            if !is_cliff && switched_off {
                none(&arm.entities[name], &|| {
                    format!("In arm {label}, {name} has size 0 but is still placed.")
                })?;
            } else if !is_cliff {
                let moved = [&kind.appeared[..], &kind.vanished].concat();
                none(&moved, &|| {
                    format!("Arm {label} moves {name}, though none of its controls changed.")
                })?;
            } else if let Some(local) = &kind.local {
                none(&kind.vanished, &|| {
                    format!("Arm {label} switches a resource off, and that removes a {name}.")
                })?;
                none(&local.unexplained, &|| {
                    format!("Arm {label} brings back a {name} whose box overlaps no resource.")
                })?;
                none(&local.alarms, &|| {
                    format!(
                        "A {name} stands though its box overlaps what arm {label} switches off."
                    )
                })?;
            }
        }
    }
    none(&analysis.not_additive, &|| {
        "What returns with all resources off is not what returns with each off.".into()
    })
}

fn independent(trial: &Trial, recipe: &Recipe) -> Result<(), Violation> {
    let region = recipe.region;
    let inside = |recipe: &Recipe| {
        let entities = trial.rig.subject.terrain(recipe).entities.into_iter();
        entities
            .filter(|(_, at)| region.contains(at.cell()))
            .sorted()
            .collect_vec()
    };
    let alone = inside(recipe);
    let same = |other: Vec<(Feature, Position)>, sentence: &str| {
        let odd = alone
            .iter()
            .merge_join_by(&other, Ord::cmp)
            .filter(|pair| !pair.is_both());
        let cells = odd.map(|pair| pair.into_left().1.cell()).collect_vec();
        if cells.is_empty() {
            Ok(())
        } else {
            Err(trial.violation(sentence).at_cells(cells))
        }
    };
    let mut order = recipe.order;
    order.reverse();
    same(
        inside(&Recipe { order, ..*recipe }),
        "Placing the resources in another order changes the terrain.",
    )?;
    let origin = Cell::new(region.origin().x - MARGIN, region.origin().y - MARGIN);
    // At the limits of a map there is no larger region.
    let Ok(region) = Region::new(
        origin,
        region.width() + 2 * MARGIN as u32,
        region.height() + 2 * MARGIN as u32,
    ) else {
        return Ok(());
    };
    same(
        inside(&Recipe { region, ..*recipe }),
        "The region made alone differs from its cut from a larger one.",
    )
}
