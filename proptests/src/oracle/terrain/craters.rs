//! Craters are rings of eight pieces, with a radius that follows `crater.size`.

use super::Flaw;
use super::entities::{CELL, TILE, cell_of};
use super::flaw::forbid;
use super::recipes::{ONE, setting};
use super::sample::Sample;
use itertools::iproduct;
use rampcheck_core::terrain::{Control, Feature, Position, Recipe};
use rampcheck_core::{Cell, Ground};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The greatest radius at size 1. The least is two thirds of it.
const RADIUS: i32 = 10 * TILE;

/// A crater of which all eight pieces stand.
#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Position,
    pub radius: i32,
}

impl Ring {
    fn pieces(&self) -> [Position; 8] {
        let straight = self.radius;
        // 181/256 is the sine of 45°.
        let slant = self.radius * 181 / 256;
        let at = |across: i32, down: i32| Position {
            x: self.centre.x + across,
            y: self.centre.y + down,
        };
        [
            at(straight, 0),
            at(slant, slant),
            at(0, straight),
            at(-slant, slant),
            at(-straight, 0),
            at(-slant, -slant),
            at(0, -straight),
            at(slant, -slant),
        ]
    }
}

/// What becomes of a radius at size 1, at another size: the area follows the size.
pub fn radius_at(size: i64, radius: i32) -> i32 {
    let squared = i64::from(radius).pow(2);
    (squared * size / ONE).isqrt() as i32
}

fn radii(recipe: &Recipe) -> RangeInclusive<i32> {
    let size = recipe.controls.get(Control::CraterSize);
    radius_at(size, RADIUS * 2 / 3)..=radius_at(size, RADIUS)
}

/// How many cells can lie between two pieces of one crater, along an axis. It is at least 1.
pub fn span_in_cells(recipe: &Recipe) -> i32 {
    2 * radii(recipe).end() / CELL + 1
}

/// The whole rings of a map whose radius fits its size.
pub fn rings(sample: &Sample) -> Vec<Ring> {
    let radii = radii(&sample.recipe);
    let pieces = sample.placed(Feature::Crater);
    let stands = |piece: &Position| pieces.binary_search(piece).is_ok();
    let mut rings = Vec::new();
    // The pieces are sorted by x, and the top and the bottom of a ring have the same x.
    for column in pieces.chunk_by(|first, second| first.x == second.x) {
        for (top, bottom) in iproduct!(column, column) {
            let radius = (bottom.y - top.y) / 2;
            let centre = Position {
                x: top.x,
                y: top.y + radius,
            };
            let ring = Ring { centre, radius };
            if radii.contains(&radius) && ring.pieces().iter().all(stands) {
                rings.push(ring);
            }
        }
    }
    rings
}

/// On a map with no resources, only a lake or the map's edge can take a piece from a ring.
pub fn are_rings(sample: &Sample) -> Result<(), Flaw> {
    let in_rings: BTreeSet<Position> = rings(sample).iter().flat_map(Ring::pieces).collect();
    let span = span_in_cells(&sample.recipe);
    let mut strays = Vec::new();
    for piece in sample.placed(Feature::Crater) {
        let cell = cell_of(piece);
        if !in_rings.contains(&piece) && is_dry_around(sample, cell, span) {
            strays.push(cell);
        }
    }
    forbid(strays, &[sample], || {
        let size = sample.recipe.controls.get(Control::CraterSize);
        let size = setting(Control::CraterSize, size);
        format!("A piece of a crater is in no ring of eight whose radius fits {size}.")
    })
}

fn is_dry_around(sample: &Sample, cell: Cell, span: i32) -> bool {
    let mut around = iproduct!(cell.x - span..=cell.x + span, cell.y - span..=cell.y + span);
    around.all(|(x, y)| {
        let ground = sample.map.grounds().get(Cell::new(x, y));
        ground.is_some_and(|ground| ground != Ground::Water)
    })
}
