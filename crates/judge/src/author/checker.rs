//! The starters of a checker and of a validator. Until a checker is filled in it fails, and so decides
//! no verdict.

use floodmark_languages::rust::spell_type;
use floodmark_model::problem::Problem;
use floodmark_model::text::one_line;
use floodmark_model::value::Function;

const TASK: [&str; 2] = [
    "Called only when `actual` differs from `expected`, which is one right answer.",
    "Accept `actual` if it is right too; otherwise say why not, for the learner to read.",
];

/// One item alone, or a tuple of them.
fn tuple(items: Vec<String>) -> String {
    match &items[..] {
        [only] => only.clone(),
        _ => format!("({})", items.join(", ")),
    }
}

pub fn python(problem: &Problem) -> String {
    let names = problem.signature().input_names();
    format!(
        "def check(given, expected, actual):
    # {}
    # {}
    # Return None to accept it, or the reason as a string.
    {} = given
    raise NotImplementedError(\"the checker in setter.py has not been written yet\")
",
        TASK[0],
        TASK[1],
        Vec::from_iter(names.iter().map(|name| python_name(name))).join(", ")
    )
}

fn python_name(name: &str) -> String {
    let is_taken = ["from", "in", "is", "class", "lambda", "expected", "actual"].contains(&name);
    format!("{name}{}", if is_taken { "_" } else { "" })
}

/// A checker's starter in Rust. A class gets none, since its setter's types depend on its calls.
pub fn rust(problem: &Problem) -> Option<String> {
    let answer = spell_type(problem.signature().answer_type()?);
    let Function { params, .. } = problem.signature().entry();
    let names = Vec::from_iter(params.iter().map(|param| param.name.as_str())).join(", ");
    let input = tuple(params.iter().map(|param| spell_type(&param.ty)).collect());
    Some(format!(
        "/// {}
/// {}
/// `input` holds {names}.
pub fn check(input: {input}, expected: {answer}, actual: {answer}) -> Result<(), String> {{
    unimplemented!(\"the checker in setter.rs has not been written yet\")
}}
",
        TASK[0], TASK[1]
    ))
}

/// The line of a validator's starter that its author deletes.
pub const UNWRITTEN_VALIDATOR: &str = "Delete this line once the promise is checked below.";

/// A starter that allows every input, so that the problem can be judged until it is filled in.
pub fn python_validator(problem: &Problem, promise: &str) -> String {
    let names = problem.signature().input_names();
    format!(
        "def validate(given):
    # The promise: {}
    # Return None if the input keeps it, and otherwise the reason as a string.
    # {UNWRITTEN_VALIDATOR}
    {} = given
    return None
",
        one_line(promise),
        Vec::from_iter(names.iter().map(|name| python_name(name))).join(", ")
    )
}

pub fn rust_validator(problem: &Problem, promise: &str) -> String {
    let Function { params, .. } = problem.signature().entry();
    let names = Vec::from_iter(params.iter().map(|param| param.name.as_str())).join(", ");
    let input = tuple(params.iter().map(|param| spell_type(&param.ty)).collect());
    format!(
        "/// The promise: {}
/// `input` holds {names}. If it breaks the promise, return the reason.
pub fn validate(input: {input}) -> Result<(), String> {{
    // {UNWRITTEN_VALIDATOR}
    Ok(())
}}
",
        one_line(promise)
    )
}
