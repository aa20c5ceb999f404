//! Help with a failure: a smaller input, and its likely cause.

use std::time::{Duration, Instant};

use super::panel::Panel;
use super::runner::Runner;
use super::trial::Run;
use super::{Failure, Judgement, Verdict};
use crate::error::Result;
use crate::inputs::shrink::{Trial, shrink};
use crate::language::Profile;
use crate::problem::mistakes::{Trace, recognise};
use crate::problem::{Case, Problem};
use crate::value::compare::Comparison;
use crate::value::{Answer, Type, Value};

/// An input no larger than this is read at a glance.
const SMALL: usize = 20;

const SHRINK_TIME: Duration = Duration::from_millis(300);

/// While a hang is shrunk, a call that runs this long is taken to hang. The result is confirmed under the true limit.
const HANG: Duration = Duration::from_millis(40);

pub const STATE_LEAKS: &str = "this case passes when it is run alone, so state leaks between calls: look for a static or global that is not reset (or for randomness)";

impl Panel<'_> {
    /// A smaller valid input with the same verdict, and whether it is as small as can be.
    pub fn shrink(
        &mut self,
        runner: &mut Runner,
        failure: &Failure,
        time: Duration,
    ) -> Result<(Option<Failure>, bool)> {
        let (problem, budget, deadline) =
            (self.problem.clone(), runner.budget, Instant::now() + time);
        let hangs = failure.verdict == Verdict::TimeLimit;
        runner.budget.cpu = budget.cpu.min(if hangs {
            HANG * runner.driver.facts().time_scale
        } else {
            time
        });
        let mut found = None;
        let mut attempt = |input: &[Value]| -> Result<bool> {
            let mut case = Case::new(problem.signature(), "shrunk", input);
            if self.setter.validate(&[&case.arguments])?[0].is_some() {
                return Ok(false);
            }
            let Ok(expected) = self.answer(&case, "shrinking")? else {
                return Ok(false);
            };
            case.expected = Some(expected);
            let fails = self
                .try_case(runner, &case)?
                .is_some_and(|smaller| smaller.verdict == failure.verdict);
            if fails {
                found = Some(case);
            }
            Ok(fails)
        };
        let mut error = None;
        let (_, minimal) =
            shrink(
                &problem.constraints,
                failure.case.input(),
                |input| match (Instant::now() < deadline)
                    .then(|| attempt(input).map_err(|cause| error = Some(cause)))
                {
                    Some(Ok(true)) => Trial::Fails,
                    Some(Ok(false)) => Trial::Passes,
                    _ => Trial::Stop,
                },
            );
        runner.budget = budget;
        error.map_or(Ok(()), Err)?;
        let Some(smallest) = found else {
            return Ok((None, minimal));
        };
        runner.restart();
        let confirmed = self
            .try_case(runner, &smallest)?
            .filter(|smaller| smaller.verdict == failure.verdict);
        let minimal = minimal && confirmed.is_some();
        Ok((confirmed, minimal))
    }

    /// Whether a case that failed after others passes in a new worker.
    pub fn passes_alone(&mut self, runner: &mut Runner, failure: &Failure) -> Result<bool> {
        runner.restart();
        Ok(
            failure.verdict != Verdict::TimeLimit
                && self.try_case(runner, &failure.case)?.is_none(),
        )
    }
}

