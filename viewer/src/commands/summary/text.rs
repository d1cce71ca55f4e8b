//! A report as tables.

use crate::table::table;
use rampcheck_proptests::{Count, Coverage, Report};

pub fn report_text(report: &Report) -> String {
    let mut text = String::new();
    if let Some(coverage) = &report.coverage
        && report.failure.is_none()
        && coverage.states().any(|(_, cases)| cases > 0)
    {
        text += &states_table(coverage, report.tally.cases);
        text += "\n\n";
    }
    let rows = report.tally.counts.iter().map(count_row);
    text += &table(&["invariant", "checked", "", "result"], 1..2, rows);
    text += "\n\n";
    if let Some(coverage) = &report.coverage
        && let Some(total) = coverage.sites()
    {
        text += &format!(
            "Ramps were built on {} of the map's {total} sites.\n",
            coverage.sites_tried()
        );
    }
    text + &report.conclusion()
}

fn count_row(count: &Count) -> Vec<String> {
    let invariant = count.invariant;
    let mut row = vec![
        invariant.name.into(),
        String::new(),
        String::new(),
        count.result(),
    ];
    if count.checked > 0 || !count.failed {
        row[1] = count.checked.to_string();
        row[2] = invariant.unit.into();
    }
    row
}

/// In two columns, since there are many.
fn states_table(coverage: &Coverage, all_cases: u64) -> String {
    let states: Vec<_> = coverage.states().collect();
    let entry = |index: usize| {
        let (name, cases) = states[index];
        let share = 100.0 * cases as f64 / all_cases as f64;
        [name.to_string(), format!("{share:.1}%")]
    };
    let height = states.len().div_ceil(2);
    let rows = (0..height).map(|row| {
        (row..states.len())
            .step_by(height)
            .flat_map(entry)
            .collect()
    });
    table(
        &["cases that reach", "share", "cases that reach", "share"],
        0..0,
        rows,
    )
}
