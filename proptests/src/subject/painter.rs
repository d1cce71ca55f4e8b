//! The painter, which is the one part of the core that can be replaced on its own.

use crate::oracle::geometry::TurnedRamp;
use crate::oracle::picture::{Outline, Silhouettes};
use rampcheck_core::art::Pieces;
use rampcheck_core::{
    Appearance, Cell, Claim, CourierId, ExactPoint, Frame, Grid, Ground, Level, Link, Map, Mask,
    Owner, Phase, Profile, RampId, Region, Rgb, Scene, SceneCourier, SceneRamp, ScreenPixel, Size,
    Sprites, Turn, View, WorldPixel,
};

/// Something that paints scenes. To verify a painter of your own, implement this alone.
pub trait Painter {
    /// Makes all art ready. The suite reuses the result for many frames, but `pure-frames` also
    /// prepares a new painter for each case.
    fn prepare(profile: &Profile) -> Self
    where
        Self: Sized;

    /// Paints colours, after giving the frame the view's size.
    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame);

    /// Paints each pixel's owner, after giving the frame the view's size.
    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>);

    /// What painted one pixel.
    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner;

    /// Whether a ramp's silhouette covers an exact point, whatever may hide it.
    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim>;

    /// Paints whole rows of the view from `first_row` on, and returns true, if it can do that.
    fn paint_rows(
        &mut self,
        _scene: &Scene,
        _view: &View,
        _first_row: u32,
        _pixels: &mut [Rgb],
    ) -> bool {
        false
    }

    /// The art, if it is the core's. Every colour is then held to its meaning.
    fn pieces(&self) -> Option<Pieces> {
        None
    }

    /// A number that moves whenever art is made after `prepare`. Art that is immutable needs none.
    fn art_revision(&self) -> u64 {
        0
    }
}

impl Painter for rampcheck_core::Painter {
    fn prepare(profile: &Profile) -> Self {
        Self::new(profile)
    }

    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        self.paint(scene, view, frame);
    }

    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        self.paint_owners(scene, view, frame);
    }

    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        self.pick(scene, view, at)
    }

    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        ramp.covers(turn, point)
    }

    fn paint_rows(
        &mut self,
        scene: &Scene,
        view: &View,
        first_row: u32,
        pixels: &mut [Rgb],
    ) -> bool {
        self.paint_rows(scene, view, first_row, pixels);
        true
    }

    fn pieces(&self) -> Option<Pieces> {
        Some(self.pieces())
    }
}

/// Has the painter paint one courier, and asks it about one ramp of each shape.
pub(super) fn measure(painter: &mut dyn Painter) -> Silhouettes {
    let reach = Outline::REACH.end;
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
    let at = Cell::default();
    let region = Region::new(at, 1, 1).expect("one cell is a region");
    let scene = Scene {
        map: &Map::new(Grid::filled(region, Level(0)), |_| Ground::Land),
        roads: None,
        sprites: &Sprites {
            couriers: vec![SceneCourier {
                id: CourierId(0),
                at,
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
