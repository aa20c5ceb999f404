//! `problem check`: proves that a problem's folder is sound.

mod method;
mod solutions;
mod teaching;

use std::sync::Arc;

use serde::Serialize;

use self::solutions::{Cases, Subject};
use super::freshness::{Freshness, freshness};
use super::generate::{Storage, unverified_warning};
use super::mistake::Mistake;
use crate::Verdict;
use crate::approaches::all_references;
use crate::batch::in_parallel;
use crate::case_runs::in_order;
use crate::generators::recipes::{expand, is_as_recorded};
use crate::generators::sweep::{self, Reach};
use crate::grader::Grader;
use crate::replay::{Film, has_replay};
use floodmark_languages::Toolbox;
use floodmark_model::error::Result;
use floodmark_model::problem::article::{EDITORIAL, LESSON};
use floodmark_model::problem::cases::{Maker, Suite};
use floodmark_model::problem::recipe::FIRST_POSITION;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text::plural;

/// A solution whose method is examined is first shown to be right on this many of the smallest cases.
const CASES_FOR_METHOD: usize = 60;

/// Nobody watches a longer replay, and making one takes seconds.
const MAX_REPLAYED_SIZE: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Ok,
    Warning,
    Failure,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub level: Level,
    pub message: String,
}

impl Level {
    pub fn saying(self, message: impl Into<String>) -> Finding {
        Finding {
            level: self,
            message: message.into(),
        }
    }
}

/// Whether the mistakes that are only too slow are run. Each takes a whole time limit.
/// A quick check also lets no measured growth of time fail a problem, so that noise cannot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Quick,
    /// Those mistakes, and nothing else.
    Slow,
    Full,
}

/// All that is read from the folder, or drawn, before any solution is tried.
struct Loaded<'a> {
    grader: Grader<'a>,
    suite: Suite,
    sweep: Vec<Case>,
    subjects: Vec<Subject>,
}

fn load<'a>(tools: &'a Toolbox, problem: &Arc<Problem>) -> Result<Loaded<'a>> {
    let mut grader = Grader::new(tools, problem, problem.limits)?;
    // Other commands take shipped cases on trust. Here they are held to the constraints too.
    let mut suite = Problem::clone(problem).untrusting().suite()?;
    grader.complete(&mut suite.cases)?;
    expand(&mut grader, &mut suite)?;
    let mut sweep = Vec::new();
    if grader.reference_source.is_some() && problem.not_understood.is_empty() {
        sweep = sweep::generate(&mut grader, Reach::Small)?.cases;
    }
    let oracle = problem.oracle()?.map(|source| source.name);
    let baseline = grader.reference_source.as_ref().map(|source| &source.name);
    let mut subjects = Vec::new();
    let approaches = problem.approaches()?;
    for source in all_references(problem)? {
        // An approach that leads up to the main one may be too slow, as the oracle may.
        let approach = approaches.of_code(source.stem());
        let may_be_slow = approach.map_or(oracle.as_ref() == Some(&source.name), |it| !it.main);
        subjects.push(if may_be_slow && baseline != Some(&source.name) {
            Subject::Oracle(Arc::new(source))
        } else {
            Subject::Reference(Arc::new(source))
        });
    }
    subjects.extend(Mistake::all_of(problem)?.into_iter().map(Subject::Mistake));
    Ok(Loaded {
        grader,
        suite,
        sweep,
        subjects,
    })
}

/// What a quick check leaves out.
fn too_slow(tools: &Toolbox, problem: &Arc<Problem>) -> Result<Vec<Finding>> {
    let mut mistakes = Mistake::all_of(problem)?;
    mistakes.retain(|it| it.verdicts.contains(&Verdict::TimeLimit));
    if mistakes.is_empty() {
        return Ok(vec![Level::Ok.saying("no mistake is only too slow")]);
    }
    let loaded = load(tools, problem)?;
    let cases = Cases::new(&loaded.suite, &loaded.sweep);
    let mut findings = Vec::new();
    for mistake in mistakes {
        findings.extend(Subject::Mistake(mistake).examine(tools, problem, &cases, Depth::Slow)?);
    }
    Ok(findings)
}

