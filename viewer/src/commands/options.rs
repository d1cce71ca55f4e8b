//! Options that several commands share.

use super::loader::LoadOptions;
use super::parse::{corner, named, number, size, zoom};
use super::subject::SubjectOptions;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rampcheck_core::{Layers, Rgb, Size, Style, Turn, WorldPixel, Zoom};
use rampcheck_proptests::{Camera, INVARIANTS, Invariant, Report};

/// What `hunt` and `check` both take.
#[derive(Args)]
pub struct CheckOptions {
    /// One JSON value instead of the table
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub invariants: InvariantOptions,
    #[command(flatten)]
    pub subject: SubjectOptions,
    #[command(flatten)]
    pub load: LoadOptions,
}

#[derive(Args)]
pub struct InvariantOptions {
    /// Only this invariant, which must then check something; may repeat
    #[arg(long, value_name = "NAME", value_parser = invariant_names())]
    only: Vec<String>,
    /// Leave this invariant out; may repeat
    #[arg(long, value_name = "NAME", value_parser = invariant_names(), hide_possible_values = true)]
    skip: Vec<String>,
}

fn invariant_names() -> PossibleValuesParser {
    PossibleValuesParser::new(INVARIANTS.map(|invariant| invariant.name))
}

fn listed(names: &[String]) -> Vec<&'static Invariant> {
    let is_listed = |invariant: &&Invariant| names.iter().any(|name| name == invariant.name);
    INVARIANTS.into_iter().filter(is_listed).collect()
}

impl InvariantOptions {
    /// Those that were asked for, the skipped included.
    pub fn chosen(&self) -> Vec<&'static Invariant> {
        if self.only.is_empty() {
            INVARIANTS.to_vec()
        } else {
            listed(&self.only)
        }
    }

    pub fn skipped(&self) -> Vec<&'static Invariant> {
        listed(&self.skip)
    }

    /// A report on them, of no cases yet.
    pub fn report(&self) -> Report {
        Report::new(&self.chosen(), &self.skipped())
    }
}

/// Overrides of a file's `[view]`.
#[derive(Args)]
#[command(next_help_heading = "View")]
pub struct ViewOptions {
    /// The frame's size
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// From 25 to 800
    #[arg(long, value_name = "PERCENT", value_parser = zoom)]
    zoom: Option<Zoom>,
    /// Quarter turns, from 0 to 3
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number::<Turn>)]
    turn: Option<Turn>,
    /// The world pixel at top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = corner)]
    corner: Option<WorldPixel>,
    /// What is shown
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(LAYERS).try_map(named::<Layers>))]
    layers: Option<Layers>,
    /// Which road art is shown
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(STYLES).try_map(named::<Style>))]
    style: Option<Style>,
    /// The colour beyond the map
    #[arg(long, value_name = "RRGGBB")]
    background: Option<Rgb>,
}

const LAYERS: [&str; 5] = ["all", "roads", "terrain", "flat", "cuts"];
const STYLES: [&str; 2] = ["profile", "built-in"];

impl ViewOptions {
    pub fn camera(&self) -> Camera {
        Camera {
            size: self.size,
            zoom: self.zoom,
            turn: self.turn,
            layers: self.layers,
            style: self.style,
            background: self.background,
            corner: self.corner,
        }
    }
}
