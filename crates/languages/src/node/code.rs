//! JavaScript and TypeScript as text: the classes that a judge provides, and a solution's outline.

use serde_json::{Value as Json, json};

use super::Dialect;
use crate::avoiding;
use floodmark_model::value::interface::{Api, Declaration, Form, NodeClass, NodeKind};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Type};

const KEYWORDS: &str = "arguments case catch class const default delete do else enum eval export \
    for function if import in let new package private public return static switch this var with";

/// A field's name, its type in TypeScript, and its default.
pub type Field = (&'static str, String, Json);

pub fn class_name(class: NodeClass) -> &'static str {
    match class {
        NodeClass::List | NodeClass::Tree => class.name(),
        NodeClass::Other(_) => "_Node",
    }
}

/// A node's fields, in the order in which its constructor takes them.
pub fn fields(class: NodeClass) -> Vec<Field> {
    let flag = |name| (name, "boolean".to_owned(), json!(false));
    let mut fields = match class {
        NodeClass::Other(NodeKind::QuadTree) => vec![flag("val"), flag("isLeaf")],
        _ => vec![("val", "number".to_owned(), json!(0))],
    };
    let link = |name: &&'static str| match class {
        _ if class.has_many_links() => (*name, "_Node[]".to_owned(), json!([])),
        _ => (*name, format!("{} | null", class_name(class)), Json::Null),
    };
    fields.extend(class.links().iter().map(link));
    fields
}

/// No real type is this long, and each layer of one costs a recursion.
const MAX_TYPE_BYTES: usize = 200;

/// Reads a type that is written without spaces.
pub fn read_type(spelt: &str) -> Option<Type> {
    let spelt = spelt.trim_end_matches("|null");
    let generic = || spelt.strip_prefix("Array<")?.strip_suffix('>');
    if let Some(element) = spelt.strip_suffix("[]").or_else(generic) {
        let element = (spelt.len() < MAX_TYPE_BYTES).then_some(element.trim_matches(['(', ')']))?;
        return read_type(element).map(Type::array);
    }
    match spelt {
        "number" | "integer" => Some(Type::I32),
        "boolean" => Some(Type::Bool),
        "string" => Some(Type::Str),
        "character" => Some(Type::Char),
        "ListNode" => Some(Type::Linked),
        "TreeNode" => Some(Type::Tree),
        _ => None,
    }
}

pub fn object_declaration(class: ObjectClass) -> &'static str {
    match class {
        ObjectClass::NestedInteger => include_str!("provided/nested_integer.d.ts"),
        ObjectClass::MountainArray => include_str!("provided/mountain_array.d.ts"),
        ObjectClass::Interval => include_str!("provided/interval.d.ts"),
    }
}

/// JavaScript cannot declare a class only where a judge does not, so these are comments.
pub fn preamble(interface: &Interface) -> String {
    let mut provided = String::new();
    for class in interface.node_classes() {
        let typed = |(name, ty, _): Field| format!("{name}: {ty}");
        let params: Vec<String> = fields(class).into_iter().map(typed).collect();
        provided += &format!("new {}({})\n", class_name(class), params.join(", "));
    }
    provided.extend(interface.object_class().map(object_declaration));
    if let Some(api) = interface.api() {
        let (name, param) = (api.name(), &api.declaration().params[0].0);
        provided += &format!("{name}({param}), which returns {}\n", api.meaning());
    }
    if provided.is_empty() {
        return provided;
    }
    textwrap::indent(&format!("The judge provides:\n{provided}"), "// ") + "\n"
}

impl Dialect {
    fn spell_type(self, ty: &Type) -> String {
        let is_typescript = self == Self::TypeScript;
        match ty {
            Type::Array(element) => match self.spell_type(element) {
                union if union.ends_with("null") => format!("Array<{union}>"),
                single => single + "[]",
            },
            Type::Nullable(inner) => self.spell_type(inner) + " | null",
            Type::Nested => "any[]".to_owned(),
            Type::Linked | Type::Tree if is_typescript => format!("{ty} | null"),
            Type::Linked | Type::Tree => ty.to_string(),
            Type::Char if !is_typescript => "character".to_owned(),
            Type::Char | Type::Str => "string".to_owned(),
            Type::Bool => "boolean".to_owned(),
            Type::I32 | Type::I64 | Type::U32 | Type::U64 | Type::F64 => "number".to_owned(),
        }
    }

    fn spell(self, form: Option<&Form>) -> String {
        match (form, self) {
            (None, _) => "void".to_owned(),
            (Some(Form::Plain(ty)), _) => self.spell_type(ty),
            (Some(Form::Objects(it)), _) => it.spell(it.class.name(), |inner| inner + "[]"),
            (Some(Form::Node(_)), Self::TypeScript) => "_Node | null".to_owned(),
            (Some(Form::Node(_)), Self::JavaScript) => "_Node".to_owned(),
        }
    }

    /// The function with `opening` before its parameters. JavaScript has its types in a comment.
    fn function(
        self,
        opening: &str,
        function: &Declaration,
        has_result: bool,
        body: &str,
    ) -> String {
        let (mut comment, mut params) = (String::new(), Vec::new());
        for (name, form) in &function.params {
            let (name, ty) = (avoiding(name, KEYWORDS), self.spell(Some(form)));
            comment += &format!(" * @param {{{ty}}} {name}\n");
            params.push(match self {
                Self::JavaScript => name,
                Self::TypeScript => format!("{name}: {ty}"),
            });
        }
        let (mut head, result) = (
            format!("{opening}({})", params.join(", ")),
            self.spell(function.returns.as_ref()),
        );
        match self {
            Self::TypeScript if has_result => head += &format!(": {result}"),
            Self::JavaScript if has_result => {
                head = format!("/**\n{comment} * @return {{{result}}}\n */\n{head}")
            }
            Self::JavaScript if !comment.is_empty() => head = format!("/**\n{comment} */\n{head}"),
            Self::JavaScript | Self::TypeScript => {}
        }
        format!("{head}{body}\n")
    }

    /// What a solution declares, with `body` after each function's head.
    pub fn declarations(self, interface: &Interface, body: &str) -> String {
        let indented = |text: &str| textwrap::indent(text, "    ");
        let gap = if body.is_empty() { "" } else { "\n" };
        if interface.api() == Some(Api::IsBadVersion) {
            let inner = indented(&self.function("return function ", interface.entry(), true, body));
            let ty = if self == Self::TypeScript {
                ": (version: number) => boolean"
            } else {
                ""
            };
            return format!("function solution(isBadVersion{ty}) {{\n{inner}}}\n");
        }
        let is_class = interface.is_constructor(0);
        let declare = |(position, function): (usize, &Declaration)| match is_class {
            true if position == 0 => self.function("constructor", function, false, body),
            true => self.function(&function.name, function, true, body),
            false => self.function(&format!("function {}", function.name), function, true, body),
        };
        let functions: Vec<String> = interface
            .functions
            .iter()
            .enumerate()
            .map(declare)
            .collect();
        if is_class {
            return format!(
                "class {} {{\n{}}}\n",
                interface.owner,
                indented(&functions.join(gap))
            );
        }
        functions.join(gap)
    }
}
