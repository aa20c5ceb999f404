//! The code appended to a Rust file, which decodes a request and calls the solution.

use heck::ToSnakeCase;

use crate::text::same_name;
use crate::value::{Answer, Function, Signature, Type};

/// A solution within a file, by its path from the crate's root.
pub enum Target {
    Solver(String),
    /// With the positions of the parameters that it takes by `&mut`.
    Function(String, Vec<usize>),
    /// With its methods' names as the file spells them.
    Class(String, Vec<String>),
}

/// Spelt in full, as the file may have given these names other meanings.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("::std::vec::Vec<{}>", spell(element)),
        Type::Str => "::std::string::String".to_owned(),
        Type::Linked => "::std::option::Option<::std::boxed::Box<__ListNode>>".to_owned(),
        Type::Tree => {
            "::std::option::Option<::std::rc::Rc<::std::cell::RefCell<__TreeNode>>>".to_owned()
        }
        _ => ty.to_string(),
    }
}

pub fn tuple_type(function: &Function) -> String {
    format!(
        "({})",
        function
            .params
            .iter()
            .map(|param| spell(&param.ty) + ",")
            .collect::<String>()
    )
}

/// The fields of the tuple `__a`, as a call's arguments.
pub fn arguments(function: &Function, borrowed: &[usize]) -> String {
    let argument = |index| {
        format!(
            "{}__a.{index}",
            if borrowed.contains(&index) {
                "&mut "
            } else {
                ""
            }
        )
    };
    (0..function.params.len())
        .map(argument)
        .collect::<Vec<_>>()
        .join(", ")
}

/// An entry that reads `arguments_type` into `__a`, and answers with `body`.
pub fn call(arguments_type: &str, answer_type: &str, body: &str) -> String {
    format!(
        "|__r| __fm::call::<(), {arguments_type}, {answer_type}>(__r, |_, mut __a| {{ {body} }})"
    )
}

pub fn entry(target: &Target, signature: &Signature) -> String {
    let function = signature.entry();
    // Where LeetCode lends one argument to be changed, it may lend others too.
    let given = match (target, signature.answer().changed()) {
        (Target::Function(_, borrowed), Some(changed)) => {
            arguments(function, &[&borrowed[..], &[changed]].concat())
        }
        _ => arguments(function, &[]),
    };
    let body = match (target, signature.answer()) {
        (Target::Class(path, spelt), _) => return session(path, spelt, signature),
        (Target::Solver(path), _) => format!("<{path} as ::floodmark::Solver>::solve(({given}))"),
        (Target::Function(path, _), Answer::Returned) => format!("{path}({given})"),
        (Target::Function(path, _), Answer::InPlace(at)) => {
            format!("let () = {path}({given}); __a.{at}")
        }
        (Target::Function(path, _), Answer::Prefix(at)) => format!(
            "let __k: i32 = {path}({given}); let __n = __a.{at}.len(); \
             if __k < 0 || __k as usize > __n {{ ::std::panic::resume_unwind(::std::boxed::Box::new(::std::format!(\"it returned k = {{__k}}, but the array has {{__n}} elements\"))) }} \
             __a.{at}.truncate(__k as usize); __a.{at}"
        ),
    };
    call(
        &tuple_type(function),
        &signature.answer_type().map_or("()".to_owned(), spell),
        &body,
    )
}

fn session(path: &str, spelt: &[String], signature: &Signature) -> String {
    let arm = |method: &Function| {
        let found = spelt
            .iter()
            .find(|name| same_name(name.trim_start_matches("r#"), &method.name));
        let name = found
            .cloned()
            .unwrap_or_else(|| format!("r#{}", method.name.to_snake_case()));
        let returns = method.returns.as_ref().map_or("()".to_owned(), spell);
        format!(
            "{:?} => __fm::call::<{path}, {}, {returns}>(__r, |__o, __a| __o.{name}({})),\n",
            method.name,
            tuple_type(method),
            arguments(method, &[])
        )
    };
    let constructor = signature.entry();
    format!(
        "|__r| __fm::session::<{path}, {}>(__r, |__a| {path}::new({}), |__name, __r| match __name {{\n{}_ => ::std::unreachable!() }})",
        tuple_type(constructor),
        arguments(constructor, &[]),
        signature.methods().iter().map(arm).collect::<String>()
    )
}

pub fn main(entries: &[String]) -> String {
    if entries.is_empty() {
        return "fn main() { ::std::compile_error!(\"no solution\") }\n".to_owned();
    }
    format!(
        "static __ENTRIES: &[__fm::Entry] = &[\n{}\n];\nfn main() {{ __fm::serve(__ENTRIES) }}\n",
        entries.join(",\n")
    )
}
