//! The interiors of joined neighbours differ, compared at equal (t, s). It needs `ramp`.
//!
//! A tread of one colour is skipped, and so is the core's in art whose 35 swatches are not all
//! different. In the core a match is confirmed in other road art, since a strip that is mostly
//! hidden may match by chance; in another game so small a strip is not judged.

use super::common::test_art::VIVID;
use super::{Finding, Invariant};
use crate::oracle::geometry::TurnedRamp;
use crate::seam::Ability;
use crate::trial::{Internals, JoinedPair, Stage, Stop, Trial, tile_of};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Exits, Frame, ScreenPixel, Style, Tile};

pub const INVARIANT: Invariant = Invariant {
    name: "strips-differ",
    unit: "pairs",
    idle: "no two joined ramps showed their interiors",
    check,
};

/// A pixel of the far interior, and the one at the same t and s of the near.
struct Counterparts {
    far: ScreenPixel,
    near: ScreenPixel,
}

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Ramp)?;
    let Some(pair) = trial.joined_pair() else {
        return Ok(0);
    };
    // A preview differs by its tint alone.
    if pair.ramps().iter().any(|ramp| ramp.is_preview) {
        return Ok(0);
    }
    let core = trial.core();
    if core.as_ref().is_some_and(|core| !has_grain(core, pair)) {
        return Err(Stop::Skip(
            "the road art has no grain: the 35 swatches around its tiles' anchors are not all \
             different",
        ));
    }
    let strip = counterparts(trial, pair)?;
    let least_pixels = match core {
        Some(_) => 2,
        None => least_strip(pair),
    };
    if strip.len() < least_pixels {
        return Ok(0);
    }
    let is_repeated = |frame: &Frame| strip.iter().all(|it| frame[it.far] == frame[it.near]);
    let colours = pair.shot.colours()?;
    if !is_repeated(colours) {
        return Ok(1);
    }
    let confirming = match &core {
        Some(core) => &core.paint_in(&VIVID, pair.shot.view),
        None => colours,
    };
    if !is_repeated(confirming) {
        return Ok(1);
    }
    if strip.iter().map(|it| confirming[it.far]).all_equal() {
        return Err(Stop::Skip("the treads have one colour"));
    }
    let pixels = strip.iter().flat_map(|it| [it.far, it.near]).collect();
    let violation = pair.violation("repeat the very same strip of road", pixels)?;
    Err(violation.at_stage(Stage::Colours).into())
}

/// How many pixels of another game's strip must show. With large tiles or a close zoom, even a
/// hundred may be just two paving stones, which match by chance.
fn least_strip(pair: &JoinedPair) -> usize {
    const LEAST_PIXELS: usize = 48;
    /// The interior is a fifth of the tread, so this is two fifths of the interior.
    const LEAST_SHARE_OF_TREAD: f64 = 0.08;
    let scale = f64::from(pair.shot.view.zoom.percent()) / 100.0;
    let tread = pair.plane.area() * scale * scale;
    LEAST_PIXELS.max((tread * LEAST_SHARE_OF_TREAD) as usize)
}

/// The middle half of the two interiors, as far as both show.
fn counterparts(trial: &Trial, pair: &JoinedPair) -> Result<Vec<Counterparts>, Stop> {
    let view = pair.shot.view;
    let projection = trial.play.projection();
    // One cell sideways is half a diamond across and half a diamond down.
    let half_on_screen = |side: i32| {
        let in_200ths = side * view.zoom.percent();
        if in_200ths % 200 != 0 {
            return Err(Stop::Skip(
                "neighbouring cells are not a whole number of pixels apart",
            ));
        }
        Ok(in_200ths / 200)
    };
    let right = match pair.far.axis {
        Axis::X => -half_on_screen(projection.width)?,
        Axis::Y => half_on_screen(projection.width)?,
    };
    let down = half_on_screen(projection.height)?;

    let mut is_tread = Frame::filled(view.size, false);
    for pixel in pair.treads() {
        is_tread[pixel.at] = true;
    }
    let mut strip = Vec::new();
    for pixel in pair.treads() {
        if !pixel.is_in_middle_half() || !pixel.is_in_far_interior() {
            continue;
        }
        let far = pixel.at;
        // What falls off the left or the top wraps round, and is far too large.
        let near = ScreenPixel {
            x: far.x.wrapping_add_signed(right),
            y: far.y.wrapping_add_signed(down),
        };
        if near.x < view.size.width() && near.y < view.size.height() && is_tread[near] {
            strip.push(Counterparts { far, near });
        }
    }
    Ok(strip)
}

