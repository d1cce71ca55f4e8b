//! The executable, as users and their scripts call it.

use serde_json::Value;
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

const RAMPCHECK: &str = env!("CARGO_BIN_EXE_rampcheck");

/// An empty folder to work in, with no display.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("CARGO_PKG_NAME");
        command
    }

    /// Standard output and standard error of a run that must end with `status`.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> (String, String) {
        let Output {
            status: ended,
            stdout,
            stderr,
        } = self
            .command(RAMPCHECK)
            .args(line.split(' '))
            .output()
            .unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(ended.code(), Some(status), "{line}\n{stdout}\n{stderr}");
        assert!(
            !(stdout.clone() + &stderr).contains('\x1b'),
            "a pipe got escape codes"
        );
        (stdout, stderr)
    }

    #[track_caller]
    fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), status).0).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

/// It ends with a courier mid-ramp and a broken ramp.
const TOWN: &str = "steps = [
  { do = 'road', from = [0, 0], to = [0, 2] }, { do = 'road', from = [1, 0], to = [1, 2] },
  { do = 'ramp', from = [0, 0], to = [1, 0] }, { do = 'ramp', from = [0, 1], to = [1, 1] },
  { do = 'ramp', from = [0, 2], to = [1, 2] }, { do = 'remove', at = [1, 2] }, { do = 'load' },
  { do = 'courier', from = [0, 1], to = [1, 1] }, { do = 'tick', count = 5 },
]
[map]
levels = [[1, 0], [1, 0], [1, 0]]";

#[test]
fn a_failure_is_a_file_that_the_printed_command_fails_on() {
    let desk = Desk::new();
    let (report, _) = desk.run("hunt --fault separate-banks --seed 3", 1);
    assert!(report.starts_with("seed 3\n"));
    let [view, check] = [0, 1].map(|back| {
        report
            .lines()
            .nth_back(back)
            .unwrap()
            .strip_prefix("  rampcheck ")
            .unwrap()
    });
    let (again, case) = (desk.json(check, 1), check.split(' ').nth(1).unwrap());
    assert_eq!(
        [&again["failure"]["steps"], &again["failure"]["cells"]],
        [4, 4]
    );
    assert_eq!(
        [&again["failure"]["case"], &again["failure"]["invariant"]],
        [case, "no-cliff-witness"]
    );
    assert!(report.contains(&String::from_utf8(desk.read(case)).unwrap()));
    assert!(
        desk.read(&case.replace(".toml", ".png"))
            .starts_with(b"\x89PNG")
    );
    assert_eq!(
        desk.json(&format!("check {case}"), 0)["failure"],
        Value::Null
    );
    assert!(desk.run(view, 2).1.contains("rampcheck render"));
}

#[test]
fn nothing_checked_is_never_shown_as_a_pass() {
    let desk = Desk::new();
    desk.write("flat.toml", "[map]\nlevels = [[0]]");
    let report = desk.json("check flat.toml --only one-owner", 0);
    assert_eq!(
        (
            &report["invariants"][0]["checked"],
            &report["invariants"][0]["skipped"]
        ),
        (&0.into(), &"there are no ramps".into())
    );
    assert!(
        desk.run("check flat.toml --only one-owner", 0)
            .0
            .contains("nothing was checked")
    );
    assert!(
        desk.run("hunt --map flat.toml", 2)
            .1
            .contains("no ramp fits")
    );
}

#[test]
fn a_world_saved_in_one_process_has_the_same_pixels_in_another() {
    let desk = Desk::new();
    desk.write("town.toml", TOWN);
    assert!(
        desk.run("render town.toml -o played.png --save town.rsav", 0)
            .1
            .contains("step 7, `load`, is refused")
    );
    desk.run("render town.rsav -o loaded.png --save again.rsav", 0);
    assert!(
        desk.read("played.png") == desk.read("loaded.png")
            && desk.read("town.rsav") == desk.read("again.rsav")
    );
    let world = rampcheck_core::World::load(&desk.read("again.rsav")).unwrap();
    assert!(world.ramps()[2].broken && world.couriers()[0].hop.unwrap().progress == 5);
}

