//! `rampcheck levers`, on dumps that lie awkwardly and on generators.

use crate::time;
use serde_json::{Map, Value, json};
use std::fs;
use std::path::Path;
use std::process::Command;

const ENTITIES: usize = 100_000;
const KINDS: usize = 300;
/// Spread entities fill a square of this side.
const SIDE: usize = 317;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let report = |input: &str, arguments: &[&str]| {
        let milliseconds = time(3, || levers(folder, arguments));
        println!("{milliseconds:6.0} ms  {input}");
    };
    let with_picture = ["base.json", "off.json", "--out", "out"];

    // Each cliff's box touches every ore's, and overlaps none.
    let stacked = |index: usize| [5.0, 5.0 + index as f64 * 1e-6];
    write_pair(folder, 0.5, stacked);
    report(
        "100,000 ore and 100,000 cliffs, stacked",
        &with_picture[..2],
    );
    write_pair(folder, 100.0, spread);
    report(
        "as many, spread, with boxes 200 wide and --out",
        &with_picture,
    );
    write_many_kinds(folder);
    report("100,000 entities of 300 kinds, with --out", &with_picture);

    report("the built-in generator, 8 seeds", &[]);
    let template = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/generators/template.py");
    fs::copy(template, folder.join("template.py")).unwrap();
    report(
        "--generator on the template, 8 seeds",
        &["--generator", "python3 template.py"],
    );
}

fn levers(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rampcheck"));
    command.current_dir(folder).arg("levers").args(arguments);
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments:?}: {errors}");
}

fn spread(index: usize) -> [f64; 2] {
    [index % SIDE, index / SIDE].map(|tile| tile as f64 + 0.5)
}

fn write_arm(path: &Path, ore_size: u8, kinds: &Value, entities: &[Value]) {
    let arm = json!({
        "seed": 1,
        "region": [0, 0, SIDE, SIDE],
        "read_back": {"ore.size": ore_size},
        "kinds": kinds,
        "entities": entities,
    });
    fs::write(path, arm.to_string()).unwrap();
}

/// Ore, with a cliff one unit to its right. Every other cliff stands only when the ore is off.
fn write_pair(folder: &Path, reach: f64, place: impl Fn(usize) -> [f64; 2]) {
    let bounds = [-reach, -reach, reach, reach];
    let kinds = json!({
        "ore": {"role": "resource", "box": bounds},
        "cliff": {"role": "cliff", "box": bounds, "grid": 1},
    });
    let mut base = Vec::new();
    let mut off = Vec::new();
    for index in 0..ENTITIES {
        let [x, y] = place(index);
        let cliff = json!(["cliff", x + 1.0, y]);
        base.push(json!(["ore", x, y]));
        if index % 2 == 0 {
            base.push(cliff.clone());
        }
        off.push(cliff);
    }
    write_arm(&folder.join("base.json"), 1, &kinds, &base);
    write_arm(&folder.join("off.json"), 0, &kinds, &off);
}

/// Half of the kinds are ores, and each leaves a kind of cliff behind when it is off.
fn write_many_kinds(folder: &Path) {
    let mut kinds = Map::new();
    for index in 0..KINDS / 2 {
        let ore = json!({"role": "resource", "control": "ore"});
        kinds.insert(format!("ore{index}"), ore);
        kinds.insert(format!("cliff{index}"), json!({"role": "cliff", "grid": 1}));
    }
    let kinds = Value::Object(kinds);
    for (file, ore_size, family) in [("base.json", 1, "ore"), ("off.json", 0, "cliff")] {
        let entity = |index: usize| {
            let [x, y] = spread(index);
            json!([format!("{family}{}", index % (KINDS / 2)), x, y])
        };
        let entities: Vec<Value> = (0..ENTITIES).map(entity).collect();
        write_arm(&folder.join(file), ore_size, &kinds, &entities);
    }
}
