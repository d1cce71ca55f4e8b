//! Whole commands, as users run them, on inputs of two sizes ten times apart.

use crate::{scenes, time};
use rampcheck_core::*;
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Bundle, write_png};
use rampcheck_proptests::report::table;
use std::path::Path;
use std::process::Command;

fn command(folder: &Path, line: &str, runs: usize) -> f64 {
    time(runs, || {
        let output = Command::new(env!("CARGO_BIN_EXE_rampcheck"))
            .args(line.split(' '))
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    })
}

pub fn run() {
    let [small, large] = [1, 10].map(inputs);
    println!(
        "start to the four-ramp scene's PNG: {:.0} ms\n",
        command(small.path(), "render -o out.png", 21)
    );
    let lines = [
        (
            "render couriers.toml -o out.png",
            "1,000 couriers that cross a town",
        ),
        ("check couriers.toml", "the same"),
        ("render long.toml -o out.png", "20,000 steps"),
        ("check long.toml", "the same"),
        ("render height.png -o out.png", "a heightmap of 324²"),
        ("check height.png", "the same"),
        ("hunt --map height.png --cases 500 --seed 1", "the same"),
    ];
    let rows = lines.into_iter().map(|(line, input)| {
        let [small, large] = [&small, &large].map(|folder| command(folder.path(), line, 3));
        vec![
            line.into(),
            input.into(),
            format!("{small:.0}"),
            format!("{large:.0}"),
            format!("{:.1}", large / small),
        ]
    });
    println!(
        "{}",
        table(
            &[
                "command",
                "small input",
                "ms",
                "ten times that, ms",
                "ratio"
            ],
            2..5,
            rows
        )
    );
}

fn inputs(scale: i32) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let side = |small: f64| (small * f64::from(scale).sqrt()) as u32;
    let flat = World::new(
        Map::new(Grid::filled(scenes::square(64), Level(0)), |_| Ground::Land),
        1 << 40,
    );
    let place = |index: i32| Cell::new(index * 37 % 61 - 30, index * 11 % 16 * 4 - 32);
    let streets = (-32..32)
        .step_by(4)
        .flat_map(|at| [([at, -32], [at, 31]), ([-32, at], [31, at])]);
    let streets = streets.map(|(from, to)| Step::Road {
        from: Cell::new(from[0], from[1]),
        to: Cell::new(to[0], to[1]),
    });
    let hires = (0..1_000 * scale).map(|index| Step::Courier {
        from: place(index),
        to: place(index / 7 + 1),
    });
    let steps = streets
        .chain(hires)
        .chain([Step::Tick { count: 777 }])
        .collect();
    Bundle::new(
        &Scenario {
            steps,
            ..Scenario::new(flat.clone())
        },
        "couriers",
    )
    .write(folder.path())
    .unwrap();

    let edit = |index| {
        [
            Step::Road {
                from: place(index),
                to: place(index + 1),
            },
            Step::Remove { at: place(index) },
            Step::Tick { count: 3 },
            Step::Save,
        ]
    };
    let steps = (0..5_000 * scale).flat_map(edit).collect();
    Bundle::new(
        &Scenario {
            steps,
            ..Scenario::new(flat)
        },
        "long",
    )
    .write(folder.path())
    .unwrap();

    let grey = |at: ScreenPixel| {
        (128.0 + 60.0 * ((f64::from(at.x) / 23.0).sin() + (f64::from(at.y) / 31.0).cos())) as u8
    };
    let heights = Frame::from_fn(Size::clamped(side(324.0), side(324.0)), |at| {
        Rgb::new([grey(at); 3])
    });
    write_png(&folder.path().join("height.png"), &heights).unwrap();

    folder
}
