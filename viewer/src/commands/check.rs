//! `rampcheck check`.

use super::interrupt::Interrupt;
use super::loader::{Loader, OnUnfitTile};
use super::options::CheckOptions;
use super::progress::ProgressLine;
use super::terminal::{print_error, warn};
use super::{Result, Status, summary};
use itertools::Itertools;
use rampcheck_proptests::files::FileError;
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Failure, Report, Rig, Scenario, check};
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
    #[command(flatten)]
    options: CheckOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let started = Instant::now();
    let mut batch = Batch::new(&arguments)?;
    for path in &arguments.files {
        // One bad file must not keep the others from being checked.
        match batch.check_file(path) {
            Err(error) if arguments.files.len() == 1 => return Err(error),
            Err(error) => batch.note_bad_file(path, &error.to_string()),
            Ok(()) if batch.report.is_interrupted => break,
            Ok(()) => {}
        }
    }
    batch.report.seconds = started.elapsed().as_secs_f64();
    batch.conclude()
}

/// A check of several files, under way.
struct Batch<'a> {
    arguments: &'a Arguments,
    interrupt: Interrupt,
    rig: Rig,
    loader: Loader,
    report: Report,
    /// Those that break an invariant.
    failed_files: Vec<Value>,
    /// Those that could not be checked.
    bad_files: Vec<Value>,
}

impl<'a> Batch<'a> {
    fn new(arguments: &'a Arguments) -> Result<Self> {
        let options = &arguments.options;
        let interrupt = Interrupt::listen()?;
        let rig = Rig::new(options.subject.start()?);
        let loader = Loader::new(&options.load, OnUnfitTile::Refuse)?;
        rig.check_projection()?;
        let mut report = options.invariants.report();
        report.names_art = loader.art.is_some();
        Ok(Self {
            arguments,
            interrupt,
            rig,
            loader,
            report,
            failed_files: Vec::new(),
            bad_files: Vec::new(),
        })
    }

    fn check_file(&mut self, path: &Path) -> Result<()> {
        let scenario = self.loader.open(path)?;
        let subject = self.rig.subject();
        subject.can_check(&scenario).map_err(FileError::at(path))?;
        let mut progress = ProgressLine::new();
        let examined = check(&self.rig, &scenario, &self.report.running(), |now| {
            let steps = now.steps;
            progress.update(|| format!("step {} of {steps}, and {} views", now.step, now.views));
            !self.interrupt.has_come()
        })?;
        drop(progress);
        summary::warn_of_refusals(path, &scenario, &examined.refusals);
        self.report.tally.add(&examined.tally);
        self.report.is_interrupted = examined.is_interrupted;

        // The art of `--profile` need only be drawn in one of the files, but a file's own art must
        // be drawn in that file.
        let has_own_art = !scenario.art.is_empty() && self.loader.art.is_none();
        let is_art_unseen = has_own_art && !examined.tally.drew_own_art;
        if let Some(failure) = Failure::found(subject, examined) {
            self.note_failure(path, &scenario, failure);
        } else if is_art_unseen && !self.report.is_interrupted {
            let cause = "its road art was not checked: none of its tiles was ever drawn";
            return Err(FileError::new(path, cause).into());
        }
        Ok(())
    }

    fn note_bad_file(&mut self, path: &Path, error: &str) {
        print_error(error);
        let entry = json!({"file": path.to_string_lossy(), "error": error});
        self.bad_files.push(entry);
    }

    /// Every failure is listed, and the first is also reported in full.
    fn note_failure(&mut self, path: &Path, scenario: &Scenario, mut failure: Failure) {
        let name = printable(&path.to_string_lossy());
        let invariant = failure.violation.invariant;
        let entry = json!({"file": path.to_string_lossy(), "invariant": invariant});
        self.failed_files.push(entry);
        if self.arguments.files.len() > 1 {
            let sentence = printable(&failure.violation.sentence);
            warn(format_args!("{name} fails {invariant}: {sentence}"));
        }
        if self.report.failure.is_some() {
            return;
        }
        let options = &self.arguments.options;
        if let Some(out) = &self.arguments.out {
            self.shrink(&mut failure);
            // The written case holds its own art and levels.
            summary::write_or_warn(&mut failure, out, &options.subject.words());
        } else {
            warn_of_added_steps(&name, scenario, &failure);
            let words = [options.subject.words(), options.load.words()].concat();
            failure.refer_to(path, &words);
        }
        self.report.failure = Some(failure);
    }

    fn shrink(&self, failure: &mut Failure) {
        let mut progress = ProgressLine::new();
        failure.shrink(&self.report.running(), || {
            progress.update(|| "shrinking".into());
            !self.interrupt.has_come()
        });
    }

    fn conclude(mut self) -> Result<Status> {
        let bad = self.bad_files.len();
        if bad > 0 {
            let all = self.arguments.files.len();
            self.report.error = Some(format!("{bad} of the {all} files could not be checked"));
        }
        let mut value = summary::report_json(&self.report);
        value["failed_files"] = self.failed_files.into();
        value["bad_files"] = self.bad_files.into();
        let status = summary::conclude(&self.report, self.arguments.options.json, value)?;
        match self.report.error {
            Some(_) => Ok(Status::BadInput),
            None => Ok(status),
        }
    }
}

/// A check plays steps of its own after a file's, such as a save and a load.
fn warn_of_added_steps(name: &str, scenario: &Scenario, failure: &Failure) {
    let own_steps = scenario.steps.len();
    let quoted = |step| format!("`{step}`");
    let added = failure.scenario.steps.iter().skip(own_steps);
    let added = added.map(quoted).join(", ");
    if !added.is_empty() {
        warn(format_args!(
            "{name}: after the file's {own_steps} steps, the check played {added}"
        ));
    }
}
