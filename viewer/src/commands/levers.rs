//! `rampcheck levers`.

use super::{Result, Status, answer, say};
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{Cell, Region};
use rampcheck_proptests::Subject;
use rampcheck_proptests::files::{Disk, FileError, write_json, write_png};
use rampcheck_proptests::levers::{self, Analysis, Arm, Port};
use std::path::{Path, PathBuf};

/// The built-in arms cover this many cells each way, around the origin.
const SIDE: u32 = 128;

/// Find out whether ore moves cliffs or cliffs move ore, on the built-in generator or from any other's dumps
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck levers --out arms\n  \
                        rampcheck levers arms/all-on.json arms/*-off.json --port mine.json")]
pub struct Arguments {
    /// The baseline, then the other arms [default: made by the built-in generator]
    #[arg(value_name = "ARM.json")]
    files: Vec<PathBuf>,
    /// The built-in generator's seed
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "files")]
    seed: u64,
    /// A reimplementation's dump of the baseline, to compare with it
    #[arg(long, value_name = "FILE.json")]
    port: Option<PathBuf>,
    /// Write levers.png here, and the built-in generator's arms
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// One JSON value instead of the table
    #[arg(long)]
    json: bool,
}

pub fn run(
    Arguments {
        files,
        seed,
        port,
        out,
        json,
    }: Arguments,
) -> Result<Status> {
    let region = Region::new(
        Cell::new(-(SIDE as i32) / 2, -(SIDE as i32) / 2),
        SIDE,
        SIDE,
    )?;
    let arms = match files.is_empty() {
        true => levers::arms(&Subject::default(), &Recipe::new(seed, region)),
        false => files
            .iter()
            .map(|path| Arm::read(&Disk, path))
            .collect::<std::result::Result<_, _>>()?,
    };
    let analysis = Analysis::new(&arms).map_err(|error| {
        FileError::new(
            files
                .get(error.index)
                .map_or(Path::new("the built-in generator"), PathBuf::as_path),
            error,
        )
    })?;
    let compare = |path: PathBuf| {
        Port::new(&arms[0], &Arm::read(&Disk, &path)?).map_err(FileError::at(&path))
    };
    let port = port.map(compare).transpose()?;
    if let Some(out) = out {
        std::fs::create_dir_all(&out).map_err(FileError::at(&out))?;
        // Arms that were read are files already, and their labels are no safe names for more.
        for arm in arms.iter().filter(|_| files.is_empty()) {
            write_json(&out.join(format!("{}.json", arm.label)), &arm.to_json())?;
        }
        write_png(
            &out.join("levers.png"),
            &levers::picture(&analysis, &arms[0]),
        )?;
    }
    let mut value = serde_json::to_value(&analysis)?;
    (value["seed"], value["port"]) = (arms[0].seed.clone(), serde_json::to_value(&port)?);
    answer(
        json,
        value,
        format_args!("seed {}\n\n{analysis}", arms[0].seed),
    )?;
    if let Some(port) = port.filter(|_| !json) {
        say(format_args!("\n{port}"))?;
    }
    Ok(Status::of(analysis.holds()))
}
