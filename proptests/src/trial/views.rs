//! Views that are made from the case's own.

use super::Playthrough;
use crate::oracle::geometry::{Ends, facing_turn, link_between, shown};
use crate::scenario::{centre_of, middle_of};
use rampcheck_core::{Layers, ScreenPixel, Size, View};

/// A view with more pixels than this is huge. It is looked at tile by tile, to bound the memory.
const MOST_PIXELS: usize = 1 << 22;
/// About the side of such a tile.
const TILE_SIDE: u32 = 1_024;
/// No side of a view is halved to less than this.
const LEAST_SIDE: u32 = 32;

impl Playthrough<'_> {
    /// The case's own view, cut down to its middle if it is huge.
    pub fn modest_view(&self) -> View {
        middle_of_view(self.view, MOST_PIXELS)
    }

    /// The case's own view. A painter with art of its own is judged in layer `all` only.
    pub(super) fn judged_view(&self) -> View {
        let subject = self.subject();
        if subject.has_internals() && subject.textures().is_some() {
            return self.view;
        }
        View {
            layers: Layers::All,
            ..self.view
        }
    }

    /// A view of two cells and their neighbours, turned so that a ramp between them would show.
    /// There is none if either is off the map.
    pub fn view_around(&self, ends: Ends) -> Option<View> {
        let Ends { from, to } = ends;
        let map = self.scenario.start.map();
        if !map.region().contains(from) || !map.region().contains(to) {
            return None;
        }
        let turn = match self.model() {
            Some(_) => facing_turn(link_between(map, from, to), self.view.turn),
            None => self.view.turn,
        };
        let projection = self.projection();
        let zoom = self.subject().declaration().plainest_zoom();
        let on_screen = |world: i32| (world * zoom.percent() / 100) as u32;
        let width = on_screen(2 * projection.width);
        let height = on_screen(2 * projection.height + projection.level);
        let view = View {
            size: Size::clamped(width, height),
            zoom,
            turn,
            layers: Layers::All,
            ..self.view
        };
        let centres = ends
            .cells()
            .map(|cell| centre_of(projection, map, &view, cell));
        Some(view.centred_on(middle_of(centres.into_iter())?))
    }
}

/// The middle of a view, with no more than about `pixels` pixels.
pub(super) fn middle_of_view(view: View, pixels: usize) -> View {
    let mut width = view.size.width();
    let mut height = view.size.height();
    while width as usize * height as usize > pixels && width.max(height) >= 2 * LEAST_SIDE {
        if width > height {
            width /= 2;
        } else {
            height /= 2;
        }
    }
    let size = Size::clamped(width, height);
    if size == view.size {
        return view;
    }
    View { size, ..view }.centred_on(view.world_pixel(view.middle()))
}

/// A view cut into tiles that show just the same pixels. Only a huge one has more than one.
pub(crate) fn tiles(view: View) -> Vec<View> {
    if view.size.area() <= MOST_PIXELS {
        return vec![view];
    }
    // At p percent, p screen pixels are exactly 100 world pixels, so tiles start at multiples of p.
    let percent = view.zoom.percent() as u32;
    let side = TILE_SIDE / percent * percent;
    let width = view.size.width();
    let height = view.size.height();
    let origin = shown(&view, ScreenPixel::default());
    let mut tiles = Vec::new();
    for y in (0..height).step_by(side as usize) {
        for x in (0..width).step_by(side as usize) {
            let first = shown(&view, ScreenPixel { x, y });
            tiles.push(View {
                size: Size::clamped(side.min(width - x), side.min(height - y)),
                corner: view.corner.offset(first.x - origin.x, first.y - origin.y),
                ..view
            });
        }
    }
    tiles
}