/// Whether the tiles of both ramps have enough detail to make two strips differ.
fn has_grain(core: &Internals, pair: &JoinedPair) -> bool {
    let view = pair.shot.view;
    if view.style == Style::BuiltIn {
        return true;
    }
    pair.ramps().iter().all(|ramp| {
        let slope = TurnedRamp::new(ramp.link, ramp.effective, view.turn);
        let own_tile = Exits::new(tile_of(slope)).and_then(|exits| core.game.art.tile(exits));
        own_tile.is_none_or(has_distinct_swatches)
    })
}

/// Whether all the 6×4 swatches of the 12×8 rectangle around the anchor differ.
fn has_distinct_swatches(tile: &Tile) -> bool {
    const WIDTH: i32 = 6;
    const HEIGHT: i32 = 4;
    let swatch = |left: i32, top: i32| {
        iproduct!(top..top + HEIGHT, left..left + WIDTH).map(|(y, x)| tile.get(x, y))
    };
    let corners = iproduct!(-WIDTH..=0, -HEIGHT..=0).collect_vec();
    for [&(left, top), &(other_left, other_top)] in corners.iter().array_combinations() {
        if swatch(left, top).eq(swatch(other_left, other_top)) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::INVARIANT;
    use crate::hunt::violations;
    use crate::scenario::Scenario;
    use crate::seam::{Ability, Declaration, Game, GameError, Projection};
    use crate::subject::{Rig, Subject};
    use rampcheck_core::{Cell, Frame, Grid, Ground, Level, Map, Region, Rgb, Step, View};
    use std::sync::Arc;

    /// A game that paints only stripes, so that any two strips match.
    struct Stripes;

    impl Game for Stripes {
        fn start(&mut self, _: &Arc<Map>) -> Result<(), GameError> {
            Ok(())
        }

        fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
            Ok(Frame::from_fn(view.size, |at| Rgb(at.y % 2)))
        }

        fn play(&mut self, _: Step) -> Result<(), GameError> {
            Ok(())
        }
    }

    /// Whether two joined ramps fail, in tiles of 96×64, behind a pillar of this level.
    fn fails_behind(pillar: Level) -> bool {
        let projection = Projection {
            width: 96,
            height: 64,
            level: 28,
            ..Projection::CORE
        };
        let mut declaration = Declaration::new(projection);
        declaration.abilities.insert(Ability::Ramp);
        let rig = Rig::new(Subject::new(declaration, || Ok(Box::new(Stripes))));

        let region = Region::new(Cell::default(), 3, 3).unwrap();
        let mut levels = Grid::filled(region, Level(0));
        levels[region.last()] = pillar;
        let mut steps = Vec::new();
        for y in 0..2 {
            let from = Cell::new(0, y);
            let to = Cell::new(1, y);
            levels[from] = Level(1);
            steps.push(Step::Ramp { from, to });
        }
        let scenario = Scenario::on_map(Map::new(levels, |_| Ground::Land)).with_steps(steps);
        !violations(&rig, &scenario, &[&INVARIANT]).is_empty()
    }

    /// The higher pillar leaves some 200 pixels of the strip, which may well match by chance.
    #[test]
    fn a_large_strip_is_judged_only_if_enough_of_it_shows() {
        assert!(fails_behind(Level(2)));
        assert!(!fails_behind(Level(3)));
    }
}
