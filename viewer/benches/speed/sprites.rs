//! Cuts one of our frames into the sprite list that a peer draws.
//!
//! A peer gets every advantage: hidden sprites are culled and the rest sorted, all are scaled to the zoom already,
//! stones and ore are baked into the tops, and equal sprites are shared. What is left is its blitting.

use rampcheck_core::*;
use std::collections::{BTreeMap, HashMap};

/// What a sprite has where something nearer will cover it.
const COVERED: u32 = 0xff01_0101;

/// What one sprite shows. Sprites are drawn in this type's order.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash, Clone, Copy)]
enum Item {
    /// Depth, cell, and then the top, or a wall's axis and how many levels down.
    Terrain(i32, Cell, Option<(Axis, i32)>),
    Road(Cell),
    Ramp(RampId),
    Courier(CourierId),
}

/// The wall, and how many levels down it, at an offset from a cell's centre. `None` is the top.
fn wall((x, y): (i32, i32)) -> Option<(Axis, i32)> {
    let below_brink = 2 * (2 * y + 1) + (2 * x + 1).abs() - 80;
    (below_brink > 0).then_some((if x < 0 { Axis::Y } else { Axis::X }, below_brink / 160))
}

/// The file that `ci/peers.c` reads, as 32-bit words: width, height, the counts of sprites and draws, and the
/// background to clear to or 0; the frame; each sprite's size and ARGB pixels; each draw's sprite, x and y.
pub fn scene_file(game: &Sandbox, view: &View) -> Vec<u8> {
    let (map, mut painter, mut list) = (
        &**game.world().map(),
        Painter::new(&Profile::default()),
        Sprites::new(),
    );
    let [(colours, owners), (bare, ground)] = [Layers::All, Layers::Terrain].map(|layers| {
        let (view, mut colours, mut owners) = (
            &View { layers, ..*view },
            Frame::default(),
            Frame::default(),
        );
        painter.paint(&game.scene(view, &mut list), view, &mut colours);
        painter.paint_owners(&game.scene(view, &mut list), view, &mut owners);
        (colours, owners)
    });
    let offset = |cell, at| {
        let (centre, pixel) = (view.centre_of(map, cell), view.world_pixel(at));
        (pixel.x - centre.x, pixel.y - centre.y)
    };
    let terrain = |cell: Cell, part| {
        Item::Terrain(
            cell.turned(view.turn).x + cell.turned(view.turn).y,
            cell,
            part,
        )
    };
    let below = Frame::from_fn(view.size, |at| match ground[at] {
        Owner::Top(cell) | Owner::Face(cell, _) => Some(terrain(cell, wall(offset(cell, at)))),
        _ => None,
    });
    let above = Frame::from_fn(view.size, |at| match owners[at] {
        Owner::Top(cell) if colours[at] != bare[at] => Some(Item::Road(cell)),
        Owner::Ramp { id, .. } => Some(Item::Ramp(id)),
        Owner::Courier(id) => Some(Item::Courier(id)),
        _ => None,
    });
    let seeds: BTreeMap<_, _> = below
        .enumerate()
        .chain(above.enumerate())
        .filter_map(|(at, item)| Some((item?, at)))
        .collect();
    let (mut sprites, mut known, mut draws) = (Vec::new(), HashMap::new(), Vec::new());
    for (item, seed) in seeds {
        let (items, colours) = if matches!(item, Item::Terrain(..)) {
            (&below, &bare)
        } else {
            (&above, &colours)
        };
        let in_shape = |at| match item {
            Item::Terrain(_, cell, wanted) => {
                let (x, y) = offset(cell, at);
                (-40..40).contains(&x)
                    && 2 * (2 * y + 1) - (2 * x + 1).abs() > -80
                    && wall((x, y)) == wanted
            }
            _ => items[at] == Some(item),
        };
        let reach = 82 * view.zoom.percent() as u32 / 100;
        let near = |at: u32, side: u32| at.saturating_sub(reach)..side.min(at + reach + 1);
        let around = near(seed.y, view.size.height())
            .flat_map(|y| near(seed.x, view.size.width()).map(move |x| ScreenPixel { x, y }));
        let pixels: Vec<_> = around.filter(|&at| in_shape(at)).collect();
        let (left, top) = (pixels.iter().map(|at| at.x).min().unwrap(), pixels[0].y);
        let (width, height) = (
            pixels.iter().map(|at| at.x).max().unwrap() - left + 1,
            pixels[pixels.len() - 1].y - top + 1,
        );
        let mut sprite = [vec![width, height], vec![0; (width * height) as usize]].concat();
        for at in pixels {
            let colour = if items[at] == Some(item) {
                0xff00_0000 | colours[at].0
            } else {
                COVERED
            };
            sprite[(2 + (at.y - top) * width + at.x - left) as usize] = colour;
        }
        let count = known.len() as u32;
        let index = *known.entry(sprite).or_insert_with_key(|sprite| {
            sprites.extend_from_slice(sprite);
            count
        });
        draws.extend([index, left, top]);
    }
    let clear = if below.pixels().contains(&None) {
        0xff00_0000 | view.background.0
    } else {
        0
    };
    let header = [
        view.size.width(),
        view.size.height(),
        known.len() as u32,
        draws.len() as u32 / 3,
        clear,
    ];
    [&header[..], colours.words(), &sprites, &draws]
        .concat()
        .into_iter()
        .flat_map(u32::to_ne_bytes)
        .collect()
}
