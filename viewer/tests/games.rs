//! `--game` and `serve`: games in other processes, sound, faulty and badly behaved.

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const RAMPCHECK: &str = env!("CARGO_BIN_EXE_rampcheck");

/// A folder to work in, with a temporary folder of its own.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// rampcheck with the words of `line`, on a game if one is given.
    fn command(&self, line: &str, game: Option<&str>) -> Command {
        let mut command = Command::new(RAMPCHECK);
        command.current_dir(&self.0);
        command.env("TMPDIR", self.path("tmp"));
        command.env_remove("GITHUB_ACTIONS");
        command.args(line.split(' '));
        if let Some(game) = game {
            command.args(["--game", game]);
        }
        command
    }

    /// What a run prints. It must end with `status`, and leave no temporary file.
    #[track_caller]
    fn run(&self, line: &str, game: Option<&str>, status: i32) -> Printed {
        let output = self.command(line, game).output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}\n{err}");
        assert!(self.is_tidy(), "{line} left temporary files");
        Printed { out, err }
    }

    /// The failure that a hunt must find.
    #[track_caller]
    fn failure(&self, options: &str, game: &str) -> Value {
        let line = format!("hunt --seed 1 --jobs 1 --cases 500 --json{options}");
        let printed = self.run(&line, Some(game), 1);
        let report: Value = serde_json::from_str(&printed.out).unwrap();
        report["failure"].clone()
    }

    fn is_tidy(&self) -> bool {
        fs::read_dir(self.path("tmp")).unwrap().next().is_none()
    }
}

struct Printed {
    out: String,
    err: String,
}

fn served(options: &str) -> String {
    format!("'{RAMPCHECK}' serve {options}")
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

#[test]
fn the_served_core_passes_from_colours_alone() {
    let line = "hunt --seed 1 --cases 40 --json";
    let printed = Desk::new().run(line, Some(&served("")), 0);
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
    fs::write(desk.path("scene.toml"), scene).unwrap();
    desk.run("render scene.toml -o direct.png", None, 0);
    desk.run("render scene.toml -o piped.png", Some(&served("")), 0);
    let direct = fs::read(desk.path("direct.png")).unwrap();
    let piped = fs::read(desk.path("piped.png")).unwrap();
    assert!(direct == piped);
}

#[test]
fn a_served_fault_is_shrunk_to_a_case_that_needs_its_game() {
    let desk = Desk::new();
    let faulty = served("--fault separate-banks");
    let failure = desk.failure("", &faulty);
    assert_eq!(failure["invariant"], "no-cliff-witness");
    assert_eq!(failure["cells"], 4);

    let check = format!("check {}", failure["case"].as_str().unwrap());
    assert_has(&desk.run(&check, Some(&faulty), 1).out, "--game");
    desk.run(&check, Some(&served("")), 0);
    assert_has(&desk.run(&check, None, 2).err, "another game");
}

#[test]
fn a_game_that_does_not_start_is_bad_input() {
    let desk = Desk::new();
    let missing = desk.run("hunt", Some("./no-such-game"), 2);
    assert_has(&missing.err, "`./no-such-game` could not be run");
    let mute = desk.run("hunt", Some(&served("--fault no-such-fault")), 2);
    assert_has(&mute.err, "before any reply to `hello`");
    assert_has(&mute.err, "no-such-fault");
}

/// Games that are the served core behind a shell script, which meddles with one kind of request.
#[cfg(unix)]
mod meddling {
    use super::{Desk, assert_has, served};
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    const GAME: &str = "sh game.sh";

    /// `action` may change `$line`, or answer on descriptor 3. The game also has an idle child.
    fn desk_with_game(request: &str, action: &str) -> Desk {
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
        let desk = Desk::new();
        fs::write(desk.path("game.sh"), script).unwrap();
        desk
    }

    fn has_survivors(desk: &Desk) -> bool {
        let ids = fs::read_to_string(desk.path("processes")).unwrap();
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
        panic!("it never came to pass");
    }

    /// A hunt in a process group of its own, as in a terminal, once the game has made the file `busy`.
    fn busy_hunt(desk: &Desk) -> Child {
        let mut command = desk.command("hunt --seconds 600 --timeout 600", Some(GAME));
        command.process_group(0).stdout(Stdio::piped());
        let hunt = command.spawn().unwrap();
        eventually(|| desk.path("busy").exists());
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
            let desk = desk_with_game("remove", action);
            let failure = desk.failure("", GAME);
            assert_has(&failure.to_string(), words);
            assert_has(&failure.to_string(), "boom");
            assert_eq!(failure["steps"], 1);
            assert!(!has_survivors(&desk));
        }
    }

    #[test]
    fn a_hang_or_a_flood_fails_the_case() {
        let scene = "steps = [{ do = 'remove', at = [0, 0] }]\nmap.levels = [[0]]";
        for action in ["sleep 600", "yes >&3"] {
            let desk = desk_with_game("remove", action);
            fs::write(desk.path("scene.toml"), scene).unwrap();
            let printed = desk.run("check scene.toml --timeout 2", Some(GAME), 1);
            assert_has(&printed.out, "did not answer within 2 s on `remove`");
            assert!(printed.out.len() < 20_000);
            assert!(!has_survivors(&desk));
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
            let desk = desk_with_game("frame", &format!("echo painting >&2; {action}"));
            let printed = desk.run("hunt --cases 5", Some(GAME), 2);
            assert_has(&printed.err, cause);
            assert_has(&printed.err, r#"Request: {"do":"frame""#);
            assert_has(&printed.err, "Its last output:\n  painting");
            assert!(!has_survivors(&desk));
        }
    }

    #[test]
    fn a_shifted_camera_is_named_and_not_taken_for_a_seam() {
        let shifted = r#"rest=${line#*'"corner":['}
            line=${line%%'"corner":['*}'"corner":['$((${rest%%,*} - 32)),${rest#*,}"#;
        let desk = desk_with_game("frame", shifted);
        let printed = desk.run("hunt --cases 5", Some(GAME), 2);
        assert_has(&printed.err, "32 pixels right");
    }

    #[test]
    fn a_hung_game_ends_even_if_rampcheck_is_killed() {
        let desk = desk_with_game("frame", "trap '' TERM; touch busy; sleep 600");
        let mut hunt = busy_hunt(&desk);
        assert!(has_survivors(&desk));
        hunt.kill().unwrap();
        hunt.wait().unwrap();
        eventually(|| !has_survivors(&desk) && desk.is_tidy());
    }

    #[test]
    fn ctrl_c_is_no_crash_of_the_game() {
        let desk = desk_with_game("remove", "touch busy");
        let hunt = busy_hunt(&desk);
        let interrupt = format!("kill -s INT -- -{}", hunt.id());
        let sent = Command::new("sh").args(["-c", &interrupt]).status();
        assert!(sent.unwrap().success());
        assert_eq!(hunt.wait_with_output().unwrap().status.code(), Some(130));
        assert!(!desk.path("failures").exists());
        eventually(|| !has_survivors(&desk));
    }
}
