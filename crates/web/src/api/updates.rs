//! What the page is told while a call runs, and as it ends.

use serde::Serialize;

use super::verdict::Judged;
use floodmark_engine::Event;
use floodmark_engine::wording::notice::{self, Told};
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

impl Update {
    pub fn of(event: Event) -> Option<Self> {
        let notice = |text, is_warning| Self::Notice { text, is_warning };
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
            Event::Notice(about) => match notice::words(&about) {
                Told::Note(text) => notice(text, false),
                Told::Warning(text) => notice(text, true),
            },
            // The reply has the judgements and the errors.
            Event::Judged { .. } | Event::Failed(_) => return None,
            Event::Idle | Event::Generated(_) | Event::Checked(_) | Event::Calling(..) => {
                return None;
            }
        })
    }
}
