//! Tread pixels come from the right tile, and the middle half of a joined interior only from its
//! 12×8 rectangle, in unstretched pieces. Flat roads show the tile for their mask, pixel for pixel.
//! It needs the core.
//!
//! The check paints art whose colours are addresses, so it is about the painter and not about a
//! user's art. Previews are tinted and gates are framed, so neither is read.

use super::common::test_art::{self, Address, Decoder};
use super::{Finding, Invariant};
use crate::oracle::geometry::{WHOLE, project, shown, shown_columns, shown_rows, turn_cell};
use crate::trial::{Closeup, Focus, Internals, Shot, Stage, Stop, Trial, tile_of};
use rampcheck_core::{Frame, Layers, Owner, ScreenPixel, Size, View};

pub const INVARIANT: Invariant = Invariant {
    name: "native-grain",
    unit: "pixels",
    idle: "no road was in view",
    check,
};

/// A way across the screen, and how long a piece is that way.
#[derive(Clone, Copy)]
struct Way {
    dx: i8,
    dy: i8,
    piece: i8,
}

const WAYS: [Way; 2] = [
    Way {
        dx: 1,
        dy: 0,
        piece: 6,
    },
    Way {
        dx: 0,
        dy: 1,
        piece: 4,
    },
];

fn check(trial: &Trial) -> Finding {
    let core = trial.internals()?;
    let Some(shot) = trial.shot() else {
        return Ok(0);
    };
    let finding = match &shot.focus {
        Focus::Ramp(closeup) if !closeup.ramp.is_preview => slope(trial, &core, shot, closeup),
        Focus::Own if shot.view.layers != Layers::Terrain => flat(trial, &core, shot),
        _ => Ok(0),
    };
    match finding {
        Err(Stop::Violated(violation)) => Err(violation.at_stage(Stage::Colours).into()),
        other => other,
    }
}

fn slope(trial: &Trial, core: &Internals, shot: &Shot, closeup: &Closeup) -> Finding {
    let tread = closeup.tread(shot, core);
    let Some(middle) = tread.get(tread.len() / 2) else {
        return Ok(0);
    };
    let pinhole = View {
        size: Size::PIXEL,
        corner: shown(&shot.view, middle.at),
        ..shot.view
    };
    let decoder = Decoder::new(test_art::repaint(core, &test_art::PLAIN, pinhole).pixels()[0]);
    let frame = test_art::repaint(core, &test_art::ADDRESSES, shot.view);
    let mask = tile_of(closeup.slope);
    let is_joined = closeup.ramp.effective != 0;
    let mut foreign = Vec::new();
    let mut grain = Grain {
        addresses: Frame::filled(shot.view.size, None),
        pixels: Vec::new(),
    };
    for pixel in tread {
        let is_interior = closeup.slope.is_joined_at(pixel.place.s)
            && (WHOLE / 4..3 * WHOLE / 4).contains(&pixel.place.t);
        match decoder
            .address(frame[pixel.at])
            .filter(|address| address.mask == mask)
        {
            None => foreign.push(pixel.at),
            Some(address) if is_interior || !is_joined => {
                grain.addresses[pixel.at] = Some(address);
                grain.pixels.push(pixel.at);
            }
            Some(_) => {}
        }
    }
    let id = closeup.ramp.id;
    let expect_none =
        |wrong, sentence: &dyn Fn() -> String| shot.expect_none(trial, wrong, |_| sentence());
    expect_none(foreign, &|| {
        format!("The tread of ramp {id} has pixels that do not come from tile {mask:#x}.")
    })?;
    if is_joined {
        expect_none(grain.select(Grain::is_stray), &|| {
            format!(
                "The joined interior of ramp {id} has pixels from outside its tile's 12×8 rectangle."
            )
        })?;
        expect_none(grain.select(Grain::precedes_short_piece), &|| {
            format!("The joined interior of ramp {id} is not made of whole 6×4 pieces.")
        })?;
    } else {
        expect_none(grain.select(Grain::is_doubled), &|| {
            format!("Ramp {id} stretches its tile.")
        })?;
    }
    Ok(tread.len() as u64)
}

/// Where in its tile each of some pixels of a tread came from.
struct Grain {
    addresses: Frame<Option<Address>>,
    pixels: Vec<ScreenPixel>,
}

impl Grain {
    fn select(&self, is_wrong: impl Fn(&Self, ScreenPixel) -> bool) -> Vec<ScreenPixel> {
        self.pixels
            .iter()
            .copied()
            .filter(|&at| is_wrong(self, at))
            .collect()
    }

    /// The address some pixels on. A close-up has a margin, so a walk along the tread stays inside
    /// it.
    fn ahead(&self, at: ScreenPixel, way: Way, steps: i8) -> Option<Address> {
        self.addresses[ScreenPixel {
            x: at.x + (way.dx * steps) as u32,
            y: at.y + (way.dy * steps) as u32,
        }]
    }

    fn is_stray(&self, at: ScreenPixel) -> bool {
        self.addresses[at].is_some_and(|it| !(-6..6).contains(&it.x) || !(-4..4).contains(&it.y))
    }

    fn is_doubled(&self, at: ScreenPixel) -> bool {
        WAYS.into_iter()
            .any(|way| self.ahead(at, way, 1) == self.addresses[at])
    }

    /// Wherever one piece ends, the next must run on for its full length or out of sight.
    fn precedes_short_piece(&self, at: ScreenPixel) -> bool {
        WAYS.into_iter().any(|way| {
            let continues = |steps: i8| {
                let from = self.ahead(at, way, steps)?;
                let to = self.ahead(at, way, steps + 1)?;
                Some(to.x == from.x + way.dx && to.y == from.y + way.dy)
            };
            continues(0) == Some(false) && (1..way.piece).map_while(continues).any(|does| !does)
        })
    }
}

fn flat(trial: &Trial, core: &Internals, shot: &Shot) -> Finding {
    let view = shot.view;
    let quarters = view.turn.quarters();
    let world = &core.model.world;
    let relief = trial.relief(&view);
    let frame = test_art::repaint(core, &test_art::ADDRESSES, view);
    let owners = &shot.reference(core).owners;
    let xs = shown_columns(&view);
    let mut checked = 0;
    let mut wrong = Vec::new();
    for ((row, world_y), y) in owners
        .pixels()
        .chunks(xs.len())
        .zip(shown_rows(&view))
        .zip(0..)
    {
        let mut first = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let columns = first..first + run.len();
            first = columns.end;
            let Owner::Top(cell) = run[0] else {
                continue;
            };
            if !world.record.roads[cell] {
                continue;
            }
            let turned = turn_cell(cell, quarters);
            let anchor = project(turned, relief.level(turned).unwrap_or_default());
            let mask = world.tile_mask(cell, quarters);
            for x in columns {
                let at = ScreenPixel { x: x as u32, y };
                let address = Address {
                    mask,
                    x: (xs[x] - anchor.x) as i8,
                    y: (world_y - anchor.y) as i8,
                };
                if frame[at] != address.colour() {
                    wrong.push(at);
                }
                checked += 1;
            }
        }
    }
    shot.expect_none(trial, wrong, |at| {
        format!("The road on {} is not its mask's tile.", owners[at])
    })?;
    Ok(checked)
}
