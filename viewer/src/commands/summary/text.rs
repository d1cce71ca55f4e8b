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
    let name = count.invariant.name.into();
    // One that failed at once has no count worth showing.
    if count.failed && count.checked == 0 {
        return vec![name, String::new(), String::new(), count.result()];
    }
    let unit = count.invariant.unit.into();
    vec![name, count.checked.to_string(), unit, count.result()]
}

/// In two halves side by side, since there are many.
fn states_table(coverage: &Coverage, all_cases: u64) -> String {
    let mut rows = Vec::new();
    for (name, cases) in coverage.states() {
        let share = 100.0 * cases as f64 / all_cases as f64;
        rows.push(vec![name.to_string(), format!("{share:.1}%")]);
    }
    let right_half = rows.split_off(rows.len().div_ceil(2));
    for (row, right) in rows.iter_mut().zip(right_half) {
        row.extend(right);
    }
    let header = ["cases that reach", "share"].repeat(2);
    table(&header, 0..0, rows.into_iter())
}
