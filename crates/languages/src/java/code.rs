//! Java as text: its types, the classes that a judge provides, and a file made ready to compile.

use floodmark_syntax::{Language, outline};

use crate::style::{Style, opening_comment};
use floodmark_model::text::blank;
use floodmark_model::value::interface::{Api, Form, NodeClass, NodeKind};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Type};

/// Put in front of the first line, so that no line number moves.
pub const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import java.text.*; import java.time.*; ";

/// Each type, plain and boxed.
const SCALARS: [(Type, &str, &str); 10] = [
    (Type::I32, "int", "Integer"),
    (Type::I64, "long", "Long"),
    (Type::U32, "int", "Integer"),
    (Type::U64, "long", "Long"),
    (Type::F64, "double", "Double"),
    (Type::Bool, "boolean", "Boolean"),
    (Type::Char, "char", "Character"),
    (Type::Str, "String", "String"),
    (Type::Linked, "ListNode", "ListNode"),
    (Type::Tree, "TreeNode", "TreeNode"),
];

/// No real type is this long, and each layer of one costs a recursion.
const MAX_TYPE_BYTES: usize = 200;

fn spell_type(ty: &Type) -> String {
    if let Type::Array(element) = ty {
        return spell_type(element) + "[]";
    }
    let found = SCALARS.iter().find(|(known, ..)| known == ty);
    found.map_or("", |(_, plain, _)| plain).to_owned()
}

fn spell(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell_type(ty),
        Form::Node(_) => "Node".to_owned(),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("List<{inner}>")),
    }
}

pub fn read_type(spelt: &str) -> Option<Type> {
    let in_list = || spelt.strip_prefix("List<")?.strip_suffix('>');
    match spelt.strip_suffix("[]").or_else(in_list) {
        Some(element) if spelt.len() < MAX_TYPE_BYTES => read_type(element).map(Type::array),
        _ => SCALARS
            .into_iter()
            .find(|(_, plain, boxed)| *plain == spelt || *boxed == spelt)
            .map(|(ty, ..)| ty),
    }
}

fn provider(api: Api) -> &'static str {
    match api {
        Api::Guess => "GuessGame",
        Api::IsBadVersion => "VersionControl",
    }
}

pub const STYLE: Style = Style {
    language: "java",
    spell_param: spell,
    spell_result: spell,
    keywords: "boolean byte case char class const default double final float int long native new \
        package private public short switch this",
    modifier: "public ",
    heritage: |api| format!(" extends {}", provider(api)),
    opening: "",
    closing: "",
};

fn definition(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::RandomList => include_str!("provided/random_list.java"),
        NodeKind::Graph => include_str!("provided/graph.java"),
        NodeKind::NextTree => include_str!("provided/next_tree.java"),
        NodeKind::QuadTree => include_str!("provided/quad_tree.java"),
        NodeKind::NaryTree => include_str!("provided/nary_tree.java"),
    }
}

fn object_definition(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.java"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.java"),
        ObjectClass::Interval => include_str!("provided/interval.java"),
    }
}

/// Java has no way to declare a class only where a judge does not, so these are comments.
pub fn preamble(interface: &Interface) -> String {
    let mut provided = String::new();
    for class in interface.node_classes() {
        provided += match class {
            NodeClass::List => "class ListNode { int val; ListNode next; }\n",
            NodeClass::Tree => "class TreeNode { int val; TreeNode left; TreeNode right; }\n",
            NodeClass::Other(kind) => definition(kind),
        };
    }
    if let Some(api) = interface.api() {
        let head = STYLE.head(&api.declaration(), false);
        let (class, meaning) = (provider(api), api.meaning());
        provided += &format!("class {class} {{ {head}; }}, which returns {meaning}\n");
    }
    if !provided.is_empty() {
        provided = textwrap::indent(&format!("The judge provides:\n{provided}"), "// ");
    }
    if let Some(class) = interface.object_class() {
        provided += &opening_comment(object_definition(class), "//");
    }
    format!("import java.util.*;\n\n{provided}")
}

/// Blanks what ties a file to a project: its package, `public` on its classes, and its imports of
/// what is provided here. Adds the imports that LeetCode gives.
pub fn prepare(text: &str) -> String {
    let (declared, mut code) = (outline(Language::Java, text), text.to_owned());
    let is_provided = |path: &str| {
        path.starts_with("javafx.util")
            || path.ends_with(".ListNode")
            || path.ends_with(".TreeNode")
    };
    let imports = declared
        .imports
        .into_iter()
        .filter(|it| is_provided(it.path));
    let statements = imports.chain(declared.package).map(|it| it.bytes);
    let outermost = declared.classes.into_iter().filter(|it| it.outer.is_none());
    for bytes in statements.chain(outermost.filter_map(|it| it.public_keyword)) {
        blank(&mut code, bytes);
    }
    format!("{IMPORTS}{code}")
}

/// The name and text of the class that only this problem provides, unless `text` declares it.
pub fn provided_file(text: &str, interface: &Interface) -> Option<(String, String)> {
    let (name, definition) = match interface.object_class() {
        Some(class) => (class.name(), object_definition(class)),
        None => ("Node", definition(interface.node_kind()?)),
    };
    let is_declared = outline(Language::Java, text).outer_class(name).is_some();
    (!is_declared).then(|| (format!("{name}.java"), format!("{IMPORTS}{definition}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_ties_a_file_to_a_project_goes_and_no_line_moves() {
        let code = prepare("package a.b;\nimport a.ListNode;\npublic class A { public int x; }");
        let lines: Vec<&str> = code[IMPORTS.len()..].lines().map(str::trim).collect();
        assert_eq!(lines, ["", "", "class A { public int x; }"]);
    }

    #[test]
    fn lists_and_arrays_are_one_type() {
        assert_eq!(read_type("List<int[]>"), "Vec<Vec<i32>>".parse().ok());
        assert_eq!(read_type("Map<Integer,Integer>"), None);
    }
}
