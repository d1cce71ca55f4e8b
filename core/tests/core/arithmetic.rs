//! The small sums that everything else rests on, against their plain statements.

use crate::land;
use crate::strategies::{directions, turns, views};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rampcheck_core::{
    Cell, Direction, Exits, Layers, Rgb, ScreenPixel, Turn, View, WorldPixel, road_cells,
};

proptest! {
    #[test]
    fn a_turn_is_so_many_quarter_turns(
        x in -32_767..=32_767,
        y in -32_767..=32_767,
        turn in turns(),
    ) {
        let cell = Cell::new(x, y);
        let mut expected = cell;
        for _ in 0..turn.quarters() {
            expected = Cell::new(-expected.y, expected.x);
        }
        prop_assert_eq!(cell.turned(turn), expected);
        prop_assert_eq!(expected.turned(turn.inverse()), cell);
    }

    #[test]
    fn turns_add_round_the_circle(turn in turns(), more in any::<i8>()) {
        let sum = i32::from(turn.quarters()) + i32::from(more);
        prop_assert_eq!(turn.plus(more), Turn::ALL[sum.rem_euclid(4) as usize]);
    }

    #[test]
    fn directions_and_exits_turn_as_cells_do(
        way in directions(),
        bits in 0..16u8,
        turn in turns(),
    ) {
        let origin = Cell::default();
        let turned = way.turned(turn);
        prop_assert_eq!(origin.step(turned), origin.step(way).turned(turn));
        let exits = Exits::new(bits).unwrap();
        prop_assert_eq!(exits.turned(turn).has(turned), exits.has(way));
    }

    #[test]
    fn a_batch_of_road_runs_along_x_and_then_y(x in -9..9i32, y in -9..9i32) {
        let to = Cell::new(x, y);
        let cells: Vec<_> = road_cells(Cell::default(), to).collect();
        prop_assert_eq!(cells.len() as i32, x.abs() + y.abs() + 1);
        prop_assert_eq!(cells[x.unsigned_abs() as usize], Cell::new(x, 0));
        prop_assert_eq!(cells.last(), Some(&to));
        for pair in cells.windows(2) {
            prop_assert!(Direction::between(pair[0], pair[1]).is_some());
        }
    }

    #[test]
    fn a_blend_is_the_mean_of_each_part(first in any::<[u8; 3]>(), second in any::<[u8; 3]>()) {
        let mean = [0, 1, 2].map(|part| first[part].midpoint(second[part]));
        prop_assert_eq!(Rgb::new(first).blend(Rgb::new(second)), Rgb::new(mean));
    }

    #[test]
    fn light_scales_each_part_up_to_white(parts in any::<[u8; 3]>(), light in 0..512u32) {
        let scaled = parts.map(|part| (f64::from(part) * f64::from(light) / 256.0) as u8);
        prop_assert_eq!(Rgb::new(parts).lit(light).channels(), scaled);
    }

    #[test]
    fn a_screen_pixel_shows_the_world_pixel_under_its_centre(view in views(), x in 0..8192u32) {
        let at = ScreenPixel { x, y: x / 3 };
        let under = |screen: u32| {
            let centre = f64::from(screen) + 0.5;
            (centre * 100.0 / f64::from(view.zoom.percent())) as i32
        };
        prop_assert_eq!(view.world_pixel(at), view.corner.offset(under(at.x), under(at.y)));
    }

    #[test]
    fn a_view_is_aimed_by_its_middle_and_bounded_by_its_corners(view in views(), x in -9999..9999) {
        let target = WorldPixel { x, y: -x / 3 };
        let view = view.centred_on(target);
        let width = view.size.width();
        let height = view.size.height();
        prop_assert_eq!(view.world_pixel(ScreenPixel { x: width / 2, y: height / 2 }), target);
        let first = view.world_pixel(ScreenPixel { x: 0, y: 0 });
        let last = view.world_pixel(ScreenPixel { x: width - 1, y: height - 1 });
        prop_assert_eq!(view.top_left(), first);
        prop_assert_eq!(view.bottom_right(), last);
    }

    #[test]
    fn a_cell_is_projected_as_documented(
        view in views(),
        x in 0..9,
        y in 0..9,
        level in -128..128,
    ) {
        let world = land(9, 9, |_| level);
        let cell = Cell::new(x, y);
        let turned = cell.turned(view.turn);
        let view = View { layers: Layers::All, ..view };
        let expected = WorldPixel {
            x: 40 * (turned.x - turned.y),
            y: 20 * (turned.x + turned.y) - 40 * level,
        };
        prop_assert_eq!(view.centre_of(world.map(), cell), expected);
    }
}
