//! `report`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::args::Targets;
use super::output::{self, Activity};
use super::{Context, Status, targets, test};
use crate::bench::growth::Sweep;
use crate::judge::batch::Options;
use crate::judge::panel::Panel;
use crate::judge::replay::{Film, has_replay};
use crate::judge::{Judgement, Verdict};
use crate::language::Profile;
use crate::problem::{Problem, shown};
use crate::report::html::{self, Section};
use crate::{disk, text};

const GROWTH_TIME: Duration = Duration::from_millis(400);

/// More curves than this cannot be told apart.
const MAX_CURVES: usize = 3;

/// A larger case would make the page heavy.
const MAX_REPLAY_SIZE: usize = 2500;

fn section<'a>(
    context: &Context,
    problem: &'a Problem,
    judgements: Vec<&'a Judgement>,
) -> Result<Section<'a>> {
    let path = context.workspace.note_path(problem.name());
    let mut section = Section {
        problem,
        judgements,
        growth: None,
        film: None,
        note: path.exists().then(|| text::read(&path)).transpose()?,
    };
    let Some(first) = section.judgements.first() else {
        return Ok(section);
    };
    let mut panel = Panel::new(
        context.tools()?,
        &Arc::clone(&first.problem),
        problem.limits,
    )?;
    let accepted: Vec<&Judgement> = section
        .judgements
        .iter()
        .copied()
        .filter(|judgement| judgement.verdict == Verdict::Accepted)
        .take(MAX_CURVES)
        .collect();
    if !accepted.is_empty()
        && panel.reference_source.is_some()
        && let Ok(sweep) = Sweep::new(&mut panel)?
    {
        let mut curves = Vec::from_iter(
            sweep
                .measure(panel.reference("growth")?, GROWTH_TIME)?
                .map(|growth| ("reference".to_owned(), growth)),
        );
        for judgement in accepted {
            let Some(mut runner) = panel
                .build_own(&judgement.source, Profile::Timed)?
                .each_entry()
                .find(|runner| runner.solver() == judgement.solver)
            else {
                continue;
            };
            let name = judgement
                .name()
                .rsplit(['/', '\\'])
                .next()
                .unwrap_or_default()
                .to_owned();
            curves.extend(
                sweep
                    .measure(&mut runner, GROWTH_TIME)?
                    .map(|growth| (name, growth)),
            );
        }
        section.growth = (!curves.is_empty()).then_some((sweep.unit, curves));
    }
    if has_replay(problem) {
        let failing = section
            .judgements
            .iter()
            .filter_map(|judgement| judgement.shrunk.as_ref().or(judgement.failure.as_ref()))
            .map(|failure| failure.case.clone());
        let case = failing
            .chain(problem.suite_of(|stem| stem == "examples")?.cases)
            .find(|case| case.size <= MAX_REPLAY_SIZE);
        section.film = case
            .map(|case| Film::of(&mut panel, &case).map(|film| (case.name, film)))
            .transpose()?;
    }
    Ok(section)
}

pub fn report(context: &Context, path: Option<PathBuf>) -> Result<Status> {
    let path = path.unwrap_or_else(|| context.workspace.root.join("floodmark-report.html"));
    output::check_replaceable(&path, html::GENERATOR, &[])?;
    let (problems, progress) = (context.problems(), context.progress()?);
    let mut results = test::judge(
        context,
        &targets::resolve(context, &Targets::default())?,
        &Options::default(),
        |_| false,
    )?;
    let (activity, mut sections) = (Activity::spinner("measuring"), Vec::new());
    for problem in &problems {
        let judgements: Vec<&Judgement> = results
            .judgements
            .iter()
            .filter(|judgement| judgement.problem.name() == problem.name())
            .collect();
        if !judgements.is_empty()
            || progress.standing(problem.name()).attempts > 0
            || context.workspace.note_path(problem.name()).exists()
        {
            activity.say(problem.name());
            sections.extend(
                section(context, problem, judgements)
                    .map_err(|error| results.errors.push(error.to_string())),
            );
        }
    }
    drop(activity);
    disk::replace(
        &path,
        html::report(&problems, &progress, &sections, &results.errors),
    )?;
    context.emit(
        || serde_json::json!({"file": shown(&path), "errors": results.errors}),
        || format!("Wrote {}\n", text::one_line(&shown(&path))),
    )?;
    Ok(Status::Fine)
}
