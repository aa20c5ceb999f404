//! The calls that the page can make. Each reads a request, asks the engine, and describes the result.

mod cases;
mod files;
mod interview;
mod judging;
mod measuring;
mod problem;
mod recall;
mod setup;
mod statistics;
mod teaching;
mod today;
#[cfg(test)]
mod typescript;
pub mod updates;
mod verdict;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::markup;
use floodmark_engine::starter::Style;
use floodmark_engine::wording::passage::Passage;
use floodmark_model::error::{IoContext, Result};

/// A call whose request has been read.
pub type Job = Box<dyn FnOnce(&Context) -> Result<serde_json::Value> + Send>;

fn prepare<Request, Reply>(
    call: fn(&Context, Request) -> Result<Reply>,
    body: &[u8],
) -> serde_json::Result<Job>
where
    Request: DeserializeOwned + Send + 'static,
    Reply: Serialize + 'static,
{
    let request = serde_json::from_slice(body)?;
    Ok(Box::new(move |context| {
        let reply = serde_json::to_value(call(context, request)?);
        reply
            .map_err(std::io::Error::from)
            .doing("write", "the reply")
    }))
}

/// Lists the calls once, for the server and for the page's types.
macro_rules! calls {
    ($($module:ident: $($name:ident),+;)+) => {
        /// Nothing if there is no call of this name.
        pub fn job(name: &str, body: &[u8]) -> Option<serde_json::Result<Job>> {
            match name {
                $($(stringify!($name) => Some(prepare($module::$name, body)),)+)+
                _ => None,
            }
        }

        #[cfg(test)]
        fn describe(types: &mut typescript::Types) {
            $($(types.add_call(stringify!($name), $module::$name);)+)+
        }
    };
}

calls! {
    setup: pulse, workspace, configure, doctor, fetch_problem, paste_problem, make_reference;
    today: today, problems, mark, next, take_up, review;
    problem: problem, hint, attempts, attempt, restore;
    teaching: editorial, problem_lesson, pattern_lesson, lessons;
    files: open, starter, journal, add_questions, read, save, keep_beside, for_leetcode;
    cases: check_case, save_case, rule_on_case;
    judging: warm, run, submit, trace, replay;
    measuring: growth, stress, bench;
    recall: recalls, recall_question, recall_answer, rate_recall;
    interview: begin_interview, end_interview, cancel_interview;
    statistics: statistics;
}

/// Markup from [`markup`], in which all text is escaped.
#[derive(Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "string & { readonly escaped: true }")
)]
pub struct Html(String);

impl From<maud::Markup> for Html {
    fn from(markup: maud::Markup) -> Self {
        Self(markup.into_string())
    }
}

impl From<Passage> for Html {
    fn from(passage: Passage) -> Self {
        markup::passage::passage(&passage).into()
    }
}

impl Html {
    fn of_markdown(text: &str) -> Self {
        Self(markup::markdown::markdown(text))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Nothing {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfProblem {
    problem: String,
}

/// The page's starters are in LeetCode's form, so that they paste there as they are.
fn style(lang: Option<&str>) -> Style<'_> {
    Style {
        lang,
        leetcode: true,
    }
}
