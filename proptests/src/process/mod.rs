//! Runs other people's programs, which may crash, hang, flood their output or start more programs.
//!
//! A [`CommandLine`] names a program, which is either asked one line at a time or run to its end.
//! No call waits past its timeout, memory stays bounded whatever the program prints, and the
//! program ends when this one does.

mod command_line;
mod error;
#[cfg_attr(unix, path = "guard_unix.rs")]
#[cfg_attr(windows, path = "guard_windows.rs")]
mod guard;
mod output;
mod running;
#[cfg(all(test, unix))]
mod tests;

pub use command_line::CommandLine;

pub(crate) use running::Process;
