//! Decals, couriers and decks.

use super::colour::colours;
use crate::oracle::picture::{GroundDecals, Textures};
use crate::subject::Facts;
use itertools::{Itertools, iproduct};
use rampcheck_core::Ground;
use rampcheck_core::art::Piece;
use std::collections::BTreeSet;
use std::ops::Range;

/// Fewer pixels than this are lost on a top of 1,600.
const NOTICEABLE: usize = 40;
/// No piece reaches further from its anchor.
const REACH: Range<i32> = -72..72;

/// Each ground's decals can be seen, and have colours of their own.
pub fn check_decals(facts: &mut Facts, art: &Textures) {
    let mut palettes = Vec::new();
    for GroundDecals { ground, variants } in &art.decals {
        let least = match ground {
            Ground::Water => continue,
            Ground::Land => 1,
            _ => NOTICEABLE,
        };
        let name = ground.name();
        let are_visible = variants.iter().all(|decal| colours(decal).len() >= least);
        facts.require(
            are_visible,
            format!("A decal for {name} can hardly be seen."),
        );
        let used = variants.iter().flat_map(colours);
        let palette: BTreeSet<_> = used.map(|colour| colour.0).collect();
        palettes.push((name, palette));
    }
    for [(first, one), (second, other)] in palettes.iter().array_combinations() {
        let sentence = format!("The decals for {first} and {second} have the same colours.");
        facts.require(one != other, sentence);
    }
}

pub fn check_mirror_images(facts: &mut Facts, art: &Textures) {
    facts.require(
        are_mirror_images(&art.courier_facing_left, &art.courier_facing_right),
        "The two ways of a courier are not mirror images.",
    );
    facts.require(
        are_mirror_images(&art.decks.x, &art.decks.y),
        "The two ways of a deck are not mirror images.",
    );
}

/// Whether each is the other mirrored about its anchor, and yet they differ.
fn are_mirror_images(one: &Piece, other: &Piece) -> bool {
    let colour = |piece: &Piece, x, y| piece.at(x, y).map(|texel| texel.colour);
    let places = || iproduct!(REACH, REACH);
    let is_mirrored = places().all(|(x, y)| colour(one, x, y) == colour(other, -1 - x, y));
    let differs = places().any(|(x, y)| colour(one, x, y) != colour(other, x, y));
    is_mirrored && differs
}
