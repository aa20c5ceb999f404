//! Lessons, and the code of a problem's approaches.

use colored::Colorize;
use console::measure_text_width;

use super::table::{columns, table};
use super::{line, markdown};
use crate::report::advice::quoted;
use floodmark_engine::teaching::{Comparison, Lesson, Lessons, Reference, References};
use floodmark_engine::wording::study::without_opening_comment;
use floodmark_model::text::{inert, one_line};

/// What parts two columns of code.
const GUTTER: &str = "│";
const GUTTER_WIDTH: usize = 5;

pub fn lesson(lesson: &Lesson, width: usize) -> String {
    let text = markdown::terminal(&lesson.lesson, width);
    format!(
        "{}\n\n{}\n",
        one_line(&lesson.topic).bold(),
        text.trim_end()
    )
}

pub fn lessons(all: &Lessons) -> String {
    let rows = all
        .lessons
        .iter()
        .map(|it| vec![one_line(&it.name), one_line(&it.title)]);
    let offer = quoted(&["lesson", "NAME"]);
    table(&["name", "lesson"], &Vec::from_iter(rows)) + &format!("\n{offer} reads one.\n")
}

fn heading(reference: &Reference) -> String {
    one_line(
        &match (&reference.title, &reference.time, &reference.space) {
            (Some(title), Some(time), Some(space)) => {
                format!("{title}: {time} time, {space} space")
            }
            _ if reference.is_oracle => format!("{} (a brute force)", reference.name),
            _ => reference.name.clone(),
        },
    )
}

/// One file that can be judged as it is, so its heading is a comment.
pub fn reference(all: &References) -> String {
    let reference = &all.references[0];
    let heading = format!("{} {}", reference.line_comment, heading(reference));
    format!("{}\n{}\n", heading.bold(), inert(reference.code.trim_end()))
}

pub fn other_approaches(all: &References) -> Option<String> {
    let shown = all.references[0].approach.as_ref();
    let others = all.approaches.iter().filter(|it| Some(*it) != shown);
    let others = Vec::from_iter(others.map(|it| one_line(it))).join(", ");
    (!others.is_empty()).then(|| format!("`--approach` also takes {others}"))
}

/// A file's lines under `heading`, without the comment that opens it, such as a starter's task.
fn listing(heading: &str, code: &str) -> Vec<String> {
    let lines = without_opening_comment(code).trim_end().lines();
    let lines = lines.map(|it| inert(&it.replace('\t', "    ")).into_owned());
    [heading.bold().to_string()]
        .into_iter()
        .chain(lines)
        .collect()
}

/// Side by side where both fit, and otherwise one after the other.
pub fn comparison(
    Comparison {
        solution,
        reference,
        ..
    }: &Comparison,
    width: usize,
) -> String {
    let own = listing(&one_line(&solution.file), &solution.code);
    let main = listing(&heading(reference), &reference.code);
    let widest = |lines: &[String]| {
        lines
            .iter()
            .map(|it| measure_text_width(it))
            .max()
            .unwrap_or(0)
    };
    if widest(&own) + GUTTER_WIDTH + widest(&main) > width {
        return format!("{}\n\n{}\n", own.join("\n"), main.join("\n"));
    }
    let at = |lines: &[String], row: usize| lines.get(row).cloned().unwrap_or_default();
    let rows = (0..own.len().max(main.len()))
        .map(|row| vec![at(&own, row), GUTTER.dimmed().to_string(), at(&main, row)]);
    line(columns(&Vec::from_iter(rows), |_| false).join("\n"))
}
