//! The cases that the user types, pastes and paints.

use serde::{Deserialize, Serialize};

use super::Html;
use crate::context::Context;
use floodmark_engine::cases::{self, Details, Pasted};
use floodmark_engine::rulings;
use floodmark_engine::typed_cases::{self, Typed};
use floodmark_engine::wording::passage::Block;
use floodmark_engine::wording::values;
use floodmark_model::drawing::Role;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::case_writer::Added;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::value::Value;

/// An input as the page's box has it, with a line for each argument.
pub fn input_text(problem: &Problem, input: &[Value]) -> String {
    let signature = problem.signature();
    let line = |(name, value): (&str, &Value)| match signature.is_class() {
        true => value.to_string(),
        false => format!("{name} = {value}"),
    };
    Vec::from_iter(signature.input_names().into_iter().zip(input).map(line)).join("\n")
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TypedCase {
    pub name: String,
    pub text: String,
    /// Empty where the reference is to supply the answer.
    pub expected: String,
}

impl TypedCase {
    pub fn pasted(&self) -> Pasted {
        let text = match self.expected.trim() {
            "" => self.text.clone(),
            expected => format!("Input: {}\nOutput: {expected}", self.text),
        };
        Pasted {
            text,
            origin: self.name.clone(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brush {
    literal: String,
    #[cfg_attr(test, ts(type = "string | null"))]
    role: Option<Role>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaintableGrid {
    /// Which line of the input it is.
    field: usize,
    name: String,
    cells: Vec<Vec<String>>,
    brushes: Vec<Brush>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedCase {
    /// With a line for each argument, if it could be read.
    text: String,
    expected: Option<String>,
    fault: Option<String>,
    /// The drawings of the arguments that cannot be painted.
    drawings: Html,
    grids: Vec<PaintableGrid>,
}

fn grids(problem: &Problem, examples: &[Case], input: &[Value]) -> Vec<PaintableGrid> {
    let literals = |row: &Value| Vec::from_iter(row.items().iter().map(Value::to_string));
    let brush = |(value, role): (Value, _)| Brush {
        literal: value.to_string(),
        role,
    };
    let grid = |(field, name): (usize, &str)| {
        let brushes = typed_cases::brushes(problem, examples, input, field)?;
        Some(PaintableGrid {
            field,
            name: name.to_owned(),
            cells: input[field].items().iter().map(literals).collect(),
            brushes: brushes.into_iter().map(brush).collect(),
        })
    };
    let names = problem.signature().input_names().into_iter();
    names.enumerate().filter_map(grid).collect()
}

fn checked(problem: &Problem, examples: &[Case], typed: Typed) -> CheckedCase {
    let input = typed.input.as_deref();
    let grids = input
        .map(|it| grids(problem, examples, it))
        .unwrap_or_default();
    // A drawing may count on the constraints, as a graph's does on its edges.
    let valid = input.filter(|_| typed.fault.is_none());
    let mut drawings = valid
        .map(|it| values::input(problem, it, None))
        .unwrap_or_default();
    drawings.blocks.retain(|block| match block {
        Block::Figure { name, .. } => grids.iter().all(|grid| grid.name != *name),
        Block::Line(_) | Block::Labelled(..) => false,
    });
    CheckedCase {
        text: input.map_or(typed.text, |it| input_text(problem, it)),
        expected: typed.output,
        fault: typed.fault.map(|fault| match fault {
            Error::At {
                line, column, what, ..
            } => format!("line {line}, column {column}: {what}"),
            Error::Advised { what, .. } => what.trim_start_matches("the input: ").to_owned(),
            other => other.to_string(),
        }),
        drawings: drawings.into(),
        grids,
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CaseText {
    problem: String,
    text: String,
}

/// The reply has an entry for each case in the text.
pub fn check_case(context: &Context, request: CaseText) -> Result<Vec<CheckedCase>> {
    let (problem, all) = typed_cases::check(context, &request.problem, &request.text)?;
    let examples = problem.suite_of(|stem| stem == "examples")?.cases;
    Ok(all
        .into_iter()
        .map(|it| checked(&problem, &examples, it))
        .collect())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewCase {
    problem: String,
    case: TypedCase,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedCase {
    name: String,
    /// False if the problem had this input already, under `name`.
    is_new: bool,
}

pub fn save_case(context: &Context, request: NewCase) -> Result<Vec<SavedCase>> {
    let details = Details {
        expected: None,
        name: None,
        note: None,
        force: false,
    };
    let saved = cases::add(
        context,
        &request.problem,
        || Ok(request.case.pasted()),
        &details,
    )?;
    let describe = |(_, added)| match added {
        Added::New(name) => SavedCase { name, is_new: true },
        Added::Duplicate(twin) => SavedCase {
            name: twin.name.clone(),
            is_new: false,
        },
    };
    Ok(saved.cases.into_iter().map(describe).collect())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ruling {
    problem: String,
    case: String,
    is_valid: bool,
}

pub fn rule_on_case(context: &Context, request: Ruling) -> Result<()> {
    rulings::rule(context, &request.problem, &request.case, request.is_valid).map(drop)
}
