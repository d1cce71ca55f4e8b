//! Small shell scripts stand in for programs that behave badly.

use super::Process;
use super::error::Cause;
use std::fs;
use std::process::Command;
use std::time::Duration;

const PATIENT: Duration = Duration::from_secs(60);
const BRIEF: Duration = Duration::from_millis(200);

fn shell(script: &str) -> Process {
    let command = shlex::try_join(["sh", "-c", script]).unwrap();
    Process::start(&command.parse().unwrap()).unwrap()
}

fn is_running(id: &str) -> bool {
    let listing = Command::new("ps").args(["-o", "stat=", "-p", id]).output();
    let state = String::from_utf8(listing.unwrap().stdout).unwrap();
    !state.trim().is_empty() && !state.contains('Z')
}

#[test]
fn lines_are_answered_in_turn() {
    let mut process = shell(r#"echo banner; while read -r line; do echo "{$line}"; done"#);
    assert_eq!(process.ask("a", PATIENT).unwrap(), b"{a}\n");
    assert_eq!(process.ask("b", Duration::MAX).unwrap(), b"{b}\n");
    let output = process.last_output().to_string();
    assert_eq!(output, "\nIts last output:\n  banner");
}

#[test]
fn a_missing_program_is_not_run() {
    let error = Process::start(&"./no-such-program".parse().unwrap()).unwrap_err();
    assert!(matches!(error.cause, Cause::NotRun(_)));
}

#[test]
fn an_exit_is_seen_although_a_child_holds_the_pipes() {
    let mut process = shell("sleep 600 & echo oops >&2; exit 3");
    let error = process.ask("a", PATIENT).unwrap_err().to_string();
    assert_eq!(error, "exited with status 3\nIts last output:\n  oops");
}

#[test]
fn hangs_floods_and_endless_lines_time_out() {
    let more_than_a_pipe_holds = "x".repeat(1 << 20);
    let scripts = [
        "sleep 600",
        "exec >&-; sleep 600",
        "yes",
        "yes >&2",
        "printf {; cat /dev/zero",
    ];
    for script in scripts {
        let error = shell(script).ask(&more_than_a_pipe_holds, BRIEF);
        let cause = error.unwrap_err().cause;
        assert!(matches!(cause, Cause::Silent(_)), "{script}: {cause}");
    }
}

#[test]
fn a_finished_program_leaves_its_files_until_it_is_dropped() {
    let mut process = shell(r#"read -r file; yes {} | head -n 50000; echo map > "$file""#);
    let file = process.folder().join("out");
    process.finish(file.to_str().unwrap(), PATIENT).unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"map\n");
    drop(process);
    assert!(!file.parent().unwrap().exists());
}

#[test]
fn a_program_that_fails_or_runs_on_has_not_finished() {
    let failed = shell("exit 1").finish("", PATIENT).unwrap_err();
    assert_eq!(failed.to_string(), "exited with status 1");
    let endless = shell("yes {}").finish("", BRIEF).unwrap_err();
    assert_eq!(endless.cause.to_string(), "did not finish within 0.2 s");
}

#[test]
fn descendants_end_too_even_in_a_group_of_their_own() {
    let own_group = r#"perl -e '$| = 1; setpgrp; print "{$$}\n"; sleep 600' & wait"#;
    let deaf = r#"trap '' TERM; sleep 600 & echo "{$!}"; wait"#;
    let orphan = r#"sleep 600 & echo "{$!}""#;
    for script in [own_group, deaf, orphan] {
        let mut process = shell(script);
        let reply = String::from_utf8(process.ask("", PATIENT).unwrap()).unwrap();
        let id = reply.trim_matches(['{', '}', '\n']);
        assert!(is_running(id), "{script}");
        drop(process);
        assert!(!is_running(id), "{script}");
    }
}
