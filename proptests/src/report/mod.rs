//! What a run tells its user: tables, a failure's files and message, and pictures.

mod failure;
mod marks;
mod pictures;
mod tally;

pub use failure::{Failure, Written};
pub use marks::{mark, outline, tops};
pub use pictures::{difference, magnified, owner_colours, side_by_side};
pub use tally::{Count, Tally};

use crate::generators::STATES;
use crate::text::{counted, printable};
use comfy_table::{CellAlignment, Table, presets};
use serde_json::{Value, json};
use std::fmt::{self, Display};
use std::ops::Range;

/// The result of a hunt, or of checking some files.
#[derive(Debug)]
pub struct Report {
    /// A hunt's seed.
    pub seed: Option<u64>,
    /// What was checked, up to and with the failure.
    pub tally: Tally,
    /// On a user's map: how many of its ramp sites were built on, and how many it has.
    pub sites: Option<(usize, usize)>,
    /// How long it took, shrinking included.
    pub seconds: f64,
    /// The first failure.
    pub failure: Option<Failure>,
}

impl Report {
    /// The report as one JSON value.
    pub fn json(&self) -> Value {
        let invariants = self.tally.counts.iter().map(|count| {
            let Count { invariant, checked, failed, .. } = count;
            json!({"name": invariant.name, "checked": checked, "unit": invariant.unit, "failed": failed, "skipped": count.skipped()})
        });
        let states = STATES
            .iter()
            .zip(self.tally.states)
            .map(|(state, cases)| json!({"name": state.name, "cases": cases}));
        json!({
            "seed": self.seed,
            "cases": self.tally.cases,
            "seconds": self.seconds,
            "invariants": invariants.collect::<Value>(),
            "states": self.seed.map(|_| states.collect::<Value>()),
            "sites": self.sites.map(|(tried, total)| json!({"tried": tried, "total": total})),
            "failure": self.failure.as_ref().map(Failure::json),
        })
    }

    fn states(&self) -> String {
        let cells = STATES.iter().zip(self.tally.states).map(|(state, cases)| {
            vec![
                state.name.to_string(),
                format!("{:.1}%", 100.0 * cases as f64 / self.tally.cases as f64),
            ]
        });
        let cells: Vec<_> = cells.collect();
        let (left, right) = cells.split_at(cells.len().div_ceil(2));
        let rows = left
            .iter()
            .enumerate()
            .map(|(row, left)| [&left[..], right.get(row).map_or(&[][..], Vec::as_slice)].concat());
        table(
            &["cases that reach", "share", "cases that reach", "share"],
            0..0,
            rows,
        )
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { cases, counts, .. } = &self.tally;
        if self.seed.is_some() && self.failure.is_none() && *cases > 0 {
            writeln!(f, "{}\n", self.states())?;
        }
        let rows = counts.iter().map(|count| {
            let result = count
                .skipped()
                .map_or("ok".into(), |reason| format!("skipped: {reason}"));
            let result = if count.failed {
                "FAILED".into()
            } else {
                result
            };
            let held = [count.checked.to_string(), count.invariant.unit.into()];
            let [checked, unit] = if count.failed && count.checked == 0 {
                Default::default()
            } else {
                held
            };
            vec![count.invariant.name.into(), checked, unit, result]
        });
        writeln!(
            f,
            "{}\n",
            table(&["invariant", "checked", "", "result"], 1..2, rows)
        )?;
        if let Some((tried, total)) = self.sites {
            writeln!(f, "Ramps were built on {tried} of the map's {total} sites.")?;
        }
        let held = counts.iter().filter(|count| count.checked > 0).count();
        let ran = format!("{} in {:.1} s", counted(*cases, "case"), self.seconds);
        match &self.failure {
            Some(failure) => write!(f, "{ran}.\n\n{failure}"),
            None if held == 0 => writeln!(f, "{ran}: nothing was checked."),
            None => writeln!(
                f,
                "{ran}: {} held, {} skipped.",
                counted(held as u64, "invariant"),
                counts.len() - held
            ),
        }
    }
}

/// Plain columns. Those in `numeric` are aligned to the right.
pub fn table(
    header: &[&str],
    numeric: Range<usize>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header);
    table.add_rows(rows.map(|row| row.iter().map(|cell| printable(cell)).collect::<Vec<_>>()));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if numeric.contains(&index) {
            CellAlignment::Right
        } else {
            CellAlignment::Left
        });
    }
    table.trim_fmt()
}
