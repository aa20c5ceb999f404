//! Columns of text, lined up. The cells are already safe to print.

use colored::Colorize;
use console::{Alignment, measure_text_width, pad_str};

/// A line for each row. `is_right` tells which columns are set to the right.
pub fn columns(rows: &[Vec<String>], is_right: impl Fn(usize) -> bool) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells
            .map(|cell| measure_text_width(cell))
            .max()
            .unwrap_or(0)
    };
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths = Vec::from_iter((0..count).map(width));
    let pad = |(column, text): (usize, &String)| {
        let side = if is_right(column) {
            Alignment::Right
        } else {
            Alignment::Left
        };
        pad_str(text, widths[column], side, None).into_owned()
    };
    let line = |row: &Vec<String>| {
        let cells = Vec::from_iter(row.iter().enumerate().map(pad));
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A heading that starts with `>` is of a column set to the right.
pub fn table(headings: &[&str], rows: &[Vec<String>]) -> String {
    let dimmed = |heading: &&str| heading.trim_start_matches('>').dimmed().to_string();
    let all = [&[headings.iter().map(dimmed).collect()], rows].concat();
    let is_right = |column: usize| headings.get(column).is_some_and(|it| it.starts_with('>'));
    columns(&all, is_right).join("\n") + "\n"
}
