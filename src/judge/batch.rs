//! Many solutions of many problems: everything is built on all cores first, then each runs with
//! the machine to itself.

use std::sync::Arc;

use rayon::prelude::*;

use super::exam::Exam;
pub use super::exam::{Selection, select};
use super::panel::Panel;
use super::runner::{Runner, explain};
use super::trial::PATIENCE;
use super::{Judgement, Verdict, decide};
use crate::error::{Error, Result};
use crate::language::{self, Profile, Toolbox};
use crate::problem::{Limits, Problem, Source};

/// A problem and the files to judge on it.
pub struct Group {
    pub problem: Arc<Problem>,
    pub sources: Vec<Arc<Source>>,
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

    fn patience(&self) -> usize {
        if self.all { usize::MAX } else { PATIENCE }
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
struct Court<'a> {
    panel: Panel<'a>,
    exam: Exam,
    patience: usize,
}

impl<'a> Court<'a> {
    fn open(tools: &'a Toolbox, group: &Group, options: &Options) -> Result<Self> {
        let mut panel = Panel::new(tools, &group.problem, options.limits(&group.problem))?;
        let exam = Exam::set(&mut panel, &options.selection)?;
        Ok(Self {
            panel,
            exam,
            patience: options.patience(),
        })
    }

    /// A judgement for each solution in a file.
    fn judge_file(&mut self, source: &Arc<Source>, build: Build<'a>) -> Vec<Result<Judgement>> {
        let (verdict, message) = match build {
            Build::Ready(runner) => {
                let judge =
                    |runner| decide::judge(&mut self.panel, runner, &self.exam, self.patience);
                return runner.each_entry().map(judge).collect();
            }
            Build::Rejected(complaint) => (Verdict::CompileError, Some(complaint)),
            Build::NotStarted => (Verdict::NotStarted, None),
        };
        let problem = &self.panel.problem;
        let total = self.exam.deciding(problem).stored.len();
        vec![Ok(Judgement {
            message,
            strength: self.exam.strength,
            ..Judgement::new(problem, source, verdict, total)
        })]
    }

    fn judge_group(
        &mut self,
        group: &Group,
        builds: Vec<Result<Build<'a>>>,
        emit: &mut impl FnMut(Event),
    ) {
        for (source, build) in group.sources.iter().zip(builds) {
            let results = match build {
                Ok(build) => self.judge_file(source, build),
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

pub fn judge_all(
    tools: &Toolbox,
    groups: &[Group],
    options: &Options,
    mut emit: impl FnMut(Event),
) {
    let build = |group: &Group| build_group(tools, group, options.limits(&group.problem));
    let open = |group: &Group| Court::open(tools, group, options);
    // The first group's cases are read while the compilers work. The others' wait their turn, so
    // that only one problem's are in memory.
    let mut built = Vec::new();
    let first = rayon::in_place_scope(|scope| {
        scope.spawn(|_| built = in_parallel(groups, build));
        groups.first().map(open)
    });
    let courts = first.into_iter().chain(groups.iter().skip(1).map(open));
    for ((group, builds), court) in groups.iter().zip(built).zip(courts) {
        match court {
            Ok(mut court) => court.judge_group(group, builds, &mut emit),
            Err(error) => emit(Event::Failed(error)),
        }
    }
}
