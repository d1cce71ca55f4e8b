//! The executable, as users and their scripts call it.

mod check;
mod files;
mod games;
mod hunt;
mod levers;
mod render;
#[cfg(unix)]
mod signals;
mod usage;
mod workdir;
