//! A generator that is a program, run once for each arm.

use super::{Generator, GeneratorError, Request};
use crate::files::Disk;
use crate::levers::{Arm, Setting};
use crate::process::{CommandLine, Process, ProcessError};
use serde::Serialize;
use serde_json::Value;
use std::time::Duration;

/// A program that reads a request from its standard input, and writes an arm to the file it names.
#[derive(Clone, Debug)]
pub struct Program {
    /// What to run.
    pub command: CommandLine,
    /// How long it may take for one arm.
    pub timeout: Duration,
}

#[derive(Serialize)]
struct Message<'a> {
    #[serde(flatten)]
    request: &'a Request,
    file: String,
}

impl Generator for Program {
    fn generate(&self, request: &Request) -> Result<Arm, GeneratorError> {
        let not_run = |error: ProcessError| {
            GeneratorError::new(request, &format!("`{}` {}", self.command, error.cause))
        };
        let mut process = Process::start(&self.command).map_err(not_run)?;
        let file = process.folder().join("arm.json");
        let message = Message {
            request,
            file: file.to_string_lossy().into(),
        };
        let line = serde_json::to_string(&message).expect("all keys are strings");
        let finished = process.finish(&line, self.timeout);

        let failed = |cause: String| GeneratorError {
            last_output: process.last_output().to_string(),
            ..GeneratorError::new(&message, &format!("`{}` {cause}", self.command))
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
}
