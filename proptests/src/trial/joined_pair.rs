//! A shot of two joined ramps of any game, facing the viewer, and of the seam between them.
//!
//! Places are on the far ramp's plane. So s is 0 on that ramp's middle line, ½ on the seam and 1 on
//! the near ramp's middle line.

use super::{Playthrough, Shot, Stop, Violation};
use crate::oracle::geometry::{TurnedRamp, shown_columns, shown_rows};
use crate::oracle::model::ExpectedRamp;
use crate::oracle::plane::{OnPlane, Plane};
use crate::oracle::sketch::Showing;
use rampcheck_core::{Frame, Layers, Link, Owner, RampId, ScreenPixel, Size, View, WorldPixel};
use std::cell::OnceCell;
use std::ops::Range;

/// How far in s an interior reaches from its ramp's middle line, and the band from the seam.
const REACH: f64 = 0.2;
/// How far in s the shot reaches past the two middle lines.
const OVERSHOOT: f64 = 0.25;
/// Room, in world pixels, for those that are too near an edge to be judged.
const MARGIN: f64 = 4.0;

/// A pixel of either tread.
#[derive(Clone, Copy)]
pub(crate) struct PairPixel {
    pub at: ScreenPixel,
    place: OnPlane,
}

impl PairPixel {
    pub fn is_in_far_interior(self) -> bool {
        self.place.s.abs() < REACH
    }

    pub fn is_in_near_interior(self) -> bool {
        (self.place.s - 1.0).abs() < REACH
    }

    /// Whether it is in the band along the seam.
    pub fn is_in_band(self) -> bool {
        (self.place.s - 0.5).abs() < REACH
    }

    /// Whether it is at least a quarter of the way from both ends.
    pub fn is_in_middle_half(self) -> bool {
        (0.25..0.75).contains(&self.place.t)
    }
}

pub(crate) struct JoinedPair<'a> {
    pub shot: Shot<'a>,
    /// The ramp that is further from the viewer.
    pub far: TurnedRamp,
    pub plane: Plane,
    /// The one on the negative side first.
    links: [Link; 2],
    /// The same two, if they are the core's.
    ramps: Option<[ExpectedRamp; 2]>,
    treads: OnceCell<Vec<PairPixel>>,
}

impl<'a> JoinedPair<'a> {
    /// A shot of both treads, at the zoom, turn, style and background of `like`.
    pub(super) fn new(
        play: &'a Playthrough<'a>,
        links: [Link; 2],
        ramps: Option<[ExpectedRamp; 2]>,
        like: View,
    ) -> Self {
        let [first, second] = links.map(|link| TurnedRamp::alone(link, like.turn));
        let is_first_further = first.far < second.far;
        let far = if is_first_further { first } else { second };
        let plane = Plane::new(play.projection(), far);
        Self {
            shot: Shot::new(play, view_of_treads(&plane, like)),
            far,
            plane,
            links,
            ramps,
            treads: OnceCell::new(),
        }
    }

    /// The two ramps if they are the core's, and otherwise none.
    pub fn ramps(&self) -> &[ExpectedRamp] {
        self.ramps.as_slice().as_flattened()
    }

    /// The pixels that must show the treads, from one interior to the other, row by row.
    pub fn treads(&self) -> &[PairPixel] {
        self.treads.get_or_init(|| self.find_treads())
    }

    fn find_treads(&self) -> Vec<PairPixel> {
        let xs = shown_columns(&self.shot.view);
        let ys = shown_rows(&self.shot.view);
        let mut treads = Vec::new();
        self.shows_ramps().enumerate().for_each(|(at, shows_ramp)| {
            if !shows_ramp {
                return;
            }
            let place = self.plane.locate(WorldPixel {
                x: xs[at.x as usize],
                y: ys[at.y as usize],
            });
            if (0.0..1.0).contains(&place.t) && (-REACH..1.0 + REACH).contains(&place.s) {
                treads.push(PairPixel { at, place });
            }
        });
        treads
    }

    /// For each pixel, whether the oracle is sure that nothing hides the ramps there.
    fn shows_ramps(&self) -> Frame<bool> {
        let view = self.shot.view;
        if let Some(sketch) = self.shot.sketch() {
            let inside = sketch.inside(|part| (part == Showing::Tread).then_some(()));
            return Frame::from_fn(view.size, |at| inside[at].is_some());
        }
        let core = self.shot.play.internals();
        let owners = core
            .expect("only the core has no sketch")
            .reference_owners(view);
        let ids = self.ids();
        let is_of_pair = |owner| matches!(owner, Owner::Ramp { id, .. } if ids.contains(&id));
        Frame::from_fn(view.size, |at| is_of_pair(owners[at]))
    }

    /// A violation which says that the two "are joined, but" something is so.
    pub fn violation(&self, trouble: &str, pixels: Vec<ScreenPixel>) -> Result<Violation, Stop> {
        let cells = self.links.map(|link| link.a);
        let both = match self.ids()[..] {
            [first, second] => format!("Ramps {} and {}", first.min(second), first.max(second)),
            _ => format!("The ramps at {} and {}", cells[0], cells[1]),
        };
        let sentence = format!("{both} are joined, but {trouble}.");
        let violation = self.shot.marked(sentence, pixels)?;
        Ok(violation.on_ramps(self.ids()).at_cells(cells))
    }

    fn ids(&self) -> Vec<RampId> {
        self.ramps().iter().map(|ramp| ramp.id).collect()
    }
}

fn view_of_treads(plane: &Plane, like: View) -> View {
    let corner = |t, s| plane.point(OnPlane { t, s });
    let corners = [
        corner(0.0, -OVERSHOOT),
        corner(1.0, -OVERSHOOT),
        corner(0.0, 1.0 + OVERSHOOT),
        corner(1.0, 1.0 + OVERSHOOT),
    ];
    let xs = span_with_margin(corners.map(|corner| corner.x));
    let ys = span_with_margin(corners.map(|corner| corner.y));
    let percent = f64::from(like.zoom.percent());
    let on_screen = |span: &Range<f64>| ((span.end - span.start) * percent / 100.0) as u32;
    View {
        size: Size::clamped(on_screen(&xs), on_screen(&ys)),
        corner: WorldPixel {
            x: xs.start as i32,
            y: ys.start as i32,
        },
        layers: Layers::All,
        ..like
    }
}

fn span_with_margin(values: [f64; 4]) -> Range<f64> {
    let least = values.into_iter().fold(f64::MAX, f64::min);
    let most = values.into_iter().fold(f64::MIN, f64::max);
    least - MARGIN..most + MARGIN
}
