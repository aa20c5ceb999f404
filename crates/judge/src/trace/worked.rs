//! A worked run for an editorial: a row for each moment at which a chosen variable has changed.

use std::sync::Arc;

use super::table::{Cell, cell, chosen_steps};
use super::{Event, Step, Trace, Variable, calls, trace};
use crate::grader::Grader;
use floodmark_languages::Profile;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Source;
use floodmark_model::problem::article::Run;
use floodmark_model::text::same_name;

pub struct Row {
    /// The call that it is in, such as `dfs(node=3)`. It is empty in the function that the judge called.
    pub call: String,
    /// How many calls lie between that function and this call.
    pub nesting: usize,
    pub cells: Vec<Cell>,
    /// What the call returns here.
    pub result: Option<String>,
}

pub struct WorkedRun {
    pub rows: Vec<Row>,
    pub answer: String,
}

fn variable<'s>(step: &'s Step, wanted: &str) -> Option<&'s Variable> {
    let bare = |name: &'_ str| name.trim_start_matches("self.").to_owned();
    let mut all = step.variables.iter();
    let exact = step.variable(wanted);
    exact.or_else(|| all.find(|it| same_name(&bare(&it.name), &bare(wanted))))
}

fn rows(trace: &Trace, names: &[&str]) -> Vec<Row> {
    let is_class = trace.problem.signature().is_class();
    let mut rows: Vec<Row> = Vec::new();
    let mut above: Vec<Option<&Variable>> = vec![None; names.len()];
    let (mut last_digests, mut last_call) = (Vec::new(), None);
    for (at, _) in chosen_steps(&trace.steps) {
        let step = &trace.steps[at];
        let is_top = step.depth == 1;
        // A class's call is one row, which shows what the call left behind.
        if is_class && !(is_top && step.event == Event::Return) {
            continue;
        }
        let variables = Vec::from_iter(names.iter().map(|name| variable(step, name)));
        let digests = Vec::from_iter(variables.iter().map(|it| it.map(|it| it.digest)));
        let mut begun = trace.calls.iter().rev().filter(|it| it.start <= at);
        let call = begun.find(|it| it.depth == step.depth);
        let is_named = is_class || !is_top || call.is_some_and(|it| it.is_recursive);
        let result = (step.event == Event::Return && is_named).then(|| calls::result(step));
        let result = result.flatten().filter(|it| !["", "null"].contains(&&**it));
        let start = call.map(|it| it.start);
        let is_new = digests != last_digests || result.is_some() && last_call != start;
        if !is_class && (!is_new || digests.iter().all(Option::is_none)) {
            if let Some(row) = rows.last_mut().filter(|_| last_call == start) {
                row.result = result;
            }
            continue;
        }
        let cells = variables.iter().zip(&mut above);
        let cells = cells.map(|(variable, above)| match *variable {
            Some(variable) => cell(step, variable, above.replace(variable)),
            None => Cell::Absent,
        });
        let named = call.filter(|_| is_named);
        rows.push(Row {
            call: named.map(|it| it.label.clone()).unwrap_or_default(),
            nesting: step.depth - 1,
            cells: cells.collect(),
            result,
        });
        (last_digests, last_call) = (digests, start);
    }
    let least = rows.iter().filter(|it| !it.call.is_empty());
    let least = least.map(|it| it.nesting).min().unwrap_or(0);
    for row in &mut rows {
        row.nesting = row.nesting.saturating_sub(least);
    }
    rows
}

/// Traces `source`, which must be right on the run's input and have each of its variables.
pub fn worked_run(grader: &mut Grader, source: Source, run: &Run) -> Result<WorkedRun> {
    let origin = format!("the worked run of `{}`", run.approach);
    let mut cases = [grader.case_from_text(run.input, &origin)?];
    grader.complete(&mut cases)?;
    let [case] = cases;
    let source = Arc::new(source);
    super::refuse_if_large(&grader.problem, &source, &case)?;
    let mut plain = grader.build_own(&source, Profile::Judge)?;
    let trace = trace(grader, &mut plain, case)?;
    let Some(answer) = trace.actual.as_ref().filter(|_| trace.is_right()) else {
        let what = format!("{origin}: {} is wrong on `{}`", source.name, run.input);
        return Err(Error::new(what, "mend the code"));
    };
    let rows = rows(&trace, &run.variables);
    for (column, name) in run.variables.iter().enumerate() {
        let is_absent = |row: &Row| matches!(row.cells[column], Cell::Absent);
        if rows.iter().all(is_absent) {
            let variables = trace.steps.iter().flat_map(|step| &step.variables);
            let mut known = Vec::from_iter(variables.map(|it| it.name.as_str()));
            known.sort_unstable();
            known.dedup();
            let what = format!("{origin} has no row with the variable `{name}`");
            return Err(Error::new(what, format!("it has {}", known.join(", "))));
        }
    }
    Ok(WorkedRun {
        rows,
        answer: answer.to_string(),
    })
}
