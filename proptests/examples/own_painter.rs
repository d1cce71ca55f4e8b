//! Puts a small painter of one's own behind the painter trait, and hunts on it.
//!
//! It paints in flat colours, one pixel at a time, and knows nothing of art, couriers or crests, so
//! it is held to the invariants about geometry. Try `cargo run --example own_painter`, and then
//! take the brink out of `owner`.

use rampcheck_core::{
    Axis, Cell, Claim, Direction, ExactPoint, Frame, Half, Map, Owner, Profile, Rgb, SUBPIXELS,
    Scene, SceneRamp, ScreenPixel, Side, Slot, Turn, View, WorldPixel,
};
use rampcheck_proptests::{Hunt, Invariant, Painter, Subject};
use std::error::Error;
use std::process::ExitCode;

/// The whole of t, and one cell of s.
const WHOLE: i32 = 160 * SUBPIXELS;

struct Sketcher;

/// The nearest terrain at a pixel.
#[derive(Clone, Copy)]
struct Terrain {
    turned: Cell,
    level: i32,
    owner: Owner,
}

/// Tries each cell of the pixel's column, from near to far.
fn terrain(map: &Map, turn: Turn, WorldPixel { x, y }: WorldPixel) -> Option<Terrain> {
    let column = x.div_euclid(40);
    let floor = map.lowest().wide() - 1;
    let depth_at = |level: i32| (y + 40 * level).div_euclid(20);
    for depth in (depth_at(floor) - 1..=depth_at(map.highest().wide()) + 1).rev() {
        let turned = Cell::new(
            (depth + column + 1).div_euclid(2),
            (depth - column).div_euclid(2),
        );
        let cell = turned.turned(turn.inverse());
        let Some(level) = map.levels().get(cell).map(|level| level.wide()) else {
            continue;
        };
        // In half pixels from the centre of its top.
        let across = 2 * (x - 40 * (turned.x - turned.y)) + 1;
        let down = 2 * (y - 20 * depth + 40 * level) + 1;
        let is_below_far_edge = 2 * down - across.abs() > -80;
        let below_brink = 2 * down + across.abs() - 80;
        if is_below_far_edge && below_brink < 160 * (level - floor) {
            let facing = if across > 0 {
                Direction::PosX
            } else {
                Direction::PosY
            };
            let wall = facing.turned(turn.inverse()).axis();
            let owner = if below_brink < 0 {
                Owner::Top(cell)
            } else {
                Owner::Face(cell, wall)
            };
            return Some(Terrain {
                turned,
                level,
                owner,
            });
        }
    }
    None
}

impl Sketcher {
    fn owner(&self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let pixel = view.world_pixel(at);
        let terrain = terrain(scene.map, view.turn, pixel);
        let mut owner = terrain.map_or(Owner::Background, |terrain| terrain.owner);
        let mut nearest = i32::MIN;
        for ramp in &scene.sprites.ramps {
            let Some((half, slot)) = self.covers(ramp, view.turn, ExactPoint::centre_of(pixel))
            else {
                continue;
            };
            let link = ramp.link.turned(view.turn);
            let depth = link.a.x + link.a.y + i32::from(half == Half::Second);
            let hides = |Terrain { turned, level, .. }| {
                let is_brink = turned.along(link.axis) == link.a.along(link.axis)
                    && level == link.levels[0].wide();
                turned.x + turned.y > depth && !is_brink
            };
            if depth > nearest && !terrain.is_some_and(hides) {
                nearest = depth;
                owner = Owner::Ramp {
                    id: ramp.id,
                    half,
                    slot,
                };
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
            Owner::Top(_) => Rgb(0x5a9040),
            Owner::Face(..) => Rgb(0x707070),
            Owner::Ramp { .. } => Rgb(0xb09060),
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
        let x = point.x - SUBPIXELS * 40 * (link.a.x - link.a.y);
        let y = point.y - SUBPIXELS * (20 * (link.a.x + link.a.y) - 40 * link.levels[0].wide());
        let x = if link.axis == Axis::X { x } else { -x };
        // S(t, s), solved for t and s.
        let t = x + 2 * y;
        let s = 2 * y - 3 * x;
        let reach = |side| {
            if mask.has(side) {
                WHOLE / 2
            } else {
                WHOLE * 3 / 10
            }
        };
        let is_inside =
            (0..WHOLE).contains(&t) && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s);
        let half = if t < WHOLE / 2 {
            Half::First
        } else {
            Half::Second
        };
        (link.gradient() < 0 && is_inside).then_some((half, Slot::Back))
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
