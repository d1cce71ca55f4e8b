//! What invariants have concluded about a painter alone. No case changes that, so it is kept.

use crate::oracle::picture::SHAPES;
use rampcheck_core::{Frame, WorldPixel};
use std::sync::OnceLock;

#[derive(Default)]
pub struct Conclusions {
    /// What `art-is-distinct` makes of the art.
    pub art: OnceLock<Facts>,
    /// What `exterior-intact` makes of each shape of ramp.
    pub shapes: [OnceLock<Option<ShapeFlaw>>; SHAPES],
}

/// How many statements have been made, and the first that is false.
#[derive(Default)]
pub struct Facts {
    pub count: u64,
    pub falsehood: Option<String>,
    /// The piece of art that it is about.
    pub piece: Option<Frame>,
}

impl Facts {
    pub fn require(&mut self, holds: bool, otherwise: impl Into<String>) {
        self.count += 1;
        if !holds && self.falsehood.is_none() {
            self.falsehood = Some(otherwise.into());
        }
    }

    /// The same, for a statement about one piece of art.
    pub fn require_of(&mut self, piece: &Frame, holds: bool, otherwise: String) {
        if !holds && self.falsehood.is_none() {
            self.piece = Some(piece.clone());
        }
        self.require(holds, otherwise);
    }
}

/// What is wrong with a shape, and at which offsets from its anchor.
pub struct ShapeFlaw {
    pub phrase: &'static str,
    pub offsets: Vec<WorldPixel>,
}
