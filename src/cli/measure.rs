//! `stress` and `bench`.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Result;
use colored::Colorize;

use super::args::{Bench, Stress};
use super::output::{self, Activity};
use super::targets::{self, Found};
use super::{Context, Status, cases, test};
use crate::author::generate::unverified_warning;
use crate::author::stress::{Hunt, Plan, hunt};
use crate::judge::batch::{Options, Selection, select};
use crate::judge::panel::Panel;
use crate::judge::runner::{Runner, explain};
use crate::judge::{Judgement, Verdict};
use crate::language::{self, Profile};
use crate::problem::{Case, Problem, Source};
use crate::report::verdict::{self, labelled};
use crate::report::{self, command, indent, json};
use crate::text::{inert, one_line, plural};

const DEFAULT_STRESS_SECONDS: f64 = 10.0;

fn hunt_report(problem: &Problem, source: &Source, hunt: &Hunt, seed: u64) -> String {
    let tried = format!(
        "{} in {:.1} s, seed {seed}",
        plural(hunt.cases_run, "case"),
        hunt.seconds
    );
    let Some(failure) = &hunt.failure else {
        return format!(
            "{}  {}  {tried}\n",
            "✓ no failure".green().bold(),
            one_line(&source.name)
        );
    };
    let badge = if problem.not_understood.is_empty() {
        verdict::badge(failure.verdict)
    } else {
        format!(
            "? {}, on an input that may be invalid",
            failure.verdict.words()
        )
        .yellow()
        .bold()
        .to_string()
    };
    let shrunk = format!(
        "shrunk from size {} to {}{}\n\n",
        hunt.found_size,
        failure.case.size,
        if hunt.minimal {
            "; nothing more can be dropped"
        } else {
            ""
        }
    );
    let mut body = format!(
        "{}{}\n",
        if failure.case.size < hunt.found_size {
            &shrunk
        } else {
            ""
        },
        verdict::failure(problem, failure)
    );
    body.extend(
        hunt.hint
            .iter()
            .map(|hint| labelled("hint", &inert(&hint.to_string()).yellow().to_string())),
    );
    body += &labelled(
        "input",
        &verdict::paste_line(problem, failure).map_or(
            "too long to show; --save or --json keeps it".to_owned(),
            |line| one_line(&line),
        ),
    );
    body += &labelled(
        "keep it",
        &command(&[
            "stress",
            &problem.handle(),
            &source.name,
            "--seed",
            &seed.to_string(),
            "--save",
        ]),
    );
    format!(
        "{badge}  {}  after {tried}\n\n{}",
        one_line(&source.name),
        indent(&body, 2)
    )
}

pub fn stress(context: &Context, args: &Stress) -> Result<Status> {
    let (problem, source) = targets::one_file(context, &args.targets)?;
    let (tools, limits) = (context.tools()?, args.limits.options().limits(&problem));
    // Short enough to type again.
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let activity = Activity::spinner("building");
    let mut panel = Panel::new(tools, &problem, limits)?;
    panel.reference("stress")?;
    unverified_warning(&problem).inspect(|warning| output::warn(warning));
    let rejected = |message: String| {
        let judgement = Judgement {
            message: Some(message),
            ..Judgement::new(&problem, &source, Verdict::CompileError, 0)
        };
        let document = || serde_json::json!({"cases_run": 0, "seed": seed, "failure": null, "verdict": judgement.verdict.code(), "message": judgement.message});
        context
            .emit(document, || verdict::judgement(&judgement))
            .map(|()| Status::Found)
    };
    let mut runners: Vec<Runner> =
        match Runner::build(tools, &problem, &source, Profile::Judge, limits)? {
            Ok(runner) => runner.each_entry().collect(),
            Err(rejection) => {
                return rejected(explain(
                    &rejection,
                    language::for_source(&source)?,
                    &problem,
                ));
            }
        };
    let time = args
        .seconds
        .or(args.cases.is_none().then_some(DEFAULT_STRESS_SECONDS))
        .map(Duration::from_secs_f64);
    let hunt = hunt(
        &mut panel,
        &mut runners,
        &Plan {
            seed,
            time,
            cases: args.cases,
        },
        &|message| activity.say(message),
    )?;
    drop(activity);
    if let Some(failure) = hunt
        .failure
        .as_ref()
        .filter(|failure| failure.verdict == Verdict::CompileError)
    {
        return rejected(failure.cause.iter().map(ToString::to_string).collect());
    }
    context.emit(
        || json::hunt(&problem, &hunt, seed),
        || hunt_report(&problem, &source, &hunt, seed),
    )?;
    match hunt.failure.as_ref().filter(|_| args.save) {
        Some(_) if !problem.not_understood.is_empty() => output::warn(
            "not saved, as the input may be invalid; if it is valid, add it with `floodmark case add`",
        ),
        Some(failure) => {
            let case = Case {
                name: String::new(),
                note: Some(format!("Found by stress with seed {seed}.")),
                ..failure.case.clone()
            };
            let (.., line) = cases::save(context, &problem, &[case])?.remove(0);
            if context.json {
                output::note(line.trim_end())
            } else {
                output::print(&format!("\n{line}"))?
            }
        }
        None => {}
    }
    Ok(Status::found_if(hunt.failure.is_some()))
}

pub fn bench(context: &Context, args: &Bench) -> Result<Status> {
    let started = Instant::now();
    let group = targets::resolve(context, &args.targets)?.one_problem()?;
    let problem = group.problem.clone();
    let mut panel = Panel::new(context.tools()?, &problem, problem.limits)?;
    if panel.reference_source.is_none() {
        return Err(problem.needs_reference("bench").into());
    }
    let mut fit = group.sources.clone();
    let found = Found {
        groups: Vec::from_iter((!fit.is_empty()).then_some(group)),
        ..Found::default()
    };
    let test::Results {
        mut judgements,
        errors,
    } = test::judge(context, &found, &Options::default(), |judgement| {
        judgement.verdict != Verdict::Accepted
    })?;
    fit.retain(|source| {
        let mut own = judgements
            .iter()
            .filter(|judgement| judgement.source.name == source.name)
            .peekable();
        own.peek().is_some() && own.all(|judgement| judgement.verdict == Verdict::Accepted)
    });
    judgements.retain(|judgement| judgement.verdict != Verdict::Accepted);
    let mut benchmark = None;
    // With no solution at all, the references are still worth comparing.
    if !fit.is_empty() || found.groups.is_empty() {
        let (cases, activity) = (
            select(&mut panel, &Selection::Everything)?.cases,
            Activity::new("{bar:30} {wide_msg}"),
        );
        let progress = |name: &str, done: f64| {
            activity.say(name);
            activity.advance(done);
        };
        // A solution that was slow to judge also overruns each stage, and the whole run should stay under ten seconds.
        let seconds = args
            .seconds
            .unwrap_or((6.0 - started.elapsed().as_secs_f64()).clamp(2.0, 5.0));
        benchmark = Some(crate::bench::bench(
            &mut panel,
            &fit,
            &cases,
            Duration::from_secs_f64(seconds),
            &progress,
        )?);
    }
    context.emit(
        || json::benchmark(&context.workspace, benchmark.as_ref(), &judgements),
        || {
            benchmark.as_ref().map_or(
                "Only a right solution is timed.\n".to_owned(),
                report::bench::benchmark,
            )
        },
    )?;
    let failed = judgements
        .iter()
        .any(|judgement| judgement.verdict != Verdict::NotStarted || fit.is_empty());
    Ok(if errors.is_empty() {
        Status::found_if(failed)
    } else {
        Status::Unable
    })
}
