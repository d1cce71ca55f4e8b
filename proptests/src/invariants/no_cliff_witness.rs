//! No unhidden pixel within 0.2 of an internal boundary has the very RGB that the closed cliff has there.
//!
//! This trusts no owner label. A match is confirmed in other road art, so art the colour of rock passes. It can't
//! see a seam that is not rock.

use super::{Finding, Invariant, probes};
use crate::oracle::geometry::TREAD;
use crate::{Closeup, Trial, Violation};
use rampcheck_core::{Owner, ScreenPixel};

pub const INVARIANT: Invariant = Invariant {
    name: "no-cliff-witness",
    unit: "pixels",
    idle: "no joined ramps show in front of a cliff",
    check,
};

fn check(trial: &Trial) -> Finding {
    super::total(
        trial
            .closeups()
            .iter()
            .filter(|closeup| closeup.ramp.effective != 0),
        |closeup| seam(trial, closeup),
    )
}

fn seam(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let shot = &closeup.shot;
    let (terrain, colours, closed) = (shot.terrain(trial), shot.colours(trial), shot.closed(trial));
    let near_boundary = closeup
        .tread(trial)
        .iter()
        .filter(|spot| spot.s.abs() > TREAD)
        .map(|spot| spot.at);
    let over_cliff: Vec<_> = near_boundary
        .filter(|&at| matches!(terrain[at], Owner::Face(..)))
        .collect();
    let mut witnesses: Vec<ScreenPixel> = over_cliff
        .iter()
        .copied()
        .filter(|&at| colours[at] == closed[at])
        .collect();
    if !witnesses.is_empty() {
        let vivid = probes::repaint(trial, shot, &probes::VIVID);
        witnesses.retain(|&at| vivid[at] == closed[at]);
    }
    let Some(&first) = witnesses.first() else {
        return Ok(over_cliff.len() as u64);
    };
    let (id, side) = (closeup.ramp.id, closeup.coordinates(first).1.signum());
    let other = closeup.neighbour(trial, side).map_or(id, |ramp| ramp.id);
    let sentence = format!(
        "Ramps {} and {} are joined, but the cliff behind them shows through the seam.",
        id.min(other),
        id.max(other)
    );
    Err(trial
        .violation(sentence)
        .marking(shot.view, colours, witnesses)
        .blaming(terrain[first])
        .on_ramps([id, other]))
}
