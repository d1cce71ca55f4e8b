//! The outline that `docs/geometry.md` gives this painter's ramps, held at every exact point.
//!
//! The invariants take any painter's banks and cheeks as data, so they would let these change
//! shape.

use itertools::iproduct;
use rampcheck_core::{
    Appearance, Axis, Cell, Claim, ExactPoint, Half, Level, Link, Mask, Phase, RampId, SUBPIXELS,
    SceneRamp, Side, Slot, Turn,
};

/// One cell, in the unit that gives every exact point whole coordinates.
const ONE: i32 = 160 * SUBPIXELS;
const BANK_WIDTHS: [i32; 20] = [
    30, 31, 33, 32, 34, 33, 31, 32, 33, 31, 31, 33, 35, 34, 32, 33, 35, 33, 32, 30,
];

fn bank_width(t: i32) -> i32 {
    let twentieth = t.clamp(0, ONE - 1) / (ONE / 20);
    BANK_WIDTHS[twentieth as usize] * (ONE / 80)
}

/// A ramp along x that falls toward the viewer, at a point from the centre of its high cell.
fn slope(mask: Mask, x: i32, y: i32) -> Option<Claim> {
    let t = x + 2 * y;
    let s = 2 * y - 3 * x;
    if !(0..ONE).contains(&t) {
        return None;
    }
    let half = if 2 * t < ONE {
        Half::First
    } else {
        Half::Second
    };
    let is_far = s < 0;
    let side = if is_far {
        Side::Negative
    } else {
        Side::Positive
    };
    if mask.has(side) {
        return (-ONE..ONE).contains(&(2 * s)).then_some((half, Slot::Back));
    }
    if s.abs() < bank_width(t) {
        let is_near_bank = 10 * s >= 3 * ONE;
        let slot = if is_near_bank {
            Slot::Front
        } else {
            Slot::Back
        };
        return Some((half, slot));
    }

    // Where the ray meets the high level. It meets the low one a cell back along both axes.
    let high_t = 2 * (x + 2 * y);
    let high_s = 2 * (2 * y - x);
    if is_far {
        let on_cheek = high_s > -bank_width(high_t) && x < 36 * SUBPIXELS;
        on_cheek.then_some((Half::First, Slot::Back))
    } else {
        let on_cheek = high_s - ONE < bank_width(high_t - ONE) && x > 4 * SUBPIXELS;
        on_cheek.then_some((Half::Second, Slot::Front))
    }
}

/// The same for one that rises toward the viewer, from the centre of its low cell.
fn crest(mask: Mask, x: i32, y: i32) -> Option<Claim> {
    let s = ONE - 4 * x;
    let twice_height = -(x + 2 * y);
    let reach = |side| if mask.has(side) { ONE / 2 } else { ONE * 2 / 5 };
    let is_covered = (1..=2 * 3 * SUBPIXELS).contains(&twice_height)
        && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s);
    is_covered.then_some((Half::Second, Slot::Back))
}

fn ramp(a: Cell, axis: Axis, gradient: i8, mask: Mask) -> SceneRamp {
    let levels = [Level(0), Level(gradient)];
    SceneRamp {
        id: RampId(0),
        link: Link { a, axis, levels },
        mask,
        phase: Phase::default(),
        appearance: Appearance::Built,
    }
}

#[test]
fn every_exact_point_of_every_shape_is_claimed_as_documented() {
    for (axis, gradient, mask) in iproduct!(Axis::ALL, [-1, 1], Mask::ALL) {
        let ramp = ramp(Cell::default(), axis, gradient, mask);
        let mirror = if axis == Axis::X { 1 } else { -1 };
        let expected = if gradient > 0 { crest } else { slope };
        let rows = if gradient > 0 { -36..-4 } else { -12..72 };
        for y in rows.start * SUBPIXELS..rows.end * SUBPIXELS {
            for x in -22 * SUBPIXELS..62 * SUBPIXELS {
                let found = ramp.covers(Turn::default(), ExactPoint { x: mirror * x, y });
                assert_eq!(found, expected(mask, x, y), "({x}, {y}) of {ramp:?}");
            }
        }
    }
}

#[test]
fn a_point_far_from_a_ramp_is_not_covered() {
    let ramp = ramp(Cell::new(32_000, -32_000), Axis::X, -1, Mask::ALL[3]);
    let extremes = [i32::MIN, 0, i32::MAX];
    for (x, y) in iproduct!(extremes, extremes) {
        assert_eq!(ramp.covers(Turn::default(), ExactPoint { x, y }), None);
    }
}
