//! The parts of a whole search, in order, and what each may spend.

use std::time::Duration;

use floodmark_model::error::Result;

use super::{Allowance, Search};

/// Each part stops after this much CPU time. Only a solution with much work inside library calls,
/// or a slow reference, uses it before the other allowances.
const TIME_FOR_A_PART: Duration = Duration::from_millis(400);

/// A compiled language gets this many times the inputs and the work that Python does.
const MORE_INPUTS: usize = 2;
const MORE_WORK: u64 = 50;

type Part<'s, 'a> = fn(&mut Search<'s, 'a>) -> Result<()>;

impl<'s, 'a> Search<'s, 'a> {
    /// Runs every part until one finds a failure, `most_inputs` have been run, or `is_wanted_no_more`.
    pub fn run_all(
        &mut self,
        most_inputs: usize,
        is_wanted_no_more: impl Fn() -> bool,
    ) -> Result<()> {
        // Each with its inputs and its work. The first four need no probes, whose build may still be compiling.
        let parts: [(Part<'s, 'a>, usize, u64); 9] = [
            (Self::exhaust, 400, 200_000),
            (Self::pin_constants, 200, 200_000),
            (Self::reach_corners, 4, 1),
            (Self::crowd_a_bucket, 20, 1),
            (|search| search.use_probes().map(drop), 1, 1),
            (Self::explore, 3000, 1_000_000),
            (Self::lengthen_runs, 60, 300_000),
            (Self::test_fairness, 20, 600_000),
            (Self::climb, 900, 1_200_000),
        ];
        let is_compiled = self.is_compiled();
        for (part, inputs, work) in parts {
            let inputs = if is_compiled {
                MORE_INPUTS * inputs
            } else {
                inputs
            };
            self.allow(Allowance {
                inputs: inputs.min(most_inputs.saturating_sub(self.inputs_run)),
                work: if is_compiled { MORE_WORK * work } else { work },
                time: TIME_FOR_A_PART,
            });
            if self.is_over() || is_wanted_no_more() {
                break;
            }
            part(self)?;
        }
        Ok(())
    }
}
