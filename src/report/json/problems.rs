//! `list`, `show`, `start` and `next`.

use serde::Serialize;

use super::cases::{self, Case};
use floodmark_engine::agenda::Reason;
use floodmark_engine::browse::{self, Row};
use floodmark_engine::listing::{Entry, Listing, Summary, Tally};
use floodmark_engine::{next, review, starter};
use floodmark_model::problem::Problem;
use floodmark_study::Workspace;
use floodmark_study::lists::Item;
use floodmark_study::progress::{Kind, Standing};

#[derive(Serialize)]
struct Identity<'a> {
    problem: &'a str,
    number: Option<u64>,
    title: &'a str,
    difficulty: &'a Option<String>,
    tags: &'a [String],
    url: Option<String>,
}

fn identity(problem: &Problem) -> Identity<'_> {
    Identity {
        problem: problem.name(),
        number: problem.number,
        title: &problem.title,
        difficulty: &problem.difficulty,
        tags: &problem.tags,
        url: problem.url(),
    }
}

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    identity: Identity<'a>,
    #[serde(flatten)]
    standing: &'a Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<&'a str>,
}

fn listed<'a>(row: &'a Row, topic: Option<&'a str>) -> Listed<'a> {
    Listed {
        identity: identity(&row.problem),
        standing: &row.standing,
        topic,
    }
}

#[derive(Serialize)]
pub struct List<'a> {
    problems: Vec<Listed<'a>>,
}

pub fn list(rows: &[Row]) -> List<'_> {
    List {
        problems: rows.iter().map(|row| listed(row, None)).collect(),
    }
}

#[derive(Serialize)]
struct Topic<'a> {
    topic: &'a str,
    #[serde(flatten)]
    tally: Tally,
    /// Its problems that the workspace lacks.
    not_imported: Vec<&'a Item>,
}

#[derive(Serialize)]
pub struct StudyList<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    topics: Vec<Topic<'a>>,
    problems: Vec<Listed<'a>>,
}

pub fn study_list(listing: &Listing) -> StudyList<'_> {
    let topics = listing.topics.iter().map(|topic| Topic {
        topic: &topic.name,
        tally: topic.tally,
        not_imported: topic.entries.iter().filter_map(Entry::missing).collect(),
    });
    let problems = listing
        .rows()
        .map(|(topic, row)| listed(row, Some(&topic.name)));
    StudyList {
        summary: &listing.summary,
        topics: topics.collect(),
        problems: problems.collect(),
    }
}

#[derive(Serialize)]
pub struct Statement<'a> {
    #[serde(flatten)]
    identity: Identity<'a>,
    statement: &'a str,
    signature: &'a str,
    /// As they were written, understood or not.
    constraints: Vec<&'a String>,
    constraints_in_words: Vec<String>,
    examples: Vec<Case<'a>>,
}

pub fn statement(shown: &browse::Statement) -> Statement<'_> {
    let problem = &shown.problem;
    Statement {
        identity: identity(problem),
        statement: &shown.text,
        signature: &shown.signature,
        constraints: problem
            .constraint_lines
            .iter()
            .chain(&problem.not_understood)
            .collect(),
        constraints_in_words: problem.constraints_in_words(),
        examples: cases::each(problem, &shown.examples),
    }
}

#[derive(Default, Serialize)]
pub struct Started<'a> {
    problem: Option<&'a str>,
    file: Option<String>,
    created: bool,
}

pub fn started<'a>(workspace: &Workspace, started: &'a starter::Started) -> Started<'a> {
    Started {
        problem: Some(started.problem.name()),
        file: Some(workspace.relative(&started.path)),
        created: started.created,
    }
}

#[derive(Serialize)]
pub struct Review<'a> {
    #[serde(flatten)]
    started: Started<'a>,
    note: Option<&'a str>,
}

pub fn review<'a>(workspace: &Workspace, begun: &'a review::Begun) -> Review<'a> {
    Review {
        started: started(workspace, &begun.started),
        note: begun.note.as_deref(),
    }
}

/// With nothing left to do, its values are null.
#[derive(Serialize)]
pub struct Next<'a> {
    #[serde(flatten)]
    started: Started<'a>,
    reason: Option<Reason>,
    kind: Option<Kind>,
    topic: Option<&'a str>,
    note: Option<&'a str>,
}

pub fn next<'a>(workspace: &Workspace, next: &'a next::Next) -> Next<'a> {
    let assignment = next.assignment.as_ref();
    Next {
        started: assignment
            .map(|it| started(workspace, &it.started))
            .unwrap_or_default(),
        reason: assignment.map(|it| it.step.reason),
        kind: assignment.map(|it| it.step.kind),
        topic: assignment.and_then(|it| it.step.topic.as_deref()),
        note: assignment.and_then(|it| it.note.as_deref()),
    }
}
