//! Refuses text whose tree would fill the memory, before the tree is built.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// No text of this length can take more than about 120 MB.
const HARMLESS_BYTES: usize = 256 << 10;
/// Each dot in a key makes a table of about 1 KB. No valid file has a hundred.
const MAX_DOTS: usize = 10_000;
/// Enough for the most steps with each under a `[[steps]]` heading, which is the costliest valid file.
const MAX_TREE_BYTES: u64 = 2 << 30;

/// The place at which a text becomes too much.
pub(super) struct Excess {
    pub offset: usize,
    pub cause: &'static str,
}

pub(super) fn check(text: &str) -> Result<(), Excess> {
    if text.len() <= HARMLESS_BYTES {
        return Ok(());
    }
    let mut dots = 0;
    let mut tree_bytes = 0;
    for token in Source::new(text).lex() {
        let offset = token.span().start();
        if token.kind() == TokenKind::Dot {
            dots += 1;
        }
        if dots > MAX_DOTS {
            let cause =
                "there are far more dotted keys or fractions here than the format has use for";
            return Err(Excess { offset, cause });
        }
        tree_bytes += most_bytes_for(token.kind());
        if tree_bytes > MAX_TREE_BYTES {
            let cause = "this is more than can be read in one piece; is a bracket missing above?";
            return Err(Excess { offset, cause });
        }
    }
    Ok(())
}

/// What the parser keeps for a token. A table's first key costs it a whole node of a B-tree.
fn most_bytes_for(kind: TokenKind) -> u64 {
    match kind {
        TokenKind::LeftCurlyBracket => 1200,
        TokenKind::LeftSquareBracket => 700,
        _ => 100,
    }
}
