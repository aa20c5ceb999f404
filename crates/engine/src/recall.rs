//! `recall`: a review of two minutes, in which the user says the approach and writes no code.

use chrono::NaiveDate;
use serde::Serialize;

use super::browse::to_spoil;
use super::listing::Listing;
use super::review::Version;
use super::{Session, journal, versions};
use floodmark_model::advice::quoted;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Problem;
use floodmark_model::problem::article::{self, Part};
use floodmark_study::history::{Attempt, Entry, Event, Rating};
use floodmark_study::planner::Planner;

/// The headings under which an editorial has its idea.
const IDEA_HEADINGS: [&str; 2] = ["## The approach", "## The observation"];

#[derive(Serialize)]
pub struct Waiting {
    /// The problems to recall now, the likeliest to be forgotten first.
    pub problems: Vec<String>,
    /// How many more are ready, beyond today's share.
    pub beyond: usize,
}

/// Today's share of the recalls, or the first `count` of them.
pub fn waiting(session: &Session, count: Option<usize>) -> Result<Waiting> {
    let (listing, progress) = Listing::read(session, None)?;
    let items = listing.items();
    let planner = Planner::new(&items, &progress);
    let ready = planner.recalls();
    let share = ready.iter().take(count.unwrap_or(planner.recalls_left()));
    let problems = Vec::from_iter(share.map(|&name| name.to_owned()));
    Ok(Waiting {
        beyond: ready.len() - problems.len(),
        problems,
    })
}

#[derive(Serialize)]
pub struct Example {
    pub input: String,
    pub answer: Option<String>,
}

/// The statement, with nothing that names the approach.
#[derive(Serialize)]
pub struct Question {
    pub problem: String,
    pub title: String,
    pub handle: String,
    /// Markdown.
    pub statement: String,
    pub example: Option<Example>,
    pub constraints: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    /// The main approach's pattern, or else the problem's tags.
    pub pattern: Vec<String>,
    /// The target costs, such as `O(n)`.
    pub time: Option<String>,
    pub space: Option<String>,
    /// Markdown: the editorial's idea, or else the last hint.
    pub idea: Option<String>,
    pub note: Option<String>,
    /// The user's latest code that solved it.
    pub solution: Option<Version>,
}

fn solved(session: &Session, query: &str) -> Result<Problem> {
    let problem = to_spoil(session, query)?;
    let history = session.workspace.history_of(&[problem.name()])?;
    if !history
        .iter()
        .filter_map(Entry::attempt)
        .any(Attempt::solves)
    {
        let what = format!(
            "{} is not solved yet, so there is nothing to recall",
            problem.name()
        );
        let help = format!("{} begins it", quoted(&["start", &problem.handle()]));
        return Err(Error::new(what, help));
    }
    Ok(problem)
}

pub fn question(session: &Session, query: &str) -> Result<Question> {
    let problem = solved(session, query)?;
    let statement = problem.folder.read("statement.md")?;
    let examples = problem.suite_of(|stem| stem == "examples")?.cases;
    Ok(Question {
        problem: problem.name().to_owned(),
        title: problem.heading(),
        handle: problem.handle(),
        statement: statement.map(|source| source.text).unwrap_or_default(),
        example: examples.first().map(|case| Example {
            input: problem.signature().input_line(&case.input()),
            answer: case.answer().map(|answer| answer.to_string()),
        }),
        constraints: problem.constraints.in_words(),
    })
}

fn idea(problem: &Problem) -> Result<Option<String>> {
    let Some(editorial) = problem.folder.read(article::EDITORIAL)? else {
        return Ok(problem.hints.last().cloned());
    };
    let lines = article::parts(&editorial)?.into_iter();
    let prose = String::from_iter(lines.filter_map(|part| match part {
        Part::Text(line) => Some(format!("{line}\n")),
        Part::Code(_) | Part::Run(_) | Part::Slips => None,
    }));
    let text = match IDEA_HEADINGS.iter().find_map(|it| prose.split_once(it)) {
        Some((_, rest)) => {
            let body = rest.split_once('\n').map_or(rest, |(_, body)| body);
            body.split("\n## ").next().unwrap_or(body)
        }
        None => &prose,
    };
    Ok(Some(text.trim().to_owned()))
}

pub fn answer(session: &Session, query: &str) -> Result<Answer> {
    let problem = solved(session, query)?;
    let main = problem.approaches()?.main().map(|it| it.pattern.clone());
    Ok(Answer {
        time: problem.method.time.as_ref().map(ToString::to_string),
        space: problem.method.space.as_ref().map(ToString::to_string),
        idea: idea(&problem)?,
        note: journal::entries(session, problem.name()),
        solution: versions::last_to_solve(session, problem.name())?,
        pattern: main.map_or(problem.tags, |pattern| vec![pattern]),
    })
}

#[derive(Serialize)]
pub struct Rated {
    pub problem: String,
    pub rating: Rating,
    /// The day of the next review, which a problem that is set aside does not have.
    pub due: Option<NaiveDate>,
    /// Whether it then comes back to be coded.
    pub rewrite: bool,
}

pub fn rate(session: &Session, query: &str, rating: Rating) -> Result<Rated> {
    let problem = solved(session, query)?.name().to_owned();
    session.record(&problem, Event::Recall { rating })?;
    let (listing, progress) = Listing::read(session, None)?;
    let standing = progress.standing(&problem);
    Ok(Rated {
        problem,
        rating,
        due: standing.due,
        rewrite: Planner::new(&listing.items(), &progress).is_coded_next(&standing),
    })
}
