//! What is printed at the end of a hunt or a check, and the exit status.

mod github;
mod json;
mod text;

pub use json::report_json;

use super::terminal::{print_error, print_result, warn};
use super::{Result, Status};
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Failure, Report, Scenario};
use serde_json::Value;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

const LISTED_REFUSALS: usize = 20;

/// Prints a report, whose JSON is `value`, and says how the program ends.
pub fn conclude(report: &Report, as_json: bool, value: Value) -> Result<Status> {
    print_result(as_json, value, text::report_text(report))?;
    if let Some(failure) = &report.failure {
        github::annotate(failure);
        return Ok(Status::Fails);
    }
    if report.is_interrupted {
        return Ok(Status::Interrupted);
    }
    match report.inconclusive() {
        Some(reason) => {
            print_error(reason);
            Ok(Status::BadInput)
        }
        None => Ok(Status::Holds),
    }
}

/// Writes a failure's files. If that fails, the report must still be printed.
pub fn write_or_warn(failure: &mut Failure, out: &Path, options: &[OsString]) {
    if let Err(error) = failure.write(out, options) {
        warn(format_args!(
            "warning: the failure's files were not all written: {error}"
        ));
    }
}

/// Says which steps were refused.
pub fn warn_of_refusals(file: &Path, scenario: &Scenario, refusals: &BTreeMap<usize, String>) {
    let name = printable(&file.to_string_lossy());
    for (number, reason) in refusals.iter().take(LISTED_REFUSALS) {
        let step = scenario.steps[number - 1];
        let reason = printable(reason);
        warn(format_args!(
            "warning: {name}: step {number}, `{step}`, is refused: {reason}"
        ));
    }
    if refusals.len() > LISTED_REFUSALS {
        let more = refusals.len() - LISTED_REFUSALS;
        warn(format_args!(
            "warning: {name}: {more} more steps are refused"
        ));
    }
}
