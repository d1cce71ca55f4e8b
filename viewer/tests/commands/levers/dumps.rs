//! Dumps as people really make them.

use crate::workdir::{Workdir, assert_has};
use serde_json::{Value, json};

/// An entity in a row, by its kind and its x.
type KindAndX = (&'static str, f64);

const KEPT: KindAndX = ("cliff", 2.0);
const COAL: KindAndX = ("coal", 10.0);
const UNDER_COAL: KindAndX = ("cliff", 10.0);
const IRON: KindAndX = ("iron", 18.0);
const UNDER_IRON: KindAndX = ("cliff", 18.0);

fn arm(coal_size: u8, iron_size: u8, entities: &[KindAndX]) -> Value {
    let entities = entities.iter().map(|(kind, x)| json!([kind, x, 2.5]));
    json!({
        "seed": 1, "region": [0, 0, 64, 64],
        "read_back": {"coal.size": coal_size, "iron.size": iron_size, "cliff.richness": 1},
        "kinds": {
            "cliff": {"role": "cliff", "box": [-1, -0.5, 1, 0.5], "grid": 4},
            "coal": {"role": "resource", "box": [-0.1, -0.1, 0.1, 0.1]},
            "iron": {"role": "resource", "box": [-0.1, -0.1, 0.1, 0.1]},
        },
        "entities": Vec::from_iter(entities),
    })
}

/// A directory with the four arms of a sound generator.
fn sound_dir() -> Workdir {
    let dir = Workdir::new();
    let arms = [
        ("base", arm(1, 1, &[KEPT, COAL, IRON])),
        ("coal-off", arm(0, 1, &[KEPT, UNDER_COAL, IRON])),
        ("iron-off", arm(1, 0, &[KEPT, COAL, UNDER_IRON])),
        ("all-off", arm(0, 0, &[KEPT, UNDER_COAL, UNDER_IRON])),
    ];
    for (name, arm) in arms {
        dir.write(&format!("{name}.json"), arm.to_string());
    }
    dir
}

/// The same, with one more arm.
fn dir_with(name: &str, arm: &Value) -> Workdir {
    let dir = sound_dir();
    dir.write(&format!("{name}.json"), arm.to_string());
    dir
}

/// Twice the coal, and the one cliff has moved far from it.
fn doubled() -> Value {
    arm(2, 1, &[("cliff", 42.0), COAL, ("coal", 11.0), IRON])
}

#[test]
fn doubling_a_control_can_reshuffle_unless_that_is_allowed() {
    let dir = dir_with("doubled", &doubled());
    let report = dir.run("levers base.json doubled.json", 1).out;
    assert!(
        report.starts_with("`coal.size` reshuffles `cliff` far from"),
        "{report}"
    );
    assert_has(&report, "\n  rampcheck levers base.json doubled.json\n");

    let json = dir.json("levers base.json doubled.json --allow coal.size:cliff", 0);
    let expected = json!({
        "control": "coal.size", "kind": "cliff", "effect": "reshuffled",
        "seed": 1, "added": 1, "removed": 1,
    });
    assert_eq!(json["effects"][0], expected);
}

#[test]
fn there_may_be_three_roles() {
    let mut base = arm(1, 1, &[KEPT, COAL, IRON]);
    let mut off = arm(0, 1, &[("cliff", 42.0), ("iron", 50.0)]);
    base["kinds"]["iron"]["role"] = json!("metal");
    off["kinds"]["iron"]["role"] = json!("metal");
    let dir = dir_with("off", &off);
    dir.write("base.json", base.to_string());
    let report = dir.run("levers base.json off.json", 1).out;
    assert_has(&report, "`coal.size` reshuffles `cliff` and `iron`");
    assert_has(&report, "resource moves cliff and metal.");
}

#[test]
fn a_stray_outside_the_region_does_not_hide_a_loss() {
    let dir = dir_with("stray", &arm(0, 1, &[UNDER_COAL, IRON, ("coal", 900.0)]));
    let json = dir.json("levers base.json stray.json", 1);
    assert_eq!(json["one_way"], false);
    assert_has(
        json["verdict"].as_str().unwrap(),
        "switching `coal` off loses 1 of `cliff`",
    );
}

#[test]
fn a_run_that_could_not_have_failed_says_why() {
    let dir = dir_with("still", &arm(0, 1, &[KEPT, COAL, IRON]));
    let report = dir.run("levers base.json still.json", 2).out;
    assert_has(
        &report,
        "checked: `coal.size` was read back as 0 and changed nothing",
    );
    assert!(
        !report.contains("an arm that switches a kind off"),
        "{report}"
    );
    assert_has(&dir.run("levers base.json", 2).out, "no arm to compare");
    let twice = dir.json("levers base.json base.json", 2);
    assert_has(twice["error"].as_str().unwrap(), "no arm differs");
}

#[test]
fn arms_with_equal_controls_must_agree_in_either_order() {
    let dir = dir_with(
        "extra",
        &arm(0, 1, &[KEPT, UNDER_COAL, IRON, ("cliff", 50.0)]),
    );
    for [first, second] in [["coal-off", "extra"], ["extra", "coal-off"]] {
        let files = format!("base.json {first}.json {second}.json iron-off.json all-off.json");
        let json = dir.json(&format!("levers {files}"), 1);
        assert_eq!(json["failure"]["problem"], "unrepeatable");
        assert_eq!(json["failure"]["arms"], json!([first, second]));
        assert_eq!(json["additive"], Value::Null);
    }
}

#[test]
fn rounding_changes_nothing() {
    let mut noisy = arm(0, 1, &[("cliff", 2.000_000_1), UNDER_COAL, IRON]);
    noisy["label"] = json!("coal-off");
    let dir = dir_with("noisy", &noisy);
    let exact = dir.run("levers base.json coal-off.json", 0).out;
    assert_eq!(dir.run("levers base.json noisy.json", 0).out, exact);
}

#[test]
fn a_repeated_entity_is_named_and_counts_once() {
    let dir = dir_with("dup", &arm(1, 1, &[KEPT, KEPT, COAL, IRON]));
    let report = dir.run("levers dup.json coal-off.json", 0).out;
    assert_has(&report, "dup lists the `cliff` at (2, 2.5) more than once");
}

#[test]
fn a_baseline_that_a_shell_sorted_first_is_pointed_out() {
    let dir = sound_dir();
    let json = dir.json(
        "levers all-off.json base.json coal-off.json iron-off.json",
        0,
    );
    let hint = "The baseline, all-off, has `coal` and `iron` switched off; base should come first.";
    assert_has(json["verdict"].as_str().unwrap(), hint);

    let json = dir.json(
        "levers base.json all-off.json coal-off.json iron-off.json",
        0,
    );
    assert_eq!(json["notes"], json!([]));
    assert_eq!(json["additive"], true);
}

#[test]
fn a_failure_is_reported_though_its_picture_cannot_be_written() {
    let dir = dir_with("doubled", &doubled());
    let printed = dir.run("levers base.json doubled.json --out base.json", 1);
    assert_has(&printed.out, "reshuffles `cliff`");
    assert_has(&printed.err, "error: base.json: ");
}

#[test]
fn names_from_a_dump_are_escaped() {
    let dir = Workdir::new();
    for (name, mut arm) in [("a.json", arm(1, 1, &[KEPT, COAL])), ("b.json", doubled())] {
        arm["label"] = json!("\u{1b}[2J");
        dir.write(name, arm.to_string().replace("cliff", r"\u001b[31m"));
    }
    assert_has(
        &dir.run("levers a.json b.json --out .", 1).out,
        r"\u{1b}[31m",
    );
}
