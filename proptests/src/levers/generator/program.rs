//! A generator that is a program, run once for each arm.

use super::{ArmRequest, Generator, GeneratorError};
use crate::files::Disk;
use crate::levers::{Arm, Setting};
use crate::process::{CommandLine, Process};
use serde::Serialize;
use serde_json::Value;
use std::time::Duration;

impl Generator {
    /// A program that reads a request from its standard input, and writes an arm to the file that
    /// the request names. It has `timeout` for one arm.
    pub fn program(command: CommandLine, timeout: Duration) -> Self {
        Self::new(move |request| run(&command, timeout, request))
    }
}

#[derive(Serialize)]
struct Message<'a> {
    #[serde(flatten)]
    request: &'a ArmRequest,
    file: String,
}

fn run(
    command: &CommandLine,
    timeout: Duration,
    request: &ArmRequest,
) -> Result<Arm, GeneratorError> {
    let mut process = Process::start(command)
        .map_err(|error| GeneratorError::new(request, &format!("`{command}` {}", error.cause)))?;
    let file = process.folder().join("arm.json");
    let message = Message {
        request,
        file: file.to_string_lossy().into(),
    };
    let line = serde_json::to_string(&message).expect("all keys are strings");
    let finished = process.finish(&line, timeout);

    let failed = |cause: String| GeneratorError {
        last_output: process.last_output().to_string(),
        ..GeneratorError::new(&message, &format!("`{command}` {cause}"))
    };
    finished.map_err(|error| failed(error.cause.to_string()))?;
    if !file.is_file() {
        return Err(failed("wrote nothing to the request's `file`".into()));
    }
    let arm = Arm::read(&Disk, &file)
        .map_err(|error| failed(format!("wrote no valid arm: {}", error.cause)))?;
    if arm.seed != Setting::from(Value::from(request.seed)) {
        return Err(failed(format!("wrote an arm whose seed is {}", arm.seed)));
    }
    Ok(arm)
}
