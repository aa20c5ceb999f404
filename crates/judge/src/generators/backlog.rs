//! Answers the sweep's costly inputs a few seconds' worth at a time, so that a slow reference does not
//! hold up a first verdict. Each later run goes on where the last one stopped.

use std::time::Duration;

use super::answers::{Response, responses_until};
use super::kinds::LARGE;
use crate::grader::Grader;
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Expected};

/// The reference's CPU time for each kind in one run. The input that it is on by then is finished.
const ALLOWANCE: Duration = Duration::from_secs(2);

/// The name of an input that turned out to be of no use. It keeps its place, so that `sweep-17` is
/// the same input in every run.
const DROPPED: &str = "dropped";

/// Middling inputs are many, so one whose input or answer is larger than this is not worth its cost.
pub const MAX_MIDDLING_SIZE: usize = 1800;

/// An input that waits for its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Waiting {
    Middling,
    /// Lone numbers, of which one is on a bound.
    OnABound,
    WorstCase,
}

impl Waiting {
    const ALL: [Self; 3] = [Self::Middling, Self::OnABound, Self::WorstCase];

    /// The name of a case while it waits.
    pub fn name(self) -> &'static str {
        match self {
            Self::Middling => "waiting middling",
            Self::OnABound => "waiting on a bound",
            Self::WorstCase => "waiting worst case",
        }
    }

    /// Gives `case` its answer and its kind. Only a worst case is of use with no answer, since a
    /// solution may crash on it or run out of time.
    fn settle(self, case: &mut Case, response: Response) {
        let kind = match (self, &response) {
            (Self::Middling, Response::Answer(it)) if it.size() <= MAX_MIDDLING_SIZE => "middling",
            (Self::OnABound, Response::Answer(_)) => LARGE,
            (Self::WorstCase, Response::Answer(_) | Response::TooCostly) => LARGE,
            _ => DROPPED,
        };
        case.name = kind.to_owned();
        if let Response::Answer(answer) = response {
            case.expected = Some(match self {
                Self::WorstCase => Expected::packed(answer),
                Self::Middling | Self::OnABound => answer.into(),
            });
        }
    }
}

pub fn is_waiting(kind: &str) -> bool {
    Waiting::ALL.iter().any(|it| it.name() == kind)
}

pub fn is_dropped(kind: &str) -> bool {
    kind == DROPPED
}

/// When the reference will have used `allowance` more. A shipped one is known to be quick, and gets
/// no deadline, so that a built-in problem's sweep is the same on every machine.
pub fn deadline(grader: &mut Grader, allowance: Duration, job: &str) -> Result<Duration> {
    match &grader.reference_source {
        Some(source) if !source.shipped => Ok(grader.reference(job)?.time_used() + allowance),
        _ => Ok(Duration::MAX),
    }
}

/// Answers as many of the waiting cases as one run may. Once the reference gives out on one, it is not
/// asked about the others of that kind.
pub fn work_off(grader: &mut Grader, cases: &mut [Case], job: &str) -> Result<()> {
    for kind in Waiting::ALL {
        let mut waiting = Vec::from_iter(cases.iter_mut().filter(|it| it.name == kind.name()));
        let mut responses = Vec::new();
        if grader.reference_source.is_some() && !waiting.is_empty() {
            let deadline = deadline(grader, ALLOWANCE, job)?;
            let asked = Vec::from_iter(waiting.iter().map(|case| &**case));
            responses = responses_until(grader, &asked, job, deadline)?;
        }
        if matches!(responses.last(), None | Some(Response::TooCostly)) {
            responses.resize_with(waiting.len(), || Response::TooCostly);
        }
        for (case, response) in waiting.iter_mut().zip(responses) {
            kind.settle(case, response);
        }
    }
    Ok(())
}
