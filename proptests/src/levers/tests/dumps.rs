//! The analysis of given arms. Here weeds are suppressed by trees.

use super::{analyse, read};
use crate::levers::{
    Allowed, Analysis, Arm, Caveat, Effect, GridScore, OverlapScore, PortScore, Problem, Questions,
    Unanswered,
};
use serde_json::{Value, json};

/// The oak overlaps weeds 0 and 1, and the pine weeds 1 and 2, but only touches weed 3.
const TREES: [(&str, f64); 2] = [("oak", 2.0), ("pine", 4.25)];

/// An arm in a row of cells 2 wide, with weeds in the middle of the given ones.
fn file(label: &str, off: &[&str], weeds: &[i32]) -> Value {
    let size = |tree| u8::from(!off.contains(&tree));
    let weed = |cell: &i32| json!(["weed", 2 * cell + 1, 1]);
    let mut entities: Vec<Value> = weeds.iter().map(weed).collect();
    for (tree, x) in TREES {
        if size(tree) > 0 {
            entities.push(json!([tree, x, 1]));
        }
    }
    json!({
        "label": label, "seed": 9, "region": [0, 0, 20, 2],
        "read_back": {"oak.size": size("oak"), "pine.size": size("pine"), "weed.density": 1},
        "kinds": {
            "oak": {"role": "tree", "box": [-1, -1, 1, 1]},
            "pine": {"role": "tree", "box": [-1, -1, 2.25, 1]},
            "weed": {"role": "undergrowth", "grid": 2},
        },
        "entities": entities,
    })
}

fn arm(label: &str, off: &[&str], weeds: &[i32]) -> Arm {
    read(&file(label, off, weeds))
}

fn experiment(all_off: &[i32]) -> Vec<Arm> {
    vec![
        arm("base", &[], &[3, 8]),
        arm("no-oak", &["oak"], &[0, 3, 8]),
        arm("no-pine", &["pine"], &[8, 6, 3, 2]),
        arm("none", &["oak", "pine"], all_off),
    ]
}

fn questions(arms: &[Arm]) -> Questions {
    analyse(arms).questions.unwrap()
}

/// What switching the oak off does to weeds that were in cells 3 and 8.
fn effect_on(weeds: &[i32]) -> Effect {
    let analysis = analyse(&[arm("base", &[], &[3, 8]), arm("no-oak", &["oak"], weeds)]);
    assert_eq!(analysis.reports[1].kinds["oak"].effect, Effect::Own);
    analysis.reports[1].kinds["weed"].effect
}

#[test]
fn each_effect_is_told_from_the_others() {
    assert_eq!(effect_on(&[3, 8]), Effect::None);
    assert_eq!(effect_on(&[0, 3, 8]), Effect::Local);
    assert_eq!(
        effect_on(&[1, 2, 8]),
        Effect::Local,
        "2 and 3 are joined to 1"
    );
    assert_eq!(effect_on(&[0, 2, 3, 8]), Effect::OneWay, "2 is not");
    assert_eq!(effect_on(&[3]), Effect::OneWay);
    assert_eq!(effect_on(&[3, 6]), Effect::Reshuffled);
}

#[test]
fn a_change_outside_the_region_is_counted_and_not_judged() {
    let mut baseline = file("base", &[], &[3, 8, 10]);
    baseline["requested"] = json!({"oak.size": 1.0});
    let analysis = analyse(&[read(&baseline), arm("no-oak", &["oak"], &[-3, 0, 3, 8])]);
    let weed = &analysis.reports[1].kinds["weed"];
    assert_eq!([weed.added, weed.removed], [2, 1]);
    assert_eq!(weed.effect, Effect::Local);
    assert_eq!(analysis.failures, []);
}

#[test]
fn a_weed_under_two_trees_is_joint_and_one_under_none_is_unexplained() {
    let analysis = analyse(&experiment(&[0, 1, 2, 3, 6, 8]));
    let questions = analysis.questions.unwrap();
    assert_eq!(questions.moves["tree"], Ok(["undergrowth".into()].into()));
    assert!(questions.moves["undergrowth"].is_err());
    assert_eq!(questions.one_way, Ok(true));
    assert_eq!(questions.additive, Ok(true));
    assert_eq!(questions.joint, Some(1));
    let grid = GridScore {
        groups: 2,
        groups_with_overlap: 1,
        kept_touching: 1,
        in_cell_explained: 2,
        in_cell_false_alarms: 0,
    };
    let score = OverlapScore {
        explained: 3,
        false_alarms: 0,
        grid: Some(grid),
    };
    assert_eq!(analysis.reports[3].kinds["weed"].overlap, Some(score));
}

