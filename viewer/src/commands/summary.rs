//! The end of a hunt or a check: as tables, as JSON, and as an exit status.

use super::{Result, Status, answer, warn};
use crate::table::table;
use rampcheck_proptests::files::step_text;
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Count, Coverage, Failure, Replay, Report, Scenario};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

/// The JSON lists this many offending pixels.
const LISTED_PIXELS: usize = 4;
const LISTED_REFUSALS: usize = 20;

/// Prints a report, whose JSON is `value`, and says how the program ends.
pub fn conclude(report: &Report, as_json: bool, value: Value) -> Result<Status> {
    answer(as_json, value, text(report))?;
    if let Some(failure) = &report.failure {
        annotate(failure);
        return Ok(Status::Fails);
    }
    if report.is_interrupted {
        return Ok(Status::Interrupted);
    }
    match report.inconclusive() {
        Some(reason) => {
            super::complain(reason);
            Ok(Status::BadInput)
        }
        None => Ok(Status::Holds),
    }
}

/// A folder that can't be written costs the files, never the report.
pub fn write_or_warn(failure: &mut Failure, out: &Path, options: &[OsString]) {
    if let Err(error) = failure.write(out, options) {
        warn(format_args!(
            "warning: the failure's files were not all written: {error}"
        ));
    }
}

/// Says which steps were refused.
pub fn warn_of_refusals(
    file: Option<&Path>,
    scenario: &Scenario,
    refusals: &BTreeMap<usize, String>,
) {
    let name = file.map_or("the scene".into(), |path| {
        printable(&path.to_string_lossy())
    });
    for (number, reason) in refusals.iter().take(LISTED_REFUSALS) {
        let step = step_text(scenario.steps[number - 1]);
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

fn text(report: &Report) -> String {
    let mut text = String::new();
    if let Some(coverage) = &report.coverage
        && report.failure.is_none()
        && coverage.states().any(|(_, cases)| cases > 0)
    {
        text += &states_table(coverage, report.tally.cases);
        text += "\n\n";
    }
    let rows = report.tally.counts.iter().map(count_row);
    text += &table(&["invariant", "checked", "", "result"], 1..2, rows);
    text += "\n\n";
    if let Some(coverage) = &report.coverage
        && let Some(total) = coverage.sites()
    {
        text += &format!(
            "Ramps were built on {} of the map's {total} sites.\n",
            coverage.sites_tried()
        );
    }
    text + &report.conclusion()
}

fn count_row(count: &Count) -> Vec<String> {
    let invariant = count.invariant;
    let mut row = vec![
        invariant.name.into(),
        String::new(),
        String::new(),
        count.result(),
    ];
    if count.checked > 0 || !count.failed {
        row[1] = count.checked.to_string();
        row[2] = invariant.unit.into();
    }
    row
}

/// In two columns, since there are many.
fn states_table(coverage: &Coverage, all_cases: u64) -> String {
    let states: Vec<_> = coverage.states().collect();
    let entry = |index: usize| {
        let (name, cases) = states[index];
        let share = 100.0 * cases as f64 / all_cases as f64;
        [name.to_string(), format!("{share:.1}%")]
    };
    let height = states.len().div_ceil(2);
    let rows = (0..height).map(|row| {
        (row..states.len())
            .step_by(height)
            .flat_map(entry)
            .collect()
    });
    table(
        &["cases that reach", "share", "cases that reach", "share"],
        0..0,
        rows,
    )
}

pub fn json(report: &Report) -> Value {
    let invariants = report.tally.counts.iter().map(|count| {
        json!({
            "name": count.invariant.name,
            "checked": count.checked,
            "unit": count.invariant.unit,
            "failed": count.failed,
            "skipped": count.skip_reason(),
            "omitted": count.omitted,
        })
    });

    json!({
        "seed": report.seed,
        "cases": report.tally.cases,
        "seconds": report.seconds,
        "invariants": invariants.collect::<Value>(),
        "states": report.coverage.as_ref().map(states_json),
        "sites": report.coverage.as_ref().and_then(sites_json),
        "failure": report.failure.as_ref().map(failure_json),
        "interrupted": report.is_interrupted,
        "error": report.inconclusive().filter(|_| !report.is_interrupted),
    })
}

fn states_json(coverage: &Coverage) -> Value {
    let entry = |(name, cases)| json!({"name": name, "cases": cases});
    coverage.states().map(entry).collect()
}

fn sites_json(coverage: &Coverage) -> Option<Value> {
    let total = coverage.sites()?;
    Some(json!({"tried": coverage.sites_tried(), "total": total}))
}

fn failure_json(failure: &Failure) -> Value {
    let violation = &failure.violation;

    let pixels = violation.pixels.iter().take(LISTED_PIXELS);
    let pixels =
        pixels.map(|mark| json!({"x": mark.at.x, "y": mark.at.y, "rgb": mark.colour.to_string()}));
    json!({
        "invariant": violation.invariant,
        "sentence": violation.sentence,
        "others": failure.others,
        "index": failure.index,
        "case": failure.case_file.as_deref().map(Path::to_string_lossy),
        "picture": failure.picture_file.as_deref().map(Path::to_string_lossy),
        "steps": failure.scenario.steps.len(),
        "cells": failure.scenario.region().area(),
        "step": violation.step,
        "pixels": pixels.collect::<Value>(),
        "replays": match failure.replay {
            Replay::Untried => None,
            Replay::Minimal | Replay::Unfinished => Some(true),
            Replay::Erratic | Replay::Misread => Some(false),
        },
    })
}

/// Under GitHub Actions, a line of this form becomes an annotation on the run.
fn annotate(failure: &Failure) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let data = |text: &str| {
        let lines: Vec<_> = text
            .lines()
            .map(|line| printable(line).replace('%', "%25"))
            .collect();
        lines.join("%0A")
    };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let violation = &failure.violation;
    let file = match &failure.case_file {
        Some(path) => format!("file={},", property(&path.to_string_lossy())),
        None => String::new(),
    };
    let title = property(&format!("{} fails", violation.invariant));
    warn(format_args!(
        "::error {file}title={title}::{}",
        data(&violation.sentence)
    ));
}
