//! A trace as a table: a row for each turn of a loop, call and return, and a column for each
//! variable that changes.

use std::collections::{HashMap, HashSet};

use super::datum::Datum;
use super::{Event, Step, Trace, Variable};

const FIRST_ROWS: usize = 70;
const LAST_ROWS: usize = 15;

/// A run of no more steps than this, with no loop, gets a row for each.
const FEW_STEPS: usize = 14;

/// A longer value is shown only when it changes, and then by the cells that changed.
const SHORT_CHARS: usize = 12;
const LONG_CHARS: usize = 40;

pub enum Cell {
    /// The variable is not in scope.
    Absent,
    /// It is as it was in the last row that had it.
    Same,
    Text(String),
}

pub struct Row {
    /// The position of the step whose values it shows.
    pub step: usize,
    /// The lines that this call has run since its previous row.
    pub lines: Vec<usize>,
    pub cells: Vec<Cell>,
    /// Whether rows were left out before it.
    pub follows_gap: bool,
}

pub struct Table {
    /// The variables that get one value and keep it.
    pub constants: Vec<(String, String)>,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

/// The steps that get a row, each with the lines that led to it.
pub(super) fn chosen_steps(steps: &[Step]) -> Vec<(usize, Vec<usize>)> {
    let turns = steps.iter().filter(|step| step.event == Event::Turn);
    let loops: HashSet<usize> = turns.map(|step| step.line).collect();
    let is_brief =
        loops.is_empty() && steps.len() <= FEW_STEPS && steps.iter().all(|it| it.depth == 1);
    let mut is_row = vec![false; steps.len()];
    let mut chosen = Vec::new();
    for (at, step) in steps.iter().enumerate() {
        let earlier = || std::iter::successors(step.previous, |it| steps[*it].previous);
        let since = Vec::from_iter(earlier().take_while(|it| !is_row[*it]));
        let last_row = earlier().nth(since.len());
        // The state before a call's first loop is what the turns start from.
        let is_first_loop = loops.contains(&step.line)
            && !since.is_empty()
            && step.depth == 1
            && last_row.is_some_and(|it| steps[it].event == Event::Call);
        if step.event != Event::Line || is_brief || is_first_loop || at + 1 == steps.len() {
            let mut lines = Vec::from_iter(since.iter().rev().map(|it| steps[*it].line));
            if is_brief {
                lines.extend(
                    last_row
                        .map(|it| &steps[it])
                        .filter(|it| it.event == Event::Line)
                        .map(|it| it.line),
                );
            }
            lines.dedup();
            is_row[at] = true;
            if !(is_brief && step.event == Event::Line && lines.is_empty() && at + 1 < steps.len())
            {
                chosen.push((at, lines));
            }
        }
    }
    chosen
}

/// `[0][1]=2` for each cell that differs, if both values have one shape.
fn changed_cells(before: &Datum, after: &Datum, place: &str, step: &Step) -> Option<Vec<String>> {
    match (before, after) {
        _ if before == after => Some(Vec::new()),
        (Datum::Items(_, old), Datum::Items(super::datum::Container::List, new))
            if old.len() == new.len() =>
        {
            let pairs = old.iter().zip(new).enumerate();
            let each = pairs
                .map(|(at, (old, new))| changed_cells(old, new, &format!("{place}[{at}]"), step));
            Some(each.collect::<Option<Vec<_>>>()?.concat())
        }
        _ if place.is_empty() => None,
        _ => Some(vec![format!("{place}={}", after.brief(&step.objects))]),
    }
}

pub(super) fn cell(step: &Step, variable: &Variable, above: Option<&Variable>) -> Cell {
    let text = variable.value.text(&step.objects);
    let length = text.chars().count();
    match above {
        Some(above) if above.digest == variable.digest && length > SHORT_CHARS => Cell::Same,
        Some(above) if length > LONG_CHARS => {
            let changes =
                changed_cells(&above.value, &variable.value, "", step).map(|it| it.join(" "));
            Cell::Text(
                changes
                    .filter(|it| !it.is_empty() && it.len() < text.len())
                    .unwrap_or(text),
            )
        }
        _ => Cell::Text(text),
    }
}

impl Table {
    pub fn of(trace: &Trace) -> Self {
        let steps = &trace.steps;
        let mut chosen = chosen_steps(steps);
        // Twice round a circle is enough to see it.
        if let Some(repeat) = trace.repeat {
            let (shown, last) = (
                2 * repeat.again - repeat.first,
                chosen.len().saturating_sub(2),
            );
            let end = chosen.partition_point(|(at, _)| *at <= shown).min(last);
            chosen.drain(end..last);
        }
        if chosen.len() > FIRST_ROWS + LAST_ROWS {
            chosen.drain(FIRST_ROWS..chosen.len() - LAST_ROWS);
        }
        let (mut names, mut values) = (Vec::new(), HashMap::<&str, HashSet<u64>>::new());
        for variable in steps.iter().flat_map(|step| &step.variables) {
            values
                .entry(&variable.name)
                .or_default()
                .insert(variable.digest);
            if variable.is_changed && !names.contains(&variable.name) {
                names.push(variable.name.clone());
            }
        }
        let is_in_a_row = |name: &String| {
            chosen
                .iter()
                .any(|(at, _)| steps[*at].variable(name).is_some())
        };
        let (columns, once): (Vec<_>, Vec<_>) = names
            .into_iter()
            .partition(|name| values[&**name].len() > 1);
        let columns = Vec::from_iter(columns.into_iter().filter(is_in_a_row));
        let only_value = |name: String| {
            let text = steps
                .iter()
                .find_map(|step| Some(step.variable(&name)?.value.text(&step.objects)))?;
            Some((name, text))
        };
        let mut above: Vec<Option<&Variable>> = vec![None; columns.len()];
        let (mut rows, mut last) = (Vec::new(), 0);
        for (at, lines) in chosen {
            let step = &steps[at];
            let cells =
                columns
                    .iter()
                    .zip(&mut above)
                    .map(|(name, above)| match step.variable(name) {
                        Some(variable) => cell(step, variable, above.replace(variable)),
                        None => Cell::Absent,
                    });
            let is_skipped = |it: &Step| it.event != Event::Line;
            let follows_gap = at > 0
                && (steps[last + 1..at].iter().any(is_skipped)
                    || step.number - steps[last].number != (at - last) as u64);
            rows.push(Row {
                step: at,
                lines,
                cells: cells.collect(),
                follows_gap,
            });
            last = at;
        }
        Self {
            constants: once.into_iter().filter_map(only_value).collect(),
            columns,
            rows,
        }
    }
}
