//! The four questions about families, as lines of the report.

use super::wording::{list, loss, unanswered};
use rampcheck_proptests::levers::{Analysis, ArmReport, Problem, Questions, Unanswered};

/// There are none unless the kinds have at least two roles.
pub fn lines(analysis: &Analysis) -> Vec<String> {
    let Some(questions) = &analysis.questions else {
        return Vec::new();
    };
    let mut lines = direction(questions);
    lines.push(format!(
        "One-way:   {}",
        one_way(analysis, &questions.one_way)
    ));
    lines.push(format!("Additive:  {}", additive(analysis, questions)));
    if let Some(widest) = questions.widest {
        lines.extend(local(&analysis.reports[0], &analysis.reports[widest]));
    }
    lines
}

/// What moves comes first.
fn direction(questions: &Questions) -> Vec<String> {
    let mut moving = Vec::new();
    let mut rest = Vec::new();
    for (role, answer) in &questions.moves {
        let others = list(questions.moves.keys().filter(|other| *other != role));
        match answer {
            Ok(moved) if moved.is_empty() => {
                rest.push(format!(
                    "no effect of {role} on {others} seen in these arms."
                ));
            }
            Ok(moved) => moving.push(format!("{role} moves {}.", list(moved))),
            Err(reason) => rest.push(format!(
                "whether {role} moves {others}, {}",
                unanswered(reason)
            )),
        }
    }
    let lines = moving.into_iter().chain(rest);
    lines.map(|line| format!("Direction: {line}")).collect()
}

fn one_way(analysis: &Analysis, answer: &Result<bool, Unanswered>) -> String {
    let failures = analysis.failures.iter();
    let losses = failures.filter_map(|failure| loss(&failure.problem));
    match answer {
        Ok(true) => "holds; switching a kind off only adds to the other family.".into(),
        Ok(false) => format!("FAILS; {}.", list(losses)),
        Err(reason) => unanswered(reason),
    }
}

fn additive(analysis: &Analysis, questions: &Questions) -> String {
    if let Err(reason) = &questions.additive {
        return unanswered(reason);
    }
    for failure in &analysis.failures {
        if let Problem::NotAdditive { count, first } = &failure.problem {
            return format!(
                "FAILS; all off and the union of each off differ in {count}, the first at {first}."
            );
        }
    }
    let joint = questions.joint.unwrap_or(0);
    format!("holds; all off brings back what each off does, and {joint} joint.")
}

fn local(baseline: &ArmReport, arm: &ArmReport) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, kind) in &arm.kinds {
        let Some(score) = &kind.overlap else {
            continue;
        };
        if kind.added + score.false_alarms == 0 {
            continue;
        }
        let kept = baseline.kinds.get(name).map_or(0, |kind| kind.count);
        lines.push(format!(
            "Local:     in {}, box overlap explains {} of {} suppressed {name}, \
             with {} false alarms among {kept} kept.",
            arm.label, score.explained, kind.added, score.false_alarms
        ));
        if let Some(grid) = &score.grid {
            lines.push(format!(
                "           Groups of them: {}, of which {} hold an overlapped cell. \
                 Kept ones that touch them: {}.",
                grid.groups, grid.groups_with_overlap, grid.kept_touching
            ));
            lines.push(format!(
                "           The rival rule, one in the cell, explains {}, with {} false alarms.",
                grid.in_cell_explained, grid.in_cell_false_alarms
            ));
        }
    }
    lines
}
