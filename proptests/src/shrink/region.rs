//! Smaller maps, nearer the origin.

use super::halving::signed_halvings;
use super::relocation::{Relocation, held_in};
use super::{Candidates, Original};
use crate::oracle::geometry::offset;
use crate::scenario::{Scenario, cells_of};
use crate::subject::Subject;
use itertools::Itertools;
use rampcheck_core::{Axis, Cell, Region};
use std::cmp::Reverse;
use std::iter;

/// Cells are tried one by one only on a map this small.
pub const FEW_CELLS: usize = 1024;
/// How much land is kept around the cells that matter, at each attempt.
const MARGINS: [i32; 3] = [0, 2, 16];
/// A violation's first cells are the ones that its sentence speaks of.
const HINTS_TAKEN: usize = 2;
/// How many places in the middle of a large map are tried for each cut.
const CUTS_OF_A_LARGE_MAP: usize = 2;

/// Crops a large map to some cells near the trouble.
pub fn around_hints<'a>(original: Original<'a>, hints: &[Cell]) -> Candidates<'a> {
    if original.scenario.region().area() <= FEW_CELLS {
        return Box::new(iter::empty());
    }
    around(original, hints.iter().copied().take(HINTS_TAKEN).collect())
}

/// Crops the map to the cells that the steps name.
pub fn around_steps(original: Original) -> Candidates {
    let steps = original.scenario.steps.iter();
    around(original, steps.flat_map(|&step| cells_of(step)).collect())
}

fn around(original: Original, mut cells: Vec<Cell>) -> Candidates {
    cells.retain(|&cell| original.scenario.region().contains(cell));
    let span = |axis| cells.iter().map(|cell| cell.along(axis)).minmax();
    let Some((left, right)) = span(Axis::X).into_option() else {
        return Box::new(iter::empty());
    };
    let (top, bottom) = span(Axis::Y).into_option().expect("there is a cell");
    Box::new(MARGINS.into_iter().filter_map(move |margin| {
        let first = Cell::new(left - margin, top - margin);
        let last = Cell::new(right + margin, bottom + margin);
        cropped(original, first, last)
    }))
}

/// How many rows or columns are taken out.
#[derive(Clone, Copy)]
struct Cut {
    axis: Axis,
    count: i32,
}

/// Takes rows or columns from either edge, and then from the middle.
pub fn crop(original: Original) -> Candidates {
    let region = original.scenario.region();
    let mut cuts = Vec::new();
    for axis in Axis::ALL {
        let most = region.last().along(axis) - region.origin().along(axis);
        cuts.extend(signed_halvings(most).map(|count| Cut { axis, count }));
    }
    cuts.sort_by_key(|cut| Reverse(cut.count));
    let edges = cuts
        .clone()
        .into_iter()
        .flat_map(move |cut| cut_from_edges(original, cut));
    // A generated map has no middle to lose.
    if original.scenario.recipe.is_some() {
        return Box::new(edges);
    }
    let middles = cuts
        .into_iter()
        .flat_map(move |cut| cut_from_middle(original, cut));
    Box::new(edges.chain(middles))
}

fn cut_from_edges(original: Original, Cut { axis, count }: Cut) -> impl Iterator<Item = Scenario> {
    let first = original.scenario.region().origin();
    let last = original.scenario.region().last();
    let corners = [
        (offset(first, axis, count, 0), last),
        (first, offset(last, axis, -count, 0)),
    ];
    corners
        .into_iter()
        .filter_map(move |(first, last)| cropped(original, first, last))
}

fn cut_from_middle(original: Original, Cut { axis, count }: Cut) -> impl Iterator<Item = Scenario> {
    let old = original.scenario.region();
    let new_last = offset(old.last(), axis, -count, 0);
    let starts = old.origin().along(axis) + 1..=new_last.along(axis);
    let most = if old.area() <= FEW_CELLS {
        usize::MAX
    } else {
        CUTS_OF_A_LARGE_MAP
    };
    let starts = starts.step_by(count as usize).take(most);
    starts.filter_map(move |start| {
        let region = spanning(old.origin(), new_last)?;
        original.on_region(region, Relocation::Cut { axis, start, count })
    })
}

fn cropped(original: Original, first: Cell, last: Cell) -> Option<Scenario> {
    let old = original.scenario.region();
    let region = spanning(held_in(old, first), held_in(old, last))?;
    if region == old {
        return None;
    }
    original.on_region(region, Relocation::InPlace)
}

fn spanning(first: Cell, last: Cell) -> Option<Region> {
    let width = u32::try_from(last.x - first.x + 1).ok()?;
    let height = u32::try_from(last.y - first.y + 1).ok()?;
    Region::new(first, width, height).ok()
}

/// Moves the map to the origin, and then toward it along each axis.
pub fn recentre(original: Original) -> Candidates {
    let Cell { x, y } = original.scenario.region().origin();
    let mut shifts = vec![Relocation::Shift { dx: -x, dy: -y }];
    shifts.extend(signed_halvings(-x).map(|dx| Relocation::Shift { dx, dy: 0 }));
    shifts.extend(signed_halvings(-y).map(|dy| Relocation::Shift { dx: 0, dy }));
    Box::new(
        shifts
            .into_iter()
            .filter_map(move |shift| shifted(original, shift)),
    )
}

/// A crop moves the origin, which some games must have at zero.
pub fn at_allowed_origin(subject: &Subject, scenario: Scenario) -> Option<Scenario> {
    let Cell { x, y } = scenario.region().origin();
    if subject.declaration().any_origin || (x == 0 && y == 0) {
        return Some(scenario);
    }
    let scenario = &scenario;
    shifted(
        Original { scenario, subject },
        Relocation::Shift { dx: -x, dy: -y },
    )
}

fn shifted(original: Original, shift: Relocation) -> Option<Scenario> {
    let old = original.scenario.region();
    let origin = shift.destination(old.origin());
    let region = Region::new(origin, old.width(), old.height()).ok()?;
    original.on_region(region, shift)
}
