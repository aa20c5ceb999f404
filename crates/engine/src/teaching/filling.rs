//! Fills an article's code, worked runs and slips in, from files that are judged.

use std::sync::Arc;

use crate::Session;
use floodmark_judge::approaches;
use floodmark_judge::trace::table::Cell;
use floodmark_judge::trace::worked::{Row, WorkedRun, worked_run};
use floodmark_languages::Python;
use floodmark_languages::{DRIVERS, Driver};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::approach::Approach;
use floodmark_model::problem::article::{self, Part, Run};
use floodmark_model::problem::cases::Maker;
use floodmark_model::problem::{Case, Problem, Source};
use floodmark_model::text::{clip, one_line};

const MAX_CELL_CHARS: usize = 60;

/// A longer input explains nothing, so a slip that needs one says only how large it must be.
const MAX_SLIP_CHARS: usize = 200;

/// A run of backticks that is longer than any in `text`, and at least `least` long.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// `text` as inline code, whatever it holds.
fn span(text: &str) -> String {
    let (text, fence) = (one_line(text), fence(text, 1));
    let gap = if text.contains('`') { " " } else { "" };
    format!("{fence}{gap}{text}{gap}{fence}")
}

/// The approach's code in each language that has it, with `first` ahead of the others.
pub(super) fn in_languages(
    problem: &Problem,
    approach: &Approach,
    first: [&'static dyn Driver; 2],
) -> impl Iterator<Item = Result<(&'static dyn Driver, Source)>> {
    let drivers = first.into_iter().chain(DRIVERS.iter().copied());
    drivers.filter_map(|driver| {
        let found = approaches::code(problem, approach, driver).transpose()?;
        Some(found.map(|source| (driver, source)))
    })
}

pub(super) fn has_no_code(problem: &Problem, approach: &Approach) -> Error {
    Error::new(
        format!("the approach `{}` has no code", approach.name),
        format!("write it as {}", problem.folder.shown(&approach.file("py"))),
    )
}

fn code(problem: &Problem, approach: &Approach, wanted: &'static dyn Driver) -> Result<String> {
    let found = in_languages(problem, approach, [wanted, &Python]).next();
    let (driver, source) = found.ok_or_else(|| has_no_code(problem, approach))??;
    let facts = driver.facts();
    let other = match facts.name == wanted.facts().name {
        true => String::new(),
        false => format!(", in {}", facts.title),
    };
    // The import lets an old Python read the annotations, and teaches nothing.
    let code = source
        .text
        .replace("from __future__ import annotations\n\n", "");
    let (code, fence) = (code.trim(), fence(&code, 3));
    let Approach {
        title, time, space, ..
    } = approach;
    let [time, space] = [time, space].map(|cost| cost.replace('*', "\\*"));
    Ok(format!(
        "**{title}**{other}: {time} time, {space} space.\n\n{fence}{}\n{code}\n{fence}",
        facts.name
    ))
}

fn table(run: &Run, worked: &WorkedRun) -> String {
    let has_calls = worked.rows.iter().any(|row| !row.call.is_empty());
    let has_results = worked.rows.iter().any(|row| row.result.is_some());
    let line = |call: String, cells: Vec<String>, result: String| {
        let all = has_calls.then_some(call).into_iter().chain(cells);
        let all = all.chain(has_results.then_some(result));
        let escaped = Vec::from_iter(all.map(|it| it.replace('|', "\\|")));
        format!("| {} |\n", escaped.join(" | "))
    };
    let value = |text: &str| match text {
        "" => String::new(),
        _ => span(&clip(text, MAX_CELL_CHARS)),
    };
    let body = |row: &Row| {
        let cells = row.cells.iter().map(|cell| match cell {
            Cell::Absent => String::new(),
            Cell::Same => "same".to_owned(),
            Cell::Text(text) => value(text),
        });
        let call = "· ".repeat(row.nesting) + &value(&row.call);
        let result = value(row.result.as_deref().unwrap_or_default());
        line(call, cells.collect(), result)
    };
    let names = run.variables.iter().map(|name| span(name));
    let rule = || "---".to_owned();
    line("call".to_owned(), names.collect(), "returns".to_owned())
        + &line(rule(), vec![rule(); run.variables.len()], rule())
        + &String::from_iter(worked.rows.iter().map(body))
}

/// Python's trace needs no compiler, so it is tried first. A machine without it has the reader's language.
fn worked(
    session: &Session,
    problem: &Arc<Problem>,
    (approach, run): (&Approach, &Run),
    wanted: &'static dyn Driver,
) -> Result<String> {
    let (mut grader, mut trouble) = (session.grader(problem)?, None);
    for found in in_languages(problem, approach, [&Python, wanted]).take(2) {
        match worked_run(&mut grader, found?.1, run) {
            Ok(worked) => {
                let (input, answer) = (span(run.input), span(&worked.answer));
                let table = table(run, &worked);
                return Ok(format!("On {input}:\n\n{table}\nThe answer is {answer}."));
            }
            Err(error) => _ = trouble.get_or_insert(error),
        }
    }
    session.supervisor.check()?;
    let trouble = trouble.unwrap_or_else(|| has_no_code(problem, approach));
    session.notice(crate::Notice::Skipped(trouble));
    Ok(format!("Try it by hand on {}.", span(run.input)))
}

fn evidence(problem: &Problem, case: Option<&Case>) -> String {
    let shown = case.and_then(|case| {
        let input = problem.signature().input_line(&case.input());
        Some((input, case.answer()?.to_string()))
    });
    match shown {
        Some((input, answer)) if input.len() + answer.len() <= MAX_SLIP_CHARS => {
            format!(
                "Try {}, where the answer is {}.",
                span(&input),
                span(&answer)
            )
        }
        _ => "It takes a larger input to show this.".to_owned(),
    }
}

/// Each recorded mistake, with the smallest stored input on which it fails.
fn slips(problem: &Problem) -> Result<String> {
    let suite = problem.suite_of(|stem| stem == "generated")?;
    let mut lines = Vec::new();
    for mistake in &suite.traces {
        let fails = |case: &&Case| {
            case.origin.maker != Maker::Recipe && mistake.wrong.contains_key(&case.position)
        };
        let failed = suite.cases.iter().filter(fails);
        let smallest = failed.min_by_key(|case| case.arguments.len());
        let mut letters = mistake.hint.trim_end_matches('.').chars();
        let initial = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
        let (rest, evidence) = (letters.as_str(), evidence(problem, smallest));
        lines.push(format!("- {initial}{rest}. {evidence}"));
    }
    Ok(match lines[..] {
        [] => String::new(),
        _ => format!("Test your code against these:\n\n{}", lines.join("\n")),
    })
}

/// The article as plain Markdown, with its code in `wanted` where it has that language.
pub(super) fn filled(
    session: &Session,
    problem: &Arc<Problem>,
    source: &Source,
    wanted: &'static dyn Driver,
) -> Result<String> {
    let approaches = problem.approaches()?;
    let named = |name| {
        approaches
            .named(name)
            .map_err(|it| it.within(source.name.clone()))
    };
    let mut markdown = String::new();
    for part in article::parts(source)? {
        markdown += &match part {
            Part::Text(line) => line.to_owned(),
            Part::Code(name) => code(problem, named(name)?, wanted)?,
            Part::Run(run) => worked(session, problem, (named(run.approach)?, &run), wanted)?,
            Part::Slips => slips(problem)?,
        };
        markdown.push('\n');
    }
    Ok(markdown)
}

#[cfg(test)]
#[test]
fn a_value_cannot_leave_its_code_span() {
    assert_eq!(span("a"), "`a`");
    assert_eq!(span("\"``<b>\""), "``` \"``<b>\" ```");
}
