//! Faults in painting and picking.

use super::painter_wrapper::{PainterBug, SOUND, Smudged};
use super::{Bug, Fault};
use rampcheck_core::*;

const fn retouching(retouch: fn(&mut Smudged, &Scene, &View)) -> Bug {
    Bug::Painter(PainterBug {
        retouch: Some(retouch),
        ..SOUND
    })
}

fn above(ExactPoint { x, y }: ExactPoint, sixteenths: i32) -> ExactPoint {
    ExactPoint {
        x,
        y: y - sixteenths,
    }
}

fn is_ramp(owner: Owner) -> bool {
    matches!(owner, Owner::Ramp { .. })
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "closed-interval",
        invariant: "one-owner",
        story: "A ramp claims both ends of its intervals, so two claim the edge between them.",
        bug: Bug::Painter(PainterBug {
            covers: |_, point, real| real(point).or_else(|| real(above(point, 1))),
            ..SOUND
        }),
    },
    Fault {
        name: "middle-in-first-half",
        invariant: "one-owner",
        story: "The first half is t <= 1/2, not t < 1/2.",
        bug: Bug::Painter(PainterBug {
            covers: |_, point, real| {
                real(point).map(|(half, slot)| {
                    (real(above(point, 1)).map_or(half, |(half, _)| half), slot)
                })
            },
            ..SOUND
        }),
    },
    Fault {
        name: "edge-one-pixel-low",
        invariant: "shared-edge",
        story: "A ramp that is joined on its negative side lies one pixel low.",
        bug: Bug::Painter(PainterBug {
            covers: |ramp, point, real| {
                real(above(
                    point,
                    SUBPIXELS * i32::from(ramp.mask.has(Side::Negative)),
                ))
            },
            ..SOUND
        }),
    },
    Fault {
        name: "inner-front-strip",
        invariant: "exterior-intact",
        story: "A joined near side keeps a front strip.",
        bug: Bug::Painter(PainterBug {
            covers: |ramp, point, real| {
                let near_edge =
                    ramp.mask.has(Side::Positive) && real(above(point, -2 * SUBPIXELS)).is_none();
                real(point).map(|(half, slot)| (half, if near_edge { Slot::Front } else { slot }))
            },
            ..SOUND
        }),
    },
    Fault {
        name: "ramp-bleeds",
        invariant: "exterior-intact",
        story: "A ramp's colour bleeds one pixel past its right edge.",
        bug: retouching(|painter, _, _| {
            let beside_ramp = |at: ScreenPixel, owners: &Frame<Owner>| {
                at.x > 0 && is_ramp(owners[ScreenPixel { x: at.x - 1, ..at }])
            };
            painter.recolour(|at, owners, old| {
                if !is_ramp(owners[at]) && beside_ramp(at, owners) {
                    old.lit(200)
                } else {
                    old
                }
            });
        }),
    },
    Fault {
        name: "next-top-over-ramp",
        invariant: "reference-picture",
        story: "Painting goes cell by cell, so the next cell's top lands on the ramp.",
        bug: retouching(|painter, scene, view| {
            let is_end = |id, cell| {
                scene
                    .sprites
                    .ramps
                    .iter()
                    .any(|ramp| ramp.id == id && [ramp.link.a, ramp.link.b()].contains(&cell))
            };
            painter.overpaint(scene, view, |sprites| sprites.ramps.clear(), |old, new| {
                matches!((old, new), (Owner::Ramp { id, half: Half::First, .. }, Owner::Top(cell)) if !is_end(id, cell))
            });
        }),
    },
    Fault {
        name: "negative-off-by-one",
        invariant: "reference-picture",
        story: "A division rounds toward zero, so tiles at negative coordinates are a pixel off.",
        bug: Bug::Painter(PainterBug {
            view: |scene, view| View {
                corner: view
                    .corner
                    .offset((scene.map.region().origin().x < 0).into(), 0),
                ..view
            },
            ..SOUND
        }),
    },
    Fault {
        name: "courier-behind-ramp",
        invariant: "feet-and-picking",
        story: "In two of its four directions, a courier is drawn behind its ramp.",
        bug: retouching(|painter, scene, view| {
            let in_front = |courier: &SceneCourier| {
                courier
                    .hop
                    .is_none_or(|hop| hop.direction.turned(view.turn).is_forward())
            };
            let sunk = |old, new| matches!(old, Owner::Courier(_)) && is_ramp(new);
            painter.overpaint(
                scene,
                view,
                |sprites| sprites.couriers.retain(in_front),
                sunk,
            );
        }),
    },
    Fault {
        name: "pick-ignores-height",
        invariant: "feet-and-picking",
        story: "Picking takes all ground to be at level 0.",
        bug: Bug::Painter(PainterBug {
            pick: |view| View {
                layers: Layers::Flat,
                ..view
            },
            ..SOUND
        }),
    },
    Fault {
        name: "pick-ignores-zoom",
        invariant: "feet-and-picking",
        story: "Picking takes the zoom to be 100%.",
        bug: Bug::Painter(PainterBug {
            pick: |view| View {
                zoom: Zoom::NATIVE,
                ..view
            },
            ..SOUND
        }),
    },
    Fault {
        name: "zoom-gaps",
        invariant: "view-is-pure",
        story: "Tiles are scaled one by one, which leaves gaps between them at some zooms.",
        bug: retouching(|painter, _, view| {
            let column = |at| view.world_pixel(at).x.div_euclid(40);
            let in_gap = |at: ScreenPixel| {
                view.zoom.percent() % 5 != 0
                    && column(at) != column(ScreenPixel { x: at.x + 1, ..at })
            };
            painter.recolour(|at, _, old| if in_gap(at) { view.background } else { old });
        }),
    },
    Fault {
        name: "see-through-preview",
        invariant: "opaque-tread",
        story: "A preview is blended with what lies behind its opening.",
        bug: retouching(|painter, scene, view| {
            let preview = scene
                .sprites
                .ramps
                .iter()
                .find(|ramp| ramp.look != Look::Built)
                .map(|ramp| ramp.id);
            let is_preview = |owner| matches!(owner, Owner::Ramp { id, .. } if Some(id) == preview);
            painter.recolour(|at, owners, old| {
                if is_preview(owners[at]) {
                    old.blend(view.background)
                } else {
                    old
                }
            });
        }),
    },
    Fault {
        name: "wrong-junction-tile",
        invariant: "native-grain",
        story: "The two tees along x are swapped.",
        bug: Bug::Painter(PainterBug {
            tile: Some(|art, exits| {
                art.drawn(if [0xb, 0xe].contains(&exits.bits()) {
                    exits.turned(Turn::ALL[2])
                } else {
                    exits
                })
                .clone()
            }),
            ..SOUND
        }),
    },
    Fault {
        name: "stretched-tile",
        invariant: "native-grain",
        story: "On a slope, each row of the tile is drawn twice.",
        bug: retouching(|painter, _, view| {
            let super::painter_wrapper::Picture { colours, owners } = &mut painter.picture;
            for (at, owner) in owners.enumerate().filter(|&(at, owner)| {
                is_ramp(owner) && at.y > 0 && view.world_pixel(at).y & 1 == 1
            }) {
                let up = ScreenPixel { y: at.y - 1, ..at };
                colours[at] = colours[if owners[up] == owner { up } else { at }];
            }
        }),
    },
    Fault {
        name: "shimmer",
        invariant: "pure-frames",
        story: "A ramp's light flickers from frame to frame.",
        bug: retouching(|painter, _, _| {
            let light = 256 - painter.count % 2 * 8;
            painter.recolour(|at, owners, old| {
                if is_ramp(owners[at]) {
                    old.lit(light)
                } else {
                    old
                }
            });
        }),
    },
    Fault {
        name: "frame-allocates",
        invariant: "pure-frames",
        story: "Each frame sorts a fresh copy of its ramps.",
        bug: retouching(|_, scene, _| drop(std::hint::black_box(scene.sprites.ramps.clone()))),
    },
];
