//! The verdict on one solution, with its timing or the help for its failure.

use super::batch::Options;
use super::panel::Panel;
use super::remark::Note;
use super::runner::Runner;
use super::trial::{self, PATIENCE, Run};
use super::{Judgement, Verdict, diagnose};
use crate::error::Result;
use crate::language::Profile;
use crate::problem::cases::Suite;
use crate::problem::{Case, shown};

pub fn judge<'a>(
    panel: &mut Panel<'a>,
    mut runner: Runner<'a>,
    suite: &Suite,
    options: &Options,
) -> Result<Judgement> {
    let (unverified, cases): (Vec<&Case>, Vec<&Case>) = trial::in_order(&suite.cases)
        .into_iter()
        .partition(|case| case.origin.unverified);
    let timed_apart = runner.driver.facts().profiles.contains(&Profile::Timed);
    let patience = if options.all { usize::MAX } else { PATIENCE };
    let mut run = trial::run(panel, &mut runner, &cases, patience, !timed_apart)?;
    let mut judgement = Judgement {
        solver: runner.solver(),
        passed: run.passed.len(),
        skipped: cases.len() - run.cases_run(),
        peak_memory: runner.peak_memory(),
        ..Judgement::new(
            &panel.problem,
            &runner.source,
            Verdict::Accepted,
            cases.len(),
        )
    };
    if let Some(failure) = run.first_failure.take() {
        judgement.verdict = failure.verdict;
        if failure.verdict == Verdict::CompileError {
            judgement.message = failure.cause.map(|cause| cause.to_string());
            judgement.skipped = 0;
        } else {
            diagnose::explain(
                panel,
                &mut runner,
                &failure,
                &run,
                &suite.traces,
                &mut judgement,
            )?;
            judgement.failure = Some(failure);
        }
        return Ok(judgement);
    }
    let doubts = trial::run(panel, &mut runner, &unverified, PATIENCE, false)?;
    if let Some(failure) = doubts.first_failure {
        judgement.notes.push(Note::FailsUnverified {
            count: doubts.failed.len(),
            example: failure.case.name,
        });
    }
    if timed_apart && let Some(timed) = runner.rebuilt(Profile::Timed)? {
        runner = timed;
        run = trial::run(panel, &mut runner, &cases, PATIENCE, true)?;
    }
    record_time(panel, &mut runner, &run, &mut judgement)?;
    Ok(judgement)
}

fn record_time(
    panel: &mut Panel,
    runner: &mut Runner,
    run: &Run,
    judgement: &mut Judgement,
) -> Result<()> {
    judgement.nanos = run.nanos;
    judgement.peak_memory = runner.peak_memory();
    if let Some(reference) = run.reference_nanos {
        judgement.time_ratio = Some(run.nanos.max(1) as f64 / reference.max(1) as f64);
        let language = panel.reference("timing")?.driver.facts().title;
        judgement.across_languages = (language != runner.driver.facts().title).then_some(language);
    } else if panel.reference_source.is_some() {
        judgement.notes.push(Note::ReferenceDoesNotFinish);
    } else {
        let folder = shown(&panel.problem.folder.path.join("reference"));
        judgement.notes.push(Note::NoReference { folder });
    }
    Ok(())
}
