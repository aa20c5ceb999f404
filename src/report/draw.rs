//! Renders a drawing with a terminal's characters and colours.

use colored::{ColoredString, Colorize};
use console::{Alignment, measure_text_width, pad_str};

use floodmark_model::drawing::{Drawing, Edge, GraphNode, Place, Role, Shape, TreeNode, ticks};

pub const WIDTH: usize = floodmark_engine::wording::passage::WIDTH;

/// The room that a drawing has, after its indentation and its row numbers.
const ROOM: usize = WIDTH - 10;

/// Bars up to this height get a row for each unit. Taller ones are scaled to this many rows.
const BAR_ROWS: i64 = 8;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

fn styled(text: &str, role: Option<Role>) -> ColoredString {
    match role {
        None | Some(Role::Wall) => text.normal(),
        Some(Role::Pointer) => text.black().on_yellow(),
        Some(Role::Window) => text.cyan(),
        Some(Role::Visited) => text.blue(),
        Some(Role::Waiting) => text.magenta().bold(),
        Some(Role::Changed) => text.bold().underline(),
        Some(Role::Expected) => text.green().bold().underline(),
        Some(Role::Wrong) => text.red().bold().underline(),
        Some(Role::Open) => text.dimmed(),
        Some(Role::Source) => text.cyan().bold(),
        Some(Role::Special) => text.yellow().bold(),
    }
}

fn painted(drawing: &Drawing, place: Place, text: &str) -> String {
    styled(text, drawing.role_at(place)).to_string()
}

fn right_aligned(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Right, None).into_owned()
}

fn widest<'t>(texts: impl IntoIterator<Item = &'t String>) -> usize {
    let widths = texts.into_iter().map(|text| measure_text_width(text));
    widths.max().unwrap_or(0).max(1)
}

/// The numbers of `count` columns, each after a space. Only their last digits show if they must.
fn column_numbers(count: usize, width: usize) -> String {
    let number = |column: usize| if width == 1 { column % 10 } else { column };
    let numbers = (0..count).map(|column| format!(" {:>width$}", number(column)));
    numbers.collect::<String>().dimmed().to_string()
}

/// The lines under a row of items: each labelled span as a bracket, and each pointer as an arrow.
/// `columns` has the first and last column of each item, and of the place after the last.
fn underneath(drawing: &Drawing, columns: &[(usize, usize)]) -> String {
    let mut notes = Vec::new();
    for mark in &drawing.marks {
        if let Place::Span(first, last) = mark.place
            && mark.role == Role::Window
            && let Some((from, to)) = columns.get(first).zip(columns.get(last))
            && first <= last
        {
            let bracket = match to.1 - from.0 {
                0 => "╵".to_owned(),
                length => format!("└{}┘", "─".repeat(length - 1)),
            };
            let label = mark.label.iter().map(|label| format!(" {label}"));
            notes.push((from.0, bracket + &label.collect::<String>()));
        }
    }
    for (position, (_, last)) in columns.iter().enumerate() {
        let labels = drawing.labels_at(Place::Item(position));
        notes.extend(labels.map(|labels| (*last, format!("↑{labels}"))));
    }
    // A note goes on the first line that has room for it.
    let mut lines: Vec<String> = Vec::new();
    for (column, note) in notes {
        let has_room = |line: &String| measure_text_width(line) < column;
        let at = lines.iter().position(has_room).unwrap_or(lines.len());
        lines.resize(lines.len().max(at + 1), String::new());
        lines[at] = pad_str(&lines[at], column, Alignment::Left, None).into_owned() + &note;
    }
    let lines = lines.iter().map(|line| format!("{}\n", line.yellow()));
    lines.collect()
}

/// A row of cells of one width, each after a space, and the lines under it.
fn row_of_cells(drawing: &Drawing, cells: &[String], width: usize, ending: &str) -> String {
    let mut out = String::new();
    for (position, cell) in cells.iter().enumerate() {
        let text = right_aligned(cell, width);
        out += &format!(" {}", painted(drawing, Place::Item(position), &text));
    }
    let places = cells.len() + usize::from(ending.is_empty());
    let columns = (0..places).map(|at| (at * (width + 1) + 1, at * (width + 1) + width));
    let notes = underneath(drawing, &Vec::from_iter(columns));
    format!("{out}{ending}\n{notes}")
}

