//! The tables of a report.

use super::wording;
use crate::table::table;
use rampcheck_proptests::levers::{Allowed, ArmReport, Effect, Effects, Finding, Port, Row};
use rampcheck_proptests::text::printable;
use std::collections::BTreeSet;

/// With more kinds than this, a column for each would not fit a terminal.
const MAX_COLUMNS: usize = 8;
const MAX_CONTROLS_NAMED: usize = 2;

/// Controls against kinds.
pub fn effects(effects: &Effects, allowed: &Allowed) -> String {
    let rows = effects.rows.values();
    let kinds: BTreeSet<&String> = rows.flat_map(|row| row.kinds.keys()).collect();
    if kinds.is_empty() {
        String::new()
    } else if kinds.len() <= MAX_COLUMNS {
        effects_in_columns(effects, allowed, &kinds)
    } else {
        effects_in_rows(effects, allowed)
    }
}

fn effects_in_columns(effects: &Effects, allowed: &Allowed, kinds: &BTreeSet<&String>) -> String {
    let names: Vec<String> = kinds.iter().map(|kind| printable(kind)).collect();
    let mut header = vec!["control"];
    header.extend(names.iter().map(String::as_str));
    let rows = effects.rows.iter().map(|(lever, row)| {
        let mut cells = vec![heading(lever, row)];
        for &kind in kinds {
            let finding = row.kinds.get(kind);
            let is_allowed = allowed.covers(lever, kind);
            cells.push(finding.map_or("none".into(), |it| cell(it, is_allowed)));
        }
        cells
    });
    table(&header, 0..0, rows)
}

fn effects_in_rows(effects: &Effects, allowed: &Allowed) -> String {
    let mut rows = Vec::new();
    for (lever, row) in &effects.rows {
        let mut heading = Some(heading(lever, row));
        for (kind, finding) in &row.kinds {
            if finding.effect != Effect::None {
                let effect = cell(finding, allowed.covers(lever, kind));
                rows.push(vec![
                    heading.take().unwrap_or_default(),
                    kind.clone(),
                    effect,
                ]);
            }
        }
        if let Some(heading) = heading {
            rows.push(vec![heading, "any".into(), "none".into()]);
        }
    }
    table(&["control", "kind", "effect"], 0..0, rows.into_iter())
}

fn heading(lever: &[String], row: &Row) -> String {
    let name = wording::lever(lever, MAX_CONTROLS_NAMED);
    if row.is_judged {
        name
    } else {
        format!("{name} (not judged)")
    }
}

fn cell(finding: &Finding, is_allowed: bool) -> String {
    let name = finding.effect.name();
    if finding.effect <= Effect::Own {
        return name.into();
    }
    let remark = if is_allowed { " (allowed)" } else { "" };
    format!("{name} +{} -{}{remark}", finding.added, finding.removed)
}

/// The baseline's kinds, and those that each other arm changed.
pub fn arms(arms: &[ArmReport]) -> String {
    let mut rows = Vec::new();
    for (index, arm) in arms.iter().enumerate() {
        let mut label = Some(arm.label.clone());
        for (name, kind) in &arm.kinds {
            if index > 0 && kind.added + kind.removed == 0 {
                continue;
            }
            let mut counts = vec![kind.count, kind.added, kind.removed];
            if let Some(local) = &kind.local {
                counts.extend([local.explained, local.false_alarms]);
            }
            let mut row = vec![label.take().unwrap_or_default(), name.clone()];
            row.extend(counts.iter().map(usize::to_string));
            rows.push(row);
        }
        if let Some(label) = label {
            rows.push(vec![label, "no change".into()]);
        }
    }
    let mut header = vec!["arm", "kind", "count", "added", "removed"];
    if rows.iter().any(|row| row.len() > header.len()) {
        header.extend(["explained", "false alarms"]);
    }
    table(&header, 2..7, rows.into_iter())
}

pub fn port(port: &Port) -> String {
    let rows = port.kinds.iter().map(|(name, kind)| {
        let counts = [kind.count, kind.over, kind.under, kind.explained];
        let mut row = vec![name.clone()];
        row.extend(counts.iter().map(usize::to_string));
        row
    });
    let header = ["kind in the port", "count", "over", "under", "rule removes"];
    table(&header, 1..5, rows)
}
