//! `test`.

use anyhow::Result;

use super::args::{LimitFlags, Test};
use super::output::{self, Activity};
use super::targets::{self, Found};
use super::{Context, Status};
use crate::disk;
use crate::judge::batch::{Event, Options, Selection, judge_all};
use crate::judge::{Judgement, Verdict};
use crate::language::cache;
use crate::report::{json, junit, verdict};
use crate::workspace::history::{self, Entry};

#[derive(Default)]
pub struct Results {
    pub judgements: Vec<Judgement>,
    /// What kept problems or files from being judged.
    pub errors: Vec<String>,
}

impl LimitFlags {
    pub fn options(&self) -> Options {
        Options {
            time_ms: self.time_limit,
            memory_mb: self.memory_limit,
            ..Options::default()
        }
    }
}

/// Judges what was found, printing errors as they come, and the judgements that are `shown`.
pub fn judge(
    context: &Context,
    found: &Found,
    options: &Options,
    shown: impl Fn(&Judgement) -> bool,
) -> Result<Results> {
    let mut results = Results {
        errors: found.errors.iter().map(ToString::to_string).collect(),
        ..Results::default()
    };
    results.errors.iter().for_each(|error| output::error(error));
    if found.groups.is_empty() {
        return Ok(results);
    }
    let (tools, mut printed) = (context.tools()?, Ok(()));
    let _activity = Activity::spinner("judging");
    judge_all(tools, &found.groups, options, |event| match event {
        Event::Judged(judgement) => {
            if !context.json && printed.is_ok() && shown(&judgement) {
                printed = output::print(&verdict::judgement(&judgement));
            }
            results.judgements.push(*judgement);
        }
        Event::Failed(error) => {
            let text = error.to_string();
            if !results.errors.contains(&text) {
                output::error(&text);
                results.errors.push(text);
            }
        }
    });
    printed.map(|()| results)
}

/// Logs the attempts. A problem's own references and mistakes are not practice.
fn record(context: &Context, judgements: &[Judgement]) -> crate::error::Result<()> {
    let is_practice = |judgement: &&Judgement| {
        let folder = judgement
            .source
            .path
            .as_deref()
            .and_then(std::path::Path::parent);
        let problems_own = folder.is_some_and(|folder| {
            (folder.ends_with("reference") || folder.ends_with("mistakes"))
                && folder
                    .ancestors()
                    .nth(2)
                    .is_some_and(|above| above.ends_with("problems"))
        });
        judgement.verdict != Verdict::NotStarted && !problems_own
    };
    let entry = |judgement: &Judgement| {
        let digest = cache::key(&[
            &judgement.source.text,
            judgement.solver.as_deref().unwrap_or_default(),
        ])[..16]
            .to_owned();
        let (solution, verdict) = (
            json::path(&context.workspace, &judgement.source),
            judgement.verdict.code().to_owned(),
        );
        Entry::new(
            judgement.problem.name(),
            history::Event::Attempt {
                solution,
                digest,
                verdict,
                time_ratio: judgement.time_ratio,
            },
        )
    };
    context.workspace.record(
        &judgements
            .iter()
            .filter(is_practice)
            .map(entry)
            .collect::<Result<Vec<_>, _>>()?,
    )
}

pub fn test(context: &Context, args: &Test) -> Result<Status> {
    let mut found = targets::resolve(context, &args.targets)?;
    if found.groups.is_empty() && found.errors.is_empty() {
        found.errors.push(found.nothing_error(context));
    }
    args.junit
        .iter()
        .try_for_each(|path| output::check_replaceable(path, "<testsuites", &["xml"]))?;
    let selection = args.one.selection(if args.examples {
        Selection::Examples
    } else {
        Selection::Everything
    });
    let options = Options {
        selection,
        all: args.all,
        ..args.limits.options()
    };
    let Results { judgements, errors } = judge(context, &found, &options, |_| true)?;
    if matches!(options.selection, Selection::Everything)
        && let Err(error) = record(context, &judgements)
    {
        output::warn(&format!("the attempt was not logged: {error}"));
    }
    context.emit(
        || serde_json::json!({"results": judgements.iter().map(|judgement| json::judgement(&context.workspace, judgement)).collect::<Vec<_>>(), "errors": errors}),
        || if judgements.is_empty() { String::new() } else { verdict::summary(&judgements, errors.len()) },
    )?;
    if let Some(path) = &args.junit {
        disk::replace(path, junit::junit(&judgements, &errors)?)?;
    }
    // A starter fails the run only if it is what was asked about.
    let only_starters = judgements
        .iter()
        .all(|judgement| judgement.verdict == Verdict::NotStarted);
    let starters_fail = (found.explicit || found.problem.is_some()) && only_starters;
    let failed = judgements
        .iter()
        .any(|judgement| !matches!(judgement.verdict, Verdict::Accepted | Verdict::NotStarted));
    Ok(if errors.is_empty() {
        Status::found_if(failed || starters_fail)
    } else {
        Status::Unable
    })
}
