//! Verdicts and failures, as a learner reads them in a terminal.

use colored::Colorize;

use super::{bytes, command, diff, draw, duration, indent, ratio};
use crate::judge::fault::Cause;
use crate::judge::replay::has_replay;
use crate::judge::{Failure, Judgement, Verdict};
use crate::problem::Problem;
use crate::text::{clip, inert, one_line, plural};

/// A longer input would fill the screen.
const MAX_PASTE_CHARS: usize = 2000;
const MAX_PRINT_LINES: usize = 12;
const MAX_MESSAGE_LINES: usize = 60;

/// Text from a solution or a compiler: harmless, and no longer than `most` lines.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut out: String = text
        .lines()
        .take(most)
        .map(|line| format!("{}\n", inert(&clip(line, 400))))
        .collect();
    if let rest @ 1.. = text.lines().skip(most).count() {
        out += &format!("{}\n", format!("… {}", plural(rest, "more line")).dimmed());
    }
    out
}

pub fn labelled(label: &str, text: &str) -> String {
    format!(
        "{} {}\n",
        format!("{label:<7}").dimmed(),
        indent(text, 8).trim()
    )
}

/// The input, then what went wrong on it, then what the solution printed.
pub fn failure(problem: &Problem, failure: &Failure) -> String {
    let input = failure.case.input();
    let expected = failure.case.expected.clone().unwrap_or_default();
    let wrong_call = failure
        .actual
        .as_ref()
        .and_then(|actual| diff::first_wrong_call(problem, &expected, actual));
    format!(
        "{}\n{}",
        draw::input(problem, &input, wrong_call),
        outcome(problem, failure)
    )
}

/// As [`failure`], without the input.
pub fn outcome(problem: &Problem, failure: &Failure) -> String {
    let expected = failure.case.expected.clone().unwrap_or_default();
    let mut out = match &failure.actual {
        Some(actual) => diff::diff(problem, &failure.case.input(), &expected, actual),
        None => format!("expected  {}\n", draw::short(&expected, 80).green()),
    };
    match &failure.cause {
        Some(Cause::Refused(reason)) => out += &format!("the checker says: {}", excerpt(reason, 4)),
        Some(cause) => {
            for line in excerpt(&cause.to_string(), 24).lines() {
                out += &format!("{}\n", line.red());
            }
        }
        None => {}
    }
    if !failure.prints.trim().is_empty() {
        out += &format!(
            "\n{}\n{}",
            "it printed:".dimmed(),
            indent(&excerpt(&failure.prints, MAX_PRINT_LINES), 2)
        );
    }
    out
}

/// The input as LeetCode shows it, if that is short enough to print.
pub fn paste_line(problem: &Problem, failure: &Failure) -> Option<String> {
    Some(problem.signature().input_line(&failure.case.input()))
        .filter(|line| line.len() <= MAX_PASTE_CHARS)
}

fn details(judgement: &Judgement, found: &Failure) -> String {
    let (problem, shown) = (
        &judgement.problem,
        judgement.shrunk.as_ref().unwrap_or(found),
    );
    let (handle, name) = (problem.handle(), found.case.name.as_str());
    let mut out = format!("case {}", one_line(name).bold());
    if judgement.shrunk.is_some() {
        let (from, to) = (found.case.size, shown.case.size);
        out += &if to < from {
            format!(", shrunk from size {from} to {to}")
        } else {
            ", simplified".to_owned()
        };
    }
    out += &found
        .case
        .note
        .as_ref()
        .map_or("\n".to_owned(), |note| format!(": {}", excerpt(note, 4)));
    out += &format!("\n{}\n", failure(problem, shown));
    out.extend(
        judgement
            .hints
            .iter()
            .map(|hint| labelled("hint", &inert(&hint.to_string()).yellow().to_string())),
    );
    let line = paste_line(problem, shown);
    out += &labelled(
        "input",
        &line.as_deref().map_or_else(
            || {
                format!(
                    "too long to show; {} prints it",
                    command(&["case", "list", &handle, "--case", name])
                )
            },
            one_line,
        ),
    );
    let stored = !found.case.origin.file.is_empty();
    let by_name = if name.starts_with('-') {
        vec![format!("--case={name}")]
    } else {
        vec!["--case".to_owned(), name.to_owned()]
    };
    let run = |words: &[&str], selection: &[String]| {
        command(
            &[
                words,
                &selection.iter().map(String::as_str).collect::<Vec<_>>(),
            ]
            .concat(),
        )
    };
    if stored {
        out += &labelled(
            "rerun",
            &run(&["test", &handle, &judgement.source.name], &by_name),
        );
    }
    if has_replay(problem) {
        let by_input = line
            .filter(|line| !stored || judgement.shrunk.is_some() && line.len() < 300)
            .map(|line| vec!["--input".to_owned(), line]);
        out += &labelled(
            "replay",
            &run(&["replay", &handle], &by_input.unwrap_or(by_name)),
        );
    }
    out
}

