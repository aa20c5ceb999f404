//! One problem as an editor opens it: how the user stands on it, its files, and the one to edit.

use std::path::PathBuf;

use chrono::NaiveDate;

use super::starter::{self, Started, Style};
use super::{Session, editing, next, review, targets};
use floodmark_languages::Facts;
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text;
use floodmark_study::discover::files_under;
use floodmark_study::history::samples;
use floodmark_study::progress::Standing;

pub struct Desk {
    pub standing: Standing,
    pub today: NaiveDate,
    /// The problem's solutions, by their names within the workspace.
    pub files: Vec<String>,
    /// The languages in which LeetCode offers it.
    pub languages: Vec<&'static Facts>,
    /// The cases that the user has saved. An interview withholds them, and the hints.
    pub own_cases: Vec<Case>,
    /// The hints that have been taken.
    pub hints: Vec<String>,
}

fn files_of(session: &Session, problem: &Problem) -> Vec<PathBuf> {
    let workspace = &session.workspace;
    let (mut files, _) = files_under(&workspace.solutions(), targets::is_code);
    files.retain(|file| {
        workspace.problem_of(file) == Some(problem.name())
            && editing::path_of(session, &workspace.relative(file)).is_ok()
            && !text::read(file).is_ok_and(|code| samples::is_sample(&code))
    });
    files
}

pub fn desk(session: &Session, problem: &Problem) -> Result<Desk> {
    let progress = session.progress()?;
    let standing = progress.standing(problem.name());
    let drivers = floodmark_languages::DRIVERS.iter();
    let offered = drivers.filter(|driver| driver.takes(problem));
    let files = files_of(session, problem);
    let (mut own_cases, mut hints) = (Vec::new(), Vec::new());
    if !session.is_in_interview(problem.name()) {
        own_cases = problem.suite_of(|stem| stem == "custom")?.cases;
        hints.extend(problem.hints.iter().take(standing.hints_seen).cloned());
    }
    Ok(Desk {
        standing,
        today: progress.today,
        files: files
            .iter()
            .map(|it| session.workspace.relative(it))
            .collect(),
        languages: offered.map(|driver| driver.facts()).collect(),
        own_cases,
        hints,
    })
}

pub struct Opened {
    pub file: String,
    pub language: &'static str,
    /// The file's text, or a starter if there is no file yet.
    pub text: String,
    pub exists: bool,
}

/// The interview's file, else an open review's, else the one that was saved last, else a new one.
fn file_to_edit(session: &Session, problem: &Problem, style: &Style) -> Result<PathBuf> {
    let workspace = &session.workspace;
    let progress = session.progress()?;
    if let Some(file) = progress.standing(problem.name()).open_review() {
        let path = workspace.root.join(file);
        if starter::suits(&path, style)? {
            return Ok(path);
        }
        // An old solution in the other language would give the review away.
        if style.lang.is_some() {
            return Ok(review::begin(session, problem.clone(), &progress, style)?.path);
        }
    }
    let mut files = files_of(session, problem);
    files.sort_by_key(|file| targets::last_saved(file));
    while let Some(file) = files.pop() {
        if starter::suits(&file, style)? {
            return Ok(file);
        }
    }
    let driver = session.language_for(problem, style.lang)?;
    let usual = starter::usual_stem(session, problem, None)?;
    let stem = usual.file_name().unwrap_or_default().to_string_lossy();
    Ok(starter::blank_path(
        problem,
        driver,
        usual.parent().unwrap_or(&usual),
        &stem,
    ))
}

/// Opens `file`, or else the one that suits. Reading a problem does not begin it, so a new starter
/// is not written until it is edited.
pub fn open(session: &Session, query: &str, file: Option<&str>, style: &Style) -> Result<Opened> {
    let workspace = &session.workspace;
    let problem = workspace.catalog.find(query)?;
    let interview = workspace.interview().ok().flatten();
    let mut questions = interview.into_iter().flat_map(|it| it.questions);
    let asked = questions.find(|it| it.problem == problem.name());
    let file = match asked.map(|it| it.file).or(file.map(str::to_owned)) {
        Some(file) => file,
        None => workspace.relative(&file_to_edit(session, &problem, style)?),
    };
    let saved = editing::read(session, &file)?;
    let ending = file.rsplit('.').next().unwrap_or_default();
    let driver = floodmark_languages::named(ending)?;
    Ok(Opened {
        language: driver.facts().name,
        exists: saved.is_some(),
        text: match saved {
            Some(text) => text,
            None => starter::text(session, &problem, driver, style)?,
        },
        file,
    })
}

/// What a new file would begin with.
pub fn blank(session: &Session, query: &str, style: &Style) -> Result<String> {
    let problem = session.workspace.catalog.find(query)?;
    session.refuse_in_interview(problem.name())?;
    let driver = session.language_for(&problem, style.lang)?;
    starter::text(session, &problem, driver, style)
}

/// Takes up a problem as `next` would if the plan had chosen it.
pub fn take_up(session: &Session, query: &str, style: &Style) -> Result<Started> {
    let problem = session.workspace.catalog.find(query)?;
    session.refuse_in_interview(problem.name())?;
    next::hand_out(session, problem, &session.progress()?, style)
}
