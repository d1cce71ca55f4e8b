//! The benchmarks behind `ci/bench`.
//!
//! Arguments name the parts to run. `RAMPCHECK_PEERS` lists the peers' executables, and
//! `RAMPCHECK_HEIGHTMAP` names a real heightmap.

mod commands;
mod frames;
mod hunts;
mod inputs;
mod levers;
mod pipe;
mod scenes;
mod sprites;
#[path = "../../src/table.rs"]
mod table;
mod worlds;

use std::time::Instant;

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("frames", frames::run),
        ("worlds", worlds::run),
        ("faults", hunts::faults),
        ("hunts", hunts::run),
        ("commands", commands::run),
        ("pipe", pipe::run),
        ("levers", levers::run),
    ];
    let asked: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    if let [flag, picture] = &asked[..]
        && flag == pipe::AS_GAME
    {
        return pipe::act_as_game(picture);
    }
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median time of some runs, in milliseconds.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..runs).map(|_| {
        let started = Instant::now();
        let _result = std::hint::black_box(work());
        started.elapsed().as_secs_f64() * 1e3
    }))
}
