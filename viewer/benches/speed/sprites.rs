//! Cuts one of our frames into the sprite list that a peer draws.
//!
//! A peer gets every advantage: hidden sprites are culled and the rest sorted, all are scaled to
//! the zoom already, stones and ore are baked into the tops, and equal sprites are shared. What is
//! left is its blitting.

use rampcheck_core::{
    Axis, Cell, CourierId, Frame, Layers, Map, Owner, Painter, Profile, RampId, Sandbox,
    ScreenPixel, Sprites, View, WorldPixel,
};
use std::collections::{BTreeMap, HashMap};

const OPAQUE: u32 = 0xff00_0000;
/// What a sprite has where something nearer will cover it.
const COVERED: u32 = OPAQUE | 0x01_0101;
/// No two pixels of a sprite are further apart than this many world pixels, either way.
const REACH: u32 = 82;
/// Half the height of a cell's top, and the height of a level, in quarters of a pixel.
const HALF_TOP: i32 = 4 * 20;
const LEVEL: i32 = 4 * 40;

/// What one sprite shows. Sprites are drawn in this type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Terrain {
        depth: i32,
        cell: Cell,
        part: CellSprite,
    },
    Road(Cell),
    Ramp(RampId),
    Courier(CourierId),
}

/// A cell is a sprite for its top, and one for each level of each wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CellSprite {
    Top,
    Wall { axis: Axis, levels_down: i32 },
}

impl CellSprite {
    /// The part of a cell that would lie at an offset from its centre, if nothing hid it.
    fn at(offset: WorldPixel) -> Option<Self> {
        // In quarters of a pixel, the pixel's centre and the top's half height there.
        let down = 4 * offset.y + 2;
        let half_height = HALF_TOP - (2 * offset.x + 1).abs();
        if half_height < 0 || down <= -half_height {
            return None;
        }
        if down <= half_height {
            return Some(Self::Top);
        }
        Some(Self::Wall {
            axis: if offset.x < 0 { Axis::Y } else { Axis::X },
            levels_down: (down - half_height) / LEVEL,
        })
    }
}

/// The file that `ci/peers.c` reads, as 32-bit words: width, height, the counts of sprites and
/// draws, and the background to clear to or 0; the frame; each sprite's size and ARGB pixels; each
/// draw's sprite, x and y.
pub fn scene_file(game: &Sandbox, view: &View) -> Vec<u8> {
    let cutter = Cutter::new(game, view);
    let mut indices = HashMap::new();
    let mut sprite_words = Vec::new();
    let mut draws = Vec::new();
    for (item, inside) in cutter.items() {
        let (corner, sprite) = cutter.cut(item, inside);
        if !indices.contains_key(&sprite) {
            sprite_words.extend_from_slice(&sprite);
            indices.insert(sprite.clone(), indices.len() as u32);
        }
        draws.push([indices[&sprite], corner.x, corner.y]);
    }
    let shows_background = cutter.below.items.pixels().contains(&None);
    let header = [
        view.size.width(),
        view.size.height(),
        indices.len() as u32,
        draws.len() as u32,
        if shows_background {
            OPAQUE | view.background.0
        } else {
            0
        },
    ];
    let frame = cutter.above.colours.words();
    let words = [&header, frame, &sprite_words, draws.as_flattened()].concat();
    words.into_iter().flat_map(u32::to_ne_bytes).collect()
}

/// A picture, and which item shows at each pixel of it.
struct Pass {
    colours: Frame,
    items: Frame<Option<Item>>,
}

struct Cutter<'a> {
    map: &'a Map,
    view: &'a View,
    /// The bare terrain.
    below: Pass,
    /// What is built on it.
    above: Pass,
}

