//! Runs a failure again: on smaller inputs, and in a new worker.

use std::time::Duration;

use super::grader::Grader;
use super::runner::Runner;
use super::{Failure, Verdict};
use floodmark_model::error::Result;
use floodmark_model::inputs::shrink::{Tried, shrink};
use floodmark_model::problem::Case;
use floodmark_model::value::Value;

/// While a hang is shrunk, a call that runs this long is taken to hang. The result is confirmed
/// under the true limit.
const HANG: Duration = Duration::from_millis(40);

/// About what the judge itself spends on trying an input: a part for each, and one for each element.
const TRY_COST: Duration = Duration::from_micros(30);
const ELEMENT_COST: Duration = Duration::from_nanos(250);

/// The same for a candidate that turns out to be invalid, as most cuts of a long expression are.
const REFUSED_ELEMENT_COST: Duration = Duration::from_nanos(20);

impl Grader<'_> {
    /// A smaller valid input with the same verdict, and whether it is as small as can be. `time`
    /// is time spent working, so a busy machine gets as far as a quiet one.
    pub fn shrink(
        &mut self,
        runner: &mut Runner,
        failure: &Failure,
        time: Duration,
    ) -> Result<(Option<Failure>, bool)> {
        let problem = self.problem.clone();
        let deadline = self.time_used(runner) + time;
        let mut own_time = Duration::ZERO;
        let true_budget = runner.budget;
        let each_call = match failure.verdict {
            Verdict::TimeLimit => HANG * runner.driver.facts().time_scale,
            _ => time,
        };
        runner.budget.cpu = true_budget.cpu.min(each_call);
        runner.launch_spare_worker();
        let mut smallest = Ok(None);
        let spare = time.div_duration_f64(REFUSED_ELEMENT_COST) as usize;
        let (_, minimal) = shrink(&problem.constraints, failure.case.input(), spare, |input| {
            own_time += TRY_COST + ELEMENT_COST * problem.signature().size_of(input) as u32;
            if self.time_used(runner) + own_time >= deadline {
                return Tried::Stop;
            }
            match self.fails_alike(runner, input, failure) {
                Ok(None) => Tried::Passes,
                Ok(found) => {
                    smallest = Ok(found);
                    Tried::Fails
                }
                Err(error) => {
                    smallest = Err(error);
                    Tried::Stop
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

    fn time_used(&mut self, runner: &Runner) -> Duration {
        let reference = self.reference("shrinking");
        runner.time_used() + reference.map_or(Duration::ZERO, |reference| reference.time_used())
    }

    /// `input` as a case, if it is valid and the solution fails it as it did `original`.
    fn fails_alike(
        &mut self,
        runner: &mut Runner,
        input: &[Value],
        original: &Failure,
    ) -> Result<Option<Case>> {
        let mut case = crate::rounding::unvetted_case(self.problem.signature(), "shrunk", input);
        if self.setter.validate(&[&case.arguments])?[0].is_some() {
            return Ok(None);
        }
        if original.case.expected.is_some() {
            let Ok(expected) = self.answer(&case, "shrinking")? else {
                return Ok(None);
            };
            case.expected = Some(expected.into());
        }
        let failure = self.try_case(runner, &case)?;
        let is_alike = failure.is_some_and(|failure| failure.verdict == original.verdict);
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
