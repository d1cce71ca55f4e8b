//! What each colour means: which piece of art a pixel shows, as `docs/geometry.md` states it.

use super::figures::Body;
use super::textures::{Art, Sheet};
use crate::oracle::geometry::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, depth, offset, project};
use crate::oracle::model::{ExpectedRamp, Model};
use crate::oracle::relief::{Hit, Relief};
use rampcheck_core::art::Piece;
use rampcheck_core::{Axis, Cell, Exits, Ground, Layers, Profile, Rgb, Tile, View, WorldPixel};

/// The tint of a preview that can be paid for.
const GREEN: Rgb = Rgb(0x58e07a);
/// The tint of one that can't.
const AMBER: Rgb = Rgb(0xffb020);
/// Stands in where a piece has no texel for a pixel of its figure. It is past 24 bits, so no
/// painted colour equals it.
const MISSING: Rgb = Rgb(0x01ff_00ff);

/// What the viewer sees just across one edge of a top.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Across {
    /// The neighbour's top, on the same level.
    Level(Ground),
    /// A wall that rises behind a far edge.
    Wall,
    /// Nearer and higher land, whose top touches a near edge.
    Rim,
    /// Lower land, or none.
    Drop,
}

/// Colours one view.
pub struct Shader<'a> {
    pub model: &'a Model,
    pub relief: Relief<'a>,
    pub view: View,
    pub art: Art<'a>,
}

impl<'a> Shader<'a> {
    /// Colours part of a row that lies on one wall, or on one quarter of a top.
    pub fn terrain(&self, hit: Hit, xs: &[i32], y: i32, out: &mut [Rgb]) {
        match hit.wall {
            Some(axis) => self.wall(hit, axis, xs, y, out),
            None => self.top(hit, xs, y, out),
        }
    }

    fn wall(&self, hit: Hit, axis: Axis, xs: &[i32], y: i32, out: &mut [Rgb]) {
        let textures = self.art.textures;
        // Turf hangs a few pixels over the brink, which is at most half a top below the centre.
        let is_near_brink = y < project(hit.cell, hit.level).y + 2 * HALF_HEIGHT;
        let has_lip = is_near_brink && self.ground(hit.cell) != Ground::Water;
        let walls = if has_lip {
            &textures.walls_with_lip
        } else {
            &textures.walls
        };
        walls.along(axis).copy_row(xs, y, out);
    }

    fn top(&self, hit: Hit, xs: &[i32], y: i32, out: &mut [Rgb]) {
        let centre = project(hit.cell, hit.level);
        let ground = self.ground(hit.cell);
        let across = self.across(hit, WorldPixel { x: xs[0], y });
        // A sheet lies on the ground, so it rises with the level.
        let sheet_y = y + LEVEL_HEIGHT * hit.level;
        self.sheet(ground, across).copy_row(xs, sheet_y, out);

        let decal = self.art.textures.decal(ground, hit.cell);
        let tile = self.tile(hit.cell);
        if decal.is_none() && tile.is_none() {
            return;
        }
        let down = y - centre.y;
        for (colour, x) in out.iter_mut().zip(xs) {
            let right = x - centre.x;
            let decal = decal.and_then(|decal| decal.at(right, down));
            let decal = decal.map(|texel| texel.colour);
            let road = tile.and_then(|tile| tile.get(right, down));
            // A gate's frame lies on its road. Anywhere else a road covers what was there.
            let topmost = if ground == Ground::Gate {
                decal.or(road)
            } else {
                road.or(decal)
            };
            *colour = topmost.unwrap_or(*colour);
        }
    }

