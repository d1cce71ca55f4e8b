//! The built-in road tiles, and the light on a ramp.

use super::colour::{Hue, brightness, colours, hue};
use crate::subject::{Facts, Subject};
use itertools::iproduct;
use rampcheck_core::art::Pieces;
use rampcheck_core::{Axis, Exits, Mask, Phase, Profile, Rgb, Style, Tile};

/// The (x, y) just inside the middle of each edge of a tile, in the order of the mask's bits.
const EDGES: [(i32, i32); 4] = [(17, -10), (17, 9), (-18, 9), (-18, -10)];
const GREY: Rgb = Rgb(0xa0a0a0);
const WHITE: Rgb = Rgb(0xffffff);

/// A built-in road is earth at its centre, and reaches just those edges that its mask names.
pub fn check_tiles(facts: &mut Facts) {
    for exits in Exits::all() {
        let mask = exits.bits();
        let tile = Profile::built_in().tile(exits);
        let is_earth = |x, y| {
            let colour = tile.and_then(|tile| tile.get(x, y));
            colour.is_some_and(|colour| hue(&[colour]) != Hue::Green)
        };
        let sentence = format!("Road tile {mask:#x} has no road at its centre.");
        facts.require(is_earth(0, 0), sentence);
        for (bit, (x, y)) in EDGES.into_iter().enumerate() {
            let has_arm = mask & (1 << bit) != 0;
            let sentence = format!("Road tile {mask:#x} does not have the arms of its mask.");
            facts.require(is_earth(x, y) == has_arm, sentence);
        }
    }
}

/// Whatever the light on a ramp, a brighter tile never gives a darker pixel.
pub fn check_light(facts: &mut Facts, subject: &Subject) {
    let pieces_in = |colour| {
        let tile = Tile::from_fn(|_, _| Some(colour));
        let profile = Profile::from_fn(|_| Some(tile.clone()));
        subject.painter(&profile).pieces()
    };
    let (Some(grey), Some(white)) = (pieces_in(GREY), pieces_in(WHITE)) else {
        return;
    };
    for (axis, is_edge_on, mask) in iproduct!(Axis::ALL, [false, true], Mask::ALL) {
        let ramp = |pieces: &Pieces| {
            colours(&pieces.ramp(Style::Profile, axis, is_edge_on, mask, Phase::at(0)))
        };
        let mut pairs = ramp(&grey).into_iter().zip(ramp(&white));
        facts.require(
            pairs.all(|(grey, white)| brightness(grey) <= brightness(white)),
            "A ramp is darker in white road tiles than in grey ones.",
        );
    }
}

#[cfg(test)]
mod tests {
    use super::{Facts, WHITE, check_light};
    use crate::subject::Subject;
    use rampcheck_core::{Painter, Profile, Rgb, Tile};

    fn negative(art: &Profile) -> Profile {
        Profile::from_fn(|exits| {
            let tile = art.tile(exits)?;
            Some(Tile::from_fn(|x, y| Some(Rgb(tile.get(x, y)?.0 ^ WHITE.0))))
        })
    }

    #[test]
    fn ramps_made_from_the_negative_of_their_tiles_are_caught() {
        let subject = Subject::default().preparing(|art| Box::new(Painter::new(&negative(art))));
        let mut facts = Facts::default();
        check_light(&mut facts, &subject);
        assert!(facts.falsehood.is_some());
    }
}
