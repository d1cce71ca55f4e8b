//! At 100% a pan shifts the frame; any zoom is that picture resampled; turning the view gives the same owners as
//! turning the map. Hidden ramps leave closed cliffs.
//!
//! Pan and zoom are checked in the case's own layer, whichever that is. Turning may change colours, since the sun
//! stays on the left, so it compares owners.

use super::reference_picture::same_owners;
use super::{Finding, Invariant};
use crate::oracle::geometry::{centre, ends, neighbour, shown, turn_axis, turn_cell};
use crate::{Shot, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "view-is-pure",
    unit: "pixels",
    idle: "nothing is in view",
    check,
};

/// Neither is a whole number of blocks or pieces.
const PAN: (i32, i32) = (47, 23);
/// At 25%, a view with sides up to this still fits into one frame at 100%.
const MAX_SIDE: u32 = 1920;

fn check(trial: &Trial) -> Finding {
    let own = trial.scenario.camera.view(trial.game().world());
    let view = View {
        size: Size::clamped(
            own.size.width().min(MAX_SIDE),
            own.size.height().min(MAX_SIDE),
        ),
        ..own
    };
    Ok(resampled(trial, view)? + turned(trial)? + closed(trial)?)
}

/// Cuts the view, at 100% and at its zoom, from one larger frame that has another corner.
fn resampled(trial: &Trial, view: View) -> Result<u64, Violation> {
    let zoom = if view.zoom == Zoom::NATIVE {
        Zoom::clamped(173)
    } else {
        view.zoom
    };
    let views = [
        View {
            zoom: Zoom::NATIVE,
            ..view
        },
        View { zoom, ..view },
    ];
    let corner = view.corner.offset(-PAN.0, -PAN.1);
    let widest = views[usize::from(zoom < Zoom::NATIVE)];
    let end = shown(
        &widest,
        ScreenPixel {
            x: view.size.width(),
            y: view.size.height(),
        },
    );
    let size = Size::clamped((end.x - corner.x) as u32, (end.y - corner.y) as u32);
    let whole = trial.paint(
        trial.game(),
        &View {
            corner,
            size,
            ..views[0]
        },
    );
    let compare = |view: View| {
        let column = |x| (shown(&view, ScreenPixel { x, y: 0 }).x - corner.x) as u32;
        let row = |y| (shown(&view, ScreenPixel { x: 0, y }).y - corner.y) as u32;
        let (columns, rows): (Vec<_>, Vec<_>) = (
            (0..view.size.width()).map(column).collect(),
            (0..view.size.height()).map(row).collect(),
        );
        let expected = Frame::from_fn(view.size, |at| {
            whole[ScreenPixel {
                x: columns[at.x as usize],
                y: rows[at.y as usize],
            }]
        });
        Violation::unless_equal(
            trial.scenario.steps.len(),
            view,
            [&expected, &trial.paint(trial.game(), &view)],
            || match view.zoom.percent() {
                100 => {
                    format!("Panning by {PAN:?} changes the picture, and does not just shift it.")
                }
                percent => format!("The frame at {percent}% is not the picture at 100% resampled."),
            },
        )
    };
    views.into_iter().map(compare).sum()
}

fn turned(trial: &Trial) -> Result<u64, Violation> {
    let (game, own) = (trial.game(), trial.shot());
    let (map, origin) = (game.world().map(), game.world().map().region().origin());
    // An unturned case is looked at in another turn, aimed at its first ramp.
    let other = std::cell::LazyCell::new(|| {
        let (target, turn) = (
            trial.ramps().first().map_or(origin, |ramp| ramp.link.a),
            Turn::ALL[1],
        );
        Shot::new(View { turn, ..own.view }.centred_on(centre(map, target, turn)))
    });
    let shot = if own.view.turn == Turn::default() {
        &*other
    } else {
        own
    };
    let quarters = shot.view.turn.quarters();
    let mut copy = trial.rig.subject.game(turn_world(game.world(), quarters));
    if let Some(ramp) = trial.ramps().last().filter(|ramp| ramp.previewed) {
        let [from, to] = ends(ramp.link).map(|cell| turn_cell(cell, quarters));
        copy.apply(Step::Preview { from, to }).ok();
    }
    let mut expected = trial.paint_owners(
        &*copy,
        &View {
            turn: Turn::default(),
            ..shot.view
        },
    );
    for owner in expected.pixels_mut() {
        *owner = match *owner {
            Owner::Top(cell) => Owner::Top(turn_cell(cell, 4 - quarters)),
            Owner::Face(cell, axis) => {
                Owner::Face(turn_cell(cell, 4 - quarters), turn_axis(axis, quarters))
            }
            other => other,
        };
    }
    same_owners(
        trial,
        shot,
        [&expected, shot.owners(trial)],
        |expected, actual| {
            format!(
                "In turn {quarters} a pixel shows {actual}, but turning the map instead gives {expected}."
            )
        },
    )
}

