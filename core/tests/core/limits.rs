//! The most of everything.

use crate::land;
use itertools::iproduct;
use rampcheck_core::{
    Cell, Exits, Frame, MAX_SAVE_BYTES, Painter, Profile, RampId, Refusal, Region, Sandbox, Size,
    Sprites, Step, Turn, View, World, WorldPixel, Zoom,
};

#[test]
fn the_most_ramps_and_couriers_save_and_load() {
    const SIDE: i32 = 364;
    let ridges = land(SIDE as u32, SIDE as u32, |cell| cell.x % 2);
    let mut world = World::new(ridges.map().clone(), u64::MAX);
    for (index, (x, y)) in iproduct!((0..SIDE).step_by(2), 0..SIDE).enumerate() {
        let from = Cell::new(x, y);
        let to = Cell::new(x + 1, y);
        world.build_road(from, to).unwrap();
        let ramp = if index < 65_535 {
            Ok(RampId(index as u16))
        } else {
            Err(Refusal::TooManyRamps)
        };
        assert_eq!(world.build_ramp(from, to), ramp);
        let refusal = (index >= 10_000).then_some(Refusal::TooManyCouriers);
        assert_eq!(world.add_courier(from, to).err(), refusal);
    }
    let bytes = world.save();
    let missing_cells = 4096 * 4096 - world.map().region().area();
    assert_eq!(bytes.len() + 2 * missing_cells, MAX_SAVE_BYTES);
    assert!(World::load(&bytes).unwrap() == world);
}

#[track_caller]
fn assert_allows_just(least: i64, greatest: i64, allows: impl Fn(i64) -> bool) {
    assert!(!allows(least - 1));
    assert!(allows(least));
    assert!(allows(greatest));
    assert!(!allows(greatest + 1));
}

#[test]
fn regions_sizes_zooms_and_turns_end_at_their_limits() {
    let is_region = |x: i64, side: i64| Region::new(Cell::new(x as i32, 0), side as u32, 1).is_ok();
    assert_allows_just(1, 4096, |side| is_region(0, side));
    assert_allows_just(-32_767, 32_766, |x| is_region(x, 2));
    assert_allows_just(1, 8192, |side| Size::new(1, side as u32).is_ok());
    assert_allows_just(25, 800, |percent| Zoom::try_from(percent).is_ok());
    assert_allows_just(0, 3, |quarters| Turn::try_from(quarters).is_ok());
    assert_allows_just(0, 15, |bits| Exits::new(bits as u8).is_some());
}

#[test]
fn commands_and_views_at_the_ends_of_the_integers_do_no_harm() {
    let mut game = Sandbox::new(land(2, 2, |cell| cell.x));
    let mut painter = Painter::new(&Profile::default());
    let mut sprites = Sprites::new();
    let mut frame = Frame::default();
    for (x, y, turn) in iproduct!([i32::MIN, i32::MAX], [i32::MIN, 0, i32::MAX], Turn::ALL) {
        let from = Cell::new(x, y);
        let to = Cell::default();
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
