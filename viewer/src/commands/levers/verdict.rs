//! The one or two sentences that open a report.

use super::report::{Report, Sweep};
use super::wording::{self, list, names};
use rampcheck_proptests::levers::{Effect, Note, Problem, Row};
use rampcheck_proptests::text::{counted, printable};
use std::collections::BTreeSet;

pub fn sentences(report: &Report) -> Vec<String> {
    if report.problem().is_some() {
        return failing(report);
    }
    match nothing_checked(report) {
        Some(reason) => vec![reason],
        None => passing(report),
    }
}

/// Why the run could not have failed, if it could not.
pub fn nothing_checked(report: &Report) -> Option<String> {
    let has_port = report.port.as_ref().is_some_and(|port| {
        let mut kinds = port.kinds.values();
        kinds.any(|kind| kind.count + kind.under > 0)
    });
    if report.problem().is_some() || has_port {
        return None;
    }
    let reason = match &report.sweep {
        Some(sweep) => why_sweep_is_idle(report, sweep)?,
        None if report.analysis.checks > 0 => return None,
        None => why_dumps_are_idle(report),
    };
    Some(printable(&format!("Nothing was checked: {reason}")))
}

fn why_sweep_is_idle(report: &Report, sweep: &Sweep) -> Option<String> {
    let outcome = &sweep.outcome;
    if outcome.effects.show_a_change() {
        None
    } else if outcome.repeats == 0 {
        Some("no map has an entity inside its region.".into())
    } else if outcome.pulls > 0 {
        Some(why_no_change(report))
    } else {
        None
    }
}

fn why_dumps_are_idle(report: &Report) -> String {
    let effects = report.effects();
    if report.analysis.arms.len() == 1 {
        "there is no arm to compare with the baseline.".into()
    } else if effects.rows.is_empty() {
        "no arm differs from the baseline in a control.".into()
    } else if !effects.show_a_change() {
        why_no_change(report)
    } else if effects.rows.values().any(|row| row.is_judged) {
        "no control that steers a kind changed anything while another kind was on the map.".into()
    } else {
        let controls: BTreeSet<&String> = effects.rows.keys().flatten().collect();
        format!(
            "each arm changes a control that steers no kind, among {}. \
             A kind's `control` is the prefix of those that steer it.",
            names(controls)
        )
    }
}

fn why_no_change(report: &Report) -> String {
    let is_cause = |note: &&Note| {
        matches!(
            note,
            Note::ChangedNothing(_) | Note::NotReadBack { .. } | Note::MovesRegion(_)
        )
    };
    let causes: Vec<&Note> = report.notes().iter().filter(is_cause).collect();
    match causes[..] {
        [only] => wording::note(only),
        _ => "no control changed an entity inside the region.".into(),
    }
}

/// The kinds on which a lever has an effect, without those that it is allowed to disturb.
fn unallowed(report: &Report, lever: &[String], row: &Row, effect: Effect) -> Vec<String> {
    let mut kinds = Vec::new();
    for (kind, finding) in &row.kinds {
        if row.is_judged && finding.effect == effect && !report.allowed.covers(lever, kind) {
            kinds.push(kind.clone());
        }
    }
    kinds
}

fn failing(report: &Report) -> Vec<String> {
    let Some(shown) = report.problem() else {
        return Vec::new();
    };
    let Problem::Reshuffles { lever, kinds } = shown.problem else {
        return vec![wording::problem(&shown)];
    };
    // A shrunk case may show fewer kinds than the table does.
    let mut all_kinds = kinds.clone();
    let mut other_levers = Vec::new();
    for (controls, row) in &report.effects().rows {
        let reshuffled = unallowed(report, controls, row, Effect::Reshuffled);
        if controls == lever && !reshuffled.is_empty() {
            all_kinds = reshuffled;
        } else if !reshuffled.is_empty() {
            other_levers.push(format!(
                "`{}`",
                wording::lever(controls, wording::MAX_LISTED)
            ));
        }
    }
    let mut also = Vec::new();
    if !other_levers.is_empty() {
        also.push(format!("kinds are reshuffled by {}", list(other_levers)));
    }
    if report
        .sweep
        .as_ref()
        .is_some_and(|it| it.outcome.differing_parts > 0)
    {
        also.push("a part made alone differs from its cut from the whole".into());
    }
    let mut failures = report.analysis.failures.iter();
    also.extend(failures.find_map(|failure| wording::loss(&failure.problem)));
    let mut sentences = vec![wording::reshuffles(lever, &all_kinds)];
    if !also.is_empty() {
        sentences.push(format!("Also, {}.", also.join(", and ")));
    }
    sentences
}

fn passing(report: &Report) -> Vec<String> {
    let mut sentences = vec![disturbances(report)];
    if let Some(note @ Note::WrongBaseline { .. }) = report.notes().first() {
        sentences.push(wording::note(note));
    }
    if let Some(Sweep { seeds, outcome }) = &report.sweep {
        let seeds = counted((*seeds).into(), "seed");
        let parts = match outcome.parts {
            0 => "",
            _ => ", and a part equalled its cut from the whole",
        };
        sentences.push(format!(
            "Over {seeds}, the same request gave the same map{parts}."
        ));
    }
    sentences
}

/// The worst that the judged levers did.
fn disturbances(report: &Report) -> String {
    let checks = match &report.sweep {
        Some(sweep) => sweep.outcome.checks,
        None => report.analysis.checks,
    };
    let rows = &report.effects().rows;
    if checks == 0 || rows.is_empty() {
        return match &report.port {
            Some(port) => format!("The port {}", wording::port(port)),
            None if checks > 0 => "A part made alone equals its cut from the whole.".into(),
            None => {
                "No control was judged: none both steers a kind and has another to disturb.".into()
            }
        };
    }
    let kinds_with = |effect| {
        let kinds = rows
            .iter()
            .flat_map(|(lever, row)| unallowed(report, lever, row, effect));
        kinds.collect::<BTreeSet<String>>()
    };
    let has_unjudged = rows.values().any(|row| !row.is_judged);
    let subject = if has_unjudged {
        "control that steers a kind"
    } else {
        "control"
    };
    let proviso = if report.allowed.0.is_empty() {
        ""
    } else {
        ", beyond what is allowed"
    };
    let one_way = kinds_with(Effect::OneWay);
    let local = kinds_with(Effect::Local);
    if !one_way.is_empty() {
        format!(
            "No {subject} reshuffles another kind{proviso}, but {} changed one way, far from any \
             other change.",
            names(one_way)
        )
    } else if !local.is_empty() {
        format!(
            "No {subject} reshuffles another kind{proviso}: {} changed only where something else did.",
            names(local)
        )
    } else {
        format!("No effect of a {subject} on another kind was seen in these arms{proviso}.")
    }
}
