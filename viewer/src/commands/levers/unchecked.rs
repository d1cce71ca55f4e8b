//! Runs that could not have failed, and so are no pass.

use super::report::LeverReport;
use super::wording::{self, names};
use rampcheck_proptests::levers::{Analysis, Caveat, Sweep, WorstEffect};
use rampcheck_proptests::text::printable;
use std::collections::BTreeSet;

/// Why the run could not have failed, if it could not.
pub fn nothing_checked(report: &LeverReport) -> Option<String> {
    let has_port = report.port.as_ref().is_some_and(|port| {
        let mut kinds = port.kinds.values();
        kinds.any(|kind| kind.count + kind.under > 0)
    });
    if report.failure().is_some() || has_port {
        return None;
    }
    let analysis = &report.analysis;
    let reason = match &analysis.sweep {
        Some(sweep) => why_sweep_is_idle(analysis, sweep)?,
        None if analysis.checks > 0 => return None,
        None => why_dumps_are_idle(analysis),
    };
    Some(printable(&format!("Nothing was checked: {reason}")))
}

fn why_sweep_is_idle(analysis: &Analysis, sweep: &Sweep) -> Option<String> {
    if shows_a_change(analysis) {
        None
    } else if sweep.repeats == 0 {
        Some("no map has an entity inside its region.".into())
    } else if sweep.treatments > 0 {
        Some(why_no_change(analysis))
    } else {
        None
    }
}

fn why_dumps_are_idle(analysis: &Analysis) -> String {
    let effects = &analysis.effects;
    if analysis.arms.len() == 1 {
        "there is no arm to compare with the baseline.".into()
    } else if effects.is_empty() {
        "no arm differs from the baseline in a control.".into()
    } else if !shows_a_change(analysis) {
        why_no_change(analysis)
    } else if effects.values().any(|row| row.is_judged) {
        "no control that steers a kind changed anything while another kind was on the map.".into()
    } else {
        let controls: BTreeSet<&String> = effects.keys().flatten().collect();
        format!(
            "each arm changes a control that steers no kind, among {}. \
             A kind's `control` is the prefix of those that steer it.",
            names(controls)
        )
    }
}

fn why_no_change(analysis: &Analysis) -> String {
    let is_cause = |caveat: &&Caveat| {
        matches!(
            caveat,
            Caveat::ChangedNothing(_) | Caveat::NotReadBack { .. } | Caveat::MovesRegion(_)
        )
    };
    let causes: Vec<&Caveat> = analysis.caveats.iter().filter(is_cause).collect();
    match causes[..] {
        [only] => wording::caveat(only),
        _ => "no control changed an entity inside the region.".into(),
    }
}

fn shows_a_change(analysis: &Analysis) -> bool {
    let mut effects = analysis.effects.values().flat_map(|row| row.kinds.values());
    effects.any(WorstEffect::is_change)
}
