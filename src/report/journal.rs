//! A journal, as it was typed. It is not read as Markdown, which would eat the `*`, `_` and `<>` of
//! code: only the headings and labels that floodmark itself writes stand out.

use chrono::NaiveDate;
use colored::Colorize;

use crate::app::journal::LABELS;
use crate::text::inert;

/// What stands out at the start of the line with this index, and the rest.
fn split(index: usize, line: &str) -> Option<(String, &str)> {
    let title = line.strip_prefix("# ").filter(|_| index == 0);
    let day = line
        .strip_prefix("## ")
        .filter(|day| day.parse::<NaiveDate>().is_ok());
    if let Some(heading) = title.or(day) {
        return Some((heading.to_owned(), ""));
    }
    let after = |label| {
        Some((
            format!("{label}:"),
            line.strip_prefix(&format!("**{label}:**"))?,
        ))
    };
    LABELS.into_iter().find_map(after)
}

pub fn render(
    note: &str,
    strong: impl Fn(&str) -> String,
    plain: impl Fn(&str) -> String,
) -> String {
    let line = |(index, line)| match split(index, line) {
        Some((lead, rest)) => strong(&lead) + &plain(rest) + "\n",
        None => plain(line) + "\n",
    };
    note.lines().enumerate().map(line).collect()
}

pub fn terminal(note: &str) -> String {
    render(
        note,
        |text| inert(text).bold().to_string(),
        |text| inert(text).into_owned(),
    )
}
