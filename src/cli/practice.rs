//! `stats`, `review` and `note`.

use std::io::IsTerminal;

use anyhow::Result;
use serde_json::json;

use super::args::{Note, Review};
use super::{Context, Status, output, start};
use crate::problem::shown;
use crate::report::markdown;
use crate::report::progress::{Statistics, schedule};
use crate::text::{self, one_line};
use crate::workspace::history::{self, Entry, Event};
use crate::{disk, language};

pub fn stats(context: &Context) -> Result<Status> {
    let statistics = Statistics::of(&context.problems(), &context.progress()?);
    context.emit(|| json!(statistics), || statistics.terminal())?;
    Ok(Status::Fine)
}

pub fn review(context: &Context, args: &Review) -> Result<Status> {
    let (workspace, progress) = (&context.workspace, context.progress()?);
    let (due, later): (Vec<_>, Vec<_>) = progress
        .schedule()
        .into_iter()
        .partition(|(day, _)| *day <= progress.today);
    let Some(name) = args
        .problem
        .as_deref()
        .or(due.first().map(|(_, name)| *name).filter(|_| args.start))
    else {
        let rows = |reviews: &[(chrono::NaiveDate, &str)]| {
            reviews
                .iter()
                .map(|(day, name)| json!({"problem": name, "due": day}))
                .collect::<Vec<_>>()
        };
        return context
            .emit(
                || json!({"due": rows(&due), "later": rows(&later)}),
                || schedule(&progress),
            )
            .map(|()| Status::Fine);
    };
    let problem = workspace.catalog.find(name)?;
    let old = progress
        .standing(problem.name())
        .last_solution
        .map(|path| workspace.root.join(path));
    let driver = match old
        .as_ref()
        .and_then(language::for_path)
        .filter(|_| args.starter.lang.is_none())
    {
        Some(driver) => driver,
        None => start::language(context, args.starter.lang.as_deref())?,
    };
    let beside = old
        .as_ref()
        .and_then(|old| old.parent())
        .filter(|folder| folder.starts_with(&workspace.root))
        .map(ToOwned::to_owned);
    let folder = beside.unwrap_or_else(|| workspace.solutions().join(problem.name()));
    // A folder that several problems share needs the problem in the file's name.
    let prefix = if folder.ends_with(problem.name()) {
        String::new()
    } else {
        format!("{}-", problem.name())
    };
    let path = folder.join(format!(
        "{prefix}review-{}.{}",
        progress.today,
        driver.facts().extensions[0]
    ));
    if !path.exists() {
        workspace.record(&[Entry::new(problem.name(), Event::Review)?])?;
    }
    start::write_starter(context, &problem, driver, &path, &args.starter)
}

pub fn note(context: &Context, args: &Note) -> Result<Status> {
    let problem = context.workspace.catalog.find(&args.problem)?;
    let path = context.workspace.note_path(problem.name());
    let parts = [
        ("The idea", &args.idea),
        ("Its cost", &args.cost),
        ("What was tricky", &args.tricky),
        ("How to recognise it next time", &args.recognise),
    ];
    let has_text = args.text.is_some() || parts.iter().any(|(_, text)| text.is_some());
    let journal = {
        let _sole_use = disk::lock(&context.workspace.state("notes.lock"))?;
        let old = if path.exists() {
            text::read(&path)?
        } else {
            format!("# {}\n", one_line(&problem.heading()))
        };
        let heading = format!(
            "\n## {}\n",
            history::now()?.with_timezone(&chrono::Local).date_naive()
        );
        let mut entry = if old.contains(&heading) {
            String::new()
        } else {
            heading
        };
        // The first entry of a day without text is a form to fill in.
        let is_form = !has_text && !entry.is_empty();
        entry.extend(args.text.iter().map(|text| format!("\n{text}\n")));
        entry.extend(
            parts
                .iter()
                .filter(|(_, text)| is_form || text.is_some())
                .map(|(label, text)| {
                    format!("\n**{label}:** {}\n", text.as_deref().unwrap_or_default())
                }),
        );
        if entry.is_empty() || (args.show && !has_text) {
            old
        } else {
            let grown = format!("{}\n{entry}", old.trim_end_matches('\n'));
            disk::replace(&path, &grown)?;
            grown
        }
    };
    let has_editor = std::io::stdin().is_terminal()
        || ["VISUAL", "EDITOR"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
    if !has_text && !args.show && !context.json && has_editor {
        start::edit(&path)?;
    }
    let text = || {
        if args.show {
            markdown::terminal(&journal, output::width())
        } else {
            format!("The journal is {}\n", one_line(&shown(&path)))
        }
    };
    context.emit(
        || json!({"file": context.workspace.relative(&path), "note": journal}),
        text,
    )?;
    Ok(Status::Fine)
}
