//! Standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use super::Result;
use itertools::Itertools;
use rampcheck_proptests::text::printable;
use serde_json::Value;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes a result to standard output. A reader that has gone, as `head` does, is no error.
pub fn print(text: impl Display) -> Result<()> {
    match write!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Writes a result as JSON or as text.
pub fn print_result(as_json: bool, json: Value, text: impl Display) -> Result<()> {
    if as_json {
        print_json(&json)
    } else {
        print(text)
    }
}

/// Escapes every control character, because JSON leaves DEL and the C1 controls as they are,
/// and a terminal would obey them.
pub fn print_json(value: &Value) -> Result<()> {
    let mut text = String::new();
    for char in format!("{value:#}\n").chars() {
        if char.is_control() && char != '\n' {
            text += &format!("\\u{:04x}", u32::from(char));
        } else {
            text.push(char);
        }
    }
    print(text)
}

/// Writes a line to standard error, if that can be done.
pub fn warn(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

/// Writes an error, which may quote anything that a user typed or a file held.
pub fn print_error(error: impl Display) {
    let text = error.to_string().lines().map(printable).join("\n");
    warn(format_args!("error: {text}"));
}
