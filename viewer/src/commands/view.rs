//! `rampcheck view`.

use super::options::{Choice, ViewOptions};
use super::setup::Setup;
use super::{Result, Status};
use crate::window::{self, Launch};
use rampcheck_proptests::files::FileError;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  rampcheck view
  rampcheck view --fault separate-banks
  rampcheck view case.toml --game \"python3 adapter.py\"
  rampcheck view island.png --profile roads/profile.toml";

/// Open a file in the window, on its first violation if it has one. H lists the keys
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png) [default: the four-ramp scene, or a
    /// proof sheet of --profile]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let Arguments { file, setup, .. } = arguments;
    let subject = setup.subject()?;
    let scenario = setup.scene(file.as_deref(), &subject)?;
    let camera = arguments.view.camera();
    let shown = scenario.with_camera(camera.or(scenario.camera));
    let name = file.as_deref().unwrap_or(Path::new("the scene"));
    subject.can_show(&shown).map_err(FileError::at(name))?;
    window::open(Launch {
        checks_at_once: file.is_some() || !setup.is_sound_core(),
        is_sound_core: setup.is_sound_core(),
        invariants: arguments.choice.report().running(),
        folder: ".".into(),
        scenario,
        file,
        subject,
        camera,
    })?;
    Ok(Status::Holds)
}
