//! Views of the final game, and their frames.

use super::{Trial, Violation};
use crate::oracle::Expected;
use crate::oracle::geometry::{Seen, facing_turn, half_at, shown};
use rampcheck_core::*;
use std::cell::OnceCell;

/// A facing ramp fills a box of 80 pixels each way. A close-up has this many more on each side.
const MARGIN: i32 = 2;

/// A view, and the frames of it that have been needed so far.
pub struct Shot {
    /// The view, in layer `all`.
    pub view: View,
    colours: OnceCell<Frame>,
    owners: OnceCell<Frame<Owner>>,
    closed: OnceCell<Frame>,
    reference: OnceCell<(Frame<Owner>, Frame<Owner>)>,
}

impl Shot {
    /// Paints nothing yet.
    pub fn new(view: View) -> Self {
        let (colours, owners, closed, reference) = Default::default();
        Self {
            view,
            colours,
            owners,
            closed,
            reference,
        }
    }

    /// The subject's colours.
    pub fn colours(&self, trial: &Trial) -> &Frame {
        self.colours
            .get_or_init(|| trial.paint(trial.game(), &self.view))
    }

    /// The subject's owners.
    pub fn owners(&self, trial: &Trial) -> &Frame<Owner> {
        self.owners
            .get_or_init(|| trial.paint_owners(trial.game(), &self.view))
    }

    /// The subject's colours in layer `roads`, where cliffs are closed.
    pub fn closed(&self, trial: &Trial) -> &Frame {
        self.closed.get_or_init(|| {
            trial.paint(
                trial.game(),
                &View {
                    layers: Layers::Roads,
                    ..self.view
                },
            )
        })
    }

    /// The reference painter's owners.
    pub fn reference(&self, trial: &Trial) -> &Frame<Owner> {
        &self.cast(trial).0
    }

    /// The reference painter's owners, with no ramps or couriers.
    pub fn terrain(&self, trial: &Trial) -> &Frame<Owner> {
        &self.cast(trial).1
    }

    fn cast(&self, trial: &Trial) -> &(Frame<Owner>, Frame<Owner>) {
        self.reference.get_or_init(|| trial.rays(self.view).paint())
    }

    /// Passes if `wrong` is empty. Otherwise it is a violation at those pixels, whose sentence is about the first.
    pub fn expect_none(
        &self,
        trial: &Trial,
        wrong: impl Iterator<Item = ScreenPixel>,
        sentence: impl FnOnce(ScreenPixel) -> String,
    ) -> Result<(), Violation> {
        let wrong: Vec<_> = wrong.collect();
        let Some(&first) = wrong.first() else {
            return Ok(());
        };
        let violation =
            trial
                .violation(sentence(first))
                .marking(self.view, self.colours(trial), wrong);
        Err(violation.blaming(self.reference(trial)[first]))
    }
}

/// A pixel of a ramp's tread.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Its place in the close-up. Equal places in the close-ups of neighbours have equal t and s.
    pub at: ScreenPixel,
    /// Along the ramp, in 320ths.
    pub t: i32,
    /// Across it, in 320ths.
    pub s: i32,
}

/// One ramp at 100%, facing the viewer.
pub struct Closeup {
    /// The ramp.
    pub ramp: Expected,
    /// The ramp as this view sees it.
    pub seen: Seen,
    /// The view.
    pub shot: Shot,
    tread: OnceCell<Vec<Spot>>,
}

impl Closeup {
    /// A close-up in the style and background of `like`.
    pub fn new(ramp: Expected, like: View) -> Self {
        let turn = facing_turn(ramp.link, like.turn);
        let seen = Seen::new(ramp.link, ramp.effective, turn);
        let left = if seen.axis == Axis::X { -20 } else { -60 };
        let corner = seen.anchor().offset(left - MARGIN, -10 - MARGIN);
        let side = 80 + 2 * MARGIN as u32;
        let view = View {
            size: Size::clamped(side, side),
            corner,
            zoom: Zoom::NATIVE,
            turn,
            ..like
        };
        Self {
            ramp,
            seen,
            shot: Shot::new(view),
            tread: OnceCell::new(),
        }
    }

    /// The pixels of the tread that nothing hides, row by row. The geometry says which they are, not the painter.
    pub fn tread(&self, trial: &Trial) -> &[Spot] {
        self.tread.get_or_init(|| {
            let (rays, id) = (trial.rays(self.shot.view), self.ramp.id);
            let mut tread = Vec::with_capacity(3200);
            self.shot
                .reference(trial)
                .enumerate()
                .for_each(|(at, owner)| {
                    let pixel = self.shot.view.corner.offset(at.x as i32, at.y as i32);
                    let (t, s) = self.seen.coordinates(pixel);
                    let drawn = matches!(owner, Owner::Ramp { id: drawn, .. } if drawn == id);
                    if self.seen.is_tread(t, s) && (drawn || rays.would_show(id, half_at(t), pixel))
                    {
                        tread.push(Spot { at, t, s });
                    }
                });
            tread
        })
    }

    /// The t and s of a pixel of the close-up.
    pub fn coordinates(&self, at: ScreenPixel) -> (i32, i32) {
        self.seen.coordinates(shown(&self.shot.view, at))
    }

    /// The ramp that should be joined on the far (−1) or near (+1) side.
    pub fn neighbour<'a>(&self, trial: &'a Trial, side: i32) -> Option<&'a Expected> {
        let far = crate::oracle::geometry::offset(self.seen.far, self.seen.axis, 0, side);
        let is_there = |ramp: &&Expected| Seen::new(ramp.link, 0, self.shot.view.turn).far == far;
        let near = |ramp: &&Expected| ramp.link.a.x.abs_diff(self.ramp.link.a.x) <= 1;
        self.seen
            .is_joined_at(side)
            .then(|| trial.ramps().iter().filter(near).find(is_there))?
    }
}
