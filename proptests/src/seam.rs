//! The one seam between the suite and whatever it tests.
//!
//! It speaks plain data: a map and steps go in; refusals, frames, picks and the bytes of saves come
//! out. A game declares its projection and what it can do, and is asked for nothing else.

use rampcheck_core::{Cell, Frame, MAX_SIDE, Map, ScreenPixel, Step, View, Zoom};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A game under test. One value plays many cases, one after another.
///
/// Only [`start`](Self::start) and [`frame`](Self::frame) are required. The other methods are
/// called only if the game's [`Declaration`] has the [`Ability`] for them.
pub trait Game {
    /// Begins a new game on a map, with nothing built and ample funds.
    fn start(&mut self, map: &Arc<Map>) -> Result<(), GameError>;

    /// Paints a frame of the view's size.
    fn frame(&mut self, view: &View) -> Result<Frame, GameError>;

    /// Plays one step, which may name cells off the map. Saves and loads have methods of their own.
    fn play(&mut self, _step: Step) -> Result<(), GameError> {
        Err(GameError::unimplemented("play"))
    }

    /// The cell that a pixel of the view shows, if any.
    fn pick(&mut self, _view: &View, _at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        Err(GameError::unimplemented("pick"))
    }

    /// The bytes of a save, in the game's own format.
    fn save(&mut self) -> Result<Vec<u8>, GameError> {
        Err(GameError::unimplemented("save"))
    }

    /// Replaces the game with a saved one.
    fn load(&mut self, _bytes: &[u8]) -> Result<(), GameError> {
        Err(GameError::unimplemented("load"))
    }
}

/// Why a game did not do as it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    /// Its own rules forbid a step, a save or a load. That is no failure.
    #[error("{0}")]
    Refused(String),
    /// It reported an error, ended or fell silent, which fails the case. The text is a phrase that
    /// follows "The game". This value is not used again.
    #[error("{0}")]
    Failed(String),
    /// It can't be tested at all: it does not start, or its answers make no sense. The run ends.
    #[error("{0}")]
    Unusable(String),
}

impl GameError {
    fn unimplemented(method: &str) -> Self {
        Self::Unusable(format!(
            "the game declares an ability that needs `Game::{method}`, but does not implement it"
        ))
    }
}

/// Where a game draws its cells. The centre of cell (x, y) at level h is the world pixel
/// (width/2 · (x − y), height/2 · (x + y) − level · h).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The width of a cell's diamond, from 2 to 1,024 pixels.
    pub width: i32,
    /// Its height, from 2 to 1,024 pixels.
    pub height: i32,
    /// The pixels for one level, up to 1,024. With 0, maps are flat.
    pub level: i32,
    /// Where a ramp starts, in cells from the centre of its high cell toward its low one.
    pub ramp_start: f64,
    /// Where it ends, measured in the same way.
    pub ramp_end: f64,
}

impl Projection {
    /// The built-in core's.
    pub const CORE: Self = Self {
        width: 80,
        height: 40,
        level: 40,
        ramp_start: 0.0,
        ramp_end: 1.0,
    };
}

/// Something that a game may offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    /// The step `road`.
    Road,
    /// The step `remove`.
    Remove,
    /// The step `ramp`.
    Ramp,
    /// The steps `preview`, `release` and `cancel`.
    Preview,
    /// The step `tick`.
    Tick,
    /// Saving and loading.
    Save,
    /// Picking.
    Pick,
    /// Painting on the view's background colour.
    Background,
    /// The step `courier`. It is sent when a file is shown, and never generated.
    Courier,
    /// Turned views. They are asked for when a file is shown, and never generated.
    Turn,
}

impl Ability {
    /// Every ability.
    pub const ALL: [Self; 10] = [
        Self::Road,
        Self::Remove,
        Self::Ramp,
        Self::Preview,
        Self::Tick,
        Self::Save,
        Self::Pick,
        Self::Background,
        Self::Courier,
        Self::Turn,
    ];

    /// What a game must offer to be sent a step. No game but the core takes gestures.
    pub fn needed_for(step: Step) -> Option<Self> {
        match step {
            Step::Road { .. } => Some(Self::Road),
            Step::Remove { .. } => Some(Self::Remove),
            Step::Ramp { .. } => Some(Self::Ramp),
            Step::Preview { .. } | Step::Release | Step::Cancel => Some(Self::Preview),
            Step::Tick { .. } => Some(Self::Tick),
            Step::Save | Step::Load => Some(Self::Save),
            Step::Courier { .. } => Some(Self::Courier),
            Step::Gesture(_) => None,
        }
    }

    /// Its name in the reply to `hello`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Road => "road",
            Self::Remove => "remove",
            Self::Ramp => "ramp",
            Self::Preview => "preview",
            Self::Tick => "tick",
            Self::Save => "save",
            Self::Pick => "pick",
            Self::Background => "background",
            Self::Courier => "courier",
            Self::Turn => "turn",
        }
    }
}

/// What a game says of itself. Nothing beyond it is ever generated or sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    /// Where it draws.
    pub projection: Projection,
    /// The levels that it takes.
    pub levels: RangeInclusive<i8>,
    /// The width of its largest map, in cells.
    pub max_width: u32,
    /// The height of its largest map, in cells.
    pub max_height: u32,
    /// Its zooms. There is at least one.
    pub zooms: BTreeSet<Zoom>,
    /// Whether a map's origin may be other than `[0, 0]`, negative included.
    pub any_origin: bool,
    /// What it can do.
    pub abilities: BTreeSet<Ability>,
}

impl Declaration {
    /// A game that only paints: at 100%, on maps of up to 64×64 cells with levels 0 to 3.
    pub fn new(projection: Projection) -> Self {
        Self {
            projection,
            levels: 0..=3,
            max_width: 64,
            max_height: 64,
            zooms: [Zoom::NATIVE].into(),
            any_origin: false,
            abilities: BTreeSet::new(),
        }
    }

    /// The built-in core's.
    pub fn core() -> Self {
        let percentages = Zoom::MIN.percent()..=Zoom::MAX.percent();
        Self {
            projection: Projection::CORE,
            levels: i8::MIN..=i8::MAX,
            max_width: MAX_SIDE,
            max_height: MAX_SIDE,
            zooms: percentages.map(Zoom::clamped).collect(),
            any_origin: true,
            abilities: Ability::ALL.into(),
        }
    }

    /// The levels that a map may have. A game that draws no levels gets the one nearest to 0.
    pub fn levels_taken(&self) -> RangeInclusive<i8> {
        if self.projection.level > 0 {
            return self.levels.clone();
        }
        let level = 0.max(*self.levels.start()).min(*self.levels.end());
        level..=level
    }

    /// The zoom that is nearest to 100%.
    pub fn plainest_zoom(&self) -> Zoom {
        let zooms = self.zooms.iter().copied();
        let nearest = zooms.min_by_key(|zoom| zoom.percent().abs_diff(100));
        nearest.unwrap_or(Zoom::NATIVE)
    }

    /// Whether the game has an ability.
    pub fn can(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }
}
