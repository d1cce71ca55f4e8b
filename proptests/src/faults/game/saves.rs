//! Faults in saving and loading.

use super::{FaultyGame, GameBug, SOUND, StepResult, edited, stepping};
use crate::faults::{Bug, Fault};
use rampcheck_core::{Record, Step};

pub const FAULTS: &[Fault] = &[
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
];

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

fn retile(game: &mut FaultyGame, step: Step) -> StepResult {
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
    // A save states its length after its magic number and its version.
    let Some(&[a, b, c, d]) = bytes.get(8..12) else {
        return bytes;
    };
    let stated = u32::from_le_bytes([a, b, c, d]) as usize;
    &bytes[..stated.min(bytes.len())]
}

fn cold_cache_after_load(game: &mut FaultyGame, step: Step) -> StepResult {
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
