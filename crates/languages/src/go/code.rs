//! Go as text: its types, what a judge provides, and a file made ready to compile.

use floodmark_syntax::{Language, Outline, Syntax, outline};
use heck::ToUpperCamelCase;

use super::imports;
use crate::avoiding;
use crate::description::{self, Description};
use crate::outline::find_function;
use crate::style::opening_comment;
use floodmark_model::text::blank;
use floodmark_model::value::interface::{Api, Calls, Declaration, Form, NodeClass, NodeKind};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Type};

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import interface map package range return select struct switch this type var";

/// No real type is this long, and each layer of one costs a recursion.
const MAX_TYPE_BYTES: usize = 200;

const SCALARS: [(Type, &str); 10] = [
    (Type::I32, "int"),
    (Type::I64, "int64"),
    (Type::U32, "uint32"),
    (Type::U64, "uint64"),
    (Type::F64, "float64"),
    (Type::Bool, "bool"),
    (Type::Char, "byte"),
    (Type::Str, "string"),
    (Type::Linked, "*ListNode"),
    (Type::Tree, "*TreeNode"),
];

fn spell_type(ty: &Type) -> String {
    if let Type::Array(element) = ty {
        return format!("[]{}", spell_type(element));
    }
    let found = SCALARS.iter().find(|(known, _)| known == ty);
    found.map_or("", |(_, spelt)| spelt).to_owned()
}

fn spell(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell_type(ty),
        Form::Node(_) => "*Node".to_owned(),
        Form::Objects(it) => it.spell(&format!("*{}", it.class.name()), |inner| {
            format!("[]{inner}")
        }),
    }
}

pub fn read_type(spelt: &str) -> Option<Type> {
    match spelt.strip_prefix("[]") {
        Some(element) if spelt.len() < MAX_TYPE_BYTES => read_type(element).map(Type::array),
        _ => SCALARS
            .into_iter()
            .find(|(_, usual)| *usual == spelt)
            .map(|(ty, _)| ty),
    }
}

/// `(n int) bool`.
fn shape(function: &Declaration) -> String {
    let param =
        |(name, form): &(String, Form)| format!("{} {}", avoiding(name, KEYWORDS), spell(form));
    let params: Vec<String> = function.params.iter().map(param).collect();
    let result = function.returns.as_ref().map(spell).unwrap_or_default();
    format!("({}) {result}", params.join(", "))
        .trim_end()
        .to_owned()
}

/// LeetCode exports a class's methods, but not those of a codec for trees or for one string.
fn method_name(interface: &Interface, function: &Declaration) -> String {
    if interface.has_stages() && interface.uses(&Type::Tree) || interface.keeps_a_table {
        function.name.clone()
    } else {
        function.name.to_upper_camel_case()
    }
}

/// What a solution declares, with `body` after each function's head.
pub fn declarations(interface: &Interface, body: &str) -> String {
    let (owner, entry) = (&interface.owner, interface.entry());
    let (constructor, methods) = match interface.calls {
        Calls::One(_) => return format!("func {}{}{body}\n", entry.name, shape(entry)),
        Calls::Sequence | Calls::Iteration => (shape(entry), &interface.functions[1..]),
        Calls::RoundTrip => ("()".to_owned(), &interface.functions[..]),
    };
    let star = if interface.calls == Calls::Iteration {
        "*"
    } else {
        ""
    };
    let mut parts = vec![
        format!("type {owner} struct {{\n}}\n"),
        format!("func Constructor{constructor} {star}{owner}{body}\n"),
    ];
    for method in methods {
        let (name, shape) = (method_name(interface, method), shape(method));
        parts.push(format!("func (this *{owner}) {name}{shape}{body}\n"));
    }
    parts.join(if body.is_empty() { "" } else { "\n" })
}

fn definition(class: NodeClass) -> String {
    let name = class.name();
    let mut fields = match class {
        NodeClass::Other(NodeKind::QuadTree) => "\tVal bool\n\tIsLeaf bool\n".to_owned(),
        _ => "\tVal int\n".to_owned(),
    };
    let many = if class.has_many_links() { "[]" } else { "" };
    for link in class.links() {
        fields += &format!("\t{} {many}*{name}\n", link.to_upper_camel_case());
    }
    format!("type {name} struct {{\n{fields}}}\n\n")
}

fn object_definition(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.go"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.go"),
        ObjectClass::Interval => include_str!("provided/interval.go"),
    }
}

fn provide(api: Api, statement: &str) -> String {
    format!(
        "func {}{} {{ {statement} }}\n\n",
        api.name(),
        shape(&api.declaration())
    )
}

/// The constraint makes an editor take the file by itself, and not with its folder's other files.
pub fn preamble(interface: &Interface) -> String {
    let mut text = "//go:build ignore\n\npackage main\n\n".to_owned();
    text.extend(interface.node_classes().into_iter().map(definition));
    if let Some(class) = interface.object_class() {
        text += &(opening_comment(object_definition(class), "//") + "\n");
    }
    if let Some(api) = interface.api() {
        text += &format!("// {} returns {}.\n", api.name(), api.meaning());
        text += &provide(api, "panic(\"only the judge knows\")");
    }
    text
}

