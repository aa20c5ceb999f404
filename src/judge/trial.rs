//! One solution against a problem's cases, smallest first, timed turn about with the reference.

use super::panel::Panel;
use super::runner::{Harm, Runner};
use super::{Failure, Judgement, Verdict, diagnose};
use crate::error::Result;
use crate::language::Profile;
use crate::problem::Case;
use crate::problem::cases::Suite;
use crate::problem::mistakes::{WrongAnswers, digest};
use crate::text::plural;
use crate::value::compare::Comparison;

/// How much trouble a run puts up with before it skips the remaining cases: see [`toll`].
pub const PATIENCE: usize = 12;

/// Waiting for each answer before sending the next case would cost more than most cases do.
const MAX_BATCH: usize = 24;

fn toll(harm: Harm) -> usize {
    match harm {
        Harm::Slight => 0,
        Harm::Restart => 1,
        Harm::Slow => PATIENCE / 2,
        Harm::TimeOut => PATIENCE,
        Harm::Hopeless => usize::MAX,
    }
}

/// The outcome of running a solution on cases.
#[derive(Default)]
pub struct Run<'c> {
    pub passed: Vec<&'c Case>,
    pub first_failure: Option<Failure>,
    pub failed: Vec<(&'c Case, Verdict)>,
    pub wrong_answers: WrongAnswers,
    pub nanos: u64,
    /// Nothing unless the reference was timed on every case.
    pub reference_nanos: Option<u64>,
}

impl<'c> Run<'c> {
    fn record(&mut self, case: &'c Case, failure: Failure, comparison: &Comparison) {
        if case.origin.stem == "generated" {
            self.wrong_answers.insert(
                case.position,
                failure
                    .actual
                    .as_ref()
                    .map_or(0, |actual| digest(&comparison.canonical(actual))),
            );
        }
        self.failed.push((case, failure.verdict));
        self.first_failure.get_or_insert(failure);
        self.reference_nanos = None;
    }

    /// The first case on which it was wrong, and not merely too slow or too large, as an oracle may be.
    pub fn first_fault(&self) -> Option<&'c Case> {
        self.failed
            .iter()
            .find(|(_, verdict)| !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit))
            .map(|(case, _)| *case)
    }
}

/// Runs `cases`, which have their expected values, until `patience` is used up. With `paced`, the reference takes turns with it.
pub fn run<'c>(
    panel: &mut Panel,
    runner: &mut Runner,
    cases: &[&'c Case],
    patience: usize,
    paced: bool,
) -> Result<Run<'c>> {
    // An expected answer must always fit.
    let longest = cases
        .iter()
        .filter_map(|case| Some(case.expected.as_ref()?.size()))
        .max()
        .unwrap_or(0);
    runner.budget.reply_bytes = runner.budget.reply_bytes.max(longest * 24);
    let fresh = || Run {
        reference_nanos: (paced && panel.reference_source.is_some()).then_some(0),
        ..Run::default()
    };
    let (mut run, mut spare) = (fresh(), Some(fresh()));
    let (mut done, mut trouble, mut length) = (0, 0usize, 1);
    while done < cases.len() && trouble < patience {
        let batch = &cases[done..cases.len().min(done + length)];
        let arguments = || batch.iter().map(|case| case.arguments.as_str());
        let outcomes = runner.call_all(arguments())?;
        // Prints can be told apart only if cases go one at a time, so a solution that prints is run that way throughout.
        if outcomes.iter().any(|outcome| !outcome.prints.is_empty())
            && let Some(fresh) = spare.take()
            && batch.len() > 1
        {
            runner.restart();
            (run, done, trouble, length) = (fresh, 0, 0, 1);
            continue;
        }
        done += outcomes.len();
        length = if spare.is_some() {
            (length * 4).min(MAX_BATCH)
        } else {
            1
        };
        for (&case, outcome) in batch.iter().zip(outcomes) {
            match &outcome.result {
                Ok(reply) => run.nanos += reply.nanos,
                Err(fault) => trouble = trouble.saturating_add(toll(fault.harm)),
            }
            match panel.grade(case, outcome)? {
                Some(failure) => run.record(case, failure, &panel.problem.comparison),
                None => run.passed.push(case),
            }
        }
        if let Some(so_far) = run.reference_nanos {
            let times = panel
                .reference("timing")?
                .call_all(arguments())?
                .into_iter()
                .map(|outcome| outcome.result.ok().map(|reply| reply.nanos));
            run.reference_nanos = times.sum::<Option<u64>>().map(|nanos| so_far + nanos);
        }
    }
    Ok(run)
}

