//! A preview and a release give the pixels of that ramp bought outright. It needs `preview`.
//!
//! In the core a preview is also judged as the rules judge its release, again after every step, and
//! it never changes the world, even while that ticks. Its shape and tint are `reference-picture`'s.

use super::common::rules::{follows_the_rules, has_modelled_world, looks_as_without_previews};
use super::{Finding, Invariant};
use crate::files::step_text;
use crate::seam::Ability;
use crate::trial::{Internals, Played, Role, Stop, Trial, Violation};
use rampcheck_core::{Cell, PreviewStatus, Step};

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
    if let Ok(core) = trial.internals() {
        checked += in_the_core(trial, &core, played)?;
    }
    if let (Some(Step::Release), Some(preview)) = (played.command, played.preview_before) {
        let sentence =
            "Releasing the preview gives another picture than buying that ramp outright.";
        checked += looks_as_without_previews(trial, preview, "bought outright", sentence)?;
    }
    Ok(checked)
}

fn in_the_core(trial: &Trial, core: &Internals, played: &Played) -> Finding {
    match played.command {
        Some(Step::Preview { .. } | Step::Release) => follows_the_rules(trial, core, played)?,
        Some(Step::Tick { .. }) if played.preview_before.is_some() => {
            runs_as_without_it(trial, core, played)?;
        }
        // These end the preview, which their own invariants see to.
        Some(Step::Cancel | Step::Load) => return Ok(0),
        _ => {}
    }
    is_judged_by_the_rules(trial, core, played)?;
    Ok(core.model.preview.is_some().into())
}

/// A wrong tick is the preview's doing if a game with no preview gets it right.
fn runs_as_without_it(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    let Err(mut violation) = has_modelled_world(trial, core, played, core.game.state.world())
    else {
        return Ok(());
    };
    let twin = trial.play.companion(Role::WithoutPreviews)?;
    let is_right =
        |state: &crate::State| has_modelled_world(trial, core, played, state.world()).is_ok();
    if twin.state().is_some_and(is_right) {
        violation.sentence += " With no preview open, the same tick goes right.";
        return Err(violation.into());
    }
    Ok(())
}

fn is_judged_by_the_rules(
    trial: &Trial,
    core: &Internals,
    played: &Played,
) -> Result<(), Violation> {
    let model = core.model;
    let preview = core.game.state.preview();
    let after = || format!("After `{}`", step_text(played.step));
    let dragged = preview.map(|preview| [preview.from, preview.to]);
    if dragged != model.preview {
        let [actual, expected] = [dragged, model.preview].map(preview_text);
        let sentence = format!(
            "{} there is {actual}, where there should be {expected}.",
            after()
        );
        let cells = dragged.into_iter().chain(model.preview).flatten();
        return Err(trial.violation(sentence).at_cells(cells));
    }
    let Some(preview) = preview else {
        return Ok(());
    };
    let objections = model.world.ramp_objections(preview.from, preview.to);
    let expected = match model.shown_preview() {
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
        "{}, with {} to spend, the preview is {}, where the rules make it {}.",
        after(),
        model.world.record.funds,
        status_text(&preview.status),
        status_text(&expected),
    );
    Err(trial
        .violation(sentence)
        .at_cells([preview.from, preview.to]))
}

fn preview_text(cells: Option<[Cell; 2]>) -> String {
    match cells {
        Some([from, to]) => format!("a preview from {from} to {to}"),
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
