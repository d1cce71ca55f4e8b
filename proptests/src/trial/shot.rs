//! One view of the game, and the frames of it that invariants share.

use super::{Internals, Knowledge, Stop, Trial, Violation};
use crate::oracle::geometry::{OnSlope, TurnedRamp, facing_turn, shown, shown_columns, shown_rows};
use crate::oracle::model::ExpectedRamp;
use crate::oracle::picture::Picture;
use crate::oracle::plane::{OnPlane, Plane, Point};
use crate::oracle::sketch::{Part, Sketch};
use crate::seam::Projection;
use rampcheck_core::{
    Axis, Cell, Frame, Layers, Link, Owner, RampId, ScreenPixel, Size, View, WorldPixel, Zoom,
};
use std::cell::OnceCell;

/// What a view was chosen to show.
pub(crate) enum Focus {
    /// The case's own view, or one tile of it if it is huge.
    Own,
    /// The top of a cell.
    Cell(Cell),
    Ramp(Closeup),
    Seam(Seam),
    /// The courier with this id.
    Courier(usize),
}

/// A view. Each of its frames is made when it is first asked for.
pub(crate) struct Shot {
    pub view: View,
    pub focus: Focus,
    colours: OnceCell<Frame>,
    owners: OnceCell<Frame<Owner>>,
    reference: OnceCell<Picture>,
    sketch: OnceCell<Sketch>,
}

impl Shot {
    pub fn new(view: View, focus: Focus) -> Self {
        Self {
            view,
            focus,
            colours: OnceCell::new(),
            owners: OnceCell::new(),
            reference: OnceCell::new(),
            sketch: OnceCell::new(),
        }
    }

    /// The game's colours.
    pub fn colours(&self, trial: &Trial) -> Result<&Frame, Stop> {
        if let Some(frame) = self.colours.get() {
            return Ok(frame);
        }
        let frame = trial.frame(&self.view)?;
        Ok(self.colours.get_or_init(|| frame))
    }

    pub fn was_painted(&self) -> bool {
        self.colours.get().is_some()
    }

    /// The game's owners.
    pub fn owners(&self, core: &Internals) -> &Frame<Owner> {
        self.owners
            .get_or_init(|| core.game.paint_owners(&self.view))
    }

    /// What it should show, by the core's rules.
    pub fn reference(&self, core: &Internals) -> &Picture {
        self.reference.get_or_init(|| match self.focus {
            Focus::Seam(_) => core.reference_owners(self.view),
            _ => core.reference(self.view),
        })
    }

    /// What it must show in any style, unless the core's rules say more.
    pub fn sketch(&self, trial: &Trial) -> Option<&Sketch> {
        let Knowledge::Accepted(ledger) = &trial.play.knowledge else {
            return None;
        };
        let relief = trial.relief(&self.view);
        Some(
            self.sketch
                .get_or_init(|| Sketch::new(&relief, ledger, self.view)),
        )
    }

    /// Passes if `wrong` is empty. Otherwise it is a violation at those pixels, whose sentence is
    /// about the first.
    pub fn expect_none(
        &self,
        trial: &Trial,
        wrong: impl IntoIterator<Item = ScreenPixel>,
        sentence: impl FnOnce(ScreenPixel) -> String,
    ) -> Result<(), Stop> {
        let wrong: Vec<_> = wrong.into_iter().collect();
        match wrong.first() {
            Some(&first) => Err(self.violation(trial, wrong, sentence(first))?.into()),
            None => Ok(()),
        }
    }

    /// A violation at some pixels. It blames whatever the first of them should show.
    pub fn violation(
        &self,
        trial: &Trial,
        pixels: Vec<ScreenPixel>,
        sentence: impl Into<String>,
    ) -> Result<Violation, Stop> {
        let relief = trial.relief(&self.view);
        let owner = pixels.first().map(|&first| match trial.internals() {
            Ok(core) => self.reference(&core).owners[first],
            Err(_) => relief.owner(relief.hit(shown(&self.view, first))),
        });
        let violation = trial.violation(sentence).blaming(owner.unwrap_or_default());
        Ok(violation.marking(self.view, self.colours(trial)?, pixels))
    }
}

/// A pixel of a ramp's tread.
#[derive(Clone, Copy)]
pub(crate) struct TreadPixel {
    pub at: ScreenPixel,
    pub place: OnSlope,
}

/// One of the core's ramps at 100%, facing the viewer.
pub(crate) struct Closeup {
    pub ramp: ExpectedRamp,
    pub slope: TurnedRamp,
    tread: OnceCell<Vec<TreadPixel>>,
}

impl Closeup {
    /// A facing ramp fills a box of this many pixels each way.
    const SIDE: u32 = 80;
    /// A walk along the tread may look this far past it.
    const MARGIN: i32 = 2;

    /// A close-up in the style and background of `like`.
    pub fn shot(ramp: ExpectedRamp, like: View) -> Shot {
        let turn = facing_turn(ramp.link, like.turn);
        let slope = TurnedRamp::new(ramp.link, ramp.effective, turn);
        let left = if slope.axis == Axis::X { -20 } else { -60 };
        let side = Self::SIDE + 2 * Self::MARGIN as u32;
        let view = View {
            size: Size::clamped(side, side),
            corner: slope
                .anchor()
                .offset(left - Self::MARGIN, -10 - Self::MARGIN),
            zoom: Zoom::NATIVE,
            turn,
            layers: Layers::All,
            ..like
        };
        let tread = OnceCell::new();
        Shot::new(view, Focus::Ramp(Self { ramp, slope, tread }))
    }

