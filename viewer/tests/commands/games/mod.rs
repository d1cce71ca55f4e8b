//! `--game` and `serve`: games in other processes, sound, faulty and badly behaved.

#[cfg(unix)]
mod meddling;

use crate::desk::{Desk, Printed, RAMPCHECK, assert_has, finish};
use serde_json::Value;
use std::fs;
use std::process::Command;

/// The desk's own folder for temporary files.
const TEMPORARY: &str = "tmp";

/// rampcheck with the words of `line`, on a game.
fn command(desk: &Desk, line: &str, game: &str) -> Command {
    fs::create_dir_all(desk.path(TEMPORARY)).unwrap();
    let mut command = desk.command(RAMPCHECK);
    command.env("TMPDIR", desk.path(TEMPORARY));
    command.args(line.split(' ')).args(["--game", game]);
    command
}

/// What a run on a game prints. It must end with `status`, and leave no temporary file.
#[track_caller]
fn run(desk: &Desk, line: &str, game: &str, status: i32) -> Printed {
    let printed = finish(&mut command(desk, line, game), status);
    assert!(is_tidy(desk), "{line} left temporary files");
    printed
}

/// The failure that a hunt must find.
#[track_caller]
fn failure(desk: &Desk, game: &str) -> Value {
    let printed = run(desk, "hunt --seed 1 --jobs 1 --cases 500 --json", game, 1);
    let report: Value = serde_json::from_str(&printed.out).unwrap();
    report["failure"].clone()
}

fn is_tidy(desk: &Desk) -> bool {
    fs::read_dir(desk.path(TEMPORARY)).unwrap().next().is_none()
}

fn served(options: &str) -> String {
    format!("'{RAMPCHECK}' serve {options}")
}

#[test]
fn the_served_core_passes_from_colours_alone() {
    let line = "hunt --seed 1 --cases 40 --json";
    let printed = run(&Desk::new(), line, &served(""), 0);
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
    let desk = Desk::new();
    let scene = "steps = [
          { do = 'road', from = [0, 0], to = [1, 0] }, { do = 'ramp', from = [0, 0], to = [1, 0] },
          { do = 'courier', from = [0, 0], to = [1, 0] }, { do = 'tick', count = 5 },
          { do = 'save' }, { do = 'remove', at = [1, 0] }, { do = 'load' },
        ]
        map = { levels = [[1, 0], [1, 0]], water = [[1, 1]] }
        view = { size = [300, 200], corner = [-100, -70], zoom = 150, turn = 1, background = '102030' }";
    desk.write("scene.toml", scene);
    desk.run("render scene.toml -o direct.png", 0);
    run(&desk, "render scene.toml -o piped.png", &served(""), 0);
    let direct = desk.read("direct.png");
    let piped = desk.read("piped.png");
    assert!(direct == piped);
}

#[test]
fn a_served_fault_is_shrunk_to_a_case_that_needs_its_game() {
    let desk = Desk::new();
    let faulty = served("--fault separate-banks");
    let failure = failure(&desk, &faulty);
    assert_eq!(failure["invariant"], "no-cliff-witness");
    assert_eq!(failure["cells"], 4);

    let check = format!("check {}", failure["case"].as_str().unwrap());
    assert_has(&run(&desk, &check, &faulty, 1).out, "--game");
    run(&desk, &check, &served(""), 0);
    assert_has(&desk.run(&check, 2).err, "another game");
}

#[test]
fn a_repeated_strip_is_seen_from_colours_alone() {
    let failure = failure(&Desk::new(), &served("--fault single-phase"));
    assert_eq!(failure["invariant"], "strips-differ");
}

#[test]
fn a_game_that_does_not_start_is_bad_input() {
    let desk = Desk::new();
    let missing = run(&desk, "hunt", "./no-such-game", 2);
    assert_has(&missing.err, "`./no-such-game` could not be run");
    let mute = run(&desk, "hunt", &served("--fault no-such-fault"), 2);
    assert_has(&mute.err, "before any reply to `hello`");
    assert_has(&mute.err, "no-such-fault");
}
