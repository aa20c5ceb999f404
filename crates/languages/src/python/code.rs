//! Python as text: the classes that a judge provides, and the one that a solution declares.

use crate::avoiding;
use floodmark_model::value::interface::{Declaration, Form, NodeClass, NodeKind};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Type};

const KEYWORDS: &str = "and as assert break class continue def del elif else except finally for \
    from global if import in is lambda not or pass raise return self try while with yield";

/// No real type is this long, and each layer of one costs a recursion.
const MAX_TYPE_BYTES: usize = 200;

/// Reads a type hint that is written without spaces.
pub fn read_type(hint: &str) -> Option<Type> {
    let unquoted = hint.replace(['\'', '"'], "");
    let plain = unquoted.trim_end_matches("|None");
    let generic = plain.strip_suffix(']').and_then(|it| it.split_once('['));
    match (plain, generic.filter(|_| plain.len() < MAX_TYPE_BYTES)) {
        (_, Some(("List" | "list", element))) => read_type(element).map(Type::array),
        (_, Some(("Optional", inner))) => read_type(inner),
        ("int", _) => Some(Type::I32),
        ("float", _) => Some(Type::F64),
        ("bool", _) => Some(Type::Bool),
        ("str", _) => Some(Type::Str),
        ("ListNode", _) => Some(Type::Linked),
        ("TreeNode", _) => Some(Type::Tree),
        _ => None,
    }
}

pub fn definition(class: NodeClass) -> &'static str {
    match class {
        NodeClass::List => include_str!("provided/list_node.py"),
        NodeClass::Tree => include_str!("provided/tree_node.py"),
        NodeClass::Other(NodeKind::RandomList) => include_str!("provided/random_list.py"),
        NodeClass::Other(NodeKind::Graph) => include_str!("provided/graph.py"),
        NodeClass::Other(NodeKind::NextTree) => include_str!("provided/next_tree.py"),
        NodeClass::Other(NodeKind::QuadTree) => include_str!("provided/quad_tree.py"),
        NodeClass::Other(NodeKind::NaryTree) => include_str!("provided/nary_tree.py"),
    }
}

pub fn object_definition(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.py"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.py"),
        ObjectClass::Interval => include_str!("provided/interval.py"),
    }
}

fn spell_type(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("List[{}]", spell_type(element)),
        Type::Nullable(inner) => format!("Optional[{}]", spell_type(inner)),
        Type::Linked | Type::Tree => format!("Optional[{ty}]"),
        Type::Nested => "list".to_owned(),
        Type::F64 => "float".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::Str => "str".to_owned(),
        Type::I32 | Type::I64 | Type::U32 | Type::U64 => "int".to_owned(),
    }
}

fn spell(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell_type(ty),
        Form::Node(_) => "Optional['Node']".to_owned(),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("List[{inner}]")),
    }
}

fn params(function: &Declaration) -> Vec<String> {
    let param =
        |(name, form): &(String, Form)| format!("{}: {}", avoiding(name, KEYWORDS), spell(form));
    function.params.iter().map(param).collect()
}

fn result(function: &Declaration) -> String {
    function.returns.as_ref().map_or("None".to_owned(), spell)
}

/// The class that a solution declares, with `body` after each method's head.
pub fn class(interface: &Interface, body: &str) -> String {
    let method = |(position, function): (usize, &Declaration)| {
        let params = [vec!["self".to_owned()], params(function)]
            .concat()
            .join(", ");
        if interface.is_constructor(position) {
            return format!("    def __init__({params}):{body}\n");
        }
        let (name, result) = (&function.name, result(function));
        format!("    def {name}({params}) -> {result}:{body}\n")
    };
    let methods: Vec<String> = interface.functions.iter().enumerate().map(method).collect();
    let gap = if body.is_empty() { "" } else { "\n" };
    format!("class {}:\n{}", interface.owner, methods.join(gap))
}

/// LeetCode refuses an answer made of any nodes but its own, so these never replace a judge's.
fn unless_provided(name: &str, definition: &str) -> String {
    let definition = textwrap::indent(definition, "    ");
    format!("if \"{name}\" not in globals():  # The judge provides it.\n\n{definition}\n\n")
}

pub fn preamble(interface: &Interface) -> String {
    let class = class(interface, "");
    let mut generics = vec!["List", "Optional"];
    generics.retain(|name| class.contains(&format!("{name}[")));
    let mut text = String::new();
    if !generics.is_empty() {
        text += &format!("from typing import {}\n\n\n", generics.join(", "));
    }
    for class in interface.node_classes() {
        text += &unless_provided(class.name(), definition(class));
    }
    if let Some(class) = interface.object_class() {
        text += &unless_provided(class.name(), object_definition(class));
    }
    if let Some(api) = interface.api() {
        let function = api.declaration();
        let stub = format!(
            "def {}({}) -> {}:\n    \"\"\"Returns {}.\"\"\"\n    raise RuntimeError(\"{}\")\n",
            api.name(),
            params(&function).join(", "),
            result(&function),
            api.meaning(),
            "only the judge knows"
        );
        text += &unless_provided(api.name(), &stub);
    }
    text.replace("\n\n\nif ", "\n\nif ")
}
