//! The verdict on one solution, reached in stages. Each stage starts only if the one before passed,
//! and its result is told at once.

mod early_sweep;
mod method;
mod search;
mod stored;
mod sweep;

use super::case_runs::CaseResults;
use super::diagnose::{self, Evidence};
use super::fault::Cause;
use super::grader::Grader;
use super::hangs::HangWatch;
use super::progress::{Progress, Tell};
use super::remark::{Hint, Note};
use super::runner::Runner;
use super::test_plan::{TestPlan, is_swept};
use super::timing::Timesheet;
use super::{Failure, Judgement, Verdict, baseline, clues};
use floodmark_languages::{Profile, submission};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Case;
use floodmark_syntax::Language;

/// The stages, in order. A new stage is a file beside this one, and a line here.
const STAGES: &[(&str, Stage)] = &[
    ("stored", stored::run),
    ("sweep", sweep::run),
    ("search", search::run),
    ("method", method::run),
];

type Stage = fn(&mut Decision) -> Result<StageResult>;

enum StageResult {
    /// The solution passed this many inputs.
    Passed(usize),
    /// The stage had nothing to try, as when one case was asked for.
    Skipped,
    /// The judgement has its verdict, most often from [`Decision::fail`].
    Failed,
}

/// One solution on its way through the stages.
struct Decision<'d, 'a> {
    grader: &'d mut Grader<'a>,
    plan: &'d TestPlan,
    /// The build that is being tried. It is the one with sanitizers, where a language has two.
    runner: Runner<'a>,
    /// The build without sanitizers, once it has passed too.
    timed_build: Option<Runner<'a>>,
    judgement: Judgement,
    /// Whether every stored case is run, however many have failed.
    runs_all: bool,
    tell: Tell<'d>,
    hangs: HangWatch<'d>,
    stored: CaseResults<'d>,
    swept: CaseResults<'d>,
    /// The times that the solution's ratio comes from.
    times: Timesheet<'d>,
    /// A large input on which the search saw the solution work unusually hard.
    costliest: Option<Case>,
}

pub fn judge<'a>(
    grader: &mut Grader<'a>,
    runner: Runner<'a>,
    plan: &TestPlan,
    runs_all: bool,
    tell: Tell,
) -> Result<Judgement> {
    let judgement = Judgement {
        solver: runner.solver(),
        ..plan.blank_judgement(grader, &runner.source, Verdict::Accepted)
    };
    let subject = judgement.clone();
    let mut decision = Decision {
        grader,
        plan,
        runner,
        timed_build: None,
        judgement,
        runs_all,
        tell,
        hangs: HangWatch::new(move |stuck| tell(&subject, Progress::Stuck(stuck))),
        stored: CaseResults::default(),
        swept: CaseResults::default(),
        times: Timesheet::settled([]),
        costliest: None,
    };
    std::thread::scope(|scope| {
        for (position, &(stage, run)) in STAGES.iter().enumerate() {
            match run(&mut decision)? {
                StageResult::Passed(inputs) => {
                    tell(&decision.judgement, Progress::Passed { stage, inputs });
                }
                StageResult::Skipped => {}
                StageResult::Failed => return Ok(decision.judgement),
            }
            // Most wrong code has failed by now, and never waits for the search's build.
            if position == 0 && search::applies(&decision) {
                let runner = decision.runner.sibling(decision.runner.entry);
                scope.spawn(move || crate::search::probes::build(&runner).map(drop));
            }
        }
        decision.accept()
    })
}

