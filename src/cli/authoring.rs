//! `problem import`, `new`, `generate` and `check`.

use std::path::Path;

use super::args::{Import, ProblemCommand};
use super::{Context, Status};
use crate::app::authoring;
use crate::author::check::Depth;
use crate::author::generate::{Options, Storage};
use crate::error::Result;
use crate::problem::Source;
use crate::report::authoring::{self as report, GenerationDocument, ImportDocument};
use crate::report::json::Results;
use crate::{author, text};

fn read_statement(path: &Path) -> Result<Source> {
    if path != Path::new("-") {
        return Source::read(path);
    }
    Ok(Source {
        name: "standard input".to_owned(),
        text: text::read_argument(path)?,
        path: None,
        shipped: false,
    })
}

fn import(context: &Context, args: &Import) -> Result<Status> {
    let statement = read_statement(&args.statement)?;
    let imported = author::import::import(&statement, &Source::read(&args.starter)?)?;
    let reference = args.reference.as_deref().map(Source::read).transpose()?;
    let import = authoring::import(context, imported, args.name.as_deref(), reference)?;
    context.emit(ImportDocument::of(&import), || report::imported(&import))
}

pub fn problem(context: &Context, command: &ProblemCommand) -> Result<Status> {
    match command {
        ProblemCommand::Import(args) => import(context, args),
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
        ProblemCommand::Check { problems, quick } => {
            let depth = if *quick { Depth::Quick } else { Depth::Full };
            let results = &authoring::check(context, problems, depth)?;
            context.emit(Results { results }, || report::check_summary(results))?;
            Ok(Status::found_if(results.iter().any(|it| !it.sound)))
        }
    }
}