    /// The pixels of the tread that nothing hides, row by row, by the geometry and not the painter.
    pub fn tread(&self, shot: &Shot, core: &Internals) -> &[TreadPixel] {
        self.tread.get_or_init(|| {
            let mut tread = Vec::with_capacity(3_200);
            shot.reference(core)
                .owners
                .enumerate()
                .for_each(|(at, owner)| {
                    if matches!(owner, Owner::Ramp { id, .. } if id == self.ramp.id) {
                        let pixel = shot.view.corner.offset(at.x as i32, at.y as i32);
                        let place = self.slope.locate(pixel);
                        if self.slope.is_tread(place) {
                            tread.push(TreadPixel { at, place });
                        }
                    }
                });
            tread
        })
    }
}

/// A pixel of either of two joined treads. Its s is 0 on the far ramp's middle line, ½ on the seam
/// and 1 on the near ramp's middle line.
#[derive(Clone, Copy)]
pub(crate) struct SeamPixel {
    pub at: ScreenPixel,
    pub place: OnPlane,
}

/// Two joined ramps of any game, facing the viewer.
pub(crate) struct Seam {
    /// The one on the negative side first.
    pub links: [Link; 2],
    /// The same two, if they are the core's.
    pub ramps: Option<[ExpectedRamp; 2]>,
    /// The one that is further from the viewer.
    pub far: TurnedRamp,
    treads: OnceCell<Vec<SeamPixel>>,
}

impl Seam {
    /// Room for the pixels that are too near an edge to be judged.
    const MARGIN: f64 = 4.0;

    /// A view of both treads, at the zoom, turn, style and background of `like`.
    pub fn shot(
        projection: &Projection,
        links: [Link; 2],
        ramps: Option<[ExpectedRamp; 2]>,
        like: View,
    ) -> Shot {
        let [first, second] = links.map(|link| TurnedRamp::new(link, 0, like.turn));
        let far = if first.far < second.far {
            first
        } else {
            second
        };
        let plane = Plane::new(projection, far);
        let corners = itertools::iproduct!([0.0, 1.0], [-0.25, 1.25]);
        let corners: Vec<_> = corners
            .map(|(t, s)| plane.point(OnPlane { t, s }))
            .collect();
        let extent = |coordinate: fn(&Point) -> f64| {
            let values = corners.iter().map(coordinate);
            let least = values.clone().fold(f64::MAX, f64::min) - Self::MARGIN;
            let most = values.fold(f64::MIN, f64::max) + Self::MARGIN;
            let screen = (most - least) * f64::from(like.zoom.percent()) / 100.0;
            (least as i32, screen as u32)
        };
        let (left, width) = extent(|corner| corner.x);
        let (top, height) = extent(|corner| corner.y);
        let view = View {
            size: Size::clamped(width, height),
            corner: WorldPixel { x: left, y: top },
            layers: Layers::All,
            ..like
        };
        let treads = OnceCell::new();
        Shot::new(
            view,
            Focus::Seam(Self {
                links,
                ramps,
                far,
                treads,
            }),
        )
    }

    /// The pixels that must show the treads between their outer curbs, row by row.
    pub fn treads(&self, shot: &Shot, trial: &Trial) -> &[SeamPixel] {
        self.treads.get_or_init(|| {
            let plane = Plane::new(&trial.subject().declaration().projection, self.far);
            let is_tread = self.tread_mask(shot, trial);
            let xs = shown_columns(&shot.view);
            let ys = shown_rows(&shot.view);
            let mut treads = Vec::new();
            is_tread
                .enumerate()
                .filter(|&(_, is)| is)
                .for_each(|(at, _)| {
                    let place = plane.locate(WorldPixel {
                        x: xs[at.x as usize],
                        y: ys[at.y as usize],
                    });
                    if (0.0..1.0).contains(&place.t) && (-0.2..1.2).contains(&place.s) {
                        treads.push(SeamPixel { at, place });
                    }
                });
            treads
        })
    }

    fn tread_mask(&self, shot: &Shot, trial: &Trial) -> Frame<bool> {
        let size = shot.view.size;
        if let Some(sketch) = shot.sketch(trial) {
            let inside = sketch.inside(|part| (part == Part::Tread).then_some(()));
            return Frame::from_fn(size, |at| inside[at].is_some());
        }
        let Ok(core) = trial.internals() else {
            return Frame::filled(size, false);
        };
        let owners = &shot.reference(&core).owners;
        let ids = self.ids();
        Frame::from_fn(
            size,
            |at| matches!(owners[at], Owner::Ramp { id, .. } if ids.contains(&id)),
        )
    }

    /// The ids, if the ramps are the core's.
    pub fn ids(&self) -> Vec<RampId> {
        self.ramps.iter().flatten().map(|ramp| ramp.id).collect()
    }

    /// What to call the two at the start of a sentence.
    pub fn name(&self) -> String {
        match self.ids()[..] {
            [first, second] => format!("Ramps {} and {}", first.min(second), first.max(second)),
            _ => format!("The ramps at {} and {}", self.links[0].a, self.links[1].a),
        }
    }
}
