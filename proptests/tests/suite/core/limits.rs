//! The most of everything.

use crate::{assert_holds, subject, world};
use itertools::iproduct;
use rampcheck_core::*;
use rampcheck_proptests::{INVARIANTS, Rig, Scenario};

/// A paved map of terraces two cells deep, with the most ramps and couriers on it.
fn fullest(side: u32) -> World {
    let bare = world((-200, -200), (side, side), |cell| cell.x.rem_euclid(2));
    let mut world = World::new(bare.map().clone(), u64::MAX);
    let (first, last) = (world.map().region().origin(), world.map().region().last());
    for y in first.y..=last.y {
        world
            .build_road(Cell::new(first.x, y), Cell::new(last.x, y))
            .unwrap();
    }
    let mut sites = iproduct!((first.x..last.x).step_by(2), first.y..=last.y)
        .map(|(x, y)| (Cell::new(x, y), Cell::new(x + 1, y)));
    for (index, (from, to)) in sites.by_ref().take(65_535).enumerate() {
        assert_eq!(world.build_ramp(from, to), Ok(RampId(index as u16)));
        assert_eq!(
            world.add_courier(from, to).err(),
            (index >= 10_000).then_some(Refusal::TooManyCouriers)
        );
    }
    let (from, to) = sites.next().unwrap();
    assert_eq!(world.build_ramp(from, to), Err(Refusal::TooManyRamps));
    world
}

#[test]
fn the_most_ramps_and_couriers_save_and_load() {
    let world = fullest(364);
    let bytes = world.save();
    assert_eq!(bytes.len() + 2 * (4096 * 4096 - 364 * 364), MAX_SAVE_BYTES);
    assert!(World::load(&bytes).unwrap() == world);
}

#[test]
fn regions_sizes_zooms_and_turns_end_at_their_limits() {
    let region = |x, side| Region::new(Cell::new(x, 0), side, 1).is_ok();
    assert_eq!(
        [0, 1, 4096, 4097].map(|side| region(0, side)),
        [false, true, true, false]
    );
    assert_eq!(
        [-32_768, -32_767, 32_766, 32_767].map(|x| region(x, 2)),
        [false, true, true, false]
    );
    assert_eq!(
        [0, 1, 8192, 8193].map(|side| Size::new(1, side).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [24, 25, 800, 801].map(|percent| Zoom::try_from(percent).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [-1, 0, 3, 4].map(|quarters| Turn::try_from(quarters).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [15, 16].map(|bits| Exits::new(bits).is_some()),
        [true, false]
    );
}

#[test]
fn commands_and_views_at_the_ends_of_the_integers_do_no_harm() {
    let mut game = Sandbox::new(world((0, 0), (2, 2), |cell| cell.x));
    let (mut painter, mut sprites, mut frame) = (
        Painter::new(&Profile::default()),
        Sprites::new(),
        Frame::default(),
    );
    for (x, y, turn) in iproduct!([i32::MIN, i32::MAX], [i32::MIN, 0, i32::MAX], Turn::ALL) {
        let (from, to) = (Cell::new(x, y), Cell::default());
        for step in [
            Step::Road { from: to, to: from },
            Step::Ramp { from, to },
            Step::Preview { from, to },
            Step::Courier { from, to },
        ] {
            assert_eq!(game.apply(step), Err(Refusal::OffMap(from)));
        }
        let view = View {
            corner: WorldPixel { x, y },
            turn,
            ..View::new(Size::clamped(8, 8))
        };
        painter.paint(&game.scene(&view, &mut sprites), &view, &mut frame);
        assert_eq!(frame, Frame::filled(view.size, view.background));
    }
}

#[test]
#[ignore = "takes a while; `ci/largest` runs it"]
fn the_largest_world_saves_loads_and_holds() {
    let world = fullest(4096);
    let bytes = world.save();
    assert_eq!(bytes.len(), MAX_SAVE_BYTES);
    let steps = vec![
        Step::Tick { count: 14 },
        Step::Remove {
            at: Cell::new(-180, 7),
        },
        Step::Save,
        Step::Load,
    ];
    assert_holds(
        &Rig::new(subject()),
        &Scenario {
            steps,
            ..Scenario::new(World::load(&bytes).unwrap())
        },
        &INVARIANTS,
    );
}
