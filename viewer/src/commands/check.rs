//! `rampcheck check`.

use super::options::{Only, Setup, Unfit, warn_of_refusals};
use super::{Result, Status, answer, warn};
use rampcheck_proptests::report::Written;
use rampcheck_proptests::{Failure, Report, Rig, Subject, Tally, Trial};
use std::path::PathBuf;
use std::time::Instant;

/// Run the invariants on scenarios, saves or heightmaps
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck check failures/*/case.toml\n  \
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

pub fn run(Arguments { files, out, json, only, setup }: Arguments) -> Result<Status> {
    let (started, rig) = (Instant::now(), Rig::new(setup.subject()));
    let (mut tally, mut failure) = (Tally::new(&only.invariants()), None);
    for path in files {
        let scenario = setup.open(Some(&path), Unfit::Refuse)?;
        warn_of_refusals(Some(&path), &scenario, &scenario.play(&Subject::default(), usize::MAX).1);
        let Some(violation) = tally.check(&Trial::new(&rig, &scenario)) else { continue };
        if failure.is_some() {
            warn(format_args!("{} also fails {}: {}", path.display(), violation.invariant, violation.sentence));
        } else if let Some(out) = &out {
            failure
                .insert(Failure::shrunk(&rig, &only.invariants(), scenario, violation))
                .write(out, &setup.fault_options())?;
        } else {
            let written = Some(Written { case: path, picture: None, options: setup.all_options() });
            failure = Some(Failure { written, ..Failure::new(scenario, violation) });
        }
    }
    let report = Report { seed: None, tally, sites: None, seconds: started.elapsed().as_secs_f64(), failure };
    answer(json, report.json(), &report)?;
    Ok(Status::of(report.failure.is_none()))
}
