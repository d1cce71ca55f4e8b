//! Games that are the served core behind a shell script, which meddles with one kind of request.

use super::{command, failure, is_tidy, run, served};
use crate::workdir::{Workdir, assert_has};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const GAME: &str = "sh game.sh";

/// `action` may change `$line`, or answer on descriptor 3. The game also has an idle child.
fn dir_with_game(request: &str, action: &str) -> Workdir {
    let server = served("");
    let script = format!(
        r#"exec 3>&1
        sleep 600 &
        printf '%s\n' $$ $! >>processes
        while read -r line; do
          case $line in *'"do":"{request}"'*) {action};; esac
          printf '%s\n' "$line"
        done | {server}"#
    );
    let dir = Workdir::new();
    dir.write("game.sh", script);
    dir
}

fn has_survivors(dir: &Workdir) -> bool {
    let ids = fs::read_to_string(dir.path("processes")).unwrap();
    let ids = ids.trim().replace('\n', ",");
    let listing = Command::new("ps")
        .args(["-o", "stat=", "-p", &ids])
        .output();
    let states = String::from_utf8(listing.unwrap().stdout).unwrap();
    states.lines().any(|state| !state.contains('Z'))
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    for _ in 0..3_000 {
        if holds() {
            return;
        }
        sleep(Duration::from_millis(20));
    }
    panic!("it did not happen within a minute");
}

/// A hunt in a process group of its own, as in a terminal, once the game has made the file `busy`.
fn busy_hunt(dir: &Workdir) -> Child {
    let mut command = command(dir, "hunt --seconds 600 --timeout 600", GAME);
    command.process_group(0).stdout(Stdio::piped());
    let hunt = command.spawn().unwrap();
    eventually(|| dir.path("busy").exists());
    hunt
}

#[test]
fn a_crash_or_an_error_is_shrunk_to_its_step() {
    for (action, words) in [
        (
            "echo boom >&2; kill -s KILL $$; exit",
            "was ended by signal",
        ),
        (
            r#"echo '{"error": "boom"}' >&3; continue"#,
            "reported an error",
        ),
    ] {
        let dir = dir_with_game("remove", action);
        let failure = failure(&dir, GAME);
        assert_has(&failure.to_string(), words);
        assert_has(&failure.to_string(), "boom");
        assert_eq!(failure["steps"], 1);
        assert!(!has_survivors(&dir));
    }
}

#[test]
fn a_hang_or_a_flood_fails_the_case() {
    let scene = "steps = [{ do = 'remove', at = [0, 0] }]\nmap.levels = [[0]]";
    for action in ["sleep 600", "yes >&3"] {
        let dir = dir_with_game("remove", action);
        dir.write("scene.toml", scene);
        let printed = run(&dir, "check scene.toml --timeout 2", GAME, 1);
        assert_has(&printed.out, "did not answer within 2 s on `remove`");
        assert!(printed.out.len() < 20_000);
        assert!(!has_survivors(&dir));
    }
}

#[test]
fn nonsense_is_bad_input_and_is_quoted() {
    let resized = r#"line=$(echo "$line" | sed 's/"size":[^]]*/"size":[7,5/')"#;
    // Only the first frame is painted, so its file must not be taken for the second.
    let stale = r#"if [ "$painted" ]; then echo {} >&3; continue; fi; painted=yes"#;
    for (action, cause) in [
        ("echo '{oops' >&3; continue", "Reply: {oops"),
        (
            r#"echo '{"refused": "no"}' >&3; continue"#,
            "can't be refused",
        ),
        (resized, "the picture is 7×5"),
        (stale, "the picture was not written"),
    ] {
        let dir = dir_with_game("frame", &format!("echo painting >&2; {action}"));
        let printed = run(&dir, "hunt --cases 5", GAME, 2);
        assert_has(&printed.err, cause);
        assert_has(&printed.err, r#"Request: {"do":"frame""#);
        assert_has(&printed.err, "Its last output:\n  painting");
        assert!(!has_survivors(&dir));
    }
}

#[test]
fn a_shifted_camera_is_named_and_not_taken_for_a_seam() {
    let shifted = r#"rest=${line#*'"corner":['}
        line=${line%%'"corner":['*}'"corner":['$((${rest%%,*} - 32)),${rest#*,}"#;
    let dir = dir_with_game("frame", shifted);
    let printed = run(&dir, "hunt --cases 5", GAME, 2);
    assert_has(&printed.err, "32 pixels right");
}

#[test]
fn a_hung_game_ends_even_if_rampcheck_is_killed() {
    let dir = dir_with_game("frame", "trap '' TERM; touch busy; sleep 600");
    let mut hunt = busy_hunt(&dir);
    assert!(has_survivors(&dir));
    hunt.kill().unwrap();
    hunt.wait().unwrap();
    eventually(|| !has_survivors(&dir) && is_tidy(&dir));
}

#[test]
fn ctrl_c_is_no_crash_of_the_game() {
    let dir = dir_with_game("remove", "touch busy");
    let hunt = busy_hunt(&dir);
    let interrupt = format!("kill -s INT -- -{}", hunt.id());
    let sent = Command::new("sh").args(["-c", &interrupt]).status();
    assert!(sent.unwrap().success());
    assert_eq!(hunt.wait_with_output().unwrap().status.code(), Some(130));
    assert!(!dir.path("failures").exists());
    eventually(|| !has_survivors(&dir));
}
