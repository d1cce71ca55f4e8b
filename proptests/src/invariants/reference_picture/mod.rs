//! Every pixel has the owner and the colour that a slow painter gives it, which casts a ray for
//! each and decides by itself which piece of art shows there. It needs the core.
//!
//! The two share silhouettes and pieces of art, as data. Those are left to `one-owner`,
//! `exterior-intact`, `native-grain` and `art-is-distinct`. A painter with art of its own is held
//! to the owners alone.

mod owner_colours;

pub use owner_colours::owner_colours;

use super::{Finding, Invariant};
use crate::trial::{Focus, Internals, Shot, Stage, Stop, Trial, differing};
use rampcheck_core::{Layers, Owner};

pub const INVARIANT: Invariant = Invariant {
    name: "reference-picture",
    unit: "pixels",
    idle: "no view was painted",
    check,
};

fn check(trial: &Trial) -> Finding {
    let shot = match trial.focus() {
        // Each ramp of a pair has a close-up of its own.
        None | Some(Focus::Pair(_)) => return Ok(0),
        Some(focus) => focus.shot(),
    };
    let core = trial.need_core()?;
    same_owners(&core, shot)?;
    same_colours(trial, &core, shot)?;
    Ok(shot.view.size.area() as u64)
}

fn same_owners(core: &Internals, shot: &Shot) -> Result<(), Stop> {
    let reference = shot.reference(core);
    let expected = &reference.owners;
    let actual = shot.owners(core);
    let wrong = differing(expected, actual);
    let Some(&first) = wrong.first() else {
        return Ok(());
    };
    let sentence = format!(
        "A pixel shows {}, where its ray meets {} first.",
        actual[first], expected[first]
    );
    let violation = shot.violation(sentence, wrong)?;
    let colours = shot.colours()?;
    // Where the colours don't show the difference, the picture is of the owners.
    let violation = match &reference.colours {
        Some(right) if right != colours => violation.comparing("by the rules", right, colours),
        _ => violation.comparing(
            "owners by the rules",
            &owner_colours(expected),
            &owner_colours(actual),
        ),
    };
    Err(violation.into())
}

fn same_colours(trial: &Trial, core: &Internals, shot: &Shot) -> Result<(), Stop> {
    let reference = shot.reference(core);
    let Some(expected) = &reference.colours else {
        trial.omit("colours, since the painter has art of its own");
        return Ok(());
    };
    let actual = shot.colours()?;
    if expected.words() == actual.words() {
        return Ok(());
    }
    let wrong = differing(expected, actual);
    let first = wrong[0];
    let sentence = format!(
        "A pixel of {} is #{}, where its art gives #{}.",
        described(core, shot, reference.owners[first]),
        actual[first],
        expected[first]
    );
    let violation = shot.violation(sentence, wrong)?.at_stage(Stage::Colours);
    Err(violation.comparing("by the rules", expected, actual).into())
}

/// An owner, with what decides its colours.
fn described(core: &Internals, shot: &Shot, owner: Owner) -> String {
    let world = &core.model.world;
    match (owner, core.model.shown_preview()) {
        (Owner::Top(cell) | Owner::Face(cell, _), _) => {
            let ground = world.record.map.grounds()[cell].name();
            let level = world.record.map.levels()[cell].0;
            let is_paved = world.is_paved(cell) && shot.view.layers != Layers::Terrain;
            let road = if is_paved { ", with a road" } else { "" };
            format!("{owner} ({ground} at level {level}{road})")
        }
        (Owner::Ramp { id, .. }, Some(preview))
            if usize::from(id.0) == world.record.ramps.len() =>
        {
            let price = if preview.is_affordable {
                "an affordable"
            } else {
                "an unaffordable"
            };
            format!("{price} preview")
        }
        (Owner::Ramp { id, .. }, _) => format!("ramp {id}"),
        _ => owner.to_string(),
    }
}
