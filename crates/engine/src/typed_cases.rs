//! Checks inputs while they are being typed, and says which of their fields can be painted.

use std::sync::Arc;

use super::Session;
use floodmark_model::drawing::{self, Role, Shape};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Case, Problem, pasted};
use floodmark_model::value::Value;
use floodmark_model::value::input::Names;

/// A larger grid's cells would be too small to point at.
const MAX_SIDE: usize = 30;
const MAX_BRUSHES: usize = 12;

/// One of the cases in a text.
pub struct Typed {
    pub text: String,
    /// The answer that was pasted with it.
    pub output: Option<String>,
    /// Its values, if they have the right types, whether or not they keep the constraints.
    pub input: Option<Vec<Value>>,
    pub fault: Option<Error>,
}

pub fn check(session: &Session, query: &str, text: &str) -> Result<(Arc<Problem>, Vec<Typed>)> {
    let problem = Arc::new(session.workspace.catalog.find(query)?);
    let (signature, mut grader) = (problem.signature(), session.grader(&problem)?);
    let mut all = Vec::new();
    for block in pasted::blocks(text, signature.input_names().len()) {
        let text = block.input.text.trim().to_owned();
        all.push(Typed {
            input: signature.parse_input(&text, Names::MustMatch).ok(),
            fault: grader.case_from_text(&text, "the input").err(),
            output: block.output.map(|part| part.text.trim().to_owned()),
            text,
        });
    }
    session.supervisor.check()?;
    Ok((problem, all))
}

/// The values to paint a field with, each with its meaning if the problem gives one. Nothing unless
/// the field is a small grid.
pub fn brushes(
    problem: &Problem,
    examples: &[Case],
    input: &[Value],
    field: usize,
) -> Option<Vec<(Value, Option<Role>)>> {
    if problem.signature().is_class() {
        return None;
    }
    match drawing::of_field(problem, input, field)?.shape {
        Shape::Grid { rows, columns, .. } if rows.max(columns) <= MAX_SIDE => {}
        _ => return None,
    }
    let mut brushes = Vec::new();
    if let Some(roles) = &problem.roles {
        brushes.push((roles.open.clone(), Some(Role::Open)));
        brushes.push((roles.wall.clone(), Some(Role::Wall)));
        brushes.extend(roles.source.clone().map(|it| (it, Some(Role::Source))));
    }
    let mut grids = Vec::from_iter(examples.iter().map(|case| case.input().swap_remove(field)));
    grids.push(input[field].clone());
    let mut seen = Vec::new();
    grids
        .iter()
        .for_each(|grid| grid.each_leaf(&mut |cell| seen.push(cell)));
    seen.sort_by(|a, b| a.order(b));
    for cell in seen {
        if brushes.len() < MAX_BRUSHES && brushes.iter().all(|(value, _)| value != cell) {
            brushes.push((cell.clone(), problem.roles.as_ref().map(|_| Role::Special)));
        }
    }
    Some(brushes)
}
