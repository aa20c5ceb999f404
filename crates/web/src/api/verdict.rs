//! A judgement, as the page shows it.

use serde::Serialize;

use super::Html;
use super::cases::input_text;
use crate::markup::passage::paragraphs;
use floodmark_engine::wording::passage::{self, Block, Passage, Span};
use floodmark_engine::wording::{method, verdict};
use floodmark_judge::replay::has_replay;
use floodmark_judge::{Failure, Judgement, Verdict, trace};
use floodmark_languages::{Diagnostic, Severity};
use floodmark_model::problem::{Problem, Source};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
}

impl From<passage::Tone> for Tone {
    fn from(tone: passage::Tone) -> Self {
        use passage::Tone::*;
        match tone {
            Plain | Quiet | Strong => Self::Plain,
            Good | Missed => Self::Good,
            Bad | Wrong => Self::Bad,
            Warning => Self::Warning,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Toned {
    tone: Tone,
    text: String,
}

impl From<Span> for Toned {
    fn from(Span { tone, text }: Span) -> Self {
        Self {
            tone: tone.into(),
            text,
        }
    }
}

/// A hint, a clue, a rule or a note.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    label: &'static str,
    words: Toned,
}

impl Remark {
    pub fn new(label: &'static str, words: Span) -> Self {
        Self {
            label,
            words: words.into(),
        }
    }

    fn all_in(passage: Passage) -> impl Iterator<Item = Self> {
        passage.blocks.into_iter().filter_map(|block| match block {
            Block::Labelled(label, words) => Some(Self::new(label, words)),
            Block::Line(_) | Block::Figure { .. } => None,
        })
    }
}

/// A message for the editor to show on a line.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineNote {
    line: usize,
    column: Option<usize>,
    #[cfg_attr(test, ts(type = r#""error" | "warning" | "note""#))]
    severity: Severity,
    message: String,
}

impl LineNote {
    pub fn error(line: u32, message: String) -> Self {
        Self {
            line: line as usize,
            column: None,
            severity: Severity::Error,
            message,
        }
    }

    /// Those of the compiler's `diagnostics` that are about a line of `source`.
    pub fn of_compiler(diagnostics: &[Diagnostic], source: &Source) -> Vec<Self> {
        let own = diagnostics.iter().filter(|it| it.file == source.name);
        let note = |it: &Diagnostic| {
            Some(Self {
                line: it.line?,
                column: it.column,
                severity: it.severity,
                message: it.message.clone(),
            })
        };
        own.filter_map(note).collect()
    }
}

/// A failing input that is short enough to hand back, and what can be done with it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FailingInput {
    text: String,
    can_trace: bool,
    can_replay: bool,
}

impl FailingInput {
    pub fn of(problem: &Problem, failure: &Failure) -> Option<Self> {
        verdict::paste_line(problem, failure)?;
        Some(Self {
            text: input_text(problem, &failure.case.input()),
            can_trace: trace::is_small_enough(&failure.case),
            can_replay: has_replay(problem),
        })
    }
}

/// Time or space, as it was measured and as the problem wants it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cost {
    name: &'static str,
    measured: Option<String>,
    target: Option<String>,
    falls_short: bool,
}

fn costs(judgement: &Judgement) -> Vec<Cost> {
    let (Some(cost), problem) = (&judgement.cost, &judgement.problem) else {
        return Vec::new();
    };
    let time = Cost {
        name: method::time_name(problem),
        measured: cost.time.map(method::time_words),
        target: problem.method.time.as_ref().map(ToString::to_string),
        falls_short: cost.excess_time.is_some(),
    };
    let space = Cost {
        name: "extra space",
        measured: cost.space.map(|growth| growth.name().to_owned()),
        target: problem.method.space.as_ref().map(ToString::to_string),
        falls_short: cost.exceeds_space,
    };
    vec![time, space]
}

fn line_notes(judgement: &Judgement, failure: Option<&Failure>) -> Vec<LineNote> {
    let mut notes = LineNote::of_compiler(&judgement.diagnostics, &judgement.source);
    if let Some(Failure {
        line: Some(line),
        cause: Some(cause),
        ..
    }) = failure
    {
        notes.push(LineNote::error(*line, cause.to_string()));
    }
    let mut warn = |line, message| {
        notes.push(LineNote {
            line,
            column: None,
            severity: Severity::Warning,
            message,
        });
    };
    for clue in &judgement.clues {
        if let floodmark_judge::clues::Clue::Line(line) = clue {
            warn(*line, clue.to_string());
        }
    }
    for finding in &judgement.rules {
        use floodmark_judge::method::{Evidence, Status};
        if let Status::Broken(Evidence::Code { line, .. }) = finding.status {
            warn(line, format!("this does not keep \"{}\"", finding.rule));
        }
    }
    notes
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judged {
    problem: String,
    /// Which of the file's solutions, where it has several.
    solver: Option<String>,
    verdict: &'static str,
    is_solved: bool,
    badge: Toned,
    headline: String,
    /// The compiler's complaint, or the failing case and what went wrong on it.
    evidence: Html,
    remarks: Vec<Remark>,
    costs: Vec<Cost>,
    line_notes: Vec<LineNote>,
    input: Option<FailingInput>,
    /// The case that the user must rule valid or invalid, to settle an undecided verdict.
    doubtful_case: Option<String>,
}

impl Judged {
    pub fn of(judgement: &Judgement) -> Self {
        let smallest = judgement.shrunk.as_ref().or(judgement.failure.as_ref());
        let doubt = judgement
            .failure
            .as_ref()
            .filter(|_| judgement.verdict == Verdict::Undecided);
        let mut remarks = verdict::causes(judgement);
        remarks.append(verdict::findings(judgement));
        Self {
            problem: judgement.problem.name().to_owned(),
            solver: judgement.solver.clone(),
            verdict: judgement.verdict.code(),
            is_solved: judgement.is_solved(),
            badge: verdict::qualified_badge(judgement).into(),
            headline: match judgement.verdict {
                // The page has shown each stage's count already.
                Verdict::Accepted => verdict::measurements(judgement),
                Verdict::NotStarted => {
                    "Write your code in place of the starter's, and submit it again.".to_owned()
                }
                _ => verdict::headline(judgement),
            },
            evidence: paragraphs(&verdict::evidence(judgement)).into(),
            // The costs have a place of their own.
            remarks: Remark::all_in(remarks)
                .filter(|it| it.label != method::COST_LABEL)
                .collect(),
            costs: costs(judgement),
            line_notes: line_notes(judgement, smallest),
            input: smallest.and_then(|failure| FailingInput::of(&judgement.problem, failure)),
            doubtful_case: doubt.map(|failure| failure.case.name.clone()),
        }
    }
}
