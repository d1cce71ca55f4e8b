//! Every pixel, and every exact boundary point, of a group of ramps has one ramp, one half and one slot.
//!
//! No pixel's centre lies on a boundary, so only the exact points can tell `<` from `<=`. Banks and cheeks are left
//! to `exterior-intact`.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, WHOLE, half_at};
use crate::{Closeup, Trial, Violation};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;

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
    super::total(trial.closeups(), |closeup| {
        Ok(painted(trial, closeup)? + claimed(trial, closeup)?)
    })
}

fn painted(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let (tread, owners) = (closeup.tread(trial), closeup.shot.owners(trial));
    let expected = |t| Owner::Ramp {
        id: closeup.ramp.id,
        half: half_at(t),
        slot: Slot::Back,
    };
    let wrong = tread
        .iter()
        .filter(|spot| owners[spot.at] != expected(spot.t))
        .map(|spot| spot.at);
    closeup.shot.expect_none(trial, wrong, |at| {
        format!(
            "A pixel of tread belongs to {}, not to {}.",
            owners[at],
            expected(closeup.coordinates(at).0)
        )
    })?;
    Ok(tread.len() as u64)
}

fn claimed(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let (seen, view, id) = (closeup.seen, closeup.shot.view, closeup.ramp.id);
    let [far, near] = [-1, 1].map(|side| closeup.neighbour(trial, side).map(|ramp| ramp.id));
    let exact = iproduct!(ALONG, ACROSS).filter(|&(_, s)| s.abs() <= 80 || seen.is_joined_at(s));
    let border = closeup
        .tread(trial)
        .iter()
        .filter(|spot| spot.s.abs() > HALF - BORDER);
    let centre =
        |at: ScreenPixel| ExactPoint::centre_of(view.corner.offset(at.x as i32, at.y as i32));
    let points = exact.map(|(t, s)| (t, s, seen.surface(t, s)));
    let points = points
        .chain(border.map(|spot| (spot.t, spot.s, centre(spot.at))))
        .collect_vec();
    let wrong = trial.rig.with_scene(
        trial.game(),
        &trial.scenario.art,
        &view,
        |painter, scene| {
            let group = scene
                .sprites
                .ramps
                .iter()
                .filter(|ramp| [far, Some(id), near].contains(&Some(ramp.id)));
            points.iter().find_map(|&(t, s, point)| {
                let owner =
                    if s == HALF { near } else { Some(id) }.filter(|_| (0..WHOLE).contains(&t));
                let expected = owner.map(|id| Owner::Ramp {
                    id,
                    half: half_at(t),
                    slot: Slot::Back,
                });
                let claims = group.clone().filter_map(|ramp| {
                    painter
                        .covers(ramp, view.turn, point)
                        .map(|(half, slot)| Owner::Ramp {
                            id: ramp.id,
                            half,
                            slot,
                        })
                });
                (!claims.clone().eq(expected))
                    .then(|| (t, s, point, expected, claims.collect_vec()))
            })
        },
    );
    let Some((t, s, point, expected, claims)) = wrong else {
        return Ok(points.len() as u64);
    };
    let names = |owners: &[Owner]| {
        if owners.is_empty() {
            "no ramp".into()
        } else {
            owners.iter().join(" and ")
        }
    };
    let [t, s] = [t, s].map(|part| f64::from(part) / f64::from(WHOLE));
    let sentence = format!(
        "The point t = {t}, s = {s} of ramp {id} is claimed by {}, but belongs to {}.",
        names(&claims),
        names(expected.as_slice())
    );
    Err(super::shared_edge::at_point(
        trial, closeup, point, sentence,
    ))
}
