//! How a scenario is looked at.

use crate::seam::Projection;
use itertools::Itertools;
use rampcheck_core::{Cell, Layers, Map, Rgb, Size, Style, Turn, View, World, WorldPixel, Zoom};

const DEFAULT_WIDTH: u32 = 1280;
const DEFAULT_HEIGHT: u32 = 720;

/// The parts of a view that were chosen. The rest take their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    /// By default, 1280×720.
    pub size: Option<Size>,
    /// By default, 100%.
    pub zoom: Option<Zoom>,
    /// By default, none.
    pub turn: Option<Turn>,
    /// By default, all.
    pub layers: Option<Layers>,
    /// By default, the profile's.
    pub style: Option<Style>,
    /// By default, dark blue.
    pub background: Option<Rgb>,
    /// By default, centred on the built ramps, or else on the map.
    pub corner: Option<WorldPixel>,
}

impl Camera {
    /// These choices, and those of `base` where there are none.
    pub fn or(self, base: Self) -> Self {
        Self {
            size: self.size.or(base.size),
            zoom: self.zoom.or(base.zoom),
            turn: self.turn.or(base.turn),
            layers: self.layers.or(base.layers),
            style: self.style.or(base.style),
            background: self.background.or(base.background),
            corner: self.corner.or(base.corner),
        }
    }

    /// The view of a world of the built-in core.
    pub fn view(self, world: &World) -> View {
        let links = world.ramps().iter().map(|ramp| ramp.link);
        let ends = links.flat_map(|link| [link.a, link.b()]).collect_vec();
        self.view_of_cells(&Projection::CORE, world.map(), &ends)
    }

    /// The view of a map. With no corner chosen it is centred on `cells`, or else on the map.
    pub fn view_of_cells(self, projection: &Projection, map: &Map, cells: &[Cell]) -> View {
        let plain = View::new(Size::clamped(DEFAULT_WIDTH, DEFAULT_HEIGHT));
        let view = View {
            size: self.size.unwrap_or(plain.size),
            zoom: self.zoom.unwrap_or(plain.zoom),
            turn: self.turn.unwrap_or(plain.turn),
            layers: self.layers.unwrap_or(plain.layers),
            style: self.style.unwrap_or(plain.style),
            background: self.background.unwrap_or(plain.background),
            corner: self.corner.unwrap_or(plain.corner),
        };
        if self.corner.is_some() {
            return view;
        }
        let middle_of_cells = |cells: &[Cell]| {
            let on_map = cells.iter().filter(|&&cell| map.region().contains(cell));
            middle_of(on_map.map(|&cell| centre_of(projection, map, &view, cell)))
        };
        let target = middle_of_cells(cells).or_else(|| middle_of_cells(&middle_cells(map)));
        view.centred_on(target.unwrap_or_default())
    }
}

impl From<View> for Camera {
    fn from(view: View) -> Self {
        Self {
            size: Some(view.size),
            zoom: Some(view.zoom),
            turn: Some(view.turn),
            layers: Some(view.layers),
            style: Some(view.style),
            background: Some(view.background),
            corner: Some(view.corner),
        }
    }
}

/// The two cells on either side of a map's middle. They are the same if both its sides are odd.
fn middle_cells(map: &Map) -> [Cell; 2] {
    let region = map.region();
    let origin = region.origin();
    let width = region.width() as i32;
    let height = region.height() as i32;
    [
        Cell::new(origin.x + (width - 1) / 2, origin.y + (height - 1) / 2),
        Cell::new(origin.x + width / 2, origin.y + height / 2),
    ]
}

/// Where to aim for a cell: the world pixel at the centre of its top. Off the map the level is 0.
pub(crate) fn centre_of(projection: &Projection, map: &Map, view: &View, cell: Cell) -> WorldPixel {
    let level = match view.layers {
        Layers::Flat => 0,
        _ => map.levels().get(cell).unwrap_or_default().wide(),
    };
    let Cell { x, y } = cell.turned(view.turn);
    WorldPixel {
        x: (projection.width * (x - y)).div_euclid(2),
        y: (projection.height * (x + y)).div_euclid(2) - projection.level * level,
    }
}

/// The middle of the box around some pixels.
pub(crate) fn middle_of(pixels: impl Iterator<Item = WorldPixel> + Clone) -> Option<WorldPixel> {
    let (left, right) = pixels.clone().map(|pixel| pixel.x).minmax().into_option()?;
    let (top, bottom) = pixels.map(|pixel| pixel.y).minmax().into_option()?;
    Some(WorldPixel {
        x: left.midpoint(right),
        y: top.midpoint(bottom),
    })
}
