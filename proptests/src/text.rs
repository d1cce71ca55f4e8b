//! Words for people to read.

/// A number and its noun, as in `1 case` and `2 cases`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text from a user's file, with its control characters escaped so that a terminal shows them and doesn't obey them.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|char| {
            if char.is_control() {
                char.escape_default().to_string()
            } else {
                char.into()
            }
        })
        .collect()
}
