//! From a cell to a world pixel, and from a screen pixel to one, in the built-in projection.

use rampcheck_core::{Cell, ScreenPixel, View, WorldPixel, Zoom};

/// Half the width of a cell's top, in world pixels.
pub const HALF_WIDTH: i32 = 40;
/// Half its height.
pub const HALF_HEIGHT: i32 = 20;
/// The height of a cliff of one level.
pub const LEVEL_HEIGHT: i32 = 40;

/// The world pixel at the centre of a turned cell.
pub fn project(cell: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: HALF_WIDTH * (cell.x - cell.y),
        y: HALF_HEIGHT * (cell.x + cell.y) - LEVEL_HEIGHT * level,
    }
}

/// How many world pixels past a view's corner the centre of a screen pixel is, on either axis.
pub fn past_corner(screen: i32, zoom: Zoom) -> i32 {
    ((2 * screen + 1) * 50).div_euclid(zoom.percent())
}

/// The world pixel that a screen pixel shows.
pub fn shown(view: &View, at: ScreenPixel) -> WorldPixel {
    WorldPixel {
        x: view.corner.x + past_corner(at.x as i32, view.zoom),
        y: view.corner.y + past_corner(at.y as i32, view.zoom),
    }
}

/// The world x that each column of a view shows.
pub fn shown_columns(view: &View) -> Vec<i32> {
    let world_x = |x| shown(view, ScreenPixel { x, y: 0 }).x;
    (0..view.size.width()).map(world_x).collect()
}

/// The world y that each row of a view shows.
pub fn shown_rows(view: &View) -> Vec<i32> {
    let world_y = |y| shown(view, ScreenPixel { x: 0, y }).y;
    (0..view.size.height()).map(world_y).collect()
}
