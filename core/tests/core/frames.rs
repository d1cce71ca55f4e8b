//! Strips, picks, scenes and budgets.

use crate::land;
use crate::strategies::{aimed, cases, views};
use itertools::iproduct;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;
use rampcheck_core::{
    ArtBytes, Cell, Frame, Half, Owner, Painter, Profile, RampId, Rgb, Sandbox, Scene, ScreenPixel,
    Size, Slot, Sprites, Step, Tile, View, Zoom,
};

/// No painter writes this.
const UNTOUCHED: Rgb = Rgb(0xff00_0000);

fn painted(scene: &Scene, view: &View) -> Frame {
    let mut frame = Frame::default();
    Painter::new(&Profile::default()).paint(scene, view, &mut frame);
    frame
}

proptest! {
    #[test]
    fn strips_equal_the_whole(case in cases(), view in views(), rows in 1..60usize) {
        let game = case.play();
        let view = aimed(view, game.world().map());
        let mut sprites = Sprites::new();
        let scene = game.scene(&view, &mut sprites);
        let mut painter = Painter::new(&Profile::default());
        let mut frame = Frame::filled(view.size, UNTOUCHED);
        let strips = frame.pixels_mut().chunks_mut(rows * view.size.width() as usize);
        // From the bottom up, so that no strip can lean on the one before.
        for (index, strip) in strips.enumerate().rev() {
            painter.paint_rows(&scene, &view, (index * rows) as u32, strip);
        }
        prop_assert!(frame == painted(&scene, &view));
    }

    #[test]
    fn a_zoom_only_picks_among_the_pixels_at_100(case in cases(), view in views()) {
        let game = case.play();
        let view = aimed(view, game.world().map());
        let first = view.top_left();
        let last = view.bottom_right();
        let size = Size::clamped((last.x - first.x + 1) as u32, (last.y - first.y + 1) as u32);
        let native = View { size, corner: first, zoom: Zoom::NATIVE, ..view };
        let mut sprites = Sprites::new();
        let all = painted(&game.scene(&native, &mut sprites), &native);
        for (at, colour) in painted(&game.scene(&view, &mut sprites), &view).enumerate() {
            let shown = view.world_pixel(at);
            let x = (shown.x - first.x) as u32;
            let y = (shown.y - first.y) as u32;
            prop_assert_eq!(colour, all[ScreenPixel { x, y }], "at {:?}", at);
        }
    }

    #[test]
    fn a_scene_leaves_out_nothing_that_shows(case in cases(), view in views()) {
        let game = case.play();
        let view = aimed(view, game.world().map());
        let whole_map = View { size: Size::clamped(2000, 2000), zoom: Zoom::MIN, ..view };
        let whole_map = whole_map.centred_on(view.corner);
        let mut sprites = Sprites::new();
        let with_everything = painted(&game.scene(&whole_map, &mut sprites), &view);
        prop_assert!(painted(&game.scene(&view, &mut sprites), &view) == with_everything);
    }

    #[test]
    fn a_pick_is_a_pixel_of_the_owners(case in cases(), view in views(), place in any::<Index>()) {
        let game = case.play();
        let view = aimed(view, game.world().map());
        let mut sprites = Sprites::new();
        let scene = game.scene(&view, &mut sprites);
        let mut painter = Painter::new(&Profile::default());
        let mut owners = Frame::default();
        painter.paint_owners(&scene, &view, &mut owners);
        let (at, owner) = owners.enumerate().nth(place.index(view.size.area())).unwrap();
        prop_assert_eq!(painter.pick(&scene, &view, at), owner);
    }
}

/// A ramp with a courier on it.
fn small_game() -> Sandbox {
    let mut game = Sandbox::new(land(2, 1, |cell| -cell.x));
    let from = Cell::new(0, 0);
    let to = Cell::new(1, 0);
    game.apply(Step::Road { from, to }).unwrap();
    game.apply(Step::Ramp { from, to }).unwrap();
    game.apply(Step::Courier { from, to }).unwrap();
    game
}

