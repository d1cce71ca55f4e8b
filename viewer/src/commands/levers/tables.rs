//! The tables of a report.

use super::report::Port;
use super::wording;
use crate::table::table;
use rampcheck_proptests::levers::{Analysis, ArmReport, Effect, LeverEffects, WorstEffect};
use rampcheck_proptests::text::printable;
use std::collections::BTreeSet;

/// With more kinds than this, a column for each would not fit a terminal.
const MAX_COLUMNS: usize = 8;
const MAX_CONTROLS_NAMED: usize = 2;

/// Controls against kinds.
pub fn effects(analysis: &Analysis) -> String {
    let rows = analysis.effects.values();
    let kinds: BTreeSet<&String> = rows.flat_map(|row| row.kinds.keys()).collect();
    if kinds.is_empty() {
        String::new()
    } else if kinds.len() <= MAX_COLUMNS {
        effects_in_columns(analysis, &kinds)
    } else {
        effects_in_rows(analysis)
    }
}

fn effects_in_columns(analysis: &Analysis, kinds: &BTreeSet<&String>) -> String {
    let names: Vec<String> = kinds.iter().map(|kind| printable(kind)).collect();
    let mut header = vec!["control"];
    header.extend(names.iter().map(String::as_str));
    let rows = analysis.effects.iter().map(|(lever, effects)| {
        let mut cells = vec![heading(lever, effects)];
        for &kind in kinds {
            cells.push(effects.kinds.get(kind).map_or("none".into(), cell));
        }
        cells
    });
    table(&header, 0..0, rows)
}

fn effects_in_rows(analysis: &Analysis) -> String {
    let mut rows = Vec::new();
    for (lever, effects) in &analysis.effects {
        let mut group = Vec::new();
        for (kind, worst) in &effects.kinds {
            if worst.effect != Effect::None {
                group.push(vec![String::new(), kind.clone(), cell(worst)]);
            }
        }
        if group.is_empty() {
            group.push(vec![String::new(), "any".into(), "none".into()]);
        }
        group[0][0] = heading(lever, effects);
        rows.extend(group);
    }
    table(&["control", "kind", "effect"], 0..0, rows.into_iter())
}

fn heading(lever: &[String], effects: &LeverEffects) -> String {
    let name = wording::lever(lever, MAX_CONTROLS_NAMED);
    if effects.is_judged {
        name
    } else {
        format!("{name} (not judged)")
    }
}

fn cell(worst: &WorstEffect) -> String {
    let name = worst.effect.name();
    if worst.effect <= Effect::Own {
        return name.into();
    }
    let remark = if worst.is_allowed { " (allowed)" } else { "" };
    format!("{name} +{} -{}{remark}", worst.added, worst.removed)
}

/// The baseline's kinds, and those that each other arm changed.
pub fn arms(arms: &[ArmReport]) -> String {
    let mut rows = Vec::new();
    for (index, arm) in arms.iter().enumerate() {
        let mut group = Vec::new();
        for (name, kind) in &arm.kinds {
            if index > 0 && kind.added + kind.removed == 0 {
                continue;
            }
            let mut counts = vec![kind.count, kind.added, kind.removed];
            if let Some(score) = &kind.overlap {
                counts.extend([score.explained, score.false_alarms]);
            }
            let mut row = vec![String::new(), name.clone()];
            row.extend(counts.iter().map(usize::to_string));
            group.push(row);
        }
        if group.is_empty() {
            group.push(vec![String::new(), "no change".into()]);
        }
        group[0][0] = arm.label.clone();
        rows.extend(group);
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
