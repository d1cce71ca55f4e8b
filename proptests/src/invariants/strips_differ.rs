//! The interiors of joined neighbours differ, compared at equal (t, s). It needs `ramp`.
//!
//! A tread of one colour is skipped, and so is the core's in art whose 35 pieces are not all
//! different. In the core a match is confirmed in other road art, since a strip that is mostly
//! hidden may match by chance; in another game so small a strip is not judged.

use super::{Finding, Invariant, common::test_art};
use crate::oracle::geometry::TurnedRamp;
use crate::oracle::plane::Plane;
use crate::seam::Ability;
use crate::trial::{Focus, Internals, Seam, Shot, Stage, Stop, Trial, tile_of};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Exits, Frame, ScreenPixel, Style, Tile};

pub const INVARIANT: Invariant = Invariant {
    name: "strips-differ",
    unit: "pairs",
    idle: "no two joined ramps showed their interiors",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Ramp)?;
    let Some(
        shot @ Shot {
            focus: Focus::Seam(seam),
            ..
        },
    ) = trial.shot()
    else {
        return Ok(0);
    };
    // A preview differs by its tint alone.
    if seam.ramps.iter().flatten().any(|ramp| ramp.is_preview) {
        return Ok(0);
    }
    let core = trial.internals().ok();
    if core
        .as_ref()
        .is_some_and(|core| !has_grain(core, shot, seam))
    {
        return Err(Stop::Skip(
            "the road art has no grain: the 35 pieces around its tiles' anchors are not all different",
        ));
    }
    let pairs = pairs(trial, shot, seam)?;
    let least_pairs = match core {
        Some(_) => 2,
        None => least_strip(trial, shot, seam),
    };
    if pairs.len() < least_pairs {
        return Ok(0);
    }
    let is_repeated = |frame: &Frame| pairs.iter().all(|&[far, near]| frame[far] == frame[near]);
    let colours = shot.colours(trial)?;
    if !is_repeated(colours) {
        return Ok(1);
    }
    let confirmed = match &core {
        Some(core) => &test_art::repaint(core, &test_art::VIVID, shot.view),
        None => colours,
    };
    if !is_repeated(confirmed) {
        return Ok(1);
    }
    if pairs.iter().map(|&[far, _]| confirmed[far]).all_equal() {
        return Err(Stop::Skip("the treads have one colour"));
    }
    let sentence = format!(
        "{} are joined, but repeat the very same strip of road.",
        seam.name()
    );
    let violation = trial
        .violation(sentence)
        .marking(shot.view, colours, pairs.into_flattened());
    let violation = violation
        .on_ramps(seam.ids())
        .at_cells(seam.links.map(|link| link.a));
    Err(violation.at_stage(Stage::Colours).into())
}

/// How many pixels of another game's strip must show. With large tiles or a close zoom, even a
/// hundred may be just two paving stones, which match by chance.
fn least_strip(trial: &Trial, shot: &Shot, seam: &Seam) -> usize {
    const LEAST_PIXELS: usize = 48;
    /// The interior is a fifth of the tread, so this is two fifths of the interior.
    const LEAST_SHARE_OF_TREAD: f64 = 0.08;
    let projection = trial.subject().declaration().projection;
    let scale = f64::from(shot.view.zoom.percent()) / 100.0;
    let tread = Plane::new(&projection, seam.far).area() * scale * scale;
    LEAST_PIXELS.max((tread * LEAST_SHARE_OF_TREAD) as usize)
}

/// Each pixel of the far interior, with the one at the same t and s of the near, if both show.
fn pairs(trial: &Trial, shot: &Shot, seam: &Seam) -> Result<Vec<[ScreenPixel; 2]>, Stop> {
    let projection = trial.subject().declaration().projection;
    let sideways = if seam.far.axis == Axis::X {
        -projection.width
    } else {
        projection.width
    };
    // In 200ths of a screen pixel, since one cell sideways is half a diamond each way.
    let shift = [sideways, projection.height].map(|side| side * shot.view.zoom.percent());
    if shift.iter().any(|shift| shift % 200 != 0) {
        return Err(Stop::Skip(
            "neighbouring cells are not a whole number of pixels apart",
        ));
    }
    let treads = seam.treads(shot, trial);
    let mut is_tread = Frame::filled(shot.view.size, false);
    for pixel in treads {
        is_tread[pixel.at] = true;
    }
    let mut pairs = Vec::new();
    for pixel in treads {
        if (0.25..0.75).contains(&pixel.place.t) && pixel.place.s.abs() < 0.2 {
            let x = pixel.at.x as i32 + shift[0] / 200;
            let y = pixel.at.y as i32 + shift[1] / 200;
            if is_tread.get_mut(x, y).is_some_and(|is_tread| *is_tread) {
                pairs.push([
                    pixel.at,
                    ScreenPixel {
                        x: x as u32,
                        y: y as u32,
                    },
                ]);
            }
        }
    }
    Ok(pairs)
}

fn has_grain(core: &Internals, shot: &Shot, seam: &Seam) -> bool {
    let own_tiles = seam.ramps.iter().flatten().filter_map(|ramp| {
        let slope = TurnedRamp::new(ramp.link, ramp.effective, shot.view.turn);
        core.game.art.tile(Exits::new(tile_of(slope))?)
    });
    shot.view.style == Style::BuiltIn || own_tiles.into_iter().all(has_distinct_pieces)
}

/// Whether all the 6×4 pieces of the 12×8 rectangle around the anchor differ.
fn has_distinct_pieces(tile: &Tile) -> bool {
    let places = iproduct!(-6..=0, -4..=0).collect_vec();
    let are_alike = |(left, top): (i32, i32), (other_left, other_top): (i32, i32)| {
        iproduct!(0..4, 0..6)
            .all(|(y, x)| tile.get(left + x, top + y) == tile.get(other_left + x, other_top + y))
    };
    places
        .iter()
        .array_combinations()
        .all(|[&first, &second]| !are_alike(first, second))
}
