//! `rampcheck faults`.

use super::{Result, Status, answer};
use crate::table::table;
use rampcheck_proptests::faults;
use serde_json::json;

/// List the planted faults, each with the invariant that catches it
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  rampcheck faults\n  rampcheck hunt --fault single-phase --only strips-differ"
)]
pub struct Arguments {
    /// One JSON value instead of the table
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { json }: Arguments) -> Result<Status> {
    let values = faults().map(
        |fault| json!({"name": fault.name, "invariant": fault.invariant, "story": fault.story}),
    );
    let rows = faults().map(|fault| {
        [fault.name, fault.invariant, fault.story]
            .map(String::from)
            .into()
    });
    answer(
        json,
        values.collect(),
        table(&["fault", "caught by", "what it does"], 0..0, rows) + "\n",
    )?;
    Ok(Status::Holds)
}
