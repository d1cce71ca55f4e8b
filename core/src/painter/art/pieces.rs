//! The prepared art as plain pictures.
//!
//! A checker that wants to know what colour a pixel should be needs the art, but must not inherit
//! the painter's mistakes in choosing from it. So everything here is found by searching for its
//! label and is unpacked whole, where the painter works out an index and reads one block.

use super::{Art, Edge, Pose, RoadArt, Sheet, Sprite, Texel, decal};
use crate::painter::geometry::Shape;
use crate::{
    Axis, Cell, Direction, Frame, Ground, Mask, Phase, ScreenPixel, Size, Style, WorldPixel,
};
use std::sync::Arc;

/// A small picture with transparent parts, placed by its anchor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The offset of its top left pixel from its anchor.
    pub corner: WorldPixel,
    /// Its pixels. `None` is transparent.
    pub texels: Frame<Option<Texel>>,
}

impl Piece {
    /// The texel at an offset from the anchor, unless the piece is transparent there.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Option<Texel> {
        // An offset before the corner wraps round to one that is far too large.
        let x = x.wrapping_sub(self.corner.x) as u32;
        let y = y.wrapping_sub(self.corner.y) as u32;
        let size = self.texels.size();
        if x < size.width() && y < size.height() {
            self.texels[ScreenPixel { x, y }]
        } else {
            None
        }
    }

    /// The smallest piece that holds a sprite.
    fn of(sprite: &Sprite) -> Self {
        let opaque = sprite.unpacked();
        let xs = || opaque.iter().map(|(at, _)| at.x);
        let ys = || opaque.iter().map(|(at, _)| at.y);
        let corner = WorldPixel {
            x: xs().min().unwrap_or(0),
            y: ys().min().unwrap_or(0),
        };
        let width = xs().max().unwrap_or(0) - corner.x + 1;
        let height = ys().max().unwrap_or(0) - corner.y + 1;
        let mut texels = Frame::filled(Size::clamped(width as u32, height as u32), None);
        for &(at, texel) in &opaque {
            let x = (at.x - corner.x) as u32;
            let y = (at.y - corner.y) as u32;
            texels[ScreenPixel { x, y }] = Some(texel);
        }
        Self { corner, texels }
    }
}

/// A handle on a painter's art. It is cheap to clone, but each picture is unpacked anew when it is
/// asked for, so keep those that you need often.
///
/// Axes, masks and cells are as the view sees them, after turning. `docs/geometry.md` says where
/// each picture is shown.
#[derive(Clone)]
pub struct Pieces {
    art: &'static Art,
    profile_roads: Arc<RoadArt>,
}

impl Pieces {
    /// How many decals each ground has.
    pub const DECAL_VARIANTS: usize = decal::VARIANTS as usize;

    pub(in crate::painter) fn new(profile_roads: Arc<RoadArt>) -> Self {
        Self {
            art: Art::shared(),
            profile_roads,
        }
    }

    /// One period of the sheet of grass with this edge.
    pub fn grass(&self, edge: Edge) -> Frame {
        let sheets = &self.art.ground.grass;
        coloured(labelled(Edge::ALL, sheets, edge))
    }

    /// One period of the sheet of water, with or without a shore.
    pub fn water(&self, shore: bool) -> Frame {
        let [open, with_shore] = &self.art.ground.water;
        coloured(if shore { with_shore } else { open })
    }

    /// One period of the sheet of wall that faces along `axis`, with or without a lip of turf.
    pub fn wall(&self, axis: Axis, lip: bool) -> Frame {
        let [bare, with_lip] = labelled(Axis::ALL, &self.art.cliffs.walls, axis);
        coloured(if lip { with_lip } else { bare })
    }

    /// What marks a ground, anchored on the cell's centre. Water's are wholly transparent.
    /// Variants count round from [`DECAL_VARIANTS`](Self::DECAL_VARIANTS).
    pub fn decal(&self, ground: Ground, variant: usize) -> Piece {
        let by_ground = self.art.decals.sprites.chunks(Self::DECAL_VARIANTS);
        let variants = labelled(Ground::ALL, by_ground, ground);
        Piece::of(&variants[variant % Self::DECAL_VARIANTS])
    }

    /// Which of its ground's decals a cell has, if any.
    pub fn decal_variant(&self, ground: Ground, turned_cell: Cell) -> Option<usize> {
        self.art.decals.on(ground.code(), turned_cell).variant()
    }

    /// A ramp, anchored on its far cell's centre.
    pub fn ramp(&self, style: Style, axis: Axis, edge_on: bool, mask: Mask, phase: Phase) -> Piece {
        let roads = match style {
            Style::Profile => &self.profile_roads,
            Style::BuiltIn => &self.art.roads,
        };
        let shape = Shape {
            axis,
            edge_on,
            mask,
        };
        match &labelled(Shape::all(), &roads.ramps, shape)[..] {
            [only] => Piece::of(only),
            phases => Piece::of(&phases[phase.index()]),
        }
    }

    /// The deck that stands for a ramp on the flat layer, anchored on its far cell's centre.
    pub fn deck(&self, axis: Axis) -> Piece {
        Piece::of(labelled(Axis::ALL, &self.art.decks, axis))
    }

    /// A standing courier, anchored at its feet.
    pub fn courier(&self, faces_right: bool) -> Piece {
        let direction = if faces_right {
            Direction::PosX
        } else {
            Direction::PosY
        };
        let pose = Pose {
            direction,
            ..Pose::STANDING
        };
        Piece::of(labelled(Pose::all(), &self.art.couriers.sprites, pose))
    }
}

fn coloured(sheet: &Sheet) -> Frame {
    Frame::from_fn(sheet.size(), |at| sheet[at].colour())
}

/// The item that was made for `wanted`, where one item was made for each label in turn.
fn labelled<L: PartialEq, T>(
    labels: impl IntoIterator<Item = L>,
    items: impl IntoIterator<Item = T>,
    wanted: L,
) -> T {
    let mut pairs = labels.into_iter().zip(items);
    let (_, item) = pairs
        .find(|(label, _)| *label == wanted)
        .expect("art is made for every label");
    item
}
