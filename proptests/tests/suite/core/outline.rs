//! The outline that `docs/geometry.md` gives this painter's ramps, held at every exact point.
//!
//! The invariants take any painter's banks and cheeks as data, so they would let these change shape.

use itertools::iproduct;
use rampcheck_core::*;

/// One cell, in the unit that gives every exact point whole coordinates.
const ONE: i32 = 160 * SUBPIXELS;
const BANK_WIDTHS: [i32; 20] = [
    30, 31, 33, 32, 34, 33, 31, 32, 33, 31, 31, 33, 35, 34, 32, 33, 35, 33, 32, 30,
];

fn bank_width(t: i32) -> i32 {
    BANK_WIDTHS[(t.clamp(0, ONE - 1) / (ONE / 20)) as usize] * (ONE / 80)
}

/// A ramp along x that falls toward the viewer, at a point from the centre of its high cell.
fn slope([far_joined, near_joined]: [bool; 2], x: i32, y: i32) -> Option<Claim> {
    let (t, s, pixels) = (x + 2 * y, 2 * y - 3 * x, |count: i32| count * SUBPIXELS);
    let half = if 2 * t < ONE {
        Half::First
    } else {
        Half::Second
    };
    // Where the ray meets the ground, this many levels below the high cell.
    let ground = |levels: i32| {
        (
            2 * (x + 2 * y) - levels * ONE,
            2 * (2 * y - x) - levels * ONE,
        )
    };
    let ((high_t, high_s), (low_t, low_s)) = (ground(0), ground(1));
    let (width, far) = (bank_width(t), s < 0);
    let claims = [
        (far && far_joined && 2 * s >= -ONE, half, Slot::Back),
        (!far && near_joined && 2 * s < ONE, half, Slot::Back),
        (-width < s && 10 * s < 3 * ONE, half, Slot::Back),
        (!far && s < width, half, Slot::Front),
        (
            far && !far_joined && high_s > -bank_width(high_t) && x < pixels(36),
            Half::First,
            Slot::Back,
        ),
        (
            !far && !near_joined && low_s < bank_width(low_t) && x > pixels(4),
            Half::Second,
            Slot::Front,
        ),
    ];
    claims
        .into_iter()
        .find(|claim| claim.0 && (0..ONE).contains(&t))
        .map(|(_, half, slot)| (half, slot))
}

/// The same for one that rises toward the viewer, from the centre of its low cell.
fn crest([far_joined, near_joined]: [bool; 2], x: i32, y: i32) -> Option<Claim> {
    let (s, height) = (ONE - 4 * x, -(x + 2 * y));
    let reach = |joined| if joined { ONE / 2 } else { ONE * 2 / 5 };
    let covered = (1..=2 * 3 * SUBPIXELS).contains(&height)
        && (-reach(far_joined)..reach(near_joined)).contains(&s);
    covered.then_some((Half::Second, Slot::Back))
}

#[test]
fn every_exact_point_of_every_shape_is_claimed_as_documented() {
    for (axis, rises, mask) in iproduct!(Axis::ALL, [false, true], Mask::ALL) {
        let link = Link {
            a: Cell::default(),
            axis,
            levels: [Level(0), Level(if rises { 1 } else { -1 })],
        };
        let ramp = SceneRamp {
            id: RampId(0),
            link,
            mask,
            phase: Phase::default(),
            look: Look::Built,
        };
        let (joined, mirror) = (
            [1, 2].map(|bit| mask.bits() & bit != 0),
            if axis == Axis::X { 1 } else { -1 },
        );
        let (expected, rows): (fn(_, _, _) -> _, _) = if rises {
            (crest, -36..-4)
        } else {
            (slope, -12..72)
        };
        for (x, y) in iproduct!(
            -22 * SUBPIXELS..62 * SUBPIXELS,
            rows.start * SUBPIXELS..rows.end * SUBPIXELS
        ) {
            let found = ramp.covers(Turn::default(), ExactPoint { x: mirror * x, y });
            assert_eq!(found, expected(joined, x, y), "({x}, {y}) of {ramp:?}");
        }
    }
}
