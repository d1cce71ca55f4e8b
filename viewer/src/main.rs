//! The `rampcheck` command: thin commands and a window over the two libraries.

mod commands;
#[allow(dead_code)]
mod strips;
mod table;
mod window;

use clap::{Parser, Subcommand};
use commands::*;
use std::process::ExitCode;

/// Property-based verification of an isometric game core: hunt for a failure, shrink it and look at it.
#[derive(Parser)]
#[command(
    version,
    after_help = "Example:\n  rampcheck hunt --fault separate-banks\n\n\
                  The exit status is 0 when all holds, 1 when an invariant fails, and 2 for bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Hunt(hunt::Arguments),
    Check(check::Arguments),
    View(view::Arguments),
    Render(render::Arguments),
    Levers(levers::Arguments),
    Faults(faults::Arguments),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Hunt(arguments) => hunt::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::View(arguments) => view::run(arguments),
        Command::Render(arguments) => render::run(arguments),
        Command::Levers(arguments) => levers::run(arguments),
        Command::Faults(arguments) => faults::run(arguments),
    };
    let status = result.unwrap_or_else(|error| {
        warn(format_args!("error: {error}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
