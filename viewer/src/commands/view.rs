//! `rampcheck view`.

use super::options::InvariantOptions;
use super::scene::SceneOptions;
use super::{Result, Status};
use crate::window::{self, SessionSettings};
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
    invariants: InvariantOptions,
    #[command(flatten)]
    scene: SceneOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let scene = arguments.scene;
    let subject = scene.subject.start()?;
    let scenario = scene.scenario(&scene.loader()?, &subject)?;
    let camera = scene.view.camera();
    let shown = scenario.with_camera(camera.or(scenario.camera));
    subject
        .can_show(&shown)
        .map_err(FileError::at(scene.name()))?;
    window::open(SessionSettings {
        checks_at_once: scene.file.is_some() || !scene.subject.is_sound_core(),
        renderer: scene.subject.renderer(&scenario.art),
        invariants: arguments.invariants.report().running(),
        folder: ".".into(),
        file: scene.file,
        scenario,
        subject,
        camera,
    })?;
    Ok(Status::Holds)
}
