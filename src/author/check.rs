//! `problem check`: proves that a problem's folder is sound.

use std::sync::Arc;

use serde::Serialize;

use super::Progress;
use super::generate::{Freshness, Mistake, freshness, mistakes, unverified_warning};
use crate::error::Result;
use crate::judge::batch::in_parallel;
use crate::judge::panel::Panel;
use crate::judge::replay::{Film, has_replay};
use crate::judge::runner::Runner;
use crate::judge::{Verdict, trial};
use crate::language::{self, Profile, Toolbox};
use crate::problem::{Case, Problem, Source};
use crate::text::plural;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Ok,
    Warning,
    Failure,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub level: Level,
    pub message: String,
}

fn finding(level: Level, message: impl Into<String>) -> Finding {
    Finding {
        level,
        message: message.into(),
    }
}

/// A fault in the folder is a finding. An error is returned only where the machine cannot do the job.
pub fn check(tools: &Toolbox, problem: &Arc<Problem>, progress: Progress) -> Result<Vec<Finding>> {
    let load = || {
        let mut panel = Panel::new(tools, problem, problem.limits)?;
        // Other commands take shipped cases on trust; here the constraints and the setter are asked about them too.
        let mut cases = Problem::clone(problem).untrusting().suite()?.cases;
        panel.complete(&mut cases)?;
        problem.oracle()?;
        Ok((
            panel,
            cases,
            mistakes(problem)?,
            problem.folder.read_all("reference", language::is_code)?,
        ))
    };
    let (mut panel, cases, mistakes, references): (_, Vec<Case>, Vec<Mistake>, Vec<Source>) =
        match load() {
            Ok(loaded) => loaded,
            Err::<_, crate::error::Error>(error) => {
                return Ok(vec![finding(Level::Failure, error.to_string())]);
            }
        };
    let references: Vec<Arc<Source>> = references.into_iter().map(Arc::new).collect();
    let ordered = trial::in_order(&cases);
    let mut findings = vec![finding(
        if cases.is_empty() {
            Level::Failure
        } else {
            Level::Ok
        },
        format!("{}, all valid", plural(cases.len(), "case")),
    )];
    findings.extend(unverified_warning(problem).map(|warning| finding(Level::Warning, warning)));
    let freshness = freshness(problem)?;
    let regenerate = |why: &str| {
        format!(
            "cases/generated.toml {why}; run `floodmark problem generate {}`",
            problem.handle()
        )
    };
    findings.push(match freshness {
        Freshness::Fresh => finding(Level::Ok, "cases/generated.toml is up to date"),
        Freshness::Missing if references.is_empty() => finding(
            Level::Warning,
            "there is no reference, so nothing confirms the cases and none can be generated",
        ),
        Freshness::Missing => finding(Level::Failure, regenerate("is missing")),
        Freshness::Stale => finding(Level::Failure, regenerate("is out of date")),
        Freshness::EditedByHand => finding(Level::Failure, regenerate("was edited by hand")),
    });
    if freshness != Freshness::Missing {
        findings.push(bounds(problem, &ordered));
    }
    if has_replay(problem) {
        progress("replays");
        findings.push(replays(&mut panel, &ordered));
    }
    progress("references and mistakes");
    let oracle = problem.oracle()?.map(|oracle| oracle.name).filter(|name| {
        panel
            .reference_source
            .as_ref()
            .is_none_or(|reference| reference.name != *name)
    });
    let jobs: Vec<(&Arc<Source>, Option<&Mistake>)> = references
        .iter()
        .map(|source| (source, None))
        .chain(
            mistakes
                .iter()
                .map(|mistake| (&mistake.source, Some(mistake))),
        )
        .collect();
    let judged = in_parallel(&jobs, |&(source, mistake)| {
        let mut panel = Panel::new(tools, problem, problem.limits)?;
        let name = format!(
            "{}/{}",
            if mistake.is_some() {
                "mistakes"
            } else {
                "reference"
            },
            source.stem()
        );
        let mut runner =
            match Runner::build(tools, problem, source, Profile::Judge, problem.limits)? {
                Ok(runner) => runner,
                Err(_)
                    if mistake.is_some_and(|mistake| {
                        mistake.verdicts.contains(&Verdict::CompileError)
                    }) =>
                {
                    return Ok(finding(Level::Ok, format!("{name}: compile error")));
                }
                Err(rejection) => {
                    return Ok(finding(
                        Level::Failure,
                        format!("{name} does not compile\n{}", rejection.message),
                    ));
                }
            };
        let run = trial::run(
            &mut panel,
            &mut runner,
            &ordered,
            2 * trial::PATIENCE,
            false,
        )?;
        Ok(match mistake {
            Some(mistake) => mistake_finding(&name, &mistake.verdicts, &run),
            None => reference_finding(&name, oracle.as_ref() == Some(&source.name), &run),
        })
    });
    findings.extend(judged.into_iter().collect::<Result<Vec<_>>>()?);
    Ok(findings)
}

