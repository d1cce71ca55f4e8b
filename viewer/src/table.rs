//! Tables for the terminal.

use comfy_table::{CellAlignment, Table, presets};
use rampcheck_proptests::text::printable;
use std::ops::Range;

/// Plain columns. Those in `numeric` are aligned to the right.
pub fn table(
    header: &[&str],
    numeric: Range<usize>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header);
    for row in rows {
        table.add_row(row.iter().map(|cell| printable(cell)));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numeric.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
