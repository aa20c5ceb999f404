//! `problem new`, `generate` and `check`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use super::starter::plain_name;
use super::{Event, Notice, Session};
use floodmark_judge::author::check::{Depth, Finding, Level};
use floodmark_judge::author::generate::{Generated, Options};
use floodmark_judge::author::{self, scaffold};
use floodmark_judge::batch::in_parallel;
use floodmark_languages::Toolbox;
use floodmark_model::catalogue::LESSONS;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};

/// A problem's new folder.
#[derive(Serialize)]
pub struct Created {
    pub problem: String,
    pub path: String,
}

/// Writes a new problem's folder, unless its name or number is taken.
pub(super) fn create(session: &Session, name: &str, files: &[(String, String)]) -> Result<Created> {
    let catalog = &session.workspace.catalog;
    if let Some(taken) = catalog.holder_of(plain_name(name, "the problem")?) {
        return Err(Error::new(
            format!("the problem {taken} exists already, and floodmark never overwrites one"),
            "choose another name (for an import, with --name)",
        ));
    }
    let path = catalog.root.join(name);
    disk::create_folder(&path, files)?;
    Ok(Created {
        problem: name.to_owned(),
        path: session.workspace.shown(&path),
    })
}

pub fn new(session: &Session, name: &str, language: &str) -> Result<Created> {
    create(session, name, &scaffold::template(name, language)?)
}

#[derive(Clone)]
pub struct Generation {
    pub problem: String,
    pub made: Generated,
}

pub fn generate(
    session: &Session,
    queries: &[String],
    options: Options,
) -> Result<Vec<Generation>> {
    let mut all = Vec::new();
    for query in queries {
        let problem = Arc::new(session.workspace.catalog.find(query)?);
        let name = problem.name();
        session.refuse_in_interview(name)?;
        let task = session.task(name);
        let progress = |step: &str, done| task.advance(&format!("{name}: {step}"), done);
        let made = author::generate::generate(session.tools()?, &problem, options, &progress)?;
        for warning in &made.warnings {
            session.notice(Notice::Authoring(warning.clone()));
        }
        let problem = name.to_owned();
        let generation = Generation { problem, made };
        session.tell(Event::Generated(generation.clone()));
        all.push(generation);
    }
    Ok(all)
}

#[derive(Clone, Serialize)]
pub struct Checked {
    pub problem: String,
    pub sound: bool,
    pub findings: Vec<Finding>,
}

fn check_one(session: &Session, tools: &Toolbox, name: &str, depth: Depth) -> Result<Checked> {
    let workspace = &session.workspace;
    let loaded = match name.strip_prefix(LESSONS) {
        Some(lesson) => workspace.lesson(lesson),
        None => workspace.catalog.load(name),
    };
    let findings = match loaded {
        Ok(problem) => {
            let patterns = workspace.lesson_names();
            author::check::check(tools, &Arc::new(problem), depth, &patterns)?
        }
        Err(error) => vec![Level::Failure.saying(error.to_string())],
    };
    let checked = Checked {
        problem: name.to_owned(),
        sound: findings.iter().all(|it| it.level != Level::Failure),
        findings,
    };
    session.tell(Event::Checked(checked.clone()));
    Ok(checked)
}

/// With no queries, checks every problem and every lesson. A lesson is named as `lessons/heap`.
pub fn check(session: &Session, queries: &[String], depth: Depth) -> Result<Vec<Checked>> {
    let catalog = &session.workspace.catalog;
    let lessons = session.workspace.lesson_names().into_iter();
    let lessons = Vec::from_iter(lessons.map(|name| format!("{LESSONS}{name}")));
    let lessons = || lessons.iter().map(String::as_str);
    let resolve = |query: &String| match lessons().find(|it| *it == query.trim_end_matches('/')) {
        Some(lesson) => Ok(lesson),
        None => catalog.resolve(query),
    };
    let names: Result<Vec<&str>> = match queries {
        [] => Ok(catalog.names().chain(lessons()).collect()),
        _ => queries.iter().map(resolve).collect(),
    };
    let mut names = names?;
    for name in Vec::from_iter(names.extract_if(.., |name| session.is_in_interview(name))) {
        if !queries.is_empty() {
            session.refuse_in_interview(name)?;
        }
        session.notice(Notice::InInterview(name.to_owned()));
    }
    // One javac and one TypeScript compiler then serve all the references.
    let tools = session
        .open_toolbox(session.teller_of_waits())?
        .keeping_compilers();
    let task = session.task("checking");
    let finished = AtomicUsize::new(0);
    let all = in_parallel(&names, |name| {
        let checked = check_one(session, &tools, name, depth);
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        task.advance(name, done as f64 / names.len() as f64);
        checked
    });
    all.into_iter().collect()
}
