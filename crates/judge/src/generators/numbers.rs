//! Inputs for a problem that takes only single numbers. Those have no size to grow, so its small
//! inputs and its worst cases would leave most of the range untried.

use std::collections::HashSet;
use std::time::Duration;

use super::answers::answered;
use super::backlog::Waiting;
use super::kinds::of_kind;
use super::mix::{FULL_SIZE, Family, Mix};
use crate::grader::Grader;
use floodmark_model::error::Result;
use floodmark_model::inputs::form::Form;
use floodmark_model::problem::{Case, Problem};

const DRAWS: usize = 1500;

/// Only half of the draws that aim at a bound are held to it.
const DRAWS_PER_BOUND: usize = 4;

/// The reference's share of the time that a solution gets for the whole sweep.
const REFERENCE_TIME: Duration = Duration::from_millis(500);

/// The elements of all the answers to the scattered inputs.
const MAX_ELEMENTS: usize = 50_000;

pub fn takes_only_numbers(problem: &Problem) -> bool {
    let signature = problem.signature();
    let mut params = signature.entry().params.iter();
    !signature.is_class() && params.all(|param| param.ty.is_number())
}

/// Numbers from all over the range, and then those on each bound, which wait for their answers. None is among `known`.
pub fn cases(grader: &mut Grader, mix: &mut Mix, known: &[Case], job: &str) -> Result<Vec<Case>> {
    let mut seen: HashSet<String> = known.iter().map(|case| case.arguments.clone()).collect();
    let mut on_bounds = Vec::new();
    for bound in 0..mix.sampler.bounds.len() {
        let wanted = (Family::Sampled(Form::Edge(bound)), FULL_SIZE);
        on_bounds.extend(mix.generate(grader, &vec![wanted; DRAWS_PER_BOUND])?);
    }
    let mut scattered = mix.generate_any(grader, 1..=FULL_SIZE, DRAWS)?;
    for drafts in [&mut on_bounds, &mut scattered] {
        drafts.retain(|draft| seen.insert(draft.arguments.clone()));
    }
    let mut cases = Vec::from_iter(of_kind("scattered", while_cheap(grader, scattered, job)?));
    on_bounds.sort_by_key(Case::bulk);
    cases.extend(of_kind(Waiting::OnABound.name(), on_bounds));
    Ok(cases)
}

/// The first of `drafts`, with their answers.
fn while_cheap(grader: &mut Grader, drafts: Vec<Case>, job: &str) -> Result<Vec<Case>> {
    let deadline = grader.reference(job)?.time_used() + REFERENCE_TIME;
    let (mut cases, mut elements) = (Vec::new(), 0);
    for draft in drafts {
        let answered = answered(grader, vec![draft], job)?;
        elements += answered.cases.iter().map(Case::answer_size).sum::<usize>();
        cases.extend(answered.cases);
        let is_late = grader.reference(job)?.time_used() > deadline;
        if answered.gave_out || is_late || elements > MAX_ELEMENTS {
            break;
        }
    }
    Ok(cases)
}