#[test]
fn each_option_of_render_changes_the_picture() {
    let (desk, mut pictures) = (Desk::new(), std::collections::HashSet::new());
    let options = [
        "--step 13",
        "--step 9",
        "--zoom 173",
        "--turn 1",
        "--corner -300,4500",
        "--layers flat",
        "--background ff00ff",
    ];
    for option in options.into_iter().chain([
        "--size 64x48",
        "--fault separate-banks",
        "--fault separate-banks --mark",
    ]) {
        desk.run(
            &format!("render -o out.png {option}"),
            option.ends_with("--mark").into(),
        );
        assert!(pictures.insert(desk.read("out.png")), "{option}");
    }
    assert!(
        desk.run("render -o out.png --repeat 3", 0)
            .1
            .starts_with("frame: ")
    );
}

#[test]
fn bad_input_is_status_2_and_loses_nothing() {
    let desk = Desk::new();
    desk.write("bad.toml", "[map]\nlevels = [[0]]\nlava = []");
    assert!(
        desk.run("check bad.toml", 2)
            .1
            .starts_with("error: bad.toml:3: unknown key `lava`")
    );
    desk.run("render -o heights.png --size 16x16", 0);
    let heights = desk.read("heights.png");
    let lines = [
        "render heights.png -o ./heights.png",
        "render -o a.png --step 14",
        "render -o no/a.png",
        "check gone.rsav",
    ];
    for line in lines.into_iter().chain([
        "hunt --shard 0/2",
        "hunt --fault none",
        "hunt --seconds -1",
        "levers bad.toml",
    ]) {
        assert!(desk.run(line, 2).1.starts_with("error: "), "{line}");
    }
    assert_eq!(desk.read("heights.png"), heights);
}

#[test]
fn no_output_replaces_an_input_an_edited_case_or_a_read_only_file() {
    let desk = Desk::new();
    desk.run("render -o locked.png --size 1x1", 0);
    desk.run("render -o tile.png --size 78x40 --save town.rsav", 0);
    desk.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    desk.write("hills.toml", "[map]\nheightmap = { file = 'tile.png' }");
    desk.write("town.toml", "[map]\nsave = 'town.rsav'");
    let mut permissions = fs::metadata(desk.0.path().join("locked.png"))
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.0.path().join("locked.png"), permissions).unwrap();
    let hunt = || desk.json("hunt --fault separate-banks --seed 1", 1)["failure"]["case"].take();
    let case = hunt();
    desk.write(case.as_str().unwrap(), "# edited");
    let contents = || {
        [
            "tile.png",
            "town.rsav",
            "town.toml",
            "locked.png",
            case.as_str().unwrap(),
        ]
        .map(|it| desk.read(it))
    };
    let before = contents();
    for options in [
        "hills.toml -o tile.png",
        "--profile profile.toml -o tile.png",
        "town.toml -o out.png --save town.rsav",
        "-o out.png --save town.toml",
        "-o out --save ./out",
        "-o locked.png",
    ] {
        desk.run(&format!("render {options}"), 2);
    }
    assert!(hunt() != case && contents() == before);
}

#[test]
fn options_override_what_a_scenario_says_of_art_and_levels() {
    let desk = Desk::new();
    desk.run("render -o tile.png --size 78x40", 0);
    desk.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    desk.write("plain.toml", TOWN);
    desk.write(
        "styled.toml",
        &format!("profile = 'gone.toml'\n{TOWN}\n[view]\nstyle = 'built-in'"),
    );
    desk.write(
        "hills.toml",
        "[map]\nheightmap = { file = 'tile.png', range = 'own' }",
    );
    let picture = |options| {
        desk.run(&format!("render {options} -o out.png"), 0);
        desk.read("out.png")
    };
    assert!(
        picture("styled.toml --profile profile.toml")
            == picture("plain.toml --profile profile.toml")
    );
    assert!(picture("hills.toml --levels 40") == picture("tile.png --levels 40"));
}

