//! `rampcheck view`.

use super::options::{Look, Only, Setup, Unfit};
use super::{Result, Status};
use crate::window::{self, Launch};
use std::path::PathBuf;

/// Open a file in the window, on its first violation if it has one. F1 lists the keys
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rampcheck view\n  rampcheck view --fault separate-banks\n  \
                        rampcheck view island.png --profile roads/profile.toml"
)]
pub struct Arguments {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png) [default: the four-ramp scene, or a proof sheet of --profile]
    file: Option<PathBuf>,
    #[command(flatten)]
    only: Only,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    look: Look,
}

pub fn run(
    Arguments {
        file,
        only,
        setup,
        look,
    }: Arguments,
) -> Result<Status> {
    let scenario = setup.scenario(file.as_deref(), Unfit::Warn)?;
    let inspect = file.is_some() || !setup.fault_options().is_empty();
    window::open(Launch {
        scenario,
        file,
        subject: setup.subject(),
        invariants: only.invariants(),
        camera: look.camera(),
        inspect,
    })?;
    Ok(Status::Holds)
}
