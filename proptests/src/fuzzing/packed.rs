//! Several files in one input.

use crate::files::Memory;

const SEPARATOR: &[u8] = b"\n--file--\n";

/// The parts of an input, between lines that say `--file--`.
pub(super) fn parts(mut input: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while let Some(end) = memchr::memmem::find(input, SEPARATOR) {
        parts.push(&input[..end]);
        input = &input[end + SEPARATOR.len()..];
    }
    parts.push(input);
    parts
}

/// A folder that has the first part under `name`, and the others as `0.png`, `1.png` and so on.
/// A file that another names is read for what it is named as, whatever its extension.
pub(super) fn folder(input: &[u8], name: &str) -> Memory {
    let parts = parts(input);
    let mut folder = Memory::default();
    folder.insert(name, parts[0]);
    for (index, &part) in parts[1..].iter().enumerate() {
        folder.insert(format!("{index}.png"), part);
    }
    folder
}
