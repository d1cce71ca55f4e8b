//! Refuses text whose tree would fill the memory, before the tree is built.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// No text of this length can take more than about 120 MB.
const HARMLESS_BYTES: usize = 256 << 10;
/// Each dot in a key and each brace makes a table of about 1 KB. Outside its long lists, no valid
/// file has a thousand.
const MAX_SMALL_TABLES: usize = 10_000;
/// Enough for the costliest valid file: the most steps, each under a `[[steps]]` heading.
const MAX_TREE_BYTES: u64 = 2 << 30;

/// What the parser keeps for a list or a heading.
const BYTES_PER_BRACKET: u64 = 700;
/// What it keeps for any other token.
const BYTES_PER_TOKEN: u64 = 100;

/// The offset at which a text becomes too much to parse in one piece, if it does.
pub(super) fn first_excess(text: &str) -> Option<usize> {
    if text.len() <= HARMLESS_BYTES {
        return None;
    }
    let mut small_tables = 0;
    let mut tree_bytes = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot | TokenKind::LeftCurlyBracket => small_tables += 1,
            TokenKind::LeftSquareBracket => tree_bytes += BYTES_PER_BRACKET,
            _ => tree_bytes += BYTES_PER_TOKEN,
        }
        if small_tables > MAX_SMALL_TABLES || tree_bytes > MAX_TREE_BYTES {
            return Some(token.span().start());
        }
    }
    None
}
