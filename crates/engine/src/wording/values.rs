//! A case's input and its answers, each drawn if it can be.

use super::passage::{Passage, Tone, WIDTH};
use floodmark_model::drawing::{self, Drawing, Shape};
use floodmark_model::problem::Problem;
use floodmark_model::text::{clip, one_line, plural};
use floodmark_model::value::Value;

const MAX_CALLS: usize = 12;
const MAX_ANSWER_CHARS: usize = 2000;

/// An array with more elements than this is cut short, so its length is given.
const LONG_ARRAY: usize = 40;

/// A value on one line, cut to `limit` characters.
pub fn short(value: &Value, limit: usize) -> String {
    one_line(&clip(&value.to_string(), limit))
}

/// `put(1, 2)`.
pub fn call(input: &[Value], position: usize) -> String {
    let arguments = input[1].items()[position].items().iter();
    let arguments = Vec::from_iter(arguments.map(|argument| short(argument, 40)));
    let name = input[0].items()[position].as_str().unwrap_or_default();
    format!("{}({})", one_line(name), arguments.join(", "))
}

fn literal(value: &Value) -> String {
    if value.is_list() && value.size() > LONG_ARRAY {
        let length = plural(value.items().len(), "element");
        return format!("{} ({length})", short(value, WIDTH - 40));
    }
    short(value, WIDTH - 20)
}

fn named(out: &mut Passage, name: &str, value: &Value, drawing: Option<Drawing>) {
    let Some(drawing) = drawing else {
        return out.line([Tone::Plain.of(format!("{name} = {}", literal(value)))]);
    };
    let shows_it_all = matches!(
        drawing.shape,
        Shape::Array { .. } | Shape::Grid { .. } | Shape::List { .. } | Shape::Tree { .. }
    );
    out.figure(name, (!shows_it_all).then(|| literal(value)), drawing);
}

/// An answer after its label: drawn if it is made of nodes, and otherwise whole if it can be.
pub fn answer(problem: &Problem, label: &str, value: &Value) -> Passage {
    let mut out = Passage::default();
    match drawing::of_answer(problem, value) {
        Some(drawing) => out.figure(label, None, drawing),
        None => {
            let text = problem.signature().answer_line(label, value);
            let text = one_line(&clip(&text, MAX_ANSWER_CHARS));
            out.line([Tone::Plain.of(text)]);
        }
    }
    out
}

/// A class's calls, up to the one at `last_call`.
fn calls(input: &[Value], last_call: Option<usize>) -> Passage {
    let total = input[0].items().len();
    let end = last_call.map_or(total.min(MAX_CALLS), |last| last + 1);
    let start = end.saturating_sub(MAX_CALLS);
    let omit = |out: &mut Passage, count: usize| {
        if count > 0 {
            out.line([Tone::Quiet.of(format!("      ({})", plural(count, "more call")))]);
        }
    };
    let mut out = Passage::default();
    omit(&mut out, start);
    for position in start..end {
        let number = Tone::Quiet.of(format!("{position:>4}  "));
        out.line([number, Tone::Plain.of(call(input, position))]);
    }
    omit(&mut out, total - end);
    out
}

/// Each argument under its name; or a class's calls, up to the one at `last_call`.
pub fn input(problem: &Problem, input: &[Value], last_call: Option<usize>) -> Passage {
    let signature = problem.signature();
    if signature.is_class() {
        return calls(input, last_call);
    }
    let mut out = Passage::default();
    for (field, param) in signature.entry().params.iter().enumerate() {
        let drawing = drawing::of_field(problem, input, field);
        named(&mut out, &param.name, &input[field], drawing);
    }
    out
}

/// The constraints as a person would write them, understood or not.
pub fn constraints(problem: &Problem) -> Vec<String> {
    [
        problem.constraints.in_words(),
        problem.not_understood.clone(),
    ]
    .concat()
}
