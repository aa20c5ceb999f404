//! Lessons: one for each pattern, a list's own, and a page on each language's library.

use std::sync::Arc;

use serde::Serialize;

use super::filling::filled;
use crate::Session;
use crate::browse::to_spoil;
use crate::listing::Row;
use floodmark_model::advice::quoted;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::article::LESSON;
use floodmark_model::problem::{DIFFICULTIES, Problem};

/// The lesson on what a language's library offers.
const LIBRARY: &str = "library";

#[derive(Serialize)]
pub struct Lesson {
    pub topic: String,
    /// Markdown.
    pub lesson: String,
    /// The problems that it ends by listing, from easy to hard.
    #[serde(skip)]
    pub practice: Vec<Row>,
}

impl Lesson {
    /// The Markdown without its list of problems, for a front end that shows them in its own way.
    pub fn teaching(&self) -> &str {
        let list = practice_list(&self.practice);
        self.lesson.strip_suffix(&list).unwrap_or(&self.lesson)
    }
}

#[derive(Serialize)]
pub struct Title {
    pub name: String,
    pub title: String,
}

#[derive(Serialize)]
pub struct Lessons {
    pub lessons: Vec<Title>,
}

pub fn lessons(session: &Session) -> Result<Lessons> {
    let mut lessons = Vec::new();
    for name in session.workspace.lesson_names() {
        let title = session.workspace.lesson(&name)?.title;
        lessons.push(Title { name, title });
    }
    lessons.push(Title {
        name: LIBRARY.to_owned(),
        title: "What your language's library offers".to_owned(),
    });
    Ok(Lessons { lessons })
}

pub fn library(session: &Session, lang: Option<&str>) -> Result<Lesson> {
    let facts = session.language(lang)?.facts();
    Ok(Lesson {
        topic: format!("The library of {}", facts.title),
        lesson: session.workspace.library_page(facts.name)?,
        practice: Vec::new(),
    })
}

/// The problems whose main approach has `pattern`, from easy to hard.
fn practice(session: &Session, pattern: &str) -> Result<Vec<Row>> {
    let (mut problems, progress) = session.everything()?;
    problems.retain(|problem| {
        let approaches = problem.approaches().unwrap_or_default();
        approaches.main().is_some_and(|it| it.pattern == pattern)
            && !session.is_in_interview(problem.name())
    });
    problems.sort_by_key(|it| {
        DIFFICULTIES
            .iter()
            .position(|name| it.difficulty.as_deref() == Some(name))
    });
    let row = |problem: Problem| Row {
        standing: progress.standing(problem.name()),
        problem,
    };
    Ok(problems.into_iter().map(row).collect())
}

fn practice_list(rows: &[Row]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let mut markdown = "\n## Its problems\n\n".to_owned();
    for difficulty in DIFFICULTIES {
        let is_of_it = |it: &&Row| it.problem.difficulty.as_deref() == Some(difficulty);
        let named = rows
            .iter()
            .filter(is_of_it)
            .map(|Row { problem, standing }| {
                let mark = if standing.solved { " ✓" } else { "" };
                format!("{} ({}){mark}", problem.title, problem.handle())
            });
        let names = Vec::from_iter(named).join(", ");
        if !names.is_empty() {
            markdown += &format!("- **{difficulty}:** {names}\n");
        }
    }
    markdown
}

/// The lesson on a pattern, by its name or a part of that.
pub fn lesson(session: &Session, query: &str, lang: Option<&str>) -> Result<Lesson> {
    if query.trim().eq_ignore_ascii_case(LIBRARY) {
        return library(session, lang);
    }
    let pattern = Arc::new(session.workspace.lesson(query)?);
    let mut lesson = match pattern.folder.read(LESSON)? {
        Some(source) => filled(session, &pattern, &source, session.language(lang)?)?,
        None => String::new(),
    };
    let practice = practice(session, pattern.name())?;
    lesson += &practice_list(&practice);
    Ok(Lesson {
        topic: pattern.title.clone(),
        lesson,
        practice,
    })
}

/// The lesson of a list's topic that holds the problem, or else the one on its main approach's pattern.
/// It teaches the topic and not the problem, so reading it does not count as help.
pub fn lesson_of(session: &Session, query: &str, lang: Option<&str>) -> Result<Lesson> {
    let problem = to_spoil(session, query)?;
    let pattern = problem.approaches()?.main().map(|it| it.pattern.clone());
    let pattern = pattern.filter(|it| session.workspace.lesson_names().contains(it));
    match (session.workspace.taught_topic(problem.name()), pattern) {
        (Some(topic), pattern) => {
            let more = pattern.map(|it| quoted(&["lesson", &it]));
            let more = more.map(|it| format!("\n{it} has the general pattern, with a template.\n"));
            Ok(Lesson {
                topic: topic.name,
                lesson: topic.lesson.unwrap_or_default() + &more.unwrap_or_default(),
                practice: Vec::new(),
            })
        }
        (None, Some(pattern)) => lesson(session, &pattern, lang),
        (None, None) => Err(Error::new(
            format!("{} is in no topic that has a lesson", problem.name()),
            format!(
                "ask for `--hint` or `--editorial`; {} lists the lessons",
                quoted(&["lesson"])
            ),
        )),
    }
}
