//! Verdicts and failures, as a learner reads them in a terminal.

use colored::Colorize;

pub use super::passage::labelled;
use super::passage::{Coloured, Passage, Terminal, Tone};
use super::{command, doubt, indent};
use floodmark_engine::wording::verdict::{self, causes, evidence, findings, quote};
pub use floodmark_engine::wording::verdict::{
    doubtful_badge, failure, outcome, paste_line, plain_badge, qualified_badge, quoted_line,
};
use floodmark_judge::replay::has_replay;
use floodmark_judge::test_plan::is_swept;
use floodmark_judge::{Failure, Judgement, Verdict};
use floodmark_model::text::{inert, one_line, plural};

const MAX_FLAG_CHARS: usize = 300;

/// Text from a solution or a compiler, made harmless for a terminal and cut to `most` lines.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut out = Passage::default();
    quote(&mut out, Tone::Plain, text, most);
    out.terminal()
}

/// The flag that selects a case. A name that starts with a dash must be joined to it.
fn case_flag(name: &str) -> Vec<String> {
    if name.starts_with('-') {
        vec![format!("--case={name}")]
    } else {
        vec!["--case".to_owned(), name.to_owned()]
    }
}

fn command_with(words: &[&str], flags: &[String]) -> String {
    let flags = flags.iter().map(String::as_str);
    one_line(&command(&Vec::from_iter(
        words.iter().copied().chain(flags),
    )))
}

/// The input to paste, and the commands that show the failure again.
fn next_steps(out: &mut Passage, judgement: &Judgement, found: &Failure, shrunk: Option<&Failure>) {
    let problem = &judgement.problem;
    let handle = problem.handle();
    let by_name = case_flag(&found.case.name);
    let has_name = !found.case.origin.file.is_empty() || is_swept(&found.case);
    let line = paste_line(problem, shrunk.unwrap_or(found));
    let input = match &line {
        Some(line) => one_line(line),
        None if has_name => {
            let listing = command_with(&["case", "list", &handle], &by_name);
            format!("too long to show; {listing} prints it")
        }
        None => "too long to show".to_owned(),
    };
    out.labelled("input", Tone::Plain.of(input));
    if has_name {
        let test = ["test", &handle, &judgement.source.name];
        out.labelled("rerun", Tone::Plain.of(command_with(&test, &by_name)));
    }
    if has_replay(problem) {
        let flags = match line {
            Some(line) if !has_name || shrunk.is_some() && line.len() < MAX_FLAG_CHARS => {
                vec!["--input".to_owned(), line]
            }
            None if !has_name => return,
            Some(_) | None => by_name,
        };
        let replay = command_with(&["replay", &handle], &flags);
        out.labelled("replay", Tone::Plain.of(replay));
    }
}

/// What follows the evidence: the line, the hints, the next steps and the notes.
fn remarks(judgement: &Judgement) -> Passage {
    let mut out = causes(judgement);
    if let Some(found) = &judgement.failure {
        next_steps(&mut out, judgement, found, judgement.shrunk.as_ref());
    }
    out.append(findings(judgement));
    if let Some(commands) = doubt::how_to_settle(judgement) {
        out.labelled("settle", Tone::Plain.of(inert(&commands)));
    }
    let smallest = judgement.shrunk.as_ref().or(judgement.failure.as_ref());
    if smallest.is_some_and(|it| floodmark_judge::trace::is_small_enough(&it.case)) {
        let words = ["trace", &judgement.problem.handle(), &judgement.source.name];
        out.labelled("trace", Tone::Plain.of(command_with(&words, &[])));
    }
    out
}

/// What follows the name on a judgement's first line.
pub fn headline(judgement: &Judgement) -> String {
    let words = verdict::headline(judgement);
    match words.ends_with("skipped") {
        true => words + " (--all runs them)",
        false => words,
    }
}

/// Everything after a judgement's first line.
pub fn body(judgement: &Judgement) -> Passage {
    let mut out = evidence(judgement);
    out.append(remarks(judgement));
    out
}

pub fn badge(verdict: Verdict) -> String {
    plain_badge(verdict).bold()
}

/// A failure is set off by blank lines.
fn gap(judgement: &Judgement) -> &'static str {
    match judgement.verdict {
        Verdict::Accepted | Verdict::NotStarted => "",
        _ => "\n",
    }
}

/// The verdict and the failing case, which can be shown before the hints have been found.
pub fn opening(judgement: &Judgement) -> String {
    let (badge, name) = (
        qualified_badge(judgement).bold(),
        one_line(&judgement.name()),
    );
    let line = format!("{badge}  {name}  {}", headline(judgement));
    format!(
        "{}\n{}{}",
        line.trim_end(),
        gap(judgement),
        indent(&evidence(judgement).terminal(), 2)
    )
}

/// All that follows the [`opening`].
pub fn closing(judgement: &Judgement) -> String {
    indent(&remarks(judgement).terminal(), 2) + gap(judgement)
}

pub fn judgement(judgement: &Judgement) -> String {
    opening(judgement) + &closing(judgement)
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
