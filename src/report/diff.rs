//! Shows how an answer differs from the expected one, within a screen whatever its size.

use std::time::{Duration, Instant};

use colored::Colorize;
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::draw::{self, WIDTH, short};
use super::indent;
use crate::problem::Problem;
use crate::text::{one_line, plural};
use crate::value::compare::Comparison;
use crate::value::conform::spell_place;
use crate::value::{Type, Value};

const MAX_DIFFERENCES: usize = 8;
const LINE: usize = WIDTH - 20;

/// The runs in which two sequences agree or differ.
fn runs<T: std::hash::Hash + Ord>(
    old: &[T],
    new: &[T],
) -> Vec<(DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)> {
    let deadline = Instant::now() + Duration::from_millis(200);
    capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline))
        .iter()
        .map(|op| op.as_tag_tuple())
        .collect()
}

/// The two on a line each, with the parts that differ picked out.
fn pair(expected: &str, actual: &str) -> String {
    fn pieces(text: &str) -> Vec<&str> {
        let is_word =
            |c: char| !text.starts_with('"') && (c.is_alphanumeric() || c == '-' || c == '.');
        let starts: Vec<usize> = text
            .char_indices()
            .filter(|&(at, c)| !(is_word(c) && text[..at].ends_with(is_word)))
            .map(|(at, _)| at)
            .chain([text.len()])
            .collect();
        starts
            .windows(2)
            .map(|ends| &text[ends[0]..ends[1]])
            .collect()
    }
    let (old, new) = (pieces(expected), pieces(actual));
    let (mut top, mut bottom) = (String::new(), String::new());
    for (tag, from, to) in runs(&old, &new) {
        let (a, b) = (old[from].concat().green(), new[to].concat().red());
        let (a, b) = if tag == DiffTag::Equal {
            (a, b)
        } else {
            (a.bold().underline(), b.bold().underline())
        };
        (top, bottom) = (format!("{top}{a}"), format!("{bottom}{b}"));
    }
    format!("expected  {top}\nactual    {bottom}\n")
}

/// Gathers the places that differ, descending while both sides have the same length.
fn differences<'v>(
    rule: &Comparison,
    expected: &'v Value,
    actual: &'v Value,
    place: &mut Vec<usize>,
    found: &mut impl FnMut(&[usize], &'v Value, &'v Value),
) {
    if expected.is_list() && actual.is_list() && expected.items().len() == actual.items().len() {
        for (index, (a, b)) in expected.items().iter().zip(actual.items()).enumerate() {
            place.push(index);
            differences(rule, a, b, place, found);
            place.pop();
        }
    } else if !rule.close(expected, actual) {
        found(place, expected, actual);
    }
}

fn more(total: usize) -> String {
    if total > MAX_DIFFERENCES {
        format!(
            "{}\n",
            format!(
                "… and {}",
                plural(total - MAX_DIFFERENCES, "more difference")
            )
            .dimmed()
        )
    } else {
        String::new()
    }
}

fn by_index(rule: &Comparison, expected: &Value, actual: &Value) -> String {
    let (mut out, mut total) = (String::new(), 0);
    differences(
        rule,
        expected,
        actual,
        &mut Vec::new(),
        &mut |place, a, b| {
            total += 1;
            if total <= MAX_DIFFERENCES {
                out += &format!(
                    "at {}  expected {}, actual {}\n",
                    spell_place("", place),
                    short(a, 34).green(),
                    short(b, 34).red()
                );
            }
        },
    );
    out + &more(total)
}

