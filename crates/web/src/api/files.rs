//! The files that the editor has open.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{OfProblem, style};
use crate::context::Context;
use floodmark_engine::editing::{self, Edit};
use floodmark_engine::journal::Writing;
use floodmark_engine::targets::{self, Solution, Targets};
use floodmark_engine::{browse, desk, journal};
use floodmark_model::error::Result;

/// The editor's text, which is judged whether or not it could be saved.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code {
    problem: String,
    file: String,
    text: String,
}

impl Code {
    pub fn targets(&self, context: &Context) -> Result<Targets> {
        let path = editing::path_of(context, &self.file)?;
        Ok(Targets {
            problem: Some(self.problem.clone()),
            solutions: vec![Solution::Unsaved {
                path,
                text: self.text.clone(),
            }],
        })
    }

    /// Has a compiler that is kept running build the text, so that the job finds it in the cache.
    pub fn warm(&self, context: &Context) -> Result<()> {
        let (problem, source) = targets::one_file(context, &self.targets(context)?)?;
        context
            .warmth()
            .prepare(Arc::unwrap_or_clone(problem), Arc::unwrap_or_clone(source));
        Ok(())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    problem: String,
    file: Option<String>,
    language: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    file: String,
    language: &'static str,
    text: String,
    /// False if `text` is only what a new file would begin with.
    exists: bool,
}

pub fn open(context: &Context, request: Opening) -> Result<Opened> {
    let style = style(request.language.as_deref());
    let desk::Opened {
        file,
        language,
        text,
        exists,
    } = desk::open(context, &request.problem, request.file.as_deref(), &style)?;
    Ok(Opened {
        file,
        language,
        text,
        exists,
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Starting {
    problem: String,
    language: String,
}

pub fn starter(context: &Context, request: Starting) -> Result<String> {
    desk::blank(context, &request.problem, &style(Some(&request.language)))
}

pub fn journal(context: &Context, request: OfProblem) -> Result<Opened> {
    context.withhold_in_interview(&request.problem)?;
    let journal = journal::note(context, &request.problem, None)?;
    Ok(Opened {
        exists: editing::read(context, &journal.file)?.is_some(),
        file: journal.file,
        language: "markdown",
        text: journal.note,
    })
}

/// Adds today's date to the journal, with the questions to answer.
pub fn add_questions(context: &Context, request: OfProblem) -> Result<()> {
    context.withhold_in_interview(&request.problem)?;
    editing::path_of(
        context,
        &journal::note(context, &request.problem, None)?.file,
    )?;
    let blank = Writing {
        text: None,
        answers: Default::default(),
    };
    journal::note(context, &request.problem, Some(&blank)).map(drop)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfFile {
    file: String,
}

pub fn read(context: &Context, request: OfFile) -> Result<Option<String>> {
    editing::read(context, &request.file)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saving {
    file: String,
    text: String,
    /// The text that the page last knew the file to have.
    base: Option<String>,
    /// The problem that this edit begins a sitting on.
    begins: Option<String>,
}

/// The reply is the file's text, if someone else has changed it. Nothing was written then.
pub fn save(context: &Context, request: Saving) -> Result<Option<String>> {
    let edit = Edit {
        file: &request.file,
        text: &request.text,
        base: request.base.as_deref(),
        begins: request.begins.as_deref(),
    };
    editing::save(context, &edit)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Keeping {
    file: String,
    text: String,
}

pub fn keep_beside(context: &Context, request: Keeping) -> Result<String> {
    editing::keep_beside(context, &request.file, &request.text)
}

pub fn for_leetcode(context: &Context, code: Code) -> Result<String> {
    Ok(browse::submission(context, &code.targets(context)?)?.code)
}
