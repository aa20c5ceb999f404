//! What a use case reports before it returns. A front end has the words.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::authoring::{Checked, Generation};
use floodmark_judge::{Judgement, Progress, Verdict};
use floodmark_model::error::Error;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::value::Value;
use floodmark_study::namesakes::Namesake;

/// Who is told what a request is doing. It is called from any of the request's threads.
pub type Sink = Arc<dyn Fn(Event) + Send + Sync>;

/// Each is owned, so that a sink may send it to another thread, and can be written as JSON.
pub enum Event {
    /// A step of the work has begun. `done` is the share that is finished, where that is known.
    Working {
        step: String,
        done: Option<f64>,
    },
    Idle,
    /// What is known so far of a solution.
    Progress {
        judgement: Box<Judgement>,
        progress: Progress,
        /// Whether this is the only file that the request judges.
        is_alone: bool,
    },
    Judged {
        judgement: Box<Judgement>,
        /// The file's name within the workspace.
        solution: String,
        /// Whether [`Progress::Failed`] has already brought its verdict and its failing case.
        follows_its_failure: bool,
    },
    Generated(Generation),
    Checked(Checked),
    /// A case is about to be run in the foreground.
    Calling(Arc<Problem>, Box<Case>),
    /// A part of the job cannot be done. The rest goes on.
    Failed(String),
    Notice(Notice),
}

/// Something beside the result that the user should know.
#[derive(Serialize)]
#[serde(tag = "kind", content = "about", rename_all = "snake_case")]
pub enum Notice {
    Namesake(Namesake),
    /// Why a compiler is about to take long, such as "precompiling the C++ headers, once".
    LongWait(String),
    CacheUnusable(PathBuf),
    /// What a solution is not kept from doing.
    Unconfined(Vec<&'static str>),
    /// The lines of the history that cannot be read, each as `file:line`.
    HistorySkipped(Vec<String>),
    /// A solution passed, but it is not fresh work, so the problem's review is still to be done.
    NotAReview {
        problem: String,
        /// Whether it is in the file that the review began.
        is_in_review: bool,
    },
    /// The problem with this handle is solved for the first time, and has a main approach to learn from.
    FirstSolve(String),
    NotLogged(Error),
    /// This folder of old solutions was judged, but not logged as today's work.
    NotAdopted(String),
    /// A hint could not be logged, so the user must ask for this number of hints next.
    HintNotLogged(usize, Error),
    /// Something was left out, for this reason.
    Skipped(Error),
    /// A folder of solutions could not be searched, in the system's words.
    Unsearched(String),
    JournalDamaged(Error),
    UnknownTag {
        tag: String,
        known: Vec<String>,
    },
    EditorProjectIsOwn,
    EditorNotSetUp(Error),
    /// Only the fresh attempt in this file is judged.
    UnderReview(String),
    /// This problem's files wait for the end of the mock interview.
    InInterview(String),
    /// There is no reference in the language with this title.
    NoReferenceIn(&'static str),
    ExpectedKept {
        reference: Value,
        given: Value,
    },
    /// A failing input may break a constraint, and so was not saved.
    NotSaved,
    /// What the importer or the generator warns of.
    Authoring(String),
    /// The problem with this handle has no reference yet.
    NeedsReference(String),
    ReferenceMayOverflow,
    ReferenceFails {
        verdict: Verdict,
        folder: String,
    },
}

/// A stretch of work, which ends when this is dropped.
pub struct Task(Sink);

impl Task {
    pub(super) fn begin(sink: Sink, step: &str) -> Self {
        let task = Self(sink);
        task.say(step);
        task
    }

    pub fn say(&self, step: &str) {
        self.0(Event::Working {
            step: step.to_owned(),
            done: None,
        });
    }

    /// `done` runs from 0 to 1.
    pub fn advance(&self, step: &str, done: f64) {
        let (step, done) = (step.to_owned(), Some(done));
        self.0(Event::Working { step, done });
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0(Event::Idle);
    }
}
