//! One problem: its statement, its hints and the earlier attempts.

use serde::{Deserialize, Serialize};

use super::cases::{TypedCase, input_text};
use super::today::{Place, Row};
use super::{Html, OfProblem};
use crate::context::Context;
use floodmark_engine::wording::{amounts, values};
use floodmark_engine::{browse, desk, versions};
use floodmark_judge::replay::has_replay;
use floodmark_model::error::Result;
use floodmark_model::problem::article::EDITORIAL;
use floodmark_model::problem::{Case, Problem};

/// A saved case that is longer than this is judged, but not put in the box for cases.
const MAX_CASE_BYTES: usize = 20_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    values: Html,
    note: Option<Html>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statement {
    text: Html,
    examples: Vec<Example>,
    constraints: Vec<String>,
}

impl Statement {
    pub fn of(statement: &browse::Statement) -> Self {
        let problem = &statement.problem;
        let example = |case: &Case| {
            let mut shown = values::input(problem, &case.input(), None);
            if let Some(answer) = case.answer() {
                shown.append(values::answer(problem, "answer", &answer));
            }
            Example {
                values: shown.into(),
                note: case.note.as_deref().map(Html::of_markdown),
            }
        };
        Self {
            text: Html::of_markdown(&statement.text),
            examples: statement.examples.iter().map(example).collect(),
            constraints: values::constraints(problem),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Desk {
    row: Row,
    url: Option<String>,
    statement: Statement,
    /// The hints that have been taken.
    hints: Vec<Html>,
    hint_count: usize,
    /// The examples, and then the cases that the user has saved.
    cases: Vec<TypedCase>,
    files: Vec<String>,
    languages: Vec<&'static str>,
    has_lesson: bool,
    has_editorial: bool,
    has_replay: bool,
    /// Whether it is an import that has no right solution yet.
    lacks_reference: bool,
    is_in_interview: bool,
    is_in_review: bool,
}

fn typed(problem: &Problem, case: &Case) -> TypedCase {
    TypedCase {
        name: case.name.clone(),
        text: input_text(problem, &case.input()),
        expected: case.answer().map(|it| it.to_string()).unwrap_or_default(),
    }
}

pub fn problem(context: &Context, request: OfProblem) -> Result<Desk> {
    let statement = browse::statement(context, &request.problem, None)?;
    let problem = &statement.problem;
    let desk = desk::desk(context, problem)?;
    let is_in_interview = context.is_in_interview(problem.name());
    let cases = statement.examples.iter().chain(&desk.own_cases);
    let cases = cases.filter(|case| case.arguments.len() <= MAX_CASE_BYTES);
    Ok(Desk {
        row: Row::of(problem, &desk.standing, desk.today),
        url: problem.url().filter(|_| !is_in_interview),
        statement: Statement::of(&statement),
        hints: desk.hints.iter().map(|it| Html::of_markdown(it)).collect(),
        hint_count: if is_in_interview {
            0
        } else {
            problem.hints.len()
        },
        cases: cases.map(|case| typed(problem, case)).collect(),
        files: desk.files,
        languages: desk.languages.iter().map(|facts| facts.name).collect(),
        has_lesson: statement.has_lesson,
        has_editorial: !is_in_interview && problem.folder.read(EDITORIAL)?.is_some(),
        has_replay: !is_in_interview && has_replay(problem),
        lacks_reference: problem.reference(floodmark_languages::is_code)?.is_none(),
        is_in_interview,
        is_in_review: desk.standing.open_review().is_some(),
    })
}

/// Takes one more hint.
pub fn hint(context: &Context, request: OfProblem) -> Result<Vec<Html>> {
    let taken = browse::hints(context, &request.problem, None)?;
    Ok(taken.hints.iter().map(|it| Html::of_markdown(it)).collect())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    number: usize,
    time: String,
    file: String,
    verdict: String,
    is_kept: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempts {
    time_spent: Option<String>,
    attempts: Vec<Attempt>,
}

pub fn attempts(context: &Context, request: OfProblem) -> Result<Attempts> {
    context.withhold_in_interview(&request.problem)?;
    let all = versions::list(context, &request.problem)?;
    let attempt = |it: versions::Judged| Attempt {
        number: it.number,
        time: it.time.to_rfc3339(),
        file: it.file,
        verdict: it.verdict,
        is_kept: it.lines.is_some(),
    };
    Ok(Attempts {
        time_spent: (all.seconds_spent > 0).then(|| amounts::time_spent(all.seconds_spent)),
        attempts: all.attempts.into_iter().map(attempt).collect(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfAttempt {
    problem: String,
    number: usize,
}

/// An attempt's code.
pub fn attempt(context: &Context, request: OfAttempt) -> Result<String> {
    context.withhold_in_interview(&request.problem)?;
    Ok(versions::read(context, &request.problem, Some(request.number))?.code)
}

pub fn restore(context: &Context, request: OfAttempt) -> Result<Place> {
    context.withhold_in_interview(&request.problem)?;
    let restored = versions::restore(context, &request.problem, request.number)?;
    Ok(Place {
        problem: restored.problem,
        file: Some(restored.file),
    })
}
