//! The painter, which is the one part of the core that can be replaced on its own.

use rampcheck_core::art::Pieces;
use rampcheck_core::{
    Claim, ExactPoint, Frame, Owner, Profile, Rgb, Scene, SceneRamp, ScreenPixel, Turn, View,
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
