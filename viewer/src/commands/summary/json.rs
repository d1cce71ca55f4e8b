//! A report as JSON. `docs/formats.md` lists the fields.

use rampcheck_proptests::{Coverage, Failure, Replay, Report};
use serde_json::{Value, json};
use std::path::Path;

/// The JSON lists this many offending pixels.
const LISTED_PIXELS: usize = 4;

pub fn report_json(report: &Report) -> Value {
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
