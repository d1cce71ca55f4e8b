//! An arm's file.

use super::read;
use crate::files::Memory;
use crate::levers::arm::Kind;
use crate::levers::{Arm, Point};
use serde_json::{Value, json};
use std::path::PathBuf;

fn least() -> Value {
    json!({
        "seed": 1, "region": [0, 0, 8, 8], "read_back": {},
        "kinds": {"ore": {}}, "entities": [["ore", 2, 1], ["ore", -0.0, 1]],
    })
}

#[test]
fn five_keys_are_enough() {
    let arm = read(&least());
    let ore = Kind {
        role: None,
        control: "ore".into(),
        bounds: [-0.5, -0.5, 0.5, 0.5].into(),
        grid: None,
    };
    assert_eq!(arm.label, "arm");
    assert_eq!(arm.kinds["ore"], ore);
    assert_eq!(arm.points("ore"), [0.0, 2.0].map(|x| Point { x, y: 1.0 }));
}

#[test]
fn an_arm_is_read_as_it_was_written_in_any_encoding() {
    let mut file = least();
    file["format"] = json!(1.0);
    file["seed"] = json!("größe");
    file["read_back"] = json!({"ore.size": 0.1, "shape": {"sides": [3, 4]}});
    file["kinds"]["ore"] = json!({"role": "resource", "grid": 2, "box": [-1, -0.25, 1, 0.25]});
    let arm = read(&file);
    let marked = format!("\u{feff}{}", arm.to_json());
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf16] {
        let again = Arm::from_bytes(&bytes, "other.json".as_ref()).unwrap();
        let file = arm.file.clone();
        assert_eq!(Arm { file, ..again }, arm);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let many_kinds: Value = (0..1001)
        .map(|kind| (kind.to_string(), json!({})))
        .collect();
    let edits = [
        ("format", json!(2), "this is format 2"),
        ("region", json!([8, 0, 0, 8]), "`region` is left, top"),
        ("kinds", json!({}), "`ore`, which is not in `kinds`"),
        ("kinds", json!({"ore": {"grid": 0}}), "the `grid` of `ore`"),
        (
            "kinds",
            json!({"ore": {"box": [1, 0, 0, 0]}}),
            "the `box` of `ore`",
        ),
        ("kinds", many_kinds, "at most 1000 kinds"),
        ("entities", json!([["ore", 1e13, 0]]), "from zero"),
        ("entities", json!([["ore", 1]]), "[kind, x, y]"),
        (
            "read_back",
            json!({"log": vec![0; 300_000]}),
            "`read_back` has more than",
        ),
    ];
    for (key, value, cause) in edits {
        let mut file = least();
        file[key] = value;
        let error = Arm::from_bytes(file.to_string().as_bytes(), "bad.json".as_ref()).unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with("bad.json") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_run_has_at_most_a_thousand_arms() {
    let mut folder = Memory::default();
    folder.insert("arm.json", least().to_string());
    let paths = vec![PathBuf::from("arm.json"); 1001];
    assert!(Arm::read_all(&folder, &paths[..1000]).is_ok());
    let refusal = Arm::read_all(&folder, &paths).unwrap_err();
    assert_eq!(refusal.cause, "a run has at most 1000 arms");
}

#[test]
fn a_long_seed_is_not_repeated_for_very_many_kinds() {
    let read_with_kinds = |count: usize| {
        let mut file = least();
        file["seed"] = json!("x".repeat(500_000));
        for kind in 1..count {
            file["kinds"][kind.to_string()] = json!({});
        }
        let mut folder = Memory::default();
        folder.insert("arm.json", file.to_string());
        Arm::read_all(&folder, &["arm.json".into()])
    };
    assert!(read_with_kinds(10).is_ok());
    let refusal = read_with_kinds(1000).unwrap_err();
    assert!(refusal.cause.contains("bytes of the seed"), "{refusal}");
}
