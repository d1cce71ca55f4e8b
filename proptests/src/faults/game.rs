//! Faults in steps, masks and saves.

use super::game_wrapper::{GameBug, SOUND, Tampered, edited};
use super::{Bug, Fault};
use crate::Game;
use rampcheck_core::*;

const fn stepping(step: fn(&mut Tampered, Step) -> Result<(), Refusal>) -> Bug {
    Bug::Game(GameBug { step, ..SOUND })
}

const fn masking(masks: fn(&Tampered, Link, Masks) -> Masks) -> Bug {
    Bug::Game(GameBug {
        masks: Some(masks),
        ..SOUND
    })
}

/// The masks with a side joined wherever `joins` accepts the ramp there.
fn also_joining(game: &Tampered, link: Link, masks: Masks, joins: impl Fn(Ramp) -> bool) -> Masks {
    let beside = |side| {
        Some(game.world().ramps()[usize::from(game.world().ramp_at(link.beside(side).a)?.0)])
    };
    let is_joined = |side| {
        beside(side).is_some_and(|ramp| {
            (ramp.link.a, ramp.link.axis) == (link.beside(side).a, link.axis) && joins(ramp)
        })
    };
    let widened = |mask: Mask| Mask::from_fn(|side| mask.has(side) || is_joined(side));
    Masks {
        committed: widened(masks.committed),
        effective: widened(masks.effective),
    }
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "cancel-forgets-neighbour",
        invariant: "cancel-restores",
        story: "Cancelling a preview restores only one of its two neighbours.",
        bug: Bug::Game(GameBug {
            step: |game, step| {
                let forgotten = game
                    .previewed()
                    .filter(|_| step == Step::Cancel)
                    .map(|link| link.beside(Side::Positive));
                game.memory.links.extend(forgotten);
                game.play(step)
            },
            masks: Some(|game, link, masks| {
                let stale =
                    game.memory.links.contains(&link) || masks.effective.has(Side::Negative);
                Masks {
                    effective: masks.effective.with(Side::Negative, stale),
                    ..masks
                }
            }),
            ..SOUND
        }),
    },
    Fault {
        name: "cancel-builds-unpaid",
        invariant: "cancel-restores",
        story: "A right click leaves the preview built, and unpaid.",
        bug: stepping(|game, step| {
            if let Some(link) = game.previewed().filter(|_| step == Step::Cancel) {
                game.rewrite(|record| record.ramps.push((link.a, link.axis)));
            }
            game.play(step)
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
        name: "hover-ticks",
        invariant: "preview-is-commit",
        story: "Moving the preview runs the world for a tick.",
        bug: stepping(|game, step| {
            if matches!(step, Step::Preview { .. }) && !game.world().couriers().is_empty() {
                game.play(Step::Tick { count: 1 })?;
            }
            game.play(step)
        }),
    },
    Fault {
        name: "traffic-on-preview",
        invariant: "preview-is-commit",
        story: "Couriers are routed over a ramp that is only previewed.",
        bug: stepping(|game, step| {
            let (Step::Tick { count }, Some(link)) = (step, game.previewed()) else {
                return game.play(step);
            };
            let mut imagined = edited(game.world(), |record| {
                record.ramps.push((link.a, link.axis))
            });
            imagined.tick(count);
            game.play(step)?;
            // No world can hold a courier halfway over nothing, so it waits at the edge.
            let crossing = |courier: &Courier, hop: &Hop| {
                [link.a, link.b()].contains(&courier.at) && hop.direction.axis() == link.axis
            };
            let held = |courier: &Courier| Courier {
                hop: courier.hop.filter(|hop| !crossing(courier, hop)),
                ..*courier
            };
            game.rewrite(|record| record.couriers = imagined.couriers().iter().map(held).collect());
            Ok(())
        }),
    },
    Fault {
        name: "green-builds-nothing",
        invariant: "preview-is-commit",
        story: "A green preview that was dragged from B to A builds nothing.",
        bug: stepping(|game, step| {
            let backward = game
                .preview()
                .is_some_and(|it| matches!(it.verdict, Verdict::Affordable(_)) && it.from > it.to);
            game.play(if step == Step::Release && backward {
                Step::Cancel
            } else {
                step
            })
        }),
    },
    Fault {
        name: "refusal-charges",
        invariant: "refusal-is-free",
        story: "A ramp is paid for before it is refused.",
        bug: stepping(|game, step| {
            game.play(step).inspect_err(|_| {
                if matches!(step, Step::Ramp { .. }) {
                    game.rewrite(|record| record.funds = record.funds.saturating_sub(RAMP_COST));
                }
            })
        }),
    },
    Fault {
        name: "half-a-road",
        invariant: "refusal-is-free",
        story: "A refused batch of road keeps its first cell.",
        bug: stepping(|game, step| {
            if let Step::Road { from, .. } = step {
                game.play(Step::Road { from, to: from })?;
            }
            game.play(step)
        }),
    },
    Fault {
        name: "load-drops-progress",
        invariant: "save-round-trip",
        story: "A loaded courier starts its hop again.",
        bug: Bug::Game(GameBug {
            loaded: |game| {
                game.rewrite(|record| {
                    record
                        .couriers
                        .iter_mut()
                        .for_each(|courier| courier.hop = None)
                })
            },
            ..SOUND
        }),
    },
    Fault {
        name: "save-drops-broken-ramps",
        invariant: "save-round-trip",
        story: "A broken ramp is left out of the save.",
        bug: Bug::Game(GameBug {
            save: Some(|Record { ramps, roads, .. }| {
                ramps.retain(|&(a, axis)| roads[a] && roads[a.step(axis.forward())])
            }),
            ..SOUND
        }),
    },
    Fault {
        name: "road-differs-after-load",
        invariant: "save-round-trip",
        story: "Until the next command, loaded roads are drawn as if there were no ramps.",
        bug: Bug::Game(GameBug {
            loaded: |game| {
                let bare = edited(game.world(), |record| {
                    (record.ramps, record.couriers) = Default::default()
                });
                game.memory.roads = Some(bare.roads().clone());
            },
            step: |game, step| {
                game.memory.roads.take_if(|_| step != Step::Cancel);
                game.play(step)
            },
            ..SOUND
        }),
    },
    Fault {
        name: "cold-cache-after-load",
        invariant: "load-continues",
        story: "After a load, couriers lose a tick while their routes are found again.",
        bug: stepping(|game, step| match step {
            Step::Tick { count: count @ 1.. } if std::mem::take(&mut game.memory.loaded) => {
                game.rewrite(|record| record.ticks += 1);
                game.play(Step::Tick { count: count - 1 })
            }
            _ => game.play(step),
        }),
    },
    Fault {
        name: "joins-any-level",
        invariant: "join-rule",
        story: "Neighbours join whatever their levels.",
        bug: masking(|game, link, masks| {
            also_joining(game, link, masks, |ramp| ramp.link.levels != link.levels)
        }),
    },
    Fault {
        name: "broken-still-joins",
        invariant: "join-rule",
        story: "A ramp stays joined to a neighbour that has broken.",
        bug: masking(|game, link, masks| {
            also_joining(game, link, masks, |ramp| ramp.link.levels == link.levels)
        }),
    },
    Fault {
        name: "stale-after-repair-and-load",
        invariant: "join-rule",
        story: "A ramp that was once repaired stands alone after a load.",
        bug: Bug::Game(GameBug {
            step: |game, step| {
                let before = game.world().ramps().to_vec();
                let result = game.play(step);
                if matches!(step, Step::Road { .. }) {
                    let repaired = before
                        .iter()
                        .zip(game.game.world().ramps())
                        .filter(|(old, new)| old != new);
                    game.memory.links.extend(repaired.map(|(_, new)| new.link));
                    game.memory.loaded = false;
                }
                result
            },
            masks: Some(|game, link, masks| {
                if game.memory.loaded && game.memory.links.contains(&link) {
                    Masks::default()
                } else {
                    masks
                }
            }),
            ..SOUND
        }),
    },
    Fault {
        name: "hover-rebuilds-masks",
        invariant: "pure-frames",
        story: "Each pointer move rebuilds the masks, even inside one cell.",
        bug: stepping(|game, step| {
            if matches!(step, Step::Preview { .. }) {
                game.play(Step::Cancel)?;
            }
            game.play(step)
        }),
    },
];
