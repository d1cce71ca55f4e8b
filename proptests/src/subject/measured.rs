//! What is the same in every case for one painter, and so is found out once for all threads.

use super::conclusions::Conclusions;
use super::{Painter, Subject, one_cell_map};
use crate::oracle::geometry::TurnedRamp;
use crate::oracle::picture::{Silhouette, Silhouettes, Textures};
use rampcheck_core::{
    Appearance, Cell, CourierId, ExactPoint, Frame, Level, Link, Mask, Owner, Phase, Profile,
    RampId, Scene, SceneCourier, SceneRamp, ScreenPixel, Size, Sprites, Turn, View, WorldPixel,
};
use std::sync::OnceLock;

#[derive(Default)]
pub(super) struct Measured {
    silhouettes: OnceLock<Silhouettes>,
    textures: OnceLock<Option<Textures>>,
    conclusions: Conclusions,
}

impl Subject {
    pub(crate) fn silhouettes(&self) -> &Silhouettes {
        let measure = || measure_silhouettes(&mut *self.painter(&Profile::default()));
        self.measured.silhouettes.get_or_init(measure)
    }

    /// The painter's art, if it offers it.
    pub(crate) fn textures(&self) -> Option<&Textures> {
        let fetch = || {
            let mut textures = Textures::new(self.painter(&Profile::default()).pieces()?);
            if let Some(retouch) = self.retouch_art {
                retouch(&mut textures);
            }
            Some(textures)
        };
        self.measured.textures.get_or_init(fetch).as_ref()
    }

    pub(crate) fn conclusions(&self) -> &Conclusions {
        &self.measured.conclusions
    }
}

/// Has the painter paint one courier, and asks it about one ramp of each shape.
fn measure_silhouettes(painter: &mut dyn Painter) -> Silhouettes {
    let reach = Silhouette::REACH.end;
    let owners = lone_courier(painter, reach);
    let is_courier = |WorldPixel { x, y }| {
        let at = ScreenPixel {
            x: (x + reach) as u32,
            y: (y + reach) as u32,
        };
        matches!(owners[at], Owner::Courier(_))
    };
    let covers = |shape: TurnedRamp, pixel| {
        let ramp = SceneRamp {
            id: RampId(0),
            link: Link {
                a: shape.far,
                axis: shape.axis,
                levels: [shape.far_level, shape.near_level].map(|level| Level(level as i8)),
            },
            mask: Mask::ALL[shape.mask_bits()],
            phase: Phase::default(),
            appearance: Appearance::Built,
        };
        painter.covers(&ramp, Turn::default(), ExactPoint::centre_of(pixel))
    };
    Silhouettes::measure(covers, is_courier)
}

/// The owners within `reach` of a courier who stands at zero.
fn lone_courier(painter: &mut dyn Painter, reach: i32) -> Frame<Owner> {
    let scene = Scene {
        map: &one_cell_map(),
        roads: None,
        sprites: &Sprites {
            couriers: vec![SceneCourier {
                id: CourierId(0),
                at: Cell::default(),
                hop: None,
            }],
            ..Sprites::default()
        },
    };
    let view = View {
        corner: WorldPixel {
            x: -reach,
            y: -reach,
        },
        ..View::new(Size::clamped(2 * reach as u32, 2 * reach as u32))
    };
    let mut owners = Frame::default();
    painter.paint_owners(&scene, &view, &mut owners);
    owners
}
