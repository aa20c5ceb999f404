//! Many solutions of many problems: everything is built on all cores first, then each runs with
//! the machine to itself.

use std::sync::Arc;

use rayon::prelude::*;

use super::panel::Panel;
use super::runner::{Runner, explain};
use super::{Judgement, Verdict, decide};
use crate::error::{Error, Result};
use crate::language::{self, Profile, Toolbox};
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
    items.par_iter().with_max_len(1).map(&work).collect()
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

/// What became of a solution's file.
enum Build<'a> {
    /// It is an untouched starter, which is not compiled.
    NotStarted,
    /// With the compiler's complaint.
    Rejected(String),
    Ready(Box<Runner<'a>>),
}

fn build<'a>(
    tools: &'a Toolbox,
    problem: &Arc<Problem>,
    source: &Arc<Source>,
    limits: Limits,
) -> Result<Build<'a>> {
    let driver = language::for_source(source)?;
    if language::is_untouched(driver, problem, source) {
        return Ok(Build::NotStarted);
    }
    let build_as = |profile| Runner::build(tools, problem, source, profile, limits);
    let cache_timed_build = || {
        if driver.facts().profiles.contains(&Profile::Timed) {
            // Any failure comes up again when the build is wanted.
            let _ = build_as(Profile::Timed);
        }
    };
    let (built, ()) = rayon::join(|| build_as(Profile::Judge), cache_timed_build);
    Ok(match built? {
        Ok(runner) => Build::Ready(Box::new(runner)),
        Err(rejection) => Build::Rejected(explain(&rejection, driver, problem)),
    })
}

/// Builds a group's solutions, and puts its reference in the cache.
fn build_group<'a>(tools: &'a Toolbox, group: &Group, limits: Limits) -> Vec<Result<Build<'a>>> {
    let problem = &group.problem;
    let solutions = || {
        in_parallel(&group.sources, |source| {
            build(tools, problem, source, limits)
        })
    };
    let cache_reference = || {
        // Any failure comes up again when the reference is wanted.
        if let Ok(mut panel) = Panel::new(tools, problem, limits) {
            let _ = panel.reference("timing");
        }
    };
    rayon::join(solutions, cache_reference).0
}

/// What a group is judged by.
fn prepare<'a>(tools: &'a Toolbox, group: &Group, options: &Options) -> Result<(Panel<'a>, Suite)> {
    let mut panel = Panel::new(tools, &group.problem, options.limits(&group.problem))?;
    let suite = select(&mut panel, &options.selection)?;
    Ok((panel, suite))
}

/// A judgement for each solution in a file.
fn judge_file<'a>(
    panel: &mut Panel<'a>,
    suite: &Suite,
    source: &Arc<Source>,
    build: Build<'a>,
    options: &Options,
) -> Vec<Result<Judgement>> {
    let (verdict, message) = match build {
        Build::Ready(runner) => {
            let judge = |runner| decide::judge(panel, runner, suite, options);
            return runner.each_entry().map(judge).collect();
        }
        Build::Rejected(complaint) => (Verdict::CompileError, Some(complaint)),
        Build::NotStarted => (Verdict::NotStarted, None),
    };
    let deciding = suite.cases.iter().filter(|case| !case.origin.unverified);
    let unrun = Judgement::new(&panel.problem, source, verdict, deciding.count());
    vec![Ok(Judgement { message, ..unrun })]
}

pub fn judge_all(
    tools: &Toolbox,
    groups: &[Group],
    options: &Options,
    mut emit: impl FnMut(Event),
) {
    let build_one = |group: &Group| build_group(tools, group, options.limits(&group.problem));
    // The first group's cases are read while the compilers work. The others' wait their turn, so
    // that only one problem's are in memory.
    let mut built = Vec::new();
    let mut first = rayon::in_place_scope(|scope| {
        scope.spawn(|_| built = in_parallel(groups, build_one));
        groups.first().map(|group| prepare(tools, group, options))
    });
    for (group, builds) in groups.iter().zip(built) {
        let prepared = first
            .take()
            .unwrap_or_else(|| prepare(tools, group, options));
        let (mut panel, suite) = match prepared {
            Ok(prepared) => prepared,
            Err(error) => {
                emit(Event::Failed(error));
                continue;
            }
        };
        for (source, build) in group.sources.iter().zip(builds) {
            let results = match build {
                Ok(build) => judge_file(&mut panel, &suite, source, build, options),
                Err(error) => vec![Err(error)],
            };
            for result in results {
                emit(match result {
                    Ok(judgement) => Event::Judged(Box::new(judgement)),
                    Err(error) => Event::Failed(error),
                });
            }
        }
    }
}
