//! Finds what a view shows, without going over the whole map.
//!
//! On screen, a cell's column follows x − y, and its row follows x + y less its level. So the cells
//! that could be in view at some level of the map form a rectangle that stands on its corner. Only
//! those are looked at, and each is then tested at its own level.

use crate::painter::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};
use crate::{
    Appearance, Cell, CourierId, Layers, Link, Map, Mask, OpenFace, Phase, PreviewStatus, RampId,
    Sandbox, Scene, SceneCourier, SceneRamp, Sprites, View, WorldPixel,
};
use std::ops::Range;

/// No sprite reaches further than this many pixels from the centre of its first cell.
const REACH: i32 = 2 * LEVEL_HEIGHT + 1;

impl Sandbox {
    /// Gathers what `view` shows. The work follows the size of the view and the number of couriers,
    /// not the size of the map.
    pub fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        let world = self.world();
        let frustum = Frustum::new(view, world.map());
        sprites.ramps.clear();
        sprites.faces.clear();
        sprites.couriers.clear();
        if !world.ramps().is_empty() {
            self.gather_ramps(&frustum, sprites);
        }
        self.gather_preview(view.layers, sprites);
        let shows_roads = view.layers != Layers::Terrain;
        if shows_roads {
            self.gather_couriers(&frustum, sprites);
        }
        Scene {
            map: world.map(),
            roads: shows_roads.then_some(world.roads()),
            sprites,
        }
    }

    fn gather_ramps(&self, frustum: &Frustum, sprites: &mut Sprites) {
        let world = self.world();
        for y in frustum.ys() {
            let xs = frustum.xs(y);
            let roads = world.roads().row_from(Cell::new(xs.start, y));
            for (x, road) in xs.zip(roads) {
                let cell = Cell::new(x, y);
                if road.starts_ramp()
                    && frustum.contains(cell)
                    && let Some(id) = world.ramp_at(cell)
                {
                    let link = world.ramps()[usize::from(id.0)].link;
                    let mask = self.topology().masks(link).effective;
                    sprites.add(
                        scene_ramp(id, link, mask, Appearance::Built),
                        frustum.view.layers,
                    );
                }
            }
        }
    }

    fn gather_preview(&self, layers: Layers, sprites: &mut Sprites) {
        let Some(link) = self.topology().preview() else {
            return;
        };
        let mask = self.topology().neighbours(link);
        let appearance = match self.preview().map(|preview| &preview.status) {
            Some(PreviewStatus::Affordable(_)) => Appearance::Affordable,
            _ => Appearance::Unaffordable,
        };
        let id = RampId(self.world().ramps().len() as u16);
        sprites.add(scene_ramp(id, link, mask, appearance), layers);
    }

    fn gather_couriers(&self, frustum: &Frustum, sprites: &mut Sprites) {
        for (index, courier) in self.world().couriers().iter().enumerate() {
            if frustum.may_contain(courier.at) && frustum.contains(courier.at) {
                sprites.couriers.push(SceneCourier {
                    id: CourierId(index as u16),
                    at: courier.at,
                    hop: courier.hop,
                });
            }
        }
    }
}

fn scene_ramp(id: RampId, link: Link, mask: Mask, appearance: Appearance) -> SceneRamp {
    let phase = Phase::at(link.a.along(link.axis.lateral()));
    SceneRamp {
        id,
        link,
        mask,
        phase,
        appearance,
    }
}

impl Sprites {
    /// Adds a ramp and the face that it opens, as far as the layers show them.
    fn add(&mut self, ramp: SceneRamp, layers: Layers) {
        if matches!(layers, Layers::All | Layers::Flat) {
            self.ramps.push(ramp);
        }
        if matches!(layers, Layers::All | Layers::Cuts) {
            self.faces.push(OpenFace {
                link: ramp.link,
                mask: ramp.mask,
            });
        }
    }
}

/// The cells whose sprites can reach into a view.
struct Frustum<'a> {
    view: &'a View,
    map: &'a Map,
    /// The corners of the view, widened by [`REACH`].
    first: WorldPixel,
    last: WorldPixel,
    /// The bounds of x + y, for cells that could lie between those corners.
    sums: Bounds,
    /// The same for y − x.
    differences: Bounds,
}

impl<'a> Frustum<'a> {
    fn new(view: &'a View, map: &'a Map) -> Self {
        let first = view.top_left().offset(-REACH, -REACH);
        let last = view.bottom_right().offset(REACH, REACH);
        // The pair (x + y, y − x) turns just as (x, y) does, so a `Cell` can turn it back.
        let pair_under = |pixel: WorldPixel, level: i32| {
            let sum = (pixel.y + level * LEVEL_HEIGHT).div_euclid(HALF_HEIGHT);
            let difference = -pixel.x.div_euclid(HALF_WIDTH);
            Cell::new(sum, difference).turned(view.turn.inverse())
        };
        let levels = view.level_range(map);
        let farthest = pair_under(first, *levels.start());
        let nearest = pair_under(last, *levels.end());
        Self {
            view,
            map,
            first,
            last,
            sums: Bounds::between(farthest.x, nearest.x),
            differences: Bounds::between(farthest.y, nearest.y),
        }
    }

    /// Whether a cell would be in sight at some level of the map.
    #[inline]
    fn may_contain(&self, cell: Cell) -> bool {
        self.sums.contains(cell.x + cell.y) & self.differences.contains(cell.y - cell.x)
    }

    /// Whether a cell is in sight at its own level.
    fn contains(&self, cell: Cell) -> bool {
        let WorldPixel { x, y } = self.view.centre_of(self.map, cell);
        (self.first.x..=self.last.x).contains(&x) && (self.first.y..=self.last.y).contains(&y)
    }

    /// The rows of the map in which it may contain cells.
    fn ys(&self) -> Range<i32> {
        let on_map = self.map.region().ys();
        let first = (self.sums.least + self.differences.least) / 2;
        let last = (self.sums.greatest + self.differences.greatest) / 2;
        on_map.start.max(first)..on_map.end.min(last + 1)
    }

    /// The cells of one row of the map that it may contain.
    fn xs(&self, y: i32) -> Range<i32> {
        let on_map = self.map.region().xs();
        let first = (self.sums.least - y).max(y - self.differences.greatest);
        let last = (self.sums.greatest - y).min(y - self.differences.least);
        on_map.start.max(first)..on_map.end.min(last + 1)
    }
}

/// An inclusive range, in which a value is found without a branch.
struct Bounds {
    least: i32,
    greatest: i32,
}

impl Bounds {
    fn between(one: i32, other: i32) -> Self {
        Self {
            least: one.min(other),
            greatest: one.max(other),
        }
    }

    /// This takes one comparison and no branch, because couriers stand anywhere and a branch on
    /// each bound would be guessed wrong half of the time.
    #[inline]
    fn contains(&self, value: i32) -> bool {
        // A value below the least wraps round to one that is far too large.
        (value - self.least) as u32 <= (self.greatest - self.least) as u32
    }
}
