//! Makes JavaScript from TypeScript, by removing the types and keeping the layout and comments.

use std::ops::Range;

use tree_sitter::Node;

use crate::tree::{child_of_kind, children, walk};
use crate::{Language, Syntax};

/// What stands on lines of its own, and means nothing at run time.
const DECLARATIONS: [&str; 2] = ["interface_declaration", "type_alias_declaration"];

const ANNOTATIONS: [&str; 4] = [
    "type_annotation",
    "type_arguments",
    "type_parameters",
    "type_predicate_annotation",
];

/// `node` and the white space that follows it.
fn with_gap(code: &str, node: Node) -> Range<usize> {
    let rest = &code[node.end_byte()..];
    node.start_byte()..code.len() - rest.trim_start().len()
}

/// The ranges to remove for `node` itself, and whether its children are still to be visited.
fn removals(code: &str, node: Node) -> (Vec<Range<usize>>, bool) {
    let keyword = |kind| child_of_kind(node, kind);
    match node.kind() {
        kind if ANNOTATIONS.contains(&kind) => (vec![node.byte_range()], false),
        kind if DECLARATIONS.contains(&kind) => (vec![with_gap(code, node)], false),
        "accessibility_modifier" | "implements_clause" => (vec![with_gap(code, node)], false),
        "as_expression" | "satisfies_expression" | "non_null_expression" => {
            let value = children(node).first().map(Node::end_byte);
            (Vec::from_iter(value.map(|end| end..node.end_byte())), true)
        }
        "optional_parameter" | "public_field_definition" | "variable_declarator" => {
            let marks = ["?", "!"].into_iter().filter_map(keyword);
            let marks = marks.map(|it| it.byte_range());
            let readonly = keyword("readonly").map(|it| with_gap(code, it));
            (marks.chain(readonly).collect(), true)
        }
        _ => (Vec::new(), true),
    }
}

/// An `enum`, and a constructor's parameter that declares a field, need code of their own in
/// JavaScript. They are not translated.
pub fn without_types(typescript: &str) -> String {
    let syntax = Syntax::parse(Language::TypeScript, typescript);
    let mut removed = Vec::new();
    walk(syntax.tree.root_node(), |node| {
        let (ranges, goes_on) = removals(typescript, node);
        removed.extend(ranges);
        goes_on
    });
    removed.sort_by_key(|range| range.start);
    let (mut javascript, mut done) = (String::new(), 0);
    for range in removed {
        javascript += &typescript[done..range.start.max(done)];
        done = done.max(range.end);
    }
    javascript + &typescript[done..]
}

#[cfg(test)]
#[test]
fn the_types_go_and_the_rest_stays_as_it_is_written() {
    let typescript = "type Cell = [number, number];\n\nclass A<T> {\n    // why\n    \
        private readonly seen: Map<string, T> = new Map<string, T>();\n    \
        get(key?: string): Cell {\n        \
        return [this.seen.get(key!)! as Array<number>, 1 < 2] as Cell;\n    }\n}\n";
    let javascript = "class A {\n    // why\n    seen = new Map();\n    get(key) {\n        \
        return [this.seen.get(key), 1 < 2];\n    }\n}\n";
    assert_eq!(without_types(typescript), javascript);
}
