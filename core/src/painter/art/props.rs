//! What marks a cell's ground: boulders, ore, flower beds, gates, and the odd stone in the grass.

use super::profile::in_diamond;
use super::{GRASS, Palette, ROCK, Sprite, Tile, stream};
use crate::noise::Stream;
use crate::painter::geometry::projection::on_ground;
use crate::terrain::Resource;
use crate::{Cell, Ground, Rgb};

const TUNGSTEN: Palette = Palette(&[0x2c2444, 0x45386c, 0x61519a, 0x8574c0, 0xc3b8ee]);
const CALCITE: Palette = Palette(&[0x77736c, 0xb0aba0, 0xd6d2c6, 0xeeebe0, 0xffffff]);
const COAL: Palette = Palette(&[0x0e0e12, 0x1a1a20, 0x292932, 0x3d3e4a, 0x6c7082]);
const SULPHUR: Palette = Palette(&[0x3a3420, 0x8a7a2a, 0xbba836, 0xdfd04e, 0xf6f0a0]);
const BOULDER: Palette = Palette(&[0x37343c, 0x5c5658, 0x7a736d, 0x988f84, 0xbdb4a3]);
const BLOSSOM: Palette = Palette(&[0xf4efe0, 0xf2d04a, 0xe58fb0, 0x9db8f0]);

/// Each ground has this many looks, so that neighbours rarely match.
pub const VARIANTS: i32 = 8;
/// One cell of plain land in this many has a stone or flowers.
const LAND_SPACING: i32 = 9;

pub struct Props {
    /// By ground, then variant.
    pub sprites: Vec<Sprite>,
    scatter: Stream,
}

impl Props {
    pub fn new() -> Self {
        let looks = Ground::ALL
            .into_iter()
            .flat_map(|ground| (0..VARIANTS).map(move |variant| prop(ground, variant)));
        Self {
            sprites: looks.collect(),
            scatter: stream("scatter"),
        }
    }

    /// Which sprite a cell has, given its ground's code.
    #[inline(always)]
    pub fn variant(&self, ground: u8, cell: Cell) -> Option<usize> {
        let spacing = if ground == Ground::Land.code() {
            LAND_SPACING
        } else {
            1
        };
        let variant = self.scatter.below(VARIANTS * spacing, cell.x, cell.y);
        ((variant < VARIANTS) & (ground != Ground::Water.code()))
            .then_some((i32::from(ground) * VARIANTS + variant) as usize)
    }

    pub fn sprite(&self, variant: usize) -> &Sprite {
        &self.sprites[variant]
    }
}

fn prop(ground: Ground, variant: i32) -> Sprite {
    let dice = stream(ground.name()).at(variant, 0);
    let mut sketch = Sketch(vec![None; Tile::COLUMNS.len() * Tile::ROWS.len()]);
    match ground {
        Ground::Water => return Sprite::default(),
        Ground::Land if variant % 3 == 0 => sketch.lumps(dice, BOULDER, 2, 2..4),
        Ground::Land => sketch.flowers(dice, 4, 12),
        Ground::Rock => sketch.lumps(dice, BOULDER, 24, 3..14),
        Ground::Protected => {
            sketch.border(|along| {
                (along % 32 < 20).then_some(Rgb(if along % 32 < 10 { 0xd8483c } else { 0xf4efe0 }))
            });
            sketch.flowers(dice, 26, 30);
        }
        Ground::Gate => sketch.border(|along| Some(ROCK.shade(if along % 20 < 4 { 3 } else { 7 }))),
        Ground::Ore(Resource::Tungsten) => sketch.lumps(dice, TUNGSTEN, 22, 2..6),
        Ground::Ore(Resource::Calcite) => sketch.lumps(dice, CALCITE, 22, 2..6),
        Ground::Ore(Resource::Coal) => sketch.lumps(dice, COAL, 22, 2..6),
        Ground::Ore(Resource::Geyser) => {
            sketch.lumps(dice, SULPHUR, 10, 2..4);
            sketch.lump(dice, SULPHUR, (0, 2), 13);
            sketch.lump(
                dice,
                Palette(&[0xf6f0a0, 0x3f8f86, 0x2c5a58, 0x22302c]),
                (0, -1),
                5,
            );
        }
    }
    Sprite::from_fn(Tile::COLUMNS, Tile::ROWS, |x, y| {
        sketch.0[Sketch::index(x, y)]
    })
}

