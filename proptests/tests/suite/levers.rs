//! The lever analysis, on arms small enough to work out by eye. Here weeds are suppressed by trees.

use rampcheck_proptests::files::Memory;
use rampcheck_proptests::levers::{Analysis, Arm, Port};
use serde_json::json;

/// Each tree with its position. The oak overlaps weeds 0 and 1, and the pine weeds 1 and 2, but only touches weed 3.
const TREES: [(&str, f64); 2] = [("oak", 2.0), ("pine", 4.25)];

/// An arm in a row of cells 2 wide, with weeds in the middle of the given ones.
fn arm(label: &str, off: &[&str], weeds: &[u32]) -> Arm {
    let size = |tree| u8::from(!off.contains(&tree));
    let trees = TREES
        .into_iter()
        .filter(|(tree, _)| size(tree) > 0)
        .map(|(tree, x)| json!([tree, x, 1]));
    let mut file = json!({
        "label": label, "seed": 9, "region": [0, 0, 20, 2],
        "requested": {"oak.size": size("oak")},
        "read_back": {"oak.size": f64::from(size("oak")), "pine.size": size("pine"), "weed.density": 1},
        "kinds": {
            "oak": {"role": "tree", "control": "oak", "box": [-1, -1, 1, 1]},
            "pine": {"role": "tree", "control": "pine", "box": [-1, -1, 2.25, 1]},
            "weed": {"role": "undergrowth", "control": "weed", "box": [-0.5, -0.5, 0.5, 0.5], "grid": 2},
        },
        "entities": weeds.iter().map(|cell| json!(["weed", 2 * cell + 1, 1])).chain(trees).collect::<Vec<_>>(),
    });
    // The format may be left out, or written as a float.
    if !off.is_empty() {
        file["format"] = json!(1.0);
    }
    let folder = Memory([("arm.json".into(), format!("\u{feff}{file}").into())].into());
    Arm::read(&folder, "arm.json".as_ref()).unwrap()
}

fn experiment(all_off: &[u32]) -> Vec<Arm> {
    let singles = [
        arm("no-oak", &["oak"], &[0, 3, 8]),
        arm("no-pine", &["pine"], &[8, 6, 3, 2]),
    ];
    [arm("base", &[], &[3, 8])]
        .into_iter()
        .chain(singles)
        .chain([arm("none", &["oak", "pine"], all_off)])
        .collect()
}

#[test]
fn a_weed_under_two_trees_is_joint_and_one_under_none_is_unexplained() {
    let analysis = Analysis::new(&experiment(&[0, 1, 2, 3, 6, 8])).unwrap();
    let report = serde_json::to_value(&analysis).unwrap();
    assert_eq!(
        report["moves"],
        json!({"tree": {"undergrowth": true}, "undergrowth": {"tree": null}})
    );
    assert_eq!(
        (analysis.one_way, analysis.additive, analysis.joint),
        (Some(true), Some(true), Some(1))
    );
    let expected = json!({
        "count": 6, "added": 4, "removed": 0, "explained": 3, "false_alarms": 0,
        "groups": 2, "groups_with_overlap": 1, "kept_touching": 1, "in_cell_explained": 2, "in_cell_false_alarms": 0,
    });
    assert_eq!(report["arms"][3]["kinds"]["weed"], expected);
}

#[test]
fn wrong_answers_are_failures() {
    let answers = |all_off: &[u32]| {
        let analysis = Analysis::new(&experiment(all_off)).unwrap();
        (analysis.one_way, analysis.additive, analysis.holds())
    };
    assert_eq!(answers(&[0, 1, 2, 3, 6]), (Some(false), Some(true), false));
    assert_eq!(answers(&[0, 1, 2, 3, 8]), (Some(true), Some(false), false));
    assert_eq!(
        answers(&[0, 1, 2, 3, 6, 8, 9]),
        (Some(true), Some(false), false)
    );
}

#[test]
fn a_question_without_its_arm_is_unanswered() {
    let mut arms = experiment(&[0, 1, 2, 3, 6, 8]);
    arms.remove(2);
    assert_eq!(
        Analysis::new(&arms).unwrap().missing["additive"],
        "an arm with only pine off"
    );
    let alone = Analysis::new(&arms[..1]).unwrap();
    assert_eq!(
        (
            alone.one_way,
            alone.additive,
            alone.moves["tree"]["undergrowth"],
            alone.holds()
        ),
        (None, None, None, true)
    );
}

#[test]
fn an_arm_that_cannot_be_compared_is_refused_by_name() {
    type Edit = fn(&mut Arm);
    let edits: [(Edit, &str); 4] = [
        (|arm| arm.seed = json!(10), "its seed is 10"),
        (|arm| arm.region[2] = 22.0, "its region is"),
        (
            |arm| _ = arm.requested.insert("pine.size".into(), json!(0)),
            "but the generator read back 1",
        ),
        (
            |arm| _ = arm.requested.insert("elm.size".into(), json!(0)),
            "was not read back",
        ),
    ];
    for (edit, cause) in edits {
        let mut arms = experiment(&[]);
        edit(&mut arms[1]);
        let error = Analysis::new(&arms).unwrap_err();
        assert!(
            (error.index, error.label.as_str()) == (1, "no-oak") && error.cause.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_ports_surplus_is_held_against_the_rule() {
    let weed = Port::new(&arm("base", &[], &[3, 8]), &arm("port", &[], &[0, 1, 3, 6]))
        .unwrap()
        .kinds["weed"];
    assert_eq!(
        (weed.count, weed.over, weed.under, weed.explained),
        (4, 3, 1, 2)
    );
}

#[test]
fn an_arm_is_written_as_it_is_read() {
    let arm = arm("base", &[], &[3, 8]);
    assert_eq!(
        Arm::read(
            &Memory([("arm.json".into(), arm.to_json().into())].into()),
            "arm.json".as_ref()
        ),
        Ok(arm)
    );
}
