//! One solution against many small cases, as fast as it can go, up to its first failure.

use std::time::Duration;

use super::Failure;
use super::fault::Cause;
use super::panel::Panel;
use super::runner::Runner;
use super::trial::{Lap, make_room_for_answers};
use crate::error::Result;
use crate::problem::Case;

/// Batches start short, so that an early failure or a costly solution is noticed soon.
const FIRST_BATCH: usize = 16;
const LONGEST_BATCH: usize = 1024;

/// A solution that builds a large table on every call would take minutes over thousands of them.
/// This is its own CPU time, so a busy machine does not shorten the sweep.
const ALLOWANCE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Sprint<'c> {
    pub passed: Vec<Lap<'c>>,
    pub failure: Option<Failure>,
}

impl Sprint<'_> {
    pub fn tried(&self) -> usize {
        self.passed.len() + usize::from(self.failure.is_some())
    }
}

/// Prints and leaked memory add up over many calls, and the limits are for one.
fn may_have_piled_up(cause: &Cause) -> bool {
    matches!(cause, Cause::Prints | Cause::Memory { .. })
}

pub fn run<'c>(panel: &mut Panel, runner: &mut Runner, cases: &[&'c Case]) -> Result<Sprint<'c>> {
    make_room_for_answers(runner, cases);
    let deadline = runner.time_used() + ALLOWANCE;
    let mut sprint = Sprint::default();
    let mut length = FIRST_BATCH;
    while sprint.tried() < cases.len() && runner.time_used() < deadline {
        let rest = &cases[sprint.tried()..];
        let batch = &rest[..length.min(rest.len())];
        let outcomes = runner.call_all(batch.iter().map(|case| case.arguments.as_str()))?;
        let has_printed = outcomes.iter().any(|outcome| !outcome.prints.is_empty());
        for (case, mut outcome) in batch.iter().zip(outcomes) {
            if outcome.cause().is_some_and(may_have_piled_up) {
                outcome = runner.call(&case.arguments)?;
            }
            let nanos = outcome.nanos();
            let Some(mut failure) = panel.grade(case, outcome)? else {
                sprint.passed.push(Lap { case, nanos });
                continue;
            };
            // In a batch, prints cannot be matched to their case.
            if has_printed && !failure.verdict.is_a_limit() {
                failure.prints = runner.call(&case.arguments)?.prints;
            }
            sprint.failure = Some(failure);
            return Ok(sprint);
        }
        length = (length * 2).min(LONGEST_BATCH);
    }
    Ok(sprint)
}
