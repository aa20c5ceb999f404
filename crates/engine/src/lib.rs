//! The use cases: what each command does, apart from its arguments and its output.
//!
//! A use case returns data, and tells the [`Session`]'s sink what happens on the way.

pub mod adopt;
pub mod agenda;
mod attempts;
pub mod authoring;
pub mod browse;
mod case_to_study;
pub mod cases;
pub mod debug;
pub mod desk;
pub mod doctor;
pub mod editing;
mod event;
mod event_json;
mod found;
pub mod home;
pub mod importing;
pub mod journal;
pub mod judging;
mod last_failure;
pub mod list_making;
pub mod listing;
pub mod measure;
pub mod mock;
pub mod next;
pub mod overview;
pub mod promises;
pub mod recall;
pub mod recorded;
pub mod reference;
pub mod review;
pub mod rows;
pub mod rulings;
pub mod run;
pub mod setup;
mod slips;
pub mod starter;
pub mod statistics;
pub mod targets;
pub mod teaching;
mod tools;
pub mod tracing;
pub mod trust;
pub mod typed_cases;
pub mod versions;
pub mod warming;
pub mod watch;
pub mod wording;

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

pub use event::{Event, Notice, Sink, Task};
pub use floodmark_languages::process::Supervisor;
pub use slips::Slip;

use floodmark_judge::grader::Grader;
use floodmark_languages::process::platform;
use floodmark_languages::{Driver, Notify, Toolbox};
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;
use floodmark_study::Workspace;
use floodmark_study::history::{self, Entry};
use floodmark_study::progress::Progress;

/// A random seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// One request's use of a workspace. Sessions share nothing, so any number can run at once.
pub struct Session {
    pub workspace: Workspace,
    /// Where builds are kept, if not in the user's usual cache.
    pub cache_folder: Option<std::path::PathBuf>,
    sink: Sink,
    supervisor: Supervisor,
    tools: OnceLock<Toolbox>,
    /// Set once the user has been told of unreadable lines in the history.
    history_checked: OnceLock<()>,
}

impl Session {
    /// The caller keeps a clone of `supervisor`, to cancel the request with.
    pub fn new(
        workspace: Workspace,
        sink: impl Fn(Event) + Send + Sync + 'static,
        supervisor: Supervisor,
    ) -> Self {
        for namesake in workspace.new_namesakes() {
            sink(Event::Notice(Notice::Namesake(namesake)));
        }
        Self {
            workspace,
            cache_folder: None,
            sink: Arc::new(sink),
            supervisor,
            tools: OnceLock::new(),
            history_checked: OnceLock::new(),
        }
    }

    fn tell(&self, event: Event) {
        if !self.supervisor.is_cancelled() {
            (self.sink)(event);
        }
    }

    fn notice(&self, notice: Notice) {
        self.tell(Event::Notice(notice));
    }

    fn task(&self, step: &str) -> Task {
        Task::begin(self.sink.clone(), step)
    }

    fn teller_of_waits(&self) -> Notify {
        let sink = self.sink.clone();
        Box::new(move |why: &str| sink(Event::Notice(Notice::LongWait(why.to_owned()))))
    }

    /// Opened on first use, so that commands that compile nothing never touch the cache.
    fn tools(&self) -> Result<&Toolbox> {
        if let Some(tools) = self.tools.get() {
            return Ok(tools);
        }
        let tools = self.open_toolbox(self.teller_of_waits())?;
        if let Some(folder) = &tools.cache.unusable {
            self.notice(Notice::CacheUnusable(folder.clone()));
        }
        let gaps = platform::containment().gaps();
        if !gaps.is_empty() && tools.cache.is_first_time("unconfined") {
            self.notice(Notice::Unconfined(gaps));
        }
        Ok(self.tools.get_or_init(|| tools))
    }

    fn grader(&self, problem: &Arc<Problem>) -> Result<Grader<'_>> {
        Grader::new(self.tools()?, problem, problem.limits)
    }

    /// The language that is `chosen`, or else the workspace's usual one.
    fn language(&self, chosen: Option<&str>) -> Result<&'static dyn Driver> {
        let name = chosen.or(self.workspace.config.language.as_deref());
        name.map_or(
            Ok(floodmark_languages::DRIVERS[0]),
            floodmark_languages::named,
        )
    }

    fn progress(&self) -> Result<Progress> {
        let mut history = self.workspace.history()?;
        if !history.skipped.is_empty() && self.history_checked.set(()).is_ok() {
            self.notice(Notice::HistorySkipped(history.skipped));
        }
        // The log keeps the entries of a problem that has been removed, but they count for nothing.
        let exists = |entry: &Entry| {
            entry.problem.is_empty()
                || self
                    .workspace
                    .catalog
                    .current_name(&entry.problem)
                    .is_some()
        };
        history.entries.retain(exists);
        Ok(Progress::of(&history.entries, history::now()?))
    }

    fn record(&self, problem: &str, event: history::Event) -> Result<()> {
        self.workspace.record(&[Entry::new(problem, event)?])
    }

    /// The problem, or nothing and a notice if it does not load.
    fn load_or_skip(&self, name: &str) -> Option<Problem> {
        self.or_skipped(self.workspace.catalog.load(name))
    }

    fn or_skipped(&self, loaded: Result<Problem>) -> Option<Problem> {
        loaded
            .map_err(|error| self.notice(Notice::Skipped(error)))
            .ok()
    }

    /// Those of `names` that load, and the user's progress, which takes about as long to read.
    fn problems_and_progress(&self, names: &[&str]) -> Result<(Vec<Problem>, Progress)> {
        let load = |name: &&str| self.workspace.catalog.load(name);
        let mut loaded = Vec::new();
        let progress = rayon::in_place_scope(|scope| {
            scope.spawn(|_| loaded = names.par_iter().map(load).collect());
            self.progress()
        })?;
        let problems = loaded.into_iter().filter_map(|it| self.or_skipped(it));
        Ok((problems.collect(), progress))
    }

    /// Every problem that loads, and the user's progress.
    fn everything(&self) -> Result<(Vec<Problem>, Progress)> {
        self.problems_and_progress(&Vec::from_iter(self.workspace.catalog.names()))
    }
}
