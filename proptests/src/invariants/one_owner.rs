//! Every pixel, and every exact boundary point, of a group of ramps has one ramp, one half and one
//! slot. It needs the core.
//!
//! No pixel's centre lies on a boundary, so only the exact points can tell `<` from `<=`. Banks and
//! cheeks are left to `exterior-intact`.

use super::shared_edge::at_points;
use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, OnSlope, TurnedRamp, WHOLE, half_at, shifted};
use crate::trial::{Closeup, Focus, Internals, Shot, Trial};
use itertools::{Itertools, iproduct};
use rampcheck_core::{ExactPoint, Owner, RampId, Slot};

pub const INVARIANT: Invariant = Invariant {
    name: "one-owner",
    unit: "points",
    idle: "there are no ramps",
    check,
};

/// Both ends, the middle, and the nearest exact points on either side of each.
const ALONG: [i32; 11] = [
    -2,
    0,
    2,
    80,
    HALF - 2,
    HALF,
    HALF + 2,
    240,
    WHOLE - 2,
    WHOLE,
    WHOLE + 2,
];
const ACROSS: [i32; 7] = [-HALF, 2 - HALF, -80, 0, 80, HALF - 2, HALF];
/// Pixels this near a joined edge are also asked of the neighbour.
const BORDER: i32 = 8;

fn check(trial: &Trial) -> Finding {
    let core = trial.internals()?;
    let Some(
        shot @ Shot {
            focus: Focus::Ramp(closeup),
            ..
        },
    ) = trial.shot()
    else {
        return Ok(0);
    };
    Ok(painted(trial, &core, shot, closeup)? + claimed(trial, &core, shot, closeup)?)
}

fn tread_of(id: RampId, place: OnSlope) -> Owner {
    Owner::Ramp {
        id,
        half: half_at(place.t),
        slot: Slot::Back,
    }
}

fn painted(trial: &Trial, core: &Internals, shot: &Shot, closeup: &Closeup) -> Finding {
    let tread = closeup.tread(shot, core);
    let owners = shot.owners(core);
    let expected = |place| tread_of(closeup.ramp.id, place);
    let wrong = tread
        .iter()
        .filter(|pixel| owners[pixel.at] != expected(pixel.place))
        .collect_vec();
    shot.expect_none(trial, wrong.iter().map(|pixel| pixel.at), |at| {
        format!(
            "A pixel of tread belongs to {}, not to {}.",
            owners[at],
            expected(wrong[0].place)
        )
    })?;
    Ok(tread.len() as u64)
}

fn claimed(trial: &Trial, core: &Internals, shot: &Shot, closeup: &Closeup) -> Finding {
    let id = closeup.ramp.id;
    let [far, near] = neighbours(core, shot, closeup);
    let points = points(core, shot, closeup);
    let wrong = core.game.with_scene(&shot.view, |painter, scene| {
        let in_group = |drawn: RampId| [far, Some(id), near].contains(&Some(drawn));
        let group = scene
            .sprites
            .ramps
            .iter()
            .filter(|ramp| in_group(ramp.id))
            .collect_vec();
        // A ramp that is missing from the scene is `reference-picture`'s to find.
        if group.len() != 1 + far.iter().len() + near.iter().len() {
            return None;
        }
        for &(place, point) in &points {
            // An interval holds its start and not its end.
            let owner = if place.s == HALF { near } else { Some(id) };
            let owner = owner.filter(|_| (0..WHOLE).contains(&place.t));
            let expected = owner.map(|id| tread_of(id, place));
            let claims = group.iter().filter_map(|ramp| {
                let (half, slot) = painter.covers(ramp, shot.view.turn, point)?;
                Some(Owner::Ramp {
                    id: ramp.id,
                    half,
                    slot,
                })
            });
            if !claims.clone().eq(expected) {
                return Some((point, sentence(id, place, &claims.collect_vec(), expected)));
            }
        }
        None
    });
    match wrong {
        Some((point, sentence)) => Err(at_points(trial, shot, [point].into_iter(), sentence)?
            .on_ramps([id])
            .into()),
        None => Ok(points.len() as u64),
    }
}

/// The ids of the ramps that are joined on the far and on the near side.
fn neighbours(core: &Internals, shot: &Shot, closeup: &Closeup) -> [Option<RampId>; 2] {
    let mut neighbours = [None, None];
    for (across, bit) in [(-1, 1), (1, 2)] {
        let link = shifted(closeup.ramp.link, across);
        if closeup.ramp.effective & bit != 0 {
            let is_nearer = TurnedRamp::new(link, 0, shot.view.turn).far > closeup.slope.far;
            neighbours[usize::from(is_nearer)] = core.model.ramp_at(link.a).map(|ramp| ramp.id);
        }
    }
    neighbours
}

/// The exact points on and around the boundaries, and the centres of the pixels along them.
fn points(core: &Internals, shot: &Shot, closeup: &Closeup) -> Vec<(OnSlope, ExactPoint)> {
    let slope = closeup.slope;
    let mut points = Vec::new();
    for (t, s) in iproduct!(ALONG, ACROSS) {
        let place = OnSlope { t, s };
        if s.abs() <= 80 || slope.is_joined_at(s) {
            points.push((place, slope.surface(place)));
        }
    }
    for pixel in closeup.tread(shot, core) {
        if pixel.place.s.abs() > HALF - BORDER {
            let at = shot
                .view
                .corner
                .offset(pixel.at.x as i32, pixel.at.y as i32);
            points.push((
                pixel.place,
                ExactPoint {
                    x: 16 * at.x + 8,
                    y: 16 * at.y + 8,
                },
            ));
        }
    }
    points
}

fn sentence(id: RampId, place: OnSlope, claims: &[Owner], expected: Option<Owner>) -> String {
    let names = |owners: &[Owner]| match owners {
        [] => "no ramp".into(),
        _ => owners.iter().join(" and "),
    };
    let [t, s] = [place.t, place.s].map(|part| f64::from(part) / f64::from(WHOLE));
    format!(
        "The point t = {t}, s = {s} of ramp {id} is claimed by {}, but belongs to {}.",
        names(claims),
        names(expected.as_slice())
    )
}
