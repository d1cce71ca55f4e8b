//! Runs that are stopped from outside.

use crate::workdir::{RAMPCHECK, Workdir, assert_has, finish};
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

/// Starts a hunt through `launcher`, and sends it each signal once it has printed its seed.
/// It must end with `status`. Returns what it printed.
#[track_caller]
fn signalled(launcher: &str, length: &str, signals: &[&str], status: i32) -> String {
    let dir = Workdir::new();
    let mut command = dir.command(launcher);
    command.args([RAMPCHECK, "hunt"]).args(length.split(' '));
    let mut hunt = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(hunt.stdout.take().unwrap());
    let mut text = String::new();
    output.read_line(&mut text).unwrap();
    let script: String = signals
        .iter()
        .map(|signal| format!("kill -{signal} $0;"))
        .collect();
    let id = hunt.id().to_string();
    finish(dir.command("sh").args(["-ec", &script, &id]), 0);
    output.read_to_string(&mut text).unwrap();
    assert_eq!(hunt.wait().unwrap().code(), Some(status), "{signals:?}");
    text
}

#[test]
fn an_interrupted_hunt_prints_what_it_has_done() {
    // `timeout` sends its signal twice.
    for signals in [&["INT"][..], &["TERM", "TERM"]] {
        let text = signalled("env", "--seconds 600", signals, 130);
        assert_has(&text, "reference-picture");
    }
}

#[test]
fn under_nohup_a_hunt_outlives_its_terminal() {
    let text = signalled("nohup", "--cases 60 --seed 1", &["HUP"], 0);
    assert_has(&text, "60 cases");
}

#[test]
fn a_save_that_is_cut_short_leaves_the_old_one() {
    let dir = Workdir::new();
    dir.write(
        "large.toml",
        "[map]\ngenerate = { seed = 1, size = [128, 128] }",
    );
    dir.succeeds("render -o out.png --size 1x1 --save slot.rsav");
    let old = dir.read("slot.rsav");
    // Past the size limit a write fails if the signal is ignored, and kills the process if not.
    for (trap, status) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let render = "render large.toml -o out.png --size 1x1 --save slot.rsav";
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" {render}");
        let output = dir.command("sh").args(["-c", &script, RAMPCHECK]).output();
        assert_eq!(output.unwrap().status.code(), status);
        assert_eq!(dir.read("slot.rsav"), old);
    }
}
