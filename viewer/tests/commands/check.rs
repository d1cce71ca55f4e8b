//! `rampcheck check`.

use crate::workdir::{FLAT, TOWN, Workdir, assert_has};
use serde_json::json;

#[test]
fn a_named_invariant_that_checked_nothing_is_no_pass() {
    let dir = Workdir::new();
    dir.write("flat.toml", FLAT);
    let report = dir.json("check flat.toml --only one-owner", 2);
    assert_eq!(report["invariants"][0]["checked"], 0);
    assert!(report["invariants"][0]["skipped"].is_string());
    assert_has(report["error"].as_str().unwrap(), "one-owner");
    dir.refuses(
        "check flat.toml --only one-owner --only view-is-pure",
        "one-owner",
    );
}

#[test]
fn art_that_is_never_drawn_is_no_pass() {
    let dir = Workdir::new();
    dir.succeeds("render -o tile.png --size 78x40");
    dir.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    dir.write("flat.toml", FLAT);
    dir.write("styled.toml", format!("profile = 'profile.toml'\n{FLAT}"));
    dir.refuses("check flat.toml --profile profile.toml", "art");
    dir.refuses("check styled.toml", "none of its tiles was ever drawn");
}

#[test]
fn each_file_that_fails_is_named() {
    let dir = Workdir::new();
    dir.write("flat.toml", FLAT);
    dir.write("town.toml", TOWN);
    let report = dir.json(
        "check flat.toml town.toml --fault separate-banks --out failures",
        1,
    );
    let expected = json!([{"file": "town.toml", "invariant": "no-cliff-witness"}]);
    assert_eq!(report["failed_files"], expected);
}

#[test]
fn the_files_beside_a_bad_one_are_still_checked() {
    let dir = Workdir::new();
    dir.write("town.toml", TOWN);
    let report = dir.json(
        "check gone.toml town.toml lost.toml --fault separate-banks",
        2,
    );
    assert_eq!(report["failure"]["invariant"], "no-cliff-witness");
    assert_eq!(report["bad_files"][0]["file"], "gone.toml");
    assert_eq!(report["bad_files"][1]["file"], "lost.toml");
}

#[test]
fn a_refused_step_is_pointed_out() {
    let dir = Workdir::new();
    dir.write("town.toml", TOWN);
    assert_has(
        &dir.succeeds("check town.toml").err,
        "step 7, `load`, is refused",
    );
}
