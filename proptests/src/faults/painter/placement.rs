//! Faults in where things are painted and picked, and in what hides what.

use super::{FaultyPainter, PainterBug, SOUND, is_ramp, retouching};
use crate::faults::{Bug, Fault};
use crate::oracle::geometry::{HALF, HALF_WIDTH, JoinedSides, TurnedRamp};
use rampcheck_core::{
    ExactPoint, Half, Layers, Owner, RampId, Scene, SceneCourier, SceneRamp, ScreenPixel, Sprites,
    View, Zoom,
};

const fn picking(pick: fn(View) -> View) -> Bug {
    Bug::Painter(PainterBug { pick, ..SOUND })
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "hairline-seam",
        invariant: "no-cliff-witness",
        story: "Joined ramps are parted by a line that is a shade darker.",
        bug: retouching(hairline_seam),
    },
    Fault {
        name: "ramp-bleeds",
        invariant: "exterior-intact",
        story: "A ramp's colour bleeds one pixel past its right edge.",
        bug: retouching(ramp_bleeds),
    },
    Fault {
        name: "next-top-over-ramp",
        invariant: "no-cliff-witness",
        story: "Painting goes cell by cell, so the next cell's top lands on the ramp.",
        bug: retouching(next_top_over_ramp),
    },
    Fault {
        name: "negative-off-by-one",
        invariant: "view-is-pure",
        story: "A division rounds toward zero, so tiles at negative coordinates are a pixel off.",
        bug: Bug::Painter(PainterBug {
            view: negative_off_by_one,
            ..SOUND
        }),
    },
    Fault {
        name: "courier-behind-ramp",
        invariant: "feet-and-picking",
        story: "In two of its four directions, a courier is drawn behind its ramp.",
        bug: retouching(courier_behind_ramp),
    },
    Fault {
        name: "pick-ignores-height",
        invariant: "feet-and-picking",
        story: "Picking takes all ground to be at level 0.",
        bug: picking(|view| View {
            layers: Layers::Flat,
            ..view
        }),
    },
    Fault {
        name: "pick-ignores-zoom",
        invariant: "feet-and-picking",
        story: "Picking takes the zoom to be 100%.",
        bug: picking(|view| View {
            zoom: Zoom::NATIVE,
            ..view
        }),
    },
    Fault {
        name: "zoom-gaps",
        invariant: "view-is-pure",
        story: "Tiles are scaled one by one, which leaves gaps between them at some zooms.",
        bug: retouching(zoom_gaps),
    },
];

fn ramp_with<'a>(scene: &Scene<'a>, id: RampId) -> Option<&'a SceneRamp> {
    scene.sprites.ramps.iter().find(|ramp| ramp.id == id)
}

fn hairline_seam(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    /// The s past which a pixel touches the near edge.
    const SEAM: i32 = HALF - 6;
    let is_on_seam = |at, owner| {
        let Owner::Ramp { id, .. } = owner else {
            return false;
        };
        let Some(ramp) = ramp_with(scene, id) else {
            return false;
        };
        let slope = TurnedRamp::new(ramp.link, JoinedSides::of(ramp.mask), view.turn);
        slope.faces_viewer() && slope.joins_near && slope.locate(view.world_pixel(at)).s > SEAM
    };
    painter.recolour(is_on_seam, |colour| colour.lit(190));
}

fn ramp_bleeds(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    /// Every pixel asks each of these, so a field of ramps would take too long.
    const MOST_RAMPS: usize = 8;
    let is_beside_ramp = |at, owner| {
        let is_terrain = matches!(owner, Owner::Top(_) | Owner::Face(..));
        let left = ExactPoint::centre_of(view.world_pixel(at).offset(-1, 0));
        let mut ramps = scene.sprites.ramps.iter().take(MOST_RAMPS);
        is_terrain && ramps.any(|ramp| ramp.covers(view.turn, left).is_some())
    };
    painter.recolour(is_beside_ramp, |colour| colour.lit(200));
}

fn next_top_over_ramp(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let lands_on_it = |old, new| {
        let (Owner::Ramp { id, half, .. }, Owner::Top(cell)) = (old, new) else {
            return false;
        };
        let ends_there = |ramp: &SceneRamp| ramp.link.a == cell || ramp.link.b() == cell;
        half == Half::First && !ramp_with(scene, id).is_some_and(ends_there)
    };
    painter.overpaint(scene, view, |sprites| sprites.ramps.clear(), lands_on_it);
}

fn negative_off_by_one(scene: &Scene, view: View) -> View {
    let slip = i32::from(scene.map.region().origin().x < 0);
    View {
        corner: view.corner.offset(slip, 0),
        ..view
    }
}

fn courier_behind_ramp(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let is_sound =
        |courier: &SceneCourier| courier.hop.is_none_or(|hop| hop.direction.is_forward());
    let leave_out_the_rest = |sprites: &mut Sprites| sprites.couriers.retain(is_sound);
    let is_behind = |old, new| matches!(old, Owner::Courier(_)) && is_ramp(new);
    painter.overpaint(scene, view, leave_out_the_rest, is_behind);
}

fn zoom_gaps(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let column = |at| view.world_pixel(at).x.div_euclid(HALF_WIDTH);
    let ends_a_column =
        |at: ScreenPixel, _| column(at) != column(ScreenPixel { x: at.x + 1, ..at });
    // At the other zooms, a column is a whole number of screen pixels.
    if view.zoom.percent() % 5 != 0 {
        painter.recolour(ends_a_column, |_| view.background);
    }
}
