//! Puts a small painter of one's own behind the painter trait, and hunts on it.
//!
//! It paints in flat colours, one pixel at a time, and knows nothing of art, couriers or crests, so it is held to the
//! invariants about geometry. Try `cargo run --example own_painter`, and then take the brink out of `owner`.

use rampcheck_core::*;
use rampcheck_proptests::{Hunt, Invariant, Painter, Subject};
use std::process::ExitCode;

struct Sketcher;

impl Sketcher {
    /// The nearest cell at a pixel, turned, with its level and which part of it shows.
    fn terrain(
        map: &Map,
        turn: Turn,
        WorldPixel { x, y }: WorldPixel,
    ) -> Option<(Cell, i32, Owner)> {
        let (column, floor) = (x.div_euclid(40), map.lowest().wide() - 1);
        let depth_at = |level: i32| (y + 40 * level).div_euclid(20);
        (depth_at(floor) - 1..=depth_at(map.highest().wide()) + 1)
            .rev()
            .find_map(|depth| {
                let turned = Cell::new(
                    (depth + column + 1).div_euclid(2),
                    (depth - column).div_euclid(2),
                );
                let cell = turned.turned(turn.inverse());
                let level = map.levels().get(cell)?.wide();
                // In half pixels from the centre of its top.
                let (across, down) = (
                    2 * (x - 40 * (turned.x - turned.y)) + 1,
                    2 * (y - 20 * depth + 40 * level) + 1,
                );
                let wall = if across > 0 {
                    Direction::PosX
                } else {
                    Direction::PosY
                }
                .turned(turn.inverse())
                .axis();
                let below_brink = 2 * down + across.abs() - 80;
                let owner = if below_brink < 0 {
                    Owner::Top(cell)
                } else {
                    Owner::Face(cell, wall)
                };
                (2 * down - across.abs() > -80 && below_brink < 160 * (level - floor))
                    .then_some((turned, level, owner))
            })
    }

    fn owner(&self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let pixel = view.world_pixel(at);
        let terrain = Self::terrain(scene.map, view.turn, pixel);
        let ramps = scene.sprites.ramps.iter().filter_map(|ramp| {
            let (half, slot) = self.covers(ramp, view.turn, ExactPoint::centre_of(pixel))?;
            let link = ramp.link.turned(view.turn);
            let depth = link.a.x + link.a.y + i32::from(half == Half::Second);
            let is_brink = |cell: Cell, level| {
                cell.along(link.axis) == link.a.along(link.axis) && level == link.levels[0].wide()
            };
            let hidden = terrain
                .is_some_and(|(cell, level, _)| cell.x + cell.y > depth && !is_brink(cell, level));
            (!hidden).then_some((
                depth,
                Owner::Ramp {
                    id: ramp.id,
                    half,
                    slot,
                },
            ))
        });
        ramps
            .max_by_key(|&(depth, _)| depth)
            .map(|(_, owner)| owner)
            .or(terrain.map(|(.., owner)| owner))
            .unwrap_or_default()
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
        let (link, mask) = (
            ramp.link.turned(turn),
            ramp.mask.turned(ramp.link.axis, turn),
        );
        let x = point.x - SUBPIXELS * 40 * (link.a.x - link.a.y);
        let y = point.y - SUBPIXELS * (20 * (link.a.x + link.a.y) - 40 * link.levels[0].wide());
        let x = if link.axis == Axis::X { x } else { -x };
        // S(t, s) solved for t and s, in 2,560ths.
        let (t, s) = (x + 2 * y, 2 * y - 3 * x);
        let reach = |side| if mask.has(side) { 1280 } else { 768 };
        let inside =
            (0..2560).contains(&t) && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s);
        (link.gradient() < 0 && inside).then_some((
            if t < 1280 { Half::First } else { Half::Second },
            Slot::Back,
        ))
    }
}

fn hunt(cases: u64) -> Hunt {
    let names = [
        "no-cliff-witness",
        "shared-edge",
        "one-owner",
        "reference-picture",
    ];
    let invariants = names.into_iter().filter_map(Invariant::named).collect();
    Hunt {
        cases,
        invariants,
        ..Hunt::new(Subject::default().with_painter::<Sketcher>())
    }
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let hunt = hunt(500);
    println!("seed {}\n", hunt.seed);
    let mut report = hunt.run(|_| true);
    if let Some(failure) = &mut report.failure {
        failure.write("failures".as_ref(), &[])?;
    }
    print!("{report}");
    Ok(if report.failure.is_none() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

#[test]
fn the_sketcher_holds() {
    let report = hunt(100).assert_holds("../failures".as_ref());
    assert!(report.tally.counts.iter().all(|count| count.checked > 0));
}
