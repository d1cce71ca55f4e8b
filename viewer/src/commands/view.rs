//! `rampcheck view`.

use super::loader::{LoadOptions, Loader, OnUnfitTile};
use super::options::{InvariantOptions, ViewOptions};
use super::scene::SceneArgument;
use super::subject::SubjectOptions;
use super::{Result, Status};
use crate::window::{self, Settings};
use rampcheck_proptests::files::FileError;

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
    #[command(flatten)]
    scene: SceneArgument,
    #[command(flatten)]
    invariants: InvariantOptions,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let scene = arguments.scene;
    let subject = arguments.subject.start()?;
    let loader = Loader::new(&arguments.load, OnUnfitTile::Warn)?;
    let scenario = scene.load(&loader, &subject)?;
    let camera = arguments.view.camera();
    let shown = scenario.with_camera(camera.or(scenario.camera));
    subject
        .can_show(&shown)
        .map_err(FileError::at(scene.name()))?;
    window::open(Settings {
        checks_at_once: scene.file.is_some() || !arguments.subject.is_sound_core(),
        renderer: arguments.subject.renderer(&scenario.art),
        invariants: arguments.invariants.report().running(),
        folder: ".".into(),
        file: scene.file,
        scenario,
        subject,
        camera,
    })?;
    Ok(Status::Holds)
}
