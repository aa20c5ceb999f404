//! `list` and `show`.

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::args::{List, Show, Targets};
use super::{Context, Status, output, targets};
use crate::error::{Error, suggest};
use crate::language;
use crate::problem::Problem;
use crate::report::{json, markdown, problem as render};
use crate::text::inert;
use crate::workspace::history::{Entry, Event};

pub fn list(context: &Context, args: &List) -> Result<Status> {
    let (mut problems, progress) = (context.problems(), context.progress()?);
    let mut tags: Vec<String> = problems
        .iter()
        .flat_map(|problem| problem.tags.clone())
        .collect();
    tags.sort();
    tags.dedup();
    for tag in args.tag.iter().map(|tag| tag.to_lowercase()) {
        if !tags.contains(&tag) {
            output::warn(&format!(
                "no problem has the tag `{tag}`; {}",
                suggest(&tag, &tags.iter().map(String::as_str).collect::<Vec<_>>())
            ));
        }
        problems.retain(|problem| problem.tags.contains(&tag));
    }
    problems.retain(|problem| {
        args.difficulty.is_none()
            || problem.difficulty == args.difficulty.as_deref().map(str::to_lowercase)
    });
    problems.retain(|problem| !(args.unsolved && progress.standing(problem.name()).solved));
    let summaries = || {
        problems
            .iter()
            .map(|problem| render::summary(problem, &progress.standing(problem.name())))
            .collect::<Vec<_>>()
    };
    context.emit(
        || json!({"problems": summaries()}),
        || render::list(&problems, &progress),
    )?;
    Ok(Status::Fine)
}

pub fn show(context: &Context, args: &Show) -> Result<Status> {
    if let Some(file) = &args.solution {
        let words = args
            .problem
            .iter()
            .map(Into::into)
            .chain([file.clone()])
            .collect();
        let (problem, source) = targets::one_file(context, &Targets { words })?;
        let code = language::for_source(&source)?.for_leetcode(&source, problem.signature())?;
        return context
            .emit(|| json!({"code": code}), || inert(&code).into_owned())
            .map(|()| Status::Fine);
    }
    let problem = context
        .workspace
        .catalog
        .find(args.problem.as_deref().unwrap_or_default())?;
    if let Some(count) = args.hint {
        hints(context, &problem, count)?;
    } else if args.editorial {
        let missing = || {
            Error::new(
                format!("{} has no editorial", problem.name()),
                "write one as editorial.md in its folder",
            )
        };
        let text = problem
            .folder
            .read("editorial.md")?
            .ok_or_else(missing)?
            .text;
        context.emit(
            || json!({"editorial": text}),
            || {
                markdown::terminal(&text, output::width())
                    .trim_end()
                    .to_owned()
                    + "\n"
            },
        )?;
    } else {
        let text = problem
            .folder
            .read("statement.md")?
            .map(|source| source.text)
            .unwrap_or_default();
        let examples = problem.suite_of(|stem| stem == "examples")?.cases;
        let wanted = super::start::language(context, None)?.wanted(&problem);
        let whole = || {
            let examples: Vec<_> = examples
                .iter()
                .map(|case| json::case(&problem, case))
                .collect();
            json!({
                "problem": problem.name(), "number": problem.number, "title": problem.title, "difficulty": problem.difficulty, "tags": problem.tags,
                "url": problem.url(), "statement": text, "signature": wanted, "constraints": render::constraint_lines(&problem), "examples": examples,
            })
        };
        context.emit(whole, || {
            render::statement(&problem, &text, &examples, &wanted, output::width())
        })?;
    }
    Ok(Status::Fine)
}

/// The first `count` hints, or one more than have been seen.
fn hints(context: &Context, problem: &Problem, count: Option<usize>) -> Result<()> {
    let (seen, total) = (
        context.progress()?.standing(problem.name()).hints_seen,
        problem.hints.len(),
    );
    let shown = &problem.hints[..count.unwrap_or(seen + 1).min(total)];
    let fresh = vec![Entry::new(problem.name(), Event::Hint)?; shown.len().saturating_sub(seen)];
    if let Err(error) = context.workspace.record(&fresh) {
        output::warn(&format!(
            "the hint was not logged, so use `--hint {}` for the next: {error}",
            shown.len() + 1
        ));
    }
    let line = |(position, hint): (usize, &String)| {
        format!(
            "{}\n{}",
            format!("Hint {} of {total}", position + 1).bold(),
            markdown::terminal(hint, output::width())
        )
    };
    let last = if shown.len() == total {
        format!(
            "No more hints. `floodmark show {} --editorial` has the approaches.\n",
            crate::text::one_line(&problem.handle())
        )
    } else {
        String::new()
    };
    context.emit(
        || json!({"hints": shown, "total": total}),
        || shown.iter().enumerate().map(line).collect::<String>() + &last,
    )
}
