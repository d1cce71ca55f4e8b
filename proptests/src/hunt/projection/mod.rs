//! Checks a game's camera and anchor against its declaration, before anything is built on them.
//!
//! A first adapter usually has one of them wrong, and every invariant would then fail for a reason
//! that says nothing. So the game paints a single cell, and that is measured. Its left and right
//! tips are what is measured, since a wall may hang below it and a tree may stand on it.

mod test_card;

use crate::seam::{GameError, Projection};
use crate::subject::Rig;
use rampcheck_core::Zoom;
use test_card::{TestCard, Tips};

/// Rounding and outlines may put a tip this many pixels off.
const TOLERANCE: f64 = 2.5;
/// A shadow or a fringe may make a cell this many times as wide as its diamond.
const WIDEST_ART: f64 = 1.4;
/// A second zoom is tried, the greatest up to this one.
const GREATEST_ZOOM: i32 = 200;

/// Why the check did not pass.
enum Doubt {
    /// The picture can't be measured, so the invariants will have to speak for themselves.
    Unreadable,
    Wrong(String),
}

/// A crash is left for the hunt to find and shrink.
impl From<GameError> for Doubt {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Unusable(cause) => Self::Wrong(cause),
            GameError::Failed(_) | GameError::Refused(_) => Self::Unreadable,
        }
    }
}

impl Rig {
    /// Passes unless a game that offers only the seam draws its cells elsewhere than it declares.
    pub fn check_projection(&self) -> Result<(), String> {
        if self.subject().has_internals() {
            return Ok(());
        }
        match check_all(self) {
            Err(Doubt::Wrong(cause)) => Err(cause),
            Ok(()) | Err(Doubt::Unreadable) => Ok(()),
        }
    }
}

fn check_all(rig: &Rig) -> Result<(), Doubt> {
    let declaration = rig.subject().declaration();
    let levels = declaration.levels_taken();
    let card = TestCard {
        rig,
        level: 0.clamp(*levels.start(), *levels.end()),
        cells: 1,
        zoom: declaration.plainest_zoom(),
    };
    let tips = card.measure()?;
    check_place(card, tips).map_err(Doubt::Wrong)?;
    if declaration.max_width > 1 {
        check_pitch(card, tips)?;
    }
    if card.level < *levels.end() {
        check_rise(card, tips)?;
    }
    let mut zooms = declaration.zooms.range(..=Zoom::clamped(GREATEST_ZOOM));
    if let Some(&zoom) = zooms.next_back()
        && zoom != card.zoom
    {
        let zoomed = TestCard { zoom, ..card };
        check_place(zoomed, zoomed.measure()?)
            .map_err(|cause| Doubt::Wrong(format!("at a zoom of {}%, {cause}", zoom.percent())))?;
    }
    Ok(())
}

/// A lone cell has its width, and its centre is where the projection puts it.
fn check_place(card: TestCard, tips: Tips) -> Result<(), String> {
    let Projection { width, level, .. } = card.projection();
    let slack = slack(card.zoom);
    let declared = f64::from(width);
    let width = tips.right - tips.left;
    // A sharp tip loses its last pixel or two.
    if width < declared - 3.0 * slack || width > WIDEST_ART * declared + 2.0 * slack {
        return Err(format!(
            "your cell (0, 0) is {width:.0} pixels wide, where `hello` has {declared}"
        ));
    }

    let overhang = (width - declared).max(0.0);
    let right = tips.left.midpoint(tips.right);
    let down = tips.y + f64::from(level * i32::from(card.level));
    let mut errors = Vec::new();
    for (distance, side) in [
        (right, "right of"),
        (-right, "left of"),
        (down, "below"),
        (-down, "above"),
    ] {
        if distance > slack + overhang {
            errors.push(format!("{distance:.0} pixels {side}"));
        }
    }
    if errors.is_empty() {
        return Ok(());
    }
    let errors = errors.join(" and ");
    Err(format!(
        "your cell (0, 0) is {errors} where `hello` puts it"
    ))
}

/// A second cell along x reaches half a cell further right.
fn check_pitch(card: TestCard, lone: Tips) -> Result<(), Doubt> {
    let width = card.projection().width;
    let pair = TestCard { cells: 2, ..card }.measure()?;
    let pitch = pair.right - lone.right;
    if (pitch - f64::from(width) / 2.0).abs() > slack(card.zoom) {
        return Err(Doubt::Wrong(format!(
            "your cell (1, 0) reaches {pitch:.0} pixels further right than your cell (0, 0), \
             where `hello` has {}: x runs to the lower right, and y to the lower left",
            width / 2
        )));
    }
    Ok(())
}

/// A cell one level up is drawn one level's height higher.
fn check_rise(card: TestCard, low: Tips) -> Result<(), Doubt> {
    let declared = card.projection().level;
    let level = card.level + 1;
    let high = TestCard { level, ..card }.measure()?;
    let rise = low.y - high.y;
    if (rise - f64::from(declared)).abs() > slack(card.zoom) {
        return Err(Doubt::Wrong(format!(
            "one level lifts your cell (0, 0) by {rise:.0} pixels, where `hello` has {declared}"
        )));
    }
    Ok(())
}

/// The tolerance in world pixels. Below 100%, a screen pixel is several of them.
fn slack(zoom: Zoom) -> f64 {
    TOLERANCE * (100.0 / f64::from(zoom.percent())).max(1.0)
}
