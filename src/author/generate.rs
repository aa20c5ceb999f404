//! `problem generate`: searches for strong cases, has the oracle confirm them, and writes `generated.toml`.

use std::path::PathBuf;
use std::sync::Arc;

use super::Progress;
use super::mix::{Mix, nothing_drawn};
use super::search::Search;
use super::select::Chooser;
use crate::disk;
use crate::error::{Error, Result};
use crate::judge::batch::in_parallel;
use crate::judge::panel::Panel;
use crate::judge::runner::Runner;
use crate::judge::{Verdict, trial};
use crate::language::{self, Profile, Toolbox, cache};
use crate::problem::case_writer::case_toml;
use crate::problem::cases::Origin;
use crate::problem::mistakes::{Trace, declared};
use crate::problem::{Case, Problem, Source, shown};

const FILE: &str = "cases/generated.toml";
const SEED: u64 = 2814;

/// Raised when a change to the search should make every `generated.toml` count as out of date.
const METHOD: &str = "1";

pub struct Mistake {
    pub source: Arc<Source>,
    /// An exponential search may run out of time or of memory first, so several can be right.
    pub verdicts: Vec<Verdict>,
    pub hint: String,
}

pub fn mistakes(problem: &Problem) -> Result<Vec<Mistake>> {
    let read = |source: Source| {
        let allowed = &Verdict::ALL[1..7];
        let verdict = |word: &str| {
            let word = word.trim().replace([' ', '-'], "_");
            allowed
                .iter()
                .copied()
                .find(|verdict| verdict.code() == word)
                .ok_or_else(|| {
                    let codes: Vec<&str> = allowed.iter().map(|verdict| verdict.code()).collect();
                    Error::new(
                        format!("{} declares the unknown verdict `{word}`", source.name),
                        crate::error::suggest(&word, &codes),
                    )
                })
        };
        let verdicts = declared(&source, "verdict")?
            .to_lowercase()
            .split(" or ")
            .map(verdict)
            .collect::<Result<_>>()?;
        Ok(Mistake {
            verdicts,
            hint: declared(&source, "hint")?,
            source: Arc::new(source),
        })
    };
    problem
        .folder
        .read_all("mistakes", language::is_code)?
        .into_iter()
        .map(read)
        .collect()
}

/// A digest of everything that decides what is generated.
fn ingredients(problem: &Problem) -> Result<String> {
    let rules: Vec<&str> = problem
        .constraints
        .rules
        .iter()
        .map(|rule| rule.part.as_str())
        .collect();
    let functions: Vec<String> = problem
        .signature()
        .functions()
        .map(ToString::to_string)
        .collect();
    let (rule, roles) = (
        &problem.comparison,
        problem.roles.iter().map(|roles| {
            format!(
                "{} {} {}",
                roles.open,
                roles.wall,
                roles.source.clone().unwrap_or_default()
            )
        }),
    );
    let data = format!(
        "{functions:?} {:?} {rules:?} {:?} {:?} {} {}",
        problem.signature().answer().changed(),
        problem.not_understood,
        rule.any_order,
        rule.checker,
        roles.collect::<String>()
    );
    let code = problem
        .setter()?
        .into_iter()
        .chain(problem.reference(language::is_code)?)
        .chain(problem.folder.read_all("mistakes", language::is_code)?);
    Ok(cache::key(&[
        METHOD,
        &data,
        &code.map(|source| source.text).collect::<String>(),
    ])[..16]
        .to_owned())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    Missing,
    Fresh,
    Stale,
    EditedByHand,
}

fn body_digest(body: &str) -> String {
    cache::key(&[body.trim_end()])[..16].to_owned()
}

pub fn freshness(problem: &Problem) -> Result<Freshness> {
    let Some(file) = problem.folder.read(FILE)? else {
        return Ok(Freshness::Missing);
    };
    let recipe = file
        .text
        .split_once("\nrecipe = \"")
        .and_then(|(_, rest)| rest.split_once("\"\n"));
    Ok(
        match recipe.and_then(|(recipe, body)| Some((recipe.split_once('-')?, body))) {
            Some(((made_from, written), body)) if written == body_digest(body) => {
                if made_from == ingredients(problem)? {
                    Freshness::Fresh
                } else {
                    Freshness::Stale
                }
            }
            _ => Freshness::EditedByHand,
        },
    )
}

pub struct Generated {
    pub path: PathBuf,
    pub cases: usize,
    pub candidates: usize,
    pub bytes: usize,
    /// How many the oracle finished, if there is one.
    pub confirmed: Option<usize>,
    pub warnings: Vec<String>,
}

/// What `generate` and `stress` say while constraints are not understood.
pub fn unverified_warning(problem: &Problem) -> Option<String> {
    let list: String = problem
        .not_understood
        .iter()
        .map(|line| format!("\n  {line}"))
        .collect();
    (!list.is_empty()).then(|| format!("generated inputs may be invalid, and so decide no verdict, because these constraints are not understood:{list}\nput each in `constraints`, or enforce it with `validate` in setter.rs, and remove it from `not_understood`"))
}

