//! Generators that are programs. These are shell scripts.

use crate::{Desk, RAMPCHECK, assert_has};
use std::path::Path;
use std::process::Command;

/// It makes no parts. With no ore, its one tree stands elsewhere.
const SHARED_STREAM: &str = r#"
read -r request
file=${request##*'"file":"'}
seed=${request#*'"seed":'}
size=1 entities='["ore", 1, 1], ["tree", 4, 4]'
case $request in *'"ore.size":0'*) size=0 entities='["tree", 7, 7]' ;; esac
cat >"${file%'"}'}" <<END
{"seed": ${seed%%,*}, "region": [0, 0, 9, 9], "read_back": {"ore.size": $size},
 "kinds": {"ore": {}, "tree": {}}, "entities": [$entities]}
END
"#;

#[test]
fn a_failure_is_written_and_both_printed_commands_fail_when_pasted() {
    let desk = Desk::new();
    desk.write("it's mine.sh", SHARED_STREAM);
    let generator = r#"sh "it's mine.sh""#;
    let report = desk.text(
        &["--generator", generator, "--seeds", "2", "--out", "a $b"],
        1,
    );
    assert!(
        report.starts_with("`ore.size` reshuffles `tree`"),
        "{report}"
    );
    assert_has(&report, "`ore.size` = 2 was not read back");
    assert_has(&report, "gave no part of [0, 0, 9, 9]");
    assert!(desk.read("a $b/levers.png").starts_with(b"\x89PNG"));

    let folder = Path::new(RAMPCHECK).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let commands: Vec<&str> = report
        .lines()
        .filter(|it| it.starts_with("  rampcheck "))
        .collect();
    assert_eq!(commands.len(), 2, "{report}");
    for command in commands {
        let mut shell = Command::new("sh");
        let [replayed, _] = desk.output(shell.env("PATH", &path).args(["-c", command]), 1);
        assert!(
            replayed.starts_with("`ore.size` reshuffles `tree`"),
            "{replayed}"
        );
    }
}

#[test]
fn a_broken_generator_is_reported_with_the_request_and_its_last_output() {
    let nonsense = SHARED_STREAM.replace("[$entities]", "oops");
    let wrong_seed = SHARED_STREAM.replace("${seed%%,*}", "77");
    let scripts = [
        ("exit 3", "exited with status 3"),
        ("true", "wrote nothing"),
        (&nonsense, "wrote no valid arm"),
        (&wrong_seed, "whose seed is 77"),
    ];
    let desk = Desk::new();
    for (script, cause) in scripts {
        desk.write(
            "broken.sh",
            &format!("printf 'last \\033words\\n' >&2\n{script}"),
        );
        let error = desk.text(&["--generator", "sh broken.sh"], 2);
        assert_has(&error, cause);
        assert_has(
            &error,
            r#"{"seed":1,"region":[0,0,128,128],"controls":{},"file":"#,
        );
        assert_has(&error, r"last \u{1b}words");
    }
}

#[test]
fn a_generator_that_hangs_or_is_missing_is_bad_input() {
    let desk = Desk::new();
    let hung = desk.text(&["--generator", "sleep 600", "--timeout", "0.2"], 2);
    assert_has(&hung, "did not finish within 0.2 s");
    assert_has(
        &desk.text(&["--generator", "./absent"], 2),
        "could not be run",
    );
}
