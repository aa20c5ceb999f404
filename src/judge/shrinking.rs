//! Runs a failure again: on smaller inputs, and in a new worker.

use std::time::{Duration, Instant};

use super::panel::Panel;
use super::runner::Runner;
use super::{Failure, Verdict};
use crate::error::Result;
use crate::inputs::shrink::{Trial, shrink};
use crate::problem::Case;
use crate::value::Value;

/// While a hang is shrunk, a call that runs this long is taken to hang. The result is confirmed
/// under the true limit.
const HANG: Duration = Duration::from_millis(40);

impl Panel<'_> {
    /// A smaller valid input with the same verdict, and whether it is as small as can be.
    pub fn shrink(
        &mut self,
        runner: &mut Runner,
        failure: &Failure,
        time: Duration,
    ) -> Result<(Option<Failure>, bool)> {
        let problem = self.problem.clone();
        let deadline = Instant::now() + time;
        let true_budget = runner.budget;
        let each_call = match failure.verdict {
            Verdict::TimeLimit => HANG * runner.driver.facts().time_scale,
            _ => time,
        };
        runner.budget.cpu = true_budget.cpu.min(each_call);
        let mut smallest = Ok(None);
        let (_, minimal) = shrink(&problem.constraints, failure.case.input(), |input| {
            if Instant::now() >= deadline {
                return Trial::Stop;
            }
            match self.fails_alike(runner, input, failure.verdict) {
                Ok(None) => Trial::Passes,
                Ok(found) => {
                    smallest = Ok(found);
                    Trial::Fails
                }
                Err(error) => {
                    smallest = Err(error);
                    Trial::Stop
                }
            }
        });
        runner.budget = true_budget;
        let Some(smallest) = smallest? else {
            return Ok((None, minimal));
        };
        runner.restart();
        let confirmed = self
            .try_case(runner, &smallest)?
            .filter(|smaller| smaller.verdict == failure.verdict);
        let minimal = minimal && confirmed.is_some();
        Ok((confirmed, minimal))
    }

    /// `input` as a case, if it is valid and the solution gets `verdict` on it.
    fn fails_alike(
        &mut self,
        runner: &mut Runner,
        input: &[Value],
        verdict: Verdict,
    ) -> Result<Option<Case>> {
        let mut case = Case::new(self.problem.signature(), "shrunk", input);
        if self.setter.validate(&[&case.arguments])?[0].is_some() {
            return Ok(None);
        }
        let Ok(expected) = self.answer(&case, "shrinking")? else {
            return Ok(None);
        };
        case.expected = Some(expected);
        let failure = self.try_case(runner, &case)?;
        let is_alike = failure.is_some_and(|failure| failure.verdict == verdict);
        Ok(is_alike.then_some(case))
    }

    /// Whether a case that failed after others passes in a new worker.
    pub fn passes_alone(&mut self, runner: &mut Runner, failure: &Failure) -> Result<bool> {
        runner.restart();
        if failure.verdict == Verdict::TimeLimit {
            return Ok(false);
        }
        Ok(self.try_case(runner, &failure.case)?.is_none())
    }
}
