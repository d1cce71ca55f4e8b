//! Findings as sentences. Each says only what the arms show.

use super::report::Port;
use rampcheck_proptests::levers::{Caveat, Counterexample, Problem, Settings, Unanswered};
use std::fmt::Display;

/// A longer list ends with a count.
pub const MAX_LISTED: usize = 8;

/// Items as in `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MAX_LISTED {
        let rest = items.split_off(MAX_LISTED - 1);
        items.push(format!("{} more", rest.len()));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// Names as in `` `a` and `b` ``.
pub fn names(names: impl IntoIterator<Item = impl Display>) -> String {
    list(names.into_iter().map(|name| format!("`{name}`")))
}

/// A lever's name, as in `coal.size + iron.size`. Past `room` controls, it ends with a count.
pub fn lever(controls: &[String], room: usize) -> String {
    if controls.len() <= room {
        return controls.join(" + ");
    }
    let (named, rest) = controls.split_at(room - 1);
    format!("{} + {} more", named.join(" + "), rest.len())
}

fn entities(count: usize) -> String {
    let noun = if count == 1 { "entity" } else { "entities" };
    format!("{count} {noun}")
}

fn values(settings: &Settings) -> String {
    let assignment = |(control, value)| format!("`{control}` = {value}");
    list(settings.iter().map(assignment))
}

/// Says that a lever reshuffles some kinds.
pub fn reshuffles(lever: &[String], kinds: &[String]) -> String {
    let subject = match lever {
        [control] => format!("`{control}`"),
        _ => format!("Changing {}", names(lever)),
    };
    format!(
        "{subject} reshuffles {} far from any other change: they probably share a random stream.",
        names(kinds)
    )
}

/// What switching a kind off lost, as a clause, if that is the problem.
pub fn loss(problem: &Problem) -> Option<String> {
    let Problem::Loses {
        switched_off,
        kind,
        count,
    } = problem
    else {
        return None;
    };
    Some(format!(
        "switching {} off loses {count} of `{kind}`",
        names(switched_off)
    ))
}

pub fn problem(failure: &Counterexample) -> String {
    let before = &failure.before.label;
    let after = &failure.after.label;
    match &failure.problem {
        Problem::Unrepeatable(count) => format!(
            "The same request gave two maps: {before} and {after} have equal controls, \
             but differ in {}.",
            entities(*count)
        ),
        Problem::PartDiffers(count) => format!(
            "A part made alone differs from its cut from the whole: {after} and {before} differ \
             there in {}.",
            entities(*count)
        ),
        Problem::Reshuffles { lever, kinds } => reshuffles(lever, kinds),
        Problem::Loses {
            switched_off,
            kind,
            count,
        } => format!(
            "Switching {} off loses {count} of `{kind}`, when it should only bring some back.",
            names(switched_off)
        ),
        Problem::NotAdditive { count, first } => format!(
            "What returns in {after} and what returns with each kind off differ in {}, \
             the first at {first}.",
            entities(*count)
        ),
    }
}

pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::Repeated {
            arm,
            kind,
            at,
            count,
        } => format!(
            "{arm} lists the `{kind}` at {at} more than once. Each entity counts once, which \
             drops {}.",
            entities(*count)
        ),
        Caveat::NotControls(keys) => format!(
            "What `read_back` has under {} differs between arms, but is taken for no control: \
             no arm requests it, and it steers no kind.",
            names(keys)
        ),
        Caveat::ChangedNothing(settings) if settings.is_empty() => {
            "An arm lacks some of the baseline's controls, and changed nothing.".into()
        }
        Caveat::ChangedNothing(settings) => {
            let read_back = |(control, value)| format!("`{control}` was read back as {value}");
            format!(
                "{} and changed nothing.",
                list(settings.iter().map(read_back))
            )
        }
        Caveat::SameAsBaseline(arm) => {
            format!("{arm} reads back the same controls as the baseline.")
        }
        Caveat::WrongBaseline {
            baseline,
            kinds,
            better,
        } => format!(
            "The baseline, {baseline}, has {} switched off; {better} should come first.",
            names(kinds)
        ),
        Caveat::NotReadBack { control, asked } => {
            format!("`{control}` = {asked} was not read back, so its arm is left out.")
        }
        Caveat::MovesRegion(settings) => {
            format!(
                "{} changed the region, so its arm is left out.",
                values(settings)
            )
        }
        Caveat::NotNumeric(controls) => format!(
            "No value was tried for {}; --set gives one to a control that is no number.",
            names(controls)
        ),
        Caveat::NoPart(region) => {
            format!("The generator gave no part of {region}, so none was held to the whole.")
        }
    }
}

/// The arm that a question needs, or else why more arms would not help.
pub fn reason(unanswered: &Unanswered) -> String {
    match unanswered {
        Unanswered::NeedsFamilyArm(role) => format!("an arm that changes only `{role}` controls"),
        Unanswered::NeedsOffArm => "an arm that switches a kind off".into(),
        Unanswered::NeedsAllOff(prefixes) => {
            format!("an arm with all of {} off", prefixes.join(", "))
        }
        Unanswered::NeedsEachOff(prefixes) => {
            let needed = |prefix| format!("an arm with only {prefix} off");
            list(prefixes.iter().map(needed))
        }
        Unanswered::ChangedNothing(arm) => format!("{arm} changed nothing"),
        Unanswered::NotOff(arm) => {
            format!("{arm} sets a control to 0, but its kind is still there")
        }
        Unanswered::NoEffectSeen => "no effect seen in these arms".into(),
        Unanswered::Allowed => "the only effects seen are allowed".into(),
        Unanswered::OnlyOne(prefix) => format!("{prefix} is the only one of its family on the map"),
        Unanswered::Unrepeatable => "arms with equal controls disagree".into(),
        Unanswered::WrongBaseline => "the baseline has kinds switched off".into(),
    }
}

/// What follows the name of a question that has no answer.
pub fn unanswered(why: &Unanswered) -> String {
    let lead = match why {
        Unanswered::NeedsFamilyArm(_)
        | Unanswered::NeedsOffArm
        | Unanswered::NeedsAllOff(_)
        | Unanswered::NeedsEachOff(_) => "can't tell; it needs ",
        Unanswered::NoEffectSeen | Unanswered::Allowed => "",
        Unanswered::OnlyOne(_) => "does not apply; ",
        Unanswered::ChangedNothing(_)
        | Unanswered::NotOff(_)
        | Unanswered::Unrepeatable
        | Unanswered::WrongBaseline => "can't tell; ",
    };
    format!("{lead}{}.", reason(why))
}

pub fn port(port: &Port) -> String {
    let surplus: usize = port.kinds.values().map(|kind| kind.over).sum();
    let explained: usize = port.kinds.values().map(|kind| kind.explained).sum();
    let label = &port.label;
    format!("{label} has a surplus of {surplus}, of which the rule would remove {explained}.")
}
