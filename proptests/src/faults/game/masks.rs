//! Faults in the masks, which say on which sides a ramp is joined.

use super::{FaultyGame, GameBug, SOUND, StepResult, stepping};
use crate::faults::{Bug, Fault};
use rampcheck_core::{Link, Mask, Masks, Side, Step};

const fn masking(masks: fn(&FaultyGame, Link, Masks) -> Masks) -> Bug {
    Bug::Game(GameBug {
        masks: Some(masks),
        ..SOUND
    })
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "hover-rebuilds-masks",
        invariant: "pure-frames",
        story: "Each pointer move rebuilds the masks, even inside one cell.",
        bug: stepping(hover_rebuilds_masks),
    },
    Fault {
        name: "cancel-forgets-neighbour",
        invariant: "cancel-restores",
        story: "Cancelling a preview restores only one of its two neighbours.",
        bug: Bug::Game(GameBug {
            step: forget_neighbour,
            masks: Some(still_joined),
            ..SOUND
        }),
    },
    Fault {
        name: "preview-commits-masks",
        invariant: "cancel-restores",
        story: "Committed masks count the preview.",
        bug: masking(|_, _, masks| Masks {
            committed: masks.effective,
            ..masks
        }),
    },
    Fault {
        name: "joins-any-level",
        invariant: "join-rule",
        story: "Neighbours join whatever their levels.",
        bug: masking(|game, link, masks| {
            also_joining(game, link, masks, |other| other.levels != link.levels)
        }),
    },
    Fault {
        name: "broken-still-joins",
        invariant: "join-rule",
        story: "A ramp stays joined to a neighbour that has broken.",
        bug: masking(|game, link, masks| {
            also_joining(game, link, masks, |other| other.levels == link.levels)
        }),
    },
    Fault {
        name: "stale-after-repair-and-load",
        invariant: "join-rule",
        story: "A ramp that was once repaired stands alone after a load.",
        bug: Bug::Game(GameBug {
            step: note_repairs,
            masks: Some(alone_if_repaired),
            ..SOUND
        }),
    },
];

fn hover_rebuilds_masks(game: &mut FaultyGame, step: Step) -> StepResult {
    if matches!(step, Step::Preview { .. }) {
        game.play(Step::Cancel)?;
    }
    game.play(step)
}

fn forget_neighbour(game: &mut FaultyGame, step: Step) -> StepResult {
    if step == Step::Cancel
        && let Some(link) = game.previewed()
    {
        let neighbour = link.beside(Side::Positive);
        if game.sound.masks(neighbour).effective.has(Side::Negative) {
            game.stale_links.push(neighbour);
        }
    }
    game.play(step)
}

fn still_joined(game: &FaultyGame, link: Link, masks: Masks) -> Masks {
    if !game.stale_links.contains(&link) {
        return masks;
    }
    Masks {
        effective: masks.effective.with(Side::Negative, true),
        ..masks
    }
}

/// The masks with a side joined wherever `joins` accepts the ramp that is built there.
fn also_joining(
    game: &FaultyGame,
    link: Link,
    masks: Masks,
    joins: impl Fn(Link) -> bool,
) -> Masks {
    let world = game.world();
    let is_joined = |side| {
        let a = link.beside(side).a;
        let Some(id) = world.ramp_at(a) else {
            return false;
        };
        let other = world.ramps()[usize::from(id.0)].link;
        other.a == a && other.axis == link.axis && joins(other)
    };
    let widened = |mask: Mask| Mask::from_fn(|side| mask.has(side) || is_joined(side));
    Masks {
        committed: widened(masks.committed),
        effective: widened(masks.effective),
    }
}

fn note_repairs(game: &mut FaultyGame, step: Step) -> StepResult {
    let Step::Road { .. } = step else {
        return game.play(step);
    };
    let mut broken = game.world().ramps().to_vec();
    broken.retain(|ramp| ramp.broken);
    game.play(step)?;
    for ramp in broken {
        if !game.world().ramps()[usize::from(ramp.id.0)].broken {
            game.stale_links.push(ramp.link);
            game.was_loaded = false;
        }
    }
    Ok(())
}

fn alone_if_repaired(game: &FaultyGame, link: Link, masks: Masks) -> Masks {
    if game.was_loaded && game.stale_links.contains(&link) {
        Masks::default()
    } else {
        masks
    }
}
