//! Shows how an answer differs from the expected one, within a screen whatever its size.

use std::ops::Range;
use std::time::{Duration, Instant};

use floodmark_model::drawing::{Drawing, Place, Role, Shape};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::passage::{Passage, Tone, WIDTH};
use super::values::{self, short};
use floodmark_model::problem::Problem;
use floodmark_model::text::plural;
use floodmark_model::value::compare::Comparison;
use floodmark_model::value::conform::spell_place;
use floodmark_model::value::tree::Tree;
use floodmark_model::value::{Type, Value};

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
fn pair(out: &mut Passage, expected: &str, actual: &str) {
    let (old, new) = (pieces(expected), pieces(actual));
    let mut top = vec![Tone::Plain.of("expected  ")];
    let mut bottom = vec![Tone::Plain.of("actual    ")];
    for (tag, from, to) in runs(&old, &new) {
        let (above, below) = match tag {
            DiffTag::Equal => (Tone::Good, Tone::Bad),
            _ => (Tone::Missed, Tone::Wrong),
        };
        top.push(above.of(old[from].concat()));
        bottom.push(below.of(new[to].concat()));
    }
    out.line(top);
    out.line(bottom);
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

fn more(out: &mut Passage, total: usize) {
    if total > MAX_DIFFERENCES {
        let rest = plural(total - MAX_DIFFERENCES, "more difference");
        out.line([Tone::Quiet.of(format!("… and {rest}"))]);
    }
}

fn by_index(out: &mut Passage, rule: &Comparison, expected: &Value, actual: &Value) {
    let mut total = 0;
    let mut tell = |place: &[usize], wanted: &Value, given: &Value| {
        total += 1;
        if total <= MAX_DIFFERENCES {
            out.line([
                Tone::Plain.of(format!("at {}  expected ", spell_place("", place))),
                Tone::Good.of(short(wanted, HALF_LINE)),
                Tone::Plain.of(", actual "),
                Tone::Bad.of(short(given, HALF_LINE)),
            ]);
        }
    };
    differences(rule, (expected, actual), &mut Vec::new(), &mut tell);
    more(out, total);
}

/// What one array has and the other lacks. Indexes are left out where order does not matter.
fn by_element(out: &mut Passage, expected: &Value, actual: &Value, indexed: bool) {
    let (expected, actual) = (expected.items(), actual.items());
    if expected.len() != actual.len() {
        let wanted = plural(expected.len(), "element");
        out.line([Tone::Plain.of(format!("expected {wanted}, actual {}", actual.len()))]);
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
            out.line([Tone::Good.of(line("missing", expected, index))]);
        }
        for index in extra.take(room - missing_shown) {
            out.line([Tone::Bad.of(line("extra  ", actual, index))]);
        }
    }
    more(out, total);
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
fn from_first_difference(expected: &str, actual: &str) -> Option<Passage> {
    let letters = expected.chars().zip(actual.chars());
    let same = letters.take_while(|(a, b)| a == b).count();
    if same <= LINE / 2 {
        return None;
    }
    let window = |text: &str| {
        let rest: String = text.chars().skip(same - LEAD_IN).collect();
        short(&Value::text(&rest), LINE).replacen('"', "\"…", 1)
    };
    let mut out = Passage::default();
    out.line([Tone::Plain.of(format!("the strings first differ at index {same}"))]);
    pair(&mut out, &window(expected), &window(actual));
    Some(out)
}

/// With each node marked that `other` lacks in the same place, or has with another value.
fn marked_tree(tree: &Value, other: &Value, role: Role) -> Option<Drawing> {
    let mut drawing = Drawing::tree(tree)?;
    let [own, other] = [tree, other].map(|it| Tree::from_level_order(it.items()).nodes);
    let mut pending = vec![(0, (!other.is_empty()).then_some(0))];
    while let Some((position, counterpart)) = pending.pop() {
        let (node, counterpart) = (&own[position], counterpart.map(|at| &other[at]));
        if counterpart.is_none_or(|it| it.value != node.value) {
            drawing.mark(Place::Item(position), role);
        }
        for (side, child) in node.children.into_iter().enumerate() {
            pending
                .extend(child.map(|child| (child, counterpart.and_then(|it| it.children[side]))));
        }
    }
    Some(drawing)
}

/// One above the other, if each is empty or can be drawn.
fn trees(expected: &Value, actual: &Value) -> Option<Passage> {
    let mut out = Passage::default();
    for (name, tree, other, role) in sides(expected, actual) {
        if tree.items().is_empty() {
            out.lines(Tone::Plain, &format!("{name}\n  {}", short(tree, LINE)));
        } else {
            out.figure(name, None, marked_tree(tree, other, role)?);
        }
    }
    Some(out)
}

/// Each side with its name, the other side, and the mark for its parts that differ.
fn sides<'v>(
    expected: &'v Value,
    actual: &'v Value,
) -> [(&'static str, &'v Value, &'v Value, Role); 2] {
    [
        ("expected", expected, actual, Role::Expected),
        ("actual", actual, expected, Role::Wrong),
    ]
}

/// One above the other with the cells that differ marked, if they are small grids of one size.
fn grids(rule: &Comparison, expected: &Value, actual: &Value) -> Option<Passage> {
    let (rows, columns) = expected.grid_shape()?;
    let cells_correspond =
        actual.grid_shape() == Some((rows, columns)) && rule.any_order.is_empty();
    if !cells_correspond || rows > MAX_GRID_ROWS || columns < MIN_GRID_COLUMNS {
        return None;
    }
    let mut out = Passage::default();
    for (name, grid, other, role) in sides(expected, actual) {
        let mut drawing = Drawing::grid(grid)?;
        differences(rule, (grid, other), &mut Vec::new(), &mut |place, _, _| {
            drawing.mark(Place::Cell(place[0], place[1]), role);
        });
        out.figure(name, None, drawing);
    }
    Some(out)
}

/// The elements at which two arrays differ.
fn listing(out: &mut Passage, rule: &Comparison, expected: &Value, actual: &Value) {
    if !expected.is_list() || !actual.is_list() || rule.checker {
        return;
    }
    if !rule.any_order.is_empty() {
        out.line([Tone::Plain.of("in any order:")]);
        by_element(
            out,
            &rule.canonical(expected),
            &rule.canonical(actual),
            false,
        );
    } else if expected.items().len() == actual.items().len() {
        by_index(out, rule, expected, actual);
    } else {
        by_element(out, expected, actual, true);
    }
}

pub fn diff(problem: &Problem, input: &[Value], expected: &Value, actual: &Value) -> Passage {
    let mut out = Passage::default();
    if let Some(position) = first_wrong_call(problem, expected, actual) {
        out.line([
            Tone::Plain.of(format!("call {position}, ")),
            Tone::Strong.of(values::call(input, position)),
            Tone::Plain.of(", is the first that differs"),
        ]);
        let answer = |answers: &Value| short(&answers.items()[position], LINE);
        pair(&mut out, &answer(expected), &answer(actual));
        return out;
    }
    if let Some((expected, actual)) = expected.as_str().zip(actual.as_str())
        && let Some(lines) = from_first_difference(expected, actual)
    {
        return lines;
    }
    let (rule, ty) = (&problem.comparison, problem.signature().answer_type());
    if ty == Some(&Type::Tree)
        && let Some(trees) = trees(expected, actual)
    {
        return trees;
    }
    let line = |value| match Drawing::list(value, None).map(|it| it.shape) {
        Some(Shape::List { nodes, .. }) if ty == Some(&Type::Linked) => nodes.join(" → "),
        _ => short(value, LINE),
    };
    match grids(rule, expected, actual) {
        Some(grids) => out = grids,
        None => pair(&mut out, &line(expected), &line(actual)),
    }
    listing(&mut out, rule, expected, actual);
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodmark_model::problem::manifest::from_text;
    use floodmark_model::value::literal::parse;

    fn shown(answer: &str, expected: &str, actual: &str) -> String {
        let problem = from_text(&format!("function = 'f(n: i32) -> {answer}'")).unwrap();
        let [expected, actual] = [expected, actual].map(|text| parse(text).unwrap());
        let mut text = String::new();
        for block in diff(&problem, &[], &expected, &actual).blocks {
            if let crate::wording::passage::Block::Line(spans) = block {
                text.extend(spans.into_iter().map(|span| span.text));
                text.push('\n');
            }
        }
        text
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
