//! Running, judging, tracing and replaying.

use serde::{Deserialize, Serialize};

use super::Html;
use super::cases::{TypedCase, input_text};
use super::files::Code;
use super::verdict::{Judged, LineNote};
use crate::context::Context;
use crate::markup;
use floodmark_engine::cases;
use floodmark_engine::judging::{self, Results};
use floodmark_engine::run::{self, CaseRun, Inputs};
use floodmark_engine::tracing::{self, Traced};
use floodmark_engine::wording::passage::{Passage, Tone};
use floodmark_engine::wording::{trace as words, values, verdict};
use floodmark_judge::batch::{Options, Selection};
use floodmark_judge::replay::Film;
use floodmark_judge::trace::is_small_enough;
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;

/// Prints are what a run is for, so it shows many more of them than a verdict does.
const MAX_LINES: usize = 200;

fn quoted(tone: Tone, text: &str) -> Passage {
    let mut out = Passage::default();
    verdict::quote(&mut out, tone, text, MAX_LINES);
    out
}

pub fn warm(context: &Context, code: Code) -> Result<()> {
    code.warm(context)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Running {
    code: Code,
    cases: Vec<TypedCase>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RanCase {
    name: String,
    solver: Option<String>,
    text: String,
    input: Html,
    /// What it returned beside what was expected, or why it returned nothing.
    outcome: Html,
    prints: Html,
    /// Nothing where no answer is known to be right.
    is_right: Option<bool>,
    can_trace: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ran {
    cases: Vec<RanCase>,
    /// The cases that were left after a time-out.
    skipped: usize,
    /// Why nothing was run.
    rejection: Option<Html>,
    line_notes: Vec<LineNote>,
}

fn ran_case(problem: &Problem, run: &CaseRun) -> RanCase {
    let (input, expected) = (run.case.input(), run.case.answer());
    let outcome = match (&run.answer, &expected) {
        (Ok(actual), Some(expected)) if run.matches == Some(false) => {
            floodmark_engine::wording::diff::diff(problem, &input, expected, actual)
        }
        (answer, _) => {
            let mut out = match answer {
                Ok(actual) => values::answer(problem, "returned", actual),
                Err(cause) => quoted(Tone::Bad, &cause.to_string()),
            };
            if let Some(expected) = &expected {
                out.append(values::answer(problem, "expected", expected));
            }
            out
        }
    };
    RanCase {
        name: run.case.name.clone(),
        solver: run.solver.clone(),
        text: input_text(problem, &input),
        input: values::input(problem, &input, None).into(),
        outcome: outcome.into(),
        prints: quoted(Tone::Plain, &run.prints).into(),
        is_right: if run.answer.is_ok() {
            run.matches
        } else {
            Some(false)
        },
        can_trace: is_small_enough(&run.case),
    }
}

pub fn run(context: &Context, request: Running) -> Result<Ran> {
    request.code.warm(context)?;
    let inputs = Inputs::Each(request.cases.iter().map(TypedCase::pasted).collect());
    let all = run::run(context, &request.code.targets(context)?, &inputs)?;
    let mut line_notes = LineNote::of_compiler(&all.diagnostics, &all.source);
    let crash = |run: &CaseRun| {
        Some(LineNote::error(
            run.line?,
            run.answer.as_ref().err()?.to_string(),
        ))
    };
    line_notes.extend(all.runs.iter().find_map(crash));
    Ok(Ran {
        cases: all
            .runs
            .iter()
            .map(|run| ran_case(&all.problem, run))
            .collect(),
        skipped: all.skipped,
        rejection: all.rejection.map(|why| quoted(Tone::Plain, &why).into()),
        line_notes,
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdicts {
    judged: Vec<Judged>,
    /// What kept the code from being judged.
    errors: Vec<String>,
}

impl From<&Results> for Verdicts {
    fn from(results: &Results) -> Self {
        Self {
            judged: results.judgements.iter().map(Judged::of).collect(),
            errors: results.errors.clone(),
        }
    }
}

pub fn submit(context: &Context, code: Code) -> Result<Verdicts> {
    code.warm(context)?;
    let tested = judging::test(context, &code.targets(context)?, &Options::default())?;
    Ok((&tested.results).into())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tracing {
    code: Code,
    /// Without one, the input is the last that the code failed on.
    input: Option<String>,
    /// Whether to trace the reference in the code's place.
    reference: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trace {
    file: String,
    code: String,
    input_text: String,
    input: Html,
    steps: Vec<markup::trace::Step>,
    pieces: Vec<Html>,
    legend: Html,
    ending: Html,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TraceOutcome {
    Ran(Box<Trace>),
    Rejected(Box<Judged>),
}

pub fn trace(context: &Context, request: Tracing) -> Result<TraceOutcome> {
    let wanted = tracing::Request {
        selection: request.input.map(Selection::Input),
        reference: request.reference,
        lang: None,
    };
    let trace = match tracing::trace(context, &request.code.targets(context)?, &wanted)? {
        Traced::Ran(trace) => trace,
        Traced::Rejected(judgement) => {
            return Ok(TraceOutcome::Rejected(Box::new(Judged::of(&judgement))));
        }
    };
    let (steps, pieces) = markup::trace::steps(&trace);
    Ok(TraceOutcome::Ran(Box::new(Trace {
        file: trace.source.name.clone(),
        code: trace.source.text.clone(),
        input_text: input_text(&trace.problem, &trace.case.input()),
        input: words::input(&trace).into(),
        steps,
        pieces: pieces.into_iter().map(Html).collect(),
        legend: markup::trace::legend().into(),
        ending: words::ending(&trace).into(),
    })))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replaying {
    problem: String,
    input: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    caption: String,
    /// A row, a column, and the text and the role that are there from this frame on.
    changes: Vec<(usize, usize, String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    legend: String,
    rows: usize,
    columns: usize,
    frames: Vec<Frame>,
}

pub fn replay(context: &Context, request: Replaying) -> Result<Replay> {
    let replay = cases::replay(context, &request.problem, &Selection::Input(request.input))?;
    let Film {
        legend,
        rows,
        columns,
        frames,
        ..
    } = replay.film;
    let frames = frames.into_iter().map(|frame| {
        let changes = frame.changes.into_iter();
        Frame {
            caption: frame.caption,
            changes: changes
                .map(|(row, column, it)| (row, column, it.text, it.role))
                .collect(),
        }
    });
    Ok(Replay {
        legend,
        rows,
        columns,
        frames: frames.collect(),
    })
}
