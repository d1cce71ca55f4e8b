//! Options that several commands share.

use super::{Result, warn};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rampcheck_core::*;
use rampcheck_proptests::files::{self, FileError, Inputs, LevelCount, Reader};
use rampcheck_proptests::{Camera, Fault, INVARIANTS, Invariant, Scenario, Subject};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::fmt::Display;
use std::path::{Path, PathBuf};

type Parsed<T> = std::result::Result<T, String>;

/// What is checked or shown, and in which art.
#[derive(Args)]
pub struct Setup {
    /// Plant this fault; `rampcheck faults` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(rampcheck_proptests::faults().map(|fault| fault.name)))]
    fault: Option<String>,
    /// Use this road art
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Levels to cut a heightmap into, from 1 to 128
    #[arg(long, value_name = "N", default_value = "8", value_parser = number::<LevelCount>)]
    levels: LevelCount,
    /// The files that have been read.
    #[arg(skip)]
    pub inputs: Inputs,
}

/// What becomes of a tile that has the wrong size.
#[derive(Clone, Copy)]
pub enum Unfit {
    /// A pass must never be on other art than was asked for.
    Refuse,
    Warn,
}

impl Setup {
    pub fn subject(&self) -> Subject {
        let sound = Subject::default()
            .counting_allocations(|work| allocation_counter::measure(work).count_total);
        self.fault
            .as_deref()
            .and_then(Fault::named)
            .map_or(sound.clone(), |fault| fault.plant(sound))
    }

    /// The options that a written case needs in order to fail again.
    pub fn fault_options(&self) -> Vec<String> {
        self.fault
            .iter()
            .flat_map(|name| ["--fault".into(), name.clone()])
            .collect()
    }

    /// All that a user's own file needs in order to fail again.
    pub fn all_options(&self) -> Vec<String> {
        let profile = self
            .profile
            .iter()
            .flat_map(|path| ["--profile".into(), path.to_string_lossy().into()]);
        let levels =
            (self.levels != files::DEFAULT_LEVELS).then(|| format!("--levels={}", self.levels));
        self.fault_options()
            .into_iter()
            .chain(profile)
            .chain(levels)
            .collect()
    }

    pub fn art(&self, unfit: Unfit) -> Result<Option<Profile>> {
        self.profile
            .as_ref()
            .map(|path| self.read(unfit, None, |reader| reader.profile(path)))
            .transpose()
    }

    /// The scenario in a file. With none, the proof sheet for a profile, or else the four-ramp scene.
    pub fn scenario(&self, file: Option<&Path>, unfit: Unfit) -> Result<Scenario> {
        Ok(match (file, self.art(unfit)?) {
            (Some(path), art) => self.read(unfit, art, |reader| reader.open(path))?,
            (None, Some(art)) => Scenario {
                art,
                ..files::proof_sheet()
            },
            (None, None) => files::four_ramps(),
        })
    }

    fn read<T>(
        &self,
        unfit: Unfit,
        art: Option<Profile>,
        read: impl FnOnce(&mut Reader) -> std::result::Result<T, FileError>,
    ) -> Result<T> {
        let mut reader = Reader::new(&self.inputs);
        (reader.levels, reader.art) = (self.levels, art);
        let value = read(&mut reader)?;
        for tile in reader.unfit {
            match unfit {
                Unfit::Refuse => return Err(tile.into()),
                Unfit::Warn => warn(format_args!(
                    "warning: {tile}. The built-in tile is drawn in its place."
                )),
            }
        }
        Ok(value)
    }
}

/// Says which steps were refused.
pub fn warn_of_refusals(
    file: Option<&Path>,
    scenario: &Scenario,
    results: &[std::result::Result<(), Refusal>],
) {
    const LISTED: usize = 20;
    let name = file.map_or("the scene".into(), Path::to_string_lossy);
    let played = scenario.steps.iter().zip(results).zip(1..);
    let mut refused = played.filter_map(|((&step, result), number)| {
        Some((number, files::step_text(step), result.as_ref().err()?))
    });
    for (number, step, reason) in refused.by_ref().take(LISTED) {
        warn(format_args!(
            "warning: {name}: step {number}, `{step}`, is refused: {reason}"
        ));
    }
    if let more @ 1.. = refused.count() {
        warn(format_args!(
            "warning: {name}: {more} more steps are refused"
        ));
    }
}

#[derive(Args)]
pub struct Only {
    /// Only this invariant; may repeat
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(INVARIANTS.map(|invariant| invariant.name)))]
    only: Vec<String>,
}

impl Only {
    pub fn invariants(&self) -> Vec<&'static Invariant> {
        INVARIANTS
            .into_iter()
            .filter(|it| self.only.is_empty() || self.only.iter().any(|name| name == it.name))
            .collect()
    }
}

/// Overrides of a file's `[view]`.
#[derive(Args)]
#[command(next_help_heading = "View")]
pub struct Look {
    /// The frame's size
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// From 25 to 800
    #[arg(long, value_name = "PERCENT", value_parser = |text: &str| number::<Zoom>(text.trim_end_matches('%')))]
    zoom: Option<Zoom>,
    /// Quarter turns, from 0 to 3
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number::<Turn>)]
    turn: Option<Turn>,
    /// The world pixel at top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = corner)]
    corner: Option<WorldPixel>,
    /// What is shown
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(["all", "roads", "terrain", "flat", "cuts"]).try_map(named::<Layers>))]
    layers: Option<Layers>,
    /// Which road art is shown
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(["profile", "built-in"]).try_map(named::<Style>))]
    style: Option<Style>,
    /// The colour beyond the map
    #[arg(long, value_name = "RRGGBB", value_parser = files::parse_colour)]
    background: Option<Rgb>,
}

impl Look {
    pub fn camera(&self) -> Camera {
        let Self {
            size,
            zoom,
            turn,
            corner,
            layers,
            style,
            background,
        } = *self;
        Camera {
            size,
            zoom,
            turn,
            layers,
            style,
            background,
            corner,
        }
    }
}

fn number<T: TryFrom<i64, Error: Display>>(text: &str) -> Parsed<T> {
    T::try_from(text.trim().parse().map_err(|_| "expected a whole number")?)
        .map_err(|error| error.to_string())
}

fn named<T: DeserializeOwned>(name: String) -> std::result::Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

fn size(text: &str) -> Parsed<Size> {
    let (width, height) = text
        .split_once(['x', 'X', '×'])
        .ok_or("expected WIDTHxHEIGHT, as in 1280x720")?;
    Size::new(number(width)?, number(height)?).map_err(|error| error.to_string())
}

fn corner(text: &str) -> Parsed<WorldPixel> {
    let (x, y) = text
        .split_once(',')
        .ok_or("expected X,Y, as in -640,-120")?;
    files::parse_corner(number(x)?, number(y)?)
}
