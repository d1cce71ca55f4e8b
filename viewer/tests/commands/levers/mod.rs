//! `rampcheck levers`.

mod built_in;
mod dumps;
#[cfg(unix)]
mod programs;