fn array(drawing: &Drawing, cells: &[String], length: usize) -> String {
    let width = widest(cells);
    let shown = &cells[..cells.len().min(ROOM / (width + 1))];
    let ending = match length - shown.len() {
        0 => String::new(),
        rest => format!(" … {rest} more").dimmed().to_string(),
    };
    let numbers = column_numbers(shown.len(), width);
    format!(
        "{numbers}\n{}",
        row_of_cells(drawing, shown, width, &ending)
    )
}

fn bars(drawing: &Drawing, heights: &[i64]) -> String {
    let cells = Vec::from_iter(heights.iter().map(i64::to_string));
    let (width, tallest) = (widest(&cells), heights.iter().copied().max().unwrap_or(0));
    if heights.len() * (width + 1) > ROOM {
        return String::new();
    }
    let rows = tallest.min(BAR_ROWS);
    let mut out = String::new();
    for row in (0..rows).rev() {
        let mut line = String::new();
        for (position, &height) in heights.iter().enumerate() {
            let eighths = (8.0 * rows as f64 * height as f64 / tallest as f64).ceil() as i64;
            let block = EIGHTHS[(eighths - 8 * row).clamp(0, 8) as usize];
            let text = block.to_string().repeat(width);
            line += &format!(" {}", painted(drawing, Place::Item(position), &text));
        }
        out += &format!("{}\n", line.trim_end());
    }
    out + &row_of_cells(drawing, &cells, width, "")
}

/// What follows a row of a grid or a tree, to name the labelled places in it.
fn margin_note(notes: impl Iterator<Item = String>) -> String {
    match Vec::from_iter(notes).join(", ") {
        none if none.is_empty() => none,
        notes => format!("  ← {notes}").yellow().to_string(),
    }
}

fn grid(drawing: &Drawing, cells: &[Vec<String>], (rows, columns): (usize, usize)) -> String {
    let width = widest(cells.iter().flatten());
    let fitting = columns.min(ROOM / (width + 1));
    let mut out = format!("  {}\n", column_numbers(fitting, width));
    for (r, row) in cells.iter().enumerate() {
        out += &format!("{r:>2}").dimmed().to_string();
        for (c, cell) in row.iter().take(fitting).enumerate() {
            let text = right_aligned(cell, width);
            out += &format!(" {}", painted(drawing, Place::Cell(r, c), &text));
        }
        let note = |c| Some(format!("{} at {c}", drawing.labels_at(Place::Cell(r, c))?));
        out += &format!("{}\n", margin_note((0..row.len()).filter_map(note)));
    }
    if cells.len() < rows || fitting < columns {
        let caption = format!("   (the top left of {rows}×{columns})");
        out += &format!("{}\n", caption.dimmed());
    }
    out
}

fn list(drawing: &Drawing, nodes: &[String], back_to: Option<usize>) -> String {
    const ARROW: &str = " → ";
    let (mut parts, mut columns, mut column) = (Vec::new(), Vec::new(), 0);
    for (position, text) in nodes.iter().enumerate() {
        let width = measure_text_width(text).max(1);
        parts.push(painted(drawing, Place::Item(position), text));
        columns.push((column, column + width - 1));
        column += width + measure_text_width(ARROW);
    }
    columns.push((column, column));
    match back_to {
        Some(at) => parts.push(format!("back to the {} at position {at}", nodes[at])),
        None if drawing.labels_at(Place::Item(nodes.len())).is_some() => parts.push("∅".into()),
        None => {}
    }
    format!("{}\n{}", parts.join(ARROW), underneath(drawing, &columns))
}

