//! A trace as one table, for a pipe.

use colored::Colorize;

use crate::report::passage::Terminal;
use crate::report::{indent, table as layout};
use floodmark_engine::wording::trace::{
    call_at, code_lines, ending, indentation, input, source_line, title,
};
use floodmark_judge::trace::table::{Cell, Row, Table};
use floodmark_judge::trace::{Event, Trace, calls};
use floodmark_model::text::clip;

const MAX_CELL_CHARS: usize = 48;
const MAX_LINES_LISTED: usize = 12;
const MAX_SOURCE_LINES: usize = 80;

fn happening(trace: &Trace, row: &Row) -> String {
    let step = &trace.steps[row.step];
    let what = match (step.event, call_at(trace, row.step)) {
        // The input stands just above the table.
        (Event::Call, Some(call))
            if row.step == 0 && !call.is_recursive && !trace.problem.signature().is_class() =>
        {
            "start".to_owned()
        }
        (Event::Call, Some(call)) if call.is_repeat => format!("{} (again)", call.label),
        (Event::Call, Some(call)) => call.label.clone(),
        (Event::Turn, _) => format!("loop {}", step.line),
        (Event::Return, _) => format!("→ {}", calls::result(step).unwrap_or_default()),
        (Event::Line | Event::Call, _) => format!("at {}", step.line),
    };
    indentation(step.depth) + &what
}

fn cells(trace: &Trace, row: &Row) -> Vec<String> {
    let mark = |line: &usize| {
        format!(
            "{line}{}",
            if trace.suspects.contains(line) {
                "!"
            } else {
                ""
            }
        )
    };
    let mut lines = Vec::from_iter(row.lines.iter().map(mark));
    if lines.len() > MAX_LINES_LISTED {
        lines.splice(..lines.len() - MAX_LINES_LISTED, ["…".to_owned()]);
    }
    let values = row.cells.iter().map(|cell| match cell {
        Cell::Absent => String::new(),
        Cell::Same => "″".dimmed().to_string(),
        Cell::Text(text) => clip(text, MAX_CELL_CHARS).into_owned(),
    });
    let number = trace.steps[row.step].number.to_string();
    [number, happening(trace, row), lines.join(" ")]
        .into_iter()
        .chain(values)
        .collect()
}

/// The table names lines by their numbers, so the code comes before it.
fn listing(trace: &Trace) -> String {
    let numbered = code_lines(trace).map(|line| (line, source_line(trace, line)));
    let written = numbered
        .filter(|(_, code)| !code.trim().is_empty())
        .take(MAX_SOURCE_LINES);
    let mark = |line| {
        if trace.suspects.contains(&line) {
            '!'
        } else {
            ' '
        }
    };
    written
        .map(|(line, code)| format!("{}{} {code}\n", format!("{line:>3}").dimmed(), mark(line)))
        .collect()
}

pub fn table(trace: &Trace) -> String {
    let Table {
        constants,
        columns,
        rows,
    } = Table::of(trace);
    let mut out = format!("{}\n\n{}\n", title(trace).bold(), listing(trace));
    out += &indent(&input(trace).terminal(), 2);
    for (name, value) in constants {
        out += &format!("  {name} = {}\n", clip(&value, 2 * MAX_CELL_CHARS));
    }
    let mut body = Vec::new();
    for row in &rows {
        body.extend(row.follows_gap.then(|| vec!["⋮".to_owned()]));
        body.push(cells(trace, row));
    }
    let headings = [">step", "", "lines run"]
        .into_iter()
        .chain(columns.iter().map(String::as_str));
    if !body.is_empty() {
        out += &format!("\n{}", layout::table(&Vec::from_iter(headings), &body));
    }
    format!("{out}\n{}\n", ending(trace).terminal().trim_end())
}
