//! `case add`, `case list` and `run`: the commands that take inputs as people copy them.

use std::io::IsTerminal;
use std::path::Path;

use super::args::Run;
use super::authoring_args::{CaseAdd, CaseInvalid};
use super::{Context, Status, output};
use crate::report::here::shown;
use crate::report::json::{self, cases::Cases};
use crate::report::{self, line};
use floodmark_engine::cases::{self, Details, Pasted};
use floodmark_engine::rulings::{self, Ruled};
use floodmark_engine::run::{self, Inputs};
use floodmark_model::error::Result;
use floodmark_model::text;

/// A file, or standard input for `-`.
fn read_file(path: &Path) -> Result<Pasted> {
    let mut origin = shown(path);
    if path == Path::new("-") {
        origin = "standard input".to_owned();
        if std::io::stdin().is_terminal() {
            output::note("paste the input, then press Ctrl-D");
        }
    }
    let text = text::read_argument(path)?;
    Ok(Pasted { text, origin })
}

/// What `--input` gives: the text itself, unless it names a file of cases.
fn read_flag(given: &str) -> Result<Pasted> {
    let path = Path::new(given);
    if given == "-" || given.ends_with(".txt") && path.is_file() {
        return read_file(path);
    }
    let origin = "--input".to_owned();
    let text = text::decode(given.into(), &origin)?;
    Ok(Pasted { text, origin })
}

pub fn add(context: &Context, args: &CaseAdd) -> Result<Status> {
    let read = || match args.path.as_ref().or(args.file.as_ref()) {
        Some(path) => read_file(path),
        None => read_flag(args.input.as_deref().unwrap_or("-")),
    };
    let details = Details {
        expected: args.expected.as_deref(),
        name: args.name.as_deref(),
        note: args.note.as_deref(),
        force: args.force,
    };
    let saved = cases::add(context, &args.problem, read, &details)?;
    context.emit(json::cases::saved(&saved), || report::cases::saved(&saved))
}

fn emit_ruling(context: &Context, ruled: &Ruled) -> Result<Status> {
    context.emit(json::cases::ruled(ruled), || report::cases::ruled(ruled))
}

pub fn valid(context: &Context, query: &str, case: &str) -> Result<Status> {
    emit_ruling(context, &rulings::rule(context, query, case, true)?)
}

pub fn invalid(context: &Context, args: &CaseInvalid) -> Result<Status> {
    let ruled = match (&args.failed_by, &args.case) {
        (Some(file), _) => {
            let targets = context.targets(&[args.problem.clone().into(), file.clone()])?;
            rulings::rule_out_failures(context, &targets)?
        }
        (None, Some(case)) => rulings::rule(context, &args.problem, case, false)?,
        (None, None) => unreachable!("the parser requires one of the two"),
    };
    emit_ruling(context, &ruled)
}

pub fn list(context: &Context, query: &str, only: Option<&str>) -> Result<Status> {
    let (problem, all) = cases::list(context, query, only)?;
    let cases = json::cases::each(&problem, &all);
    context.emit(Cases { cases }, || match only {
        Some(_) => line(report::cases::input_line(&problem, &all[0])),
        None => report::cases::list(&problem, &all),
    })
}

pub fn run(context: &Context, args: &Run) -> Result<Status> {
    let inputs = match (&args.case, &args.input) {
        (Some(name), _) => Inputs::Named(name.clone()),
        (None, Some(text)) => Inputs::Pasted(read_flag(text)?),
        (None, None) => Inputs::Examples,
    };
    let all = run::run(context, &context.targets(&args.targets.words)?, &inputs)?;
    context.emit(json::cases::runs(&all), || report::run::runs(&all))?;
    // A wrong answer is no failure here, as nothing is being judged.
    let gave_no_answer = all.rejection.is_some() || all.runs.iter().any(|it| it.answer.is_err());
    Ok(Status::found_if(gave_no_answer))
}
