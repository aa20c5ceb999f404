//! What `watch` and the workbench do ahead of a `test`, so that it has less to do.

use std::sync::Arc;

use super::Session;
use super::watch::Subject;
use floodmark_judge::batch;
use floodmark_languages::{Job, Profile, Toolbox};
use floodmark_model::problem::{Problem, Source};

/// It only fills the cache, and so it says nothing: any failure comes up again in `test`.
pub struct Warmer(Option<Arc<Toolbox>>);

impl Warmer {
    pub fn new(session: &Session) -> Self {
        let tools = session.open_toolbox(Box::new(|_| {}));
        Self(tools.ok().map(|it| Arc::new(it.keeping_compilers())))
    }

    /// As [`Warmer::prepare_source`], for a saved file.
    pub fn prepare(&self, session: &Session, subject: &Subject) {
        let source = session.workspace.read(&subject.file);
        let problem = session.workspace.catalog.load(&subject.problem);
        if let (Ok(problem), Ok(source)) = (problem, source) {
            self.prepare_source(problem, source);
        }
    }

    /// Builds a solution whose compiler is kept running. For a starter, it prepares in the
    /// background all that the first save will need.
    pub fn prepare_source(&self, problem: Problem, source: Source) {
        let driver = floodmark_languages::for_path(&source.name);
        let (Some(tools), Some(driver)) = (self.0.clone(), driver) else {
            return;
        };
        if floodmark_languages::is_untouched(driver, &problem, &source) {
            std::thread::spawn(move || batch::warm_up(&tools, &problem.into(), &source.into()));
        } else if driver.has_resident_compiler() {
            let job = Job {
                source: &source,
                problem: &problem,
                profile: Profile::Judge,
                memory_mb: problem.limits.memory_mb,
            };
            let _ = floodmark_languages::build(&tools, &job);
        }
    }
}
