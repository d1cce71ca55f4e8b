//! Faults in the art that things are painted with.

use super::{FaultyPainter, PainterBug, Painting, SOUND, is_ramp, retouching};
use crate::faults::{Bug, Fault};
use crate::oracle::picture::Textures;
use rampcheck_core::{
    Appearance, Exits, Ground, Owner, Profile, Rgb, Scene, ScreenPixel, Tile, Turn, View,
};

pub const FAULTS: &[Fault] = &[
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
];

fn see_through_preview(painter: &mut FaultyPainter, scene: &Scene, view: &View) {
    for ramp in &scene.sprites.ramps {
        if ramp.appearance != Appearance::Built {
            let is_preview = |_, owner| matches!(owner, Owner::Ramp { id, .. } if id == ramp.id);
            painter.recolour(is_preview, |colour| colour.blend(view.background));
        }
    }
}

fn swapped_tees(art: &Profile, mut exits: Exits) -> Tile {
    const TEES_ALONG_X: [u8; 2] = [0b1011, 0b1110];
    if TEES_ALONG_X.contains(&exits.bits()) {
        let half_turn = Turn::ALL[2];
        exits = exits.turned(half_turn);
    }
    art.drawn(exits).clone()
}

fn stretched_tile(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let Painting { colours, owners } = &mut painter.painting;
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
    let is_water = |_, owner| match owner {
        Owner::Top(cell) => scene.map.grounds()[cell] == Ground::Water,
        _ => false,
    };
    painter.recolour(is_water, with_green_and_blue_swapped);
}

fn green_water_art(textures: &mut Textures) {
    for sheet in [&mut textures.open_water, &mut textures.shore] {
        for colour in sheet.0.pixels_mut() {
            *colour = with_green_and_blue_swapped(*colour);
        }
    }
}