/// Smallest first.
pub fn in_order<'c>(cases: impl IntoIterator<Item = &'c Case>) -> Vec<&'c Case> {
    let mut cases: Vec<&Case> = cases.into_iter().collect();
    cases.sort_by_key(|case| case.bulk());
    cases
}

/// The verdict on a solution, with its timing or the help for its failure. With `all`, no case is skipped.
pub fn judge<'a>(
    panel: &mut Panel<'a>,
    mut runner: Runner<'a>,
    suite: &Suite,
    all: bool,
) -> Result<Judgement> {
    let (advisory, cases): (Vec<&Case>, Vec<&Case>) = in_order(&suite.cases)
        .into_iter()
        .partition(|case| case.origin.unverified);
    let timed_apart = runner.driver.facts().profiles.contains(&Profile::Timed);
    let mut outcome = run(
        panel,
        &mut runner,
        &cases,
        if all { usize::MAX } else { PATIENCE },
        !timed_apart,
    )?;
    let mut judgement = Judgement::new(
        &panel.problem,
        &runner.source,
        Verdict::Accepted,
        cases.len(),
    );
    judgement.solver = runner.solver();
    judgement.passed = outcome.passed.len();
    judgement.skipped = cases.len() - outcome.passed.len() - outcome.failed.len();
    if let Some(failure) = outcome.first_failure.take() {
        judgement.verdict = failure.verdict;
        judgement.peak_memory = runner.peak_memory();
        if failure.verdict == Verdict::CompileError {
            return Ok(Judgement {
                message: failure.message,
                skipped: 0,
                ..judgement
            });
        }
        diagnose::explain(
            panel,
            &mut runner,
            &failure,
            &outcome,
            &suite.traces,
            &mut judgement,
        )?;
        return Ok(Judgement {
            failure: Some(failure),
            ..judgement
        });
    }
    let doubts = run(panel, &mut runner, &advisory, PATIENCE, false)?;
    if let Some(failure) = doubts.first_failure {
        judgement.notes.push(format!(
            "it fails {} such as `{}`, which decide no verdict: they may break a constraint that problem.toml lists as not understood",
            plural(doubts.failed.len(), "generated case"),
            failure.case.name
        ));
    }
    if timed_apart
        && let Ok(timed) = Runner::build(
            panel.tools,
            &panel.problem,
            &runner.source,
            Profile::Timed,
            panel.limits,
        )?
    {
        runner = timed.sibling(runner.entry);
        outcome = run(panel, &mut runner, &cases, PATIENCE, true)?;
    }
    (judgement.nanos, judgement.peak_memory) = (outcome.nanos, runner.peak_memory());
    judgement.time_ratio = outcome
        .reference_nanos
        .map(|reference| outcome.nanos.max(1) as f64 / reference.max(1) as f64);
    if judgement.time_ratio.is_some() {
        let language = panel.reference("timing")?.driver.facts().title;
        judgement.across_languages = (language != runner.driver.facts().title).then_some(language);
    } else if panel.reference_source.is_some() {
        judgement
            .notes
            .push("not timed: the reference does not finish every case".to_owned());
    } else {
        judgement.notes.push(format!(
            "not timed: add a reference solution to {}",
            crate::problem::shown(&panel.problem.folder.path.join("reference"))
        ));
    }
    Ok(judgement)
}
