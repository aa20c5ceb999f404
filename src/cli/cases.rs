//! `case add` and `case list`.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::json;

use super::args::CaseAdd;
use super::{Context, Status, output};
use crate::error::Error;
use crate::judge::panel::Panel;
use crate::problem::case_writer::Added;
use crate::problem::{Case, Problem, pasted, shown};
use crate::report::draw::short;
use crate::report::{json, problem as render};
use crate::text::{self, one_line};

/// Gives `case` its expected value: the one written, if the reference allows it, or else the reference's.
fn settle(
    panel: &mut Panel,
    case: &mut Case,
    written: Option<(&str, &str)>,
    force: bool,
) -> Result<()> {
    let problem = panel.problem.clone();
    let parse = |(text, origin): (&str, &str)| {
        let read = problem.signature().parse_answer(&case.input(), text);
        read.map_err(|flaw| {
            Error::at(
                origin,
                text,
                flaw.at..flaw.at + 1,
                flaw.what,
                "write the answer as LeetCode shows it",
            )
        })
    };
    let written = written.map(parse).transpose()?;
    if written.is_none() || panel.reference_source.is_some() {
        match (panel.answer(case, "a case without --expected")?, &written) {
            (Ok(answer), None) => case.expected = Some(answer),
            (Ok(answer), Some(given)) if panel.objection(case, &answer, given)?.is_some() => {
                let what = format!(
                    "the reference answers {}, not {}",
                    short(&answer, 200),
                    short(given, 200)
                );
                if !force {
                    return Err(Error::new(what, "leave out --expected to take the reference's answer, or keep yours with --force; nothing was added").into());
                }
                output::warn(&format!("{what}; yours is kept"));
            }
            (Err(why), None) => {
                return Err(Error::new(
                    format!("the reference fails on this input ({why})"),
                    "give the answer with --expected",
                )
                .into());
            }
            _ => {}
        }
    }
    case.expected = written.or(case.expected.take());
    Ok(())
}

/// Adds cases to `custom.toml`, and says what became of each.
pub fn save(
    context: &Context,
    problem: &Problem,
    cases: &[Case],
) -> Result<Vec<(String, bool, String)>> {
    let outcomes = problem.add_cases(cases, &context.workspace.state("cases.lock"))?;
    let describe = |(outcome, case): (Added, &Case)| match outcome {
        Added::New(name) => {
            let expected = case
                .expected
                .as_ref()
                .map(|expected| short(expected, 60))
                .unwrap_or_default();
            let line = format!(
                "Added case {name} to {}, expecting {expected}",
                shown(&problem.custom_cases_path())
            );
            (name, true, one_line(&line) + "\n")
        }
        Added::Duplicate(twin) => (
            twin.name.clone(),
            false,
            one_line(&format!(
                "Not added: it is a duplicate of case {}, already in {}",
                twin.name, twin.origin.file
            )) + "\n",
        ),
    };
    Ok(outcomes.into_iter().zip(cases).map(describe).collect())
}

pub fn add(context: &Context, args: &CaseAdd) -> Result<Status> {
    let problem = Arc::new(context.workspace.catalog.find(&args.problem)?);
    let given = args
        .input
        .as_ref()
        .filter(|text| *text != "-" && !(text.ends_with(".txt") && Path::new(text).is_file()));
    let path = args
        .path
        .as_deref()
        .or(args.file.as_deref())
        .or(args.input.as_deref().map(Path::new))
        .unwrap_or(Path::new("-"));
    let (text, origin) = match given {
        Some(text) => (
            text::decode(text.clone().into_bytes(), "--input")?,
            "--input".to_owned(),
        ),
        None if path == Path::new("-") => {
            if std::io::stdin().is_terminal() {
                output::note("paste the input, then press Ctrl-D");
            }
            (text::read_argument(path)?, "standard input".to_owned())
        }
        None => (text::read(path)?, shown(path)),
    };
    let blocks = pasted::blocks(&text);
    if blocks.len() > 1 && args.expected.is_some() {
        return Err(Error::new(
            format!(
                "{origin} holds {} cases, so --expected cannot apply",
                blocks.len()
            ),
            "give each its `output:` line instead",
        )
        .into());
    }
    let mut panel = Panel::new(context.tools()?, &problem, problem.limits)?;
    let mut cases = Vec::new();
    for (position, block) in blocks.iter().enumerate() {
        let mut case = panel.case_from_text(&block.input, &origin)?;
        let written = args
            .expected
            .as_deref()
            .map(|text| (text, "--expected"))
            .or(block.output.as_deref().map(|text| (text, origin.as_str())));
        settle(&mut panel, &mut case, written, args.force).map_err(|error| {
            if blocks.len() > 1 {
                anyhow::anyhow!("case {} of {origin}: {error}", position + 1)
            } else {
                error
            }
        })?;
        let name = args.name.as_ref().map(|name| {
            if blocks.len() > 1 {
                format!("{name}-{}", position + 1)
            } else {
                name.clone()
            }
        });
        cases.push(Case {
            name: name.unwrap_or_default(),
            note: args.note.clone(),
            ..case
        });
    }
    let saved = save(context, &problem, &cases)?;
    let rows = || {
        saved
            .iter()
            .zip(&cases)
            .map(|((name, added, _), case)| json!({"name": name, "added": added, "expected": case.expected}))
            .collect::<Vec<_>>()
    };
    context.emit(
        || json!({"cases": rows()}),
        || saved.iter().map(|(.., line)| line.as_str()).collect(),
    )?;
    Ok(Status::Fine)
}

pub fn list(context: &Context, problem: &str, only: Option<String>) -> Result<Status> {
    let problem = Arc::new(context.workspace.catalog.find(problem)?);
    let suite = problem.suite()?;
    let mut cases = match &only {
        Some(name) => vec![suite.find(&problem, name)?.clone()],
        None => suite.cases,
    };
    if cases.iter().any(|case| case.expected.is_none()) {
        Panel::new(context.tools()?, &problem, problem.limits)?.complete(&mut cases)?;
    }
    let text = || {
        if only.is_some() {
            one_line(&problem.signature().input_line(&cases[0].input())) + "\n"
        } else {
            render::cases(&problem, &cases)
        }
    };
    context.emit(|| json!({"cases": cases.iter().map(|case| json::case(&problem, case)).collect::<Vec<_>>()}), text)?;
    Ok(Status::Fine)
}
