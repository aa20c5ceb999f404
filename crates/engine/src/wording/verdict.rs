//! Verdicts and failures, as a learner reads them.

use super::amounts::{bytes, duration, rough_ratio};
use super::passage::{Passage, Span, Tone};
use super::{diff, method, values};
use floodmark_judge::fault::Cause;
use floodmark_judge::{Failure, Judgement, Slow, Strength, Verdict};
use floodmark_model::problem::{Problem, Source};
use floodmark_model::text::{clip, inert, one_line, plural};

/// A longer input would fill the screen.
const MAX_PASTE_CHARS: usize = 2000;
const MAX_CODE_CHARS: usize = 100;
const MAX_PRINT_LINES: usize = 12;
const MAX_MESSAGE_LINES: usize = 60;
/// How far the ratio on one case may be off, as a part of itself.
const SLOW_RATIO_ERROR: f64 = 0.3;

/// Adds text from a solution or a compiler: harmless, and no longer than `most` lines.
pub fn quote(out: &mut Passage, tone: Tone, text: &str, most: usize) {
    for line in text.lines().take(most) {
        out.line([tone.of(inert(&clip(line, 400)))]);
    }
    if let rest @ 1.. = text.lines().skip(most).count() {
        out.line([Tone::Quiet.of(format!("… {}", plural(rest, "more line")))]);
    }
}

/// The input, then what went wrong on it, then what the solution printed.
pub fn failure(problem: &Problem, failure: &Failure) -> Passage {
    let input = failure.case.input();
    let expected = failure.case.answer().unwrap_or_default();
    let wrong_call = failure
        .actual
        .as_ref()
        .and_then(|actual| diff::first_wrong_call(problem, &expected, actual));
    let mut out = values::input(problem, &input, wrong_call);
    out.gap();
    out.append(outcome(problem, failure));
    out
}

/// What went wrong on a case and what the solution printed, without the input.
pub fn outcome(problem: &Problem, failure: &Failure) -> Passage {
    let expected = failure.case.answer().unwrap_or_default();
    let mut out = Passage::default();
    match &failure.actual {
        Some(actual) => out = diff::diff(problem, &failure.case.input(), &expected, actual),
        None if failure.case.expected.is_none() => {}
        None => {
            let answer = Tone::Good.of(values::short(&expected, 80));
            out.line([Tone::Plain.of("expected  "), answer]);
        }
    }
    match &failure.cause {
        Some(Cause::Refused(reason)) => {
            quote(
                &mut out,
                Tone::Plain,
                &format!("the checker says: {reason}"),
                4,
            );
        }
        Some(cause) => quote(&mut out, Tone::Bad, &cause.to_string(), 24),
        None => {}
    }
    if !failure.prints.trim().is_empty() {
        out.gap();
        out.line([Tone::Quiet.of("it printed:")]);
        let prints = textwrap::indent(&failure.prints, "  ");
        quote(&mut out, Tone::Plain, &prints, MAX_PRINT_LINES);
    }
    out
}

/// The input as LeetCode shows it, if that is short enough to print.
pub fn paste_line(problem: &Problem, failure: &Failure) -> Option<String> {
    Some(problem.signature().input_line(&failure.case.input()))
        .filter(|line| line.len() <= MAX_PASTE_CHARS)
}

/// The case's name, how far it was shrunk, and its note.
fn case_heading(out: &mut Passage, found: &Failure, shrunk: Option<&Failure>) {
    let from = found.case.size;
    let mut ending = match shrunk.map(|shrunk| shrunk.case.size) {
        Some(to) if to < from => format!(", shrunk from size {from} to {to}"),
        Some(_) => ", simplified".to_owned(),
        None => String::new(),
    };
    let note = found.case.note.as_deref().unwrap_or_default();
    let (first_line, rest) = note.split_once('\n').unwrap_or((note, ""));
    if !note.is_empty() {
        ending += &format!(": {}", inert(&clip(first_line, 400)));
    }
    let name = Tone::Strong.of(one_line(&found.case.name));
    out.line([Tone::Plain.of("case "), name, Tone::Plain.of(ending)]);
    quote(out, Tone::Plain, rest, 3);
}

/// `7: lo = mid`.
pub fn quoted_line(source: &Source, line: u32) -> String {
    let code = source.text.lines().nth((line as usize).saturating_sub(1));
    format!(
        "{line}: {}",
        one_line(&clip(code.unwrap_or_default().trim(), MAX_CODE_CHARS))
    )
}

/// The compiler's complaint, or the failing case and what went wrong on it.
pub fn evidence(judgement: &Judgement) -> Passage {
    let mut out = Passage::default();
    if let Some(message) = &judgement.message {
        quote(&mut out, Tone::Plain, message, MAX_MESSAGE_LINES);
    }
    if let Some(found) = &judgement.failure {
        let shrunk = judgement.shrunk.as_ref();
        case_heading(&mut out, found, shrunk);
        out.gap();
        out.append(failure(&judgement.problem, shrunk.unwrap_or(found)));
        out.gap();
    }
    out
}

