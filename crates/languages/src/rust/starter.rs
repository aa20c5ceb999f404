//! Rust as a learner reads it: starter code, and the signature that is wanted.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::avoiding;
use crate::style::opening_comment;
use floodmark_model::problem::Problem;
use floodmark_model::value::interface::{Api, Calls, Declaration, Form, NodeClass};
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Interface, Signature, Type};

const KEYWORDS: &str = "as box break const continue do dyn else enum final fn for gen if impl in \
    let loop match mod move mut pub ref return self static struct super trait try type use where \
    while yield";

pub fn spell_type(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("Vec<{}>", spell_type(element)),
        Type::Linked => "Option<Box<ListNode>>".to_owned(),
        Type::Tree => "Option<Rc<RefCell<TreeNode>>>".to_owned(),
        _ => ty.to_string(),
    }
}

fn spell(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell_type(ty),
        Form::Node(kind) => spell_type(&kind.answer_type()),
        Form::Objects(it) if it.class == ObjectClass::MountainArray => {
            format!("&{}", it.class.name())
        }
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("Vec<{inner}>")),
    }
}

fn name(of: &str) -> String {
    avoiding(&of.to_snake_case(), KEYWORDS)
}

/// One item alone, or a tuple of them.
fn tuple(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    match &items[..] {
        [only] => only.clone(),
        _ => format!("({})", items.join(", ")),
    }
}

/// `(&self, n: i32) -> i32`. The parameter at `changed` is borrowed.
fn shape(function: &Declaration, receiver: Option<&str>, changed: Option<usize>) -> String {
    let mut params = Vec::from_iter(receiver.map(str::to_owned));
    for (position, (param, form)) in function.params.iter().enumerate() {
        let borrow = if changed == Some(position) {
            "&mut "
        } else {
            ""
        };
        params.push(format!("{}: {borrow}{}", name(param), spell(form)));
    }
    let arrow = |form| format!(" -> {}", spell(form));
    let result = function.returns.as_ref().map(arrow).unwrap_or_default();
    format!("({}){result}", params.join(", "))
}

fn heads(signature: &Signature, interface: &Interface) -> Vec<String> {
    let entry = interface.entry();
    let method = |function: &Declaration, receiver| {
        let shape = shape(function, Some(receiver), None);
        format!("fn {}{shape}", name(&function.name))
    };
    match (&interface.calls, interface.api()) {
        (Calls::One(_), None) => {
            let shape = shape(entry, None, signature.answer().changed());
            vec![format!("pub fn {}{shape}", name(&entry.name))]
        }
        (Calls::One(_), Some(Api::Guess)) => {
            vec![format!(
                "unsafe fn {}{}",
                entry.name,
                shape(entry, None, None)
            )]
        }
        (Calls::One(_), Some(Api::IsBadVersion)) => vec![format!("pub {}", method(entry, "&self"))],
        (Calls::Sequence | Calls::Iteration, _) => {
            let mut heads = vec![format!("fn new{} -> Self", shape(entry, None, None))];
            heads.extend(
                interface.functions[1..]
                    .iter()
                    .map(|it| method(it, "&mut self")),
            );
            heads
        }
        (Calls::RoundTrip, _) => {
            let mut heads = vec!["fn new() -> Self".to_owned()];
            heads.extend(interface.functions.iter().map(|it| method(it, "&self")));
            heads
        }
    }
}

/// `impl Solution` in LeetCode's form, with `body` in each function.
pub fn leetcode_impl(signature: &Signature, interface: &Interface, body: &str) -> String {
    let function = |head: &String| format!("    {head} {{\n        {body}\n    }}\n");
    let functions: Vec<String> = heads(signature, interface).iter().map(function).collect();
    format!("impl {} {{\n{}}}\n", interface.owner, functions.join("\n"))
}

/// The parameters as a `Solver` takes them: one name, or a tuple.
pub fn solver_pattern(interface: &Interface) -> String {
    tuple(
        interface
            .entry()
            .params
            .iter()
            .map(|(param, _)| name(param)),
    )
}

/// A `Solver` is offered where the fields are the parameters.
fn solver_types(signature: &Signature, interface: &Interface) -> Option<String> {
    let output = spell_type(signature.answer_type()?);
    let input = tuple(interface.entry().params.iter().map(|(_, form)| spell(form)));
    let types = format!("    type Input = {input};\n    type Output = {output};\n");
    (*interface == Interface::plain(signature)).then_some(types)
}

pub fn wanted(problem: &Problem) -> String {
    let (signature, interface) = (problem.signature(), &floodmark_glue::interface(problem));
    let heads = heads(signature, interface).join("\n    ");
    let mut text = format!("impl {} {{\n    {heads}\n}}", interface.owner);
    if let Some(types) = solver_types(signature, interface) {
        text += &format!("\nor\nimpl Solver for AnyName {{\n{types}}}");
    }
    text
}

fn import(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => format!("use floodmark::{only};\n\n"),
        _ => format!("use floodmark::{{{}}};\n\n", names.join(", ")),
    }
}

/// A declaration of the provided function for an editor's sake. The judge puts its own in its place.
fn stand_in(api: Api) -> String {
    let (name, meaning) = (api.name(), api.meaning());
    let function = |qualifier: &str, receiver| {
        let shape = shape(&api.declaration(), receiver, None);
        let body = "unimplemented!(\"only the judge knows\")";
        format!("/// Returns {meaning}.\n{qualifier}fn {name}{shape} {{\n    {body}\n}}\n")
    };
    match api {
        Api::Guess => function("unsafe ", None) + "\n",
        Api::IsBadVersion => {
            let method = textwrap::indent(&function("", Some("&self")), "    ");
            format!("impl Solution {{\n{method}}}\n\n")
        }
    }
}

pub fn starter(problem: &Problem, leetcode: bool) -> String {
    let (signature, interface) = (problem.signature(), &floodmark_glue::interface(problem));
    let classes = interface.node_classes().into_iter();
    let mut names: Vec<&str> = classes.map(NodeClass::name).collect();
    let mut inside = String::new();
    if interface.uses(&Type::Tree) {
        inside += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";
    }
    if let Some(types) = solver_types(signature, interface).filter(|_| !leetcode) {
        names.push("Solver");
        names.sort_unstable();
        let solver = signature.entry().name.to_upper_camel_case();
        let (imports, pattern) = (import(&names), solver_pattern(interface));
        return format!(
            "{inside}{imports}pub struct {solver};\n\nimpl Solver for {solver} {{\n{types}\n    \
             fn solve({pattern}: Self::Input) -> Self::Output {{\n        todo!()\n    }}\n}}\n"
        );
    }
    // What an editor needs and LeetCode supplies stands outside the markers.
    let mut outside = import(&names);
    match interface.calls {
        Calls::One(_) => outside += "pub struct Solution;\n\n",
        Calls::Sequence | Calls::Iteration | Calls::RoundTrip => {
            inside += &format!("struct {} {{}}\n\n", interface.owner);
        }
    }
    outside.extend(interface.api().map(stand_in));
    if let Some(class) = interface.object_class() {
        outside += &(opening_comment(floodmark_glue::object_definition(class), "//") + "\n");
    }
    inside += &leetcode_impl(signature, interface, "todo!()");
    format!("{outside}// @lc code=start\n{inside}// @lc code=end\n")
}
