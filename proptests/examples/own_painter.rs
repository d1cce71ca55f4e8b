//! Puts a small painter of one's own behind the painter trait, and hunts on it.
//!
//! It paints in flat colours, one pixel at a time, and knows nothing of art, couriers or crests, so
//! it is held to the invariants about geometry. `docs/geometry.md` has the formulas. Try
//! `cargo run --example own_painter`, and then see what is found if `hides` forgets the brink.

use rampcheck_core::{
    Axis, Cell, Claim, Direction, ExactPoint, Frame, Half, Link, Map, Owner, Profile, Rgb,
    SUBPIXELS, Scene, SceneRamp, ScreenPixel, Side, Slot, Turn, View, WorldPixel,
};
use rampcheck_proptests::{Hunt, Invariant, Painter, Subject};
use std::error::Error;
use std::process::ExitCode;

/// Half a top's width and height, and the height of a level, in pixels.
const HALF_WIDTH: i32 = 40;
const HALF_HEIGHT: i32 = 20;
const LEVEL_HEIGHT: i32 = 40;

/// The whole of t, and one cell of s.
const WHOLE: i32 = 160 * SUBPIXELS;
/// The s at which the tread ends, on a side that is not joined.
const TREAD: i32 = WHOLE * 3 / 10;

const GRASS: Rgb = Rgb(0x5a9040);
const ROCK: Rgb = Rgb(0x707070);
const ROAD: Rgb = Rgb(0xb09060);

struct Sketcher;

/// The terrain that a pixel shows.
#[derive(Clone, Copy)]
struct TerrainHit {
    /// Its cell, as the view turns it.
    turned: Cell,
    level: i32,
    owner: Owner,
}

/// How near the viewer a turned cell is.
fn depth(turned: Cell) -> i32 {
    turned.x + turned.y
}

/// The centre of a turned cell's top.
fn centre(turned: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: HALF_WIDTH * (turned.x - turned.y),
        y: HALF_HEIGHT * depth(turned) - LEVEL_HEIGHT * level,
    }
}

/// The level down to which the map's rim is drawn.
fn floor(map: &Map) -> i32 {
    map.lowest().wide() - 1
}

/// Tries each cell of the pixel's column, from near to far.
fn nearest_terrain(map: &Map, turn: Turn, pixel: WorldPixel) -> Option<TerrainHit> {
    let column = pixel.x.div_euclid(HALF_WIDTH);
    let depth_at = |level: i32| (pixel.y + LEVEL_HEIGHT * level).div_euclid(HALF_HEIGHT);
    let furthest = depth_at(floor(map)) - 1;
    let nearest = depth_at(map.highest().wide()) + 1;
    (furthest..=nearest).rev().find_map(|depth| {
        let x = (depth + column + 1).div_euclid(2);
        let y = (depth - column).div_euclid(2);
        terrain_of(map, turn, Cell::new(x, y), pixel)
    })
}

/// The top or the wall of one turned cell, if either covers a pixel of its column.
fn terrain_of(map: &Map, turn: Turn, turned: Cell, pixel: WorldPixel) -> Option<TerrainHit> {
    let cell = turned.turned(turn.inverse());
    let level = map.levels().get(cell)?.wide();
    let centre = centre(turned, level);
    // From the top's centre to the pixel's, in quarter pixels, so that all is whole.
    let across = 4 * (pixel.x - centre.x) + 2;
    let down = 4 * (pixel.y - centre.y) + 2;
    // How far the top reaches up and down in this column of pixels.
    let reach = 4 * HALF_HEIGHT - across.abs() / 2;
    let wall_height = 4 * LEVEL_HEIGHT * (level - floor(map));
    if down <= -reach || down >= reach + wall_height {
        return None;
    }
    let facing = if across > 0 {
        Direction::PosX
    } else {
        Direction::PosY
    };
    let owner = if down < reach {
        Owner::Top(cell)
    } else {
        Owner::Face(cell, facing.turned(turn.inverse()).axis())
    };
    Some(TerrainHit {
        turned,
        level,
        owner,
    })
}

/// Nearer terrain hides a turned ramp, unless it is part of the brink that the ramp is cut into.
fn hides(terrain: TerrainHit, ramp: Link, ramp_depth: i32) -> bool {
    let is_brink = terrain.turned.along(ramp.axis) == ramp.a.along(ramp.axis)
        && terrain.level == ramp.levels[0].wide();
    depth(terrain.turned) > ramp_depth && !is_brink
}

impl Sketcher {
    fn owner(&self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let pixel = view.world_pixel(at);
        let point = ExactPoint::centre_of(pixel);
        let terrain = nearest_terrain(scene.map, view.turn, pixel);
        let mut owner = terrain.map_or(Owner::Background, |terrain| terrain.owner);
        let mut nearest = i32::MIN;
        for ramp in &scene.sprites.ramps {
            let Some((half, slot)) = self.covers(ramp, view.turn, point) else {
                continue;
            };
            let link = ramp.link.turned(view.turn);
            let ramp_depth = depth(link.a) + i32::from(half == Half::Second);
            let is_hidden = terrain.is_some_and(|terrain| hides(terrain, link, ramp_depth));
            if ramp_depth > nearest && !is_hidden {
                let id = ramp.id;
                owner = Owner::Ramp { id, half, slot };
                nearest = ramp_depth;
            }
        }
        owner
    }
}

impl Painter for Sketcher {
    fn prepare(_: &Profile) -> Self {
        Self
    }

    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        *frame = Frame::from_fn(view.size, |at| match self.owner(scene, view, at) {
            Owner::Top(_) => GRASS,
            Owner::Face(..) => ROCK,
            Owner::Ramp { .. } => ROAD,
            _ => view.background,
        });
    }

    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        *frame = Frame::from_fn(view.size, |at| self.owner(scene, view, at));
    }

    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        self.owner(scene, view, at)
    }

    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        let link = ramp.link.turned(turn);
        let mask = ramp.mask.turned(ramp.link.axis, turn);
        let anchor = centre(link.a, link.levels[0].wide());
        let x = point.x - SUBPIXELS * anchor.x;
        let y = point.y - SUBPIXELS * anchor.y;
        // A ramp along y is the mirror image of one along x.
        let x = if link.axis == Axis::X { x } else { -x };
        // S(t, s), solved for t and s.
        let t = x + 2 * y;
        let s = 2 * y - 3 * x;
        let reach = |side| {
            if mask.has(side) { WHOLE / 2 } else { TREAD }
        };
        let is_inside =
            (0..WHOLE).contains(&t) && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s);
        let half = if t < WHOLE / 2 {
            Half::First
        } else {
            Half::Second
        };
        let faces_viewer = link.gradient() < 0;
        (faces_viewer && is_inside).then_some((half, Slot::Back))
    }
}

fn hunt(cases: u64) -> Result<Hunt, String> {
    let names = [
        "no-cliff-witness",
        "shared-edge",
        "one-owner",
        "reference-picture",
    ];
    Ok(Hunt {
        cases,
        invariants: Invariant::all_named(&names)?,
        ..Hunt::new(Subject::default().with_painter::<Sketcher>())
    })
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let hunt = hunt(300)?;
    println!("seed {}\n", hunt.seed);
    let mut report = hunt.run(|_| true);
    if let Some(failure) = &mut report.failure {
        failure.write("failures".as_ref(), &[])?;
    }
    print!("{report}");
    let holds = report.failure.is_none() && report.inconclusive().is_none();
    Ok(if holds {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

#[test]
fn the_sketcher_holds() -> Result<(), String> {
    hunt(40)?.assert_holds("../failures".as_ref());
    Ok(())
}
