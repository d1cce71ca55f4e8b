//! Names what is wrong with a line but hard to see.

/// Keys that are easily added at the end of a file, where TOML gives them to its last table.
const TOP_KEYS: [&str; 7] = [
    "format", "funds", "profile", "foreign", "earlier", "steps", "diamond",
];

/// A hint about the line that holds the byte at `offset`.
pub(super) fn for_line(text: &str, offset: usize) -> Option<String> {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let (above, line) = text.split_at(line_start);
    let code = line.split(['\n', '#']).next()?;

    // Word processors and web pages leave such characters behind.
    let is_stray = |character: &char| !character.is_ascii() && !character.is_alphanumeric();
    if let Some(stray) = code.chars().find(is_stray) {
        if stray == char::REPLACEMENT_CHARACTER {
            return Some("the file is not UTF-8 text".into());
        }
        let number = u32::from(stray);
        return Some(format!(
            "the line holds U+{number:04X} `{stray}`, which is no plain space, quote or dash"
        ));
    }
    if code.starts_with("```") {
        return Some("the line is a Markdown fence, not TOML".into());
    }
    if code.starts_with("[tiles]") {
        return Some("[tiles] belongs in a road profile, which is named with `--profile`".into());
    }
    let key = code.split('=').next()?.trim();
    let is_under_a_table = above.lines().any(|line| line.starts_with('['));
    if is_under_a_table && TOP_KEYS.contains(&key) {
        return Some(format!("move `{key}` above the first [table]"));
    }
    None
}