pub fn generate(
    tools: &Toolbox,
    problem: &Arc<Problem>,
    force: bool,
    progress: Progress,
) -> Result<Generated> {
    let path = problem.folder.path.join(FILE);
    if freshness(problem)? == Freshness::EditedByHand && !force {
        return Err(Error::new(
            format!("{} has been edited by hand", shown(&path)),
            "move your cases to custom.toml, then run again with --force",
        ));
    }
    progress("building");
    let mut panel = Panel::new(tools, problem, problem.limits)?;
    panel.reference("generating cases")?;
    let mut answering = mistakes(problem)?;
    answering.retain(|mistake| {
        mistake
            .verdicts
            .iter()
            .all(|verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError))
    });
    in_parallel(&answering, |mistake| {
        Runner::build(
            tools,
            problem,
            &mistake.source,
            Profile::Judge,
            problem.limits,
        )
        .is_ok()
    });
    let mut runners: Vec<Runner> = answering
        .iter()
        .map(|mistake| panel.build_own(&mistake.source, Profile::Judge))
        .collect::<Result<_>>()?;
    let mut warnings = Vec::from_iter(unverified_warning(problem));
    let mut examples = problem.suite_of(|stem| stem == "examples")?.cases;
    panel.complete(&mut examples)?;
    let (mut cases, candidates) =
        choose(&mut panel, &examples, &mut runners, &mut warnings, progress)?;
    let origin = Arc::new(Origin {
        stem: "generated".into(),
        ..Origin::default()
    });
    cases
        .iter_mut()
        .enumerate()
        .for_each(|(position, case)| (case.position, case.origin) = (position, origin.clone()));
    let ordered: Vec<&Case> = cases.iter().collect();

    progress("asking the oracle");
    let confirmed = problem
        .oracle()?
        .map(|oracle| confirm(&mut panel, &Arc::new(oracle), &ordered))
        .transpose()?;
    let mut body = if problem.not_understood.is_empty() {
        ""
    } else {
        "unverified = true\n"
    }
    .to_owned();
    body.extend(
        cases
            .iter()
            .map(|case| case_toml(problem.signature(), case)),
    );
    for (mistake, runner) in answering.iter().zip(&mut runners) {
        runner.restart();
        let wrong = trial::run(&mut panel, runner, &ordered, trial::PATIENCE, false)?.wrong_answers;
        if wrong.is_empty()
            && trial::run(
                &mut panel,
                runner,
                &trial::in_order(&examples),
                trial::PATIENCE,
                false,
            )?
            .failed
            .is_empty()
        {
            warnings.push(format!(
                "no case exposes {}; give the setter a shape that does",
                mistake.source.name
            ));
        }
        body += &Trace {
            name: mistake.source.stem().to_owned(),
            hint: mistake.hint.clone(),
            wrong,
        }
        .to_toml();
    }
    let text = format!(
        "# Written by `floodmark problem generate`. Your own cases go in custom.toml.\nversion = 1\nrecipe = \"{}-{}\"\n{body}",
        ingredients(problem)?,
        body_digest(&body)
    );
    if !path.exists()
        || problem
            .folder
            .read(FILE)?
            .is_none_or(|old| old.text != text)
    {
        disk::replace(&path, &text)?;
    }
    Ok(Generated {
        path,
        cases: cases.len(),
        candidates,
        bytes: text.len(),
        confirmed,
        warnings,
    })
}

/// The cases, and how many candidates they were chosen from.
fn choose(
    panel: &mut Panel,
    examples: &[Case],
    mistakes: &mut [Runner],
    warnings: &mut Vec<String>,
    progress: Progress,
) -> Result<(Vec<Case>, usize)> {
    let problem = panel.problem.clone();
    let mix = Mix::new(panel, &problem, SEED)?;
    let mut search = Search::new(panel, mix);
    progress("drawing inputs");
    search.explore()?;
    let Some(scores) = search.pool.first().map(|candidate| candidate.scores.len()) else {
        return Err(nothing_drawn(&problem));
    };
    progress("looking for knife edges");
    search.sharpen()?;
    progress("making answers larger");
    let peaks: Vec<usize> = (0..scores)
        .filter_map(|score| search.climb(score).transpose())
        .collect::<Result<_>>()?;
    for (position, runner) in mistakes.iter_mut().enumerate() {
        progress(&format!("exposing {}", runner.source.stem()));
        search.expose(position, runner)?;
    }
    progress("choosing");
    let mut chooser = Chooser::new(&mut search, examples);
    warnings.extend(
        chooser
            .extremes(&problem.constraints.bounds(), &peaks)?
            .into_iter()
            .map(|bound| format!("no input was found that reaches `{bound}`")),
    );
    chooser.witnesses(mistakes.len())?;
    chooser.large(&peaks)?;
    chooser.spread()?;
    let cases = chooser.finish();
    warnings.extend(search.ceiling.map(|size| {
        format!("the reference is too slow at size {size}, so there are no cases that large")
    }));
    Ok((cases, search.pool.len()))
}

/// How many cases the oracle finishes. It must agree on each.
fn confirm(panel: &mut Panel, oracle: &Arc<Source>, cases: &[&Case]) -> Result<usize> {
    let mut runner = panel.build_own(oracle, Profile::Timed)?;
    let run = trial::run(panel, &mut runner, cases, 3 * trial::PATIENCE, false)?;
    match run.first_fault() {
        Some(case) => {
            let line = panel.problem.signature().input_line(&case.input());
            Err(Error::new(
                format!(
                    "the reference and the oracle disagree on {}",
                    crate::text::clip(&line, 600)
                ),
                "correct whichever is wrong; nothing was written",
            ))
        }
        None => Ok(run.passed.len()),
    }
}