/// What a build with overflow checks says about the failing case.
fn checked_run(mut checked: Runner, failure: &Failure, passed: &[&Case]) -> Result<Option<String>> {
    checked.budget.cpu = SHRINK_TIME;
    let Err(fault) = checked.call(&failure.case.arguments)?.result else {
        return Ok(None);
    };
    let Some(place) = checked.driver.overflow_place(&fault.message) else {
        let caller = fault.message.lines().last().filter(|line| {
            line.starts_with("called from ") && failure.verdict == Verdict::RuntimeError
        });
        return Ok(caller.map(|caller| format!("the panic is in code {caller}")));
    };
    // A line that also wraps on cases that pass, as `0usize - 1` does at a grid's edge, does so on purpose.
    let elsewhere = checked.call_all(passed.iter().take(40).map(|case| case.arguments.as_str()))?;
    let wraps_there = elsewhere
        .iter()
        .filter_map(|outcome| {
            checked
                .driver
                .overflow_place(&outcome.result.as_ref().err()?.message)
        })
        .filter(|other| *other == place);
    Ok((wraps_there.count() * 4 <= elsewhere.len())
        .then(|| format!("an integer overflows at {place} on this input, and wraps silently as it does on LeetCode")))
}

/// A statement may leave order free without saying so, and then an import cannot know.
fn order_note(problem: &Problem, failure: &Failure) -> Option<String> {
    let signature = problem.signature();
    let returns_array = signature.answer() == Answer::Returned
        && matches!(signature.answer_type()?, Type::Array(_));
    let loose = Comparison {
        any_order: vec![1],
        ..Comparison::default()
    };
    if !returns_array
        || problem.comparison != Comparison::default()
        || !loose.matches(failure.case.expected.as_ref()?, failure.actual.as_ref()?)
    {
        return None;
    }
    let manifest = problem
        .folder
        .read("problem.toml")
        .ok()?
        .filter(|manifest| !manifest.shipped)?;
    Some(format!(
        "only the order differs; if the problem allows any order, add `[compare]` and `any_order = [1]` to {}",
        manifest.name
    ))
}

pub fn explain(
    panel: &mut Panel,
    runner: &mut Runner,
    failure: &Failure,
    run: &Run,
    traces: &[Trace],
    judgement: &mut Judgement,
) -> Result<()> {
    if !run.passed.is_empty() && panel.passes_alone(runner, failure)? {
        judgement.hints.push(STATE_LEAKS.to_owned());
        return Ok(());
    }
    if let Some(trace) = recognise(traces, &run.wrong_answers).filter(|_| judgement.skipped == 0) {
        judgement.hints.push(format!(
            "these answers match a known mistake: {}",
            trace.hint
        ));
    }
    judgement.notes.extend(order_note(&panel.problem, failure));
    let has_reference = panel.reference_source.is_some();
    if let Some(actual) = failure
        .actual
        .as_ref()
        .filter(|_| has_reference && !failure.case.origin.shipped)
        && let Ok(answer) = panel.answer(&failure.case, "checking")?
        && panel.problem.comparison.matches(&answer, actual)
    {
        judgement.notes.push(format!(
            "the reference gives your answer too; check the expected value in {}",
            failure.case.origin.file
        ));
        return Ok(());
    }
    if !matches!(
        failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) {
        return Ok(());
    }
    let placed = failure.message.as_ref().is_some_and(|message| {
        !message.starts_with("panicked") || message.contains(&runner.source.name)
    });
    let wants_checks = runner.driver.facts().profiles.contains(&Profile::Checked)
        && (failure.verdict == Verdict::WrongAnswer || !placed);
    let can_shrink =
        failure.case.size > SMALL && has_reference && panel.problem.not_understood.is_empty();
    let (tools, problem, source, limits, entry) = (
        panel.tools,
        panel.problem.clone(),
        runner.source.clone(),
        panel.limits,
        runner.entry,
    );
    std::thread::scope(|scope| {
        let checks = scope.spawn(|| {
            let checked = wants_checks
                .then(|| {
                    Runner::build(tools, &problem, &source, Profile::Checked, limits)
                        .ok()?
                        .ok()
                })
                .flatten()?;
            checked_run(checked.sibling(entry), failure, &run.passed).ok()?
        });
        if can_shrink {
            judgement.shrunk = panel.shrink(runner, failure, SHRINK_TIME)?.0;
        }
        judgement.hints.extend(checks.join().ok().flatten());
        Ok(())
    })
}
