//! `problem import`, `new`, `generate` and `check`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use super::judging::judge_groups;
use super::starter::plain_name;
use super::{Event, Notice, Session};
use crate::author::check::{Depth, Finding, Level};
use crate::author::generate::{Generated, Options, unverified_warning};
use crate::author::{self, scaffold};
use crate::error::{Error, Result};
use crate::judge::Verdict;
use crate::judge::batch::{Group, in_parallel};
use crate::problem::{MANIFEST, Problem, Source, shown};
use crate::{disk, language};

/// A problem's new folder.
#[derive(Serialize)]
pub struct Created {
    pub problem: String,
    pub path: String,
}

/// Writes a new problem's folder, unless its name or number is taken.
fn create(session: &Session, name: &str, files: &[(String, String)]) -> Result<Created> {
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
        path: shown(&path),
    })
}

pub fn new(session: &Session, name: &str, language: &str) -> Result<Created> {
    create(session, name, &scaffold::template(name, language)?)
}

pub struct Import {
    pub created: Created,
    pub problem: Arc<Problem>,
    pub examples: usize,
    /// How answers are compared, in words.
    pub comparison: String,
    pub warnings: Vec<String>,
}

/// Judges a new problem's reference on its examples.
fn try_reference(session: &Session, import: &Import, reference: Source) -> Result<()> {
    let group = Group {
        problem: import.problem.clone(),
        sources: vec![Arc::new(reference)],
    };
    for judgement in judge_groups(session, vec![group], |_| false)?.judgements {
        if judgement.verdict != Verdict::Accepted {
            session.notice(Notice::ReferenceFails {
                verdict: judgement.verdict,
                folder: import.created.path.clone(),
            });
        }
    }
    Ok(())
}

/// Writes what the importer made as a problem's folder.
pub fn import(
    session: &Session,
    imported: author::import::Imported,
    name: Option<&str>,
    reference: Option<Source>,
) -> Result<Import> {
    let mut files = imported.files;
    files.push((MANIFEST.to_owned(), imported.manifest.to_toml()));
    if let Some(source) = &reference {
        let ending = language::for_source(source)?.facts().extensions[0];
        files.push((format!("reference/reference.{ending}"), source.text.clone()));
    }
    let name = name.unwrap_or(&imported.folder);
    let import = Import {
        created: create(session, name, &files)?,
        problem: Arc::new(session.workspace.catalog.load(name)?),
        examples: imported.examples,
        comparison: imported.comparison,
        warnings: imported.warnings,
    };
    let warnings = import.warnings.iter().cloned();
    for warning in warnings.chain(unverified_warning(&import.problem)) {
        session.notice(Notice::Authoring(warning));
    }
    match reference {
        Some(reference) => try_reference(session, &import, reference)?,
        None => session.notice(Notice::NeedsReference(import.created.path.clone())),
    }
    Ok(import)
}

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
        let task = session.task(name);
        let progress = |step: &str, done| task.advance(&format!("{name}: {step}"), done);
        let made = author::generate::generate(session.tools()?, &problem, options, &progress)?;
        for warning in &made.warnings {
            session.notice(Notice::Authoring(warning.clone()));
        }
        let problem = name.to_owned();
        let generation = Generation { problem, made };
        session.tell(Event::Generated(&generation));
        all.push(generation);
    }
    Ok(all)
}

#[derive(Serialize)]
pub struct Checked {
    pub problem: String,
    pub sound: bool,
    pub findings: Vec<Finding>,
}

fn check_one(session: &Session, name: &str, depth: Depth) -> Result<Checked> {
    let findings = match session.workspace.catalog.load(name) {
        Ok(problem) => author::check::check(session.tools()?, &Arc::new(problem), depth)?,
        Err(error) => vec![Level::Failure.saying(error.to_string())],
    };
    let checked = Checked {
        problem: name.to_owned(),
        sound: findings.iter().all(|it| it.level != Level::Failure),
        findings,
    };
    session.tell(Event::Checked(&checked));
    Ok(checked)
}

/// With no queries, checks every problem.
pub fn check(session: &Session, queries: &[String], depth: Depth) -> Result<Vec<Checked>> {
    let catalog = &session.workspace.catalog;
    let names: Result<Vec<&str>> = match queries {
        [] => Ok(catalog.names().collect()),
        _ => queries.iter().map(|query| catalog.resolve(query)).collect(),
    };
    let names = names?;
    // Opened here, so that the threads do not each open their own.
    session.tools()?;
    let task = session.task("checking");
    let finished = AtomicUsize::new(0);
    let all = in_parallel(&names, |name| {
        let checked = check_one(session, name, depth);
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        task.advance(name, done as f64 / names.len() as f64);
        checked
    });
    all.into_iter().collect()
}
