//! The `rampcheck` command: thin commands and a window over the two libraries.

mod commands;
mod renderer;
mod strips;
mod table;
mod window;

use clap::{Parser, Subcommand};
use commands::terminal::{print_error, print_json};
use commands::{Result, Status, check, faults, hunt, levers, render, serve, view};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Example:
  rampcheck hunt --fault separate-banks

The exit status is 0 when all holds, 1 when an invariant fails, and 2 for bad input or a run that \
checked nothing.";

/// Property-based verification of isometric games: hunt for a failure, shrink it and look at it.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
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
    Serve(serve::Arguments),
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        print_error(&error);
        // The options may be the very thing that could not be parsed.
        if std::env::args_os().any(|argument| argument == "--json") {
            print_json(&serde_json::json!({"error": error.to_string()})).ok();
        }
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    match parse()? {
        Command::Hunt(arguments) => hunt::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::View(arguments) => view::run(arguments),
        Command::Render(arguments) => render::run(arguments),
        Command::Levers(arguments) => levers::run(arguments),
        Command::Faults(arguments) => faults::run(arguments),
        Command::Serve(arguments) => serve::run(arguments),
    }
}

/// A usage error is reported like any other. Help and the version end the program here.
fn parse() -> Result<Command> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    match error.to_string().strip_prefix("error: ") {
        Some(message) => Err(message.trim_end().into()),
        None => error.exit(),
    }
}
