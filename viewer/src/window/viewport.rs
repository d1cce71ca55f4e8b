//! The window's view, and its moves. Each move can be undone to the pixel.

use super::picking::projected_cell;
use rampcheck_core::{
    Cell, Layers, MAX_CORNER, Map, ScreenPixel, Size, Style, View, WorldPixel, Zoom,
};
use rampcheck_proptests::Camera;
use rampcheck_proptests::seam::{Declaration, Projection};
use std::collections::BTreeSet;

/// The zooms that are stepped through, for a game that has a great many.
const USUAL_ZOOMS: [i32; 10] = [25, 35, 50, 70, 100, 150, 200, 300, 400, 800];
/// How far an arrow key pans, in screen pixels.
const STRIDE: i32 = 48;
/// A violation that was found at 100% is shown as near to this zoom as the game allows.
const CLOSE_PERCENT: i32 = 400;

pub struct Viewport {
    view: View,
    projection: Projection,
    zooms: BTreeSet<Zoom>,
    /// The cell that stays in its place when the turn or the layers change. It is kept until the
    /// next pan: choosing it anew each time would make a full cycle drift.
    pivot: Option<Cell>,
    /// The world pixel that a panning drag holds on to.
    grip: Option<WorldPixel>,
}

impl Viewport {
    /// Shows what is in the middle of `view`, in a window of this size.
    pub fn new(view: View, size: Size, declaration: &Declaration) -> Self {
        let mut zooms = declaration.zooms.clone();
        let usual = |zoom: &Zoom| USUAL_ZOOMS.contains(&zoom.percent());
        if zooms.iter().filter(|zoom| usual(zoom)).count() == USUAL_ZOOMS.len() {
            zooms.retain(usual);
        }
        zooms.insert(view.zoom);
        let mut viewport = Self {
            view,
            projection: declaration.projection,
            zooms,
            pivot: None,
            grip: None,
        };
        viewport.resize(size);
        viewport
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn resize(&mut self, size: Size) {
        self.view = View { size, ..self.view }.centred_on(self.centre());
    }

    /// Shows what is in the middle of another view, in which a violation was found. One found at
    /// 100% is shown closer; any other zoom may be its cause, and is kept.
    pub fn inspect(&mut self, found_in: View) {
        let size = self.view.size;
        self.view = found_in;
        self.pivot = None;
        self.zooms.insert(found_in.zoom);
        self.resize(size);
        let allowed = self.zooms.range(..=Zoom::clamped(CLOSE_PERCENT));
        if found_in.zoom == Zoom::NATIVE
            && let Some(&close) = allowed.max()
        {
            self.zoom_to(close, self.view.middle());
        }
    }

    /// Moves so many strides to the right and down.
    pub fn pan(&mut self, x: i32, y: i32) {
        let stride = STRIDE * 100 / self.view.zoom.percent();
        let corner = self.view.corner.offset(x * stride, y * stride);
        self.view.corner.x = corner.x.clamp(-MAX_CORNER, MAX_CORNER);
        self.view.corner.y = corner.y.clamp(-MAX_CORNER, MAX_CORNER);
        self.pivot = None;
    }

    pub fn grab(&mut self, at: ScreenPixel) {
        self.grip = Some(self.view.world_pixel(at));
    }

    /// Keeps what was grabbed under the pointer.
    pub fn follow(&mut self, at: ScreenPixel) {
        if let Some(grip) = self.grip {
            self.view = self.view.showing(grip, at);
            self.pivot = None;
        }
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// Goes so many zooms closer, or as far as there are any.
    pub fn zoom(&mut self, steps: i32, about: ScreenPixel) {
        let zooms: Vec<Zoom> = self.zooms.iter().copied().collect();
        let place = zooms.partition_point(|&zoom| zoom < self.view.zoom);
        let place = place.saturating_add_signed(steps as isize);
        self.zoom_to(zooms[place.min(zooms.len() - 1)], about);
        if about != self.view.middle() {
            self.pivot = None;
        }
    }

    /// Goes one zoom closer, and from the closest to the widest.
    pub fn cycle_zoom(&mut self) {
        let is_closest = self.zooms.last() == Some(&self.view.zoom);
        let steps = if is_closest { i32::MIN } else { 1 };
        self.zoom(steps, self.view.middle());
    }

    pub fn turn(&mut self, quarters: i8, map: &Map) {
        let turn = self.view.turn.plus(quarters);
        self.reframe(View { turn, ..self.view }, map);
    }

    pub fn cycle_layers(&mut self, map: &Map) {
        let mut view = self.view;
        view.layers = match view.layers {
            Layers::All => Layers::Roads,
            Layers::Roads => Layers::Terrain,
            Layers::Terrain => Layers::Flat,
            Layers::Flat => Layers::Cuts,
            Layers::Cuts => Layers::All,
        };
        self.reframe(view, map);
    }

    pub fn cycle_style(&mut self) {
        self.view.style = match self.view.style {
            Style::Profile => Style::BuiltIn,
            Style::BuiltIn => Style::Profile,
        };
    }

    fn centre(&self) -> WorldPixel {
        self.view.world_pixel(self.view.middle())
    }

    fn zoom_to(&mut self, zoom: Zoom, about: ScreenPixel) {
        let fixed = self.view.world_pixel(about);
        self.view = View { zoom, ..self.view }.showing(fixed, about);
    }

    /// Takes a view with another turn or other layers, panned so that the pivot stays put.
    fn reframe(&mut self, view: View, map: &Map) {
        let pivot = self.pivot.unwrap_or_else(|| self.middle_cell(map));
        let corner_around_pivot = |view: View| {
            let camera = Camera {
                corner: None,
                ..view.into()
            };
            camera.view_of_cells(&self.projection, map, &[pivot]).corner
        };
        let before = corner_around_pivot(self.view);
        let after = corner_around_pivot(view);
        let corner = view.corner.offset(after.x - before.x, after.y - before.y);
        self.view = View { corner, ..view };
        self.pivot = Some(pivot);
        self.grip = None;
    }

    /// The cell in the middle of the window, or else that in the middle of the map.
    fn middle_cell(&self, map: &Map) -> Cell {
        let origin = map.region().origin();
        let last = map.region().last();
        let of_map = Cell::new(origin.x.midpoint(last.x), origin.y.midpoint(last.y));
        projected_cell(&self.projection, map, &self.view, self.view.middle()).unwrap_or(of_map)
    }
}
