//! Along the seam between joined ramps, no pixel is that of the same play without ramps, and there
//! is no line of colours that neither tread has. It needs `ramp`.
//!
//! A colour that the treads' interiors have proves nothing. Another game is judged along the middle
//! half of the seam. The core is judged along all of it, and in road art of one colour too, where a
//! single pixel of any other colour fails. No owner is trusted but a courier's.

use super::{Finding, Invariant, common::test_art};
use crate::oracle::geometry::shown;
use crate::seam::Ability;
use crate::trial::{Focus, Role, Seam, SeamPixel, Shot, Stop, Trial};
use itertools::Itertools;
use rampcheck_core::{Frame, Layers, Owner, Rgb, ScreenPixel, View};
use rustc_hash::FxHashMap;

pub const INVARIANT: Invariant = Invariant {
    name: "no-cliff-witness",
    unit: "pixels",
    idle: "no seam between joined ramps was in sight",
    check,
};

/// How far from the seam, and from a ramp's middle line, its band and its interior reach.
const REACH: f64 = 0.2;

/// The pixels of two joined treads that are compared.
struct Strips {
    band: Vec<ScreenPixel>,
    /// The far interior, and the near one.
    interiors: [Vec<ScreenPixel>; 2],
}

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
    let strips = strips(trial, shot, seam);
    if strips.band.is_empty() || strips.interiors.iter().all(Vec::is_empty) {
        return Ok(0);
    }
    shows_nothing_behind(trial, shot, seam, &strips)?;
    if strips.interiors.iter().all(|interior| !interior.is_empty()) {
        has_no_line(trial, shot, seam, &strips)?;
    }
    Ok(strips.band.len() as u64)
}

fn strips(trial: &Trial, shot: &Shot, seam: &Seam) -> Strips {
    let core = trial.internals().ok();
    let has_couriers = core
        .as_ref()
        .is_some_and(|core| !core.model.world.record.couriers.is_empty());
    let owners = core
        .as_ref()
        .filter(|_| has_couriers)
        .map(|core| shot.owners(core));
    let is_courier = |at| owners.is_some_and(|owners| matches!(owners[at], Owner::Courier(_)));
    let judged = if core.is_some() { 0.0..1.0 } else { 0.25..0.75 };
    let mut strips = Strips {
        band: Vec::new(),
        interiors: Default::default(),
    };
    for &SeamPixel { at, place } in seam.treads(shot, trial) {
        if is_courier(at) {
            continue;
        }
        if place.s.abs() < REACH {
            strips.interiors[0].push(at);
        } else if (place.s - 1.0).abs() < REACH {
            strips.interiors[1].push(at);
        } else if (place.s - 0.5).abs() < REACH && judged.contains(&place.t) {
            strips.band.push(at);
        }
    }
    strips
}

fn shows_nothing_behind(
    trial: &Trial,
    shot: &Shot,
    seam: &Seam,
    strips: &Strips,
) -> Result<(), Stop> {
    let core = trial.internals().ok();
    let bare_view = View {
        layers: Layers::Roads,
        ..shot.view
    };
    let colours = shot.colours(trial)?;
    let bare = match &core {
        Some(core) => core.game.paint(&bare_view),
        None => trial
            .play
            .companion(Role::WithoutRamps)?
            .frame(&shot.view)?,
    };
    let mut witnesses = strips.band.clone();
    witnesses.retain(|&at| colours[at] == bare[at]);
    if witnesses.is_empty() {
        return Ok(());
    }
    // The core's road art is the user's, and may be any colour. So the core is asked again in vivid
    // art.
    let evidence = match &core {
        Some(core) => {
            let vivid = test_art::repaint(core, &test_art::VIVID, shot.view);
            witnesses.retain(|&at| vivid[at] == bare[at]);
            vivid
        }
        None => colours.clone(),
    };
    let palette = Palette::of(&evidence, strips);
    witnesses.retain(|&at| !palette.has(evidence[at]));
    if witnesses.is_empty() {
        return Ok(());
    }
    let relief = trial.relief(&shot.view);
    let is_on_wall = |&at: &ScreenPixel| {
        relief
            .hit(shown(&shot.view, at))
            .is_some_and(|hit| hit.wall.is_some())
    };
    let behind = if witnesses.iter().any(is_on_wall) {
        "cliff behind"
    } else {
        "ground under"
    };
    let sentence = format!(
        "{} are joined, but the {behind} them shows through the seam.",
        seam.name()
    );
    Err(violation(trial, shot, seam, witnesses, sentence)?)
}

fn has_no_line(trial: &Trial, shot: &Shot, seam: &Seam, strips: &Strips) -> Result<(), Stop> {
    /// A line has a pixel in at least this many rows, and in nine of ten rows of the band.
    const LEAST_ROWS: usize = 6;
    let core = trial.internals().ok();
    let frame = match &core {
        Some(core) => &test_art::repaint(core, &test_art::PLAIN, shot.view),
        None => shot.colours(trial)?,
    };
    let palette = Palette::of(frame, strips);
    let mut foreign = strips.band.clone();
    foreign.retain(|&at| !palette.has(frame[at]));
    let rows = |pixels: &[ScreenPixel]| pixels.iter().map(|at| at.y).dedup().count();
    // A preview's tint makes a second colour.
    let is_plain = core.is_some() && palette.counts.len() <= 2;
    let is_line = rows(&foreign) >= LEAST_ROWS && 10 * rows(&foreign) >= 9 * rows(&strips.band);
    if foreign.is_empty() || !(is_plain || is_line) {
        return Ok(());
    }
    let sentence = format!(
        "{} are joined, but their seam has a colour that neither tread has.",
        seam.name()
    );
    Err(violation(trial, shot, seam, foreign, sentence)?)
}

fn violation(
    trial: &Trial,
    shot: &Shot,
    seam: &Seam,
    pixels: Vec<ScreenPixel>,
    sentence: String,
) -> Result<Stop, Stop> {
    let violation = trial
        .violation(sentence)
        .marking(shot.view, shot.colours(trial)?, pixels);
    Ok(violation
        .on_ramps(seam.ids())
        .at_cells(seam.links.map(|link| link.a))
        .into())
}

/// The colours that the treads have.
struct Palette {
    counts: FxHashMap<Rgb, usize>,
    /// The least and the greatest of each channel, for art so rich that the interiors show only
    /// some of its colours.
    range: Option<[[u8; 3]; 2]>,
}

impl Palette {
    fn of(frame: &Frame, strips: &Strips) -> Self {
        let mut counts = FxHashMap::default();
        let pixels = strips.interiors.iter().flatten();
        for (run, colour) in pixels.clone().map(|&at| frame[at]).dedup_with_count() {
            *counts.entry(colour).or_default() += run;
        }
        // The share of colours that were seen only once estimates that of those not seen at all.
        let seen_once = counts.values().filter(|&&count| count == 1).count();
        let is_rich = 200 * seen_once > pixels.count();
        let mut least = [u8::MAX; 3];
        let mut most = [u8::MIN; 3];
        for colour in counts.keys() {
            for (channel, value) in colour.channels().into_iter().enumerate() {
                least[channel] = least[channel].min(value);
                most[channel] = most[channel].max(value);
            }
        }
        Self {
            counts,
            range: is_rich.then_some([least, most]),
        }
    }

    fn has(&self, colour: Rgb) -> bool {
        let Some([least, most]) = self.range else {
            return self.counts.contains_key(&colour);
        };
        let channels = colour.channels();
        (0..3).all(|channel| (least[channel]..=most[channel]).contains(&channels[channel]))
    }
}
