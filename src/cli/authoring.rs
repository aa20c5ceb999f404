//! The subcommands of `problem`.

use std::path::Path;

use super::authoring_args::{Import, ProblemCommand};
use super::common_args::Targets;
use super::{Context, Status, output};
use crate::report::authoring::{self as report, GenerationDocument};
use crate::report::importing::{
    AlreadyHere, ImportDocument, adopted, already_here, checker, imported,
};
use crate::report::json::Results;
use floodmark_engine::importing::{self, Extras, Fetched};
use floodmark_engine::{authoring, reference};
use floodmark_judge::author::check::Depth;
use floodmark_judge::author::generate::{Options, Storage};
use floodmark_model::error::Result;
use floodmark_model::problem::Source;
use floodmark_model::text;

fn read_statement(path: &Path) -> Result<Source> {
    if path != Path::new("-") {
        return crate::report::here::read(path);
    }
    Ok(Source {
        name: "standard input".to_owned(),
        text: text::read_argument(path)?,
        path: None,
        shipped: false,
    })
}

fn import(context: &Context, args: &Import) -> Result<Status> {
    let extras = Extras {
        name: args.name.as_deref(),
        reference: args
            .reference
            .as_deref()
            .map(crate::report::here::read)
            .transpose()?,
    };
    let fetched = match &args.starter {
        Some(starter) => {
            let (statement, starter) = (
                read_statement(&args.statement)?,
                crate::report::here::read(starter)?,
            );
            Fetched::New(importing::pasted(context, &statement, &starter, extras)?)
        }
        None => importing::fetch(context, &args.statement.to_string_lossy(), extras)?,
    };
    match fetched {
        Fetched::New(import) => context.emit(ImportDocument::of(&import), || imported(&import)),
        Fetched::AlreadyHere(problem) => {
            let document = AlreadyHere {
                problem: problem.name(),
                already_here: true,
            };
            context.emit(document, || already_here(&problem))
        }
    }
}

fn adopt(context: &Context, args: &Targets) -> Result<Status> {
    match reference::adopt(context, &context.targets(&args.words)?)? {
        Some(done) => context.emit(&done, || adopted(&done)),
        None => {
            let refusal = "it does not pass the examples, so it was not made the reference";
            output::error(refusal);
            if context.json {
                output::print_failure(refusal);
            }
            Ok(Status::Found)
        }
    }
}

pub fn problem(context: &Context, command: &ProblemCommand) -> Result<Status> {
    match command {
        ProblemCommand::Import(args) => import(context, args),
        ProblemCommand::Reference(args) => adopt(context, args),
        ProblemCommand::Checker { problem, language } => {
            let done = reference::start_checker(context, problem, language.lang.as_deref())?;
            context.emit(&done, || checker(&done))
        }
        ProblemCommand::Promises { problem, language } => {
            super::promises::run(context, problem, language.lang.as_deref())
        }
        ProblemCommand::New { name, lang } => {
            let created = authoring::new(context, name, lang)?;
            context.emit(&created, || report::created(&created))
        }
        ProblemCommand::Generate {
            problems,
            force,
            recipes,
        } => {
            let storage = if *recipes {
                Storage::Recipes
            } else {
                Storage::Whole
            };
            let options = Options {
                force: *force,
                storage,
            };
            let all = authoring::generate(context, problems, options)?;
            let results = Vec::from_iter(all.iter().map(GenerationDocument::of));
            context.emit(Results { results }, String::new)
        }
        ProblemCommand::Check {
            problems,
            quick,
            slow,
        } => {
            let depth = match (quick, slow) {
                (true, _) => Depth::Quick,
                (_, true) => Depth::Slow,
                _ => Depth::Full,
            };
            let results = &authoring::check(context, problems, depth)?;
            context.emit(Results { results }, || report::check_summary(results))?;
            Ok(Status::found_if(results.iter().any(|it| !it.sound)))
        }
    }
}
