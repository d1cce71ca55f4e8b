//! Help, and mistakes on the command line.

use crate::workdir::{Workdir, assert_has};

const MISTAKES: [&str; 9] = [
    "check bad.toml",
    "check gone.rsav",
    "check bad\x1b[31m\u{9b}.toml",
    "hunt --shard 0/2",
    "hunt --fault none",
    "hunt --only one-ower",
    "hunt --skip one-ower",
    "hunt --seconds -1",
    "levers bad.toml",
];

#[test]
fn bad_input_is_status_2_and_an_error_in_either_form() {
    let dir = Workdir::new();
    dir.write("bad.toml", "[map]\nlevels = [[0]]\nlava = []");
    for line in MISTAKES {
        assert!(dir.run(line, 2).err.starts_with("error: "), "{line}");
        assert!(dir.json(line, 2)["error"].is_string(), "{line}");
    }
    dir.refuses("check bad.toml", "bad.toml:3: unknown key `lava`");
    dir.refuses("render -o a.png --step 14", "from 0 to 13");
    dir.refuses("render -o no/a.png", "a.png");
}

#[test]
fn every_command_has_an_example() {
    let dir = Workdir::new();
    for command in ["hunt", "check", "view", "render", "levers", "faults"] {
        let help = dir.succeeds(&format!("{command} --help")).out;
        assert_has(&help, &format!("\n  rampcheck {command}"));
    }
    assert_has(&dir.succeeds("serve --help").out, "| rampcheck serve\n");
}

#[test]
fn faults_names_the_invariant_of_each() {
    let faults = Workdir::new().json("faults", 0);
    assert_eq!(faults[0]["name"], "separate-banks");
    assert_eq!(faults[0]["invariant"], "no-cliff-witness");
}
