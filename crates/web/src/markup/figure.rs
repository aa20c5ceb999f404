//! Renders a drawing for a page: cells as a table, and the other shapes as an SVG.

use maud::{Markup, html};

use floodmark_model::drawing::{Drawing, Edge, GraphNode, Place, Role, Shape, TreeNode, ticks};

/// Sizes in pixels.
const RADIUS: f64 = 15.0;
const CHAR_WIDTH: f64 = 8.0;
const MARGIN: f64 = 40.0;
const LEVEL_HEIGHT: f64 = 48.0;
const EDGE_LENGTH: f64 = 90.0;
const TALLEST_BAR: f64 = 110.0;
const INTERVAL_HEIGHT: f64 = 18.0;

/// How far an edge bows for each earlier edge between the same two nodes.
const BOW: f64 = 28.0;

type Point = (f64, f64);

/// The class in `markup.css` that colours a place.
fn class(drawing: &Drawing, place: Place) -> &'static str {
    match drawing.role_at(place) {
        None => "",
        Some(Role::Pointer) => "pointer",
        Some(Role::Window) => "window",
        Some(Role::Visited) => "visited",
        Some(Role::Waiting) => "waiting",
        Some(Role::Changed) => "changed",
        Some(Role::Expected) => "expected",
        Some(Role::Wrong) => "wrong",
        Some(Role::Open) => "open",
        Some(Role::Wall) => "wall",
        Some(Role::Source) => "source",
        Some(Role::Special) => "special",
    }
}

fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * CHAR_WIDTH
}

/// An SVG whose content lies between the origin and `corner`, with a margin that holds its labels.
fn canvas(drawing: &Drawing, kind: &str, corner: Point, content: Markup) -> Markup {
    let labels = drawing
        .marks
        .iter()
        .filter_map(|mark| drawing.labels_at(mark.place));
    let side = labels.map(|it| half_width(&it)).fold(MARGIN, f64::max);
    let (width, height) = (corner.0 + 2.0 * side, corner.1 + 2.0 * MARGIN);
    let view = format!("{} {} {width:.0} {height:.0}", -side, -MARGIN);
    html! {
        svg.drawing viewBox=(view) width=(width.round()) role="img" aria-label=(kind) { (content) }
    }
}

fn words(class: &str, (x, y): Point, text: &str) -> Markup {
    html! { text class=(class) x=(x.round()) y=(y.round()) { (text) } }
}

fn labels(drawing: &Drawing, position: usize, at: Point) -> Markup {
    let labels = drawing.labels_at(Place::Item(position));
    html! { @if let Some(labels) = labels { (words("label", at, &labels)) } }
}

fn half_width(text: &str) -> f64 {
    RADIUS.max(text_width(text) / 2.0 + 5.0)
}

fn node(drawing: &Drawing, position: usize, (x, y): Point, text: &str) -> Markup {
    let half = half_width(text);
    html! {
        g class=(class(drawing, Place::Item(position))) {
            rect x=((x - half).round()) y=((y - RADIUS).round())
                width=(2.0 * half) height=(2.0 * RADIUS) rx=(RADIUS) {}
            (words("", (x, y), text))
        }
        (labels(drawing, position, (x, y + RADIUS + 10.0)))
    }
}

/// The point that is `distance` from `from`, on the way to `to`.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    let part = distance / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    (
        from.0 + part * (to.0 - from.0),
        from.1 + part * (to.1 - from.1),
    )
}

/// A curve that is pulled towards `via`, and perhaps ends in an arrowhead.
fn link(from: Point, via: Point, to: Point, has_head: bool) -> Markup {
    let curve = format!(
        "M{:.0} {:.0}Q{:.0} {:.0} {:.0} {:.0}",
        from.0, from.1, via.0, via.1, to.0, to.1
    );
    let angle = (to.1 - via.1).atan2(to.0 - via.0).to_degrees();
    let turn = format!("translate({:.0} {:.0}) rotate({angle:.0})", to.0, to.1);
    html! {
        path.link d=(curve) {}
        @if has_head { path.head d="M0 0L-9 4V-4Z" transform=(turn) {} }
    }
}

/// An arrow over the top, from a node to itself or to another at the same height.
fn link_over(from: Point, to: Point, has_head: bool) -> Markup {
    let top = from.1 - RADIUS;
    let via = ((from.0 + to.0) / 2.0, top - MARGIN);
    link((from.0 + 7.0, top), via, (to.0 - 7.0, top), has_head)
}

