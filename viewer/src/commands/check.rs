//! `rampcheck check`.

use super::interrupt::Interrupt;
use super::options::Choice;
use super::progress::ProgressLine;
use super::setup::{Setup, Unfit};
use super::{Result, Status, complain, summary, warn};
use itertools::Itertools;
use rampcheck_proptests::files::{FileError, step_text};
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Failure, Report, Rig, check};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  rampcheck check town.toml island.png
  rampcheck check town.rsav --fault separate-banks --out failures";

/// Run the invariants on every step of scenarios, and on saves or heightmaps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
    choice: Choice,
    #[command(flatten)]
    setup: Setup,
}

/// A check of several files, under way.
struct Run<'a> {
    arguments: &'a Arguments,
    interrupt: Interrupt,
    rig: Rig,
    report: Report,
    failed_files: Vec<Value>,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let started = Instant::now();
    let mut run = Run {
        arguments: &arguments,
        interrupt: Interrupt::listen()?,
        rig: Rig::new(arguments.setup.subject()?),
        report: arguments.choice.report(),
        failed_files: Vec::new(),
    };
    run.report.names_art = arguments.setup.art(Unfit::Refuse)?.is_some();
    run.rig.check_projection()?;
    // A bad file must not cost the verdict on the others.
    let mut bad_files = Vec::new();
    for path in &arguments.files {
        match run.file(path) {
            Err(error) if arguments.files.len() == 1 => return Err(error),
            Err(error) => {
                complain(&error);
                bad_files.push(json!({"file": path.to_string_lossy(), "error": error.to_string()}));
            }
            Ok(()) if run.report.is_interrupted => break,
            Ok(()) => {}
        }
    }
    let mut report = run.report;
    report.seconds = started.elapsed().as_secs_f64();
    if !bad_files.is_empty() {
        report.error = Some(format!(
            "{} of the {} files could not be checked",
            bad_files.len(),
            arguments.files.len()
        ));
    }
    let mut value = summary::report_json(&report);
    value["failed_files"] = run.failed_files.into();
    value["bad_files"] = bad_files.into();
    let status = summary::conclude(&report, arguments.json, value)?;
    Ok(if report.error.is_some() {
        Status::BadInput
    } else {
        status
    })
}

impl Run<'_> {
    fn file(&mut self, path: &Path) -> Result<()> {
        let scenario = self.arguments.setup.open(path, Unfit::Refuse)?;
        let subject = self.rig.subject();
        subject.can_check(&scenario).map_err(FileError::at(path))?;
        let mut progress = ProgressLine::new();
        let examined = check(&self.rig, &scenario, &self.report.running(), |now| {
            progress.update(|| {
                format!(
                    "step {} of {}, and {} views",
                    now.step, now.steps, now.views
                )
            });
            !self.interrupt.has_come()
        })?;
        drop(progress);
        summary::warn_of_refusals(Some(path), &scenario, &examined.refusals);
        self.report.tally.add(&examined.tally);
        self.report.is_interrupted = examined.is_interrupted;
        let is_art_unseen = !scenario.art.is_empty() && !examined.tally.drew_own_art;
        match Failure::found(subject, examined) {
            Some(failure) => self.note_failure(path, scenario.steps.len(), failure),
            // The art of `--profile` has only to be drawn in one of the files.
            None if is_art_unseen && !self.report.names_art && !self.report.is_interrupted => {
                let cause = "its road art was not checked: none of its tiles was ever drawn";
                return Err(FileError::new(path, cause).into());
            }
            None => {}
        }
        Ok(())
    }

    fn note_failure(&mut self, path: &Path, own_steps: usize, mut failure: Failure) {
        let Arguments {
            files, out, setup, ..
        } = self.arguments;
        let name = printable(&path.to_string_lossy());
        let invariant = failure.violation.invariant;
        self.failed_files
            .push(json!({"file": path.to_string_lossy(), "invariant": invariant}));
        if files.len() > 1 {
            warn(format_args!(
                "{name} fails {invariant}: {}",
                printable(&failure.violation.sentence)
            ));
        }
        if self.report.failure.is_some() {
            return;
        }
        if let Some(out) = out {
            let mut progress = ProgressLine::new();
            failure.shrink(&self.report.running(), || {
                progress.update(|| "shrinking".into());
                !self.interrupt.has_come()
            });
            summary::write_or_warn(&mut failure, out, &setup.subject_options());
        } else {
            let added = failure.scenario.steps.iter().skip(own_steps);
            let added = added
                .map(|&step| format!("`{}`", step_text(step)))
                .join(", ");
            if !added.is_empty() {
                warn(format_args!(
                    "{name}: after the file's {own_steps} steps, the check played {added}"
                ));
            }
            failure.refer_to(path, &setup.all_options());
        }
        self.report.failure = Some(failure);
    }
}
