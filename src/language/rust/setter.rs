//! Builds a problem's `setter.rs` as a worker whose entries are the hooks that it defines.

use syn::Item;

use super::prepare::Prepared;
use super::syntax::parse;
use super::{compile, glue};
use crate::error::Result;
use crate::language::{Built, Job, Toolbox};
use crate::value::{Function, Param, Type};

/// Hooks whose names start so are generators.
pub const SHAPE_PREFIX: &str = "shape_";

pub fn build(tools: &Toolbox, job: &Job) -> Result<Built> {
    let signature = job.problem.signature();
    let function = signature.entry();
    // A class's hooks see its calls as two arrays, which suits a class whose arguments are all of one type.
    let argument = signature
        .functions()
        .flat_map(|function| &function.params)
        .next()
        .map_or(Type::I32, |param| param.ty.clone());
    let calls = [Type::array(Type::Str), Type::array(Type::array(argument))].map(|ty| Param {
        name: String::new(),
        ty,
    });
    let function = &Function {
        params: if signature.is_class() {
            calls.to_vec()
        } else {
            function.params.clone()
        },
        ..function.clone()
    };
    let arguments = glue::tuple_type(function);
    let answer = glue::spell(signature.answer_type().unwrap_or(&Type::array(Type::Str)));
    // Hooks take and give the input as a `Solver` does, so a lone argument has no tuple around it.
    let input = format!(
        "{{ let __a = __a.0; ({}) }}",
        glue::arguments(function, &[])
    );
    let wrap = if function.params.len() == 1 { "," } else { "" };
    let reason = "::std::vec::Vec<::std::string::String>";
    let mut prepared = Prepared {
        code: job.source.text.clone(),
        is_setter: true,
        ..Prepared::default()
    };
    let mut entries = Vec::new();
    for item in parse(&job.source.text).iter().flat_map(|file| &file.items) {
        let Item::Fn(hook) = item else { continue };
        let name = hook.sig.ident.to_string();
        entries.push(match name.as_str() {
            "validate" => glue::call(
                &format!("({arguments},)"),
                reason,
                &format!("validate({input}).err().into_iter().collect()"),
            ),
            "check" => glue::call(
                &format!("({arguments}, {answer}, {answer})"),
                reason,
                &format!("check({input}, __a.1, __a.2).err().into_iter().collect()"),
            ),
            "repair" => glue::call(
                &format!("({arguments},)"),
                &arguments,
                &format!("(repair({input}){wrap})"),
            ),
            "measure" => glue::call(
                &format!("({arguments},)"),
                "::std::vec::Vec<i64>",
                &format!("measure({input})"),
            ),
            "replay" => glue::call(
                &format!("({arguments},)"),
                "::floodmark::setter::Replay",
                &format!("replay({input})"),
            ),
            _ if name.starts_with(SHAPE_PREFIX) => glue::call(
                "(u64, u64)",
                &arguments,
                &format!(
                    "({name}(&mut ::floodmark::setter::Rng::new(__a.0), __a.1 as usize){wrap})"
                ),
            ),
            _ => continue,
        });
        prepared.entries.push(name);
    }
    let names =
        "use ::floodmark::{__private as __fm, ListNode as __ListNode, TreeNode as __TreeNode};\n";
    prepared.glue = format!("{names}{}", glue::main(&entries));
    compile::build(tools, job, &prepared)
}
