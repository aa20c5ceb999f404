//! A problem's statement and hints, and the list of problems.

use colored::Colorize;

use super::passage::{Coloured, Terminal};
use super::passage::{Span, Tone};
use super::table::table;
use super::{indent, line, markdown, values};
use crate::report::advice::quoted;
use floodmark_engine::browse::{Hints, Row, Statement};
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text::{inert, one_line};
use floodmark_study::history::Mark;
use floodmark_study::progress::Standing;

pub fn difficulty(word: Option<&str>) -> String {
    let painted = match word {
        None => return String::new(),
        Some(word @ "easy") => word.green(),
        Some(word @ "medium") => word.yellow(),
        Some(word) => one_line(word).red(),
    };
    painted.to_string()
}

fn example(problem: &Problem, case: &Case, width: usize) -> String {
    let mut out = values::input(problem, &case.input(), None).terminal();
    if let Some(expected) = &case.answer() {
        out += &values::answer(problem, "answer", expected).terminal();
    }
    if let Some(note) = &case.note {
        out += &textwrap::fill(&inert(note), width);
    }
    out
}

fn tags(problem: &Problem, is_shown: bool) -> String {
    match is_shown {
        true => one_line(&problem.tags.join(", ")),
        false => String::new(),
    }
}

/// With `all_tags`, tags are shown even where they give the approach away.
pub fn statement(statement: &Statement, all_tags: bool, width: usize) -> String {
    let problem = &statement.problem;
    let heading = format!(
        "{}  {}  {}",
        one_line(&problem.heading()).bold(),
        difficulty(problem.difficulty.as_deref()),
        tags(problem, all_tags || statement.reveals_tags).dimmed()
    );
    let mut out = line(heading.trim_end());
    out.extend(
        problem
            .url()
            .map(|url| line(one_line(&url).dimmed().to_string())),
    );
    out += &format!("\n{}", markdown::terminal(&statement.text, width));
    let mut part = |heading: &str, body: &str| {
        out += &format!("{}\n{}\n", heading.bold(), indent(body, 2));
    };
    for (number, case) in (1..).zip(&statement.examples) {
        part(
            &format!("Example {number}"),
            &example(problem, case, width - 2),
        );
    }
    let wrapping = textwrap::Options::new(width - 2).subsequent_indent("  ");
    let wrap = |text: &String| line(textwrap::fill(&one_line(text), &wrapping));
    part(
        "Constraints",
        &String::from_iter(problem.constraints_in_words().iter().map(wrap)),
    );
    part("Signature", &inert(&statement.signature));
    if statement.has_lesson {
        let offer = quoted(&["show", &problem.handle(), "--lesson"]);
        out += &format!("{offer} teaches the pattern that it needs.");
    }
    line(out.trim_end())
}

pub fn hints(hints: &Hints, width: usize) -> String {
    let mut out = String::new();
    for (number, hint) in (1..).zip(&hints.hints) {
        let heading = format!("Hint {number} of {}", hints.total).bold();
        out += &format!("{heading}\n{}", markdown::terminal(hint, width));
    }
    if hints.hints.len() == hints.total {
        out += "No more hints.";
        if let Some(handle) = &hints.editorial_of {
            out += &format!(
                " {} has the approaches.",
                quoted(&["show", handle, "--editorial"])
            );
        }
        out += "\n";
    }
    out
}

pub fn status(standing: &Standing) -> String {
    status_words(standing).coloured().to_string()
}

pub fn status_words(standing: &Standing) -> Span {
    match standing {
        _ if !standing.open_follow_ups.is_empty() => Tone::Good.of("✓ solved, follow-up open"),
        Standing { solved: true, .. } => Tone::Good.of("✓ solved"),
        Standing {
            examples_only: true,
            ..
        } => Tone::Warning.of("examples only"),
        _ if standing.mark == Some(Mark::Known) => Tone::Good.of("known"),
        _ if standing.mark == Some(Mark::Skipped) => Tone::Plain.of("skipped"),
        _ if standing.attempts == 0 && standing.has_read_answer => Tone::Warning.of("answer read"),
        _ if standing.is_tried() => Tone::Warning.of("tried"),
        _ => Tone::Plain.of(""),
    }
}

pub fn list(rows: &[Row], all_tags: bool) -> String {
    let cells = |Row { problem, standing }: &Row| {
        vec![
            one_line(problem.name()),
            difficulty(problem.difficulty.as_deref()),
            status(standing),
            tags(problem, all_tags || standing.reveals_tags()),
        ]
    };
    let rows = Vec::from_iter(rows.iter().map(cells));
    table(&["problem", "difficulty", "status", "tags"], &rows)
}
