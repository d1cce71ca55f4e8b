//! A report as JSON. `docs/levers.md` lists the fields.

use super::report::LeverReport;
use super::{verdict, wording};
use rampcheck_proptests::levers::{ArmReport, KindReport, Problem, Questions};
use serde_json::{Map, Value, json};

pub fn of(report: &LeverReport) -> Value {
    let questions = report.analysis.questions.as_ref();
    let notes: Vec<String> = report
        .analysis
        .caveats
        .iter()
        .map(wording::caveat)
        .collect();
    let mut json = json!({
        "verdict": verdict::sentences(report).join(" "),
        "notes": notes,
        "seed": report.seed(),
        "seeds": report.analysis.sweep.as_ref().map(|sweep| sweep.seeds),
        "one_way": questions.and_then(|it| it.one_way.as_ref().ok()),
        "additive": questions.and_then(|it| it.additive.as_ref().ok()),
        "joint": questions.and_then(|it| it.joint),
        "port": report.port,
        "picture": report.picture.as_ref().map(|path| path.to_string_lossy()),
    });
    // These can be large, and `json!` would copy them.
    json["effects"] = effects(report).into();
    json["arms"] = report.analysis.reports.iter().map(arm).collect();
    json["moves"] = questions.map(moves).unwrap_or_default().into();
    json["missing"] = questions.map(missing).unwrap_or_default().into();
    json["failure"] = failure(report).into();
    if !report.errors.is_empty() {
        json["error"] = report.errors.join("\n").into();
    }
    json
}

fn effects(report: &LeverReport) -> Vec<Value> {
    let mut effects = Vec::new();
    for (lever, row) in &report.analysis.effects {
        let control = wording::lever(lever, wording::MAX_LISTED);
        for (kind, worst) in &row.kinds {
            effects.push(json!({
                "control": control,
                "kind": kind,
                "effect": worst.effect.name(),
                "seed": worst.seed,
                "added": worst.added,
                "removed": worst.removed,
            }));
        }
    }
    effects
}

fn failure(report: &LeverReport) -> Option<Value> {
    let failure = report.failure()?;
    let problem = match failure.problem {
        Problem::Unrepeatable(_) => "unrepeatable",
        Problem::PartDiffers(_) => "part-differs",
        Problem::Reshuffles { .. } => "reshuffled",
        Problem::Loses { .. } => "not-one-way",
        Problem::NotAdditive { .. } => "not-additive",
    };
    let replay = &report.replay;
    let files = replay.files.iter().map(|path| path.to_string_lossy());
    let mut json = json!({
        "problem": problem,
        "sentence": wording::problem(failure),
        "arms": [failure.before.label, failure.after.label],
        "files": Vec::from_iter(files),
        "replay": replay.from_files,
    });
    if let Some(request) = &failure.shrunk_to {
        json["seed"] = json!(request.seed);
        json["region"] = json!(failure.before.region);
        json["controls"] = json!(request.controls);
        json["rerun"] = json!(replay.on_generator);
    }
    Some(json)
}

fn arm(arm: &ArmReport) -> Value {
    let mut json = json!({
        "label": arm.label,
        "lever": arm.lever,
        "family": arm.family,
        "switched_off": arm.switched_off,
    });
    let kinds = arm.kinds.iter().map(|(name, it)| (name.as_str(), kind(it)));
    json["kinds"] = kinds.collect();
    json
}

fn kind(kind: &KindReport) -> Value {
    let mut json = json!({"count": kind.count, "added": kind.added, "removed": kind.removed});
    if let Some(score) = &kind.overlap {
        let grid = score.grid.as_ref();
        json["explained"] = score.explained.into();
        json["false_alarms"] = score.false_alarms.into();
        json["groups"] = grid.map(|it| it.groups).into();
        json["groups_with_overlap"] = grid.map(|it| it.groups_with_overlap).into();
        json["kept_touching"] = grid.map(|it| it.kept_touching).into();
        json["in_cell_explained"] = grid.map(|it| it.in_cell_explained).into();
        json["in_cell_false_alarms"] = grid.map(|it| it.in_cell_false_alarms).into();
    }
    json
}

fn moves(questions: &Questions) -> Map<String, Value> {
    let mut moves = Map::new();
    for (role, answer) in &questions.moves {
        let is_moved = |other| answer.as_ref().ok().map(|moved| moved.contains(other));
        let others = questions.moves.keys().filter(|other| *other != role);
        let row = others.map(|other| (other.as_str(), is_moved(other)));
        moves.insert(role.clone(), row.collect());
    }
    moves
}

fn missing(questions: &Questions) -> Map<String, Value> {
    let mut reasons = vec![
        ("one_way".to_string(), questions.one_way.as_ref().err()),
        ("additive".to_string(), questions.additive.as_ref().err()),
    ];
    for (role, answer) in &questions.moves {
        reasons.push((format!("moves.{role}"), answer.as_ref().err()));
    }
    let mut missing = Map::new();
    for (question, reason) in reasons {
        if let Some(reason) = reason {
            missing.insert(question, wording::reason(reason).into());
        }
    }
    missing
}
