//! A shot of one of the core's ramps at 100%, turned so that it faces the viewer.

use super::{Internals, Playthrough, Shot, Stop, Violation};
use crate::oracle::geometry::{OnSlope, TurnedRamp, facing_turn};
use crate::oracle::model::ExpectedRamp;
use rampcheck_core::{
    Axis, ExactPoint, Layers, Owner, SUBPIXELS, ScreenPixel, Size, View, WorldPixel, Zoom,
};
use std::cell::OnceCell;

/// A facing ramp fills a box of this many pixels each way.
const SIDE: i32 = 80;
/// Where that box starts from the anchor of a ramp along x. A ramp along y is its mirror image.
const LEFT: i32 = -20;
const TOP: i32 = -10;
/// A walk along the tread may look this far past it.
const MARGIN: i32 = 2;
/// The pixels of a tread that is joined on both sides.
const WIDEST_TREAD: usize = 3_200;

#[derive(Clone, Copy)]
pub(crate) struct TreadPixel {
    pub at: ScreenPixel,
    pub place: OnSlope,
}

pub(crate) struct Closeup<'a> {
    pub shot: Shot<'a>,
    pub ramp: ExpectedRamp,
    /// The ramp as the shot sees it.
    pub slope: TurnedRamp,
    tread: OnceCell<Vec<TreadPixel>>,
}

impl<'a> Closeup<'a> {
    /// A close-up in the style and background of `like`.
    pub(super) fn new(play: &'a Playthrough<'a>, ramp: ExpectedRamp, like: View) -> Self {
        let turn = facing_turn(ramp.link, like.turn);
        let slope = TurnedRamp::new(ramp.link, ramp.effective, turn);
        let left = match slope.axis {
            Axis::X => LEFT,
            Axis::Y => -(LEFT + SIDE),
        };
        let side = (SIDE + 2 * MARGIN) as u32;
        let view = View {
            size: Size::clamped(side, side),
            corner: slope.anchor().offset(left - MARGIN, TOP - MARGIN),
            zoom: Zoom::NATIVE,
            turn,
            layers: Layers::All,
            ..like
        };
        Self {
            shot: Shot::new(play, view),
            ramp,
            slope,
            tread: OnceCell::new(),
        }
    }

    pub fn world_pixel(&self, at: ScreenPixel) -> WorldPixel {
        self.shot.view.corner.offset(at.x as i32, at.y as i32)
    }

    /// Where the shot has a world pixel, if it has it.
    pub fn screen_pixel(&self, pixel: WorldPixel) -> Option<ScreenPixel> {
        let View { corner, size, .. } = self.shot.view;
        let x = u32::try_from(pixel.x - corner.x).ok()?;
        let y = u32::try_from(pixel.y - corner.y).ok()?;
        (x < size.width() && y < size.height()).then_some(ScreenPixel { x, y })
    }

    /// The pixels of the tread that nothing hides, row by row, by the geometry and not the painter.
    pub fn tread(&self, core: &Internals) -> &[TreadPixel] {
        self.tread.get_or_init(|| self.find_tread(core))
    }

    fn find_tread(&self, core: &Internals) -> Vec<TreadPixel> {
        let owners = &self.shot.reference(core).owners;
        let mut tread = Vec::with_capacity(WIDEST_TREAD);
        owners.enumerate().for_each(|(at, owner)| {
            if matches!(owner, Owner::Ramp { id, .. } if id == self.ramp.id) {
                let place = self.slope.locate(self.world_pixel(at));
                if self.slope.is_tread(place) {
                    tread.push(TreadPixel { at, place });
                }
            }
        });
        tread
    }

    /// A violation by the ramp, which marks the pixels that hold some exact points.
    pub fn violation_at_points(
        &self,
        sentence: String,
        points: &[ExactPoint],
    ) -> Result<Violation, Stop> {
        let pixels = points.iter().filter_map(|point| {
            self.screen_pixel(WorldPixel {
                x: point.x.div_euclid(SUBPIXELS),
                y: point.y.div_euclid(SUBPIXELS),
            })
        });
        let violation = self.shot.marked(sentence, pixels)?;
        Ok(violation.on_ramps([self.ramp.id]))
    }
}

/// The mask of the road tile that a ramp is made from: straight on, and out through each joined
/// side.
pub(crate) fn tile_of(slope: TurnedRamp) -> u8 {
    const NEG_Y: u8 = 1;
    const POS_X: u8 = 2;
    const POS_Y: u8 = 4;
    const NEG_X: u8 = 8;
    let far = |exit| if slope.joins_far { exit } else { 0 };
    let near = |exit| if slope.joins_near { exit } else { 0 };
    match slope.axis {
        Axis::X => NEG_X | POS_X | far(NEG_Y) | near(POS_Y),
        Axis::Y => NEG_Y | POS_Y | far(NEG_X) | near(POS_X),
    }
}
