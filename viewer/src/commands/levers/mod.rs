//! `rampcheck levers`.

mod arguments;
mod json;
mod output;
mod replay;
mod report;
mod roles;
mod tables;
mod unchecked;
mod verdict;
mod wording;

pub use arguments::Arguments;

use super::inputs::Inputs;
use super::terminal::{print_result, warn};
use super::{Result, Status};
use output::Output;
use rampcheck_proptests::files::FileError;
use rampcheck_proptests::levers::{Allowed, Analysis, Arm, Experiment, Generator, PortScore, Rect};
use replay::ReplayCommands;
use report::{LeverReport, Port};
use std::num::NonZero;
use std::thread;

/// What a program is asked for by default.
const PROGRAM_REGION: [f64; 4] = [0.0, 0.0, 128.0, 128.0];
/// For the built-in generator it is 128 cells a side, around the origin.
const BUILT_IN_REGION: [f64; 4] = [-256.0, -256.0, 256.0, 256.0];

pub fn run(arguments: Arguments) -> Result<Status> {
    let inputs = Inputs::default();
    // The port is read first, so that a bad file is refused before a long experiment.
    let port_arm = match &arguments.port {
        Some(path) => Some(Arm::read(&inputs, path)?),
        None => None,
    };
    let allowed = Allowed(arguments.allow.iter().cloned().collect());
    let analysis = if arguments.files.is_empty() {
        experiment(&arguments, allowed).run()?
    } else {
        Analysis::new(Arm::read_all(&inputs, &arguments.files)?, &allowed)?
    };
    let mut port = None;
    if let (Some(path), Some(arm)) = (&arguments.port, port_arm) {
        let kinds = PortScore::by_kind(&analysis.arms[0], &arm).map_err(FileError::at(path))?;
        port = Some(Port {
            label: arm.label,
            kinds,
        });
    }

    // A file that can't be written must not cost the report.
    let output = Output::write(&analysis, arguments.out.as_deref(), &inputs);
    let mut report = LeverReport {
        has_allowances: !arguments.allow.is_empty(),
        port,
        replay: ReplayCommands::new(&arguments, &analysis, output.failure),
        picture: output.picture,
        errors: output.errors.iter().map(ToString::to_string).collect(),
        analysis,
    };
    report.errors.extend(unchecked::nothing_checked(&report));

    print_result(arguments.json, json::of(&report), &report)?;
    for error in &report.errors {
        warn(format_args!("error: {error}"));
    }
    if report.failure().is_some() {
        Ok(Status::Fails)
    } else if report.errors.is_empty() {
        Ok(Status::Holds)
    } else {
        Ok(Status::BadInput)
    }
}

fn experiment(arguments: &Arguments, allowed: Allowed) -> Experiment {
    let generator = match &arguments.generator {
        Some(command) => Generator::program(command.clone(), arguments.timeout),
        None => Generator::built_in(),
    };
    let default_region = match arguments.generator {
        Some(_) => Rect::from(PROGRAM_REGION),
        None => Rect::from(BUILT_IN_REGION),
    };
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    Experiment {
        generator,
        seed: arguments.seed,
        seeds: arguments.seeds,
        region: arguments.region.unwrap_or(default_region),
        overrides: arguments.set.clone(),
        allowed,
        jobs: arguments.jobs.unwrap_or(cores),
    }
}
