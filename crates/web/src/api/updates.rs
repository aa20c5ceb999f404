//! What the page is told while a call runs, and as it ends.

use serde::Serialize;

use super::verdict::Judged;
use floodmark_engine::wording::notice::{self, Told};
use floodmark_engine::{Event, Notice};
use floodmark_judge::Progress;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Update {
    Working {
        step: String,
        done: Option<f64>,
    },
    Stage {
        stage: &'static str,
        passed: usize,
    },
    /// The solution is still running on a tiny case, at this line.
    Stuck {
        line: u32,
    },
    /// The verdict and its case. The hints and the clues come with the reply.
    Failure {
        judged: Box<Judged>,
    },
    Notice {
        text: String,
        is_warning: bool,
    },
    Done {
        #[cfg_attr(test, ts(type = "unknown"))]
        value: serde_json::Value,
    },
    Error {
        message: String,
    },
}

/// Where the terminal's words name a command, the page's name its own button.
fn words(about: &Notice) -> Option<Told> {
    let note = |text: &str| Some(Told::Note(text.to_owned()));
    match about {
        // An accept offers the editorial itself.
        Notice::FirstSolve(_) => None,
        Notice::NotAReview {
            is_in_review: false,
            ..
        } => note(
            "Only a fresh attempt completes the review that is due. “Solve it again”, below the statement, begins one.",
        ),
        Notice::NeedsReference(_) => note(
            "Only the examples have answers so far. Submit a brute force, or code that LeetCode accepted, and make it the reference.",
        ),
        _ => Some(notice::words(about)),
    }
}

impl Update {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Working { step, done } => Self::Working { step, done },
            Event::Progress {
                judgement,
                progress,
                ..
            } => match progress {
                Progress::Passed { stage, inputs } => Self::Stage {
                    stage,
                    passed: inputs,
                },
                Progress::Stuck(stuck) => Self::Stuck { line: stuck.line },
                Progress::Failed => Self::Failure {
                    judged: Box::new(Judged::of(&judgement)),
                },
            },
            Event::Notice(about) => match words(&about)? {
                Told::Note(text) => Self::Notice {
                    text,
                    is_warning: false,
                },
                Told::Warning(text) => Self::Notice {
                    text,
                    is_warning: true,
                },
            },
            // The reply has the judgements and the errors.
            Event::Judged { .. } | Event::Failed(_) => return None,
            Event::Idle | Event::Generated(_) | Event::Checked(_) | Event::Calling(..) => {
                return None;
            }
        })
    }
}