impl<'a> Cutter<'a> {
    fn new(game: &'a Sandbox, view: &'a View) -> Self {
        let map = game.world().map();
        let (bare, bare_owners) = paint(game, view, Layers::Terrain);
        let (colours, owners) = paint(game, view, Layers::All);
        let terrain = Frame::from_fn(view.size, |at| {
            let (Owner::Top(cell) | Owner::Face(cell, _)) = bare_owners[at] else {
                return None;
            };
            let turned = cell.turned(view.turn);
            let part = CellSprite::at(offset(map, view, cell, at))?;
            Some(Item::Terrain {
                depth: turned.x + turned.y,
                cell,
                part,
            })
        });
        let built = Frame::from_fn(view.size, |at| match owners[at] {
            Owner::Top(cell) if colours[at] != bare[at] => Some(Item::Road(cell)),
            Owner::Ramp { id, .. } => Some(Item::Ramp(id)),
            Owner::Courier(id) => Some(Item::Courier(id)),
            _ => None,
        });
        Self {
            map,
            view,
            below: Pass {
                colours: bare,
                items: terrain,
            },
            above: Pass {
                colours,
                items: built,
            },
        }
    }

    /// Every item that shows, in order, with one of its pixels.
    fn items(&self) -> BTreeMap<Item, ScreenPixel> {
        let mut items = BTreeMap::new();
        for pass in [&self.below, &self.above] {
            for (at, item) in pass.items.enumerate() {
                if let Some(item) = item {
                    items.insert(item, at);
                }
            }
        }
        items
    }

    /// An item's top left pixel, and its sprite: width, height and pixels.
    fn cut(&self, item: Item, inside: ScreenPixel) -> (ScreenPixel, Vec<u32>) {
        let pass = match item {
            Item::Terrain { .. } => &self.below,
            _ => &self.above,
        };
        let footprint = self.footprint(item, inside);
        let xs = || footprint.iter().map(|at| at.x);
        let corner = ScreenPixel {
            x: xs().min().unwrap(),
            y: footprint[0].y,
        };
        let width = xs().max().unwrap() - corner.x + 1;
        let height = footprint[footprint.len() - 1].y - corner.y + 1;
        let mut pixels = vec![0; (width * height) as usize];
        for &at in &footprint {
            let shows = pass.items[at] == Some(item);
            let index = (at.y - corner.y) * width + at.x - corner.x;
            pixels[index as usize] = if shows {
                OPAQUE | pass.colours[at].0
            } else {
                COVERED
            };
        }
        (corner, [vec![width, height], pixels].concat())
    }

    /// The pixels of an item's sprite, row by row. Terrain has its whole shape, as a tile set
    /// would.
    fn footprint(&self, item: Item, inside: ScreenPixel) -> Vec<ScreenPixel> {
        let reach = REACH * self.view.zoom.percent() as u32 / 100;
        let around = |at: u32, side: u32| at.saturating_sub(reach)..side.min(at + reach + 1);
        let mut footprint = Vec::new();
        for y in around(inside.y, self.view.size.height()) {
            for x in around(inside.x, self.view.size.width()) {
                let at = ScreenPixel { x, y };
                let belongs = match item {
                    Item::Terrain { cell, part, .. } => {
                        CellSprite::at(offset(self.map, self.view, cell, at)) == Some(part)
                    }
                    _ => self.above.items[at] == Some(item),
                };
                if belongs {
                    footprint.push(at);
                }
            }
        }
        footprint
    }
}

fn paint(game: &Sandbox, view: &View, layers: Layers) -> (Frame, Frame<Owner>) {
    let view = View { layers, ..*view };
    let mut sprites = Sprites::new();
    let scene = game.scene(&view, &mut sprites);
    let mut painter = Painter::new(&Profile::default());
    let mut colours = Frame::default();
    let mut owners = Frame::default();
    painter.paint(&scene, &view, &mut colours);
    painter.paint_owners(&scene, &view, &mut owners);
    (colours, owners)
}

/// The world pixel that a screen pixel shows, counted from a cell's centre.
fn offset(map: &Map, view: &View, cell: Cell, at: ScreenPixel) -> WorldPixel {
    let centre = view.centre_of(map, cell);
    view.world_pixel(at).offset(-centre.x, -centre.y)
}
