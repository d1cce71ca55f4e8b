//! The built-in generator.

use crate::workdir::{Workdir, assert_has};
use serde_json::json;

#[test]
fn overlap_explains_every_suppressed_cliff() {
    let report = Workdir::new().run("levers --seeds 2", 0).out;
    let opening = "\
No control reshuffles another kind: `cliff` and `crater` changed only where something else did.
Over 2 seeds, the same request gave the same map, and a part equalled its cut from the whole.
";
    let closing = "
Direction: resource moves cliff.
Direction: no effect of cliff on resource seen in these arms.
One-way:   holds; switching a kind off only adds to the other family.
Additive:  holds; all off brings back what each off does, and 1 joint.
Local:     in all-off, box overlap explains 49 of 49 suppressed cliff, with 0 false alarms among 1959 kept.
           Groups of them: 23, of which 23 hold an overlapped cell. Kept ones that touch them: 31.
           The rival rule, one in the cell, explains 49, with 19 false alarms.
";
    assert!(
        report.starts_with(opening) && report.ends_with(closing),
        "{report}"
    );
    assert_has(&report, "`cliff.interval` = 0.0 was not read back");
}

#[test]
fn written_arms_give_the_same_answers_and_can_be_written_again() {
    let dir = Workdir::new();
    let line = "levers --seed 2 --seeds 1 --out .";
    dir.json(line, 0);
    let generated = dir.json(line, 0);
    assert!(dir.read("levers.png").starts_with(b"\x89PNG"));

    let mut line = String::from("levers");
    for arm in generated["arms"].as_array().unwrap() {
        line += &format!(" {}.json", arm["label"].as_str().unwrap());
    }
    let read = dir.json(&line, 0);
    for field in [
        "seed", "arms", "moves", "one_way", "additive", "joint", "missing",
    ] {
        assert_eq!(read[field], generated[field], "{field}");
    }

    let with_port = dir.json("levers all-on.json --port all-off.json", 0);
    let port = &with_port["port"]["kinds"]["cliff"];
    assert_ne!(port["over"], json!(0));
    assert_eq!(port["explained"], port["over"]);
}

#[test]
fn a_users_file_is_kept_and_the_report_is_still_given() {
    let dir = Workdir::new();
    dir.write("all-on.json", "{\"mine\": true}");
    let printed = dir.run("levers --seeds 1 --out .", 2);
    let report = printed.out;
    assert!(report.starts_with("No control reshuffles"), "{report}");
    assert_has(&printed.err, "all-on.json: ");
    assert_eq!(dir.read("all-on.json"), b"{\"mine\": true}");
}

#[test]
fn a_control_that_is_never_read_back_checks_nothing() {
    let report = Workdir::new()
        .run("levers --seeds 1 --set cole.size=0", 2)
        .out;
    assert_has(
        &report,
        "Nothing was checked: `cole.size` = 0 was not read back",
    );
}
