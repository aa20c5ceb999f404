//! Columns of text, lined up.

use colored::Colorize;
use console::measure_text_width;

/// A heading that starts with `>` is of a column set to the right. The cells are already safe to print.
pub fn table(headings: &[&str], rows: &[Vec<String>]) -> String {
    let head: Vec<String> = headings
        .iter()
        .map(|heading| heading.trim_start_matches('>').dimmed().to_string())
        .collect();
    let all = || std::iter::once(&head).chain(rows);
    let widths: Vec<usize> = (0..head.len())
        .map(|column| {
            all()
                .map(|row| measure_text_width(&row[column]))
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| {
            let gap = " ".repeat(widths[column] - measure_text_width(text));
            if headings[column].starts_with('>') {
                format!("{gap}{text}")
            } else {
                format!("{text}{gap}")
            }
        };
        row.iter()
            .enumerate()
            .map(cell)
            .collect::<Vec<_>>()
            .join("  ")
            .trim_end()
            .to_owned()
            + "\n"
    };
    all().map(line).collect()
}
