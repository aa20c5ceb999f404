//! Shows how an answer differs from the expected one, within a screen whatever its size.

use std::ops::Range;
use std::time::{Duration, Instant};

use colored::{Color, Colorize};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::draw::{self, WIDTH, short};
use super::indent;
use crate::problem::Problem;
use crate::text::plural;
use crate::value::compare::Comparison;
use crate::value::conform::spell_place;
use crate::value::{Type, Value};

const MAX_DIFFERENCES: usize = 8;

/// The room for a value after a label, after an index too, and beside another value.
const LINE: usize = WIDTH - 20;
const ELEMENT: usize = LINE - 20;
const HALF_LINE: usize = 34;

/// How many characters are shown before the first at which long strings differ.
const LEAD_IN: usize = 10;

/// A grid is drawn only if two of it fit a screen, and it is more than a list of pairs.
const MAX_GRID_ROWS: usize = 10;
const MIN_GRID_COLUMNS: usize = 3;

/// After this, the differences found are true but may not be the fewest.
const DIFF_TIME: Duration = Duration::from_millis(200);

/// The runs in which two sequences agree or differ.
fn runs<T: std::hash::Hash + Ord>(
    old: &[T],
    new: &[T],
) -> Vec<(DiffTag, Range<usize>, Range<usize>)> {
    let deadline = Instant::now() + DIFF_TIME;
    let changes = capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline));
    changes.iter().map(|change| change.as_tag_tuple()).collect()
}

