//! C++ as text: its types, the classes that a judge provides, and a file made ready to compile.

use floodmark_syntax::{Language, Syntax, outline};

use super::glue;
use crate::style::{Style, opening_comment};
use floodmark_model::problem::Problem;
use floodmark_model::text::blank;
use floodmark_model::value::interface::{Api, Form, NodeClass, NodeKind};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Type};

/// What the compiler calls the lines that are not the user's.
pub const GLUE_NAME: &str = "<floodmark>";

/// Opens what only an editor needs. LeetCode and floodmark have included `<climits>` by then.
const EDITOR_ONLY: &str = "#ifndef INT_MAX";

const EDITOR_HEADERS: [&str; 8] = [
    "algorithm",
    "climits",
    "queue",
    "stdexcept",
    "string",
    "unordered_map",
    "unordered_set",
    "vector",
];

/// No real type is this long, and each layer of one costs a recursion.
const MAX_TYPE_BYTES: usize = 200;

const SCALARS: [(Type, &str); 10] = [
    (Type::I32, "int"),
    (Type::I64, "long long"),
    (Type::U32, "uint32_t"),
    (Type::U64, "unsigned long long"),
    (Type::F64, "double"),
    (Type::Bool, "bool"),
    (Type::Char, "char"),
    (Type::Str, "string"),
    (Type::Linked, "ListNode*"),
    (Type::Tree, "TreeNode*"),
];

fn spell_type(ty: &Type) -> String {
    if let Type::Array(element) = ty {
        return format!("vector<{}>", spell_type(element));
    }
    let found = SCALARS.iter().find(|(known, _)| known == ty);
    found.map_or("", |(_, spelt)| spelt).to_owned()
}

fn spell_result(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell_type(ty),
        Form::Node(_) => "Node*".to_owned(),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("vector<{inner}>")),
    }
}

fn spell_param(form: &Form) -> String {
    let is_lent = matches!(form, Form::Plain(Type::Array(_)) | Form::Objects(_));
    spell_result(form) + if is_lent { "&" } else { "" }
}

pub const STYLE: Style = Style {
    language: "cpp",
    spell_param,
    spell_result,
    keywords: "auto case char class const default delete double float friend goto int long new \
        operator private public register short signed switch template this union",
    modifier: "",
    heritage: |_| String::new(),
    opening: "public:\n",
    closing: ";",
};

/// Reads a type that is written without spaces.
pub fn read_type(spelt: &str) -> Option<Type> {
    let spelt = spelt.trim_end_matches('&');
    let element = spelt
        .strip_prefix("vector<")
        .and_then(|it| it.strip_suffix('>'));
    match (spelt, element) {
        (_, Some(element)) if spelt.len() < MAX_TYPE_BYTES => read_type(element).map(Type::array),
        ("long" | "int64_t", _) => Some(Type::I64),
        ("unsigned" | "unsignedint", _) => Some(Type::U32),
        ("uint64_t", _) => Some(Type::U64),
        _ => SCALARS
            .into_iter()
            .find(|(_, usual)| usual.replace(' ', "") == spelt)
            .map(|(ty, _)| ty),
    }
}

fn definition(class: NodeClass) -> &'static str {
    match class {
        NodeClass::List => include_str!("provided/list_node.hpp"),
        NodeClass::Tree => include_str!("provided/tree_node.hpp"),
        NodeClass::Other(NodeKind::RandomList) => include_str!("provided/random_list.hpp"),
        NodeClass::Other(NodeKind::Graph) => include_str!("provided/graph.hpp"),
        NodeClass::Other(NodeKind::NextTree) => include_str!("provided/next_tree.hpp"),
        NodeClass::Other(NodeKind::QuadTree) => include_str!("provided/quad_tree.hpp"),
        NodeClass::Other(NodeKind::NaryTree) => include_str!("provided/nary_tree.hpp"),
    }
}

fn object_definition(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.hpp"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.hpp"),
        ObjectClass::Interval => include_str!("provided/interval.hpp"),
    }
}

fn provide(api: Api) -> String {
    let result = match api {
        Api::Guess => "(floodmark::hidden > num) - (floodmark::hidden < num)",
        Api::IsBadVersion => "version >= floodmark::hidden",
    };
    let head = STYLE.head(&api.declaration(), false);
    format!("{head} {{ return {result}; }}\n")
}