#[test]
fn a_strip_ends_with_its_last_whole_row_or_with_the_view() {
    let game = small_game();
    let view = View::new(Size::clamped(10, 6));
    let mut sprites = Sprites::new();
    let scene = game.scene(&view, &mut sprites);
    let mut painter = Painter::new(&Profile::default());
    let mut pixels_painted = |first_row, room| {
        let mut pixels = vec![UNTOUCHED; room];
        painter.paint_rows(&scene, &view, first_row, &mut pixels);
        pixels.iter().filter(|&&pixel| pixel != UNTOUCHED).count()
    };
    assert_eq!(pixels_painted(0, 9), 0);
    assert_eq!(pixels_painted(1, 29), 20);
    assert_eq!(pixels_painted(5, 100), 10);
    assert_eq!(pixels_painted(6, 100), 0);
    assert_eq!(pixels_painted(u32::MAX, 100), 0);
}

#[test]
fn even_a_painters_first_frame_allocates_nothing() {
    let game = small_game();
    let sizes = [Size::clamped(8192, 24), Size::clamped(24, 8192)];
    for (percent, size) in iproduct!([25, 26, 50, 99, 100, 800], sizes) {
        let view = View {
            zoom: Zoom::clamped(percent),
            ..View::new(size)
        };
        let view = view.centred_on(view.corner);
        let mut painter = Painter::new(&Profile::default());
        let mut sprites = Sprites::new();
        let mut frame = Frame::filled(size, UNTOUCHED);
        let mut owners = Frame::filled(size, Owner::Background);
        let allocations = allocation_counter::measure(|| {
            let scene = game.scene(&view, &mut sprites);
            painter.paint(&scene, &view, &mut frame);
            painter.paint_owners(&scene, &view, &mut owners);
        });
        assert_eq!(allocations.count_total, 0, "{percent}% {size:?}");
        assert_ne!(frame[view.middle()], view.background);
    }
}

fn plain_profile(colour: u32) -> Profile {
    Profile::from_fn(|_| Some(Tile::from_fn(|_, _| Some(Rgb(colour)))))
}

#[test]
fn a_profile_and_its_clones_are_prepared_once_and_stay_equal() {
    let allocations =
        |profile| allocation_counter::measure(|| drop(Painter::new(profile))).count_total;
    let profile = plain_profile(1);
    let clone = profile.clone();
    let empty = Profile::default();
    Painter::new(&profile);
    assert_eq!(allocations(&clone), allocations(&empty));
    assert!(profile == plain_profile(1));
    assert!(profile != plain_profile(2));
}

#[test]
fn art_is_within_its_budgets() {
    // The least is what the texels alone must take: 48 slopes in two styles at four bytes each, and
    // four walls at one.
    let least_for_ramps = 2 * 48 * 2_400 * 4;
    let least_for_cliffs = 4 * 320 * 160;
    for profile in [Profile::default(), plain_profile(1)] {
        let ArtBytes { ramps, cliffs } = Painter::new(&profile).art_bytes();
        assert!((least_for_ramps..=3 << 20).contains(&ramps), "{ramps}");
        assert!((least_for_cliffs..=8 << 20).contains(&cliffs), "{cliffs}");
    }
}

#[test]
fn an_owner_says_which_half_and_slot_it_is() {
    let name = |half, slot| {
        Owner::Ramp {
            id: RampId(3),
            half,
            slot,
        }
        .to_string()
    };
    assert_eq!(
        name(Half::First, Slot::Front),
        "ramp 3 (first half, front slot)"
    );
    assert_eq!(
        name(Half::Second, Slot::Back),
        "ramp 3 (second half, back slot)"
    );
}

#[test]
fn a_tile_has_no_pixels_outside_its_diamond() {
    let tile = Tile::from_fn(|_, _| Some(Rgb(1)));
    assert_eq!(tile.get(0, 0), Some(Rgb(1)));
    assert_eq!(tile.get(30, 15), None);
    assert_eq!(tile.get(78, 0), None);
    assert_eq!(tile.get(0, 20), None);
}