#[test]
fn wrong_answers_are_failures() {
    let answers = |all_off: &[i32]| {
        let analysis = analyse(&experiment(all_off));
        assert_ne!(analysis.failures, []);
        let questions = analysis.questions.unwrap();
        [questions.one_way.unwrap(), questions.additive.unwrap()]
    };
    assert_eq!(answers(&[0, 1, 2, 3, 6]), [false, true]);
    assert_eq!(answers(&[0, 1, 2, 3, 8]), [true, false]);
    assert_eq!(answers(&[0, 1, 2, 3, 6, 8, 9]), [true, false]);
}

#[test]
fn a_question_asks_for_an_arm_only_if_it_was_not_given() {
    let mut arms = experiment(&[0, 1, 2, 3, 6, 8]);
    arms.remove(2);
    let needed = Unanswered::NeedsEachOff(vec!["pine".into()]);
    assert_eq!(questions(&arms).additive, Err(needed));
    assert_eq!(questions(&arms[..1]).one_way, Err(Unanswered::NeedsOffArm));

    let mut still = file("still", &[], &[3, 8]);
    still["read_back"]["pine.size"] = json!(0);
    arms.push(read(&still));
    let given = Unanswered::ChangedNothing("still".into());
    assert_eq!(questions(&arms).additive, Err(given));

    let oaks_alone = [
        arm("oaks", &["pine"], &[3]),
        arm("none", &["oak", "pine"], &[0, 3]),
    ];
    assert_eq!(
        questions(&oaks_alone).additive,
        Err(Unanswered::OnlyOne("oak".into()))
    );
}

#[test]
fn families_that_never_meet_show_no_effect_rather_than_a_pass() {
    let questions = questions(&[arm("base", &[], &[8]), arm("no-oak", &["oak"], &[8])]);
    assert_eq!(questions.one_way, Err(Unanswered::NoEffectSeen));
    assert_eq!(questions.additive, Err(Unanswered::NoEffectSeen));
}

#[test]
fn a_timestamp_is_no_control_and_sea_level_is_not_judged() {
    let with = |key: &str, values: [Value; 2]| {
        let mut files = [
            file("base", &[], &[3, 8]),
            file("no-oak", &["oak"], &[3, 6]),
        ];
        for (file, value) in files.iter_mut().zip(values) {
            file["read_back"][key] = value;
        }
        analyse(&files.each_ref().map(read))
    };
    let stamped = with("generated_at", [json!("10:00:01"), json!("10:00:07")]);
    assert_eq!(stamped.reports[1].lever, ["oak.size"]);
    assert_eq!(
        stamped.caveats,
        [Caveat::NotControls(vec!["generated_at".into()])]
    );
    assert!(matches!(
        stamped.failures[0].problem,
        Problem::Reshuffles { .. }
    ));

    let flooded = with("sea_level", [json!(1), json!(2)]);
    assert_eq!(flooded.reports[1].kinds["weed"].effect, Effect::Reshuffled);
    assert_eq!(flooded.failures, []);
    assert_eq!(flooded.checks, 0);
}

#[test]
fn an_arm_that_cannot_be_compared_is_refused_by_name() {
    let edits = [
        ("seed", json!(10), "its seed is 10"),
        ("region", json!([0, 0, 18, 2]), "its region is"),
        (
            "requested",
            json!({"pine.size": 0}),
            "but the generator read back 1",
        ),
        ("requested", json!({"elm.size": 0}), "was not read back"),
    ];
    for (key, value, cause) in edits {
        let mut edited = file("no-oak", &["oak"], &[]);
        edited[key] = value;
        let edited = Arm::from_bytes(edited.to_string().as_bytes(), "edited.json".as_ref());
        let arms = [arm("base", &[], &[]), edited.unwrap()];
        let error = Analysis::new(arms.into(), &Allowed::default()).unwrap_err();
        assert_eq!(error.path.to_str(), Some("edited.json"));
        assert!(error.cause.starts_with("arm no-oak is refused"), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_ports_surplus_is_held_against_the_rule() {
    let baseline = arm("base", &[], &[3, 8]);
    let scores = PortScore::by_kind(&baseline, &arm("port", &[], &[0, 1, 3, 6])).unwrap();
    let expected = PortScore {
        count: 4,
        over: 3,
        under: 1,
        explained: 2,
    };
    assert_eq!(scores["weed"], expected);
}
