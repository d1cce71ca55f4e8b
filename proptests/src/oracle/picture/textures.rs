//! A painter's pieces of art, fetched once and kept as plain pixels.

use super::silhouettes::{SHAPES, Silhouette, shape_index};
use crate::oracle::geometry::TurnedRamp;
use rampcheck_core::art::{Edge, Piece, Pieces};
use rampcheck_core::{Axis, Cell, Frame, Ground, Mask, Phase, Profile, Rgb, Style};
use std::cell::OnceCell;

const PHASES: usize = 8;

/// A texture that tiles the plane.
pub struct Sheet(pub Frame);

impl Sheet {
    /// Copies the texels of row `y` at the columns `xs`.
    pub fn copy_row(&self, xs: &[i32], y: i32, out: &mut [Rgb]) {
        let width = self.0.size().width() as i32;
        let height = self.0.size().height() as i32;
        let row = &self.0.pixels()[(y.rem_euclid(height) * width) as usize..][..width as usize];
        // The world x at which the sheet last began again. Only a wrap costs a division.
        let mut start = 0;
        for (colour, &x) in out.iter_mut().zip(xs) {
            if !(start..start + width).contains(&x) {
                start = x - x.rem_euclid(width);
            }
            *colour = row[(x - start) as usize];
        }
    }
}

/// One thing for each axis.
pub struct ByAxis<T> {
    pub x: T,
    pub y: T,
}

impl<T> ByAxis<T> {
    fn from_fn(make: impl Fn(Axis) -> T) -> Self {
        Self {
            x: make(Axis::X),
            y: make(Axis::Y),
        }
    }

    pub fn along(&self, axis: Axis) -> &T {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
        }
    }
}

/// The art that no profile changes.
pub struct Textures {
    pub open_grass: Sheet,
    pub grass_at_drop: Sheet,
    pub shaded_grass: Sheet,
    pub open_water: Sheet,
    pub shore: Sheet,
    pub walls: ByAxis<Sheet>,
    pub walls_with_lip: ByAxis<Sheet>,
    pub decals: Vec<GroundDecals>,
    pub decks: ByAxis<Piece>,
    pub deck_silhouettes: ByAxis<Silhouette>,
    pub courier_facing_left: Piece,
    pub courier_facing_right: Piece,
    pieces: Pieces,
}

/// All the decals of one ground.
pub struct GroundDecals {
    pub ground: Ground,
    pub variants: Vec<Piece>,
}

impl Textures {
    pub fn new(pieces: Pieces) -> Self {
        let decals_of = |ground| {
            let decal = |variant| pieces.decal(ground, variant);
            let variants = (0..Pieces::DECAL_VARIANTS).map(decal).collect();
            GroundDecals { ground, variants }
        };
        let decks = ByAxis::from_fn(|axis| pieces.deck(axis));
        let silhouette = |deck: &Piece| {
            Silhouette::measure(|x, y| deck.at(x, y).map(|texel| (texel.half, texel.slot)))
        };
        Self {
            open_grass: Sheet(pieces.grass(Edge::Open)),
            grass_at_drop: Sheet(pieces.grass(Edge::Drop)),
            shaded_grass: Sheet(pieces.grass(Edge::Shaded)),
            open_water: Sheet(pieces.water(false)),
            shore: Sheet(pieces.water(true)),
            walls: ByAxis::from_fn(|axis| Sheet(pieces.wall(axis, false))),
            walls_with_lip: ByAxis::from_fn(|axis| Sheet(pieces.wall(axis, true))),
            decals: Ground::ALL.map(decals_of).into(),
            deck_silhouettes: ByAxis::from_fn(|axis| silhouette(decks.along(axis))),
            decks,
            courier_facing_left: pieces.courier(false),
            courier_facing_right: pieces.courier(true),
            pieces,
        }
    }

    /// The decal on a turned cell. The art chooses the variant, and which plain land has one. But
    /// water must have none, and every other ground must have one.
    pub fn decal(&self, ground: Ground, cell: Cell) -> Option<&Piece> {
        let chosen = self.pieces.decal_variant(ground, cell);
        let variant = match ground {
            Ground::Water => None,
            Ground::Land => chosen,
            _ => chosen.or(Some(0)),
        };
        let decals = self.decals.iter().find(|it| it.ground == ground)?;
        decals.variants.get(variant?)
    }
}

/// The tiles of one profile, and the ramps that a painter has made from them.
pub struct RoadTextures {
    pub profile: Profile,
    pieces: Pieces,
    ramps: [[OnceCell<Piece>; PHASES]; SHAPES],
}

impl RoadTextures {
    pub fn new(profile: Profile, pieces: Pieces) -> Self {
        Self {
            profile,
            pieces,
            ramps: Default::default(),
        }
    }

    /// The ramp at a sideways coordinate of the unturned map.
    pub fn ramp(&self, slope: TurnedRamp, sideways: i32) -> &Piece {
        let phase = sideways.rem_euclid(PHASES as i32);
        self.ramps[shape_index(slope)][phase as usize].get_or_init(|| {
            let mask = Mask::ALL[slope.mask_bits()];
            let is_edge_on = !slope.faces_viewer();
            self.pieces.ramp(
                Style::Profile,
                slope.axis,
                is_edge_on,
                mask,
                Phase::at(phase),
            )
        })
    }
}

/// All the art of one view.
#[derive(Clone, Copy)]
pub struct Art<'a> {
    pub textures: &'a Textures,
    pub roads: &'a RoadTextures,
}
