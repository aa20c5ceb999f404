//! `trace`: a solution, or the reference, step by step on one input.

use std::sync::Arc;

use super::case_to_study::case_to_study;
use super::targets::{self, Targets};
use super::{Session, teaching};
use floodmark_judge::batch::{Selection, select};
use floodmark_judge::fault::Cause;
use floodmark_judge::runner::{Runner, explain};
use floodmark_judge::trace::{self, Trace};
use floodmark_judge::{Judgement, Verdict};
use floodmark_languages::Profile;
use floodmark_model::error::Result;
use floodmark_model::problem::{Problem, Source};

pub struct Request<'a> {
    /// Without one, the input is the last that the solution failed on.
    pub selection: Option<Selection>,
    /// Whether to trace the main reference in the solution's place.
    pub reference: bool,
    /// The reference's language. By default it is the solution's, or else the workspace's.
    pub lang: Option<&'a str>,
}

pub enum Traced {
    Ran(Box<Trace>),
    /// The file does not compile.
    Rejected(Box<Judgement>),
}

/// Showing the reference's steps counts in the history as showing its code does.
fn main_reference(session: &Session, problem: &Problem, lang: Option<&str>) -> Result<Arc<Source>> {
    let mut all = teaching::references(session, problem.name(), lang, None)?.references;
    Ok(Arc::new(all.remove(0).source))
}

pub fn trace(session: &Session, targets: &Targets, request: &Request) -> Result<Traced> {
    let (problem, own) = match (targets::current_file(session, targets), &targets.problem) {
        (Ok((problem, source)), _) => (problem, Some(source)),
        (Err(_), Some(query)) if request.reference && targets.solutions.is_empty() => {
            (Arc::new(session.workspace.catalog.find(query)?), None)
        }
        (Err(error), _) => return Err(error),
    };
    session.refuse_in_interview(problem.name())?;
    let mut grader = session.grader(&problem)?;
    let (case, suspects) = match (&request.selection, &own) {
        (None, Some(own)) => case_to_study(session, &mut grader, own)?,
        (selection, _) => {
            let selection = selection.as_ref().unwrap_or(&Selection::Examples);
            (select(&mut grader, selection)?.cases.remove(0), Vec::new())
        }
    };
    let source = match own {
        Some(own) if !request.reference => own,
        own => {
            let driver = own.and_then(|it| floodmark_languages::for_path(&it.name));
            main_reference(
                session,
                &problem,
                request.lang.or(driver.map(|it| it.facts().name)),
            )?
        }
    };
    trace::refuse_if_large(&problem, &source, &case)?;
    let rejected = |message, diagnostics| {
        Ok(Traced::Rejected(Box::new(Judgement {
            message: Some(message),
            diagnostics,
            ..Judgement::new(&problem, &source, Verdict::CompileError, 1)
        })))
    };
    let mut plain = match Runner::build(
        grader.tools,
        &problem,
        &source,
        Profile::Judge,
        problem.limits,
    )? {
        Ok(runner) => runner,
        Err(why) => {
            return rejected(
                explain(&why, floodmark_languages::for_source(&source)?, &problem),
                why.places(&source),
            );
        }
    };
    // Of a file's several solutions, the one to study is the first that fails.
    if plain.program.entries.len() > 1 {
        let mut each = Vec::from_iter(plain.each_entry()).into_iter();
        let failing = each.find_map(|mut it| {
            matches!(grader.try_case(&mut it, &case), Ok(Some(_))).then_some(it)
        });
        plain = failing.unwrap_or(plain);
    }
    let mut trace = trace::trace(&mut grader, &mut plain, case)?;
    if let Some(Cause::Rejected(message, places)) =
        trace.failure.as_ref().and_then(|it| it.cause.clone())
    {
        return rejected(message, places);
    }
    if !request.reference {
        trace.suspects = suspects;
    }
    Ok(Traced::Ran(Box::new(trace)))
}
