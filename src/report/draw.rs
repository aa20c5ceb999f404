//! Draws values as what they are: a grid as a grid, a tree as a tree.

use colored::Colorize;
use console::measure_text_width;

use crate::problem::Problem;
use crate::text::{clip, one_line, plural};
use crate::value::tree::Tree;
use crate::value::{Type, Value};

pub const WIDTH: usize = 100;
const MAX_ROWS: usize = 20;
const MAX_CALLS: usize = 12;

/// A value on one line, cut to `limit` characters.
pub fn short(value: &Value, limit: usize) -> String {
    one_line(&clip(&value.to_string(), limit))
}

/// With the numbers of its rows and columns. `paint` is given each cell's place, value and padded text.
pub fn grid(
    value: &Value,
    paint: impl Fn((usize, usize), &Value, String) -> String,
) -> Option<String> {
    let (rows, columns) = value.grid_shape()?;
    let text = |cell: &Value| {
        cell.as_str()
            .map_or_else(|| cell.to_string(), |text| one_line(&clip(text, 12)))
    };
    let shown = &value.items()[..rows.min(MAX_ROWS)];
    let width = shown
        .iter()
        .flat_map(|row| row.items().iter().take(WIDTH / 2))
        .map(|cell| measure_text_width(&text(cell)))
        .max()?
        .max(1);
    let fitting = columns.min((WIDTH - 10) / (width + 1));
    let number =
        |column: usize| format!(" {:>width$}", if width == 1 { column % 10 } else { column });
    let mut out = format!(
        "{}\n",
        format!("  {}", (0..fitting).map(number).collect::<String>()).dimmed()
    );
    for (r, row) in shown.iter().enumerate() {
        let cell = |(c, cell): (usize, &Value)| {
            format!(
                " {}",
                paint(
                    (r, c),
                    cell,
                    console::pad_str(&text(cell), width, console::Alignment::Right, None)
                        .into_owned()
                )
            )
        };
        out += &format!(
            "{}{}\n",
            format!("{r:>2}").dimmed(),
            row.items()
                .iter()
                .take(fitting)
                .enumerate()
                .map(cell)
                .collect::<String>()
        );
    }
    if rows > MAX_ROWS || fitting < columns {
        out += &format!(
            "{}\n",
            format!("   (the top left of {rows}×{columns})").dimmed()
        );
    }
    Some(out)
}

/// Nothing for a tree that is empty, or too large for a screen.
pub fn tree(value: &Value) -> Option<String> {
    let tree = Tree::from_level_order(value.items());
    let order = Some(tree.in_order()).filter(|order| order.len() < WIDTH)?;
    let (mut spans, mut width) = (vec![(0, 0); tree.nodes.len()], 0);
    for &(node, _) in &order {
        let length = short(&tree.nodes[node].value, 12).chars().count();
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
            short(&tree.nodes[node].value, 12).chars(),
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

/// Each argument under its name; or a class's calls, up to the one at `last_call`.
pub fn input(problem: &Problem, input: &[Value], last_call: Option<usize>) -> String {
    let signature = problem.signature();
    if signature.is_class() {
        let total = input[0].items().len();
        let end = last_call.map_or(total.min(MAX_CALLS), |last| last + 1);
        let start = end.saturating_sub(MAX_CALLS);
        let omitted = |count: usize| {
            if count == 0 {
                String::new()
            } else {
                format!(
                    "{}\n",
                    format!("      ({})", plural(count, "more call")).dimmed()
                )
            }
        };
        return omitted(start)
            + &(start..end)
                .map(|position| {
                    format!(
                        "{}  {}\n",
                        format!("{position:>4}").dimmed(),
                        call(input, position)
                    )
                })
                .collect::<String>()
            + &omitted(total - end);
    }
    let argument =
        |(param, value): (&crate::value::Param, &Value)| match picture(problem, &param.ty, value) {
            Some(picture) => format!("{}\n{}", param.name, super::indent(&picture, 2)),
            None if value.size() > 40 && value.is_list() => {
                format!(
                    "{} = {} ({})\n",
                    param.name,
                    short(value, WIDTH - 40),
                    plural(value.items().len(), "element")
                )
            }
            None => format!("{} = {}\n", param.name, short(value, WIDTH - 20)),
        };
    signature
        .entry()
        .params
        .iter()
        .zip(input)
        .map(argument)
        .collect()
}

#[cfg(test)]
#[test]
fn a_tree_is_drawn_from_the_root_down() {
    let value = crate::value::literal::parse("[4,2,17,null,3]").unwrap();
    assert_eq!(tree(&value).unwrap(), "┌───4─┐\n2─┐   17\n  3\n");
}
