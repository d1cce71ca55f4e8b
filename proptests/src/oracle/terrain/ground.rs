//! Entities lie at their places, and the map shows them.

use super::Flaw;
use super::entities::{CELL, TILE, cell_of, is_surveyed, noun};
use super::flaw::forbid;
use super::sample::Sample;
use rampcheck_core::terrain::{Entity, Feature, Position};
use rampcheck_core::{Grid, Ground};

/// Where a cliff stands in its cell: at (2, 2.5) tiles.
const CLIFF_PLACE: Position = Position { x: 512, y: 640 };
const TILE_CENTRE: Position = Position { x: 128, y: 128 };

pub fn entities_are_in_place(sample: &Sample) -> Result<(), Flaw> {
    for &Entity { feature, position } in &sample.entities {
        let complaint = match feature {
            _ if !is_surveyed(sample.region(), feature, position) => "outside the region",
            Feature::Cliff if within(position, CELL) != CLIFF_PLACE => "off its place in its cell",
            Feature::Resource(_) if within(position, TILE) != TILE_CENTRE => "off a tile's centre",
            _ => continue,
        };
        forbid(vec![cell_of(position)], &[sample], || {
            format!("The survey lists {} {complaint}.", noun(feature))
        })?;
    }
    Ok(())
}

/// A position, counted from the corner of the square of a grid that holds it.
fn within(position: Position, side: i32) -> Position {
    Position {
        x: position.x.rem_euclid(side),
        y: position.y.rem_euclid(side),
    }
}

/// A cell with a cliff is rock. Else it shows the last of its resources. Else it is land or water.
pub fn map_shows_the_survey(sample: &Sample) -> Result<(), Flaw> {
    let mut listed = Grid::filled(sample.region(), Ground::Land);
    for &Entity { feature, position } in &sample.entities {
        let cell = cell_of(position);
        let Some(so_far) = listed.get(cell) else {
            continue;
        };
        listed[cell] = match (so_far, feature) {
            (Ground::Rock, _) | (_, Feature::Cliff | Feature::Crater) => Ground::Rock,
            (Ground::Ore(other), Feature::Resource(resource)) => Ground::Ore(resource.max(other)),
            (_, Feature::Resource(resource)) => Ground::Ore(resource),
        };
    }
    let shown = sample.map.grounds();
    let wrong = sample.cells_where(|cell| match listed[cell] {
        Ground::Land => !matches!(shown[cell], Ground::Land | Ground::Water),
        ground => shown[cell] != ground,
    });
    let Some(&first) = wrong.first() else {
        return Ok(());
    };
    forbid(wrong, &[sample], || {
        format!(
            "The map shows {} at {first}, which by the survey is {}.",
            shown[first].name(),
            listed[first].name()
        )
    })
}
