//! A problem's statement, and the lists of problems and cases.

use colored::Colorize;
use serde_json::{Value as Json, json};

use super::table::table;
use super::{draw, indent, markdown, ratio};
use crate::problem::{Case, Problem};
use crate::text::{inert, one_line};
use crate::workspace::namesakes::Namesake;
use crate::workspace::progress::{Progress, Standing};

fn difficulty(problem: &Problem) -> String {
    let word = problem.difficulty.as_deref().unwrap_or_default();
    match word {
        "easy" => word.green(),
        "medium" => word.yellow(),
        _ => word.red(),
    }
    .to_string()
}

/// The constraints as they were written, understood or not.
pub fn constraint_lines(problem: &Problem) -> Vec<&str> {
    problem
        .constraint_lines
        .iter()
        .chain(&problem.not_understood)
        .map(String::as_str)
        .collect()
}

pub fn statement(
    problem: &Problem,
    text: &str,
    examples: &[Case],
    wanted: &str,
    width: usize,
) -> String {
    let mut out = format!(
        "{}  {}  {}\n",
        one_line(&problem.heading()).bold(),
        difficulty(problem),
        one_line(&problem.tags.join(", ")).dimmed()
    );
    out.extend(
        problem
            .url()
            .map(|url| format!("{}\n", one_line(&url).dimmed())),
    );
    out += &format!("\n{}", markdown::terminal(text, width));
    for (position, case) in examples.iter().enumerate() {
        let answer = case
            .expected
            .as_ref()
            .map(|expected| format!("answer: {}\n", draw::short(expected, 200)))
            .unwrap_or_default();
        let note = case
            .note
            .as_ref()
            .map(|note| textwrap::fill(&inert(note), width - 2))
            .unwrap_or_default();
        out += &format!(
            "{}\n{}\n",
            format!("Example {}", position + 1).bold(),
            indent(
                &(draw::input(problem, &case.input(), None) + &answer + &note),
                2
            )
        );
    }
    let constraints: String = constraint_lines(problem)
        .iter()
        .map(|line| format!("  {}\n", one_line(line)))
        .collect();
    out + &format!(
        "{}\n{constraints}\n{}\n{}",
        "Constraints".bold(),
        "Signature".bold(),
        indent(&inert(wanted), 2)
    )
}

pub fn summary(problem: &Problem, standing: &Standing) -> Json {
    json!({
        "problem": problem.name(), "number": problem.number, "title": problem.title, "difficulty": problem.difficulty, "tags": problem.tags,
        "url": problem.url(), "solved": standing.solved, "attempts": standing.attempts, "best_ratio": standing.best_ratio, "due": standing.due,
    })
}

pub fn status(standing: &Standing) -> String {
    match standing {
        Standing {
            solved: true,
            best_ratio,
            ..
        } => format!("✓ solved {}", best_ratio.map(ratio).unwrap_or_default())
            .trim_end()
            .green()
            .to_string(),
        Standing { attempts: 1.., .. } => "tried".yellow().to_string(),
        _ => String::new(),
    }
}

pub fn list(problems: &[Problem], progress: &Progress) -> String {
    let row = |problem: &Problem| {
        vec![
            one_line(problem.name()),
            difficulty(problem),
            status(&progress.standing(problem.name())),
            one_line(&problem.tags.join(", ")),
        ]
    };
    table(
        &["problem", "difficulty", "status", "tags"],
        &problems.iter().map(row).collect::<Vec<_>>(),
    )
}

pub fn cases(problem: &Problem, cases: &[Case]) -> String {
    let row = |case: &Case| {
        let expected = case
            .expected
            .as_ref()
            .map(|expected| draw::short(expected, 20))
            .unwrap_or_default();
        vec![
            one_line(&case.name),
            one_line(&case.origin.stem),
            one_line(&crate::text::clip(
                &problem.signature().input_line(&case.input()),
                48,
            )),
            expected,
        ]
    };
    table(
        &["case", "file", "input", "expected"],
        &cases.iter().map(row).collect::<Vec<_>>(),
    )
}

/// Says that a user's problem is now built in too, and how to move to that one.
pub fn namesake(Namesake { own, built_in }: &Namesake) -> String {
    format!(
        "floodmark now has {built_in} built in, but your own problems/{own} is the one in use.\n  \
         To change over, move that folder out of problems/, and put any custom.toml in \
         problems/{built_in}/cases/. Your solutions, notes and history carry over."
    )
}