fn reference_finding(name: &str, is_oracle: bool, run: &trial::Run) -> Finding {
    match if is_oracle {
        run.first_fault()
    } else {
        run.failed.first().map(|(case, _)| *case)
    } {
        Some(case) => {
            let verdict = run
                .failed
                .iter()
                .find(|(failed, _)| failed.name == case.name)
                .map(|(_, verdict)| verdict.words())
                .unwrap_or_default();
            finding(
                Level::Failure,
                format!("{name}: {verdict} on case `{}`", case.name),
            )
        }
        None if run.failed.is_empty() => finding(Level::Ok, format!("{name}: accepted")),
        None => finding(
            Level::Ok,
            format!(
                "{name}: right on the {} that it finishes",
                plural(run.passed.len(), "case")
            ),
        ),
    }
}

fn mistake_finding(name: &str, declared: &[Verdict], run: &trial::Run) -> Finding {
    let verdict = run
        .failed
        .first()
        .map_or(Verdict::Accepted, |(_, verdict)| *verdict);
    match run
        .failed
        .iter()
        .filter(|(_, verdict)| declared.contains(verdict))
        .count()
    {
        _ if !declared.contains(&verdict) => finding(
            Level::Failure,
            format!(
                "{name}: declares {}, but gets {}",
                declared[0].words(),
                verdict.words()
            ),
        ),
        1 => finding(
            Level::Warning,
            format!(
                "{name}: {} on only one case, `{}`",
                verdict.words(),
                run.failed[0].0.name
            ),
        ),
        count => finding(
            Level::Ok,
            format!("{name}: {} on {}", verdict.words(), plural(count, "case")),
        ),
    }
}

fn bounds(problem: &Problem, cases: &[&Case]) -> Finding {
    let (mut missed, too_large): (Vec<_>, Vec<_>) = problem
        .constraints
        .bounds()
        .into_iter()
        .partition(|bound| bound.storable);
    let excused: String = too_large
        .iter()
        .map(|bound| format!("; `{}` is too large for a stored case", bound.label))
        .collect();
    let total = missed.len();
    for input in cases.iter().map(|case| case.input()) {
        missed.retain(|bound| !problem.constraints.reaches(&input, bound));
    }
    if missed.is_empty() {
        return finding(
            Level::Ok,
            format!("{}, all reached{excused}", plural(total, "bound")),
        );
    }
    finding(
        Level::Failure,
        format!(
            "no case reaches {}",
            missed
                .iter()
                .map(|bound| format!("`{}`", bound.label))
                .collect::<Vec<_>>()
                .join(", ")
        ),
    )
}

fn replays(panel: &mut Panel, cases: &[&Case]) -> Finding {
    for case in cases {
        let answer = case
            .expected
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        match Film::of(panel, case) {
            Ok(film) if film.answer == answer || film.answer.is_empty() => {}
            Ok(film) => {
                return finding(
                    Level::Failure,
                    format!(
                        "the replay of case `{}` shows {}, but the answer is {answer}",
                        case.name, film.answer
                    ),
                );
            }
            Err(error) => return finding(Level::Failure, error.to_string()),
        }
    }
    finding(Level::Ok, "every replay agrees with its case")
}
