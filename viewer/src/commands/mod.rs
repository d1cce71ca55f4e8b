//! One module for each command, and what they share.

pub mod check;
pub mod faults;
pub mod hunt;
pub mod levers;
pub mod render;
pub mod serve;
pub mod view;

pub mod terminal;

mod inputs;
mod interrupt;
mod loader;
mod options;
mod parse;
mod progress;
mod scene;
mod subject;
mod summary;

use std::error::Error;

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
