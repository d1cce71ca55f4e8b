//! A preview's verdict equals the release's, and so does its silhouette when it is affordable. Previews never change
//! the world, even while it ticks.
//!
//! After every step that leaves a preview showing, a copy of the game releases it.

use super::cancel_restores::view_of_preview;
use super::{Finding, Invariant};
use crate::files::step_text;
use crate::oracle::geometry::ends;
use crate::oracle::rules::{allows_ramp, difference};
use crate::report::owner_colours;
use crate::{Moment, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "preview-is-commit",
    unit: "previews",
    idle: "nothing is previewed",
    check,
};

fn check(trial: &Trial) -> Finding {
    super::total(trial.history(), |moment| {
        let released = released(trial, moment)?;
        if moment.after.world() == moment.twin.world() {
            return Ok(released);
        }
        let found = difference(
            &moment.twin.world().record(),
            &moment.after.world().record(),
        )
        .unwrap_or_default();
        let sentence = format!(
            "After `{}`, the world is not what it would be with no preview: {found}.",
            step_text(moment.step)
        );
        Err(Violation::new(moment.number, sentence)
            .at_cells(moment.drag.into_iter().flat_map(<[Cell; 2]>::from)))
    })
}

fn released(trial: &Trial, moment: &Moment) -> Result<u64, Violation> {
    let (game, step) = (&*moment.after, moment.number);
    let dragged = match moment.step {
        Step::Preview { from, to } => Some((from, to)),
        Step::Release | Step::Cancel => None,
        Step::Load if moment.saved.is_some() => None,
        _ => moment.drag,
    };
    if game.preview().map(|preview| (preview.from, preview.to)) != dragged {
        return Err(Violation::new(
            step,
            format!(
                "After `{}`, the preview is not the drag.",
                step_text(moment.step)
            ),
        ));
    }
    let Some(&Preview {
        from,
        to,
        ref verdict,
    }) = game.preview()
    else {
        return Ok(0);
    };
    let (mut bought, record) = (game.fork(), game.world().record());
    let result = bought.apply(Step::Release);
    let built = bought
        .world()
        .ramps()
        .get(record.ramps.len())
        .map(|ramp| ramp.link);
    let (allowed, affordable) = (allows_ramp(&record, from, to), record.funds >= 40);
    let (colour, agrees, by_rule) = match verdict {
        Verdict::Affordable(link) => (
            "affordable",
            result.is_ok() && built == Some(*link),
            allowed && affordable,
        ),
        Verdict::Unaffordable(link) => {
            let is_dragged = ends(*link) == [from.min(to), from.max(to)];
            (
                "unaffordable",
                matches!(result, Err(Refusal::Funds { .. })),
                allowed && !affordable && is_dragged,
            )
        }
        Verdict::Refused(reason) => ("refused", result.as_ref() == Err(reason), !allowed),
    };
    let outcome = match &result {
        _ if agrees && by_rule => return same_silhouette(trial, moment, &*bought, built.is_some()),
        _ if agrees => "the rules say otherwise".into(),
        Ok(()) => format!(
            "releasing it builds {}",
            if built.is_some() { "a ramp" } else { "nothing" }
        ),
        Err(reason) => format!("releasing it is refused because {reason}"),
    };
    Err(Violation::new(
        step,
        format!("The preview from {from} to {to} is {colour}, but {outcome}."),
    )
    .at_cells([from, to]))
}

fn same_silhouette(
    trial: &Trial,
    moment: &Moment,
    bought: &dyn crate::Game,
    built: bool,
) -> Result<u64, Violation> {
    let Some(view) = view_of_preview(trial, &*moment.after).filter(|_| built) else {
        return Ok(1);
    };
    let [expected, actual] = [bought, &*moment.after].map(|game| trial.paint_owners(game, &view));
    if expected == actual {
        return Ok(1);
    }
    let wrong = actual
        .enumerate()
        .filter(|&(at, owner)| owner != expected[at])
        .map(|(at, _)| at);
    let violation = Violation::new(
        moment.number,
        "The preview's silhouette is not that of the ramp that it buys.",
    );
    let marked = violation.marking(view, &trial.paint(&*moment.after, &view), wrong);
    Err(marked.comparing(owner_colours(&expected), owner_colours(&actual)))
}
