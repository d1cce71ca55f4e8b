//! What rampcheck asks of a game, as it is written on the pipe.

use super::Malformed;
use super::start::WireMap;
use crate::seam::Ability;
use rampcheck_core::{Cell, Rgb, Size, Step, Turn, View, WorldPixel, Zoom};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::path::PathBuf;

/// A cell, as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a cell, as [x, y]")]
pub(super) struct Pair(i32, i32);

impl From<Cell> for Pair {
    fn from(cell: Cell) -> Self {
        Self(cell.x, cell.y)
    }
}

impl From<Pair> for Cell {
    fn from(Pair(x, y): Pair) -> Self {
        Self::new(x, y)
    }
}

impl Pair {
    fn write<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        Self::from(*cell).serialize(serializer)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        Self::deserialize(deserializer).map(Cell::from)
    }
}

/// The two cells that a step names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct WireEnds {
    #[serde(serialize_with = "Pair::write", deserialize_with = "Pair::read")]
    from: Cell,
    #[serde(serialize_with = "Pair::write", deserialize_with = "Pair::read")]
    to: Cell,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Request {
    Hello {
        protocol: u32,
    },
    Start(WireMap),
    Road(WireEnds),
    Ramp(WireEnds),
    Preview(WireEnds),
    Courier(WireEnds),
    Remove {
        at: Pair,
    },
    Tick {
        count: u32,
    },
    Release,
    Cancel,
    Save {
        file: PathBuf,
    },
    Load {
        file: PathBuf,
    },
    Frame {
        #[serde(flatten)]
        framing: Framing,
        background: Option<String>,
        file: PathBuf,
    },
    Pick {
        #[serde(flatten)]
        framing: Framing,
        at: [u32; 2],
    },
}

impl Request {
    /// The request that plays a step, unless the step needs a file or a pointer.
    pub(super) fn playing(step: Step) -> Option<Self> {
        Some(match step {
            Step::Road { from, to } => Self::Road(WireEnds { from, to }),
            Step::Ramp { from, to } => Self::Ramp(WireEnds { from, to }),
            Step::Preview { from, to } => Self::Preview(WireEnds { from, to }),
            Step::Courier { from, to } => Self::Courier(WireEnds { from, to }),
            Step::Remove { at } => Self::Remove { at: at.into() },
            Step::Tick { count } => Self::Tick { count },
            Step::Release => Self::Release,
            Step::Cancel => Self::Cancel,
            Step::Save | Step::Load | Step::Gesture(_) => return None,
        })
    }

    /// The step that it plays, if it is such a request.
    pub(super) fn step(&self) -> Option<Step> {
        Some(match *self {
            Self::Road(WireEnds { from, to }) => Step::Road { from, to },
            Self::Ramp(WireEnds { from, to }) => Step::Ramp { from, to },
            Self::Preview(WireEnds { from, to }) => Step::Preview { from, to },
            Self::Courier(WireEnds { from, to }) => Step::Courier { from, to },
            Self::Remove { at } => Step::Remove { at: at.into() },
            Self::Tick { count } => Step::Tick { count },
            Self::Release => Step::Release,
            Self::Cancel => Step::Cancel,
            _ => return None,
        })
    }

    /// What a game must have declared to be asked this.
    pub(super) fn ability(&self) -> Option<Ability> {
        match self {
            Self::Frame { framing, .. } if !is_unturned(&framing.turn) => Some(Ability::Turn),
            Self::Save { .. } | Self::Load { .. } => Some(Ability::Save),
            Self::Pick { .. } => Some(Ability::Pick),
            _ => self.step().and_then(Ability::needed_for),
        }
    }

    /// Whether the game's own rules may forbid it. All else was allowed by `hello`.
    pub(super) fn may_be_refused(&self) -> bool {
        !matches!(
            self,
            Self::Hello { .. } | Self::Start(_) | Self::Frame { .. } | Self::Pick { .. }
        )
    }
}

/// The part of a view that says which world pixels it shows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Framing {
    size: [u32; 2],
    corner: [i32; 2],
    zoom: Zoom,
    #[serde(default, skip_serializing_if = "is_unturned")]
    turn: Turn,
}

impl Framing {
    pub(super) fn of(view: &View) -> Self {
        Self {
            size: [view.size.width(), view.size.height()],
            corner: [view.corner.x, view.corner.y],
            zoom: view.zoom,
            turn: view.turn,
        }
    }

    pub(super) fn view(self) -> Result<View, Malformed> {
        let [width, height] = self.size;
        let [x, y] = self.corner;
        let size = Size::new(width, height).map_err(Malformed::new)?;
        Ok(View {
            corner: WorldPixel { x, y },
            zoom: self.zoom,
            turn: self.turn,
            ..View::new(size)
        })
    }
}

fn is_unturned(turn: &Turn) -> bool {
    turn.quarters() == 0
}

/// Reads a `background`, such as `1b2230`.
pub(super) fn read_colour(text: &str) -> Result<Rgb, Malformed> {
    match text.parse() {
        Ok(colour) if !text.starts_with('#') => Ok(colour),
        _ => Err(Malformed::new("`background` must be six hex digits")),
    }
}
