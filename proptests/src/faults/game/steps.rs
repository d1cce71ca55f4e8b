//! Faults in what steps do.

use super::{FaultyGame, StepResult, edited, stepping};
use crate::faults::Fault;
use rampcheck_core::{Gesture, PreviewStatus, RAMP_COST, Refusal, Step, Tool};

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "cancel-builds-unpaid",
        invariant: "cancel-restores",
        story: "A right click leaves the preview built, and unpaid.",
        bug: stepping(cancel_builds_unpaid),
    },
    Fault {
        name: "hover-ticks",
        invariant: "preview-is-commit",
        story: "Moving the preview runs the world for a tick.",
        bug: stepping(hover_ticks),
    },
    Fault {
        name: "traffic-on-preview",
        invariant: "preview-is-commit",
        story: "Couriers are routed over a ramp that is only previewed.",
        bug: stepping(traffic_on_preview),
    },
    Fault {
        name: "green-builds-nothing",
        invariant: "preview-is-commit",
        story: "A green preview that was dragged from B to A builds nothing.",
        bug: stepping(green_builds_nothing),
    },
    Fault {
        name: "refusal-charges",
        invariant: "refusal-is-free",
        story: "A ramp is paid for before it is refused.",
        bug: stepping(refusal_charges),
    },
    Fault {
        name: "half-a-road",
        invariant: "refusal-is-free",
        story: "A refused batch of road keeps its first cell.",
        bug: stepping(half_a_road),
    },
    Fault {
        name: "needs-change",
        invariant: "refusal-is-free",
        story: "A ramp is refused when the funds are exactly its price.",
        bug: stepping(needs_change),
    },
    Fault {
        name: "cancelled-drag-goes-on",
        invariant: "gestures-are-commands",
        story: "Giving up a road drag does nothing, so letting go still buys it.",
        bug: stepping(cancelled_drag_goes_on),
    },
];

fn cancel_builds_unpaid(game: &mut FaultyGame, step: Step) -> StepResult {
    if step == Step::Cancel
        && let Some(link) = game.previewed()
    {
        game.rewrite(|record| record.ramps.push(link.site()));
    }
    game.play(step)
}

fn hover_ticks(game: &mut FaultyGame, step: Step) -> StepResult {
    if matches!(step, Step::Preview { .. }) && !game.world().couriers().is_empty() {
        game.play(Step::Tick { count: 1 })?;
    }
    game.play(step)
}

fn traffic_on_preview(game: &mut FaultyGame, step: Step) -> StepResult {
    let (Step::Tick { count }, Some(link)) = (step, game.previewed()) else {
        return game.play(step);
    };
    let mut imagined = edited(game.world(), |record| record.ramps.push(link.site()));
    imagined.tick(count);
    game.play(step)?;
    // No world can hold a courier halfway over nothing, so it waits at the edge.
    let mut couriers = imagined.couriers().to_vec();
    for courier in &mut couriers {
        let is_at_an_end = courier.at == link.a || courier.at == link.b();
        let is_along_it = courier
            .hop
            .is_some_and(|hop| hop.direction.axis() == link.axis);
        if is_at_an_end && is_along_it {
            courier.hop = None;
        }
    }
    game.rewrite(|record| record.couriers = couriers);
    Ok(())
}

fn green_builds_nothing(game: &mut FaultyGame, step: Step) -> StepResult {
    if step == Step::Release
        && let Some(preview) = game.sound.preview()
        && let PreviewStatus::Affordable(_) = preview.status
        && preview.from > preview.to
    {
        return game.play(Step::Cancel);
    }
    game.play(step)
}

fn refusal_charges(game: &mut FaultyGame, step: Step) -> StepResult {
    let answer = game.play(step);
    if answer.is_err() && matches!(step, Step::Ramp { .. }) {
        game.rewrite(|record| record.funds = record.funds.saturating_sub(RAMP_COST));
    }
    answer
}

fn half_a_road(game: &mut FaultyGame, step: Step) -> StepResult {
    let answer = game.play(step);
    if answer.is_err()
        && let Step::Road { from, .. } = step
    {
        game.play(Step::Road { from, to: from }).ok();
    }
    answer
}

fn needs_change(game: &mut FaultyGame, step: Step) -> StepResult {
    let funds = game.world().funds();
    let cost = RAMP_COST;
    if let Step::Ramp { from, to } = step
        && funds == cost
        && game.world().plan_ramp(from, to).is_ok()
    {
        return Err(Refusal::Funds { cost, funds });
    }
    game.play(step)
}

fn cancelled_drag_goes_on(game: &mut FaultyGame, step: Step) -> StepResult {
    if step == Step::Gesture(Gesture::CancelDrag)
        && let Some(drag) = game.sound.drag()
        && drag.tool == Tool::Road
    {
        return Ok(());
    }
    game.play(step)
}
