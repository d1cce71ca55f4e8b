//! Every pixel, and every exact boundary point, of a group of ramps has one ramp, one half and one
//! slot. It needs the core.
//!
//! No pixel's centre lies on a boundary, so only the exact points can tell `<` from `<=`. Banks and
//! cheeks are left to `exterior-intact`.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, OnSlope, TurnedRamp, WHOLE, half_at, shifted};
use crate::trial::{Closeup, Internals, Trial};
use itertools::{Itertools, iproduct};
use rampcheck_core::{ExactPoint, Owner, RampId, SUBPIXELS, Slot};

pub const INVARIANT: Invariant = Invariant {
    name: "one-owner",
    unit: "points",
    idle: "there are no ramps",
    check,
};

const QUARTER: i32 = WHOLE / 4;
/// The least step in t or s from one exact point to the next.
const STEP: i32 = 2;
/// Both ends and the middle, with the exact points on either side of each, and the quarters.
const ALONG: [i32; 11] = [
    -STEP,
    0,
    STEP,
    QUARTER,
    HALF - STEP,
    HALF,
    HALF + STEP,
    3 * QUARTER,
    WHOLE - STEP,
    WHOLE,
    WHOLE + STEP,
];
/// Both joined edges, with the exact points just inside them, and the quarters between.
const ACROSS: [i32; 7] = [-HALF, STEP - HALF, -QUARTER, 0, QUARTER, HALF - STEP, HALF];
/// Pixels this near a joined edge are also asked of the neighbour.
const BORDER: i32 = 8;

/// A point that the ramps of a group are asked whether they cover.
struct TestPoint {
    place: OnSlope,
    point: ExactPoint,
}

/// The ramps that are joined to one.
#[derive(Default)]
struct Neighbours {
    far: Option<RampId>,
    near: Option<RampId>,
}

fn check(trial: &Trial) -> Finding {
    let core = trial.need_core()?;
    let Some(closeup) = trial.closeup() else {
        return Ok(0);
    };
    Ok(owns_its_pixels(&core, closeup)? + claims_its_points(&core, closeup)?)
}

fn tread_of(id: RampId, place: OnSlope) -> Owner {
    Owner::Ramp {
        id,
        half: half_at(place.t),
        slot: Slot::Back,
    }
}

fn owns_its_pixels(core: &Internals, closeup: &Closeup) -> Finding {
    let id = closeup.ramp.id;
    let tread = closeup.tread(core);
    let owners = closeup.shot.owners(core);
    let wrong = tread
        .iter()
        .filter(|pixel| owners[pixel.at] != tread_of(id, pixel.place))
        .collect_vec();
    let Some(first) = wrong.first() else {
        return Ok(tread.len() as u64);
    };
    let sentence = format!(
        "A pixel of tread belongs to {}, not to {}.",
        owners[first.at],
        tread_of(id, first.place)
    );
    let pixels = wrong.iter().map(|pixel| pixel.at).collect();
    Err(closeup.shot.violation(sentence, pixels)?.into())
}

fn claims_its_points(core: &Internals, closeup: &Closeup) -> Finding {
    let id = closeup.ramp.id;
    let view = &closeup.shot.view;
    let Neighbours { far, near } = neighbours(core, closeup);
    let ids = [far, Some(id), near].into_iter().flatten().collect_vec();
    let samples = samples(core, closeup);
    let misclaimed = core.game.with_scene(view, |painter, scene| {
        let drawn = scene.sprites.ramps.iter();
        let group = drawn.filter(|ramp| ids.contains(&ramp.id)).collect_vec();
        // A ramp that is missing from the scene is `reference-picture`'s to find.
        if group.len() != ids.len() {
            return None;
        }
        let mut claims = Vec::new();
        for &TestPoint { place, point } in &samples {
            claims.clear();
            for ramp in &group {
                if let Some((half, slot)) = painter.covers(ramp, view.turn, point) {
                    let id = ramp.id;
                    claims.push(Owner::Ramp { id, half, slot });
                }
            }
            let expected = rightful_owner(id, near, place);
            if claims != expected.as_slice() {
                return Some((point, sentence(id, place, &claims, expected)));
            }
        }
        None
    });
    match misclaimed {
        Some((point, sentence)) => Err(closeup.violation_at_points(sentence, &[point])?.into()),
        None => Ok(samples.len() as u64),
    }
}

/// An interval holds its start and not its end, in t and in s.
fn rightful_owner(id: RampId, near: Option<RampId>, place: OnSlope) -> Option<Owner> {
    if !(0..WHOLE).contains(&place.t) {
        return None;
    }
    let id = if place.s == HALF { near? } else { id };
    Some(tread_of(id, place))
}

fn neighbours(core: &Internals, closeup: &Closeup) -> Neighbours {
    let mut neighbours = Neighbours::default();
    let joined = closeup.ramp.effective;
    for (across, is_joined) in [(-1, joined.negative), (1, joined.positive)] {
        if !is_joined {
            continue;
        }
        let link = shifted(closeup.ramp.link, across);
        let id = core.model.ramp_at(link.a).map(|ramp| ramp.id);
        if TurnedRamp::alone(link, closeup.shot.view.turn).far > closeup.slope.far {
            neighbours.near = id;
        } else {
            neighbours.far = id;
        }
    }
    neighbours
}

/// The exact points on and around the boundaries, and the centres of the pixels along them.
fn samples(core: &Internals, closeup: &Closeup) -> Vec<TestPoint> {
    let slope = closeup.slope;
    let mut samples = Vec::new();
    for (t, s) in iproduct!(ALONG, ACROSS) {
        if s.abs() <= QUARTER || slope.is_joined_at(s) {
            let place = OnSlope { t, s };
            let point = slope.surface(place);
            samples.push(TestPoint { place, point });
        }
    }
    for pixel in closeup.tread(core) {
        let place = pixel.place;
        if place.s.abs() > HALF - BORDER {
            let corner = closeup.world_pixel(pixel.at);
            let point = ExactPoint {
                x: SUBPIXELS * corner.x + SUBPIXELS / 2,
                y: SUBPIXELS * corner.y + SUBPIXELS / 2,
            };
            samples.push(TestPoint { place, point });
        }
    }
    samples
}

fn sentence(id: RampId, place: OnSlope, claims: &[Owner], expected: Option<Owner>) -> String {
    let names = |owners: &[Owner]| match owners {
        [] => "no ramp".into(),
        _ => owners.iter().join(" and "),
    };
    let t = f64::from(place.t) / f64::from(WHOLE);
    let s = f64::from(place.s) / f64::from(WHOLE);
    format!(
        "The point t = {t}, s = {s} of ramp {id} is claimed by {}, but belongs to {}.",
        names(claims),
        names(expected.as_slice())
    )
}
