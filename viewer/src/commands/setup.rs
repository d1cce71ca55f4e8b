//! The options that say what is checked or shown, and in which art.

use super::inputs::Inputs;
use super::parse::{number, seconds};
use super::{Result, warn};
use clap::Args;
use clap::builder::PossibleValuesParser;
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Profile, Region, Step};
use rampcheck_proptests::files::{self, FileError, LevelCount, Reader};
use rampcheck_proptests::process::CommandLine;
use rampcheck_proptests::seam::{Ability, Declaration};
use rampcheck_proptests::{Fault, Scenario, Subject, faults, pipe};
use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// A bug to plant in the built-in core.
#[derive(Args)]
pub struct Planting {
    /// Plant this fault; `rampcheck faults` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(faults().map(|fault| fault.name)))]
    fault: Option<String>,
}

impl Planting {
    /// The built-in core, with the fault if there is one.
    pub fn subject(&self) -> Subject {
        let counter = |work: &mut dyn FnMut()| allocation_counter::measure(work).count_total;
        let sound = Subject::default().counting_allocations(counter);
        match self.fault.as_deref().and_then(Fault::named) {
            Some(fault) => fault.plant(sound),
            None => sound,
        }
    }
}

#[derive(Args)]
pub struct Setup {
    /// Test the game that this command starts, in place of the built-in core
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["fault", "profile"])]
    game: Option<CommandLine>,
    /// How long the game may take over one answer [default: 30]
    #[arg(long, value_name = "SECONDS", requires = "game", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    planting: Planting,
    /// Use this road art
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Levels to cut a heightmap into, from 1 to 128
    #[arg(long, value_name = "N", default_value = "8", value_parser = number::<LevelCount>)]
    levels: LevelCount,
    /// The files that have been read, which no output may replace.
    #[arg(skip)]
    pub inputs: Inputs,
    #[arg(skip)]
    art: OnceCell<Profile>,
}

/// What becomes of a tile that has the wrong size.
#[derive(Clone, Copy)]
pub enum Unfit {
    /// A pass must never be on other art than was asked for.
    Refuse,
    Warn,
}

impl Setup {
    /// What is tested. Another game is started here, to hear what it declares.
    pub fn subject(&self) -> Result<Subject> {
        let Some(command) = &self.game else {
            return Ok(self.planting.subject());
        };
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(pipe::connect(command, timeout)?)
    }

    /// Whether the subject is the built-in core with nothing planted in it.
    pub fn is_sound_core(&self) -> bool {
        self.game.is_none() && self.planting.fault.is_none()
    }

    /// The options that a written case needs in order to fail again.
    pub fn subject_options(&self) -> Vec<OsString> {
        let mut options = Vec::new();
        let mut add = |name: &str, value: Option<String>| {
            options.extend(
                value
                    .into_iter()
                    .flat_map(|value| [name.into(), value.into()]),
            );
        };
        add("--fault", self.planting.fault.clone());
        add("--game", self.game.as_ref().map(CommandLine::to_string));
        add(
            "--timeout",
            self.timeout.map(|time| time.as_secs_f64().to_string()),
        );
        options
    }

    /// All that a user's own file needs in order to fail again.
    pub fn all_options(&self) -> Vec<OsString> {
        let mut options = self.subject_options();
        if let Some(path) = &self.profile {
            options.extend(["--profile".into(), path.into()]);
        }
        if self.levels != LevelCount::default() {
            options.extend(["--levels".into(), self.levels.to_string().into()]);
        }
        options
    }

    /// The art that `--profile` names. It is read once.
    pub fn art(&self, unfit: Unfit) -> Result<Option<Profile>> {
        if let (Some(path), None) = (&self.profile, self.art.get()) {
            let art = self.read(unfit, None, |reader| reader.profile(path))?;
            self.art.get_or_init(|| art);
        }
        Ok(self.art.get().cloned())
    }

    /// The scenario in a file.
    pub fn open(&self, path: &Path, unfit: Unfit) -> Result<Scenario> {
        self.read(unfit, self.art(unfit)?, |reader| reader.open(path))
    }

    /// The scenario in a file, or else one that needs no file.
    pub fn scene(&self, file: Option<&Path>, subject: &Subject) -> Result<Scenario> {
        Ok(match (file, self.art(Unfit::Warn)?) {
            (Some(path), _) => self.open(path, Unfit::Warn)?,
            (None, Some(art)) => Scenario {
                art,
                ..files::proof_sheet()
            },
            (None, None) if subject.has_internals() => files::four_ramps(),
            (None, None) => plain_scene(subject.declaration())?,
        })
    }

    fn read<T>(
        &self,
        unfit: Unfit,
        art: Option<Profile>,
        read: impl FnOnce(&mut Reader) -> std::result::Result<T, FileError>,
    ) -> Result<T> {
        let mut reader = Reader::new(&self.inputs);
        reader.levels = self.levels;
        reader.art = art;
        let value = read(&mut reader)?;
        for note in reader.notes {
            warn(note);
        }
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

/// A step with two joined ramps on it, or as much of that as a game can show.
fn plain_scene(declaration: &Declaration) -> Result<Scenario> {
    let width = declaration.max_width.min(4);
    let height = declaration.max_height.min(4);
    let levels = declaration.levels_taken();
    let low = *levels.start();
    let high = low.saturating_add(1).min(*levels.end());
    let region = Region::new(Cell::default(), width, height)?;
    let levels = Grid::from_fn(region, |cell| Level(if cell.x < 2 { high } else { low }));
    let mut scenario = Scenario::on_map(Map::new(levels, |_| Ground::Land));
    for y in [1, 2] {
        scenario.steps.push(Step::Road {
            from: Cell::new(0, y),
            to: Cell::new(3, y),
        });
        scenario.steps.push(Step::Ramp {
            from: Cell::new(1, y),
            to: Cell::new(2, y),
        });
    }
    scenario
        .steps
        .retain(|&step| Ability::needed_for(step).is_some_and(|it| declaration.can(it)));
    scenario.camera.zoom = Some(declaration.plainest_zoom());
    Ok(scenario)
}
