//! Holds a problem's references, oracle and mistakes to what each claims.

use std::sync::Arc;
use std::time::Duration;

use super::{Depth, Finding, Level};
use crate::author::mistake::Mistake;
use crate::author::oracle;
use crate::case_runs::{self, CaseResults, PATIENCE, run_cases};
use crate::grader::Grader;
use crate::runner::Runner;
use crate::{Failure, Verdict};
use floodmark_languages::{Profile, Toolbox};
use floodmark_model::error::Result;
use floodmark_model::problem::cases::{Maker, Suite};
use floodmark_model::problem::{Case, Problem, Source};
use floodmark_model::text::{clip, plural};

/// A reference that needs more of the limit than this leaves a right solution too little room.
const CLOSE_TO_THE_LIMIT: f64 = 0.5;

/// A second reference may be a slow approach, kept for teaching.
const SWEEP_ALLOWANCE: Duration = Duration::from_secs(4);

pub struct Cases<'c> {
    /// Smallest first.
    whole: Vec<&'c Case>,
    /// The most telling first.
    recipes: Vec<&'c Case>,
    sweep: Vec<&'c Case>,
}

impl<'c> Cases<'c> {
    pub fn new(suite: &'c Suite, sweep: &'c [Case]) -> Self {
        let is_recipe = |case: &&Case| case.origin.maker == Maker::Recipe;
        let (recipes, whole): (Vec<&Case>, Vec<&Case>) = suite.cases.iter().partition(is_recipe);
        Self {
            whole: case_runs::in_order(whole),
            recipes,
            sweep: sweep.iter().collect(),
        }
    }
}

pub enum Subject {
    Reference(Arc<Source>),
    Oracle(Arc<Source>),
    Mistake(Mistake),
}

impl Subject {
    /// A finding for each solution in its file.
    pub fn examine(
        &self,
        tools: &Toolbox,
        problem: &Arc<Problem>,
        cases: &Cases,
        depth: Depth,
    ) -> Result<Vec<Finding>> {
        let (folder, source) = match self {
            Self::Reference(source) | Self::Oracle(source) => ("reference", source),
            Self::Mistake(mistake) => ("mistakes", &mistake.source),
        };
        let file = format!("{folder}/{}", source.file_name());
        let declares =
            |verdict| matches!(self, Self::Mistake(it) if it.verdicts.contains(&verdict));
        if depth == Depth::Quick && declares(Verdict::TimeLimit) {
            return Ok(vec![Level::Ok.saying(format!("{file}: not run"))]);
        }
        let built = match Runner::build(tools, problem, source, Profile::Judge, problem.limits)? {
            Ok(runner) => runner,
            Err(_) if declares(Verdict::CompileError) => {
                return Ok(vec![Level::Ok.saying(format!("{file}: compile error"))]);
            }
            Err(rejection) => {
                let complaint = format!("{file} does not compile\n{}", rejection.message);
                return Ok(vec![Level::Failure.saying(complaint)]);
            }
        };
        let mut grader = Grader::new(tools, problem, problem.limits)?;
        let mut findings = Vec::new();
        for mut runner in built.each_entry() {
            let found = match self {
                Self::Reference(_) => reference(&mut grader, &mut runner, cases)?,
                Self::Oracle(_) => brute_force(&mut grader, &mut runner, cases)?,
                Self::Mistake(it) => mistake(&mut grader, &mut runner, cases, &it.verdicts)?,
            };
            let solver = runner.solver().map(|name| format!(" ({name})"));
            let message = format!("{file}{}: {}", solver.unwrap_or_default(), found.message);
            findings.push(found.level.saying(message));
        }
        Ok(findings)
    }
}

fn failed(grader: &Grader, failure: &Failure) -> Finding {
    let case = &failure.case;
    let input = grader.problem.signature().input_line(&case.input());
    let cause = failure.cause.as_ref().map(|cause| format!("\n{cause}"));
    Level::Failure.saying(format!(
        "{} on case `{}`\n{}{}",
        failure.verdict.words(),
        case.name,
        clip(&input, 300),
        clip(&cause.unwrap_or_default(), 600)
    ))
}

