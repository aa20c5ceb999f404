//! `problem generate`: searches for strong cases, has the oracle confirm them, and writes `generated.toml`.

use std::path::PathBuf;
use std::sync::Arc;

use super::expose::expose;
use super::freshness::{FILE, Freshness, freshness, stamped};
use super::large::draw_large;
use super::mistake::Mistake;
use super::oracle;
use super::search::Search;
pub use super::select::Storage;
use super::select::{Chooser, Chosen};
use crate::batch::in_parallel;
use crate::case_runs::{self, PATIENCE, run_cases};
use crate::generators::mix::{Mix, nothing_generated};
use crate::grader::Grader;
use crate::runner::Runner;
use floodmark_languages::{Profile, Toolbox};
use floodmark_model::advice::quoted;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::case_writer::case_toml;
use floodmark_model::problem::cases::{Maker, Origin};
use floodmark_model::problem::mistakes::Trace;
use floodmark_model::problem::recipe::{FIRST_POSITION, Recipe, recipes_toml};
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text::clip;

const SEED: u64 = 2814;

/// Told what is being done, and how much of the whole is done, from 0 to 1.
pub type Meter<'a> = &'a dyn Fn(&str, f64);

#[derive(Clone, Copy)]
pub struct Options {
    /// Whether to replace a file that was edited by hand.
    pub force: bool,
    pub storage: Storage,
}

#[derive(Clone)]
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
    let lines = problem.not_understood.iter();
    let list: String = lines.map(|line| format!("\n  {line}")).collect();
    (!list.is_empty()).then(|| {
        format!(
            "generated inputs may be invalid, and so decide no verdict, because these constraints \
             are not understood:{list}\n{} asks what each means",
            quoted(&["problem", "promises", &problem.handle()])
        )
    })
}

pub fn generate(
    tools: &Toolbox,
    problem: &Arc<Problem>,
    options: Options,
    meter: Meter,
) -> Result<Generated> {
    let path = problem.folder.path.join(FILE);
    if !options.force && freshness(problem)? == Freshness::EditedByHand {
        return Err(Error::new(
            format!(
                "{} has been edited by hand",
                problem.folder.viewpoint.show(&path)
            ),
            "move your cases to custom.toml, then run again with --force",
        ));
    }
    meter("building", 0.0);
    let mut job = Job::new(tools, problem, meter)?;
    let (mut chosen, candidates) = job.choose(options.storage)?;
    place(&mut chosen);
    meter("asking the oracle", 0.9);
    let confirmed = job.confirm(&chosen)?;
    let text = stamped(problem, &job.body(&chosen)?)?;
    let is_written = path.exists() && problem.folder.read(FILE)?.is_some_and(|it| it.text == text);
    if !is_written {
        disk::replace(&path, &text)?;
    }
    Ok(Generated {
        path,
        cases: chosen.whole.len() + chosen.drawn.len(),
        candidates,
        bytes: text.len(),
        confirmed,
        warnings: job.warnings,
    })
}

/// Gives each case the origin and position that it will have when the file is read.
fn place(chosen: &mut Chosen) {
    let origin = |maker| {
        Arc::new(Origin {
            maker,
            ..Origin::default()
        })
    };
    for (position, case) in chosen.whole.iter_mut().enumerate() {
        (case.position, case.origin) = (position, origin(Maker::Search));
    }
    for (index, (_, case)) in chosen.drawn.iter_mut().enumerate() {
        (case.position, case.origin) = (FIRST_POSITION + index, origin(Maker::Recipe));
    }
}

struct Job<'a> {
    grader: Grader<'a>,
    examples: Vec<Case>,
    /// Those that fail fast. One that is too slow is left to `problem check`, since a search that
    /// watched the clock would not repeat.
    mistakes: Vec<(Mistake, Runner<'a>)>,
    warnings: Vec<String>,
    meter: Meter<'a>,
}

impl<'a> Job<'a> {
    fn new(tools: &'a Toolbox, problem: &Arc<Problem>, meter: Meter<'a>) -> Result<Self> {
        let mut grader = Grader::new(tools, problem, problem.limits)?;
        let mut known = Mistake::all_of(problem)?;
        known.retain(Mistake::fails_fast);
        // This fills the cache on every core. A failure comes up again below.
        let sources = known.iter().map(|mistake| &mistake.source);
        let sources: Vec<_> = grader.reference_source.iter().chain(sources).collect();
        in_parallel(&sources, |source| {
            Runner::build(tools, problem, source, Profile::Judge, problem.limits).is_ok()
        });
        grader.reference("generating cases")?;
        let mut mistakes = Vec::new();
        for mistake in known {
            let runner = grader.build_own(&mistake.source, Profile::Judge)?;
            mistakes.push((mistake, runner));
        }
        let mut examples = problem.suite_of(|stem| stem == "examples")?.cases;
        grader.complete(&mut examples)?;
        Ok(Self {
            grader,
            examples,
            mistakes,
            warnings: Vec::from_iter(unverified_warning(problem)),
            meter,
        })
    }

