//! `run`: what code returns and prints, with no verdict and no history.

use std::sync::Arc;

use super::cases::Pasted;
use super::targets::Targets;
use super::{Session, targets};
use floodmark_judge::Verdict;
use floodmark_judge::batch::{Selection, select};
use floodmark_judge::fault::Cause;
use floodmark_judge::grader::Grader;
use floodmark_judge::runner::{Runner, explain};
use floodmark_languages::{Diagnostic, Profile};
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Expected, Problem, Source};
use floodmark_model::value::Value;

pub enum Inputs {
    Examples,
    Named(String),
    Pasted(Pasted),
    /// Inputs that were typed apart. A case is named for its origin.
    Each(Vec<Pasted>),
}

pub struct CaseRun {
    /// Its expected value is filled in, if anything can supply it.
    pub case: Case,
    pub solver: Option<String>,
    pub answer: Result<Value, Cause>,
    /// Whether the answer is as right as the expected one, where that can be told.
    pub matches: Option<bool>,
    /// The line at which it crashed or was stopped, where that is known.
    pub line: Option<u32>,
    pub prints: String,
}

pub struct Runs {
    pub problem: Arc<Problem>,
    pub source: Arc<Source>,
    pub runs: Vec<CaseRun>,
    /// The inputs that were left after a time-out.
    pub skipped: usize,
    /// Why nothing was run, such as the compiler's complaint.
    pub rejection: Option<String>,
    /// The same complaint, place by place.
    pub diagnostics: Vec<Diagnostic>,
}

/// The answer of an example with this input, or else the reference's.
fn known_answer(grader: &mut Grader, examples: &[Case], case: &Case) -> Result<Option<Expected>> {
    let twin = examples.iter().find(|it| it.arguments == case.arguments);
    match twin.and_then(|twin| twin.expected.clone()) {
        None if grader.reference_source.is_some() => {
            Ok(grader.answer(case, "run")?.ok().map(Expected::from))
        }
        stored => Ok(stored),
    }
}

fn pasted_cases(grader: &mut Grader, pasted: &Pasted) -> Result<Vec<Case>> {
    let examples = grader.problem.suite_of(|stem| stem == "examples")?.cases;
    let mut cases = pasted.cases(grader)?;
    for case in cases.iter_mut().filter(|case| case.expected.is_none()) {
        case.expected = known_answer(grader, &examples, case)?;
    }
    Ok(cases)
}

fn run_case(grader: &mut Grader, runner: &mut Runner, case: &Case) -> Result<CaseRun> {
    let outcome = runner.call(&case.arguments)?;
    let answer = outcome.result.map(|reply| reply.value);
    // A problem may lack the checker that it needs, which must not keep the answer from being shown.
    let objection = match (&case.answer(), &answer) {
        (Some(expected), Ok(actual)) => grader.objection(case, expected, actual).ok(),
        _ => None,
    };
    Ok(CaseRun {
        case: case.clone(),
        solver: runner.solver(),
        line: answer.as_ref().err().and_then(|fault| fault.line),
        answer: answer.map_err(|fault| fault.cause),
        matches: objection.map(|objection| objection.is_none()),
        prints: outcome.prints,
    })
}

pub fn run(session: &Session, targets: &Targets, inputs: &Inputs) -> Result<Runs> {
    let (problem, source) = targets::current_file(session, targets)?;
    let _task = session.task("running");
    let mut grader = session.grader(&problem)?;
    let cases = match inputs {
        Inputs::Examples => select(&mut grader, &Selection::Examples)?.cases,
        Inputs::Named(name) => {
            let found = select(&mut grader, &Selection::Named(name.clone())).map(|it| it.cases);
            // The error for an unknown name lists the hidden cases, so an interview withholds it too.
            let is_example = |case: &Case| case.origin.stem == "examples";
            if !found
                .as_ref()
                .is_ok_and(|cases| cases.iter().all(is_example))
            {
                session.refuse_in_interview(problem.name())?;
            }
            found?
        }
        Inputs::Pasted(pasted) => pasted_cases(&mut grader, pasted)?,
        Inputs::Each(all) => {
            let mut cases = Vec::new();
            for pasted in all {
                let named = |case| Case {
                    name: pasted.origin.clone(),
                    ..case
                };
                cases.extend(pasted_cases(&mut grader, pasted)?.into_iter().map(named));
            }
            cases
        }
    };
    let mut all = Runs {
        problem: problem.clone(),
        source: source.clone(),
        runs: Vec::new(),
        skipped: 0,
        rejection: None,
        diagnostics: Vec::new(),
    };
    let driver = floodmark_languages::for_source(&source)?;
    if floodmark_languages::is_untouched(driver, &problem, &source) {
        all.rejection = Some("it is still the starter; write your solution in it".to_owned());
        return Ok(all);
    }
    let built = Runner::build(
        grader.tools,
        &problem,
        &source,
        Profile::Judge,
        problem.limits,
    )?;
    let program = match built {
        Ok(program) => program,
        Err(rejection) => {
            all.diagnostics = rejection.places(&source);
            all.rejection = Some(explain(&rejection, driver, &problem));
            return Ok(all);
        }
    };
    for mut runner in program.each_entry() {
        for (position, case) in cases.iter().enumerate() {
            let run = run_case(&mut grader, &mut runner, case)?;
            if let Err(Cause::Rejected(complaint, places)) = run.answer {
                all.diagnostics = places;
                all.rejection = Some(complaint);
                return Ok(all);
            }
            let timed_out =
                matches!(&run.answer, Err(cause) if cause.verdict() == Verdict::TimeLimit);
            all.runs.push(run);
            if timed_out {
                all.skipped += cases.len() - position - 1;
                break;
            }
        }
    }
    Ok(all)
}
