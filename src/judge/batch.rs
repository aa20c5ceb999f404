//! Many solutions of many problems: everything is built on all cores first, then each runs with the machine to itself.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::panel::Panel;
use super::runner::{Runner, explain};
use super::{Judgement, Verdict, trial};
use crate::error::{Error, Result};
use crate::language::{self, Built, Profile, Toolbox};
use crate::problem::cases::Suite;
use crate::problem::{Limits, Problem, Source};

/// A problem and the files to judge on it.
pub struct Group {
    pub problem: Arc<Problem>,
    pub sources: Vec<Arc<Source>>,
}

#[derive(Clone, Debug, Default)]
pub enum Selection {
    #[default]
    Everything,
    Examples,
    Named(String),
    /// An input as LeetCode shows it.
    Input(String),
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub selection: Selection,
    /// Whether to go on after a time-out.
    pub all: bool,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
}

impl Options {
    pub fn limits(&self, problem: &Problem) -> Limits {
        Limits {
            time_ms: self.time_ms.unwrap_or(problem.limits.time_ms),
            memory_mb: self.memory_mb.unwrap_or(problem.limits.memory_mb),
        }
    }
}

pub enum Event {
    Judged(Box<Judgement>),
    /// A problem or a file that could not be judged. The others still are.
    Failed(Error),
}

/// Maps `items` on every core, keeping their order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let drain = || {
        while let Some((index, item)) = Some(next.fetch_add(1, Ordering::Relaxed))
            .and_then(|index| Some((index, items.get(index)?)))
        {
            let result = work(item);
            results
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push((index, result));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        (1..cores.min(items.len())).for_each(|_| drop(scope.spawn(drain)));
        drain();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The selected cases, validated and with their answers.
pub fn select(panel: &mut Panel, selection: &Selection) -> Result<Suite> {
    let problem = panel.problem.clone();
    let only = |case| Suite {
        cases: vec![case],
        traces: Vec::new(),
    };
    let mut suite = match selection {
        Selection::Everything => problem.suite()?,
        Selection::Examples => problem.suite_of(|stem| stem == "examples")?,
        Selection::Named(name) => {
            // A case asked for by name is run and reported, even if it is unverified.
            let mut case = problem.suite()?.find(&problem, name)?.clone();
            Arc::make_mut(&mut case.origin).unverified = false;
            only(case)
        }
        Selection::Input(text) => only(panel.case_from_text(text, "--input")?),
    };
    if suite.cases.iter().all(|case| case.origin.unverified) {
        return Err(Error::new(
            format!("{} has no cases to run", problem.name()),
            format!("add one with `floodmark case add {}`", problem.handle()),
        ));
    }
    panel.complete(&mut suite.cases)?;
    Ok(suite)
}

/// Nothing for an untouched starter, which is not compiled.
fn build<'a>(
    tools: &'a Toolbox,
    problem: &Arc<Problem>,
    source: &Arc<Source>,
    profile: Profile,
    limits: Limits,
) -> Result<Option<Built<Runner<'a>>>> {
    if language::is_untouched(language::for_source(source)?, problem, source) {
        return Ok(None);
    }
    Runner::build(tools, problem, source, profile, limits).map(Some)
}

pub fn judge_all(
    tools: &Toolbox,
    groups: &[Group],
    options: &Options,
    mut emit: impl FnMut(Event),
) {
    let prepare = |group: &Group| {
        let mut panel = Panel::new(tools, &group.problem, options.limits(&group.problem))?;
        let suite = select(&mut panel, &options.selection)?;
        // Started now, while solutions may still be compiling. Any failure comes up again when it is needed.
        let _ = panel.reference("timing").and_then(Runner::start);
        Ok((panel, suite))
    };
    let solutions = groups.iter().flat_map(|group| {
        group
            .sources
            .iter()
            .map(|source| (&group.problem, source.clone(), Profile::Judge))
    });
    let mut builds: Vec<_> = solutions.collect();
    let judged = builds.len();
    // These are built only to be in the cache when they are wanted.
    let apart = |source: &Source| {
        language::for_source(source)
            .is_ok_and(|driver| driver.facts().profiles.contains(&Profile::Timed))
    };
    builds.extend(
        builds
            .clone()
            .into_iter()
            .filter(|(_, source, _)| apart(source))
            .map(|(problem, source, _)| (problem, source, Profile::Timed)),
    );
    builds.extend(groups.iter().filter_map(|group| {
        Some((
            &group.problem,
            Arc::new(group.problem.reference(language::is_code).ok()??),
            Profile::Timed,
        ))
    }));
    let (mut built, mut first) = std::thread::scope(|scope| {
        // The compiler is what everything waits for, so it starts from this thread, which already has a core.
        let first = scope.spawn(|| groups.first().map(prepare));
        let built = in_parallel(&builds, |(problem, source, profile)| {
            build(tools, problem, source, *profile, options.limits(problem))
        });
        (
            built,
            first
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    });
    built.truncate(judged);
    let mut built = built.into_iter();
    for group in groups {
        let builds: Vec<_> = built.by_ref().take(group.sources.len()).collect();
        let (mut panel, suite) = match first.take().unwrap_or_else(|| prepare(group)) {
            Ok(prepared) => prepared,
            Err(error) => {
                emit(Event::Failed(error));
                continue;
            }
        };
        for (source, build) in group.sources.iter().zip(builds) {
            let unrun = |verdict| {
                Judgement::new(
                    &group.problem,
                    source,
                    verdict,
                    suite
                        .cases
                        .iter()
                        .filter(|case| !case.origin.unverified)
                        .count(),
                )
            };
            let mut report = |result: Result<Judgement>| {
                emit(result.map_or_else(Event::Failed, |judgement| {
                    Event::Judged(Box::new(judgement))
                }))
            };
            match build {
                Ok(Some(Ok(runner))) => runner.each_entry().for_each(|runner| {
                    report(trial::judge(&mut panel, runner, &suite, options.all))
                }),
                Ok(Some(Err(rejection))) => {
                    report(language::for_source(source).map(|driver| Judgement {
                        message: Some(explain(&rejection, driver, &group.problem)),
                        ..unrun(Verdict::CompileError)
                    }))
                }
                Ok(None) => report(Ok(unrun(Verdict::NotStarted))),
                Err(error) => report(Err(error)),
            }
        }
    }
}