/// Whole numbers and words, and single marks. A lone string goes letter by letter.
fn pieces(text: &str) -> Vec<&str> {
    let is_string = text.starts_with('"');
    let is_word = |c: char| !is_string && (c.is_alphanumeric() || c == '-' || c == '.');
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word = rest.len() - rest.trim_start_matches(is_word).len();
        let (piece, after) = rest.split_at(word.max(first.len_utf8()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

/// The two on a line each, with the parts that differ picked out.
fn pair(expected: &str, actual: &str) -> String {
    let (old, new) = (pieces(expected), pieces(actual));
    let (mut top, mut bottom) = (String::new(), String::new());
    for (tag, from, to) in runs(&old, &new) {
        let (mut above, mut below) = (old[from].concat().green(), new[to].concat().red());
        if tag != DiffTag::Equal {
            above = above.bold().underline();
            below = below.bold().underline();
        }
        top += &above.to_string();
        bottom += &below.to_string();
    }
    format!("expected  {top}\nactual    {bottom}\n")
}

/// Gathers the places that differ, descending while both sides have the same length.
fn differences(
    rule: &Comparison,
    (expected, actual): (&Value, &Value),
    place: &mut Vec<usize>,
    found: &mut impl FnMut(&[usize], &Value, &Value),
) {
    if expected.is_list() && actual.is_list() && expected.items().len() == actual.items().len() {
        for (index, items) in expected.items().iter().zip(actual.items()).enumerate() {
            place.push(index);
            differences(rule, items, place, found);
            place.pop();
        }
    } else if !rule.close(expected, actual) {
        found(place, expected, actual);
    }
}

fn more(total: usize) -> String {
    if total <= MAX_DIFFERENCES {
        return String::new();
    }
    let rest = plural(total - MAX_DIFFERENCES, "more difference");
    format!("{}\n", format!("… and {rest}").dimmed())
}

fn by_index(rule: &Comparison, expected: &Value, actual: &Value) -> String {
    let (mut out, mut total) = (String::new(), 0);
    let mut tell = |place: &[usize], wanted: &Value, given: &Value| {
        total += 1;
        if total <= MAX_DIFFERENCES {
            let place = spell_place("", place);
            let (wanted, given) = (short(wanted, HALF_LINE), short(given, HALF_LINE));
            out += &format!(
                "at {place}  expected {}, actual {}\n",
                wanted.green(),
                given.red()
            );
        }
    };
    differences(rule, (expected, actual), &mut Vec::new(), &mut tell);
    out + &more(total)
}

/// What one array has and the other lacks. Indexes are left out where order does not matter.
fn by_element(expected: &Value, actual: &Value, indexed: bool) -> String {
    let (expected, actual) = (expected.items(), actual.items());
    let mut out = String::new();
    if expected.len() != actual.len() {
        let wanted = plural(expected.len(), "element");
        out += &format!("expected {wanted}, actual {}\n", actual.len());
    }
    let line = |word: &str, items: &[Value], index: usize| {
        let place = if indexed {
            format!(" at [{index}]")
        } else {
            String::new()
        };
        format!("{word}{place}  {}", short(&items[index], ELEMENT))
    };
    let spelt = |items: &[Value]| Vec::from_iter(items.iter().map(Value::to_string));
    let mut total = 0;
    for (tag, missing, extra) in runs(&spelt(expected), &spelt(actual)) {
        if tag == DiffTag::Equal {
            continue;
        }
        let room = MAX_DIFFERENCES.saturating_sub(total);
        total += missing.len() + extra.len();
        // Each side gets half the room, unless the other needs less.
        let missing_shown = missing.len().min(room - extra.len().min(room / 2));
        for index in missing.take(missing_shown) {
            out += &format!("{}\n", line("missing", expected, index).green());
        }
        for index in extra.take(room - missing_shown) {
            out += &format!("{}\n", line("extra  ", actual, index).red());
        }
    }
    out + &more(total)
}

/// The position of the first of a class's calls whose answer is wrong.
pub fn first_wrong_call(problem: &Problem, expected: &Value, actual: &Value) -> Option<usize> {
    if !problem.signature().is_class() {
        return None;
    }
    // The rule's depths count from the list of answers.
    let in_list = |answer: &Value| Value::List(vec![answer.clone()]);
    let mut answers = expected.items().iter().zip(actual.items());
    answers.position(|(a, b)| !problem.comparison.matches(&in_list(a), &in_list(b)))
}

/// For strings that agree for longer than a line shows.
fn from_first_difference(expected: &str, actual: &str) -> Option<String> {
    let letters = expected.chars().zip(actual.chars());
    let same = letters.take_while(|(a, b)| a == b).count();
    if same <= LINE / 2 {
        return None;
    }
    let window = |text: &str| {
        let rest: String = text.chars().skip(same - LEAD_IN).collect();
        short(&Value::text(&rest), LINE).replacen('"', "\"…", 1)
    };
    let lines = pair(&window(expected), &window(actual));
    Some(format!("the strings first differ at index {same}\n{lines}"))
}

/// One above the other, if both can be drawn. `draw` is given a side, the other, and its colour.
fn pictures(
    expected: &Value,
    actual: &Value,
    draw: impl Fn(&Value, &Value, Color) -> Option<String>,
) -> Option<String> {
    let top = indent(&draw(expected, actual, Color::Green)?, 2);
    let bottom = indent(&draw(actual, expected, Color::Red)?, 2);
    Some(format!("expected\n{top}actual\n{bottom}"))
}

fn coloured_tree(tree: &Value, _other: &Value, colour: Color) -> Option<String> {
    let Some(picture) = draw::tree(tree) else {
        return tree.items().is_empty().then(|| short(tree, LINE));
    };
    let paint = |line: &str| format!("{}\n", line.color(colour));
    Some(picture.lines().map(paint).collect())
}

/// With the cells that differ from `other`'s picked out.
fn marked_grid(rule: &Comparison, grid: &Value, other: &Value, colour: Color) -> Option<String> {
    let (rows, columns) = grid.grid_shape()?;
    let cells_correspond = other.grid_shape() == Some((rows, columns)) && rule.any_order.is_empty();
    if !cells_correspond || rows > MAX_GRID_ROWS || columns < MIN_GRID_COLUMNS {
        return None;
    }
    draw::grid(grid, |(r, c), cell, text| {
        if rule.close(cell, &other.items()[r].items()[c]) {
            text
        } else {
            text.color(colour).bold().underline().to_string()
        }
    })
}

/// The elements at which two arrays differ.
fn listing(rule: &Comparison, expected: &Value, actual: &Value) -> String {
    if !expected.is_list() || !actual.is_list() || rule.checker {
        String::new()
    } else if !rule.any_order.is_empty() {
        let lines = by_element(&rule.canonical(expected), &rule.canonical(actual), false);
        format!("in any order:\n{lines}")
    } else if expected.items().len() == actual.items().len() {
        by_index(rule, expected, actual)
    } else {
        by_element(expected, actual, true)
    }
}

pub fn diff(problem: &Problem, input: &[Value], expected: &Value, actual: &Value) -> String {
    if let Some(position) = first_wrong_call(problem, expected, actual) {
        let answer = |answers: &Value| short(&answers.items()[position], LINE);
        let lines = pair(&answer(expected), &answer(actual));
        let call = draw::call(input, position).bold();
        return format!("call {position}, {call}, is the first that differs\n{lines}");
    }
    if let Some((expected, actual)) = expected.as_str().zip(actual.as_str())
        && let Some(lines) = from_first_difference(expected, actual)
    {
        return lines;
    }
    let (rule, ty) = (&problem.comparison, problem.signature().answer_type());
    if ty == Some(&Type::Tree)
        && let Some(trees) = pictures(expected, actual, coloured_tree)
    {
        return trees;
    }
    let line = |value| match draw::list(value) {
        Some(nodes) if ty == Some(&Type::Linked) => nodes,
        _ => short(value, LINE),
    };
    let grid = |grid: &Value, other: &Value, colour| marked_grid(rule, grid, other, colour);
    let both = pictures(expected, actual, grid);
    both.unwrap_or_else(|| pair(&line(expected), &line(actual))) + &listing(rule, expected, actual)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::manifest::from_text;
    use crate::value::literal::parse;

    fn shown(answer: &str, expected: &str, actual: &str) -> String {
        let problem = from_text(&format!("function = 'f(n: i32) -> {answer}'")).unwrap();
        let [expected, actual] = [expected, actual].map(|text| parse(text).unwrap());
        console::strip_ansi_codes(&diff(&problem, &[], &expected, &actual)).into_owned()
    }

    #[test]
    fn a_number_is_one_piece_and_a_string_is_many() {
        assert_eq!(pieces("[-1.5,é2]"), ["[", "-1.5", ",", "é2", "]"]);
        assert_eq!(pieces("\"ab\""), ["\"", "a", "b", "\""]);
    }

    #[test]
    fn long_strings_are_shown_from_where_they_part() {
        let [a, b] = ["x", "y"].map(|end| format!("\"{}{end}\"", "a".repeat(500)));
        let text = shown("String", &a, &b);
        assert!(
            text.contains("index 500\nexpected  \"…aaaaaaaaaax\""),
            "{text}"
        );
    }

    #[test]
    fn what_is_missing_and_what_is_extra_share_the_room() {
        let [a, b] = [0..20, 50..80].map(|range| format!("{:?}", Vec::from_iter(range)));
        let text = shown("Vec<i32>", &a, &b);
        let counts = ["missing at", "extra   at"].map(|word| text.matches(word).count());
        assert_eq!(counts, [4, 4], "{text}");
        assert!(text.ends_with("… and 42 more differences\n"), "{text}");
    }
}
