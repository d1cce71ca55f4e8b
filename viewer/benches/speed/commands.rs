//! Whole commands, as users run them, on small inputs and at the limits.

use crate::table::table;
use crate::{inputs, time};
use std::path::Path;
use std::process::Command;

/// Each command line, with what its input is.
const JOBS: [(&str, &str); 17] = [
    ("render -o out.png", "the four-ramp scene"),
    ("check town-1000.rsav", "400² paved, 1,000 couriers"),
    ("check town-10000.rsav", "400² paved, 10,000 couriers"),
    (
        "check town-100.rsav --fault load-drops-progress --out failures",
        "100 couriers, shrunk",
    ),
    ("check reloads.toml", "2,500 saves and loads on 512²"),
    ("check generated.toml", "generated, 4,096²"),
    ("check short.toml", "25,000 steps"),
    ("check long.toml", "250,000 steps"),
    ("render long.toml -o out.png", "250,000 steps"),
    ("check ramps.rsav", "65,535 ramps"),
    ("check ramps.toml", "65,535 ramps, each bought by a step"),
    ("check largest.rsav", "the largest world"),
    ("check wide.toml", "a view of 8,192²"),
    ("check hills.png", "a heightmap of 1,024²"),
    ("render hills.png -o out.png", "the same"),
    ("hunt --map hills.png --cases 500 --seed 1", "the same"),
    (
        "hunt --cases 500 --seed 1 --game SERVE",
        "the core, through the pipe",
    ),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    inputs::write(folder.path());
    let rows = JOBS.into_iter().map(|(line, input)| {
        let runs = if line.starts_with("render") { 5 } else { 1 };
        let seconds = time(runs, || command(folder.path(), line)) / 1e3;
        vec![line.into(), input.into(), format!("{seconds:.2}")]
    });
    println!("{}", table(&["command", "input", "s"], 2..3, rows));
}

fn command(folder: &Path, line: &str) {
    let program = env!("CARGO_BIN_EXE_rampcheck");
    let serve = format!("'{program}' serve");
    let words = line.split(' ').map(|word| word.replace("SERVE", &serve));
    let mut command = Command::new(program);
    let output = command.args(words).current_dir(folder).output().unwrap();
    let expected = if line.contains("--fault") { 1 } else { 0 };
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(expected), "{line}: {errors}");
}
