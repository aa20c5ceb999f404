//! `list`, `show`, `lesson`, `stats` and `report`.

use std::path::PathBuf;

use super::args::{Lesson, List, ListChoice, Report, Show};
use super::{Context, Status, output};
use crate::report::here::{self, shown};
use crate::report::json::{self, Written};
use crate::report::{self, html, line, markdown, plan, problem, progress};
use floodmark_engine::browse::{self, Filter};
use floodmark_engine::{list_making, overview, statistics, targets, teaching};
use floodmark_model::disk;
use floodmark_model::error::Result;
use floodmark_model::text::{inert, one_line};

/// Makes a list from a file, or imports what a list lacks.
fn stock(context: &Context, args: &List) -> Result<Status> {
    let (making, named) = (&args.making, args.list.clone().flatten());
    let done = match &making.from {
        Some(file) => {
            let source = here::read(file)?;
            let words = source.stem().split(|c: char| !c.is_alphanumeric());
            let usual = Vec::from_iter(words.filter(|it| !it.is_empty()))
                .join("-")
                .to_lowercase();
            let name = making.name.clone().or(named).unwrap_or(usual);
            list_making::make(context, &source, &name, making.import)?
        }
        None => list_making::stock(context, named.as_deref(), making.import)?,
    };
    Ok(context
        .emit(&done, || plan::stocked(&done))?
        .unless(&done.errors))
}

pub fn list(context: &Context, args: &List) -> Result<Status> {
    if args.making.from.is_some() || args.making.import {
        return stock(context, args);
    }
    let filter = Filter {
        tags: args.tag.clone(),
        difficulty: args.difficulty.clone(),
        unsolved: args.unsolved,
    };
    if let Some(name) = &args.list {
        let list = browse::study_list(context, name.as_deref(), &filter)?;
        return context.emit(json::problems::study_list(&list), || plan::list(&list));
    }
    let rows = browse::list(context, &filter)?;
    context.emit(json::problems::list(&rows), || {
        problem::list(&rows, args.tags || !args.tag.is_empty())
    })
}

pub fn show(context: &Context, args: &Show) -> Result<Status> {
    if let Some(file) = &args.solution {
        let words = args.problem.iter().map(PathBuf::from).chain([file.clone()]);
        let submission = browse::submission(context, &context.targets(&Vec::from_iter(words))?)?;
        return context.emit(&submission, || inert(&submission.code).into_owned());
    }
    let query = &match &args.problem {
        Some(query) => query.clone(),
        None => targets::current_file(context, &Default::default())?
            .0
            .name()
            .to_owned(),
    };
    let (lang, width) = (args.language.lang.as_deref(), output::width());
    if let Some(count) = args.hint {
        let hints = browse::hints(context, query, count)?;
        context.emit(&hints, || problem::hints(&hints, width))
    } else if args.editorial {
        let found = teaching::editorial(context, query, lang)?;
        context.emit(&found, || {
            line(markdown::terminal(&found.editorial, width).trim_end())
        })
    } else if args.lesson {
        let lesson = teaching::lesson_of(context, query, lang)?;
        context.emit(&lesson, || report::teaching::lesson(&lesson, width))
    } else if args.compare {
        let both = teaching::comparison(context, query)?;
        context.emit(&both, || {
            report::teaching::comparison(&both, output::full_width())
        })
    } else if args.reference {
        let all = teaching::references(context, query, lang, args.approach.as_deref())?;
        let status = context.emit(&all, || report::teaching::reference(&all))?;
        if let Some(others) = report::teaching::other_approaches(&all).filter(|_| !context.json) {
            output::note(&others);
        }
        Ok(status)
    } else {
        let statement = browse::statement(context, query, lang)?;
        context.emit(json::problems::statement(&statement), || {
            problem::statement(&statement, args.tags, width)
        })
    }
}

pub fn lesson(context: &Context, args: &Lesson) -> Result<Status> {
    let Some(name) = &args.name else {
        let all = teaching::lessons(context)?;
        return context.emit(&all, || report::teaching::lessons(&all));
    };
    let lesson = teaching::lesson(context, name, args.language.lang.as_deref())?;
    context.emit(&lesson, || {
        report::teaching::lesson(&lesson, output::width())
    })
}

pub fn stats(context: &Context, args: &ListChoice) -> Result<Status> {
    let stats = statistics::stats(context, args.list.as_deref())?;
    context.emit(&stats, || progress::statistics(&stats))
}

pub fn report(context: &Context, args: &Report) -> Result<Status> {
    let chosen = args.file.clone().or(args.output.clone());
    let path = chosen.unwrap_or_else(|| context.workspace.root.join("floodmark-report.html"));
    output::check_replaceable(&path, html::GENERATOR, &[])?;
    let overview = overview::overview(context, args.plan.list.as_deref())?;
    disk::replace(&path, html::report(&overview))?;
    let written = Written {
        file: shown(&path),
        errors: &overview.errors,
    };
    context.emit(&written, || format!("Wrote {}\n", one_line(&written.file)))
}