fn cell(drawing: &Drawing, place: Place, text: &str) -> Markup {
    html! { td class=(class(drawing, place)) { (text) } }
}

/// The variables that point into a grid. In their cells they would change its shape at every step.
fn grid_labels(drawing: &Drawing, cells: &[Vec<String>]) -> Markup {
    html! {
        @for (r, row) in cells.iter().enumerate() {
            @for c in 0..row.len() {
                @if let Some(labels) = drawing.labels_at(Place::Cell(r, c)) {
                    div.pointers { (labels) " at (" (r) ", " (c) ")" }
                }
            }
        }
    }
}

fn array(drawing: &Drawing, cells: &[String], length: usize) -> Markup {
    let places = cells.len() + usize::from(cells.len() == length);
    let pointers = Vec::from_iter((0..places).map(|at| drawing.labels_at(Place::Item(at))));
    html! {
        table.cells {
            tr { @for position in 0..cells.len() { th { (position) } } }
            tr {
                @for (position, text) in cells.iter().enumerate() {
                    (cell(drawing, Place::Item(position), text))
                }
                @if cells.len() < length { th { "… " (length - cells.len()) " more" } }
            }
            @if pointers.iter().any(Option::is_some) {
                tr {
                    @for labels in &pointers {
                        th.label { @if let Some(labels) = labels { "↑" br; (labels) } }
                    }
                }
            }
        }
    }
}

fn grid(drawing: &Drawing, cells: &[Vec<String>], (rows, columns): (usize, usize)) -> Markup {
    let shown_columns = cells.first().map_or(0, Vec::len);
    html! {
        table.cells {
            @if cells.len() < rows || shown_columns < columns {
                caption { "the top left of " (rows) "×" (columns) }
            }
            tr { th {} @for c in 0..shown_columns { th { (c) } } }
            @for (r, row) in cells.iter().enumerate() {
                tr {
                    th { (r) }
                    @for (c, text) in row.iter().enumerate() {
                        (cell(drawing, Place::Cell(r, c), text))
                    }
                }
            }
        }
        (grid_labels(drawing, cells))
    }
}

/// The distance between things in a row that each have one of these texts.
fn step_for<'t>(texts: impl Iterator<Item = &'t String>, gap: f64) -> f64 {
    2.0 * texts.map(|text| half_width(text)).fold(RADIUS, f64::max) + gap
}

fn bars(drawing: &Drawing, heights: &[i64]) -> Markup {
    let texts = Vec::from_iter(heights.iter().map(i64::to_string));
    let step = step_for(texts.iter(), 0.0);
    let tallest = heights.iter().copied().max().unwrap_or(0).max(1) as f64;
    let content = html! {
        @for (position, &height) in heights.iter().enumerate() {
            @let x = position as f64 * step;
            @let rise = (TALLEST_BAR * height as f64 / tallest).round().max(1.0);
            g class={ "bar " (class(drawing, Place::Item(position))) } {
                rect x=(x - step / 2.0) y=(TALLEST_BAR - rise) width=(step) height=(rise) {}
            }
            (words("", (x, TALLEST_BAR - rise - 10.0), &texts[position]))
            (words("quiet", (x, TALLEST_BAR + 12.0), &position.to_string()))
            (labels(drawing, position, (x, TALLEST_BAR + 28.0)))
        }
    };
    canvas(
        drawing,
        "bars",
        (step * (heights.len() - 1) as f64, TALLEST_BAR),
        content,
    )
}

fn list(drawing: &Drawing, nodes: &[String], back_to: Option<usize>) -> Markup {
    let step = step_for(nodes.iter(), 26.0);
    let at = |position: usize| (position as f64 * step, 0.0);
    let (last, end) = (nodes.len() - 1, nodes.len());
    let shows_end = drawing.labels_at(Place::Item(end)).is_some();
    let content = html! {
        @for (position, text) in nodes.iter().enumerate() {
            @if position < last {
                @let tip = (at(position + 1).0 - half_width(&nodes[position + 1]), 0.0);
                (link(at(position), at(position), tip, true))
            }
            (node(drawing, position, at(position), text))
        }
        @if let Some(entry) = back_to { (link_over(at(last), at(entry), true)) }
        @if shows_end { (node(drawing, end, at(end), "∅")) }
    };
    canvas(
        drawing,
        "a linked list",
        at(last + usize::from(shows_end)),
        content,
    )
}

