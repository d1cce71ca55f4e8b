//! Budgets, sizes and stated numbers of the picture.

use crate::{assert_holds, named, subject};
use itertools::iproduct;
use rampcheck_core::*;
use rampcheck_proptests::files::{four_ramps, proof_sheet};
use rampcheck_proptests::generators::art_pool;
use rampcheck_proptests::oracle::Silhouettes;
use rampcheck_proptests::oracle::geometry::Seen;
use rampcheck_proptests::{Rig, Scenario};

#[test]
fn a_hundred_frames_of_each_state_of_the_four_ramp_scene_are_pure() {
    let (mut rig, whole) = (Rig::new(subject()), four_ramps());
    rig.repeats = 100;
    for (played, previewed) in iproduct!(0..=whole.steps.len(), [false, true]) {
        let mut scenario = Scenario {
            steps: whole.steps[..played].to_vec(),
            ..whole.clone()
        };
        scenario.steps.extend(previewed.then_some(Step::Preview {
            from: Cell::new(115, 118),
            to: Cell::new(116, 118),
        }));
        scenario.camera.size = Some(Size::clamped(400, 240));
        assert_holds(&rig, &scenario, &named(&["pure-frames"]));
    }
}

#[test]
fn even_a_painters_first_frame_allocates_nothing() {
    let (game, _) = four_ramps().play(&subject(), usize::MAX);
    for (percent, size) in iproduct!(
        [25, 99, 100, 800],
        [Size::clamped(8192, 24), Size::clamped(24, 8192)]
    ) {
        let view = View {
            zoom: Zoom::clamped(percent),
            ..View::new(size)
        }
        .centred_on(WorldPixel { x: -80, y: 4640 });
        let (mut painter, mut sprites, mut frame) = (
            Painter::new(&Profile::default()),
            Sprites::new(),
            Frame::filled(size, Rgb(0)),
        );
        let allocations = allocation_counter::measure(|| {
            painter.paint(&game.scene(&view, &mut sprites), &view, &mut frame)
        });
        assert_eq!(allocations.count_total, 0, "{percent}% {size:?}");
        assert_ne!(frame[view.middle()], view.background);
    }
}

#[test]
fn art_is_within_its_budgets() {
    for art in art_pool(0) {
        let ArtBytes { ramps, cliffs } = Painter::new(&art).art_bytes();
        // The least is what the texels alone must take: 48 slopes in two styles at four bytes each, and four
        // walls at one.
        assert!((2 * 48 * 2_400 * 4..=3 << 20).contains(&ramps), "{ramps}");
        assert!((4 * 320 * 160..=8 << 20).contains(&cliffs), "{cliffs}");
    }
}

#[test]
fn a_ramp_joined_on_both_sides_covers_3200_pixels_and_its_crest_spans_its_cell() {
    let shapes = Silhouettes::measure(&mut Painter::new(&Profile::default()));
    for axis in Axis::ALL {
        let seen = Seen {
            far: Cell::default(),
            axis,
            levels: [1, 0],
            joined: [true; 2],
        };
        assert_eq!(shapes.ramp(seen).pixels().count(), 3_200);
        assert_eq!(
            shapes
                .ramp(Seen {
                    levels: [0, 1],
                    ..seen
                })
                .xs,
            if axis == Axis::X { 20..60 } else { -60..-20 }
        );
    }
}

#[test]
fn a_point_far_from_a_ramp_is_not_covered() {
    let link = Link {
        a: Cell::new(32_000, -32_000),
        axis: Axis::X,
        levels: [Level(1), Level(0)],
    };
    let ramp = SceneRamp {
        id: RampId(0),
        link,
        mask: Mask::ALL[3],
        phase: Phase::default(),
        look: Look::Built,
    };
    for (x, y) in iproduct!([i32::MIN, 0, i32::MAX], [i32::MIN, 0, i32::MAX]) {
        assert_eq!(ramp.covers(Turn::default(), ExactPoint { x, y }), None);
    }
}

#[test]
fn the_proof_sheet_shows_all_sixteen_tiles_and_all_masks_on_both_axes() {
    let (game, results) = proof_sheet().play(&subject(), usize::MAX);
    assert!(results.iter().all(Result::is_ok));
    let (roads, ramps) = (game.world().roads().values(), game.world().ramps());
    assert!(Exits::all().all(|exits| roads.iter().any(|road| road.exits() == Some(exits))));
    let has = |(axis, mask)| {
        ramps
            .iter()
            .any(|ramp| (ramp.link.axis, game.masks(ramp.link).effective) == (axis, mask))
    };
    assert!(iproduct!(Axis::ALL, Mask::ALL).all(has));
}

#[test]
fn an_owner_says_which_half_and_slot_it_is() {
    let owners = [(Half::First, Slot::Front), (Half::Second, Slot::Back)];
    let names = owners.map(|(half, slot)| {
        Owner::Ramp {
            id: RampId(3),
            half,
            slot,
        }
        .to_string()
    });
    assert_eq!(
        names,
        [
            "ramp 3 (first half, front slot)",
            "ramp 3 (second half, back slot)"
        ]
    );
}

#[test]
fn tiles_are_equal_by_their_pixels_and_have_none_outside_their_box() {
    let [tile, same, other] = [1, 1, 2].map(|colour| Tile::from_fn(|_, _| Some(Rgb(colour))));
    assert!(tile == same && tile != other);
    assert_eq!(
        [(0, 0), (78, 0), (0, 20)].map(|(x, y)| tile.get(x, y)),
        [Some(Rgb(1)), None, None]
    );
}