fn turn_world(world: &World, quarters: u8) -> World {
    let record = world.record();
    let (map, old) = (&record.map, record.map.region());
    let (forth, back) = (
        |cell| turn_cell(cell, quarters),
        |cell| turn_cell(cell, 4 - quarters),
    );
    let (p, q) = (forth(old.origin()), forth(old.last()));
    let region = Region::new(
        Cell::new(p.x.min(q.x), p.y.min(q.y)),
        p.x.abs_diff(q.x) + 1,
        p.y.abs_diff(q.y) + 1,
    );
    let region = region.expect("the limits of a map are the same both ways");
    let ramp = |ramp: &Ramp| {
        let [a, b] = ends(ramp.link).map(forth);
        (a.min(b), turn_axis(ramp.link.axis, quarters))
    };
    let courier = |&Courier {
                       at,
                       hop,
                       goal,
                       home,
                   }: &Courier| {
        let leads_on =
            |hop: Hop, way| neighbour(forth(at), way) == forth(neighbour(at, hop.direction));
        let turned = |hop| {
            Some(Hop {
                direction: Direction::ALL.into_iter().find(|&way| leads_on(hop, way))?,
                ..hop
            })
        };
        Courier {
            at: forth(at),
            hop: hop.and_then(turned),
            goal: forth(goal),
            home: forth(home),
        }
    };
    let levels = Grid::from_fn(region, |cell| map.levels()[back(cell)]);
    let turned = Record {
        map: Map::new(levels, |cell| map.grounds()[back(cell)]).into(),
        roads: Grid::from_fn(region, |cell| record.roads[back(cell)]),
        ramps: world.ramps().iter().map(ramp).collect(),
        couriers: record.couriers.iter().map(courier).collect(),
        ..record
    };
    World::from_record(turned).expect("a turned world obeys the same rules")
}

/// Layers `roads` and `terrain` show the reference painter's bare terrain, and the same rock.
fn closed(trial: &Trial) -> Result<u64, Violation> {
    let shot = trial
        .closeups()
        .first()
        .map_or(trial.shot(), |closeup| &closeup.shot);
    let [roads, bare] = [Layers::Roads, Layers::Terrain].map(|layers| View {
        layers,
        ..shot.view
    });
    let terrain = shot.terrain(trial);
    same_owners(
        trial,
        shot,
        [terrain, &trial.paint_owners(trial.game(), &bare)],
        |expected, actual| format!("Layer `terrain` shows {actual} in place of {expected}."),
    )?;
    let (owners, rock) = (
        trial.paint_owners(trial.game(), &roads),
        trial.paint(trial.game(), &bare),
    );
    let closed = shot.closed(trial);
    let wrong = owners.enumerate().filter(|&(at, owner)| match owner {
        Owner::Courier(_) => false,
        Owner::Face(..) => owner != terrain[at] || closed[at] != rock[at],
        _ => owner != terrain[at],
    });
    let wrong: Vec<_> = wrong.map(|(at, _)| at).collect();
    let Some(&first) = wrong.first() else {
        return Ok(2 * roads.size.area() as u64);
    };
    let violation = trial
        .violation(format!(
            "With ramps hidden, {} is not whole.",
            terrain[first]
        ))
        .blaming(terrain[first]);
    Err(violation
        .marking(roads, closed, wrong)
        .comparing(rock, closed.clone()))
}
