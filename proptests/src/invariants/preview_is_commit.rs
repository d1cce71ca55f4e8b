//! A preview and a release give the pixels of that ramp bought outright. It needs `preview`.
//!
//! In the core a preview is also judged as the rules judge its release, again after every step, and
//! it never changes the world, even while that ticks. Its shape and tint are `reference-picture`'s.

use super::common::frames::looks_as_without_previews;
use super::common::rules::{follows_the_rules, wrong_world};
use super::{Finding, Invariant};
use crate::oracle::geometry::Ends;
use crate::seam::Ability;
use crate::trial::{Internals, Played, Stop, Trial, Twin};
use rampcheck_core::{PreviewStatus, Step};

pub const INVARIANT: Invariant = Invariant {
    name: "preview-is-commit",
    unit: "previews",
    idle: "no preview was released",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Preview)?;
    trial.need(Ability::Ramp)?;
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    let mut checked = 0;
    if let Some(core) = trial.core() {
        checked += in_the_core(trial, &core, played)?;
    }
    if played.command == Some(Step::Release)
        && let Some(preview) = played.preview_before
    {
        let sentence =
            "Releasing the preview gives another picture than buying that ramp outright.";
        looks_as_without_previews(trial, preview, "bought outright", sentence)?;
        checked += 1;
    }
    Ok(checked)
}

fn in_the_core(trial: &Trial, core: &Internals, played: &Played) -> Finding {
    match played.command {
        Some(Step::Preview { .. } | Step::Release) => follows_the_rules(trial, core, played)?,
        Some(Step::Tick { .. }) if played.preview_before.is_some() => {
            ticks_as_without_it(trial, core, played)?;
        }
        // These end the preview, which their own invariants see to.
        Some(Step::Cancel | Step::Load) => return Ok(0),
        _ => {}
    }
    has_right_cells(trial, core, played)?;
    has_right_status(trial, core, played)?;
    Ok(core.model.preview.is_some().into())
}

/// A wrong tick is the preview's doing if a game with no preview gets it right.
fn ticks_as_without_it(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    let Some(mut violation) = wrong_world(trial, core, played, core.state().world()) else {
        return Ok(());
    };
    let twin = trial.play.twin(Twin::WithoutPreviews)?;
    let never_previewed = twin.state().expect("the core's twin is the core");
    if wrong_world(trial, core, played, never_previewed.world()).is_some() {
        return Ok(());
    }
    violation.sentence += " With no preview open, the same tick goes right.";
    Err(violation.into())
}

fn has_right_cells(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    let preview = core.state().preview();
    let actual = preview.map(|preview| Ends::new(preview.from, preview.to));
    let expected = core.model.preview;
    if actual == expected {
        return Ok(());
    }
    let sentence = format!(
        "After `{}` there is {}, where there should be {}.",
        played.step,
        preview_text(actual),
        preview_text(expected)
    );
    let cells = actual.into_iter().chain(expected).flatten();
    Err(trial.violation(sentence).at_cells(cells).into())
}

fn has_right_status(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    let Some(preview) = core.state().preview() else {
        return Ok(());
    };
    let objections = core.model.world.ramp_objections(preview.from, preview.to);
    let expected = match core.model.shown_preview() {
        Some(shown) if shown.is_affordable => PreviewStatus::Affordable(shown.link),
        Some(shown) => PreviewStatus::Unaffordable(shown.link),
        None => PreviewStatus::Refused(objections[0].clone()),
    };
    let has_true_reason =
        matches!(&preview.status, PreviewStatus::Refused(why) if objections.contains(why));
    if preview.status == expected || has_true_reason {
        return Ok(());
    }
    let sentence = format!(
        "After `{}`, with {} to spend, the preview is {}, where the rules make it {}.",
        played.step,
        core.expected_record().funds,
        status_text(&preview.status),
        status_text(&expected),
    );
    let violation = trial.violation(sentence);
    Err(violation.at_cells([preview.from, preview.to]).into())
}

fn preview_text(preview: Option<Ends>) -> String {
    match preview {
        Some(Ends { from, to }) => format!("a preview from {from} to {to}"),
        None => "no preview".into(),
    }
}

fn status_text(status: &PreviewStatus) -> String {
    match status {
        PreviewStatus::Affordable(link) => format!("an affordable ramp at {}", link.a),
        PreviewStatus::Unaffordable(link) => format!("an unaffordable ramp at {}", link.a),
        PreviewStatus::Refused(reason) => format!("refused because {reason}"),
    }
}