pub fn preamble(interface: &Interface) -> String {
    let mut text = format!("{EDITOR_ONLY}  // For an editor. A judge has all this already.\n");
    text.extend(EDITOR_HEADERS.map(|header| format!("#include <{header}>\n")));
    text += "using namespace std;\n";
    for class in interface.node_classes() {
        text += &format!("\n{}", definition(class));
    }
    if let Some(class) = interface.object_class() {
        text += &format!("\n{}", opening_comment(object_definition(class), "//"));
    }
    if let Some(api) = interface.api() {
        let head = STYLE.head(&api.declaration(), false);
        text += &format!("\n// Returns {}.\n{head};\n", api.meaning());
    }
    text + "#endif\n\n"
}

/// Blanks what only an editor needs, the file's `main`, and its stand-in for a provided function.
fn without_scaffolding(text: &str, interface: &Interface) -> String {
    let mut code = text.to_owned();
    if let Some(start) = text.find(EDITOR_ONLY)
        && let Some(length) = text[start..].find("#endif")
    {
        blank(&mut code, start + EDITOR_ONLY.len()..start + length);
    }
    let is_ours = |name: &str| name == "main" || interface.api().map(Api::name) == Some(name);
    let declared = outline(Language::Cpp, &code);
    let gone = declared
        .free_functions()
        .filter(|it| it.is_whole && is_ours(it.name));
    for bytes in gone.map(|it| it.bytes.clone()).collect::<Vec<_>>() {
        blank(&mut code, bytes);
    }
    code
}

/// The user's file under its own name and line numbers, between what it lacks and what calls it.
pub fn program(text: &str, name: &str, problem: &Problem, count_heap: bool) -> String {
    let interface = &problem.interface;
    let code = without_scaffolding(text, interface);
    let syntax = Syntax::parse(Language::Cpp, &code);
    let mut declared = syntax.outline();
    // A macro can hide where a class ends, and its methods would then seem to be free functions.
    if !syntax.is_whole()
        && syntax
            .mentions()
            .iter()
            .any(|it| it.name == interface.owner)
    {
        declared
            .functions
            .retain(|it| it.owner == Some(&interface.owner));
    }
    let mut lacking = interface.provided_classes();
    lacking.retain(|class| declared.outer_class(class.name()).is_none());
    let mut provided: String = lacking.into_iter().map(definition).collect();
    provided.extend(interface.object_class().map(object_definition));
    provided.extend(interface.api().map(provide));

    let ours = format!("#line 1 \"{GLUE_NAME}\"");
    let name = name.replace('\\', "\\\\").replace('"', "\\\"");
    let counting = if count_heap {
        "FLOODMARK_COUNT_HEAP"
    } else {
        ""
    };
    let main = glue::main(problem, &declared);
    format!(
        "{ours}\n{provided}#define main floodmark_unused_main\n#line 1 \"{name}\"\n{code}\n\n\
         {ours}\n#undef main\n{counting}\n{main}"
    )
}

/// Whether it has a lambda or a method of the form `(this auto&& self)`, which came with C++23.
pub fn uses_deducing_this(text: &str) -> bool {
    // The grammar reads this `this` as the name of a type, and the pointer as a keyword.
    let mentions = || Syntax::parse(Language::Cpp, text).mentions();
    text.contains("this") && mentions().iter().any(|it| it.name == "this")
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodmark_model::problem::manifest::from_text;

    #[test]
    fn a_class_that_only_an_editor_sees_is_still_provided() {
        let problem = from_text("function = 'f(head: ListNode) -> i32'").unwrap();
        let lists = |text: &str| {
            program(text, "a", &problem, false)
                .matches("struct ListNode")
                .count()
        };
        assert_eq!(lists(&preamble(&problem.interface)), 1);
        assert_eq!(lists("struct ListNode {};"), 1);
        assert_eq!(lists("class A { struct ListNode {}; };"), 2);
    }

    #[test]
    fn deducing_this_is_told_from_the_pointer() {
        assert!(uses_deducing_this("[&]( this auto&& dfs) {}"));
        assert!(uses_deducing_this("auto f = [](this const auto& f) {};"));
        assert!(!uses_deducing_this("f(this->x); // (this auto"));
    }
}
