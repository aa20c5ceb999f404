//! Editorials and lessons.

use serde::{Deserialize, Serialize};

use super::{Html, Nothing};
use crate::calls::Context;
use floodmark_engine::teaching::{self, Lesson};
use floodmark_model::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// The name of a problem, or for `pattern_lesson` of a pattern.
    name: String,
    /// The language of the code in it.
    language: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Taught {
    title: String,
    text: Html,
}

impl From<Lesson> for Taught {
    fn from(Lesson { topic, lesson }: Lesson) -> Self {
        Self {
            title: topic,
            text: Html::of_markdown(&lesson),
        }
    }
}

/// Reading it counts as help.
pub fn editorial(context: &Context, request: Reading) -> Result<Html> {
    let found = teaching::editorial(context, &request.name, Some(&request.language))?;
    Ok(Html::of_markdown(&found.editorial))
}

pub fn problem_lesson(context: &Context, request: Reading) -> Result<Taught> {
    teaching::lesson_of(context, &request.name, Some(&request.language)).map(Taught::from)
}

pub fn pattern_lesson(context: &Context, request: Reading) -> Result<Taught> {
    teaching::lesson(context, &request.name, Some(&request.language)).map(Taught::from)
}

/// Each lesson's name and title.
pub fn lessons(context: &Context, _: Nothing) -> Result<Vec<(String, String)>> {
    let all = teaching::lessons(context)?.lessons.into_iter();
    Ok(all.map(|it| (it.name, it.title)).collect())
}