    /// What lies across the edge of the quarter of a top that a pixel is in.
    fn across(&self, hit: Hit, pixel: WorldPixel) -> Across {
        let centre = project(hit.cell, hit.level);
        let is_right = pixel.x >= centre.x;
        let is_near = pixel.y >= centre.y;
        let axis = if is_right == is_near {
            Axis::X
        } else {
            Axis::Y
        };
        let next = offset(hit.cell, axis, if is_near { 1 } else { -1 }, 0);
        if !is_near {
            return match self.relief.level(next) {
                Some(level) if level == hit.level => Across::Level(self.ground(next)),
                Some(level) if level > hit.level => Across::Wall,
                _ => Across::Drop,
            };
        }
        // Anything may stand in front, so a ray is cast a little past the middle of the edge.
        let side = if is_right { 1 } else { -1 };
        let past_edge = centre.offset(side * HALF_WIDTH / 2, 3 * HALF_HEIGHT / 4);
        match self.relief.hit(past_edge) {
            Some(seen) if seen.cell == next => Across::Level(self.ground(next)),
            Some(seen) if depth(seen.cell) > depth(next) => Across::Rim,
            _ => Across::Drop,
        }
    }

    fn sheet(&self, ground: Ground, across: Across) -> &'a Sheet {
        let textures = self.art.textures;
        match (ground, across) {
            (Ground::Water, Across::Level(Ground::Water) | Across::Rim) => &textures.open_water,
            (Ground::Water, _) => &textures.shore,
            (_, Across::Level(_)) => &textures.open_grass,
            (_, Across::Wall | Across::Rim) => &textures.shaded_grass,
            (_, Across::Drop) => &textures.grass_at_drop,
        }
    }

    fn ground(&self, turned: Cell) -> Ground {
        self.relief.map.grounds()[self.relief.unturned(turned)]
    }

    /// The road tile on a turned cell.
    fn tile(&self, turned: Cell) -> Option<&'a Tile> {
        let cell = self.relief.unturned(turned);
        if self.view.layers == Layers::Terrain || !self.model.world.is_paved(cell) {
            return None;
        }
        let exits = Exits::new(self.model.world.tile_mask(cell, self.relief.quarters))?;
        let own = self.art.roads.profile.tile(exits);
        own.or_else(|| Profile::built_in().tile(exits))
    }

    /// How a ramp or courier is coloured.
    pub fn material(&self, body: Body) -> Material<'a> {
        let textures = self.art.textures;
        match body {
            Body::Ramp(ramp, slope) => {
                let Cell { x, y } = ramp.link.a;
                let sideways = if ramp.link.axis == Axis::X { y } else { x };
                Material {
                    piece: self.art.roads.ramp(slope, sideways),
                    tint: self.tint(ramp),
                    is_translucent: false,
                }
            }
            Body::Deck(ramp, slope) => Material {
                piece: textures.decks.along(slope.axis),
                tint: self.tint(ramp),
                is_translucent: ramp.is_preview,
            },
            Body::Courier(_, stance) => Material {
                piece: if stance.faces_right {
                    &textures.courier_facing_right
                } else {
                    &textures.courier_facing_left
                },
                tint: None,
                is_translucent: false,
            },
        }
    }

    fn tint(&self, ramp: ExpectedRamp) -> Option<Rgb> {
        if !ramp.is_preview {
            return None;
        }
        let preview = self.model.shown_preview()?;
        Some(if preview.is_affordable { GREEN } else { AMBER })
    }
}

/// A piece of art, and what is done to its colours.
pub struct Material<'a> {
    piece: &'a Piece,
    tint: Option<Rgb>,
    is_translucent: bool,
}

impl Material<'_> {
    /// The colour at an offset from the anchor, over the colour `under`.
    pub fn colour(&self, x: i32, y: i32, under: Rgb) -> Rgb {
        let Some(texel) = self.piece.at(x, y) else {
            return MISSING;
        };
        let mut colour = texel.colour;
        if let Some(tint) = self.tint {
            colour = halfway(colour, tint);
        }
        if self.is_translucent {
            colour = halfway(colour, under);
        }
        colour
    }
}

/// The mean of two colours, with each channel rounded down.
fn halfway(first: Rgb, second: Rgb) -> Rgb {
    let first = first.0.to_be_bytes();
    let second = second.0.to_be_bytes();
    let mean = std::array::from_fn(|channel| first[channel].midpoint(second[channel]));
    Rgb(u32::from_be_bytes(mean))
}
