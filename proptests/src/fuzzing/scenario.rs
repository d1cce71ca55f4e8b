//! Scenarios.

use super::{check_refusal, packed};
use crate::files::{Bundle, FileError, Memory, Reader};
use crate::scenario::Scenario;
use std::path::Path;

/// Larger maps take long to generate, and show nothing more of the reader.
const MAX_GENERATED_CELLS: usize = 8 * 8;

/// Reads a scenario and its files, parted by `--file--` lines. Returns whether it was accepted.
///
/// Whatever is accepted prints, and reads back equal.
pub fn scenario_decode(input: &[u8]) -> bool {
    let folder = packed::folder(input, "case.toml");
    let Ok(scenario) = read(&folder).map_err(check_refusal) else {
        return false;
    };
    let bundle = Bundle::new(&scenario, "case");
    let text = bundle.text.clone();
    match read(&bundle.into_memory()) {
        Ok(again) => assert!(again == scenario, "this reads back different:\n{text}"),
        Err(error) => panic!("a printed scenario is refused: {error}\n{text}"),
    }
    true
}

fn read(folder: &Memory) -> Result<Scenario, FileError> {
    Reader::new(folder)
        .generating_at_most(MAX_GENERATED_CELLS)
        .scenario(Path::new("case.toml"))
}
