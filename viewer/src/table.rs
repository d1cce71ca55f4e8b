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
