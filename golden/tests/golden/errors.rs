//! What a user is told about each kind of bad file.

use image::{ImageFormat, RgbImage};
use rampcheck_proptests::files::{Memory, Reader, four_ramps};
use std::io::Cursor;
use std::path::Path;

const MAP: &str = "[map]\nlevels = [[0, 1]]";

/// Lines that go above [`MAP`].
const ABOVE_THE_MAP: &[&str] = &[
    "format = 2\nweather = 'rain'",
    "format = '1'",
    "fund = 5",
    "funds = -5",
    "funds = 5.0",
    "funds = '5'",
    "funds = 18446744073709551616",
    "funds =\u{a0}5",
    "foreign = 'yes'",
    "```toml",
    "steps = { do = 'release' }",
    "steps = ['release']",
    "steps = [{ at = [0, 0] }]",
    "steps = [\n  { do = 'release' },\n  { do = 'fly' },\n]",
    "steps = [{ do = 'road', from = [0, 0] }]",
    "steps = [{ do = 'release', at = [0, 0] }]",
    "steps = [{ do = 'remove', at = [0, 0, 0] }]",
    "steps = [{ do = 'remove', at = '0, 0' }]",
    "steps = [{ do = 'remove', at = [0, 0.5] }]",
    "steps = [{ do = 'tick', count = 1_000_000_000_000_000_000 }]",
    "steps = [{ do = 'tool', name = 'axe' }]",
    "steps = [{ do = \"\\u001b[2J\" }]",
    "profile = 'missing.toml'",
    "profile = \"\\u001b[2J.toml\"",
    "profile = ''",
    "earlier = 'case.toml'",
    "earlier = ['case.toml']",
];

/// Lines that go below it.
const BELOW_THE_MAP: &[&str] = &[
    "water = [[2, 0]]",
    "water = [1, 0]",
    "water = [[1, 0]]\nrock = [[1, 0]]",
    "origin = [32767, 0]",
    "funds = 5",
    "[tiles]",
    "lava = [] # see [tiles]",
    "generate = { seed = 1, size = [4, 4] }",
    "generated_by = { seed = 1, size = [2, 1] }",
    "[view]\nzoom = 900",
    "[view]\nzoom = '200%'",
    "[view]\nlayers = 'rock'",
    "[view]\nsize = [0, 9000]",
    "[view]\nbackground = 'red'",
];

/// All that is under `[map]`.
const MAPS: &[&str] = &[
    "levels = [\n  [0, 1],\n  [0],\n]",
    "levels = [[128]]",
    "levels = [0, 1]",
    "levels = []",
    "generate = { size = [4, 4] }",
    "generate = { seed = 1, size = [5000, 4] }",
    "generate = { seed = 1, size = [4, 4], gold.size = 1 }",
    "generate = { seed = 1, size = [4, 4], coal.size = 7 }",
    "generate = { seed = 1, size = [4, 4], coal.size = nan }",
    "generate = { seed = 1, size = [4, 4], order = ['coal'] }",
    "heightmap = { file = 'small.png', levels = 0 }",
    "heightmap = { file = 'small.png', range = [200, 2600] }",
    "heightmap = { file = 'small.png', range = [9, 9] }",
    "heightmap = { file = 'small.png', range = 'auto' }",
    "heightmap = { file = 'small.png', transparent = 'rock' }",
    "heightmap = { file = 'case.toml' }",
    "heightmap = 'small.png'",
    "save = 'game.rsav'\norigin = [0, 0]",
];

/// All that is under a profile's `[tiles]`.
const TILES: &[&str] = &[
    "",
    "0x10 = 'small.png'",
    "0xa = '../small.png'",
    "0xa = 'missing.png'",
    "0xa = ''",
    "0xa = 7",
    "0xa = 'small.png'",
    "0xa = 'small.png'\n0xA = 'small.png'",
    "0xa = 'small.png'\ndiamond = [0, 0, 1, 1]",
];

/// What is said about a file of this name and these contents.
fn complaint(name: &str, contents: impl Into<Vec<u8>>) -> String {
    let mut folder = Memory::default();
    let mut small = Cursor::new(Vec::new());
    let image = RgbImage::new(1, 1);
    image.write_to(&mut small, ImageFormat::Png).unwrap();
    folder.insert("small.png", small.into_inner());
    folder.insert(name, contents);
    let mut reader = Reader::new(&folder);
    let error = match name {
        "profile.toml" => reader.profile(Path::new(name)).err(),
        _ => reader.open(Path::new(name)).err(),
    };
    error.or(reader.unfit.pop()).unwrap().to_string()
}

#[test]
fn errors() {
    let mut said = Vec::new();
    for lines in ABOVE_THE_MAP {
        said.push(complaint("case.toml", format!("{lines}\n{MAP}")));
    }
    for lines in BELOW_THE_MAP {
        said.push(complaint("case.toml", format!("{MAP}\n{lines}")));
    }
    for lines in MAPS {
        said.push(complaint("case.toml", format!("[map]\n{lines}")));
    }
    said.push(complaint("case.toml", ""));
    for lines in TILES {
        said.push(complaint("profile.toml", format!("[tiles]\n{lines}")));
    }

    let save = four_ramps().start.save();
    let mut corrupt = save.clone();
    corrupt[99] = 9;
    for bytes in [b"PK\x03\x04", &b"RSAV\x02\0\0\0"[..], &save[..99], &corrupt] {
        said.push(complaint("game.rsav", bytes));
    }
    said.push(complaint("notes.txt", ""));
    crate::assert_text("errors", &said.join("\n"));
}
