//! The plan, reviews, interviews and statistics in words.

use chrono::NaiveDate;

use crate::Slip;
use crate::agenda::Step;
use crate::mock::Debrief;
use crate::recall::Rated;
use floodmark_model::text::one_line;
use floodmark_study::interview::{InterviewResult, Outcome};
use floodmark_study::progress::Kind;

pub fn day(date: NaiveDate) -> String {
    date.format("%a %-d %b").to_string()
}

/// Why a problem is on the plan.
pub fn why(step: &Step) -> String {
    match (step.kind, &step.topic) {
        (Kind::New, Some(topic)) if step.opens_topic => format!("new topic: {}", one_line(topic)),
        (Kind::New, topic) => one_line(topic.as_deref().unwrap_or("new")),
        (Kind::Retry, _) => "another try".to_owned(),
        (Kind::Rewrite, _) => "review, from a blank start".to_owned(),
    }
}

pub fn kind_in_words(code: &str) -> String {
    let words = match Slip::ALL.into_iter().find(|slip| slip.code() == code) {
        Some(Slip::Overflow) => "integer overflow",
        Some(Slip::StateLeak) => "state kept between calls",
        Some(Slip::OffByOne) => "an answer that is off by one",
        Some(Slip::TinyInput) => "the smallest input",
        Some(Slip::Slow) => "right, but too slow for an interview",
        None => &code.replace('_', " "),
    };
    one_line(words)
}

/// An interview's date, score, time and problems, as plain text.
pub fn interview_cells(result: &InterviewResult) -> Vec<String> {
    let solved = result.problems.iter().filter(|it| it.solved).count();
    let outcome = |it: &Outcome| match (it.solved, it.slow) {
        (true, false) => it.problem.clone(),
        (true, true) => format!("{} (slow)", it.problem),
        (false, _) => format!("{} ({})", it.problem, it.verdict.replace('_', " ")),
    };
    vec![
        result.date.to_string(),
        format!("{solved}/{}", result.problems.len()),
        format!(
            "{} of {} min",
            (result.seconds_taken + 30) / 60,
            result.minutes
        ),
        one_line(&Vec::from_iter(result.problems.iter().map(outcome)).join(", ")),
    ]
}

/// When a problem that has just been recalled comes back.
pub fn rated(rated: &Rated) -> String {
    match rated.due {
        Some(due) if rated.rewrite => {
            format!("It comes back on {}, to be written afresh.", day(due))
        }
        Some(due) => format!("Its next recall is on {}.", day(due)),
        None => "It is set aside, so it will not come back.".to_owned(),
    }
}

/// The cost that the candidate gave beside the measured one, and the interviewer's next question.
/// Each has its label.
pub fn debrief(debrief: &Debrief) -> Vec<(&'static str, String)> {
    let (outcome, mut remarks) = (&debrief.outcome, Vec::new());
    if let Some(stated) = outcome.stated_cost.as_ref().filter(|_| outcome.solved) {
        let mut costs = format!("you said {stated}; ");
        costs += &match &outcome.measured_cost {
            Some(growth) => format!("it measured as {growth}, give or take a logarithm"),
            None => "it could not be measured".to_owned(),
        };
        costs.extend(
            debrief
                .target_time
                .as_ref()
                .map(|it| format!("; the target is {it}")),
        );
        remarks.push(("time", one_line(&costs)));
    }
    if !debrief.follow_ups.is_empty() {
        let asked = one_line(&debrief.follow_ups.join("; "));
        remarks.push((
            "and now",
            format!("How would you meet the follow-up: {asked}?"),
        ));
    }
    remarks
}

/// The comment that opens a starter repeats the statement, which has just been shown.
pub fn without_opening_comment(code: &str) -> &str {
    let is_comment = |line: &&str| {
        line.trim().is_empty() || line.starts_with("//") || *line == "#\n" || line.starts_with("# ")
    };
    let length: usize = code
        .split_inclusive('\n')
        .take_while(is_comment)
        .map(str::len)
        .sum();
    &code[length..]
}
