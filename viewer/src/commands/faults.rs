//! `rampcheck faults`.

use super::terminal::print_result;
use super::{Result, Status};
use crate::table::table;
use rampcheck_proptests::faults;
use serde_json::json;

const EXAMPLES: &str = "\
Example:
  rampcheck faults
  rampcheck hunt --fault single-phase --only strips-differ";

/// List the planted faults, each with the invariant that catches it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// One JSON value instead of the table
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let mut values = Vec::new();
    let mut rows = Vec::new();
    for fault in faults() {
        let name = fault.name;
        values.push(json!({"name": name, "invariant": fault.invariant, "story": fault.story}));
        rows.push(vec![
            name.into(),
            fault.invariant.into(),
            fault.story.into(),
        ]);
    }
    let header = ["fault", "caught by", "what it does"];
    let text = table(&header, 0..0, rows.into_iter()) + "\n";
    print_result(arguments.json, values.into(), text)?;
    Ok(Status::Holds)
}
