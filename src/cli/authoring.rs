//! `problem import`, `new`, `generate` and `check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::args::Import;
use super::output::{self, Activity};
use super::targets::Found;
use super::{Context, Status, test};
use crate::author::check::{Depth, Finding, Level};
use crate::author::generate::{self, Storage};
use crate::author::{self, scaffold};
use crate::disk;
use crate::error::Error;
use crate::judge::Verdict;
use crate::judge::batch::{Group, Options, in_parallel};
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

pub fn generate(context: &Context, names: &[String], force: bool, recipes: bool) -> Result<Status> {
    let storage = if recipes {
        Storage::Recipes
    } else {
        Storage::Whole
    };
    let options = generate::Options { force, storage };
    let mut documents = Vec::new();
    for name in names {
        let problem = Arc::new(context.workspace.catalog.find(name)?);
        let activity = Activity::new("{bar:24} {wide_msg}");
        let made = generate::generate(context.tools()?, &problem, options, &|step, done| {
            activity.say(&format!("{}: {step}", problem.name()));
            activity.advance(done);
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

fn findings_text(name: &str, findings: &[Finding]) -> String {
    let line = |finding: &Finding| {
        let mark = match finding.level {
            Level::Ok => "✓".green(),
            Level::Warning => "warning:".yellow(),
            Level::Failure => "✗".red(),
        };
        format!("  {mark} {}\n", indent(&inert(&finding.message), 4).trim())
    };
    let lines: String = findings.iter().map(line).collect();
    format!("{}\n{lines}", one_line(name).bold())
}

pub fn check(context: &Context, queries: &[String], quick: bool) -> Result<Status> {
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
    let depth = if quick { Depth::Quick } else { Depth::Full };
    let (tools, is_json) = (context.tools()?, context.json);
    let activity = Activity::new("{bar:24} {wide_msg}");
    let finished = AtomicUsize::new(0);
    let checked = in_parallel(&names, |name| -> Result<Vec<Finding>> {
        activity.say(name);
        let findings = match catalog.load(name) {
            Ok(problem) => author::check::check(tools, &Arc::new(problem), depth)?,
            Err(error) => vec![Level::Failure.saying(error.to_string())],
        };
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        activity.advance(done as f64 / names.len() as f64);
        if !is_json {
            output::print(&findings_text(name, &findings))?;
        }
        Ok(findings)
    });
    drop(activity);
    let (mut documents, mut unsound) = (Vec::new(), 0);
    for (name, findings) in names.iter().zip(checked) {
        let findings = findings?;
        let sound = findings.iter().all(|it| it.level != Level::Failure);
        unsound += usize::from(!sound);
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
