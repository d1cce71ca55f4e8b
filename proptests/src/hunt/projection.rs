//! Checks a game's camera and anchor against its declaration, before anything is built on them.
//!
//! A first adapter usually has one of them wrong, and every invariant would then fail for a reason
//! that says nothing. So the game paints a single cell, and that is measured. Its left and right
//! tips are what is measured, since a wall may hang below it and a tree may stand on it.

use crate::seam::{Ability, Declaration, GameError};
use crate::{Rig, Scenario};
use rampcheck_core::{
    Cell, Frame, Grid, Ground, Level, Map, Region, Rgb, ScreenPixel, Size, View, World, WorldPixel,
    Zoom,
};

/// Rounding and outlines may put a tip this many pixels off.
const TOLERANCE: f64 = 2.5;

/// Where a cell was drawn, in world pixels.
#[derive(Clone, Copy)]
struct Tips {
    left: f64,
    right: f64,
    /// The mean of the two tips' topmost pixels.
    y: f64,
}

/// Why a game's picture could not be measured.
enum Unmeasured {
    /// The invariants will have to speak for themselves.
    Unreadable,
    Wrong(String),
}

impl Rig {
    /// Passes unless a game that offers only the seam draws its cells elsewhere than it declares.
    pub fn check_projection(&self) -> Result<(), String> {
        if self.subject().has_internals() {
            return Ok(());
        }
        match measure_all(self) {
            Err(Unmeasured::Wrong(cause)) => Err(cause),
            Ok(()) | Err(Unmeasured::Unreadable) => Ok(()),
        }
    }
}

fn measure_all(rig: &Rig) -> Result<(), Unmeasured> {
    let declaration = rig.subject().declaration();
    let projection = declaration.projection;
    let levels = declaration.levels_taken();
    let level = 0.clamp(*levels.start(), *levels.end());
    let plainest = declaration.plainest_zoom();
    let probe = |level: i8, width: u32, zoom: Zoom| Probe {
        rig,
        level,
        width,
        zoom,
    };

    let lone = probe(level, 1, plainest).measure()?;
    is_in_place(declaration, lone, level, plainest, "")?;
    if declaration.max_width > 1 {
        let pair = probe(level, 2, plainest).measure()?;
        let pitch = pair.right - lone.right;
        if (pitch - f64::from(projection.width) / 2.0).abs() > slack(plainest) {
            return Err(Unmeasured::Wrong(format!(
                "your cell (1, 0) reaches {pitch:.0} pixels further right than your cell (0, 0), where `hello` has {}: \
                 x runs to the lower right, and y to the lower left",
                projection.width / 2
            )));
        }
    }
    if level < *levels.end() {
        let rise = lone.y - probe(level + 1, 1, plainest).measure()?.y;
        if (rise - f64::from(projection.level)).abs() > slack(plainest) {
            let declared = projection.level;
            return Err(Unmeasured::Wrong(format!(
                "one level lifts your cell (0, 0) by {rise:.0} pixels, where `hello` has {declared}"
            )));
        }
    }
    if let Some(&zoom) = declaration
        .zooms
        .range(..=Zoom::clamped(200))
        .next_back()
        .filter(|&&zoom| zoom != plainest)
    {
        let when = format!("at a zoom of {}%, ", zoom.percent());
        is_in_place(
            declaration,
            probe(level, 1, zoom).measure()?,
            level,
            zoom,
            &when,
        )?;
    }
    Ok(())
}

fn slack(zoom: Zoom) -> f64 {
    TOLERANCE * (100.0 / f64::from(zoom.percent())).max(1.0)
}

fn is_in_place(
    declaration: &Declaration,
    tips: Tips,
    level: i8,
    zoom: Zoom,
    when: &str,
) -> Result<(), Unmeasured> {
    let projection = declaration.projection;
    let width = tips.right - tips.left;
    let declared = f64::from(projection.width);
    // A sharp tip loses its last pixel or two, and a shadow or a fringe may add a few.
    if width < declared - 3.0 * slack(zoom) || width > 1.4 * declared + 2.0 * slack(zoom) {
        return Err(Unmeasured::Wrong(format!(
            "{when}your cell (0, 0) is {width:.0} pixels wide, where `hello` has {declared}"
        )));
    }
    let overhang = (width - declared).max(0.0);
    let right = tips.left.midpoint(tips.right);
    let down = tips.y + f64::from(projection.level * i32::from(level));
    let mut errors = Vec::new();
    if right.abs() > slack(zoom) + overhang {
        errors.push(format!(
            "{:.0} pixels {}",
            right.abs(),
            if right > 0.0 { "right of" } else { "left of" }
        ));
    }
    if down.abs() > slack(zoom) + overhang {
        errors.push(format!(
            "{:.0} pixels {}",
            down.abs(),
            if down > 0.0 { "below" } else { "above" }
        ));
    }
    if errors.is_empty() {
        return Ok(());
    }
    Err(Unmeasured::Wrong(format!(
        "{when}your cell (0, 0) is {} where `hello` puts it",
        errors.join(" and ")
    )))
}

