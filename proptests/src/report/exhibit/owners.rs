//! What a painter says of its pixels besides their colours. A fault there leaves the picture right,
//! so it is shown with a colour for each owner.

use super::Panel;
use crate::invariants::owner_colours;
use crate::subject::Player;
use rampcheck_core::{ExactPoint, Frame, Owner, SUBPIXELS, View};

/// Picks and claims are asked for one pixel at a time, so they are shown only for small scenes.
const MOST_PIXELS: usize = 40_000;
const MOST_RAMPS: usize = 8;

/// Two pictures of owners that differ.
pub struct Disagreement {
    pub expected: Panel,
    pub actual: Panel,
}

/// The first of owners, picks and claims that is wrong in a view. `sound` is the built-in core.
pub fn disagreement(player: &Player, sound: Option<&Player>, view: &View) -> Option<Disagreement> {
    let of_owners = || between("owners", sound?.owners(view)?, player.owners(view)?);
    let of_picks = || between("picks", player.owners(view)?, picks(player, view)?);
    let of_claims = |inset| {
        let expected = claims(sound?, view, inset)?;
        between("claims of ramps", expected, claims(player, view, inset)?)
    };
    // The edges of a ramp's parts run through the corners of pixels, and miss their centres.
    of_owners()
        .or_else(of_picks)
        .or_else(|| of_claims(SUBPIXELS / 2))
        .or_else(|| of_claims(0))
}

fn between(what: &str, expected: Frame<Owner>, actual: Frame<Owner>) -> Option<Disagreement> {
    if expected == actual || expected.size() != actual.size() {
        return None;
    }
    let caption = format!("expected {what}, each in a colour");
    Some(Disagreement {
        expected: Panel::new(caption, owner_colours(&expected)),
        actual: Panel::new(format!("actual {what}"), owner_colours(&actual)),
    })
}

fn picks(player: &Player, view: &View) -> Option<Frame<Owner>> {
    if view.size.area() > MOST_PIXELS {
        return None;
    }
    player.with_scene(view, |painter, scene| {
        Frame::from_fn(view.size, |at| painter.pick(scene, view, at))
    })
}

/// The part of a ramp that claims the point which is `inset` subpixels into each pixel.
fn claims(player: &Player, view: &View, inset: i32) -> Option<Frame<Owner>> {
    if view.size.area() > MOST_PIXELS {
        return None;
    }
    player.with_scene(view, |painter, scene| {
        let mut ramps = scene.sprites.ramps.clone();
        ramps.sort_by_key(|ramp| ramp.id);
        ramps.truncate(MOST_RAMPS);
        Frame::from_fn(view.size, |at| {
            let pixel = view.world_pixel(at);
            let point = ExactPoint {
                x: pixel.x * SUBPIXELS + inset,
                y: pixel.y * SUBPIXELS + inset,
            };
            for ramp in &ramps {
                if let Some((half, slot)) = painter.covers(ramp, view.turn, point) {
                    let id = ramp.id;
                    return Owner::Ramp { id, half, slot };
                }
            }
            Owner::Background
        })
    })
}
