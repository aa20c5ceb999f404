//! Draws values as what they are: a grid as a grid, a tree as a tree.

use colored::Colorize;
use console::{Alignment, measure_text_width, pad_str};

use crate::problem::Problem;
use crate::text::{clip, one_line, plural};
use crate::value::interface::Argument;
use crate::value::tree::Tree;
use crate::value::{Param, Type, Value};

pub const WIDTH: usize = 100;
const MAX_ROWS: usize = 20;
const MAX_CALLS: usize = 12;
const MAX_ANSWER_CHARS: usize = 2000;
const MAX_CELL_CHARS: usize = 12;

/// An array with more elements than this is cut short, so its length is given.
const LONG_ARRAY: usize = 40;

/// A value on one line, cut to `limit` characters.
pub fn short(value: &Value, limit: usize) -> String {
    one_line(&clip(&value.to_string(), limit))
}

fn cell_text(cell: &Value) -> String {
    match cell.as_str() {
        Some(text) => one_line(&clip(text, MAX_CELL_CHARS)),
        None => cell.to_string(),
    }
}

/// With the numbers of its rows and columns. `paint` gets each cell's place, value and padded text.
pub fn grid(
    value: &Value,
    paint: impl Fn((usize, usize), &Value, String) -> String,
) -> Option<String> {
    let (rows, columns) = value.grid_shape()?;
    let shown = &value.items()[..rows.min(MAX_ROWS)];
    let cells = shown
        .iter()
        .flat_map(|row| row.items().iter().take(WIDTH / 2));
    let widest = cells
        .map(|cell| measure_text_width(&cell_text(cell)))
        .max()?;
    let width = widest.max(1);
    let fitting = columns.min((WIDTH - 10) / (width + 1));
    let mut numbers = "  ".to_owned();
    for column in 0..fitting {
        let number = if width == 1 { column % 10 } else { column };
        numbers += &format!(" {number:>width$}");
    }
    let mut out = format!("{}\n", numbers.dimmed());
    for (r, row) in shown.iter().enumerate() {
        out += &format!("{r:>2}").dimmed().to_string();
        for (c, cell) in row.items().iter().take(fitting).enumerate() {
            let padded = pad_str(&cell_text(cell), width, Alignment::Right, None).into_owned();
            out += &format!(" {}", paint((r, c), cell, padded));
        }
        out.push('\n');
    }
    if rows > MAX_ROWS || fitting < columns {
        let caption = format!("   (the top left of {rows}×{columns})");
        out += &format!("{}\n", caption.dimmed());
    }
    Some(out)
}

/// `1 → 2 → 3`. Nothing for a list that is empty, or too long for a line.
pub fn list(value: &Value) -> Option<String> {
    let nodes = value.items();
    if !(1..WIDTH).contains(&nodes.len()) {
        return None;
    }
    let drawn = Vec::from_iter(nodes.iter().map(cell_text)).join(" → ");
    (measure_text_width(&drawn) <= WIDTH - 20).then_some(drawn)
}

/// Nothing for a tree that is empty, or too large for a screen.
pub fn tree(value: &Value) -> Option<String> {
    let tree = Tree::from_level_order(value.items());
    let order = Some(tree.in_order()).filter(|order| order.len() < WIDTH)?;
    let (mut spans, mut width) = (vec![(0, 0); tree.nodes.len()], 0);
    for &(node, _) in &order {
        let length = short(&tree.nodes[node].value, MAX_CELL_CHARS)
            .chars()
            .count();
        spans[node] = (width, length);
        width += length + 1;
    }
    let depth = order
        .iter()
        .map(|(_, depth)| *depth)
        .max()
        .filter(|&depth| depth < MAX_ROWS && width <= WIDTH)?;
    let mut canvas = vec![vec![' '; width]; depth + 1];
    for &(node, depth) in &order {
        let (start, length) = spans[node];
        for (side, child) in tree.nodes[node]
            .children
            .iter()
            .enumerate()
            .filter_map(|(side, child)| Some((side, (*child)?)))
        {
            let corner = spans[child].0 + (spans[child].1 - 1) / 2;
            canvas[depth][if side == 0 {
                corner..start
            } else {
                start + length..corner
            }]
            .fill('─');
            canvas[depth][corner] = ['┌', '┐'][side];
        }
        canvas[depth].splice(
            start..start + length,
            short(&tree.nodes[node].value, MAX_CELL_CHARS).chars(),
        );
    }
    Some(
        canvas
            .iter()
            .map(|row| row.iter().collect::<String>().trim_end().to_owned() + "\n")
            .collect(),
    )
}