/// The user's file as a part of `main` under the name `file`, with what it lacks imported. Its own
/// `main`, and its stand-in for a provided function, lose their names.
pub fn prepare(text: &str, file: &str, interface: &Interface) -> String {
    let syntax = Syntax::parse(Language::Go, text);
    let declared = syntax.outline();
    let mut code = text.replace("//go:build", "// o:build");
    if let Some(package) = &declared.package {
        blank(&mut code, package.bytes.clone());
    }
    let is_ours = |name: &str| name == "main" || interface.api().map(Api::name) == Some(name);
    for function in declared.free_functions().filter(|it| is_ours(it.name)) {
        let nameless = format!("{:1$}", "_", function.name.len());
        code.replace_range(function.name_bytes.clone(), &nameless);
    }
    let imports = imports::lacking(text, &syntax);
    let lines: String = imports
        .paths
        .iter()
        .map(|path| format!("import {path:?}\n"))
        .collect();
    format!(
        "package main\n{lines}//line {file}:1:1\n{code}\n{}",
        imports.anchors
    )
}

/// A function's or a method's name as the file spells it.
pub fn spelling(declared: &Outline, name: &str) -> String {
    find_function(declared, name)
        .map_or(name, |it| it.name)
        .to_owned()
}

/// The functions that the runtime is given.
fn entry_points(declared: &Outline, interface: &Interface) -> Vec<String> {
    let has_type = |name: &str| declared.outer_class(name).is_some();
    let is_called_solution = !has_type(&interface.owner) && has_type("Solution");
    let owner = if is_called_solution {
        "Solution"
    } else {
        &interface.owner
    };
    let method = |function: &Declaration| {
        let usual = method_name(interface, function);
        format!("(*{owner}).{}", spelling(declared, &usual))
    };
    let (name, functions) = (&interface.entry().name, interface.functions.iter());
    let constructor = "Constructor".to_owned();
    match interface.calls {
        Calls::One(_) => vec![spelling(declared, name)],
        Calls::Sequence | Calls::Iteration => [constructor]
            .into_iter()
            .chain(functions.skip(1).map(method))
            .collect(),
        Calls::RoundTrip if declared.functions.iter().any(|it| it.is_constructor) => {
            functions.map(method).chain([constructor]).collect()
        }
        Calls::RoundTrip => {
            let zero = format!("func() *{owner} {{ return new({owner}) }}");
            functions.map(method).chain([zero]).collect()
        }
    }
}

/// The interface as a literal of the runtime's `Description`.
fn description(interface: &Interface) -> String {
    let Description {
        calls,
        reading,
        subject,
        api,
        tables,
        functions,
        ..
    } = Description::of(interface);
    let tables: String = tables
        .iter()
        .map(|(class, _)| format!("(*{class})(nil),"))
        .collect();
    let function = |it: &description::Function| {
        let params: String = it.params.iter().map(|kind| format!("{kind:?},")).collect();
        format!(
            "{{Name: {:?}, Returns: {:?}, Params: []string{{{params}}}}},",
            it.name, it.returns
        )
    };
    let functions: String = functions.iter().map(function).collect();
    format!(
        "fmRuntime.Description{{Calls: {calls:?}, Reading: {reading:?}, Subject: {subject}, \
         API: {api:?}, Tables: fmRuntime.Tables{{{tables}}}, \
         Functions: []*fmRuntime.Function{{{functions}}}}}"
    )
}

/// The file that declares what `text` lacks, and hands its functions to the runtime.
pub fn glue(text: &str, interface: &Interface) -> String {
    let declared = outline(Language::Go, text);
    let mut lacking = interface.provided_classes();
    lacking.retain(|class| declared.outer_class(class.name()).is_none());
    let mut provided: String = lacking.into_iter().map(definition).collect();
    provided.extend(interface.object_class().map(object_definition));
    provided.extend(interface.api().map(|api| match api {
        Api::Guess => provide(api, "return fmRuntime.Guess(num)"),
        Api::IsBadVersion => provide(api, "return fmRuntime.IsBadVersion(version)"),
    }));
    let (description, code) = (
        description(interface),
        entry_points(&declared, interface).join(", "),
    );
    format!(
        "package main\n\nimport fmRuntime \"floodmark/runtime\"\n\n{provided}\
         func floodmarkCount(probe int) {{ fmRuntime.Count(probe) }}\n\
         func main() {{ fmRuntime.Serve({description}, {code}) }}\n"
    )
}

#[cfg(test)]
#[test]
fn a_files_own_package_and_main_go_and_no_line_moves() {
    let problem =
        floodmark_model::problem::manifest::from_text("function = 'f(n: i32) -> i32'").unwrap();
    let code = prepare(
        "package mine\nfunc main() { fmt.Println(`main`) }",
        "a.go",
        &problem.interface,
    );
    let lines: Vec<&str> = code.lines().map(str::trim).collect();
    let own = "func _   () { fmt.Println(`main`) }";
    assert_eq!(lines[1..5], ["import \"fmt\"", "//line a.go:1:1", "", own]);
}
