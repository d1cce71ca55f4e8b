//! Faults in what the game tells the painter.

use super::game_wrapper::{GameBug, SOUND, Tampered};
use super::{Bug, Fault};
use crate::Game;
use rampcheck_core::*;

const fn editing(sprites: fn(&Tampered, &View, &mut Sprites)) -> Bug {
    Bug::Game(GameBug { sprites, ..SOUND })
}

fn remask(sprites: &mut Sprites, edit: impl Fn(Link, Mask) -> Mask) {
    sprites
        .ramps
        .iter_mut()
        .for_each(|ramp| ramp.mask = edit(ramp.link, ramp.mask));
    sprites
        .faces
        .iter_mut()
        .for_each(|face| face.mask = edit(face.link, face.mask));
}

fn lateral(link: Link) -> i32 {
    link.a.along(link.axis.lateral())
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "separate-banks",
        invariant: "no-cliff-witness",
        story: "Every ramp is drawn as if its mask were 0.",
        bug: editing(|_, _, sprites| remask(sprites, |_, _| Mask::ALONE)),
    },
    Fault {
        name: "middle-keeps-a-bank",
        invariant: "no-cliff-witness",
        story: "A ramp that is joined on both sides is drawn as if joined on one.",
        bug: editing(|_, _, sprites| {
            remask(sprites, |_, mask| {
                Mask::ALL[[0, 1, 2, 1][usize::from(mask.bits())]]
            })
        }),
    },
    Fault {
        name: "heights-disagree",
        invariant: "shared-edge",
        story: "A joined ramp at an odd coordinate is drawn one level too low.",
        bug: editing(|_, _, sprites| {
            for ramp in sprites
                .ramps
                .iter_mut()
                .filter(|ramp| ramp.mask != Mask::ALONE && lateral(ramp.link) & 1 == 1)
            {
                ramp.link.levels = ramp
                    .link
                    .levels
                    .map(|level| Level(level.0.saturating_sub(1)));
            }
        }),
    },
    Fault {
        name: "level-wraps",
        invariant: "reference-picture",
        story: "A ramp's end at level 127 wraps round to -128.",
        bug: editing(|_, _, sprites| {
            let levels = sprites
                .ramps
                .iter_mut()
                .flat_map(|ramp| &mut ramp.link.levels);
            levels
                .filter(|level| level.0 == i8::MAX)
                .for_each(|level| level.0 = i8::MIN);
        }),
    },
    Fault {
        name: "mask-not-turned",
        invariant: "view-is-pure",
        story: "Turning the view does not swap a mask's sides.",
        bug: editing(|_, view, sprites| {
            remask(sprites, |link, mask| mask.turned(link.axis, view.turn))
        }),
    },
    Fault {
        name: "single-phase",
        invariant: "strips-differ",
        story: "Every joined interior has the same phase.",
        bug: editing(|_, _, sprites| {
            sprites
                .ramps
                .iter_mut()
                .for_each(|ramp| ramp.phase = Phase::at(0))
        }),
    },
    Fault {
        name: "phase-clamped",
        invariant: "strips-differ",
        story: "Negative coordinates all get phase 0.",
        bug: editing(|_, _, sprites| {
            sprites
                .ramps
                .iter_mut()
                .for_each(|ramp| ramp.phase = Phase::at(lateral(ramp.link).max(0)))
        }),
    },
    Fault {
        name: "art-scrolls",
        invariant: "view-is-pure",
        story: "The phase follows the screen, so road art changes as the view scrolls.",
        bug: editing(|_, view, sprites| {
            sprites
                .ramps
                .iter_mut()
                .for_each(|ramp| ramp.phase = Phase::at(lateral(ramp.link) - view.corner.x / 40));
        }),
    },
    Fault {
        name: "opening-too-wide",
        invariant: "opaque-tread",
        story: "Every open face is cut as if joined on both sides.",
        bug: editing(|_, _, sprites| {
            sprites
                .faces
                .iter_mut()
                .for_each(|face| face.mask = Mask::ALL[3])
        }),
    },
    Fault {
        name: "hidden-ramps-leave-holes",
        invariant: "view-is-pure",
        story: "Faces stay open in the layers that hide ramps.",
        bug: editing(|game, view, sprites| {
            if view.layers == Layers::Roads {
                game.game.scene(
                    &View {
                        layers: Layers::Cuts,
                        ..*view
                    },
                    sprites,
                );
            }
        }),
    },
    Fault {
        name: "lagging-feet",
        invariant: "feet-and-picking",
        story: "On a ramp, a courier is drawn one tick behind.",
        bug: editing(|game, _, sprites| {
            let on_ramps = sprites
                .couriers
                .iter_mut()
                .filter(|courier| game.world().ramp_at(courier.at).is_some());
            on_ramps
                .filter_map(|courier| courier.hop.as_mut())
                .for_each(|hop| hop.progress -= 1);
        }),
    },
    Fault {
        name: "culled-too-soon",
        invariant: "reference-picture",
        story: "A ramp is left out as soon as its first cell's centre is off screen.",
        bug: editing(|game, view, sprites| {
            let (first, last) = view.bounds();
            sprites.ramps.retain(|ramp| {
                (first.x..=last.x).contains(&view.centre_of(game.world().map(), ramp.link.a).x)
            });
        }),
    },
    Fault {
        name: "panics-at-the-bottom",
        invariant: "reference-picture",
        story: "Looking one level below a ramp at level -128 panics.",
        bug: editing(|_, _, sprites| {
            for level in sprites.ramps.iter().flat_map(|ramp| ramp.link.levels) {
                level.0.checked_sub(1).expect("there is a level below");
            }
        }),
    },
];
