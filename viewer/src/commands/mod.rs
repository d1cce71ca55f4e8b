//! One module for each command.

pub mod check;
pub mod faults;
pub mod hunt;
pub mod levers;
mod options;
pub mod render;
pub mod view;

use std::fmt::Display;
use std::io::{self, Write};

/// How the program ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Holds = 0,
    Fails = 1,
    BadInput = 2,
    Interrupted = 130,
}

impl Status {
    fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Fails }
    }
}

/// Any error means bad input or usage.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
fn answer(as_json: bool, json: serde_json::Value, text: impl Display) -> Result<()> {
    if as_json {
        say(format_args!("{json:#}\n"))
    } else {
        say(text)
    }
}

/// Writes a line to standard error, if that can be done.
pub fn warn(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}
