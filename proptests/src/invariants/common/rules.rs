//! Clauses that several invariants have in common.

use crate::files::step_text;
use crate::invariants::Finding;
use crate::oracle::model::Scope;
use crate::scenario::cells_of;
use crate::subject::Refused;
use crate::trial::{Internals, Played, Role, Stop, Trial, Violation};
use rampcheck_core::{Cell, Frame, Owner, Rgb, ScreenPixel, Size, View, World};
use std::hash::BuildHasher;

/// The core accepts a step just when the rules do, refuses it for a true reason, and is left with
/// the world that the rules give.
pub fn follows_the_rules(
    trial: &Trial,
    core: &Internals,
    played: &Played,
) -> Result<(), Violation> {
    let objections = &played.prediction.objections;
    let trouble = match (&played.answer, objections.first()) {
        (Ok(()), None) => None,
        (Ok(()), Some(objection)) => Some(format!("is accepted, though {objection}")),
        (Err(Refused::Rule(reason)), _) if objections.contains(reason) => None,
        (Err(reason), None) => Some(format!("breaks no rule, but is refused: {reason}")),
        (Err(reason), Some(objection)) => Some(format!(
            "is refused with \"{reason}\", but the truth is that {objection}"
        )),
    };
    if let Some(trouble) = trouble {
        let violation = trial.violation(format!("`{}` {trouble}.", step_text(played.step)));
        return Err(violation.at_cells(played.command.map(cells_of).unwrap_or_default()));
    }
    has_modelled_world(trial, core, played, core.game.state.world())
}

/// A world is the one that the rules give after a step.
pub fn has_modelled_world(
    trial: &Trial,
    core: &Internals,
    played: &Played,
    world: &World,
) -> Result<(), Violation> {
    let scope = if played.is_audited {
        Scope::Everything
    } else {
        Scope::Changed(&played.prediction)
    };
    let Err(difference) = core.model.compare(world, scope) else {
        return Ok(());
    };
    let step = step_text(played.step);
    let sentence = match played.answer {
        Ok(()) => format!("After `{step}`, {}.", difference.phrase),
        Err(_) => format!("`{step}` is refused, yet {}.", difference.phrase),
    };
    let named = played.command.map(cells_of).unwrap_or_default();
    Err(trial
        .violation(sentence)
        .at_cells(difference.cells)
        .at_cells(named))
}

/// Two frames of one view, which must be the same.
pub struct Frames<'a> {
    pub view: View,
    /// Where the expected one came from.
    pub source: &'static str,
    pub expected: &'a Frame,
    pub actual: &'a Frame,
}

impl Frames<'_> {
    /// Returns the number of pixels.
    pub fn must_match(
        self,
        trial: &Trial,
        sentence: impl FnOnce() -> String,
    ) -> Result<u64, Violation> {
        if self.expected.words() == self.actual.words() {
            return Ok(self.view.size.area() as u64);
        }
        let violation = trial.violation(sentence());
        Err(violation.contrasting(self.view, self.source, self.expected, self.actual))
    }
}

/// The game looks as one that never previewed does: in the watched view, and around the preview.
pub fn looks_as_without_previews(
    trial: &Trial,
    preview: [Cell; 2],
    source: &'static str,
    sentence: &str,
) -> Finding {
    let play = trial.play;
    if !play.knows_purchases {
        return Err(Stop::Skip("it is not known what an earlier release bought"));
    }
    let matches = |view: View, actual: &Frame| -> Finding {
        let expected = &play.companion(Role::WithoutPreviews)?.frame(&view)?;
        let frames = Frames {
            view,
            source,
            expected,
            actual,
        };
        let compared = frames.must_match(trial, || sentence.into());
        Ok(compared.map_err(|violation| violation.at_cells(preview))?)
    };
    if let Some(view) = play.view_around(preview) {
        matches(view, &trial.frame(&view)?)?;
    }
    matches(play.watched, &play.frame)?;
    Ok(1)
}

/// The part of a frame that starts at a pixel.
pub fn crop<P: Copy + Default>(frame: &Frame<P>, first: ScreenPixel, size: Size) -> Frame<P> {
    let mut part = Frame::filled(size, P::default());
    let width = size.width() as usize;
    let rows = frame.pixels().chunks(frame.size().width() as usize);
    for (out, row) in part
        .pixels_mut()
        .chunks_mut(width)
        .zip(rows.skip(first.y as usize))
    {
        out.copy_from_slice(&row[first.x as usize..][..width]);
    }
    part
}

/// The pixels at which two frames of one size differ.
pub fn differing<P: Copy + Default + PartialEq>(
    first: &Frame<P>,
    second: &Frame<P>,
) -> Vec<ScreenPixel> {
    let width = first.size().width() as usize;
    let mut pixels = Vec::new();
    let rows = first
        .pixels()
        .chunks(width)
        .zip(second.pixels().chunks(width));
    for ((first, second), y) in rows.zip(0..) {
        if first != second {
            let columns = (0..width).filter(|&x| first[x] != second[x]);
            pixels.extend(columns.map(|x| ScreenPixel { x: x as u32, y }));
        }
    }
    pixels
}

/// Each owner in a colour of its own: tops green, faces blue, ramps warm and couriers white.
pub fn owner_colours(owners: &Frame<Owner>) -> Frame {
    Frame::from_fn(owners.size(), |at| {
        let family = match owners[at] {
            Owner::Background => return Rgb(0),
            Owner::Top(_) => 0x107010,
            Owner::Face(..) => 0x101070,
            Owner::Ramp { .. } => 0x804000,
            Owner::Courier(_) => 0x808080,
        };
        let hash = rustc_hash::FxBuildHasher.hash_one(owners[at]);
        Rgb(family + (hash as u32 & 0x7f7f7f))
    })
}
