//! `rampcheck levers`.

mod arguments;
mod json;
mod output;
mod report;
mod roles;
mod tables;
mod verdict;
mod wording;

pub use arguments::Arguments;

use super::inputs::Inputs;
use super::{Result, Status, answer, warn};
use output::{Files, Replay};
use rampcheck_proptests::Generated;
use rampcheck_proptests::files::FileError;
use rampcheck_proptests::levers::{
    Allowed, Analysis, Arm, BuiltIn, Experiment, Generator, Port, Program, check_size,
};
use report::{Report, Sweep};
use std::mem;
use std::num::NonZero;
use std::thread;

/// What a program is asked for, and the built-in generator's 128 cells a side around the origin.
const PROGRAM_REGION: [f64; 4] = [0.0, 0.0, 128.0, 128.0];
const BUILT_IN_REGION: [f64; 4] = [-256.0, -256.0, 256.0, 256.0];

pub fn run(arguments: Arguments) -> Result<Status> {
    let inputs = Inputs::default();
    let allowed = Allowed(arguments.allow.iter().cloned().collect());
    let port = match &arguments.port {
        Some(path) => Some((path, Arm::read(&inputs, path)?)),
        None => None,
    };
    let (mut report, arms) = if arguments.files.is_empty() {
        from_generator(&arguments, allowed)?
    } else {
        from_dumps(&arguments, allowed, &inputs)?
    };
    if let Some((path, arm)) = port {
        report.port = Some(Port::new(&arms[0], &arm).map_err(FileError::at(path))?);
    }

    // A file that can't be written must not cost the report.
    let files = Files::write(&inputs, &arguments, &report, &arms);
    report.replay = Replay::new(&arguments, &report, &files);
    report.picture = files.picture;
    report.errors = files.errors.iter().map(ToString::to_string).collect();
    report.errors.extend(verdict::nothing_checked(&report));

    answer(arguments.json, json::of(&report), &report)?;
    for error in &report.errors {
        warn(format_args!("error: {error}"));
    }
    if report.problem().is_some() {
        Ok(Status::Fails)
    } else if report.errors.is_empty() {
        Ok(Status::Holds)
    } else {
        Ok(Status::BadInput)
    }
}

fn from_dumps(
    arguments: &Arguments,
    allowed: Allowed,
    inputs: &Inputs,
) -> Result<(Report, Vec<Arm>)> {
    let mut arms = Vec::new();
    for path in &arguments.files {
        arms.push(Arm::read(inputs, path)?);
        check_size(&arms).map_err(FileError::at(path))?;
    }
    let analysis = Analysis::new(&arms, &allowed)
        .map_err(|error| FileError::new(&arguments.files[error.index], error))?;
    Ok((Report::new(&arms[0], analysis, allowed), arms))
}

fn from_generator(arguments: &Arguments, allowed: Allowed) -> Result<(Report, Vec<Arm>)> {
    let program = arguments.generator.clone().map(|command| Program {
        command,
        timeout: arguments.timeout,
    });
    let built_in = BuiltIn(&Generated::by_core);
    let (generator, region, showcase): (&dyn Generator, _, _) = match &program {
        Some(program) => (program, PROGRAM_REGION, Vec::new()),
        None => (&built_in, BUILT_IN_REGION, BuiltIn::showcase()),
    };
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let experiment = Experiment {
        generator,
        seed: arguments.seed,
        seeds: arguments.seeds,
        region: arguments.region.unwrap_or(region.into()),
        pulls: arguments.set.clone(),
        showcase,
        allowed: &allowed,
        jobs: arguments.jobs.unwrap_or(cores),
    };
    let mut outcome = experiment.run()?;
    let arms = mem::take(&mut outcome.showcase);
    let analysis = Analysis::new(&arms, &allowed)
        .map_err(|error| FileError::new("the generator".as_ref(), error))?;
    let mut report = Report::new(&arms[0], analysis, allowed);
    report.sweep = Some(Sweep {
        seeds: arguments.seeds.get(),
        outcome,
    });
    Ok((report, arms))
}