/// A cell's top being drawn on. Coordinates count from its centre.
struct Sketch(Vec<Option<Rgb>>);

impl Sketch {
    fn index(x: i32, y: i32) -> usize {
        (y - Tile::ROWS.start) as usize * Tile::COLUMNS.len() + (x - Tile::COLUMNS.start) as usize
    }

    fn set(&mut self, x: i32, y: i32, colour: Rgb) {
        if in_diamond(x, y) {
            self.0[Self::index(x, y)] = Some(colour);
        }
    }

    /// A random point at most `reach` pixels across from the centre, in a diamond.
    fn place(dice: Stream, index: i32, reach: i32) -> (i32, i32) {
        let [u, v] = [0, 1].map(|axis| dice.below(reach + 1, index, axis) - reach / 2);
        (u - v, (u + v) / 2)
    }

    fn lumps(&mut self, dice: Stream, palette: Palette, count: i32, radii: std::ops::Range<i32>) {
        let span = radii.len() as i32;
        let lump = |index| {
            // The first few are large and the rest are rubble.
            let radius = radii.start
                + if index < 3 {
                    span - 1 - dice.below(span / 2, index, 2)
                } else {
                    dice.below(span / 2 + 1, index, 2)
                };
            let (x, y) = Self::place(dice, index, 40 - 2 * radius);
            (y, x, radius)
        };
        let mut lumps: Vec<_> = (0..count).map(lump).collect();
        lumps.sort_unstable();
        for (y, x, radius) in lumps {
            self.lump(dice.at(x, y), palette, (x, y), radius);
        }
    }

    /// A faceted stone, lit from the upper left, with its shadow on the grass.
    fn lump(&mut self, dice: Stream, palette: Palette, (x, y): (i32, i32), radius: i32) {
        let cut = [0, 1, 2, 3].map(|corner| radius * (12 + dice.below(5, corner, 0)) / 10);
        let inside = |dx: i32, dy: i32| {
            let corner = usize::from(dx > 0) + 2 * usize::from(dy > 0);
            let dy = dy.abs() * 3 / 2;
            dx.abs() < radius && dy < radius && dx.abs() + dy < cut[corner]
        };
        let ridge = dice.below(radius, 4, 0) - radius / 3;
        for (dx, dy) in
            (-radius..=radius + 2).flat_map(|dy| (-radius..=radius + 2).map(move |dx| (dx, dy)))
        {
            if inside(dx, dy) {
                let on_top = 2 * dy + (dx - ridge).abs() * 2 / 3 < radius / 3;
                let shade = match () {
                    () if !inside(dx, dy + 1) || !inside(dx + 1, dy) => 0,
                    () if on_top => {
                        3 + i32::from(!inside(dx - 1, dy - 1))
                            - i32::from(dice.below(9, dx, dy) == 0)
                    }
                    () => 1 + i32::from(dx < ridge),
                };
                self.set(x + dx, y + dy, palette.shade(shade));
            } else if inside(dx - 2, dy - 1) && in_diamond(x + dx, y + dy) {
                self.0[Self::index(x + dx, y + dy)].get_or_insert(GRASS.shade(1));
            }
        }
    }

    fn flowers(&mut self, dice: Stream, count: i32, reach: i32) {
        let (left, top) = Self::place(dice, -1, 32 - reach);
        let colour = BLOSSOM.shade(dice.below(4, -2, 0));
        for index in 0..count {
            let (x, y) = Self::place(dice, index, reach);
            self.set(left + x, top + y + 1, GRASS.shade(1));
            self.set(left + x, top + y, colour);
            self.set(left + x + 1, top + y, colour.lit(220));
        }
    }

    /// A band just inside the cell's edge, coloured by the ground units along it.
    fn border(&mut self, colour: impl Fn(i32) -> Option<Rgb>) {
        for (x, y) in Tile::ROWS.flat_map(|y| Tile::COLUMNS.map(move |x| (x, y))) {
            let (u, v) = on_ground(x, y);
            let along = if u.abs() > v.abs() { v } else { u };
            if let Some(colour) =
                colour(along + 80).filter(|_| (68..76).contains(&u.abs().max(v.abs())))
            {
                self.set(x, y, colour);
            }
        }
    }
}
