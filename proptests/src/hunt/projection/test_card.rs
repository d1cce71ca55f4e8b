//! Has a game paint a cell or two, and finds where they landed.

use super::Doubt;
use crate::scenario::Scenario;
use crate::seam::{Ability, Projection};
use crate::subject::Rig;
use rampcheck_core::{
    Cell, Frame, Grid, Ground, Level, Map, Region, ScreenPixel, Size, View, World, WorldPixel, Zoom,
};
use std::cmp::Reverse;

/// A flat map of one row, in a view with room for it to be well out of place.
#[derive(Clone, Copy)]
pub struct TestCard<'a> {
    pub rig: &'a Rig,
    pub level: i8,
    pub cells: u32,
    pub zoom: Zoom,
}

/// The leftmost and the rightmost point of what was drawn, in world pixels.
#[derive(Clone, Copy)]
pub struct Tips {
    pub left: f64,
    pub right: f64,
    /// Their mean height.
    pub y: f64,
}

impl TestCard<'_> {
    pub fn projection(self) -> Projection {
        self.rig.subject().declaration().projection
    }

    pub fn measure(self) -> Result<Tips, Doubt> {
        let view = self.view();
        let WorldPixel { x, y } = view.corner;
        let drawn = self.drawn_pixels(view)?;
        let left = drawn.iter().min_by_key(|at| (at.x, at.y));
        let right = drawn.iter().min_by_key(|at| (Reverse(at.x), at.y));
        let (Some(left), Some(right)) = (left, right) else {
            let width = view.size.width();
            let height = view.size.height();
            return Err(Doubt::Wrong(format!(
                "nothing is drawn in a frame of {width}×{height} with its corner at ({x}, {y}), \
                 where `hello` puts your cell (0, 0): `corner` is the world pixel at top left"
            )));
        };
        let scale = 100.0 / f64::from(self.zoom.percent());
        let world = |corner: i32, screen: f64| f64::from(corner) + screen * scale;
        Ok(Tips {
            left: world(x, left.x.into()),
            right: world(x, f64::from(right.x) + 1.0),
            // A tip's topmost pixel starts about one above the middle of the diamond.
            y: world(y, f64::from(left.y + right.y) / 2.0) + 1.0,
        })
    }

    fn view(self) -> View {
        let projection = self.projection();
        let reach = 2 * projection.width.max(projection.height + projection.level);
        let side = (2 * reach * self.zoom.percent() / 100) as u32;
        let mut view = View::new(Size::clamped(side, side));
        view.zoom = self.zoom;
        // The corner's two numbers differ, so that swapping them shows.
        view.corner = WorldPixel {
            x: -reach - 8,
            y: -reach + 4 - projection.level * i32::from(self.level),
        };
        view
    }

    fn frame(self, view: &View) -> Result<Frame, Doubt> {
        let region = Region::new(Cell::default(), self.cells, 1).expect("a cell or two fit");
        let map = Map::new(Grid::filled(region, Level(self.level)), |_| Ground::Land);
        let mut player = self.rig.player(&Scenario::new(World::new(map, 0)))?;
        Ok(player.frame(view)?)
    }

    /// The pixels that are not background.
    fn drawn_pixels(self, view: View) -> Result<Vec<ScreenPixel>, Doubt> {
        let frame = self.frame(&view)?;
        let right = view.size.width() - 1;
        let bottom = view.size.height() - 1;
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let corners = corners.map(|(x, y)| frame[ScreenPixel { x, y }]);

        let takes_background = self.rig.subject().declaration().can(Ability::Background);
        let background = if takes_background {
            view.background
        } else {
            corners[0]
        };
        if !corners.contains(&background) {
            return Err(Doubt::Wrong(format!(
                "`hello` offers `background`, but a frame on #{background} has #{} beyond the map",
                corners[0]
            )));
        }
        let drawn = || {
            let pixels = frame.enumerate();
            pixels.filter_map(|(at, colour)| (colour != background).then_some(at))
        };
        // A sky, a grid or a status line can't be told from the cell. A wall may reach the bottom.
        if drawn().any(|at| at.x == 0 || at.y == 0 || at.x == right) {
            return Err(Doubt::Unreadable);
        }
        Ok(drawn().collect())
    }
}
