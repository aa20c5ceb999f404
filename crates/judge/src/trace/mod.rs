//! Runs a solution on one input, and records each of its steps.
//!
//! A long run keeps its first steps and its last. The first run finds out how many there are, and
//! a second records the end.

mod arrays;
pub mod calls;
pub mod datum;
mod nodes;
pub mod scene;
mod steps;
pub mod table;
pub mod worked;

use std::sync::Arc;

use floodmark_syntax::{Indexing, Syntax};

use self::calls::Call;
use self::steps::Recording;
pub use self::steps::{Event, Repeat, Step, Variable};
use super::Failure;
use super::fault::Cause;
use super::grader::Grader;
use super::runner::{Outcome, Runner};
use floodmark_languages::Profile;
use floodmark_languages::tracing::{self, Window};
use floodmark_model::advice::quoted;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Case, Problem, Source};
use floodmark_model::text::same_name;
use floodmark_model::value::Value;

/// The most cells, elements, nodes or calls in an input. Nobody could follow more.
pub const MAX_INPUT_SIZE: usize = 200;
const MAX_INPUT_BYTES: usize = 8000;

const FIRST_STEPS: u64 = 1500;
const LAST_STEPS: u64 = 300;

/// A run is stopped after this many steps, which take Python about a second.
const MOST_STEPS: u64 = 1_000_000;

pub struct Trace {
    pub problem: Arc<Problem>,
    pub source: Arc<Source>,
    pub case: Case,
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    /// Whether steps were left out, in the middle or at the end.
    pub is_truncated: bool,
    /// Set if the run was stopped because it goes round in a circle.
    pub repeat: Option<Repeat>,
    pub actual: Option<Value>,
    /// Nothing if the answer is right, or if it was stopped for repeating itself.
    pub failure: Option<Failure>,
    pub prints: String,
    /// The lines that the judge's clues point to.
    pub suspects: Vec<usize>,
    indexings: Vec<Indexing>,
}

impl Trace {
    pub fn is_right(&self) -> bool {
        self.failure.is_none() && self.repeat.is_none()
    }

    /// For a class, the position of the first call whose answer differs.
    pub fn wrong_call(&self) -> Option<usize> {
        let failure = self
            .failure
            .as_ref()
            .filter(|it| it.cause.is_none() && self.problem.signature().is_class())?;
        let (expected, actual) = (self.case.answer()?, failure.actual.as_ref()?);
        let mut pairs = expected.items().iter().zip(actual.items());
        pairs.position(|(wanted, given)| !self.problem.comparison.matches(wanted, given))
    }

    /// Leaves out a class's calls after the first whose answer differs.
    fn end_at_wrong_call(&mut self) {
        let Some(wrong) = self.wrong_call() else {
            return;
        };
        let input = self.case.input();
        let mut names = input[0].items()[1..]
            .iter()
            .filter_map(Value::as_str)
            .peekable();
        let is_next_call = |(_, step): &(usize, &Step)| {
            step.event == Event::Call
                && step.depth == 1
                && names
                    .next_if(|name| same_name(name, &step.function))
                    .is_some()
        };
        let unbroken = self
            .steps
            .iter()
            .enumerate()
            .take_while(|(at, step)| step.number == *at as u64 + 1);
        if let Some((after, _)) = unbroken.filter(is_next_call).nth(wrong) {
            self.steps.truncate(after);
        }
    }
}

pub fn is_small_enough(case: &Case) -> bool {
    case.size <= MAX_INPUT_SIZE && case.arguments.len() <= MAX_INPUT_BYTES
}

pub fn refuse_if_large(problem: &Problem, source: &Source, case: &Case) -> Result<()> {
    if is_small_enough(case) {
        return Ok(());
    }
    Err(Error::new(
        format!(
            "case {} is too large to trace: its size is {}, and the limit is {MAX_INPUT_SIZE}, in {MAX_INPUT_BYTES} characters",
            case.name, case.size
        ),
        format!(
            "give a small one with --input; {} hunts for a failing input and shrinks it",
            quoted(&["stress", &problem.handle(), &source.name])
        ),
    ))
}

fn record(
    traced: &Runner,
    problem: &Problem,
    case: &Case,
    last_from: u64,
) -> Result<(Recording, Outcome)> {
    let window = Window {
        first: FIRST_STEPS,
        last_from,
        stop_at: last_from + LAST_STEPS + tracing::COUNT_EVERY,
    };
    let mut runner = traced.sibling(traced.entry);
    runner.program.launch.env.push(window.variable());
    let (outcome, text) = runner.call_keeping_file(&case.arguments, tracing::FILE)?;
    Ok((Recording::read(&text, &problem.interface.owner), outcome))
}

/// `plain` is the solution as it is judged.
pub fn trace(grader: &mut Grader, plain: &mut Runner, case: Case) -> Result<Trace> {
    let (problem, source) = (grader.problem.clone(), plain.source.clone());
    let traced = plain.rebuilt(Profile::Traced)?.ok_or_else(|| {
        Error::new(
            format!(
                "{} cannot be traced, as it does not compile with probes in it",
                source.name
            ),
            format!(
                "a macro may hide its statements; {} runs it in a debugger",
                quoted(&["debug"])
            ),
        )
    })?;
    let (mut recording, mut outcome) = record(&traced, &problem, &case, MOST_STEPS)?;
    let was_stopped = recording.count >= MOST_STEPS + LAST_STEPS + tracing::COUNT_EVERY;
    let has_gap = recording.count >= FIRST_STEPS;
    if has_gap && recording.count <= MOST_STEPS {
        let last_from = recording.count.saturating_sub(LAST_STEPS).max(FIRST_STEPS);
        (recording, _) = record(&traced, &problem, &case, last_from)?;
    }
    let steps = recording.steps;
    let overflowed = matches!(outcome.cause(), Some(Cause::StackOverflow(_)));
    let first_steps = &steps[..steps.len().min(FIRST_STEPS as usize)];
    let repeat = steps::repeat(first_steps).filter(|_| was_stopped || overflowed);
    // Probes take time and stack, so a limit that was passed with them may not be without.
    if outcome.result.is_err() && repeat.is_none() {
        outcome = plain.call(&case.arguments)?;
    }
    let actual = outcome
        .result
        .as_ref()
        .ok()
        .map(|reply| reply.value.clone());
    let prints = outcome.prints.clone();
    let failure = match repeat {
        Some(_) if was_stopped => None,
        _ => grader.grade(&case, outcome)?,
    };
    let mut trace = Trace {
        indexings: Syntax::parse(plain.driver.facts().syntax, &source.text).indexings(),
        is_truncated: steps
            .last()
            .is_some_and(|last| last.number != steps.len() as u64),
        calls: Vec::new(),
        suspects: Vec::new(),
        problem,
        source,
        case,
        steps,
        repeat,
        actual,
        failure,
        prints,
    };
    trace.end_at_wrong_call();
    trace.calls = calls::find(&trace.steps);
    Ok(trace)
}
