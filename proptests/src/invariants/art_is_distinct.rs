//! What is true of the art itself: each thing has the colour of what it is, different things look
//! different, and a texture goes on without a step where it repeats. It needs the core's art.
//!
//! `reference-picture` holds every pixel to its piece of art, and this holds the pieces to their
//! meaning. All that is left to the golden images is taste.

use super::{Finding, Invariant};
use crate::Subject;
use crate::oracle::picture::{Sheet, Swatches};
use crate::trial::{Stage, Stop, Trial};
use itertools::{Itertools, iproduct};
use rampcheck_core::art::{Piece, Pieces};
use rampcheck_core::{
    Axis, Exits, Frame, Ground, Mask, Phase, Profile, Rgb, ScreenPixel, Style, Tile,
};
use std::collections::BTreeSet;

pub const INVARIANT: Invariant = Invariant {
    name: "art-is-distinct",
    unit: "facts",
    idle: "no case was played to its end",
    check,
};

/// The statements that have been made, or the first that is false.
#[derive(Clone, Default)]
struct Facts {
    count: u64,
    falsehood: Option<String>,
    /// The piece of art that it is about.
    piece: Option<Frame>,
}

impl Facts {
    fn require(&mut self, holds: bool, otherwise: String) {
        self.count += 1;
        if !holds {
            self.falsehood.get_or_insert(otherwise);
        }
    }

    fn require_of(&mut self, sheet: &Sheet, holds: bool, otherwise: String) {
        if !holds && self.falsehood.is_none() {
            self.piece = Some(sheet.0.clone());
        }
        self.require(holds, otherwise);
    }
}