fn reference(grader: &mut Grader, runner: &mut Runner, cases: &Cases) -> Result<Finding> {
    let stored = [&cases.whole[..], &cases.recipes].concat();
    let run = run_cases(grader, runner, &stored, PATIENCE)?;
    if let Some(failure) = &run.first_failure {
        return Ok(failed(grader, failure));
    }
    let mut sweep = CaseResults::default();
    sweep.run_until_failure(grader, runner, None, &cases.sweep, SWEEP_ALLOWANCE)?;
    if let Some(failure) = &sweep.first_failure {
        return Ok(failed(grader, failure));
    }
    if let Some(slowest) = run.passed.iter().max_by_key(|timing| timing.nanos) {
        let allowed = runner.budget.cpu.as_nanos() as f64 * CLOSE_TO_THE_LIMIT;
        // A call is timed by the wall clock, so a long one is timed again by CPU time.
        let is_slow = |nanos: u64| nanos as f64 > allowed;
        if is_slow(slowest.nanos) && runner.time(&slowest.case.arguments, 1)?.is_none_or(is_slow) {
            return Ok(Level::Warning.saying(format!(
                "accepted, but case `{}` takes over half of the time limit",
                slowest.case.name
            )));
        }
    }
    if sweep.cases_run() < cases.sweep.len() {
        let tried = plural(sweep.cases_run(), "input");
        return Ok(Level::Ok.saying(format!("accepted, with time for {tried} of the sweep")));
    }
    Ok(Level::Ok.saying("accepted"))
}

fn brute_force(grader: &mut Grader, runner: &mut Runner, cases: &Cases) -> Result<Finding> {
    let stored = case_runs::in_order(cases.whole.iter().chain(&cases.recipes).copied());
    let mut agreed = 0;
    for group in [&stored, &cases.sweep] {
        let testimony = oracle::consult(grader, runner, group)?;
        if let Some(failure) = &testimony.disagreement {
            return Ok(failed(grader, failure));
        }
        agreed += testimony.agreed;
    }
    if agreed == stored.len() + cases.sweep.len() {
        return Ok(Level::Ok.saying("accepted"));
    }
    let finished = plural(agreed, "case");
    Ok(Level::Ok.saying(format!("right on the {finished} that it finishes")))
}

/// It is run until it has been caught twice, or has timed out once.
fn mistake(
    grader: &mut Grader,
    runner: &mut Runner,
    cases: &Cases,
    declared: &[Verdict],
) -> Result<Finding> {
    let mut failures: Vec<(&Case, Verdict)> = Vec::new();
    let groups = [&cases.whole[..]].into_iter();
    for group in groups
        .chain(cases.recipes.chunks(1))
        .chain([&cases.sweep[..]])
    {
        failures.extend(run_cases(grader, runner, group, PATIENCE)?.failed);
        let caught = failures.iter().filter(|(_, it)| declared.contains(it));
        if caught.count() > 1 || failures.iter().any(|(_, verdict)| verdict.is_a_limit()) {
            break;
        }
    }
    let first = failures.first().map_or(Verdict::Accepted, |(_, it)| *it);
    failures.retain(|(_, verdict)| declared.contains(verdict));
    Ok(match failures[..] {
        [] => Level::Failure.saying(format!(
            "declares {}, but gets {}",
            declared[0].words(),
            first.words()
        )),
        [(case, verdict)] if verdict.is_a_limit() => {
            Level::Ok.saying(format!("{} on case `{}`", verdict.words(), case.name))
        }
        [(case, verdict)] => Level::Warning.saying(format!(
            "{} on only one case, `{}`",
            verdict.words(),
            case.name
        )),
        [(_, verdict), ..] => {
            let count = plural(failures.len(), "case");
            Level::Ok.saying(format!("{} on {count}", verdict.words()))
        }
    })
}
