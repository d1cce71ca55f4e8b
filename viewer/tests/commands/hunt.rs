//! `rampcheck hunt`.

use crate::workdir::{FLAT, RAMPCHECK, TOWN, Workdir, assert_has, finish};
use std::fs;

const FAILING: &str = "hunt --fault separate-banks --seed 3";

/// The arguments of the printed command that starts with `verb`.
fn printed_command<'a>(report: &'a str, verb: &str) -> &'a str {
    let mut commands = report
        .lines()
        .filter_map(|line| line.strip_prefix("  rampcheck "));
    commands.find(|command| command.starts_with(verb)).unwrap()
}

#[test]
fn a_failure_is_a_file_that_the_printed_command_fails_on() {
    let dir = Workdir::new();
    let report = dir.run(FAILING, 1).out;
    assert!(report.starts_with("seed 3\n"));
    let check = printed_command(&report, "check");
    let case = check.split(' ').nth(1).unwrap();

    let failure = dir.json(check, 1)["failure"].take();
    assert_eq!(failure["steps"], 4);
    assert_eq!(failure["cells"], 4);
    assert_eq!(failure["case"], case);
    assert_eq!(failure["invariant"], "no-cliff-witness");
    assert_has(&report, str::from_utf8(&dir.read(case)).unwrap());
    assert!(
        dir.read(&case.replace(".toml", ".png"))
            .starts_with(b"\x89PNG")
    );
    dir.succeeds(&format!("check {case}"));
}

/// Elsewhere a window would open.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_printed_view_command_points_to_render() {
    let dir = Workdir::new();
    let report = dir.run(FAILING, 1).out;
    dir.refuses(printed_command(&report, "view"), "rampcheck render");
}

#[cfg(unix)]
#[test]
fn a_printed_command_works_in_a_shell_for_any_path() {
    for folder in ["it's $HOME; *", "-dash", "new\nline", "esc\x1b[31m"] {
        let dir = Workdir::new();
        let mut hunt = dir.command(RAMPCHECK);
        hunt.args(FAILING.split(' ')).arg(format!("--out={folder}"));
        let report = finish(&mut hunt, 1).out;
        let script = format!("\"$0\" {}", printed_command(&report, "check"));
        finish(dir.command("bash").args(["-c", &script, RAMPCHECK]), 1);
    }
}

#[test]
fn an_edited_case_is_not_replaced() {
    let dir = Workdir::new();
    let hunt = || dir.json(FAILING, 1)["failure"]["case"].take();
    let first = hunt();
    let name = first.as_str().unwrap();
    dir.write(name, "# edited");
    assert_ne!(hunt(), first);
    assert_eq!(dir.read(name), b"# edited");
}

#[test]
fn the_report_is_printed_even_if_its_folder_cannot_be_written() {
    let dir = Workdir::new();
    dir.write("taken", "a file, and no folder");
    let printed = dir.run(&format!("{FAILING} --out taken"), 1);
    assert_has(&printed.out, "no-cliff-witness failed");
    assert_has(&printed.out, "do = \"ramp\"");
    assert_has(&printed.err, "taken");
}

#[test]
fn a_skipped_invariant_is_listed_and_the_next_cause_is_reported() {
    let dir = Workdir::new();
    let report = dir.json(&format!("{FAILING} --skip no-cliff-witness"), 1);
    let rows = report["invariants"].as_array().unwrap();
    let row = rows
        .iter()
        .find(|row| row["name"] == "no-cliff-witness")
        .unwrap();
    assert!(row["skipped"].is_string());
    assert_ne!(report["failure"]["invariant"], "no-cliff-witness");
}

#[test]
fn a_map_on_which_no_ramp_fits_is_refused() {
    let dir = Workdir::new();
    dir.write("flat.toml", FLAT);
    dir.refuses("hunt --map flat.toml", "no ramp fits");
}

#[test]
fn a_failure_on_a_users_map_still_opens_after_it_is_moved() {
    let dir = Workdir::new();
    dir.write("town.toml", TOWN);
    let clean = dir.json("hunt --map town.toml --cases 20 --seed 1", 0);
    assert_eq!(clean["sites"]["tried"], 3);
    assert_eq!(clean["sites"]["total"], 3);

    let report = dir.json("hunt --map town.toml --seed 1 --fault single-phase", 1);
    let case = dir.path(report["failure"]["case"].as_str().unwrap());
    fs::rename(case.parent().unwrap(), dir.path("moved")).unwrap();
    fs::remove_file(dir.path("town.toml")).unwrap();
    dir.run("check moved/case.toml --fault single-phase", 1);
}

#[test]
fn under_github_actions_a_failure_is_an_annotation() {
    let dir = Workdir::new();
    let mut hunt = dir.command(RAMPCHECK);
    hunt.args(FAILING.split(' ')).env("GITHUB_ACTIONS", "true");
    let printed = finish(&mut hunt, 1);
    assert_has(&printed.err, "::error file=failures");
    assert_has(&printed.err, "title=no-cliff-witness fails::");
}
