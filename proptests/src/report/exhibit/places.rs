//! The cells and ramps that a violation is about: where to look, and what to name in the picture.

use super::panels::Tag;
use crate::oracle::geometry::{ends, facing_turn};
use crate::report::Marker;
use crate::report::marks::ScreenBox;
use crate::scenario::{Camera, Scenario, cells_of, middle_of};
use crate::seam::Declaration;
use crate::subject::State;
use crate::trial::Violation;
use itertools::Itertools;
use rampcheck_core::{Cell, Link, RampId, Size, Turn, View, WorldPixel};

/// More names than this would hide what they name.
const MOST_NAMES: usize = 8;
/// A view holds the cells that are this near to the first.
const REACH: u32 = 2;

/// The limits on each side of a view, in screen pixels.
const MIN_SIDE: i32 = 48;
const MAX_SIDE: i32 = 1_024;

pub struct Places<'a> {
    declaration: &'a Declaration,
    scenario: &'a Scenario,
    /// The cells that the violation names.
    concerned: Vec<Cell>,
    /// Those, and then the cells of its ramps and of the latest steps.
    cells: Vec<Cell>,
    ramps: Vec<NamedRamp>,
    /// A turn in which the ramp that matters most shows its slope.
    facing: Turn,
}

/// A ramp that the violation names.
struct NamedRamp {
    id: RampId,
    link: Link,
}

impl<'a> Places<'a> {
    pub fn new(
        declaration: &'a Declaration,
        scenario: &'a Scenario,
        violation: &Violation,
        state: Option<&State>,
    ) -> Self {
        let built = state.map_or(&[][..], |state| state.world().ramps());
        let with_link = |&id: &RampId| {
            let link = built.get(usize::from(id.0))?.link;
            Some(NamedRamp { id, link })
        };
        let ramps = violation.ramps.iter().filter_map(with_link);
        let ramps = ramps.take(MOST_NAMES).collect_vec();
        let concerned = violation.cells.iter().copied();
        let concerned = concerned.take(MOST_NAMES).collect_vec();

        let mut cells = concerned.clone();
        cells.extend(ramps.iter().flat_map(|ramp| ends(ramp.link)));
        let latest = scenario.steps.iter().rev().take(MOST_NAMES);
        cells.extend(latest.flat_map(|&step| cells_of(step)));
        cells.retain(|&cell| scenario.region().contains(cell));

        let own_turn = scenario.camera.turn.unwrap_or_default();
        let named = ramps.first().map(|ramp| ramp.link);
        let link = named.or(built.last().map(|ramp| ramp.link));
        Self {
            declaration,
            scenario,
            concerned,
            cells: cells.into_iter().unique().take(MOST_NAMES).collect(),
            ramps,
            facing: link.map_or(own_turn, |link| facing_turn(link, own_turn)),
        }
    }

    /// Room for 2.4 cells across, and 2.6 and a level down, whatever the size of the game's tiles.
    pub fn view_size(&self) -> Size {
        let projection = &self.declaration.projection;
        let percent = self.declaration.plainest_zoom().percent();
        let on_screen = |world: i32| (world * percent / 100).clamp(MIN_SIDE, MAX_SIDE) as u32;
        let width = on_screen(projection.width * 12 / 5);
        let height = on_screen(projection.height * 13 / 5 + projection.level);
        Size::clamped(width, height)
    }

    /// A view of the cells, so many quarters past the turn that faces them.
    pub fn view(&self, quarters: i8) -> View {
        let camera = Camera {
            size: Some(self.view_size()),
            zoom: Some(self.declaration.plainest_zoom()),
            turn: Some(self.facing.plus(quarters)),
            corner: None,
            ..self.scenario.camera
        };
        // Cells that are far apart have nothing in their middle.
        let mut near = self.cells.clone();
        if let Some(&first) = self.cells.first() {
            near.retain(|cell| cell.x.abs_diff(first.x).max(cell.y.abs_diff(first.y)) <= REACH);
        }
        let map = self.scenario.start.map();
        camera.view_of_cells(&self.declaration.projection, map, &near)
    }

    /// The pixels of a view's frame that show the tops of the cells concerned.
    pub fn tops(&self, view: &View) -> Vec<WorldPixel> {
        let mut pixels = Vec::new();
        for pixel in self.marker(view).tops(&self.concerned) {
            let ScreenBox { xs, ys } = ScreenBox::showing(view, pixel);
            pixels.extend(xs.cartesian_product(ys).map(|(x, y)| WorldPixel { x, y }));
        }
        pixels
    }

    /// The names of the ramps and cells, at their places in a view's frame.
    pub fn tags(&self, view: &View) -> Vec<Tag> {
        let mut tags = Vec::new();
        for &NamedRamp { id, link } in &self.ramps {
            tags.extend(self.tag(view, &ends(link).cells(), format!("ramp {id}")));
        }
        for &cell in &self.cells {
            tags.extend(self.tag(view, &[cell], cell.to_string()));
        }
        tags
    }

    fn marker(&self, view: &View) -> Marker<'a> {
        Marker {
            view: *view,
            projection: self.declaration.projection,
            map: self.scenario.start.map(),
        }
    }

    fn tag(&self, view: &View, cells: &[Cell], text: String) -> Option<Tag> {
        let marker = self.marker(view);
        let centre = |&cell: &Cell| marker.centre_of(cell);
        let middle = middle_of(cells.iter().map(centre))?;
        let ScreenBox { xs, ys } = ScreenBox::showing(view, middle);
        let is_in_frame = (0..view.size.width() as i32).contains(&xs.start)
            && (0..view.size.height() as i32).contains(&ys.start);
        let at = WorldPixel {
            x: xs.start,
            y: ys.start,
        };
        is_in_frame.then_some(Tag { at, text })
    }
}
