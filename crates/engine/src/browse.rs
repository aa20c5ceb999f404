//! `list` and `show`.

use std::collections::BTreeSet;

use serde::Serialize;

pub use super::listing::Row;
use super::listing::{Entry, Listing};
use super::targets::Targets;
use super::{Notice, Session, targets};
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Problem, article};
use floodmark_study::history::{self, Event};
use floodmark_study::progress::Progress;

#[derive(Default)]
pub struct Filter {
    pub tags: Vec<String>,
    pub difficulty: Option<String>,
    pub unsolved: bool,
}

impl Filter {
    fn admits(&self, row: &Row) -> bool {
        let has_tag = |tag: &String| row.problem.tags.contains(&tag.to_lowercase());
        self.tags.iter().all(has_tag)
            && self.admits_difficulty(row.problem.difficulty.as_deref())
            && !(self.unsolved && row.standing.solved)
    }

    fn admits_difficulty(&self, difficulty: Option<&str>) -> bool {
        let wanted = self.difficulty.as_deref().map(str::to_lowercase);
        wanted.is_none() || wanted.as_deref() == difficulty
    }

    fn warn_of_unknown_tags<'r>(&self, session: &Session, rows: impl Iterator<Item = &'r Row>) {
        let known = BTreeSet::from_iter(rows.flat_map(|row| &row.problem.tags));
        for tag in self.tags.iter().map(|tag| tag.to_lowercase()) {
            if !known.contains(&tag) {
                let known = known.iter().copied().cloned().collect();
                session.notice(Notice::UnknownTag { tag, known });
            }
        }
    }
}

/// Every problem that `filter` admits.
pub fn list(session: &Session, filter: &Filter) -> Result<Vec<Row>> {
    let (problems, progress) = session.everything()?;
    let mut rows = Vec::new();
    for mut problem in problems {
        session.hide_tags_in_interview(&mut problem);
        let standing = progress.standing(problem.name());
        rows.push(Row { problem, standing });
    }
    filter.warn_of_unknown_tags(session, rows.iter());
    rows.retain(|row| filter.admits(row));
    Ok(rows)
}

/// A study list. Its tallies count the problems that `filter` leaves out too.
pub fn study_list(session: &Session, name: Option<&str>, filter: &Filter) -> Result<Listing> {
    let (mut listing, _) = Listing::read(session, name)?;
    filter.warn_of_unknown_tags(session, listing.rows().map(|(_, row)| row));
    for topic in &mut listing.topics {
        topic.entries.retain(|entry| match entry {
            Entry::Here(row) => filter.admits(row),
            Entry::Missing(item) => {
                filter.tags.is_empty() && filter.admits_difficulty(item.difficulty.as_deref())
            }
        });
    }
    Ok(listing)
}

pub struct Statement {
    pub problem: Problem,
    pub text: String,
    pub examples: Vec<Case>,
    /// What a solution declares, in the user's language.
    pub signature: String,
    /// Whether `show --lesson` has something to say.
    pub has_lesson: bool,
    /// Whether its tags would give nothing away that the user has not seen.
    pub reveals_tags: bool,
}

pub fn statement(session: &Session, query: &str, lang: Option<&str>) -> Result<Statement> {
    let mut problem = session.workspace.catalog.find(query)?;
    session.hide_tags_in_interview(&mut problem);
    let text = problem.folder.read("statement.md")?;
    let may_help = session.refuse_in_interview(problem.name()).is_ok();
    let has_lesson =
        problem.has_approaches() || session.workspace.taught_topic(problem.name()).is_some();
    let history = session
        .workspace
        .history_of(&[problem.name()])
        .unwrap_or_default();
    let standing = Progress::of(&history, history::now()?).standing(problem.name());
    Ok(Statement {
        has_lesson: has_lesson && may_help,
        reveals_tags: standing.reveals_tags(),
        text: text.map(|source| source.text).unwrap_or_default(),
        examples: problem.suite_of(|stem| stem == "examples")?.cases,
        signature: session.language_for(&problem, lang)?.wanted(&problem),
        problem,
    })
}

/// A problem whose answer is about to be given away, in part or whole.
pub(super) fn to_spoil(session: &Session, query: &str) -> Result<Problem> {
    let problem = session.workspace.catalog.find(query)?;
    session.refuse_in_interview(problem.name())?;
    Ok(problem)
}

/// Logs that the answer was read, which brings the next review sooner.
pub(super) fn record_reading(session: &Session, problem: &Problem) {
    if session.workspace.is_made()
        && let Err(error) = session.record(problem.name(), Event::Reference)
    {
        session.notice(Notice::NotLogged(error));
    }
}

#[derive(Serialize)]
pub struct Hints {
    pub hints: Vec<String>,
    pub total: usize,
    /// The problem's handle, if it has an editorial to go on to.
    #[serde(skip)]
    pub editorial_of: Option<String>,
}

/// The first `count` hints, or one more than have been seen.
pub fn hints(session: &Session, query: &str, count: Option<usize>) -> Result<Hints> {
    let problem = to_spoil(session, query)?;
    let seen = session.progress()?.standing(problem.name()).hints_seen;
    let total = problem.hints.len();
    let count = count.unwrap_or(seen + 1).min(total);
    let now = history::now()?;
    let taken = |number| {
        history::Entry::at(
            now,
            problem.name(),
            Event::Hint {
                number: Some(number),
            },
        )
    };
    let fresh = Vec::from_iter((seen + 1..=count).map(taken));
    if let Err(error) = session.workspace.record(&fresh) {
        session.notice(Notice::HintNotLogged(count + 1, error));
    }
    Ok(Hints {
        hints: problem.hints[..count].to_vec(),
        total,
        editorial_of: problem
            .folder
            .read(article::EDITORIAL)?
            .map(|_| problem.handle()),
    })
}

#[derive(Serialize)]
pub struct Submission {
    pub code: String,
}

/// A solution as code that pastes into LeetCode.
pub fn submission(session: &Session, targets: &Targets) -> Result<Submission> {
    let (problem, source) = targets::one_file(session, targets)?;
    let code = floodmark_languages::for_source(&source)?.for_leetcode(&source, &problem)?;
    Ok(Submission { code })
}