impl<'a> Decision<'_, 'a> {
    /// Gives the judgement the verdict of `failure`, and what help there is with it.
    fn fail(&mut self, mut failure: Failure) -> Result<StageResult> {
        let judgement = &mut self.judgement;
        judgement.verdict = failure.verdict;
        if failure.verdict == Verdict::CompileError {
            if let Some(super::fault::Cause::Rejected(_, places)) = &failure.cause {
                judgement.diagnostics.clone_from(places);
            }
            judgement.message = failure.cause.map(|cause| cause.to_string());
            judgement.skipped = 0;
            return Ok(StageResult::Failed);
        }
        if self.grader.is_doubtful(&failure.case) {
            judgement.verdict = Verdict::Undecided;
            judgement.notes.push(self.grader.doubt_about(&failure.case));
        }
        failure.line = failure.line.or(self.hangs.line_of(&failure.case));
        let is_by_users_reference = is_swept(&failure.case)
            && failure.verdict == Verdict::WrongAnswer
            && failure.cause.is_none();
        if let Some(reference) = &self.grader.reference_source
            && !reference.shipped
            && is_by_users_reference
        {
            let file = reference.name.clone();
            judgement.notes.push(Note::ExpectedBy { file });
        }
        let evidence = Evidence {
            stored: &self.stored,
            suite: &self.plan.suite,
            has_mixed_prints: self.stored.has_mixed_prints || self.swept.has_mixed_prints,
        };
        let runner = &mut self.runner;
        diagnose::explain(
            self.grader,
            runner,
            failure,
            &evidence,
            judgement,
            self.tell,
        )?;
        self.look_for_clues()?;
        Ok(StageResult::Failed)
    }

    /// Clues are for a wrong answer or an exception that nothing else has explained.
    fn look_for_clues(&mut self) -> Result<()> {
        let judgement = &self.judgement;
        let Some(failure) = judgement.shrunk.as_ref().or(judgement.failure.as_ref()) else {
            return Ok(());
        };
        let leaves_the_worker_alive = failure.verdict == Verdict::WrongAnswer
            || matches!(failure.cause, Some(Cause::Thrown(_)));
        let is_explained = judgement
            .hints
            .iter()
            .any(|it| !matches!(it, Hint::CalledFrom(_)));
        if !search::applies(self) || !leaves_the_worker_alive || is_explained {
            return Ok(());
        }
        if !diagnose::could_gain_from_checks(&self.runner, failure) {
            (self.tell)(judgement, Progress::Failed);
        }
        let known = Vec::from_iter([failure].into_iter().chain(&judgement.failure));
        let stored = Vec::from_iter(self.stored.failed.iter().map(|&(case, _)| case));
        // A probed build is worth waiting for only if it needs no compiler, or has been built.
        let needs_no_compiler = matches!(
            self.runner.driver.facts().syntax,
            Language::Python | Language::JavaScript
        );
        let uses_probes = needs_no_compiler || self.stored.failed.is_empty();
        match clues::find(self.grader, &mut self.runner, &known, &stored, uses_probes) {
            Ok(clues) => self.judgement.clues = clues,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // The verdict stands without clues, as when a user's reference fails on some input.
            Err(_) => {}
        }
        Ok(())
    }

    /// The build without sanitizers, if the language has one beside the build that is being tried.
    fn build_without_sanitizers(&self) -> Result<Option<Runner<'a>>> {
        if !self
            .runner
            .driver
            .facts()
            .profiles
            .contains(&Profile::Timed)
        {
            return Ok(None);
        }
        self.runner.rebuilt(Profile::Timed)
    }

    fn accept(mut self) -> Result<Judgement> {
        let cases = self.plan.deciding_so_far(self.grader);
        let timed = self.timed_build.as_mut().unwrap_or(&mut self.runner);
        let short_of_target = self.judgement.slow.take();
        baseline::compare(
            self.grader,
            timed,
            std::mem::replace(&mut self.times, Timesheet::settled([])),
            &cases,
            &mut self.judgement,
        )?;
        self.judgement.slow = self.judgement.slow.take().or(short_of_target);
        if self.judgement.slow.is_none() {
            self.judgement.slow = search::slow_on_the_costliest(&mut self)?;
        }
        crate::method::defer_to_slow_case(&self.grader.problem, &mut self.judgement);
        let (source, problem) = (&self.judgement.source, &self.judgement.problem);
        let obstacles = submission::obstacles(self.runner.driver, problem, source);
        let notes = obstacles.into_iter().map(Note::BeforeSubmitting);
        self.judgement.notes.extend(notes);
        if self.judgement.has_raised_limits() {
            self.judgement.notes.push(Note::RaisedLimits);
        }
        Ok(self.judgement)
    }
}
