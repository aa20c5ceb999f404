//! `problem import`, `new`, `generate` and `check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::args::Import;
use super::output::{self, Activity};
use super::targets::Found;
use super::{Context, Status, test};
use crate::author::check::{Finding, Level};
use crate::author::{self, scaffold};
use crate::disk;
use crate::error::Error;
use crate::judge::Verdict;
use crate::judge::batch::{Group, Options};
use crate::problem::{Source, shown};
use crate::report::verdict::labelled;
use crate::report::{bytes, command, indent};
use crate::text::{self, inert, one_line, plural};

/// Writes a new problem's folder, unless its name or number is taken.
fn create(context: &Context, name: &str, files: &[(String, String)]) -> Result<PathBuf> {
    let catalog = &context.workspace.catalog;
    if let Some(taken) = catalog.holder_of(super::start::plain_name(name, "the problem")?) {
        return Err(Error::new(
            format!("the problem {taken} exists already, and floodmark never overwrites one"),
            "choose another name (for an import, with --name)",
        )
        .into());
    }
    let path = catalog.root.join(name);
    disk::create_folder(&path, files)?;
    Ok(path)
}

pub fn new(context: &Context, name: &str) -> Result<Status> {
    let path = shown(&create(context, name, &scaffold::template(name))?);
    let next = || {
        format!(
            "Made {}, holding a small problem that works.\nChange its files, then run `{}` and `{}`.\n",
            one_line(&path),
            command(&["problem", "generate", name]),
            command(&["problem", "check", name])
        )
    };
    context.emit(|| json!({"problem": name, "path": path}), next)?;
    Ok(Status::Fine)
}

pub fn import(context: &Context, args: &Import) -> Result<Status> {
    let name = if args.statement == Path::new("-") {
        "standard input".to_owned()
    } else {
        shown(&args.statement)
    };
    let statement = Source {
        name,
        text: text::read_argument(&args.statement)?,
        path: None,
        shipped: false,
    };
    let mut imported = author::import::import(&statement, &Source::read(&args.starter)?)?;
    imported
        .files
        .push(("problem.toml".to_owned(), imported.manifest.to_toml()));
    let reference = args.reference.as_deref().map(Source::read).transpose()?;
    if let Some(source) = &reference {
        let ending = crate::language::for_source(source)?.facts().extensions[0];
        imported
            .files
            .push((format!("reference/reference.{ending}"), source.text.clone()));
    }
    let (name, manifest) = (
        args.name.as_ref().unwrap_or(&imported.folder),
        &imported.manifest,
    );
    let path = shown(&create(context, name, &imported.files)?);
    let problem = Arc::new(context.workspace.catalog.load(name)?);
    let functions: Vec<String> = manifest
        .signature
        .functions()
        .map(ToString::to_string)
        .collect();
    let text = || {
        let mut facts = labelled("calls", &functions.join("\n"))
            + &labelled("cases", &plural(imported.examples, "example"))
            + &labelled("compare", &imported.comparison);
        facts += &labelled("rules", &inert(&manifest.rules.join("\n")));
        format!(
            "Imported {} as {}\n{}Next: {}\n",
            one_line(&problem.heading()).bold(),
            one_line(&path),
            indent(&facts, 2),
            command(&["start", &problem.handle()])
        )
    };
    let document = || {
        json!({
            "problem": name, "path": path, "title": manifest.title, "number": manifest.number, "signature": functions, "examples": imported.examples,
            "comparison": imported.comparison, "constraints": manifest.rules, "not_understood": manifest.not_understood, "warnings": imported.warnings,
        })
    };
    context.emit(document, text)?;
    imported
        .warnings
        .iter()
        .chain(&author::generate::unverified_warning(&problem))
        .for_each(|warning| output::warn(warning));
    let Some(reference) = reference else {
        output::note(&format!(
            "generate, stress and timing need a reference: put a right solution in {path}/reference/"
        ));
        return Ok(Status::Fine);
    };
    let found = Found {
        groups: vec![Group {
            problem,
            sources: vec![Arc::new(reference)],
        }],
        ..Found::default()
    };
    for judgement in test::judge(context, &found, &Options::default(), |_| false)?
        .judgements
        .iter()
        .filter(|judgement| judgement.verdict != Verdict::Accepted)
    {
        output::warn(&format!(
            "the reference gets {} on the examples; correct it in {path}/reference/ before you rely on it",
            judgement.verdict.words()
        ));
    }
    Ok(Status::Fine)
}

pub fn generate(context: &Context, names: &[String], force: bool) -> Result<Status> {
    let mut documents = Vec::new();
    for name in names {
        let (problem, activity) = (
            Arc::new(context.workspace.catalog.find(name)?),
            Activity::spinner("starting"),
        );
        let made = author::generate::generate(context.tools()?, &problem, force, &|step| {
            activity.say(&format!("{}: {step}", problem.name()))
        })?;
        made.warnings
            .iter()
            .for_each(|warning| output::warn(warning));
        let confirmed = made
            .confirmed
            .map(|count| format!("; the oracle confirmed {count}"))
            .unwrap_or_default();
        if !context.json {
            output::print(&format!(
                "Wrote {}: {} from {} candidates, {}{confirmed}\n",
                one_line(&shown(&made.path)),
                plural(made.cases, "case"),
                made.candidates,
                bytes(made.bytes as u64)
            ))?;
        }
        documents.push(json!({"problem": problem.name(), "cases": made.cases, "candidates": made.candidates, "confirmed": made.confirmed, "warnings": made.warnings}));
    }
    context.emit(|| json!({"results": documents}), String::new)?;
    Ok(Status::Fine)
}

pub fn check(context: &Context, queries: &[String]) -> Result<Status> {
    let catalog = &context.workspace.catalog;
    let named: Vec<&str> = queries
        .iter()
        .map(|query| catalog.resolve(query))
        .collect::<Result<_, _>>()?;
    let names = if named.is_empty() {
        catalog.names().collect()
    } else {
        named
    };
    let (mut documents, mut unsound) = (Vec::new(), 0);
    for name in &names {
        let activity = Activity::spinner(name);
        let findings = match catalog.load(name) {
            Ok(problem) => author::check::check(context.tools()?, &Arc::new(problem), &|step| {
                activity.say(&format!("{name}: {step}"))
            })?,
            Err(error) => vec![Finding {
                level: Level::Failure,
                message: error.to_string(),
            }],
        };
        let sound = findings
            .iter()
            .all(|finding| finding.level != Level::Failure);
        unsound += usize::from(!sound);
        let line = |finding: &Finding| {
            let mark = match finding.level {
                Level::Ok => "✓".green(),
                Level::Warning => "warning:".yellow(),
                Level::Failure => "✗".red(),
            };
            format!("  {mark} {}\n", indent(&inert(&finding.message), 4).trim())
        };
        if !context.json {
            output::print(&format!(
                "{}\n{}",
                one_line(name).bold(),
                findings.iter().map(line).collect::<String>()
            ))?;
        }
        documents.push(json!({"problem": name, "sound": sound, "findings": findings}));
    }
    context.emit(
        || json!({"results": documents}),
        || {
            format!(
                "{}: {} sound, {unsound} not\n",
                plural(names.len(), "problem").bold(),
                names.len() - unsound
            )
        },
    )?;
    Ok(Status::found_if(unsound > 0))
}
