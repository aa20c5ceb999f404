//! A mock interview: its problems while it is under way, and its outcome.

use colored::Colorize;

use super::verdict::labelled;
use super::{command, indent};
use crate::report::advice::quoted;
use crate::report::here::shown;
use floodmark_engine::mock::{Cancelled, Debrief, Submitted, Underway};
use floodmark_model::text::{one_line, plural};

fn clock(seconds: i64) -> String {
    let seconds = seconds.abs();
    format!("{} min {:02} s", seconds / 60, seconds % 60)
}

pub fn time_left(mock: &Underway) -> String {
    match mock.seconds_left {
        1.. => format!(
            "{} left of {} minutes",
            clock(mock.seconds_left),
            mock.minutes
        ),
        _ => format!("the time ran out {} ago", clock(mock.seconds_left)),
    }
}

pub fn underway(mock: &Underway) -> String {
    let mut out = format!("{}: {}\n", "Mock interview".bold(), time_left(mock));
    for asked in &mock.problems {
        let steps = [
            labelled("write", &one_line(&shown(&asked.path))),
            labelled("read", &command(&["show", &asked.handle])),
            labelled("try", &command(&["run", &asked.handle])),
        ];
        out += &format!(
            "\n{}\n{}",
            one_line(&asked.title).bold(),
            indent(&steps.concat(), 2)
        );
    }
    out + &format!(
        "\nThere are no hints, and no verdicts until {}.\n",
        quoted(&["mock", "submit"])
    )
}

fn debrief(debrief: &Debrief) -> String {
    let remarks = floodmark_engine::wording::study::debrief(debrief);
    let body = String::from_iter(remarks.iter().map(|(label, text)| labelled(label, text)));
    match body.is_empty() {
        true => body,
        false => format!(
            "\n{}\n{}",
            one_line(&debrief.title).bold(),
            indent(&body, 2)
        ),
    }
}

/// What follows the verdicts.
pub fn submitted(done: &Submitted) -> String {
    if !done.results.errors.is_empty() {
        return format!(
            "The interview stays open: mend that, and run {}.\n",
            quoted(&["mock", "submit"])
        );
    }
    let judgements = &done.results.judgements;
    let solved = judgements.iter().filter(|it| it.is_solved()).count();
    let score = format!("{solved} of {} solved", judgements.len()).bold();
    let mut out: String = done.debriefs.iter().map(debrief).collect();
    out += &format!("\n{score} in {}", clock(done.seconds_taken));
    let allowed = plural(done.minutes as usize, "minute");
    out += &match done.seconds_over() {
        0 => format!(", within the {allowed}\n"),
        over => format!(", {} over the {allowed}\n", clock(over))
            .yellow()
            .to_string(),
    };
    for problem in done.to_review() {
        let reference = command(&["show", &problem.handle(), "--reference"]);
        out += &labelled(
            "review",
            &format!("{}: {reference}", one_line(&problem.heading())),
        );
    }
    out
}

pub fn cancelled(done: &Cancelled) -> String {
    if done.cancelled {
        "The interview is cancelled. Your files are kept.\n".to_owned()
    } else {
        "No mock interview is under way.\n".to_owned()
    }
}
