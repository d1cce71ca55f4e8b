//! Faults in steps and saves.

use super::faulty_game::{FaultyGame, GameBug, SOUND, edited};
use super::{Bug, Fault};
use rampcheck_core::{Courier, Gesture, PreviewStatus, RAMP_COST, Record, Refusal, Step, Tool};

type Answer = Result<(), Refusal>;

const fn stepping(step: fn(&mut FaultyGame, Step) -> Answer) -> Bug {
    Bug::Game(GameBug { step, ..SOUND })
}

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
    Fault {
        name: "load-drops-progress",
        invariant: "save-round-trip",
        story: "A loaded courier starts its hop again.",
        bug: Bug::Game(GameBug {
            loaded: drop_progress,
            ..SOUND
        }),
    },
    Fault {
        name: "save-drops-broken-ramps",
        invariant: "save-round-trip",
        story: "A broken ramp is left out of the save.",
        bug: Bug::Game(GameBug {
            save: Some(drop_broken_ramps),
            ..SOUND
        }),
    },
    Fault {
        name: "road-differs-after-load",
        invariant: "save-round-trip",
        story: "Until the next command, loaded roads are drawn as if there were no ramps.",
        bug: Bug::Game(GameBug {
            loaded: tile_without_ramps,
            step: retile,
            ..SOUND
        }),
    },
    Fault {
        name: "load-ignores-the-tail",
        invariant: "bad-saves-refused",
        story: "Whatever follows the length that a save states is ignored.",
        bug: Bug::Game(GameBug {
            read: without_tail,
            ..SOUND
        }),
    },
    Fault {
        name: "cold-cache-after-load",
        invariant: "load-continues",
        story: "After a load, couriers lose a tick while their routes are found again.",
        bug: stepping(cold_cache_after_load),
    },
    Fault {
        name: "hover-rebuilds-masks",
        invariant: "pure-frames",
        story: "Each pointer move rebuilds the masks, even inside one cell.",
        bug: stepping(hover_rebuilds_masks),
    },
];

fn cancel_builds_unpaid(game: &mut FaultyGame, step: Step) -> Answer {
    if let (Step::Cancel, Some(link)) = (step, game.previewed()) {
        game.rewrite(|record| record.ramps.push(link.site()));
    }
    game.play(step)
}

fn hover_ticks(game: &mut FaultyGame, step: Step) -> Answer {
    if matches!(step, Step::Preview { .. }) && !game.world().couriers().is_empty() {
        game.play(Step::Tick { count: 1 })?;
    }
    game.play(step)
}

fn traffic_on_preview(game: &mut FaultyGame, step: Step) -> Answer {
    let (Step::Tick { count }, Some(link)) = (step, game.previewed()) else {
        return game.play(step);
    };
    let mut imagined = edited(game.world(), |record| record.ramps.push(link.site()));
    imagined.tick(count);
    game.play(step)?;
    // No world can hold a courier halfway over nothing, so it waits at the edge.
    let held = |courier: &Courier| {
        let is_at_an_end = [link.a, link.b()].contains(&courier.at);
        let hop = courier
            .hop
            .filter(|hop| !is_at_an_end || hop.direction.axis() != link.axis);
        Courier { hop, ..*courier }
    };
    game.rewrite(|record| record.couriers = imagined.couriers().iter().map(held).collect());
    Ok(())
}

fn green_builds_nothing(game: &mut FaultyGame, step: Step) -> Answer {
    let preview = game.sound.preview();
    let is_lost = preview
        .is_some_and(|it| matches!(it.status, PreviewStatus::Affordable(_)) && it.from > it.to);
    game.play(if step == Step::Release && is_lost {
        Step::Cancel
    } else {
        step
    })
}

fn refusal_charges(game: &mut FaultyGame, step: Step) -> Answer {
    let answer = game.play(step);
    if answer.is_err() && matches!(step, Step::Ramp { .. }) {
        game.rewrite(|record| record.funds = record.funds.saturating_sub(RAMP_COST));
    }
    answer
}

fn half_a_road(game: &mut FaultyGame, step: Step) -> Answer {
    let answer = game.play(step);
    if let (Step::Road { from, .. }, Err(_)) = (step, &answer) {
        game.play(Step::Road { from, to: from }).ok();
    }
    answer
}

fn needs_change(game: &mut FaultyGame, step: Step) -> Answer {
    let funds = game.world().funds();
    match step {
        Step::Ramp { from, to }
            if funds == RAMP_COST && game.world().plan_ramp(from, to).is_ok() =>
        {
            Err(Refusal::Funds {
                cost: RAMP_COST,
                funds,
            })
        }
        _ => game.play(step),
    }
}

fn cancelled_drag_goes_on(game: &mut FaultyGame, step: Step) -> Answer {
    let is_paving = game
        .sound
        .drag()
        .is_some_and(|drag| drag.tool == Tool::Road);
    if is_paving && step == Step::Gesture(Gesture::CancelDrag) {
        Ok(())
    } else {
        game.play(step)
    }
}

fn drop_progress(game: &mut FaultyGame) {
    game.rewrite(|record| {
        for courier in &mut record.couriers {
            courier.hop = None;
        }
    });
}

fn drop_broken_ramps(Record { ramps, roads, .. }: &mut Record) {
    ramps.retain(|site| roads[site.a] && roads[site.b()]);
}

fn tile_without_ramps(game: &mut FaultyGame) {
    let bare = edited(game.world(), |record| {
        record.ramps.clear();
        record.couriers.clear();
    });
    game.stale_roads = Some(bare.roads().clone());
}

fn retile(game: &mut FaultyGame, step: Step) -> Answer {
    let answer = game.play(step);
    let is_command = !matches!(
        step,
        Step::Load | Step::Save | Step::Tick { .. } | Step::Preview { .. } | Step::Cancel
    );
    if answer.is_ok() && is_command {
        game.stale_roads = None;
    }
    answer
}

fn without_tail(bytes: &[u8]) -> &[u8] {
    let stated = bytes
        .get(8..)
        .and_then(<[u8]>::first_chunk)
        .map(|&length| u32::from_le_bytes(length));
    stated
        .and_then(|length| bytes.get(..length as usize))
        .unwrap_or(bytes)
}

fn cold_cache_after_load(game: &mut FaultyGame, step: Step) -> Answer {
    let Step::Tick { count: count @ 1.. } = step else {
        return game.play(step);
    };
    if !game.was_loaded || game.world().couriers().is_empty() {
        return game.play(step);
    }
    game.was_loaded = false;
    game.rewrite(|record| record.ticks = record.ticks.wrapping_add(1));
    game.play(Step::Tick { count: count - 1 })
}

fn hover_rebuilds_masks(game: &mut FaultyGame, step: Step) -> Answer {
    if matches!(step, Step::Preview { .. }) {
        game.play(Step::Cancel)?;
    }
    game.play(step)
}