fn tree(drawing: &Drawing, nodes: &[TreeNode]) -> String {
    let width = |node: &TreeNode| measure_text_width(&node.text).max(1);
    let start = |node: &TreeNode| -> usize {
        let to_the_left = nodes.iter().filter(|other| other.column < node.column);
        to_the_left.map(|other| width(other) + 1).sum()
    };
    let middle = |position: usize| start(&nodes[position]) + (width(&nodes[position]) - 1) / 2;
    let numbered = Vec::from_iter(nodes.iter().enumerate());
    let mut out = String::new();
    for level in numbered.chunk_by(|a, b| a.1.depth == b.1.depth) {
        let mut line = String::new();
        for &(position, node) in level {
            let [left, right] = node.children.map(|child| child.map(middle));
            let (begin, end) = (start(node), start(node) + width(node));
            line = pad_str(&line, left.unwrap_or(begin), Alignment::Left, None).into_owned();
            line.extend(left.map(|corner| format!("┌{}", "─".repeat(begin - corner - 1))));
            line += &painted(drawing, Place::Item(position), &node.text);
            line.extend(right.map(|corner| format!("{}┐", "─".repeat(corner - end))));
        }
        let notes = level.iter().filter_map(|(position, node)| {
            let labels = drawing.labels_at(Place::Item(*position))?;
            Some(format!("{labels} at {}", node.text))
        });
        out += &format!("{line}{}\n", margin_note(notes));
    }
    out
}

/// Writes a graph as the branches of a depth-first search, so that each edge has one line.
struct Branches<'d> {
    drawing: &'d Drawing,
    nodes: &'d [GraphNode],
    /// The edges that have no line yet.
    edges: Vec<&'d Edge>,
    directed: bool,
    written: Vec<usize>,
    /// The nodes from the root down to the one being written.
    path: Vec<usize>,
    out: String,
}

impl Branches<'_> {
    /// Ends the present line with `node`, and writes its edges on lines that start with `margin`.
    fn write(&mut self, node: usize, margin: &str) {
        let place = Place::Item(node);
        self.out += &painted(self.drawing, place, &self.nodes[node].text);
        if self.written.contains(&node) {
            let closes_a_cycle = !self.directed || self.path.contains(&node);
            let note = if closes_a_cycle { "a cycle" } else { "above" };
            self.out += &format!(" {}\n", format!("({note})").dimmed());
            return;
        }
        self.out += &format!(
            "{}\n",
            margin_note(self.drawing.labels_at(place).into_iter())
        );
        self.written.push(node);
        self.path.push(node);
        let directed = self.directed;
        let leaves = |edge: &&Edge| edge.from == node || (!directed && edge.to == node);
        let own;
        (own, self.edges) = self.edges.iter().copied().partition::<Vec<_>, _>(leaves);
        for (index, edge) in own.iter().enumerate() {
            let is_last = index + 1 == own.len();
            let (fork, below) = if is_last {
                ('└', ' ')
            } else {
                ('├', '│')
            };
            let weight = edge.weight.iter().map(|weight| format!("({weight})─"));
            let head = if directed { '▶' } else { '─' };
            let branch = format!("─{}{head} ", weight.collect::<String>());
            self.out += &format!("{margin}{fork}{branch}");
            let gap = " ".repeat(measure_text_width(&branch));
            let other = if edge.from == node {
                edge.to
            } else {
                edge.from
            };
            self.write(other, &format!("{margin}{below}{gap}"));
        }
        self.path.pop();
    }
}

fn graph(drawing: &Drawing, nodes: &[GraphNode], edges: &[Edge], directed: bool) -> String {
    let mut branches = Branches {
        drawing,
        nodes,
        edges: edges.iter().collect(),
        directed,
        written: Vec::new(),
        path: Vec::new(),
        out: String::new(),
    };
    let mut roots = Vec::from_iter(0..nodes.len());
    roots.sort_by_key(|&node| directed && edges.iter().any(|edge| edge.to == node));
    for root in roots {
        if !branches.written.contains(&root) {
            branches.write(root, "");
        }
    }
    branches.out
}

