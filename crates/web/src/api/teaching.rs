//! Editorials and lessons.

use serde::{Deserialize, Serialize};

use super::today::Row;
use super::{Html, Nothing};
use crate::context::Context;
use floodmark_engine::teaching::{self, Lesson};
use floodmark_model::error::Result;
use floodmark_study::history::{local_day, now};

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
    /// The problems to practise it on.
    practice: Vec<Row>,
}

fn taught(lesson: Lesson) -> Result<Taught> {
    let today = local_day(now()?);
    let rows = lesson.practice.iter();
    Ok(Taught {
        text: Html::of_markdown(lesson.teaching()),
        practice: rows
            .map(|it| Row::of(&it.problem, &it.standing, today))
            .collect(),
        title: lesson.topic,
    })
}

/// Reading it counts as help.
pub fn editorial(context: &Context, request: Reading) -> Result<Html> {
    let found = teaching::editorial(context, &request.name, Some(&request.language))?;
    Ok(Html::of_markdown(&found.editorial))
}

pub fn problem_lesson(context: &Context, request: Reading) -> Result<Taught> {
    teaching::lesson_of(context, &request.name, Some(&request.language)).and_then(taught)
}

pub fn pattern_lesson(context: &Context, request: Reading) -> Result<Taught> {
    teaching::lesson(context, &request.name, Some(&request.language)).and_then(taught)
}

/// Each lesson's name and title.
pub fn lessons(context: &Context, _: Nothing) -> Result<Vec<(String, String)>> {
    let all = teaching::lessons(context)?.lessons.into_iter();
    Ok(all.map(|it| (it.name, it.title)).collect())
}