/// What one array has and the other lacks. Indexes are left out where order does not matter.
fn by_element(expected: &Value, actual: &Value, indexed: bool) -> String {
    let spelt = |value: &Value| {
        value
            .items()
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
    };
    let (mut lines, mut total) = (String::new(), 0);
    for (_, from, to) in runs(&spelt(expected), &spelt(actual))
        .into_iter()
        .filter(|(tag, ..)| *tag != DiffTag::Equal)
    {
        let count = from.len() + to.len();
        let line = |word: &str, of: &Value, index: usize| {
            format!(
                "{word}{}  {}",
                if indexed {
                    format!(" at [{index}]")
                } else {
                    String::new()
                },
                short(&of.items()[index], LINE - 20)
            )
        };
        let room = MAX_DIFFERENCES.saturating_sub(total);
        let missing = from
            .take(room - to.len().min(room / 2))
            .map(|index| line("missing", expected, index).green());
        lines.extend(
            missing
                .chain(to.map(|index| line("extra  ", actual, index).red()))
                .take(room)
                .map(|line| format!("{line}\n")),
        );
        total += count;
    }
    let (wanted, got) = (expected.items().len(), actual.items().len());
    let lengths = if wanted == got {
        String::new()
    } else {
        format!("expected {}, actual {got}\n", plural(wanted, "element"))
    };
    lengths + &lines + &more(total)
}

/// The position of the first of a class's calls whose answer is wrong.
pub fn first_wrong_call(problem: &Problem, expected: &Value, actual: &Value) -> Option<usize> {
    let wrong = |(a, b): (&Value, &Value)| {
        !problem
            .comparison
            .matches(&Value::List(vec![a.clone()]), &Value::List(vec![b.clone()]))
    };
    expected
        .items()
        .iter()
        .zip(actual.items())
        .position(wrong)
        .filter(|_| problem.signature().is_class())
}

pub fn diff(problem: &Problem, input: &[Value], expected: &Value, actual: &Value) -> String {
    let rule = &problem.comparison;
    if let Some(position) = first_wrong_call(problem, expected, actual) {
        let (a, b) = (&expected.items()[position], &actual.items()[position]);
        return format!(
            "call {position}, {}, is the first that differs\n{}",
            draw::call(input, position).bold(),
            pair(&short(a, LINE), &short(b, LINE))
        );
    }
    if let (Some(a), Some(b)) = (expected.as_str(), actual.as_str()) {
        let same = a.chars().zip(b.chars()).take_while(|(x, y)| x == y).count();
        if same > LINE / 2 {
            let window = |text: &str| {
                format!(
                    "\"…{}",
                    &short(
                        &Value::text(&text.chars().skip(same - 10).collect::<String>()),
                        LINE
                    )[1..]
                )
            };
            return format!(
                "the strings first differ at index {same}\n{}",
                pair(&window(a), &window(b))
            );
        }
    }
    let is_linked = problem.signature().answer_type() == Some(&Type::Linked);
    let line = |value| match draw::list(value) {
        Some(nodes) if is_linked => nodes,
        _ => short(value, LINE),
    };
    let (a, b) = (line(expected), line(actual));
    let mut out = pair(&a, &b);
    let is_tree = problem.signature().answer_type() == Some(&Type::Tree);
    let marked = |of: &Value, other: &Value, colour: colored::Color| {
        let paint = |(r, c): (usize, usize), cell: &Value, text: String| {
            if rule.close(cell, &other.items()[r].items()[c]) {
                text
            } else {
                text.color(colour).bold().underline().to_string()
            }
        };
        let small = of
            .grid_shape()
            .is_some_and(|shape| shape.0 <= 10 && shape.1 > 2 && Some(shape) == other.grid_shape())
            && rule.any_order.is_empty();
        if is_tree {
            draw::tree(of)
                .map(|tree| {
                    tree.lines()
                        .map(|line| format!("{}\n", line.color(colour)))
                        .collect()
                })
                .or(of.items().is_empty().then(|| one_line(&of.to_string())))
        } else {
            small.then(|| draw::grid(of, paint))?
        }
    };
    if let (Some(top), Some(bottom)) = (
        marked(expected, actual, colored::Color::Green),
        marked(actual, expected, colored::Color::Red),
    ) {
        out = format!(
            "expected\n{}actual\n{}",
            indent(&top, 2),
            indent(&bottom, 2)
        );
        if is_tree {
            return out;
        }
    }
    if !expected.is_list() || !actual.is_list() || rule.checker {
        out
    } else if !rule.any_order.is_empty() {
        out + "in any order:\n"
            + &by_element(&rule.canonical(expected), &rule.canonical(actual), false)
    } else if expected.items().len() == actual.items().len() {
        out + &by_index(rule, expected, actual)
    } else {
        out + &by_element(expected, actual, true)
    }
}