fn intervals(drawing: &Drawing, intervals: &[(i64, i64)]) -> String {
    let ticks = ticks(intervals);
    let numbers = Vec::from_iter(ticks.iter().map(i64::to_string));
    let roomy = (widest(&numbers) + 1).max(3);
    let step = roomy.min(ROOM / ticks.len());
    let column = |end: i64| step * ticks.partition_point(|&tick| tick < end);
    let mut out = String::new();
    for (position, &(start, end)) in intervals.iter().enumerate() {
        let bar = match column(end) - column(start) {
            0 => "│".to_owned(),
            length => format!("├{}┤", "─".repeat(length - 1)),
        };
        let place = Place::Item(position);
        let (gap, bar) = (" ".repeat(column(start)), painted(drawing, place, &bar));
        let note = margin_note(drawing.labels_at(place).into_iter());
        out += &format!("{gap}{bar}{note}\n");
    }
    if step == roomy {
        let axis: String = numbers.iter().map(|it| format!("{it:<step$}")).collect();
        out += &format!("{}\n", axis.trim_end().dimmed());
    }
    out
}

/// Whole lines, which leave a tenth of [`WIDTH`] free for indentation.
pub fn render(drawing: &Drawing) -> String {
    match &drawing.shape {
        Shape::Array { cells, length } => array(drawing, cells, *length),
        Shape::Bars { heights } => bars(drawing, heights),
        Shape::Grid {
            cells,
            rows,
            columns,
        } => grid(drawing, cells, (*rows, *columns)),
        Shape::List { nodes, back_to } => list(drawing, nodes, *back_to),
        Shape::Tree { nodes } => tree(drawing, nodes),
        Shape::Graph {
            nodes,
            edges,
            directed,
        } => graph(drawing, nodes, edges, *directed),
        Shape::Intervals { intervals: all } => intervals(drawing, all),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodmark_model::value::Value;

    fn value(text: &str) -> Value {
        floodmark_model::value::literal::parse(text).unwrap()
    }

    fn lines(drawing: &Drawing) -> Vec<String> {
        let text = console::strip_ansi_codes(&render(drawing)).into_owned();
        text.lines().map(|it| it.trim_end().to_owned()).collect()
    }

    #[test]
    fn a_tree_is_drawn_from_the_root_down() {
        let mut tree = Drawing::tree(&value("[4,2,17,null,3]")).unwrap();
        tree.label(Place::Item(3), Role::Pointer, "p");
        assert_eq!(lines(&tree), ["┌───4─┐", "2─┐   17", "  3  ← p at 3"]);
    }

    #[test]
    fn pointers_and_a_window_stand_beneath_an_array() {
        let mut array = Drawing::array(&value("[5,6,7,8]")).unwrap();
        array.mark(Place::Span(1, 2), Role::Window);
        for (at, name) in [(1, "left"), (2, "i"), (2, "j"), (4, "end")] {
            array.label(Place::Item(at), Role::Pointer, name);
        }
        let wanted = [
            " 0 1 2 3",
            " 5 6 7 8",
            "   └─┘   ↑end",
            "   ↑left",
            "     ↑i,j",
        ];
        assert_eq!(lines(&array), wanted);
    }

    #[test]
    fn a_graph_shows_each_edge_once_and_names_a_cycle() {
        let edges = [(0, 1), (1, 2), (2, 1), (0, 2)].map(|(from, to)| Edge {
            from,
            to,
            weight: None,
        });
        let graph = Drawing::graph(4, 0, edges.into(), true).unwrap();
        let wanted = [
            "0",
            "├─▶ 1",
            "│   └─▶ 2",
            "│       └─▶ 1 (a cycle)",
            "└─▶ 2 (above)",
            "3",
        ];
        assert_eq!(lines(&graph), wanted);
    }

    #[test]
    fn intervals_that_touch_share_a_column() {
        let intervals = Drawing::intervals(&value("[[1,3],[3,90],[2,2]]")).unwrap();
        let wanted = ["├─────┤", "      ├──┤", "   │", "1  2  3  90"];
        assert_eq!(lines(&intervals), wanted);
    }

    #[test]
    fn bars_stand_on_their_heights() {
        let bars = Drawing::bars(&value("[1,0,2]")).unwrap();
        assert_eq!(lines(&bars), ["     █", " █   █", " 1 0 2"]);
    }
}