fn slow_line(slow: &Slow) -> Span {
    let text = format!(
        "right, but its cost grows faster than the reference's: {} as long on case {}",
        rough_ratio(slow.ratio, SLOW_RATIO_ERROR),
        one_line(&slow.case)
    );
    Tone::Warning.of(text)
}

fn accepted_headline(judgement: &Judgement) -> String {
    let mut cases = plural(judgement.total, "case");
    if judgement.searched > 0 {
        cases += &format!(
            ", {} swept and {} searched",
            judgement.swept, judgement.searched
        );
    } else if judgement.swept > 0 {
        cases += &format!(" and {} swept", judgement.swept);
    }
    format!("{cases}, {}", measurements(judgement))
}

/// An accepted solution's time and memory, and its time against the reference's.
pub fn measurements(judgement: &Judgement) -> String {
    let mut parts = vec![
        duration(judgement.nanos as f64),
        bytes(judgement.peak_memory),
    ];
    if let Some((ratio, error)) = judgement.time_ratio.zip(judgement.time_ratio_error) {
        let mut pace = format!("{} the reference", rough_ratio(ratio, error));
        if let Some(language) = judgement.across_languages {
            pace += &format!(" (across languages: it is in {language})");
        }
        parts.push(pace);
    }
    parts.join(", ")
}

/// The counts and the times that stand beside a verdict.
pub fn headline(judgement: &Judgement) -> String {
    let total = plural(judgement.total, "case");
    let passed = format!("{} of {total} passed", judgement.passed);
    match judgement.verdict {
        Verdict::Accepted => accepted_headline(judgement),
        Verdict::CompileError | Verdict::NotStarted => String::new(),
        Verdict::RuleBroken => "the answers are right, and the method is not".to_owned(),
        Verdict::Undecided => {
            let found = judgement
                .failure
                .as_ref()
                .map_or(Verdict::WrongAnswer, |it| it.verdict);
            format!("{}, on an input that may be invalid", found.words())
        }
        _ if judgement.skipped > 0 => format!("{passed}, {} skipped", judgement.skipped),
        _ => passed,
    }
}

pub fn doubtful_badge(verdict: Verdict) -> Span {
    Tone::Warning.of(format!(
        "? {}, on an input that may be invalid",
        verdict.words()
    ))
}

/// The verdict, and what it rests on if that is little.
pub fn qualified_badge(judgement: &Judgement) -> Span {
    let basis = match (judgement.verdict, judgement.strength) {
        (Verdict::Accepted, _) if judgement.has_raised_limits() => "under a raised limit",
        (Verdict::Accepted, Strength::Partial) => "on partial evidence",
        (Verdict::Accepted, Strength::Examples) if judgement.total == 1 => "on one case only",
        (Verdict::Accepted, Strength::Examples) => "on the examples only",
        _ => return plain_badge(judgement.verdict),
    };
    Tone::Warning.of(format!("✓ accepted {basis}"))
}

pub fn plain_badge(verdict: Verdict) -> Span {
    match verdict {
        Verdict::Accepted => Tone::Good.of(format!("✓ {}", verdict.words())),
        Verdict::Undecided => Tone::Warning.of(format!("? {}", verdict.words())),
        Verdict::NotStarted => Tone::Quiet.of(format!("· {}", verdict.words())),
        _ => Tone::Bad.of(format!("✗ {}", verdict.words())),
    }
}

/// What is known of a failure's cause: the line, the hints and the clues.
pub fn causes(judgement: &Judgement) -> Passage {
    let mut out = Passage::default();
    let Some(found) = &judgement.failure else {
        return out;
    };
    // The message of a crash has its own lines.
    if let Some(line) = found.line.filter(|_| found.verdict == Verdict::TimeLimit) {
        out.labelled(
            "at line",
            Tone::Plain.of(quoted_line(&judgement.source, line)),
        );
    }
    for hint in &judgement.hints {
        out.labelled("hint", Tone::Warning.of(inert(&hint.to_string())));
    }
    for clue in &judgement.clues {
        out.labelled("clue", Tone::Warning.of(inert(&clue.to_string())));
    }
    out
}

/// Whether right code is slow, its cost, its rules and the notes.
pub fn findings(judgement: &Judgement) -> Passage {
    let mut out = Passage::default();
    if let Some(slow) = judgement
        .slow
        .as_ref()
        .filter(|_| judgement.verdict == Verdict::Accepted)
    {
        let against_target = method::slow_line(judgement).map(|line| Tone::Warning.of(line));
        out.labelled("slow", against_target.unwrap_or_else(|| slow_line(slow)));
    }
    out.append(method::remarks(judgement));
    for note in &judgement.notes {
        out.labelled("note", Tone::Plain.of(inert(&note.to_string())));
    }
    out
}
