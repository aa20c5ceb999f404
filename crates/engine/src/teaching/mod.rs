//! What teaches a problem: its editorial, the code of its approaches, and the lesson on its pattern.

mod filling;
mod lessons;
mod references;

use std::sync::Arc;

use serde::Serialize;

pub use self::lessons::{Lesson, Lessons, Title, lesson, lesson_of, lessons, library};
pub use self::references::{Comparison, Reference, References, comparison, references};
use super::Session;
use super::browse::{record_reading, to_spoil};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::article::EDITORIAL;

#[derive(Serialize)]
pub struct Editorial {
    /// Markdown, with its code, its worked runs and its slips filled in.
    pub editorial: String,
}

pub fn editorial(session: &Session, query: &str, lang: Option<&str>) -> Result<Editorial> {
    let problem = Arc::new(to_spoil(session, query)?);
    let Some(source) = problem.folder.read(EDITORIAL)? else {
        let what = format!("{} has no editorial", problem.name());
        return Err(Error::new(what, "write one as editorial.md in its folder"));
    };
    let editorial = filling::filled(session, &problem, &source, session.language(lang)?)?;
    record_reading(session, &problem);
    Ok(Editorial { editorial })
}
