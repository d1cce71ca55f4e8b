//! Faults in painting and picking.

use super::faulty_painter::{Canvas, Covers, FaultyPainter, PainterBug, SOUND};
use super::{Bug, Fault};
use crate::oracle::geometry::{HALF, TurnedRamp};
use crate::oracle::picture::Swatches;
use rampcheck_core::{
    Appearance, Claim, ExactPoint, Exits, Frame, Ground, Half, Layers, Owner, Profile, Rgb,
    SUBPIXELS, Scene, SceneCourier, SceneRamp, ScreenPixel, Side, Slot, Tile, Turn, View, Zoom,
};

const fn retouching(retouch: fn(&mut FaultyPainter, &Scene, &View)) -> Bug {
    Bug::Painter(PainterBug {
        retouch: Some(retouch),
        ..SOUND
    })
}

const fn claiming(covers: fn(&SceneRamp, ExactPoint, Covers) -> Option<Claim>) -> Bug {
    Bug::Painter(PainterBug { covers, ..SOUND })
}

const fn picking(pick: fn(View) -> View) -> Bug {
    Bug::Painter(PainterBug { pick, ..SOUND })
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "closed-interval",
        invariant: "one-owner",
        story: "A ramp claims both ends of its intervals, so two claim the edge between them.",
        bug: claiming(closed_interval),
    },
    Fault {
        name: "middle-in-first-half",
        invariant: "one-owner",
        story: "The first half is t <= 1/2, not t < 1/2.",
        bug: claiming(middle_in_first_half),
    },
    Fault {
        name: "edge-one-pixel-low",
        invariant: "shared-edge",
        story: "A ramp that is joined on its negative side lies one pixel low.",
        bug: claiming(edge_one_pixel_low),
    },
    Fault {
        name: "inner-front-strip",
        invariant: "one-owner",
        story: "A joined near side keeps a front strip.",
        bug: claiming(inner_front_strip),
    },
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
    Fault {
        name: "see-through-preview",
        invariant: "opaque-tread",
        story: "A preview is blended with what lies behind its opening.",
        bug: retouching(see_through_preview),
    },
    Fault {
        name: "wrong-junction-tile",
        invariant: "native-grain",
        story: "The two tees along x are swapped.",
        bug: Bug::Painter(PainterBug {
            tile: Some(swapped_tees),
            ..SOUND
        }),
    },
    Fault {
        name: "stretched-tile",
        invariant: "native-grain",
        story: "On a slope, each row of the tile is drawn twice.",
        bug: retouching(stretched_tile),
    },
    Fault {
        name: "green-water",
        invariant: "art-is-distinct",
        story: "The water's palette has its green and blue swapped.",
        bug: Bug::Painter(PainterBug {
            art: Some(green_water_art),
            retouch: Some(green_water),
            ..SOUND
        }),
    },
    Fault {
        name: "strips-start-even",
        invariant: "rows-equal-whole",
        story: "A strip that starts on an odd row is painted from the row above.",
        bug: Bug::Painter(PainterBug {
            first_row: |row| row - row % 2,
            ..SOUND
        }),
    },
    Fault {
        name: "shimmer",
        invariant: "pure-frames",
        story: "A ramp's light flickers from frame to frame.",
        bug: retouching(shimmer),
    },
    Fault {
        name: "wide-frame-lingers",
        invariant: "view-is-pure",
        story: "After a frame over 1,024 pixels wide, narrower ones keep its stale top rows.",
        bug: retouching(wide_frame_lingers),
    },
    Fault {
        name: "frame-allocates",
        invariant: "pure-frames",
        story: "Each frame sorts a fresh copy of its ramps.",
        bug: retouching(|_, scene, _| drop(std::hint::black_box(scene.sprites.ramps.clone()))),
    },
];

fn above(point: ExactPoint, sixteenths: i32) -> ExactPoint {
    ExactPoint {
        y: point.y - sixteenths,
        ..point
    }
}

fn is_ramp(owner: Owner) -> bool {
    matches!(owner, Owner::Ramp { .. })
}

fn closed_interval(_: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    real(point).or_else(|| real(above(point, 1)))
}

fn middle_in_first_half(_: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    let (half, slot) = real(point)?;
    let half_above = real(above(point, 1)).map(|(half, _)| half);
    Some((half_above.unwrap_or(half), slot))
}

fn edge_one_pixel_low(ramp: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    let drop = if ramp.mask.has(Side::Negative) {
        SUBPIXELS
    } else {
        0
    };
    real(above(point, drop))
}

fn inner_front_strip(ramp: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    let (half, slot) = real(point)?;
    let is_near_edge =
        ramp.mask.has(Side::Positive) && real(above(point, -2 * SUBPIXELS)).is_none();
    Some((half, if is_near_edge { Slot::Front } else { slot }))
}

