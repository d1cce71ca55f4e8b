//! Faults in what the game tells the painter.

use super::{FaultyGame, GameBug, SOUND, remask};
use crate::faults::{Bug, Fault};
use crate::oracle::geometry::HALF_WIDTH;
use rampcheck_core::{Appearance, Layers, Link, Mask, Phase, Side, Sprites, View};

const fn editing(sprites: fn(&FaultyGame, &View, &mut Sprites)) -> Bug {
    Bug::Game(GameBug { sprites, ..SOUND })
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
        bug: editing(middle_keeps_a_bank),
    },
    Fault {
        name: "heights-disagree",
        invariant: "shared-edge",
        story: "A joined ramp at an odd coordinate is drawn one level too low.",
        bug: editing(heights_disagree),
    },
    Fault {
        name: "level-wraps",
        invariant: "shared-edge",
        story: "A ramp's end at level 127 wraps round to -128.",
        bug: editing(level_wraps),
    },
    Fault {
        name: "mask-not-turned",
        invariant: "view-is-pure",
        story: "Turning the view does not swap a mask's sides.",
        bug: editing(mask_not_turned),
    },
    Fault {
        name: "single-phase",
        invariant: "strips-differ",
        story: "Every joined interior has the same phase.",
        bug: editing(|_, _, sprites| rephase(sprites, |_| 0)),
    },
    Fault {
        name: "phase-clamped",
        invariant: "strips-differ",
        story: "Negative coordinates all get phase 0.",
        bug: editing(|_, _, sprites| rephase(sprites, |sideways| sideways.max(0))),
    },
    Fault {
        name: "art-scrolls",
        invariant: "view-is-pure",
        story: "The phase follows the screen, so road art changes as the view scrolls.",
        bug: editing(art_scrolls),
    },
    Fault {
        name: "opening-too-wide",
        invariant: "opaque-tread",
        story: "Every open face is cut as if joined on both sides.",
        bug: editing(opening_too_wide),
    },
    Fault {
        name: "hidden-ramps-leave-holes",
        invariant: "view-is-pure",
        story: "Faces stay open in the layers that hide ramps.",
        bug: editing(hidden_ramps_leave_holes),
    },
    Fault {
        name: "lagging-feet",
        invariant: "feet-and-picking",
        story: "On a ramp, a courier is drawn one tick behind.",
        bug: editing(lagging_feet),
    },
    Fault {
        name: "culled-too-soon",
        invariant: "opaque-tread",
        story: "A ramp is left out as soon as its first cell's centre is off screen.",
        bug: editing(culled_too_soon),
    },
    Fault {
        name: "far-couriers-culled",
        invariant: "view-is-pure",
        story: "In a frame over 1,024 pixels wide, couriers are left out.",
        bug: editing(far_couriers_culled),
    },
    Fault {
        name: "tints-swapped",
        invariant: "reference-picture",
        story: "An affordable preview is amber, and an unaffordable one green.",
        bug: editing(tints_swapped),
    },
    Fault {
        name: "panics-at-the-bottom",
        invariant: "no-crash",
        story: "Looking one level below a ramp at level -128 panics.",
        bug: editing(panics_at_the_bottom),
    },
];

fn sideways(link: Link) -> i32 {
    link.a.along(link.axis.lateral())
}

fn rephase(sprites: &mut Sprites, edit: impl Fn(i32) -> i32) {
    for ramp in &mut sprites.ramps {
        ramp.phase = Phase::at(edit(sideways(ramp.link)));
    }
}

fn middle_keeps_a_bank(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    remask(sprites, |_, mask| {
        if mask.has(Side::Negative) {
            mask.with(Side::Positive, false)
        } else {
            mask
        }
    });
}

fn heights_disagree(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for ramp in &mut sprites.ramps {
        if ramp.mask != Mask::ALONE && sideways(ramp.link) % 2 != 0 {
            for level in &mut ramp.link.levels {
                level.0 = level.0.saturating_sub(1);
            }
        }
    }
}

fn level_wraps(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for ramp in &mut sprites.ramps {
        for level in &mut ramp.link.levels {
            if level.0 == i8::MAX {
                level.0 = i8::MIN;
            }
        }
    }
}

/// The painter turns each mask, so turning it here too comes to not turning it at all.
fn mask_not_turned(_: &FaultyGame, view: &View, sprites: &mut Sprites) {
    remask(sprites, |link, mask| mask.turned(link.axis, view.turn));
}

fn art_scrolls(_: &FaultyGame, view: &View, sprites: &mut Sprites) {
    let columns_scrolled = view.corner.x / HALF_WIDTH;
    rephase(sprites, |sideways| sideways - columns_scrolled);
}

fn opening_too_wide(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for face in &mut sprites.faces {
        face.mask = Mask::from_fn(|_| true);
    }
}

fn hidden_ramps_leave_holes(game: &FaultyGame, view: &View, sprites: &mut Sprites) {
    if view.layers == Layers::Roads {
        let cuts = View {
            layers: Layers::Cuts,
            ..*view
        };
        game.sound.scene(&cuts, sprites);
    }
}

fn lagging_feet(game: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for courier in &mut sprites.couriers {
        if let Some(hop) = &mut courier.hop
            && game.world().ramp_at(courier.at).is_some()
        {
            hop.progress -= 1;
        }
    }
}

fn culled_too_soon(game: &FaultyGame, view: &View, sprites: &mut Sprites) {
    let columns = view.top_left().x..=view.bottom_right().x;
    sprites.ramps.retain(|ramp| {
        let centre = view.centre_of(game.world().map(), ramp.link.a);
        columns.contains(&centre.x)
    });
}

fn far_couriers_culled(_: &FaultyGame, view: &View, sprites: &mut Sprites) {
    if view.size.width() > 1_024 {
        sprites.couriers.clear();
    }
}

fn tints_swapped(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for ramp in &mut sprites.ramps {
        ramp.appearance = match ramp.appearance {
            Appearance::Built => Appearance::Built,
            Appearance::Affordable => Appearance::Unaffordable,
            Appearance::Unaffordable => Appearance::Affordable,
        };
    }
}

fn panics_at_the_bottom(_: &FaultyGame, _: &View, sprites: &mut Sprites) {
    for level in sprites.ramps.iter().flat_map(|ramp| ramp.link.levels) {
        level.0.checked_sub(1).expect("there is a level below");
    }
}
