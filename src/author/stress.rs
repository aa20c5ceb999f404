//! `stress`: fresh inputs against the reference until one fails.

use std::time::{Duration, Instant};

use super::Progress;
use crate::error::Result;
use crate::judge::draw::answers::{Answered, answered};
use crate::judge::draw::mix::{Mix, arguments, nothing_drawn, validated};
use crate::judge::draw::specimens::Specimens;
use crate::judge::panel::Panel;
use crate::judge::remark::Hint;
use crate::judge::runner::Runner;
use crate::judge::{Failure, Verdict};
use crate::problem::Case;

const SHRINK_TIME: Duration = Duration::from_secs(20);

/// About how many elements a batch holds, whether as many small inputs or one large.
const BATCH_ELEMENTS: usize = 8000;

pub struct Plan {
    pub seed: u64,
    pub time: Option<Duration>,
    pub cases: Option<usize>,
}

#[derive(Default)]
pub struct Hunt {
    pub cases_run: usize,
    pub seconds: f64,
    pub failure: Option<Failure>,
    /// The size of the failing input as it was found.
    pub found_size: usize,
    /// Whether nothing more can be dropped from it.
    pub minimal: bool,
    pub hint: Option<Hint>,
}

/// The sizes of a batch. They grow from tiny, and stay mostly small, as that is where most faults show soonest.
fn sizes(batch: usize, largest: usize) -> std::ops::RangeInclusive<usize> {
    match batch {
        0..8 => 0..=4 * (batch + 1),
        _ if batch % 32 == 31 => largest..=largest,
        _ if batch % 16 == 15 => largest / 16..=largest,
        _ if batch % 4 == 3 => 64..=400,
        _ => 4..=if batch.is_multiple_of(2) { 24 } else { 64 },
    }
}

/// Stops at the first failure of any of `runners`, the solutions of one file.
pub fn hunt(
    panel: &mut Panel,
    runners: &mut [Runner],
    plan: &Plan,
    progress: Progress,
) -> Result<Hunt> {
    let problem = panel.problem.clone();
    panel.reference("stress")?;
    let mut mix = Mix::new(panel, &problem, plan.seed)?;
    let (mut hunt, started) = (Hunt::default(), Instant::now());
    let (mut largest, mut specimens) = (mix.largest.max(400), Specimens::default());
    for batch in 0.. {
        let wanted = plan
            .cases
            .map_or(usize::MAX, |cases| cases - hunt.cases_run);
        if wanted == 0 || plan.time.is_some_and(|time| started.elapsed() >= time) {
            break;
        } else if batch > 50 && hunt.cases_run == 0 {
            return Err(nothing_drawn(&problem));
        }
        let sizes = sizes(batch, largest);
        let count = (BATCH_ELEMENTS / sizes.end().max(&1)).clamp(2, 200);
        let (least, most) = (largest.min(*sizes.start()), largest.min(*sizes.end()));
        let mut drafts = mix.draw_any(panel, least..=most, count)?;
        drafts.extend(validated(panel, specimens.mutants(&mut mix, count))?);
        drafts.truncate(wanted);
        drafts.sort_by_key(Case::bulk);
        let Answered { cases, gave_out } = answered(panel, drafts, "stress")?;
        if gave_out {
            largest = (most / 2).max(4);
        }
        for runner in runners.iter_mut() {
            for (position, outcome) in runner.call_all(arguments(&cases))?.into_iter().enumerate() {
                if let Some(failure) = panel.grade(&cases[position], outcome)? {
                    (hunt.cases_run, hunt.seconds) = (
                        hunt.cases_run + position + 1,
                        started.elapsed().as_secs_f64(),
                    );
                    progress("shrinking a failure");
                    return conclude(panel, runner, failure, hunt);
                }
            }
        }
        hunt.cases_run += cases.len();
        for case in &cases {
            specimens.offer(&mut mix, case);
        }
        progress(&format!(
            "{} cases, {:.0} a second",
            hunt.cases_run,
            hunt.cases_run as f64 / started.elapsed().as_secs_f64()
        ));
    }
    Ok(Hunt {
        seconds: started.elapsed().as_secs_f64(),
        ..hunt
    })
}

fn conclude(panel: &mut Panel, runner: &mut Runner, found: Failure, hunt: Hunt) -> Result<Hunt> {
    let found_size = found.case.size;
    if found.verdict == Verdict::CompileError {
        return Ok(Hunt {
            failure: Some(found),
            found_size,
            ..hunt
        });
    } else if panel.passes_alone(runner, &found)? {
        return Ok(Hunt {
            failure: Some(found),
            found_size,
            hint: Some(Hint::StateLeaks),
            ..hunt
        });
    }
    let (shrunk, minimal) = panel.shrink(runner, &found, SHRINK_TIME)?;
    // Prints are matched to their case only when it runs alone.
    let failure = match shrunk {
        None if found.verdict != Verdict::TimeLimit => panel.try_case(runner, &found.case)?,
        shrunk => shrunk,
    };
    Ok(Hunt {
        failure: failure.or(Some(found)),
        found_size,
        minimal,
        ..hunt
    })
}
