//! The reference's answers to generated inputs.

use std::time::Duration;

use super::mix::arguments;
use crate::Verdict;
use crate::grader::Grader;
use crate::runner::Outcome;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text::clip;
use floodmark_model::value::{Type, Value};

/// A right solution may be slower than the reference, so a generated input must take the reference no
/// more than this part of the limit.
const HEADROOM: u32 = 3;

/// An answer with more elements than this, and than twice its input, costs more to compare than it tells.
const MAX_ANSWER_SIZE: usize = 250_000;

pub enum Response {
    Answer(Value),
    /// The input breaks a promise about the answer, or its answer is too large for its type or to
    /// be of use.
    Unusable,
    /// The reference ran out of time or memory.
    TooCostly,
}

/// What the reference makes of each of `cases`, up to and including the first that is too costly.
pub fn responses(grader: &mut Grader, cases: &[&Case], job: &str) -> Result<Vec<Response>> {
    let mut responses = Vec::with_capacity(cases.len());
    while responses.len() < cases.len() && !matches!(responses.last(), Some(Response::TooCostly)) {
        let rest = &cases[responses.len()..];
        let reference = grader.reference(job)?;
        let true_budget = reference.budget;
        reference.budget.cpu /= HEADROOM;
        let outcomes = reference.call_all(arguments(rest.iter().copied()));
        reference.budget = true_budget;
        for (case, outcome) in rest.iter().zip(outcomes?) {
            responses.push(response(grader, case, outcome)?);
        }
    }
    Ok(responses)
}

/// Like [`responses`], but it ends early once the reference's CPU time has passed `deadline`. The first
/// case always gets a response.
pub fn responses_until(
    grader: &mut Grader,
    cases: &[&Case],
    job: &str,
    deadline: Duration,
) -> Result<Vec<Response>> {
    /// Batches grow while they take less than this, since a round trip costs more than most cases.
    const QUICK: Duration = Duration::from_millis(30);
    const MAX_BATCH: usize = 16;
    if deadline == Duration::MAX {
        return responses(grader, cases, job);
    }
    let (mut all, mut batch) = (Vec::new(), 1);
    while all.len() < cases.len() && !matches!(all.last(), Some(Response::TooCostly)) {
        let before = grader.reference(job)?.time_used();
        let rest = &cases[all.len()..];
        all.extend(responses(grader, &rest[..batch.min(rest.len())], job)?);
        let after = grader.reference(job)?.time_used();
        if after > deadline {
            break;
        }
        let is_quick = after.saturating_sub(before) < QUICK;
        batch = if is_quick {
            MAX_BATCH.min(2 * batch)
        } else {
            1
        };
    }
    Ok(all)
}

/// No solution can return such a number, so the signature itself promises that none is asked for.
fn overflows(problem: &Problem, answer: &Value) -> bool {
    let range = problem.signature().answer_type().and_then(Type::range);
    let both = range.zip(answer.as_int());
    both.is_some_and(|((least, most), number)| !(least..=most).contains(&number))
}

fn response(grader: &Grader, case: &Case, outcome: Outcome) -> Result<Response> {
    match outcome.result.as_ref().map_err(|fault| fault.verdict) {
        Err(verdict) if verdict.is_a_limit() => return Ok(Response::TooCostly),
        Err(Verdict::OutputLimit) => return Ok(Response::Unusable),
        _ => {}
    }
    let problem = &grader.problem;
    if let Ok(reply) = &outcome.result
        && overflows(problem, &reply.value)
    {
        return Ok(Response::Unusable);
    }
    let may_break_a_promise =
        !problem.not_understood.is_empty() || !problem.constraints.promises.is_empty();
    match grader.typed_answer(case, outcome) {
        Ok(answer) if answer.size() > MAX_ANSWER_SIZE.max(2 * case.size) => Ok(Response::Unusable),
        Ok(answer) => Ok(Response::Answer(answer)),
        Err(_) if may_break_a_promise => Ok(Response::Unusable),
        Err(why) => {
            let line = problem.signature().input_line(&case.input());
            Err(Error::new(
                format!(
                    "the reference fails on the valid input {}\n{why}",
                    clip(&line, 400)
                ),
                "correct the reference, or add the constraint that rules this input out",
            ))
        }
    }
}

pub struct Answered {
    pub cases: Vec<Case>,
    /// Whether some were left out because the reference ran out of time or memory.
    pub gave_out: bool,
}

/// The usable `drafts`, each with the reference's answer.
pub fn answered(grader: &mut Grader, drafts: Vec<Case>, job: &str) -> Result<Answered> {
    answered_until(grader, drafts, job, Duration::MAX)
}

/// Those of them that the reference reaches before its CPU time passes `deadline`.
pub fn answered_until(
    grader: &mut Grader,
    drafts: Vec<Case>,
    job: &str,
    deadline: Duration,
) -> Result<Answered> {
    let asked = Vec::from_iter(&drafts);
    let responses = responses_until(grader, &asked, job, deadline)?;
    let gave_out = matches!(responses.last(), Some(Response::TooCostly));
    let with_answer = |(draft, response)| match response {
        Response::Answer(answer) => Some(Case {
            expected: Some(answer.into()),
            ..draft
        }),
        Response::Unusable | Response::TooCostly => None,
    };
    let cases = drafts.into_iter().zip(responses).filter_map(with_answer);
    Ok(Answered {
        cases: cases.collect(),
        gave_out,
    })
}