/// `put(1, 2)`.
pub fn call(input: &[Value], position: usize) -> String {
    let arguments: Vec<String> = input[1].items()[position]
        .items()
        .iter()
        .map(|argument| short(argument, 40))
        .collect();
    format!(
        "{}({})",
        one_line(input[0].items()[position].as_str().unwrap_or_default()),
        arguments.join(", ")
    )
}

/// A grid or a tree drawn, if it is one that can be.
pub fn picture(problem: &Problem, ty: &Type, value: &Value) -> Option<String> {
    let paint = |_, cell: &Value, text: String| match &problem.roles {
        Some(roles) if *cell == roles.open => text.dimmed().to_string(),
        Some(roles) if Some(cell) == roles.source.as_ref() => text.cyan().bold().to_string(),
        Some(roles) if *cell != roles.wall => text.yellow().bold().to_string(),
        _ => text,
    };
    match ty {
        Type::Tree => tree(value),
        _ if ty.is_grid() => grid(value, paint),
        _ => None,
    }
}

/// A value of type `ty` under or after its name, drawn if it can be.
fn named(problem: &Problem, name: &str, ty: Option<&Type>, value: &Value) -> String {
    if let Some(picture) = ty.and_then(|ty| picture(problem, ty, value)) {
        return format!("{name}\n{}", super::indent(&picture, 2));
    }
    if let Some(nodes) = list(value).filter(|_| ty == Some(&Type::Linked)) {
        return format!("{name} = {nodes}\n");
    }
    if value.is_list() && value.size() > LONG_ARRAY {
        let length = plural(value.items().len(), "element");
        return format!("{name} = {} ({length})\n", short(value, WIDTH - 40));
    }
    format!("{name} = {}\n", short(value, WIDTH - 20))
}

/// An answer after its label: drawn if it is made of nodes, and otherwise whole if it can be.
pub fn answer(problem: &Problem, label: &str, value: &Value) -> String {
    match problem.signature().answer_type() {
        ty @ Some(Type::Tree | Type::Linked) => named(problem, label, ty, value),
        _ => format!("{label} = {}\n", short(value, MAX_ANSWER_CHARS)),
    }
}

/// A class's calls, up to the one at `last_call`.
fn calls(input: &[Value], last_call: Option<usize>) -> String {
    let total = input[0].items().len();
    let end = last_call.map_or(total.min(MAX_CALLS), |last| last + 1);
    let start = end.saturating_sub(MAX_CALLS);
    let omitted = |count: usize| match count {
        0 => String::new(),
        _ => format!(
            "{}\n",
            format!("      ({})", plural(count, "more call")).dimmed()
        ),
    };
    let mut out = omitted(start);
    for position in start..end {
        let number = format!("{position:>4}").dimmed();
        out += &format!("{number}  {}\n", call(input, position));
    }
    out + &omitted(total - end)
}

/// Where the last node of the list in field `field` leads back to, if it does.
fn cycle(problem: &Problem, input: &[Value], field: usize) -> Option<String> {
    let mut arguments = problem.interface.call()?.arguments.iter();
    let position = arguments.find_map(|argument| match *argument {
        Argument::Cycle { list, position } if list == field => input[position].as_int(),
        _ => None,
    })?;
    let node = input[field].items().get(usize::try_from(position).ok()?)?;
    Some(format!(" → back to the {node} at position {position}\n"))
}

/// Each argument under its name; or a class's calls, up to the one at `last_call`.
pub fn input(problem: &Problem, input: &[Value], last_call: Option<usize>) -> String {
    let signature = problem.signature();
    if signature.is_class() {
        return calls(input, last_call);
    }
    let argument = |(field, Param { name, ty }): (usize, &Param)| {
        let drawn = named(problem, name, Some(ty), &input[field]);
        match cycle(problem, input, field) {
            Some(ending) => drawn.trim_end().to_owned() + &ending,
            None => drawn,
        }
    };
    signature
        .entry()
        .params
        .iter()
        .enumerate()
        .map(argument)
        .collect()
}

#[cfg(test)]
#[test]
fn a_tree_is_drawn_from_the_root_down() {
    let value = crate::value::literal::parse("[4,2,17,null,3]").unwrap();
    assert_eq!(tree(&value).unwrap(), "┌───4─┐\n2─┐   17\n  3\n");
}
