//! Editorials and lessons.

use serde::{Deserialize, Serialize};

use super::Html;
use crate::calls::Context;
use floodmark_engine::browse;
use floodmark_model::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    problem: String,
    /// The language of the code in it.
    language: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Teaching {
    text: Html,
}

pub fn editorial(context: &Context, request: Reading) -> Result<Teaching> {
    let _ = request.language;
    Ok(Teaching {
        text: Html::of_markdown(&browse::editorial(context, &request.problem)?.editorial),
    })
}

pub fn lesson(context: &Context, request: Reading) -> Result<Teaching> {
    Ok(Teaching {
        text: Html::of_markdown(&browse::lesson(context, &request.problem)?.lesson),
    })
}
