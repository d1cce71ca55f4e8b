//! `rampcheck check`.

use super::options::{Only, Setup, Unfit, warn_of_refusals};
use super::{Result, Status, answer, warn};
use rampcheck_proptests::report::Written;
use rampcheck_proptests::{Failure, Report, Rig, Subject, Tally, Trial};
use serde_json::json;
use std::path::PathBuf;
use std::time::Instant;

/// Run the invariants on scenarios, saves or heightmaps
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck check town.toml island.png\n  \
                        rampcheck check town.rsav --fault separate-banks --out failures")]
pub struct Arguments {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also shrink the first failure, and write it here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// One JSON value instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    only: Only,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(
    Arguments {
        files,
        out,
        json,
        only,
        setup,
    }: Arguments,
) -> Result<Status> {
    let (started, rig) = (Instant::now(), Rig::new(setup.subject()));
    let (mut tally, mut failure, mut failed) = (Tally::new(&only.invariants()), None, Vec::new());
    for path in &files {
        let scenario = setup.scenario(Some(path), Unfit::Refuse)?;
        let (game, results) = scenario.play(&Subject::default(), usize::MAX);
        warn_of_refusals(Some(path), &scenario, &results);
        if !scenario.art.is_empty()
            && game
                .world()
                .roads()
                .values()
                .iter()
                .all(|road| road.exits().is_none())
        {
            warn(format_args!(
                "warning: {} has no road, so its road art is not checked",
                path.display()
            ));
        }
        let Some(violation) = tally.check(&Trial::new(&rig, &scenario)) else {
            continue;
        };
        failed.push(json!({"file": path.to_string_lossy(), "invariant": violation.invariant}));
        if files.len() > 1 {
            warn(format_args!(
                "{} fails {}: {}",
                path.display(),
                violation.invariant,
                violation.sentence
            ));
        }
        match (&failure, &out) {
            (Some(_), _) => {}
            (None, Some(out)) => {
                let shrunk = Failure::shrunk(&rig, &only.invariants(), scenario, violation);
                failure.insert(shrunk).write(out, &setup.fault_options())?;
            }
            (None, None) => {
                let written = Some(Written {
                    case: path.clone(),
                    picture: None,
                    options: setup.all_options(),
                });
                failure = Some(Failure {
                    written,
                    ..Failure::new(scenario, violation)
                });
            }
        }
    }
    let report = Report {
        seed: None,
        tally,
        sites: None,
        seconds: started.elapsed().as_secs_f64(),
        failure,
    };
    let mut value = report.json();
    value["failed_files"] = failed.into();
    answer(json, value, &report)?;
    Ok(Status::of(report.failure.is_none()))
}
