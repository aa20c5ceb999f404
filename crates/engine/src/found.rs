//! Keeps an input that the search found, so that changing the constant that led to it hides nothing.

use floodmark_judge::Judgement;
use floodmark_model::disk;
use floodmark_model::error::Result;
use floodmark_model::problem::Case;
use floodmark_model::problem::case_writer::case_toml;
use floodmark_model::problem::cases::{FOUND_PREFIX, Maker};

use crate::{Notice, Session};

/// Whether `name` is that of a file that [`keep`] writes.
pub(crate) fn is_kept_input(name: &str) -> bool {
    name.starts_with(FOUND_PREFIX) && name.ends_with(".toml")
}

/// Each input has a file of its own, named for its digest, so two machines never write one file differently.
fn write(judgement: &Judgement, found: &Case) -> Result<bool> {
    let case = Case {
        note: Some("The search found this input for an earlier solution.".to_owned()),
        // The reference supplies the answer, which then follows a correction of the reference.
        expected: None,
        ..found.clone()
    };
    let problem = &judgement.problem;
    let path = problem
        .folder
        .path
        .join("cases")
        .join(format!("{}.toml", case.name));
    disk::create(
        &path,
        format!("version = 1\n{}", case_toml(problem.signature(), &case)),
    )
}

pub(crate) fn keep(session: &Session, judgement: &Judgement) {
    let found = judgement.failure.as_ref().map(|failure| &failure.case);
    if let Some(found) = found.filter(|case| case.origin.maker == Maker::Aimed)
        && let Err(error) = write(judgement, found)
    {
        session.notice(Notice::Skipped(
            error.within(format!("case {} was not kept", found.name)),
        ));
    }
}
