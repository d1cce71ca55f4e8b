//! `rampcheck serve`.

use super::subject::FaultOption;
use super::{Result, Status};
use rampcheck_proptests::pipe;

const EXAMPLES: &str = r#"Examples:
  echo '{"do": "hello", "protocol": 1}' | rampcheck serve
  rampcheck hunt --game 'rampcheck serve --fault separate-banks'"#;

/// Be a game for `--game`: answer the protocol on standard input and output with the built-in core
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    core: FaultOption,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    pipe::serve(&arguments.core.subject())?;
    Ok(Status::Holds)
}
