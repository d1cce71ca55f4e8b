//! `--game` and `serve`: games in other processes, sound, faulty and badly behaved.

#[cfg(unix)]
mod meddling;

use crate::workdir::{Printed, RAMPCHECK, Workdir, assert_has, finish};
use serde_json::Value;
use std::fs;
use std::process::Command;

/// The working directory's own folder for temporary files.
const TEMPORARY: &str = "tmp";

/// rampcheck with the words of `line`, on a game.
fn command(dir: &Workdir, line: &str, game: &str) -> Command {
    fs::create_dir_all(dir.path(TEMPORARY)).unwrap();
    let mut command = dir.command(RAMPCHECK);
    command.env("TMPDIR", dir.path(TEMPORARY));
    command.args(line.split(' ')).args(["--game", game]);
    command
}

/// What a run on a game prints. It must end with `status`, and leave no temporary file.
#[track_caller]
fn run(dir: &Workdir, line: &str, game: &str, status: i32) -> Printed {
    let printed = finish(&mut command(dir, line, game), status);
    assert!(is_tidy(dir), "{line} left temporary files");
    printed
}

/// The failure that a hunt must find.
#[track_caller]
fn failure(dir: &Workdir, game: &str) -> Value {
    let printed = run(dir, "hunt --seed 1 --jobs 1 --cases 500 --json", game, 1);
    let report: Value = serde_json::from_str(&printed.out).unwrap();
    report["failure"].clone()
}

fn is_tidy(dir: &Workdir) -> bool {
    fs::read_dir(dir.path(TEMPORARY)).unwrap().next().is_none()
}

fn served(options: &str) -> String {
    format!("'{RAMPCHECK}' serve {options}")
}

#[test]
fn the_served_core_passes_from_colours_alone() {
    let line = "hunt --seed 1 --cases 40 --json";
    let printed = run(&Workdir::new(), line, &served(""), 0);
    let report: Value = serde_json::from_str(&printed.out).unwrap();
    let invariants = report["invariants"].as_array().unwrap();
    let named = |name: &str| invariants.iter().find(|it| it["name"] == name).unwrap();
    for name in ["opaque-tread", "save-round-trip", "no-cliff-witness"] {
        assert!(named(name)["checked"].as_u64().unwrap() > 0, "{name}");
    }
    assert_eq!(named("one-owner")["checked"], 0);
}

#[test]
fn a_served_frame_is_the_cores_own() {
    let dir = Workdir::new();
    let scene = "steps = [
          { do = 'road', from = [0, 0], to = [1, 0] }, { do = 'ramp', from = [0, 0], to = [1, 0] },
          { do = 'courier', from = [0, 0], to = [1, 0] }, { do = 'tick', count = 5 },
          { do = 'save' }, { do = 'remove', at = [1, 0] }, { do = 'load' },
        ]
        map = { levels = [[1, 0], [1, 0]], water = [[1, 1]] }
        view = { size = [300, 200], corner = [-100, -70], zoom = 150, turn = 1, background = '102030' }";
    dir.write("scene.toml", scene);
    dir.run("render scene.toml -o direct.png", 0);
    run(&dir, "render scene.toml -o piped.png", &served(""), 0);
    let direct = dir.read("direct.png");
    let piped = dir.read("piped.png");
    assert!(direct == piped);
}

#[test]
fn a_served_fault_is_shrunk_to_a_case_that_needs_its_game() {
    let dir = Workdir::new();
    let faulty = served("--fault separate-banks");
    let failure = failure(&dir, &faulty);
    assert_eq!(failure["invariant"], "no-cliff-witness");
    assert_eq!(failure["cells"], 4);

    let check = format!("check {}", failure["case"].as_str().unwrap());
    assert_has(&run(&dir, &check, &faulty, 1).out, "--game");
    run(&dir, &check, &served(""), 0);
    assert_has(&dir.run(&check, 2).err, "another game");
}

#[test]
fn a_repeated_strip_is_seen_from_colours_alone() {
    let failure = failure(&Workdir::new(), &served("--fault single-phase"));
    assert_eq!(failure["invariant"], "strips-differ");
}

#[test]
fn a_game_that_does_not_start_is_bad_input() {
    let dir = Workdir::new();
    let missing = run(&dir, "hunt", "./no-such-game", 2);
    assert_has(&missing.err, "`./no-such-game` could not be run");
    let mute = run(&dir, "hunt", &served("--fault no-such-fault"), 2);
    assert_has(&mute.err, "before any reply to `hello`");
    assert_has(&mute.err, "no-such-fault");
}