fn tree(drawing: &Drawing, nodes: &[TreeNode]) -> Markup {
    let step = step_for(nodes.iter().map(|node| &node.text), 0.0);
    let at = |node: &TreeNode| (node.column as f64 * step, node.depth as f64 * LEVEL_HEIGHT);
    let content = html! {
        @for (position, parent) in nodes.iter().enumerate() {
            @for &child in parent.children.iter().flatten() {
                (link(at(parent), at(parent), at(&nodes[child]), false))
            }
            (node(drawing, position, at(parent), &parent.text))
        }
    };
    canvas(drawing, "a tree", far_corner(nodes.iter().map(at)), content)
}

fn far_corner(points: impl Iterator<Item = Point>) -> Point {
    points.fold((0.0, 0.0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}

fn graph(drawing: &Drawing, nodes: &[GraphNode], edges: &[Edge], directed: bool) -> Markup {
    let at = |position: usize| {
        let GraphNode { x, y, .. } = nodes[position];
        (x * EDGE_LENGTH, y * EDGE_LENGTH)
    };
    let ends = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
    let draw_edge = |(index, edge): (usize, &Edge)| {
        let (from, to) = (at(edge.from), at(edge.to));
        let weight = |at| html! { @if let Some(it) = &edge.weight { (words("weight", at, it)) } };
        if edge.from == edge.to {
            return html! { (link_over(from, to, directed)) (weight((to.0 + 18.0, to.1 - 28.0))) };
        }
        // Edges between the same two nodes fan out, to either side of the straight line.
        let twins = |among: &[Edge]| among.iter().filter(|it| ends(it) == ends(edge)).count();
        let lane = twins(&edges[..index]) as f64 - (twins(edges) - 1) as f64 / 2.0;
        let (low, high) = (at(ends(edge).0), at(ends(edge).1));
        let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let aside = (middle.0 + high.1 - low.1, middle.1 - (high.0 - low.0));
        let via = towards(middle, aside, 2.0 * BOW * lane);
        html! {
            (link(from, via, towards(to, via, RADIUS), directed))
            (weight(towards(middle, aside, BOW * lane)))
        }
    };
    let content = html! {
        @for edge in edges.iter().enumerate() { (draw_edge(edge)) }
        @for (position, each) in nodes.iter().enumerate() {
            (node(drawing, position, at(position), &each.text))
        }
    };
    canvas(
        drawing,
        "a graph",
        far_corner((0..nodes.len()).map(at)),
        content,
    )
}

fn intervals(drawing: &Drawing, intervals: &[(i64, i64)]) -> Markup {
    let ticks = ticks(intervals);
    let numbers = Vec::from_iter(ticks.iter().map(i64::to_string));
    let step = step_for(numbers.iter(), 8.0);
    let x = |end: i64| step * ticks.partition_point(|&tick| tick < end) as f64;
    let bottom = INTERVAL_HEIGHT * intervals.len() as f64;
    let content = html! {
        @for (&tick, number) in ticks.iter().zip(&numbers) {
            path.rule d={ "M" (x(tick)) " -12V" (bottom - 4.0) } {}
            (words("quiet", (x(tick), bottom + 8.0), number))
        }
        @for (position, &(start, end)) in intervals.iter().enumerate() {
            @let y = INTERVAL_HEIGHT * position as f64;
            g class={ "bar " (class(drawing, Place::Item(position))) } {
                rect x=(x(start) - 4.0) y=(y - 4.0) width=(x(end) - x(start) + 8.0) height="8" rx="4" {}
            }
            (labels(drawing, position, (x(end) + 20.0, y)))
        }
    };
    let corner = (step * (ticks.len() - 1) as f64, bottom - INTERVAL_HEIGHT);
    canvas(drawing, "intervals", corner, content)
}

pub fn figure(drawing: &Drawing) -> Markup {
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

#[test]
fn a_drawing_is_as_wide_as_its_labels() {
    let pointer = |name: &str| floodmark_model::drawing::Mark {
        place: Place::Item(0),
        role: Role::Pointer,
        label: Some(name.to_owned()),
    };
    let drawing = Drawing {
        shape: Shape::List {
            nodes: vec!["1".to_owned()],
            back_to: None,
        },
        marks: ["head", "previous", "successor"].map(pointer).into(),
    };
    let svg = figure(&drawing).into_string();
    assert!(svg.contains(r#"viewBox="-97 -40 194 80""#), "{svg}");
}