/// A fault in the folder is a finding. An error is returned only where the machine cannot do the job.
/// `patterns` are the names of the lessons.
pub fn check(
    tools: &Toolbox,
    problem: &Arc<Problem>,
    depth: Depth,
    patterns: &[String],
) -> Result<Vec<Finding>> {
    if depth == Depth::Slow {
        return too_slow(tools, problem);
    }
    let mut loaded = match load(tools, problem) {
        Ok(loaded) => loaded,
        Err(error) => return Ok(vec![Level::Failure.saying(error.to_string())]),
    };
    let suite = &loaded.suite;
    let count = format!("{}, all valid", plural(suite.cases.len(), "case"));
    let mut findings = vec![match suite.cases.len() {
        0 => Level::Failure.saying(count),
        _ => Level::Ok.saying(count),
    }];
    findings.extend(unverified_warning(problem).map(|warning| Level::Warning.saying(warning)));
    let freshness = freshness(problem)?;
    let has_reference = loaded.grader.reference_source.is_some();
    // A lesson's template is proved by its examples and the sweep, since nobody is judged on it.
    let is_lesson = problem.folder.read(LESSON)?.is_some();
    if !is_lesson {
        findings.push(freshness_finding(problem, suite, freshness, has_reference));
    }
    findings.extend(recipes(suite));
    if freshness != Freshness::Missing {
        findings.push(bounds(problem, suite));
    }
    if has_replay(problem) {
        findings.push(replays(&mut loaded.grader, &suite.cases));
    }
    let cases = Cases::new(suite, &loaded.sweep);
    let tried = in_parallel(&loaded.subjects, |subject| {
        subject.examine(tools, problem, &cases, depth)
    });
    for found in tried {
        findings.extend(found?);
    }
    let mut small = in_order(&suite.cases);
    small.truncate(CASES_FOR_METHOD);
    findings.extend(method::check(&mut loaded.grader, &small, depth)?);
    let article = if is_lesson { LESSON } else { EDITORIAL };
    findings.extend(teaching::check(&mut loaded.grader, article, patterns)?);
    Ok(findings)
}

fn storage(suite: &Suite) -> Storage {
    if suite.recipes.is_empty() {
        Storage::Whole
    } else {
        Storage::Recipes
    }
}

fn freshness_finding(
    problem: &Problem,
    suite: &Suite,
    freshness: Freshness,
    has_reference: bool,
) -> Finding {
    let why = match freshness {
        Freshness::Fresh => return Level::Ok.saying("cases/generated.toml is up to date"),
        Freshness::Missing if !has_reference => {
            return Level::Warning.saying(
                "there is no reference, so nothing confirms the cases and none can be generated",
            );
        }
        Freshness::Missing => "is missing",
        Freshness::Stale => "is out of date",
        Freshness::EditedByHand => "was edited by hand",
    };
    let flag = match storage(suite) {
        Storage::Whole => "",
        Storage::Recipes => " --recipes",
    };
    Level::Failure.saying(format!(
        "cases/generated.toml {why}; run `floodmark problem generate {}{flag}`",
        problem.handle()
    ))
}

/// A recipe that gives no case is a fault. One that gives another valid case is still of use.
fn recipes(suite: &Suite) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, recipe) in suite.recipes.iter().enumerate() {
        let mut drawn = suite.cases.iter();
        let is_own = |case: &&Case| {
            case.origin.maker == Maker::Recipe && case.position == FIRST_POSITION + index
        };
        let name = &recipe.name;
        match drawn.find(is_own) {
            Some(case) if is_as_recorded(recipe, case) => {}
            Some(_) => findings.push(Level::Warning.saying(format!(
                "the recipe for `{name}` now draws another input than it was written for"
            ))),
            None => findings.push(
                Level::Failure.saying(format!("the recipe for `{name}` draws no valid input")),
            ),
        }
    }
    findings
}

fn bounds(problem: &Problem, suite: &Suite) -> Finding {
    let all = problem.constraints.bounds().into_iter();
    let (mut missed, too_large): (Vec<_>, Vec<_>) =
        all.partition(|bound| bound.bulk() <= storage(suite).reach());
    let total = plural(missed.len(), "bound");
    for case in &suite.cases {
        if !missed.is_empty() {
            let input = case.input();
            missed.retain(|bound| !problem.constraints.reaches(&input, bound));
        }
    }
    if missed.is_empty() {
        let excused: String = too_large
            .iter()
            .map(|bound| format!("; `{}` is too large for a stored case", bound.label))
            .collect();
        return Level::Ok.saying(format!("{total}, all reached{excused}"));
    }
    let labels: Vec<String> = missed.iter().map(|it| format!("`{}`", it.label)).collect();
    Level::Failure.saying(format!("no case reaches {}", labels.join(", ")))
}

fn replays(grader: &mut Grader, cases: &[Case]) -> Finding {
    for case in cases.iter().filter(|case| case.size <= MAX_REPLAYED_SIZE) {
        let answer = case.expected.as_ref().map(ToString::to_string);
        let answer = answer.unwrap_or_default();
        match Film::of(grader, case) {
            Ok(film) if film.answer == answer || film.answer.is_empty() => {}
            Ok(film) => {
                return Level::Failure.saying(format!(
                    "the replay of case `{}` shows {}, but the answer is {answer}",
                    case.name, film.answer
                ));
            }
            Err(error) => return Level::Failure.saying(error.to_string()),
        }
    }
    Level::Ok.saying("every replay agrees with its case")
}
