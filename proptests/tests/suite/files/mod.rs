//! Users' files. The wording of each refusal is held by the golden reports.

mod heightmaps;
mod limits;
mod profiles;
mod scenarios;
mod strategies;

use image::{DynamicImage, ImageFormat};
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{FileError, Memory, Reader};
use std::io::Cursor;
use std::path::Path;

fn folder(files: &[(&str, &[u8])]) -> Memory {
    let mut folder = Memory::default();
    for &(name, bytes) in files {
        folder.insert(name, bytes);
    }
    folder
}

/// Reads the scenario `case.toml`.
fn read_case(folder: &Memory) -> Result<Scenario, FileError> {
    Reader::new(folder).scenario(Path::new("case.toml"))
}

fn read_text(text: &str) -> Result<Scenario, FileError> {
    read_case(&folder(&[("case.toml", text.as_bytes())]))
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}
