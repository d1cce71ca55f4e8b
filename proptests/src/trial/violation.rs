//! The evidence that an invariant was broken.

use crate::oracle::geometry::shown;
use crate::oracle::terrain::LabelledRecipe;
use crate::seam::GameError;
use rampcheck_core::{Cell, Frame, Owner, RampId, Rgb, ScreenPixel, View, WorldPixel};

/// More offending pixels than this tell nobody anything.
const MAX_MARKS: usize = 1 << 18;

/// Why a check gave no count.
#[derive(Debug)]
pub enum Stop {
    /// The check can't be made on this case, for this reason.
    Skip(&'static str),
    /// It can't be made on any case of this game. This says what it needs.
    Inapplicable(&'static str),
    /// The invariant is broken.
    Violated(Box<Violation>),
    /// The game did not answer as it should.
    Game(GameError),
}

impl From<Violation> for Stop {
    fn from(violation: Violation) -> Self {
        Self::Violated(Box::new(violation))
    }
}

impl From<GameError> for Stop {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

/// How near its cause a violation is. A fault at one stage spoils all later ones, so the least is
/// the one to report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// The game panicked, ended or fell silent.
    Crash,
    /// The world is wrong.
    #[default]
    Rules,
    /// Which ramps join is wrong.
    Masks,
    /// The same scene gives different frames.
    Purity,
    /// Something is drawn in the wrong place.
    Geometry,
    /// Something has the wrong colour.
    Colours,
    /// Work is done for nothing.
    Waste,
}

/// An offending pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where it is in the whole picture.
    pub at: WorldPixel,
    /// Where it is in the frame in which it was found.
    pub on_screen: ScreenPixel,
    /// The colour that it was given.
    pub colour: Rgb,
}

/// Two frames of one view that should have been the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    /// Where the expected frame came from, in a few words.
    pub source: &'static str,
    /// What the view should show.
    pub expected: Frame,
    /// What it showed.
    pub actual: Frame,
}

/// A broken invariant: what broke, when and where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Violation {
    /// The invariant's name.
    pub invariant: &'static str,
    /// The invariant to run to see it again. That differs from `invariant` only for a crash, which
    /// may happen while any invariant is being checked.
    pub found_by: &'static str,
    /// How near its cause it is.
    pub(crate) stage: Stage,
    /// What broke. Where the difference has no pixels, it names the field that differs.
    pub sentence: String,
    /// How many steps had been played.
    pub step: usize,
    /// The view in which the pixels were found.
    pub view: Option<View>,
    /// The frame of that view, as the game painted it. With no view, a piece of art.
    pub frame: Option<Frame>,
    /// The offending pixels, row by row.
    pub pixels: Vec<Mark>,
    /// The cells concerned.
    pub cells: Vec<Cell>,
    /// The ramps concerned.
    pub ramps: Vec<RampId>,
    /// The frames that were compared, if any were.
    pub(crate) comparison: Option<Comparison>,
    /// For terrain, the recipes whose maps show what is wrong.
    pub(crate) recipes: Vec<LabelledRecipe>,
}

impl Violation {
    /// A violation of the rules, after `step` steps.
    pub fn new(step: usize, sentence: impl Into<String>) -> Self {
        Self {
            step,
            sentence: sentence.into(),
            ..Self::default()
        }
    }

    /// Says how near its cause it is.
    pub(crate) fn at_stage(mut self, stage: Stage) -> Self {
        self.stage = stage;
        self
    }

    /// Gives the offending pixels of a frame, which makes it a violation of geometry.
    pub fn marking(
        mut self,
        view: View,
        frame: &Frame,
        pixels: impl IntoIterator<Item = ScreenPixel>,
    ) -> Self {
        let mark = |on_screen| Mark {
            at: shown(&view, on_screen),
            on_screen,
            colour: frame[on_screen],
        };
        self.pixels = pixels.into_iter().take(MAX_MARKS).map(mark).collect();
        self.pixels
            .sort_by_key(|mark| (mark.on_screen.y, mark.on_screen.x));
        self.view = Some(view);
        self.frame = Some(frame.clone());
        self.at_stage(Stage::Geometry)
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

    /// Adds the two frames that were compared. `source` says where the expected one came from.
    pub fn comparing(mut self, source: &'static str, expected: &Frame, actual: &Frame) -> Self {
        self.comparison = Some(Comparison {
            source,
            expected: expected.clone(),
            actual: actual.clone(),
        });
        self
    }
}