/// A flat map of one row, in a view with room for it to be well out of place.
struct Probe<'a> {
    rig: &'a Rig,
    level: i8,
    width: u32,
    zoom: Zoom,
}

impl Probe<'_> {
    fn measure(&self) -> Result<Tips, Unmeasured> {
        let view = self.view();
        let is_drawn = self.drawn_pixels(view)?;
        let drawn = || {
            is_drawn
                .enumerate()
                .filter(|&(_, is_drawn)| is_drawn)
                .map(|(at, _)| at)
        };
        let left = drawn().min_by_key(|at| (at.x, at.y));
        let right = drawn().min_by_key(|at| (std::cmp::Reverse(at.x), at.y));
        let (Some(left), Some(right)) = (left, right) else {
            return Err(Unmeasured::Wrong(format!(
                "nothing is drawn in a frame of {}×{} with its corner at ({}, {}), where `hello` puts your cell (0, 0): \
                 `corner` is the world pixel at top left",
                view.size.width(),
                view.size.height(),
                view.corner.x,
                view.corner.y
            )));
        };
        let scale = 100.0 / f64::from(self.zoom.percent());
        let world = |corner: i32, screen: f64| f64::from(corner) + screen * scale;
        Ok(Tips {
            left: world(view.corner.x, left.x.into()),
            right: world(view.corner.x, f64::from(right.x) + 1.0),
            // A tip's topmost pixel starts about one above the middle of the diamond.
            y: world(view.corner.y, f64::from(left.y + right.y) / 2.0) + 1.0,
        })
    }

    fn view(&self) -> View {
        let projection = self.rig.subject().declaration().projection;
        let reach = 2 * projection.width.max(projection.height + projection.level);
        let side = (2 * reach * self.zoom.percent() / 100) as u32;
        // The corner's two numbers differ, so that swapping them shows.
        let corner = WorldPixel {
            x: -reach - 8,
            y: -reach + 4 - projection.level * i32::from(self.level),
        };
        View {
            corner,
            zoom: self.zoom,
            ..View::new(Size::clamped(side, side))
        }
    }

    /// The pixels that are not background.
    fn drawn_pixels(&self, view: View) -> Result<Frame<bool>, Unmeasured> {
        let region =
            Region::new(Cell::default(), self.width, 1).expect("one or two cells are a region");
        let map = Map::new(Grid::filled(region, Level(self.level)), |_| Ground::Land);
        let mut player = self.rig.player(&Scenario::new(World::new(map, 0)))?;
        let frame = player.frame(&view)?;
        let can_background = self.rig.subject().declaration().can(Ability::Background);
        let background = if can_background {
            view.background
        } else {
            frame.pixels()[0]
        };
        let last = ScreenPixel {
            x: view.size.width() - 1,
            y: view.size.height() - 1,
        };
        let corners = [(0, 0), (last.x, 0), (0, last.y), (last.x, last.y)]
            .map(|(x, y)| frame[ScreenPixel { x, y }]);
        if can_background && corners.iter().all(|&colour| colour != background) {
            return Err(Unmeasured::Wrong(format!(
                "`hello` offers `background`, but a frame on #{background} has #{} beyond the map",
                corners[0]
            )));
        }
        let is_drawn = Frame::from_fn(view.size, |at| frame[at] != background);
        // A sky, a grid or a status line can't be told from the cell.
        let is_on_border = |at: ScreenPixel| at.x == 0 || at.y == 0 || at.x == last.x;
        let is_cluttered = is_drawn
            .enumerate()
            .any(|(at, is_drawn)| is_drawn && is_on_border(at));
        let is_plain = |colour: &Rgb| *colour == background;
        if is_cluttered || !corners.iter().all(is_plain) {
            return Err(Unmeasured::Unreadable);
        }
        Ok(is_drawn)
    }
}

/// A crash is left for the hunt to find and shrink.
impl From<GameError> for Unmeasured {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Unusable(cause) => Self::Wrong(cause),
            GameError::Failed(_) | GameError::Refused(_) => Self::Unreadable,
        }
    }
}
