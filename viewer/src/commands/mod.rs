//! One module for each command, and what they share.

pub mod check;
pub mod faults;
pub mod hunt;
pub mod levers;
pub mod render;
pub mod serve;
pub mod view;

mod inputs;
mod interrupt;
mod loader;
mod options;
mod parse;
mod progress;
mod scene;
mod subject;
mod summary;

use itertools::Itertools;
use rampcheck_proptests::text::printable;
use serde_json::Value;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

/// How the program ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Holds = 0,
    Fails = 1,
    /// Also a run that checked nothing.
    BadInput = 2,
    Interrupted = 130,
}

impl Status {
    fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Fails }
    }
}

/// Any error means bad input or usage.
pub type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

/// Writes a result to standard output. A reader that has gone, as `head` does, is no error.
fn say(text: impl Display) -> Result<()> {
    match write!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Writes a result as JSON or as text.
fn answer(as_json: bool, json: Value, text: impl Display) -> Result<()> {
    if as_json { say_json(&json) } else { say(text) }
}

/// JSON leaves DEL and the C1 controls as they are, and a terminal would obey them.
pub fn say_json(value: &Value) -> Result<()> {
    let mut text = String::new();
    for char in format!("{value:#}\n").chars() {
        if char.is_control() && char != '\n' {
            text += &format!("\\u{:04x}", u32::from(char));
        } else {
            text.push(char);
        }
    }
    say(text)
}

/// Writes a line to standard error, if that can be done.
pub fn warn(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

/// Writes an error, which may quote anything that a user typed or a file held.
pub fn complain(error: impl Display) {
    warn(format_args!(
        "error: {}",
        error.to_string().lines().map(printable).join("\n")
    ));
}