fn check(trial: &Trial) -> Finding {
    if !trial.is_end() {
        return Ok(0);
    }
    trial.internals()?;
    let subject = trial.subject();
    let swatches = subject
        .swatches()
        .ok_or(Stop::Inapplicable("a painter that offers its `pieces`"))?;
    let facts = subject.once(0, || {
        let mut facts = Facts::default();
        sheets(&mut facts, swatches);
        decals(&mut facts, swatches);
        figures(&mut facts, swatches);
        roads(&mut facts);
        light(&mut facts, subject);
        facts
    });
    let Some(sentence) = facts.falsehood else {
        return Ok(facts.count);
    };
    let mut violation = trial.violation(sentence).at_stage(Stage::Colours);
    violation.frame = facts.piece;
    Err(violation.into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hue {
    Green,
    Blue,
    Grey,
    Warm,
}

fn hue(colours: &[Rgb]) -> Hue {
    let mean = |channel: usize| {
        let sum: usize = colours
            .iter()
            .map(|colour| usize::from(colour.channels()[channel]))
            .sum();
        sum / colours.len().max(1)
    };
    let [red, green, blue] = [0, 1, 2].map(mean);
    if red.max(green).max(blue) - red.min(green).min(blue) < 24 {
        Hue::Grey
    } else if green > red && green > blue {
        Hue::Green
    } else if blue > red {
        Hue::Blue
    } else {
        Hue::Warm
    }
}

fn brightness(colour: Rgb) -> u64 {
    colour.channels().map(u64::from).iter().sum()
}

fn sheets(facts: &mut Facts, art: &Swatches) {
    let sheets = [
        ("open grass", &art.open_grass, Hue::Green),
        ("grass at a drop", &art.grass_at_drop, Hue::Green),
        ("shaded grass", &art.shaded_grass, Hue::Green),
        ("open water", &art.open_water, Hue::Blue),
        ("a shore", &art.shore, Hue::Blue),
        ("a wall along x", &art.walls[0], Hue::Grey),
        ("a wall along y", &art.walls[1], Hue::Grey),
        (
            "a wall along x with its lip",
            &art.walls_with_lip[0],
            Hue::Grey,
        ),
        (
            "a wall along y with its lip",
            &art.walls_with_lip[1],
            Hue::Grey,
        ),
    ];
    for (name, sheet, expected) in sheets {
        let found = hue(sheet.0.pixels());
        facts.require_of(
            sheet,
            found == expected,
            format!("The art for {name} is {found:?}, not {expected:?}."),
        );
        facts.require_of(
            sheet,
            repeats_smoothly(sheet),
            format!("The art for {name} has a step where it repeats."),
        );
    }
    for [(first, one, _), (second, other, _)] in sheets.into_iter().array_combinations() {
        facts.require(
            one.0 != other.0,
            format!("The art for {first} is that for {second}."),
        );
    }
    let glow = |sheet: &Sheet| {
        sheet
            .0
            .pixels()
            .iter()
            .map(|&colour| brightness(colour))
            .sum::<u64>()
    };
    facts.require(
        glow(&art.shaded_grass) < glow(&art.open_grass),
        "Shaded grass is no darker than open grass.".into(),
    );
    facts.require(
        glow(&art.walls[0]) < glow(&art.walls[1]),
        "The wall that faces the sun is not the lighter.".into(),
    );
}

/// Whether the last column and row go on into the first as gently as some others go into their
/// next.
fn repeats_smoothly(Sheet(frame): &Sheet) -> bool {
    let width = frame.size().width();
    let height = frame.size().height();
    let step = |[x, y]: [u32; 2], [dx, dy]: [u32; 2]| {
        let next = ScreenPixel {
            x: (x + dx) % width,
            y: (y + dy) % height,
        };
        brightness(frame[ScreenPixel { x, y }]).abs_diff(brightness(frame[next]))
    };
    let columns = (0..width).map(|x| (0..height).map(|y| step([x, y], [1, 0])).sum::<u64>());
    let rows = (0..height).map(|y| (0..width).map(|x| step([x, y], [0, 1])).sum::<u64>());
    [columns.collect_vec(), rows.collect_vec()]
        .iter()
        .all(|steps| {
            let (wrap, inner) = steps.split_last().expect("a frame has a pixel");
            inner.iter().any(|inner| inner >= wrap)
        })
}

fn colours(piece: &Piece) -> Vec<Rgb> {
    piece
        .texels
        .pixels()
        .iter()
        .flatten()
        .map(|texel| texel.colour)
        .collect()
}

fn decals(facts: &mut Facts, art: &Swatches) {
    /// Fewer pixels than this are lost on a top of 1,600.
    const NOTICEABLE: usize = 40;
    let mut palettes = Vec::new();
    for (ground, variants) in art
        .decals
        .iter()
        .filter(|(ground, _)| *ground != Ground::Water)
    {
        let name = ground.name();
        let least = if *ground == Ground::Land {
            1
        } else {
            NOTICEABLE
        };
        let are_visible = variants.iter().all(|decal| colours(decal).len() >= least);
        facts.require(
            are_visible,
            format!("A decal for {name} can hardly be seen."),
        );
        let palette: BTreeSet<_> = variants
            .iter()
            .flat_map(colours)
            .map(|colour| colour.0)
            .collect();
        palettes.push((name, palette));
    }
    for [(first, one), (second, other)] in palettes.iter().array_combinations() {
        facts.require(
            one != other,
            format!("The decals for {first} and {second} have the same colours."),
        );
    }
}

fn figures(facts: &mut Facts, art: &Swatches) {
    let pairs = [
        (
            "courier",
            &art.courier_facing_left,
            &art.courier_facing_right,
        ),
        ("deck", &art.decks[0], &art.decks[1]),
    ];
    for (name, one, other) in pairs {
        let colour = |piece: &Piece, x, y| piece.at(x, y).map(|texel| texel.colour);
        let places = iproduct!(-72..72, -72..72);
        let is_mirrored = places
            .clone()
            .all(|(x, y)| colour(one, x, y) == colour(other, -1 - x, y));
        let differs = places
            .clone()
            .any(|(x, y)| colour(one, x, y) != colour(other, x, y));
        facts.require(
            is_mirrored && differs,
            format!("The two ways of a {name} are not mirror images."),
        );
    }
}

/// A built-in road is earth at its centre, and reaches just those edges that its mask names.
fn roads(facts: &mut Facts) {
    /// Just inside the middle of each edge, in the order of the mask's bits.
    const EDGES: [(i32, i32); 4] = [(17, -10), (17, 9), (-18, 9), (-18, -10)];
    let is_earth = |tile: Option<&Tile>, (x, y)| {
        let colour = tile.and_then(|tile| tile.get(x, y));
        colour.is_some_and(|colour| hue(&[colour]) != Hue::Green)
    };
    for exits in Exits::all() {
        let mask = exits.bits();
        let tile = Profile::built_in().tile(exits);
        facts.require(
            is_earth(tile, (0, 0)),
            format!("Road tile {mask:#x} has no road at its centre."),
        );
        for (bit, edge) in EDGES.into_iter().enumerate() {
            let has_arm = mask & (1 << bit) != 0;
            let sentence = format!("Road tile {mask:#x} does not have the arms of its mask.");
            facts.require(is_earth(tile, edge) == has_arm, sentence);
        }
    }
}

/// Whatever the light on a ramp, a brighter tile never gives a darker pixel.
fn light(facts: &mut Facts, subject: &Subject) {
    let pieces = |grey: u8| {
        let tile = Tile::from_fn(|_, _| Some(Rgb::new([grey; 3])));
        let profile = Profile::from_fn(|_| Some(tile.clone()));
        subject.painter(&profile).pieces()
    };
    let (Some(dull), Some(bright)) = (pieces(160), pieces(u8::MAX)) else {
        return;
    };
    for (axis, is_edge_on, mask) in iproduct!(Axis::ALL, [false, true], Mask::ALL) {
        let ramp = |pieces: &Pieces| {
            colours(&pieces.ramp(Style::Profile, axis, is_edge_on, mask, Phase::at(0)))
        };
        let mut pairs = ramp(&dull).into_iter().zip(ramp(&bright));
        facts.require(
            pairs.all(|(dull, bright)| brightness(dull) <= brightness(bright)),
            "A ramp is darker in white road tiles than in grey ones.".into(),
        );
    }
}
