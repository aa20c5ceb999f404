//! Runs a brute force on as many cases as it can finish.

use std::time::Duration;

use crate::case_runs::CaseResults;
use crate::grader::Grader;
use crate::runner::Runner;
use crate::{Failure, Verdict};
use floodmark_model::error::Result;
use floodmark_model::problem::Case;

/// A brute force that takes longer than this on a case will not finish the larger ones.
const CASE_TIME: Duration = Duration::from_millis(300);
const TOTAL_TIME: Duration = Duration::from_millis(600);

pub struct Testimony {
    pub agreed: usize,
    pub disagreement: Option<Failure>,
}

/// `cases` are smallest first. It stops at the first that is too costly.
pub fn consult(grader: &mut Grader, oracle: &mut Runner, cases: &[&Case]) -> Result<Testimony> {
    oracle.budget.cpu = oracle.budget.cpu.min(CASE_TIME);
    let mut run = CaseResults::default();
    run.run_until_failure(grader, oracle, None, cases, TOTAL_TIME)?;
    let is_too_costly = |it: Verdict| it.is_a_limit() || it == Verdict::OutputLimit;
    Ok(Testimony {
        agreed: run.passed.len(),
        disagreement: run.first_failure.filter(|it| !is_too_costly(it.verdict)),
    })
}
