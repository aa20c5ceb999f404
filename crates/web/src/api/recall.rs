//! Reviews of two minutes, with no code.

use serde::{Deserialize, Serialize};

use super::problem::Statement;
use super::{Html, OfProblem};
use crate::context::Context;
use floodmark_engine::wording::study;
use floodmark_engine::{browse, recall};
use floodmark_model::error::Result;
use floodmark_study::history::Rating;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Share {
    /// How many to do, in place of today's share.
    count: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recalls {
    problems: Vec<String>,
    /// How many more are ready, beyond today's share.
    beyond: usize,
}

pub fn recalls(context: &Context, request: Share) -> Result<Recalls> {
    let recall::Waiting { problems, beyond } = recall::waiting(context, request.count)?;
    Ok(Recalls { problems, beyond })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecallQuestion {
    title: String,
    statement: Statement,
}

pub fn recall_question(context: &Context, request: OfProblem) -> Result<RecallQuestion> {
    let question = recall::question(context, &request.problem)?;
    let mut statement = browse::statement(context, &question.problem, None)?;
    statement.examples.truncate(1);
    Ok(RecallQuestion {
        title: question.title,
        statement: Statement::of(&statement),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecallAnswer {
    pattern: Vec<String>,
    time: Option<String>,
    space: Option<String>,
    idea: Option<Html>,
    note: Option<Html>,
    /// The file and the code that last solved it.
    solution: Option<(String, String)>,
}

pub fn recall_answer(context: &Context, request: OfProblem) -> Result<RecallAnswer> {
    let answer = recall::answer(context, &request.problem)?;
    let paragraphs = answer.note.map(|note| note.replace('\n', "\n\n"));
    Ok(RecallAnswer {
        pattern: answer.pattern,
        time: answer.time,
        space: answer.space,
        idea: answer.idea.as_deref().map(Html::of_markdown),
        note: paragraphs.as_deref().map(Html::of_markdown),
        solution: answer
            .solution
            .map(|it| (it.file, study::without_opening_comment(&it.code).to_owned())),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rated {
    problem: String,
    #[cfg_attr(test, ts(type = r#""again" | "hard" | "good" | "easy""#))]
    rating: Rating,
}

/// The reply says when the problem comes back.
pub fn rate_recall(context: &Context, request: Rated) -> Result<String> {
    Ok(study::rated(&recall::rate(
        context,
        &request.problem,
        request.rating,
    )?))
}