    /// The cases, and how many candidates they were chosen from.
    fn choose(&mut self, storage: Storage) -> Result<(Chosen, usize)> {
        let (problem, meter) = (self.grader.problem.clone(), self.meter);
        let mix = Mix::new(&mut self.grader, &problem, SEED)?;
        let mut search = Search::new(&mut self.grader, mix);
        meter("drawing small inputs", 0.1);
        search.explore()?;
        let Some(scores) = search.pool.first().map(|candidate| candidate.scores.len()) else {
            return Err(nothing_generated(&problem));
        };
        meter("looking for knife edges", 0.2);
        search.sharpen()?;
        let climbed: Vec<Option<usize>> = (0..scores)
            .map(|score| search.climb(score))
            .collect::<Result<_>>()?;
        let large = draw_large(&mut search, &|done| {
            meter("drawing large inputs", 0.3 + 0.35 * done);
        })?;
        for (position, (mistake, runner)) in self.mistakes.iter().enumerate() {
            let done = position as f64 / self.mistakes.len() as f64;
            meter(
                &format!("exposing {}", mistake.source.stem()),
                0.65 + 0.15 * done,
            );
            expose(&mut search, position, runner)?;
        }
        meter("choosing", 0.8);
        let mut chooser = Chooser::new(&mut search, &self.examples, storage);
        chooser.smallest();
        chooser.worst_cases(&large);
        chooser.peaks(&climbed);
        chooser.witnesses(self.mistakes.len())?;
        for bound in chooser.bounds()? {
            let warning = format!("no input was found that reaches `{bound}`");
            self.warnings.push(warning);
        }
        chooser.spread();
        let chosen = chooser.finish();
        self.warnings.extend(search.ceiling.map(|size| {
            format!("the reference is too slow at size {size}, so there are no cases that large")
        }));
        Ok((chosen, search.pool.len()))
    }

    /// How many cases the oracle finishes. It must agree on each.
    fn confirm(&mut self, chosen: &Chosen) -> Result<Option<usize>> {
        let Some(source) = self.grader.problem.oracle()? else {
            return Ok(None);
        };
        let mut runner = self.grader.build_own(&Arc::new(source), Profile::Timed)?;
        let drawn = chosen.drawn.iter().map(|(_, case)| case);
        let cases = case_runs::in_order(chosen.whole.iter().chain(drawn));
        let testimony = oracle::consult(&mut self.grader, &mut runner, &cases)?;
        let Some(failure) = testimony.disagreement else {
            return Ok(Some(testimony.agreed));
        };
        let signature = self.grader.problem.signature();
        let line = signature.input_line(&failure.case.input());
        Err(Error::new(
            format!(
                "the reference and the oracle disagree on {}",
                clip(&line, 600)
            ),
            "correct whichever is wrong; nothing was written",
        ))
    }

    fn body(&mut self, chosen: &Chosen) -> Result<String> {
        let problem = self.grader.problem.clone();
        let mut body = String::new();
        if !problem.not_understood.is_empty() {
            body.push_str("unverified = true\n");
        }
        let recipes: Vec<Recipe> = chosen.drawn.iter().map(|(it, _)| it.clone()).collect();
        body += &recipes_toml(&recipes);
        for case in &chosen.whole {
            body += &case_toml(problem.signature(), case);
        }
        for position in 0..self.mistakes.len() {
            body += &self.trace(position, chosen)?.to_toml();
        }
        Ok(body)
    }

    /// A mistake's wrong answers to the whole cases, or failing those to the recipes.
    fn trace(&mut self, position: usize, chosen: &Chosen) -> Result<Trace> {
        let (mistake, runner) = &mut self.mistakes[position];
        let mut try_on = |cases: Vec<_>| run_cases(&mut self.grader, runner, &cases, PATIENCE);
        let mut run = try_on(case_runs::in_order(&chosen.whole))?;
        if run.failed.is_empty() {
            run = try_on(case_runs::in_order(
                chosen.drawn.iter().map(|(_, case)| case),
            ))?;
        }
        if run.failed.is_empty()
            && try_on(case_runs::in_order(&self.examples))?
                .failed
                .is_empty()
        {
            self.warnings.push(format!(
                "no case exposes {}; give the setter a shape that does",
                mistake.source.name
            ));
        }
        Ok(Trace {
            name: mistake.source.stem().to_owned(),
            hint: mistake.hint.clone(),
            wrong: run.wrong_answers,
        })
    }
}
