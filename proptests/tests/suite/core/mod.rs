//! The core, under properties, exhaustive searches and its limits.

mod frames;
mod limits;
mod properties;
mod saves;
mod topology;
