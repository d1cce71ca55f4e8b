//! Generators that are programs. These are shell scripts.

use crate::workdir::{Printed, RAMPCHECK, Workdir, assert_has, finish};
use std::path::Path;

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

/// A command is one argument, though it has spaces.
#[track_caller]
fn run_generator(dir: &Workdir, generator: &str, options: &[&str], status: i32) -> Printed {
    let mut command = dir.command(RAMPCHECK);
    command
        .args(["levers", "--generator", generator])
        .args(options);
    finish(&mut command, status)
}

#[test]
fn a_failure_is_written_and_both_printed_commands_fail_when_pasted() {
    let dir = Workdir::new();
    dir.write("it's mine.sh", SHARED_STREAM);
    let generator = r#"sh "it's mine.sh""#;
    let report = run_generator(&dir, generator, &["--seeds", "2", "--out", "a $b"], 1).out;
    assert!(
        report.starts_with("`ore.size` reshuffles `tree`"),
        "{report}"
    );
    assert_has(&report, "`ore.size` = 2 was not read back");
    assert_has(&report, "gave no part of [0, 0, 9, 9]");
    assert_has(&report, "\nReplay it from its two arms:\n");
    assert_has(&report, "\nReplay it on the generator:\n");
    assert!(dir.read("a $b/levers.png").starts_with(b"\x89PNG"));

    let folder = Path::new(RAMPCHECK).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let commands: Vec<&str> = report
        .lines()
        .filter(|it| it.starts_with("  rampcheck "))
        .collect();
    assert_eq!(commands.len(), 2, "{report}");
    for command in commands {
        let mut shell = dir.command("sh");
        let replayed = finish(shell.env("PATH", &path).args(["-c", command]), 1).out;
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
    let dir = Workdir::new();
    for (script, cause) in scripts {
        dir.write(
            "broken.sh",
            format!("printf 'last \\033words\\n' >&2\n{script}"),
        );
        let error = run_generator(&dir, "sh broken.sh", &[], 2).err;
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
    let dir = Workdir::new();
    let hung = run_generator(&dir, "sleep 600", &["--timeout", "0.2"], 2).err;
    assert_has(&hung, "did not finish within 0.2 s");
    let missing = run_generator(&dir, "./absent", &[], 2).err;
    assert_has(&missing, "could not be run");
}
