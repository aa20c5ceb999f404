//! A recall's question, its answer, and what its rating leads to.

use colored::Colorize;

use super::advice::quoted;
use super::verdict::labelled;
use super::{command, indent, line, markdown, next};
use floodmark_engine::recall::{Answer, Question, Rated, Waiting};
use floodmark_engine::wording::study::{self, without_opening_comment};
use floodmark_model::text::{clip, inert, one_line};

pub const ASKING: &str = "Say the pattern, the idea and the cost.";
pub const RATINGS: &str = "1 forgot   2 hard   3 good   4 easy   q quit";

/// An example longer than this would bury the statement.
const EXAMPLE_CHARS: usize = 300;

/// `place` says which of the session's recalls it is.
pub fn question(question: &Question, place: &str, width: usize) -> String {
    let heading = format!("{}  {}", one_line(&question.title).bold(), place.dimmed());
    let mut out = format!(
        "{}\n\n{}",
        heading.trim_end(),
        markdown::terminal(&question.statement, width)
    );
    let fill = |text: &str| textwrap::fill(&one_line(&clip(text, EXAMPLE_CHARS)), width - 8);
    if let Some(example) = &question.example {
        out += &labelled("given", &fill(&example.input));
        out.extend(
            example
                .answer
                .as_ref()
                .map(|it| labelled("answer", &fill(it))),
        );
    }
    if !question.constraints.is_empty() {
        out += &labelled("bounds", &fill(&question.constraints.join("; ")));
    }
    out
}

pub fn answer(answer: &Answer, width: usize) -> String {
    let mut out = format!(
        "\n{}  {}\n",
        "The answer".bold(),
        one_line(&answer.pattern.join(", ")).cyan()
    );
    let costs = [(&answer.time, "time"), (&answer.space, "extra space")];
    let costs = Vec::from_iter(
        costs
            .iter()
            .filter_map(|(cost, of)| Some(format!("{} {of}", cost.as_ref()?))),
    );
    if !costs.is_empty() {
        out += &format!("  {}\n", one_line(&costs.join(", ")).cyan());
    }
    if let Some(idea) = &answer.idea {
        out += &indent(markdown::terminal(idea, width - 2).trim_end(), 2);
    }
    out += &next::note(answer.note.as_deref());
    if let Some(solution) = &answer.solution {
        out += &format!(
            "\n{}  {}\n",
            "Your code".bold(),
            one_line(&solution.file).dimmed()
        );
        out += &indent(
            &inert(without_opening_comment(&solution.code).trim_end()),
            2,
        );
    }
    out
}

/// What to type next, where there is nobody to ask.
pub fn steps(question: &Question, is_revealed: bool) -> String {
    let rate =
        command(&["recall", &question.handle, "--rate", "good"]) + "   (or again, hard, easy)";
    match is_revealed {
        true => format!("\n{}", labelled("rate", &rate)),
        false => format!(
            "\n{ASKING}\n{}{}",
            labelled(
                "reveal",
                &command(&["recall", &question.handle, "--reveal"])
            ),
            labelled("rate", &rate)
        ),
    }
}

pub fn rated(rated: &Rated) -> String {
    line(study::rated(rated))
}

pub fn finished(waiting: &Waiting) -> String {
    match (waiting.beyond, waiting.problems.is_empty()) {
        (0, true) => format!(
            "Nothing is ready to recall. {} shows when each is due.\n",
            quoted(&["review"])
        ),
        (0, false) => line("That was the last one."),
        (beyond, _) => {
            let more = quoted(&["recall", "--count", &beyond.to_string()]);
            format!("Today's recalls are done. {more} does those that can wait.\n")
        }
    }
}
