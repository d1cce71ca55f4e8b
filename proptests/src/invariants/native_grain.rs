//! Tread pixels come from the right tile, and the middle half of a joined interior only from its 12×8 rectangle, in
//! unstretched pieces. Flat roads show the tile for their mask, pixel for pixel.
//!
//! The check paints art whose colours are addresses, so it is about the painter and not about a user's art. Previews
//! are tinted and gates are framed, so neither is read.

use super::probes::{self, Decoder, Texel};
use super::{Finding, Invariant};
use crate::oracle::geometry::{Seen, WHOLE, centre, shown};
use crate::oracle::rules::Network;
use crate::{Closeup, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "native-grain",
    unit: "pixels",
    idle: "no road is in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    let built = trial
        .closeups()
        .iter()
        .filter(|closeup| !closeup.ramp.previewed);
    Ok(super::total(built, |closeup| slope(trial, closeup))? + flat(trial)?)
}

/// The tile that a ramp is made from: straight on, and out through each joined side.
pub fn tile_of(seen: Seen) -> Exits {
    let (straight, far, near) = if seen.axis == Axis::X {
        (0xa, 0x1, 0x4)
    } else {
        (0x5, 0x8, 0x2)
    };
    Exits::new(straight | (far * u8::from(seen.joined[0])) | (near * u8::from(seen.joined[1])))
        .unwrap_or_default()
}

fn slope(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let (tread, shot, id) = (closeup.tread(trial), &closeup.shot, closeup.ramp.id);
    let Some(middle) = tread.get(tread.len() / 2) else {
        return Ok(0);
    };
    let pinhole = View {
        size: Size::PIXEL,
        corner: shown(&shot.view, middle.at),
        style: Style::Profile,
        ..shot.view
    };
    let decoder = Decoder::new(
        trial
            .rig
            .paint(trial.game(), &probes::PLAIN, &pinhole)
            .pixels()[0],
    );
    let (frame, mask) = (
        probes::repaint(trial, shot, &probes::ADDRESSES),
        tile_of(closeup.seen).bits(),
    );
    let foreign = tread.iter().filter(|spot| {
        decoder
            .texel(frame[spot.at])
            .is_none_or(|texel| texel.mask != mask)
    });
    shot.expect_none(trial, foreign.map(|spot| spot.at), |_| {
        format!("The tread of ramp {id} has pixels that do not come from tile {mask:#x}.")
    })?;
    let is_joined = closeup.ramp.effective != 0;
    let mut texels = Frame::filled(shot.view.size, None);
    for spot in tread {
        if !is_joined
            || (closeup.seen.is_joined_at(spot.s) && (WHOLE / 4..3 * WHOLE / 4).contains(&spot.t))
        {
            texels[spot.at] = decoder
                .texel(frame[spot.at])
                .map(|texel| (texel.x as i8, texel.y as i8));
        }
    }
    let read = tread
        .iter()
        .filter_map(|spot| Some((spot.at, texels[spot.at]?)));
    // A close-up has a margin, so a walk along the tread stays inside it.
    let further = |at: ScreenPixel, (dx, dy): (i8, i8), steps: i8| {
        texels[ScreenPixel {
            x: at.x + (dx * steps) as u32,
            y: at.y + (dy * steps) as u32,
        }]
    };
    if !is_joined {
        let doubled = read.filter(|&(at, texel)| {
            [(1, 0), (0, 1)]
                .iter()
                .any(|&way| further(at, way, 1) == Some(texel))
        });
        shot.expect_none(trial, doubled.map(|(at, _)| at), |_| {
            format!("Ramp {id} stretches its tile.")
        })?;
        return Ok(tread.len() as u64);
    }
    let strays = read
        .clone()
        .filter(|(_, (x, y))| !(-6..6).contains(x) || !(-4..4).contains(y));
    shot.expect_none(trial, strays.map(|(at, _)| at), |_| {
        format!(
            "The joined interior of ramp {id} has pixels from outside its tile's 12×8 rectangle."
        )
    })?;
    // Wherever one piece ends, the next must run on for its full length or out of sight.
    let cut_short = |at, (x, y), way @ (dx, dy): (i8, i8), length: i8| {
        further(at, way, 1)
            .filter(|&next| next != (x + dx, y + dy))
            .is_some_and(|(x, y)| {
                let mut rest =
                    (1..length).map_while(|step| Some((step, further(at, way, 1 + step)?)));
                rest.any(|(step, texel)| texel != (x + dx * step, y + dy * step))
            })
    };
    let broken = read
        .filter(|&(at, texel)| cut_short(at, texel, (1, 0), 6) || cut_short(at, texel, (0, 1), 4));
    shot.expect_none(trial, broken.map(|(at, _)| at), |_| {
        format!("The joined interior of ramp {id} is not made of whole 6×4 pieces.")
    })?;
    Ok(tread.len() as u64)
}

fn flat(trial: &Trial) -> Result<u64, Violation> {
    let (shot, record) = (trial.shot(), trial.game().world().record());
    let (network, frame) = (
        Network::new(&record),
        probes::repaint(trial, shot, &probes::ADDRESSES),
    );
    let tile_on = |cell| {
        Some((
            network.tile_mask(cell, shot.view.turn.quarters())?,
            centre(&record.map, cell, shot.view.turn),
        ))
    };
    let (mut latest, mut checked) = (None, 0);
    let mut wrong = Vec::new();
    shot.reference(trial).enumerate().for_each(|(at, owner)| {
        let Owner::Top(cell) = owner else { return };
        if latest.is_none_or(|(known, _)| known != cell) {
            latest = Some((cell, record.roads[cell].then(|| tile_on(cell)).flatten()));
        }
        let Some((_, Some((mask, anchor)))) = latest else {
            return;
        };
        let pixel = shown(&shot.view, at);
        checked += 1;
        if frame[at]
            != (Texel {
                mask,
                x: pixel.x - anchor.x,
                y: pixel.y - anchor.y,
            })
            .colour()
        {
            wrong.push(at);
        }
    });
    let sentence = |at| {
        format!(
            "The road on {} is not its mask's tile.",
            shot.reference(trial)[at]
        )
    };
    shot.expect_none(trial, wrong.into_iter(), sentence)
        .map(|()| checked)
}
