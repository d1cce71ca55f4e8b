//! The evidence that an invariant was broken.

use crate::oracle::geometry::shown;
use rampcheck_core::*;
use std::ops::{Deref, DerefMut};

/// An offending pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where it is in the whole picture.
    pub at: WorldPixel,
    /// The colour that it was given.
    pub colour: Rgb,
}

/// A broken invariant, with its [`Evidence`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(Box<Evidence>);

/// What broke, when and where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The invariant's name.
    pub invariant: &'static str,
    /// What broke.
    pub sentence: String,
    /// How many steps had been played.
    pub step: usize,
    /// The view in which the pixels were found.
    pub view: Option<View>,
    /// The offending pixels, row by row.
    pub pixels: Vec<Mark>,
    /// The cells concerned.
    pub cells: Vec<Cell>,
    /// The ramps concerned.
    pub ramps: Vec<RampId>,
    /// The expected and the actual frame, where two were compared.
    pub frames: Option<[Frame; 2]>,
}

impl Deref for Violation {
    type Target = Evidence;

    fn deref(&self) -> &Evidence {
        &self.0
    }
}

impl DerefMut for Violation {
    fn deref_mut(&mut self) -> &mut Evidence {
        &mut self.0
    }
}

impl Violation {
    /// A violation after `step` steps.
    pub fn new(step: usize, sentence: impl Into<String>) -> Self {
        Self(Box::new(Evidence {
            step,
            sentence: sentence.into(),
            ..Evidence::default()
        }))
    }

    /// Adds offending pixels of a frame.
    pub fn marking(
        mut self,
        view: View,
        frame: &Frame,
        pixels: impl IntoIterator<Item = ScreenPixel>,
    ) -> Self {
        self.view = Some(view);
        self.pixels.extend(pixels.into_iter().map(|at| Mark {
            at: shown(&view, at),
            colour: frame[at],
        }));
        self.pixels.sort_by_key(|mark| (mark.at.y, mark.at.x));
        self.pixels.dedup();
        self
    }

    /// Adds the cell or ramp that an owner names.
    pub fn blaming(self, owner: Owner) -> Self {
        match owner {
            Owner::Top(cell) | Owner::Face(cell, _) => self.at_cells([cell]),
            Owner::Ramp { id, .. } => self.on_ramps([id]),
            Owner::Background | Owner::Courier(_) => self,
        }
    }

    /// Adds cells.
    pub fn at_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self.cells.dedup();
        self
    }

    /// Adds ramps.
    pub fn on_ramps(mut self, ramps: impl IntoIterator<Item = RampId>) -> Self {
        self.ramps.extend(ramps);
        self.ramps.sort();
        self.ramps.dedup();
        self
    }

    /// Adds the two frames that were compared.
    pub fn comparing(mut self, expected: Frame, actual: Frame) -> Self {
        self.frames = Some([expected, actual]);
        self
    }

    /// Passes, with the number of pixels, if two frames of a view are equal.
    pub fn unless_equal(
        step: usize,
        view: View,
        [expected, actual]: [&Frame; 2],
        sentence: impl FnOnce() -> String,
    ) -> Result<u64, Self> {
        if expected == actual {
            return Ok(view.size.area() as u64);
        }
        let wrong = actual
            .enumerate()
            .filter(|&(at, colour)| colour != expected[at])
            .map(|(at, _)| at);
        Err(Self::new(step, sentence())
            .marking(view, actual, wrong)
            .comparing(expected.clone(), actual.clone()))
    }
}
