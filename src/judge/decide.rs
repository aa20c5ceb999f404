//! The verdict on one solution, with its timing or the help for its failure.

use super::exam::{Exam, Paper, is_generated, is_swept, may_be_invalid};
use super::panel::Panel;
use super::remark::Note;
use super::runner::Runner;
use super::timing::Timesheet;
use super::trial::{self, Run};
use super::{Failure, Judgement, Verdict, diagnose, pace, sprint};
use crate::error::Result;
use crate::language::Profile;

/// Where no generated case is stored, this many of the sweep's costliest are timed in their place.
const TIMED_FROM_SWEEP: usize = 16;

/// `patience` is as [`trial::run`] has it.
pub fn judge<'a>(
    panel: &mut Panel<'a>,
    mut runner: Runner<'a>,
    exam: &Exam,
    patience: usize,
) -> Result<Judgement> {
    let problem = panel.problem.clone();
    let paper = exam.deciding(&problem);
    let mut judgement = Judgement {
        solver: runner.solver(),
        strength: exam.strength,
        ..Judgement::new(
            &problem,
            &runner.source,
            Verdict::Accepted,
            paper.stored.len(),
        )
    };
    let sitting = Sitting {
        exam,
        paper: &paper,
        patience,
    };
    let Some(mut times) = sitting.sit(panel, &mut runner, &mut judgement)? else {
        return Ok(judgement);
    };
    let mut timed_build = None;
    if runner.driver.facts().profiles.contains(&Profile::Timed) {
        timed_build = runner.rebuilt(Profile::Timed)?;
    }
    if let Some(timed_build) = &mut timed_build {
        let Some(true_times) = sitting.sit(panel, timed_build, &mut judgement)? else {
            judgement.notes.push(Note::OnlyWithoutSanitizers);
            return Ok(judgement);
        };
        times = true_times;
    }
    let timed = timed_build.as_mut().unwrap_or(&mut runner);
    pace::compare(panel, timed, times, &paper, &mut judgement)?;
    try_doubtful(panel, &mut runner, &exam.doubtful(&problem), &mut judgement)?;
    judgement.notes.extend(exam.caveats.iter().cloned());
    Ok(judgement)
}

/// What each build of a solution must pass.
struct Sitting<'e> {
    exam: &'e Exam,
    paper: &'e Paper<'e>,
    patience: usize,
}

impl<'e> Sitting<'e> {
    /// Runs the stored cases and then the sweep. Returns the times, if it passes them all.
    fn sit(
        &self,
        panel: &mut Panel,
        runner: &mut Runner,
        judgement: &mut Judgement,
    ) -> Result<Option<Timesheet<'e>>> {
        let Paper { stored, sweep } = self.paper;
        let mut run = trial::run(panel, runner, stored, self.patience)?;
        judgement.passed = run.passed.len();
        judgement.skipped = stored.len() - run.cases_run();
        judgement.peak_memory = runner.peak_memory();
        if let Some(failure) = run.first_failure.take() {
            self.fail(panel, runner, failure, &run, judgement)?;
            return Ok(None);
        }
        let mut times = Timesheet::new(run.laps(), runner);
        let mut sprint = sprint::run(panel, runner, sweep)?;
        judgement.swept = sprint.tried();
        judgement.sweep_nanos = sprint.passed.iter().map(|lap| lap.nanos).sum();
        if let Some(failure) = sprint.failure {
            judgement.total += 1;
            self.fail(panel, runner, failure, &run, judgement)?;
            return Ok(None);
        }
        let cut_short = Note::SweepCutShort { of: sweep.len() };
        if judgement.swept < sweep.len() && !judgement.notes.contains(&cut_short) {
            judgement.notes.push(cut_short);
        }
        if !stored.iter().any(|case| is_generated(case)) {
            sprint.passed.retain(|lap| lap.case.expected.is_some());
            sprint.passed.sort_by_key(|lap| lap.nanos);
            let costliest = sprint.passed.into_iter().rev().take(TIMED_FROM_SWEEP);
            times = Timesheet::new(run.laps().chain(costliest), runner);
        }
        Ok(Some(times))
    }

    fn fail(
        &self,
        panel: &mut Panel,
        runner: &mut Runner,
        failure: Failure,
        run: &Run,
        judgement: &mut Judgement,
    ) -> Result<()> {
        judgement.verdict = failure.verdict;
        if failure.verdict == Verdict::CompileError {
            judgement.message = failure.cause.map(|cause| cause.to_string());
            judgement.skipped = 0;
            return Ok(());
        }
        let traces = &self.exam.suite.traces;
        diagnose::explain(panel, runner, &failure, run, traces, judgement)?;
        if may_be_invalid(&panel.problem, &failure.case) {
            judgement.notes.push(Note::MayBeInvalid);
        }
        if let Some(reference) = &panel.reference_source
            && !reference.shipped
            && is_swept(&failure.case)
            && failure.verdict == Verdict::WrongAnswer
            && failure.cause.is_none()
        {
            let file = reference.name.clone();
            judgement.notes.push(Note::ExpectedBy { file });
        }
        judgement.failure = Some(failure);
        Ok(())
    }
}

/// Inputs that may be invalid decide nothing, but the reader can tell whether a failing one is.
fn try_doubtful(
    panel: &mut Panel,
    runner: &mut Runner,
    paper: &Paper,
    judgement: &mut Judgement,
) -> Result<()> {
    let cases = trial::in_order(paper.stored.iter().chain(&paper.sweep).copied());
    let sprint = sprint::run(panel, runner, &cases)?;
    judgement.swept += sprint.tried();
    if let Some(failure) = sprint.failure {
        let example = failure.case.name.clone();
        judgement.notes.push(Note::FailsUnverified { example });
        judgement.doubt = Some(failure);
    }
    Ok(())
}