fn hairline_seam(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let is_on_seam = |at: ScreenPixel, owners: &Frame<Owner>| {
        let Owner::Ramp { id, .. } = owners[at] else {
            return false;
        };
        let ramp = scene.sprites.ramps.iter().find(|ramp| ramp.id == id);
        let slope = ramp.map(|ramp| TurnedRamp::new(ramp.link, ramp.mask.bits(), view.turn));
        slope.is_some_and(|slope| {
            slope.faces_viewer()
                && slope.joins_near
                && slope.locate(view.world_pixel(at)).s > HALF - 6
        })
    };
    painter.recolour(is_on_seam, |colour| colour.lit(190));
}

fn ramp_bleeds(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let is_beside_ramp = |at: ScreenPixel, owners: &Frame<Owner>| {
        let left = ExactPoint::centre_of(view.world_pixel(at).offset(-1, 0));
        let is_terrain = matches!(owners[at], Owner::Top(_) | Owner::Face(..));
        is_terrain
            && scene
                .sprites
                .ramps
                .iter()
                .take(8)
                .any(|ramp| ramp.covers(view.turn, left).is_some())
    };
    painter.recolour(is_beside_ramp, |colour| colour.lit(200));
}

fn next_top_over_ramp(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let is_end = |id, cell| {
        let mut ramps = scene.sprites.ramps.iter();
        ramps.any(|ramp| ramp.id == id && [ramp.link.a, ramp.link.b()].contains(&cell))
    };
    let lands_on_it = |old, new| match (old, new) {
        (
            Owner::Ramp {
                id,
                half: Half::First,
                ..
            },
            Owner::Top(cell),
        ) => !is_end(id, cell),
        _ => false,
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
    let is_in_front =
        |courier: &SceneCourier| courier.hop.is_none_or(|hop| hop.direction.is_forward());
    let is_sunk = |old, new| matches!(old, Owner::Courier(_)) && is_ramp(new);
    painter.overpaint(
        scene,
        view,
        |sprites| sprites.couriers.retain(is_in_front),
        is_sunk,
    );
}

fn zoom_gaps(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let column = |at| view.world_pixel(at).x.div_euclid(40);
    let is_in_gap =
        |at: ScreenPixel, _: &Frame<Owner>| column(at) != column(ScreenPixel { x: at.x + 1, ..at });
    if view.zoom.percent() % 5 != 0 {
        painter.recolour(is_in_gap, |_| view.background);
    }
}

fn see_through_preview(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    let preview = scene
        .sprites
        .ramps
        .iter()
        .find(|ramp| ramp.appearance != Appearance::Built);
    let preview = preview.map(|ramp| ramp.id);
    let is_preview = |at, owners: &Frame<Owner>| matches!(owners[at], Owner::Ramp { id, .. } if Some(id) == preview);
    painter.recolour(is_preview, |colour| colour.blend(view.background));
}

fn swapped_tees(art: &Profile, exits: Exits) -> Tile {
    let is_tee = [0xb, 0xe].contains(&exits.bits());
    art.drawn(if is_tee {
        exits.turned(Turn::ALL[2])
    } else {
        exits
    })
    .clone()
}

fn stretched_tile(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let Canvas { colours, owners } = &mut painter.canvas;
    for (at, owner) in owners.enumerate() {
        let up = ScreenPixel {
            y: at.y.saturating_sub(1),
            ..at
        };
        if is_ramp(owner) && owners[up] == owner && view.world_pixel(at).y % 2 != 0 {
            colours[at] = colours[up];
        }
    }
}

fn with_green_and_blue_swapped(colour: Rgb) -> Rgb {
    let [red, green, blue] = colour.channels();
    Rgb::new([red, blue, green])
}

fn green_water(painter: &mut FaultyPainter, scene: &Scene, _: &View) {
    let is_water = |at, owners: &Frame<Owner>| matches!(owners[at], Owner::Top(cell) if scene.map.grounds()[cell] == Ground::Water);
    painter.recolour(is_water, with_green_and_blue_swapped);
}

fn green_water_art(swatches: &mut Swatches) {
    for sheet in [&mut swatches.open_water, &mut swatches.shore] {
        for colour in sheet.0.pixels_mut() {
            *colour = with_green_and_blue_swapped(*colour);
        }
    }
}

fn shimmer(painter: &mut FaultyPainter, _: &Scene, _: &View) {
    let light = 256 - painter.count % 2 * 8;
    painter.recolour(|at, owners| is_ramp(owners[at]), |colour| colour.lit(light));
}

fn wide_frame_lingers(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let width = view.size.width();
    painter.widest = painter.widest.max(width);
    if painter.widest > 1_024 && width < painter.widest {
        painter.recolour(|at, _| at.y < 2, |_| Rgb(0));
    }
}
