//! What the camera looks at.

use crate::{Rgb, ScreenPixel, Size, Turn, WorldPixel, Zoom};
use serde::{Deserialize, Serialize};

/// A view's corner is held within this many world pixels of zero, well beyond any map.
pub const MAX_CORNER: i32 = 10_000_000;

/// What a frame shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layers {
    /// Everything.
    #[default]
    All,
    /// No ramps or previews; cliffs are closed.
    Roads,
    /// No roads or couriers either.
    Terrain,
    /// Levels are ignored and each ramp is a timber deck.
    Flat,
    /// As `Roads`, with the background showing through each open face.
    Cuts,
}

impl Layers {
    /// All five.
    pub const ALL: [Self; 5] = [
        Self::All,
        Self::Roads,
        Self::Terrain,
        Self::Flat,
        Self::Cuts,
    ];
}

/// Which road art is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// The profile's tiles, and built-in ones where it has none.
    #[default]
    Profile,
    /// The built-in tiles.
    BuiltIn,
}

/// Everything about a frame that is not in the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// The frame's size.
    pub size: Size,
    /// The world pixel at top left; see [`MAX_CORNER`].
    pub corner: WorldPixel,
    /// The magnification.
    pub zoom: Zoom,
    /// How the map is turned before projection.
    pub turn: Turn,
    /// What is shown.
    pub layers: Layers,
    /// Which road art is shown.
    pub style: Style,
    /// The colour beyond the map.
    pub background: Rgb,
}

/// A view's corner was to lie beyond [`MAX_CORNER`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a corner lies within {MAX_CORNER} pixels of zero")]
pub struct BadCorner;

impl View {
    /// An unturned view of everything at 100%, with its corner at zero.
    #[inline]
    pub fn new(size: Size) -> Self {
        Self {
            size,
            corner: WorldPixel::default(),
            zoom: Zoom::NATIVE,
            turn: Turn::default(),
            layers: Layers::default(),
            style: Style::default(),
            background: Rgb(0x1b2230),
        }
    }

    /// A corner that a user gave, if it lies within [`MAX_CORNER`].
    pub fn checked_corner(x: i32, y: i32) -> Result<WorldPixel, BadCorner> {
        let allowed = -MAX_CORNER..=MAX_CORNER;
        if !allowed.contains(&x) || !allowed.contains(&y) {
            return Err(BadCorner);
        }
        Ok(WorldPixel { x, y })
    }

    /// The world pixel that a screen pixel shows.
    #[inline]
    pub fn world_pixel(&self, at: ScreenPixel) -> WorldPixel {
        let held = |corner: i32| corner.clamp(-MAX_CORNER, MAX_CORNER);
        let corner = WorldPixel {
            x: held(self.corner.x),
            y: held(self.corner.y),
        };
        corner.offset(self.zoom.sample(at.x), self.zoom.sample(at.y))
    }

    /// The world pixel shown at top left.
    #[inline]
    pub fn top_left(&self) -> WorldPixel {
        self.world_pixel(ScreenPixel { x: 0, y: 0 })
    }

    /// The world pixel shown at bottom right.
    #[inline]
    pub fn bottom_right(&self) -> WorldPixel {
        self.world_pixel(ScreenPixel {
            x: self.size.width() - 1,
            y: self.size.height() - 1,
        })
    }

    /// The screen pixel in the middle of the frame.
    #[inline]
    pub fn middle(&self) -> ScreenPixel {
        ScreenPixel {
            x: self.size.width() / 2,
            y: self.size.height() / 2,
        }
    }

    /// The view panned until the screen pixel `at` shows `target`.
    pub fn showing(self, target: WorldPixel, at: ScreenPixel) -> Self {
        Self {
            corner: target.offset(-self.zoom.sample(at.x), -self.zoom.sample(at.y)),
            ..self
        }
    }

    /// The view panned until `target` is in the middle.
    pub fn centred_on(self, target: WorldPixel) -> Self {
        self.showing(target, self.middle())
    }
}
