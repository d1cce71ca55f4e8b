//! A document without the insides of its long lists.
//!
//! One pass of the TOML lexer, which keeps nothing, finds each long list and the commas at which to
//! cut it. Its inside is then overwritten with spaces, so all else keeps its offset. Nothing is
//! judged here: a document is valid just if its outline and each of its batches are.

use std::collections::BTreeMap;
use std::ops::Range;
use toml_parser::Source;
use toml_parser::lexer::{Lexer, TokenKind};

/// A batch ends at the first comma past this length. Its tree then stays in the processor's cache.
const BATCH_BYTES: usize = 2048;

/// The bytes of a document that hold some whole items of a list, with the commas after them.
pub(super) type Batch = Range<usize>;

pub(super) struct Outline {
    pub text: String,
    /// The batches of each list that was left out, by the offset of its opening bracket.
    pub long_lists: BTreeMap<usize, Vec<Batch>>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self {
            text: String::with_capacity(text.len()),
            long_lists: BTreeMap::new(),
        };
        let mut tokens = Source::new(text).lex();
        // A bracket that doesn't follow `=` opens the name of a table.
        let mut follows_equals = false;
        while let Some(token) = tokens.next() {
            if follows_equals && token.kind() == TokenKind::LeftSquareBracket {
                let bracket = token.span().start();
                let batches = cut_list(&mut tokens, bracket);
                if let [first, .., last] = &batches[..] {
                    outline.copy_up_to(text, first.start);
                    outline.text += &" ".repeat(last.end - first.start);
                    outline.long_lists.insert(bracket, batches);
                }
            }
            if token.kind() != TokenKind::Whitespace {
                follows_equals = token.kind() == TokenKind::Equals;
            }
        }
        outline.copy_up_to(text, text.len());
        outline
    }

    fn copy_up_to(&mut self, text: &str, end: usize) {
        self.text += &text[self.text.len()..end];
    }
}

/// Reads on to the end of the list that opens at `bracket`. One that never ends has no batches.
fn cut_list(tokens: &mut Lexer, bracket: usize) -> Vec<Batch> {
    let mut batches = Vec::new();
    let mut start = bracket + 1;
    let mut depth = 0usize;
    for token in tokens {
        let span = token.span();
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket if depth > 0 => depth -= 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                batches.push(start..span.start());
                return batches;
            }
            TokenKind::Comma if depth == 0 && span.end() - start >= BATCH_BYTES => {
                batches.push(start..span.end());
                start = span.end();
            }
            _ => {}
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use super::{BATCH_BYTES, Outline};

    #[test]
    fn a_long_list_is_cut_only_between_its_own_items() {
        let item = "{ a = [1, 2], b = '], ' }, # ],\n";
        let text = format!("[table]\nshort = [1]\nlong = [{}]\n", item.repeat(500));
        let outline = Outline::of(&text);
        assert_eq!(outline.text.len(), text.len());
        assert_eq!(
            outline.text.replace(' ', ""),
            "[table]\nshort=[1]\nlong=[]\n"
        );

        let batches = &outline.long_lists[&text.find("[{").unwrap()];
        let mut items = 0;
        for batch in batches {
            assert!(batch.len() < BATCH_BYTES + item.len());
            let list: toml::Value = format!("[{}]", &text[batch.clone()]).parse().unwrap();
            items += list.as_array().unwrap().len();
        }
        assert_eq!(items, 500);
    }
}