/// What follows the name on a judgement's first line.
pub fn headline(judgement: &Judgement) -> String {
    match judgement.verdict {
        Verdict::Accepted => {
            let across = judgement
                .across_languages
                .map(|language| format!(" (across languages: it is in {language})"))
                .unwrap_or_default();
            let pace = judgement
                .time_ratio
                .map(|value| format!(", {} the reference{across}", ratio(value)))
                .unwrap_or_default();
            format!(
                "{}, {}, {}{pace}",
                plural(judgement.total, "case"),
                duration(judgement.nanos as f64),
                bytes(judgement.peak_memory)
            )
        }
        Verdict::CompileError | Verdict::NotStarted => String::new(),
        _ if judgement.skipped > 0 => format!(
            "{} of {} passed, {} skipped (--all runs them)",
            judgement.passed,
            plural(judgement.total, "case"),
            judgement.skipped
        ),
        _ => format!(
            "{} of {} passed",
            judgement.passed,
            plural(judgement.total, "case")
        ),
    }
}

/// Everything after a judgement's first line.
pub fn body(judgement: &Judgement) -> String {
    let mut out = judgement
        .message
        .as_ref()
        .map(|message| excerpt(message, MAX_MESSAGE_LINES))
        .unwrap_or_default();
    out.extend(
        judgement
            .failure
            .iter()
            .map(|found| details(judgement, found)),
    );
    out.extend(
        judgement
            .notes
            .iter()
            .map(|note| labelled("note", &inert(&note.to_string()))),
    );
    out
}

pub fn badge(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => format!("✓ {}", verdict.words()).green().bold(),
        Verdict::NotStarted => format!("· {}", verdict.words()).dimmed(),
        _ => format!("✗ {}", verdict.words()).red().bold(),
    }
    .to_string()
}

pub fn judgement(judgement: &Judgement) -> String {
    let line = format!(
        "{}  {}  {}",
        badge(judgement.verdict),
        one_line(&judgement.name()),
        headline(judgement)
    );
    let gap = if matches!(judgement.verdict, Verdict::Accepted | Verdict::NotStarted) {
        ""
    } else {
        "\n"
    };
    format!(
        "{}\n{gap}{}{gap}",
        line.trim_end(),
        indent(&body(judgement), 2)
    )
}

/// `3 solutions: 2 accepted, 1 wrong answer`.
pub fn summary(judgements: &[Judgement], errors: usize) -> String {
    let count = |verdict| {
        judgements
            .iter()
            .filter(|judgement| judgement.verdict == verdict)
            .count()
    };
    let mut parts: Vec<String> = Verdict::ALL
        .into_iter()
        .filter(|&verdict| count(verdict) > 0)
        .map(|verdict| format!("{} {}", count(verdict), verdict.words()))
        .collect();
    parts.extend(
        (errors > 0).then(|| format!("{} kept others from being judged", plural(errors, "error"))),
    );
    format!(
        "{}: {}\n",
        plural(judgements.len(), "solution").bold(),
        parts.join(", ")
    )
}