#[test]
fn check_names_each_file_that_fails() {
    let desk = Desk::new();
    desk.write("flat.toml", "[map]\nlevels = [[0]]");
    desk.write("town.toml", TOWN);
    let report = desk.json(
        "check flat.toml town.toml --fault separate-banks --out failures",
        1,
    );
    assert_eq!(
        report["failed_files"],
        serde_json::json!([{"file": "town.toml", "invariant": "no-cliff-witness"}])
    );
}

#[test]
fn a_subject_that_panics_while_it_is_rendered_fails() {
    let desk = Desk::new();
    desk.write(
        "low.toml",
        &TOWN.replace(
            "[[1, 0], [1, 0], [1, 0]]",
            "[[-127, -128], [-127, -128], [-127, -128]]",
        ),
    );
    assert!(
        desk.run("render low.toml -o out.png --fault panics-at-the-bottom", 1)
            .1
            .contains("the subject panicked")
    );
}

#[test]
fn an_unfit_tile_is_drawn_around_but_never_passed() {
    let desk = Desk::new();
    desk.run("render -o tile.png --size 100x65", 0);
    desk.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    assert!(
        desk.run("render -o sheet.png --profile profile.toml", 0)
            .1
            .contains("add `diamond")
    );
    assert!(
        desk.run("hunt --profile profile.toml", 2)
            .1
            .contains("add `diamond")
    );
}

#[test]
fn a_failure_on_a_users_map_still_opens_after_it_is_moved() {
    let desk = Desk::new();
    desk.write("town.toml", TOWN);
    let clean = desk.json("hunt --map town.toml --cases 20 --seed 1", 0);
    assert_eq!([&clean["sites"]["tried"], &clean["sites"]["total"]], [3, 3]);
    let case =
        desk.json("hunt --map town.toml --seed 1 --fault single-phase", 1)["failure"]["case"]
            .take();
    fs::rename(
        desk.0.path().join(case.as_str().unwrap()).parent().unwrap(),
        desk.0.path().join("moved"),
    )
    .unwrap();
    fs::remove_file(desk.0.path().join("town.toml")).unwrap();
    desk.run("check moved/case.toml --fault single-phase", 1);
}

#[test]
fn every_command_has_an_example_and_faults_names_invariants() {
    let desk = Desk::new();
    for command in ["hunt", "check", "view", "render", "levers", "faults"] {
        assert!(
            desk.run(&format!("{command} --help"), 0)
                .0
                .contains(&format!("\n  rampcheck {command}")),
            "{command}"
        );
    }
    let first = desk.json("faults", 0)[0].take();
    assert_eq!(
        [&first["name"], &first["invariant"]],
        ["separate-banks", "no-cliff-witness"]
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_hunt_prints_what_it_has_done() {
    use std::io::{BufRead, BufReader, Read};
    let mut hunt = Desk::new()
        .command(RAMPCHECK)
        .current_dir(".")
        .args(["hunt", "--seconds", "600"])
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut text) = (BufReader::new(hunt.stdout.take().unwrap()), String::new());
    output.read_line(&mut text).unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", hunt.id())])
        .status()
        .unwrap();
    output.read_to_string(&mut text).unwrap();
    assert_eq!(hunt.wait().unwrap().code(), Some(130));
    assert!(
        text.contains("reference-picture") && text.contains(" held, "),
        "{text}"
    );
}

#[cfg(unix)]
#[test]
fn a_save_that_is_cut_short_leaves_the_old_one() {
    let desk = Desk::new();
    desk.write(
        "large.toml",
        "[map]\ngenerate = { seed = 1, size = [128, 128] }",
    );
    desk.run("render -o out.png --size 1x1 --save slot.rsav", 0);
    let old = desk.read("slot.rsav");
    // Past the size limit a write fails if the signal is ignored, and the process is killed if it is not.
    for (trap, status) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let script = format!(
            "{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" render large.toml -o out.png --size 1x1 --save slot.rsav"
        );
        assert_eq!(
            desk.command("sh")
                .args(["-c", &script, RAMPCHECK])
                .output()
                .unwrap()
                .status
                .code(),
            status
        );
        assert_eq!(desk.read("slot.rsav"), old);
    }
}
