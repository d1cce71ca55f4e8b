//! Says in words a difference that the eye would miss: a small shift, or a faint change.

use crate::report::difference::{SLIGHT, distance};
use crate::text::counted;
use itertools::iproduct;
use rampcheck_core::{Frame, ScreenPixel};

/// A picture that has moved further than this is seen to have moved.
const LONGEST_SHIFT: i32 = 2;
/// A shift is tried on this many pixels, and fewer than the least could agree by chance.
const MOST_TRIED: usize = 2_000;
const LEAST_TRIED: usize = 100;
/// It must explain this share of them.
const EXPLAINED_PERCENT: usize = 90;

pub fn subtlety(expected: &Frame, actual: &Frame, differing: &[ScreenPixel]) -> Option<String> {
    small_shift(expected, actual, differing).or_else(|| faint_change(expected, actual, differing))
}

fn small_shift(expected: &Frame, actual: &Frame, differing: &[ScreenPixel]) -> Option<String> {
    if differing.len() < LEAST_TRIED {
        return None;
    }
    let tried = &differing[..differing.len().min(MOST_TRIED)];
    let shifts = -LONGEST_SHIFT..=LONGEST_SHIFT;
    for (dx, dy) in iproduct!(shifts.clone(), shifts) {
        let has_moved = |at: ScreenPixel| {
            let x = at.x.wrapping_add_signed(-dx);
            let y = at.y.wrapping_add_signed(-dy);
            let is_inside = x < actual.size().width() && y < actual.size().height();
            is_inside && actual[at] == expected[ScreenPixel { x, y }]
        };
        let moved = tried.iter().filter(|&&at| has_moved(at)).count();
        if 100 * moved >= EXPLAINED_PERCENT * tried.len() {
            return Some(format!("What differs has moved {}.", shift_text(dx, dy)));
        }
    }
    None
}

fn shift_text(dx: i32, dy: i32) -> String {
    let mut parts = Vec::new();
    for (pixels, way) in [(dx, "right"), (-dx, "left"), (dy, "down"), (-dy, "up")] {
        if pixels > 0 {
            parts.push(format!("{} {way}", counted(pixels as u64, "pixel")));
        }
    }
    parts.join(" and ")
}

fn faint_change(expected: &Frame, actual: &Frame, differing: &[ScreenPixel]) -> Option<String> {
    let distance_at = |&at: &ScreenPixel| distance(expected[at], actual[at]);
    let greatest = differing.iter().map(distance_at).max()?;
    if greatest > SLIGHT {
        return None;
    }
    let pixels = counted(differing.len() as u64, "pixel");
    Some(format!(
        "The difference is faint: at most {greatest} in 255, in {pixels}."
    ))
}
