//! The text that users read.

use crate::assert_text;
use itertools::Itertools;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::*;
use rampcheck_proptests::files::*;
use rampcheck_proptests::levers::{Analysis, Arm, Port, arms};
use rampcheck_proptests::*;
use std::path::Path;

#[test]
fn a_hunt() {
    let report = Hunt {
        seed: 7,
        cases: 6,
        ..Hunt::new(Subject::default())
    }
    .run(|_| true);
    assert_text(
        "hunt",
        &Report {
            seconds: 0.0,
            ..report
        }
        .to_string(),
    );
}

#[test]
fn failures() {
    let out = tempfile::tempdir().unwrap();
    let failure = |name: &str| {
        let fault = Fault::named(name).unwrap();
        let hunt = Hunt {
            seed: 7,
            invariants: Vec::from_iter(Invariant::named(fault.invariant)),
            ..Hunt::new(fault.plant(Subject::default()))
        };
        let mut failure = hunt.run(|_| true).failure.unwrap();
        failure
            .write(out.path(), &["--fault".into(), name.into()])
            .unwrap();
        failure
            .to_string()
            .replace(&*out.path().to_string_lossy(), "failures")
    };
    assert_text(
        "failures",
        &[
            "separate-banks",
            "load-drops-progress",
            "zoom-gaps",
            "ore-in-cell",
        ]
        .map(failure)
        .join("\n---\n"),
    );
}

#[test]
fn levers() {
    let arms = arms(
        &Subject::default(),
        &Recipe::new(2, Region::new(Cell::new(-90, -40), 128, 128).unwrap()),
    );
    let [whole, part] = [&arms[..], &arms[..2]].map(|arms| Analysis::new(arms).unwrap());
    assert_text(
        "levers",
        &format!(
            "{whole}\n{}\n---\n{part}",
            Port::new(&arms[0], &arms[5]).unwrap()
        ),
    );
}

#[test]
fn refusals() {
    let at = Cell::new;
    let steps = [
        Step::Road {
            from: at(113, 114),
            to: at(99, 114),
        },
        Step::Road {
            from: at(118, 114),
            to: at(120, 113),
        },
        Step::Ramp {
            from: at(115, 115),
            to: at(116, 115),
        },
        Step::Ramp {
            from: at(113, 114),
            to: at(113, 115),
        },
        Step::Ramp {
            from: at(115, 114),
            to: at(116, 117),
        },
        Step::Preview {
            from: at(115, 114),
            to: at(116, 114),
        },
        Step::Remove { at: at(116, 118) },
        Step::Courier {
            from: at(113, 114),
            to: at(113, 114),
        },
        Step::Release,
        Step::Load,
    ];
    let (game, _) = four_ramps().play(&Subject::default(), usize::MAX);
    let refused = steps.map(|step| {
        format!(
            "{}: {}",
            step_text(step),
            game.fork().apply(step).unwrap_err()
        )
    });
    let poor = World::new(game.world().map().clone(), 3)
        .build_road(at(113, 114), at(113, 115))
        .unwrap_err();
    assert_text("refusals", &format!("{}\n{poor}", refused.join("\n")));
}

#[test]
fn errors() {
    const MAP: &str = "[map]\nlevels = [[0, 1]]";
    let before_map = [
        "format = 2\nweather = 'rain'",
        "fund = 5",
        "funds = -5",
        "funds =\u{a0}5",
        "```toml",
        "steps = [\n  { do = 'release' },\n  { do = 'fly' },\n]",
        "steps = [{ do = 'road', from = [0, 0] }]",
        "steps = [{ do = 'remove', at = [0, 0, 0] }]",
        "steps = [{ do = 'tick', count = 1_000_000_000_000_000_000 }]",
        "steps = [{ do = \"\\u001b[2J\" }]",
        "profile = 'missing.toml'",
    ];
    let after_map = [
        "water = [[2, 0]]",
        "water = [[1, 0]]\nrock = [[1, 0]]",
        "origin = [32767, 0]",
        "funds = 5",
        "[tiles]",
        "lava = [] # see [tiles]",
        "generate = { seed = 1, size = [4, 4] }",
        "[view]\nzoom = 900",
        "[view]\nlayers = 'rock'",
        "[view]\nsize = [0, 9000]",
        "[view]\nbackground = 'red'",
    ];
    let maps = [
        "levels = [\n  [0, 1],\n  [0],\n]",
        "levels = [[128]]",
        "levels = []",
        "generate = { seed = 1, size = [5000, 4] }",
        "generate = { seed = 1, size = [4, 4], gold.size = 1 }",
        "generate = { seed = 1, size = [4, 4], coal.size = 7 }",
        "heightmap = { file = 'small.png', levels = 0 }",
        "heightmap = { file = 'case.toml' }",
        "heightmap = 'small.png'",
    ];
    let profiles = [
        "",
        "0x10 = 'small.png'",
        "0xa = '../small.png'",
        "0xa = 'missing.png'",
        "0xa = ''",
        "0xa = 'small.png'",
        "0xa = 'small.png'\n0xA = 'small.png'",
    ];
    let save = four_ramps().start.save();
    let saves = [
        b"PK\x03\x04".to_vec(),
        b"RSAV\x02\0\0\0".to_vec(),
        save[..99].to_vec(),
        [&save[..99], &[9], &save[100..]].concat(),
    ];
    let scenarios = before_map.map(|text| format!("{text}\n{MAP}")).into_iter();
    let scenarios = scenarios
        .chain(after_map.map(|text| format!("{MAP}\n{text}")))
        .chain(maps.map(|text| format!("[map]\n{text}")));
    let files = (scenarios
        .chain([String::new()])
        .map(|text| ("case.toml", text.into_bytes())))
    .chain(profiles.map(|text| ("profile.toml", format!("[tiles]\n{text}").into())))
    .chain(saves.map(|bytes| ("game.rsav", bytes)))
    .chain([
        ("arm.json", b"{\n\"label\": 3}".to_vec()),
        ("notes.txt", Vec::new()),
    ]);
    let error = |(name, bytes): (&str, Vec<u8>)| {
        let folder = Memory(
            [
                (name.into(), bytes),
                ("small.png".into(), encode_png(&Frame::default())),
            ]
            .into(),
        );
        let (mut reader, path) = (Reader::new(&folder), Path::new(name));
        match name {
            "profile.toml" => reader.profile(path).err().or(reader.unfit.pop()),
            "arm.json" => Arm::read(&folder, path).err(),
            _ => reader.open(path).err(),
        }
    };
    assert_text("errors", &files.map(|file| error(file).unwrap()).join("\n"));
}
