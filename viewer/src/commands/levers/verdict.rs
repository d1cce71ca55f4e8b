//! The one or two sentences that open a report.

use super::report::LeverReport;
use super::unchecked::nothing_checked;
use super::wording::{self, names};
use rampcheck_proptests::levers::{
    Analysis, Caveat, Counterexample, Effect, LeverEffects, Problem,
};
use rampcheck_proptests::text::counted;
use std::collections::BTreeSet;

pub fn sentences(report: &LeverReport) -> Vec<String> {
    if let Some(failure) = report.failure() {
        return failing(&report.analysis, failure);
    }
    match nothing_checked(report) {
        Some(reason) => vec![reason],
        None => passing(report),
    }
}

/// The kinds on which a judged lever has an effect, without those that it is allowed to disturb.
fn disturbed(effects: &LeverEffects, effect: Effect) -> Vec<String> {
    let mut kinds = Vec::new();
    for (kind, worst) in &effects.kinds {
        if effects.is_judged && worst.effect == effect && !worst.is_allowed {
            kinds.push(kind.clone());
        }
    }
    kinds
}

fn failing(analysis: &Analysis, failure: &Counterexample) -> Vec<String> {
    let Problem::Reshuffles { lever, kinds } = &failure.problem else {
        return vec![wording::problem(failure)];
    };
    // A shrunk failure may show fewer kinds than the table does.
    let mut all_kinds = kinds.clone();
    let mut other_levers = Vec::new();
    for (controls, effects) in &analysis.effects {
        let reshuffled = disturbed(effects, Effect::Reshuffled);
        if reshuffled.is_empty() {
            continue;
        }
        if controls == lever {
            all_kinds = reshuffled;
        } else {
            other_levers.push(wording::lever(controls, wording::MAX_LISTED));
        }
    }
    let mut also = Vec::new();
    if !other_levers.is_empty() {
        also.push(format!("kinds are reshuffled by {}", names(other_levers)));
    }
    if let Some(sweep) = &analysis.sweep
        && sweep.differing_parts > 0
    {
        also.push("a part made alone differs from its cut from the whole".into());
    }
    let mut failures = analysis.failures.iter();
    also.extend(failures.find_map(|failure| wording::loss(&failure.problem)));
    let mut sentences = vec![wording::reshuffles(lever, &all_kinds)];
    if !also.is_empty() {
        sentences.push(format!("Also, {}.", also.join(", and ")));
    }
    sentences
}

fn passing(report: &LeverReport) -> Vec<String> {
    let mut sentences = vec![disturbances(report)];
    if let Some(caveat @ Caveat::WrongBaseline { .. }) = report.analysis.caveats.first() {
        sentences.push(wording::caveat(caveat));
    }
    if let Some(sweep) = &report.analysis.sweep {
        let seeds = counted(sweep.seeds.into(), "seed");
        let parts = match sweep.parts {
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
fn disturbances(report: &LeverReport) -> String {
    let checks = report.analysis.checks;
    let rows = &report.analysis.effects;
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
        let kinds = rows.values().flat_map(|row| disturbed(row, effect));
        kinds.collect::<BTreeSet<String>>()
    };
    let has_unjudged = rows.values().any(|row| !row.is_judged);
    let subject = if has_unjudged {
        "control that steers a kind"
    } else {
        "control"
    };
    let proviso = if report.has_allowances {
        ", beyond what is allowed"
    } else {
        ""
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
            "No {subject} reshuffles another kind{proviso}: {} changed only where something else \
             did.",
            names(local)
        )
    } else {
        format!("No effect of a {subject} on another kind was seen in these arms{proviso}.")
    }
}
