//! Rust as a learner reads it: starter code, and the signature that is wanted.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::language::avoiding;
use crate::problem::Problem;
use crate::value::{Function, Signature, Type};

const KEYWORDS: &str = "as box break const continue do dyn else enum final fn for gen if impl in let loop match mod move mut pub ref return self static struct super trait try type use where while yield";

fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("Vec<{}>", spell(element)),
        Type::Linked => "Option<Box<ListNode>>".to_owned(),
        Type::Tree => "Option<Rc<RefCell<TreeNode>>>".to_owned(),
        _ => ty.to_string(),
    }
}

fn name(of: &str) -> String {
    avoiding(&of.to_snake_case(), KEYWORDS)
}

/// One item alone, or a tuple of them.
fn tuple(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    if let [only] = &items[..] {
        only.clone()
    } else {
        format!("({})", items.join(", "))
    }
}

fn params(function: &Function, changed: Option<usize>) -> Vec<String> {
    let spelt = function.params.iter().enumerate();
    spelt
        .map(|(index, param)| {
            format!(
                "{}: {}{}",
                name(&param.name),
                if changed == Some(index) { "&mut " } else { "" },
                spell(&param.ty)
            )
        })
        .collect()
}

fn arrow(function: &Function) -> String {
    function
        .returns
        .as_ref()
        .map(|ty| format!(" -> {}", spell(ty)))
        .unwrap_or_default()
}

fn declarations(signature: &Signature) -> Vec<String> {
    let entry = signature.entry();
    let given = params(entry, signature.answer().changed()).join(", ");
    if !signature.is_class() {
        return vec![format!(
            "pub fn {}({given}){}",
            name(&entry.name),
            arrow(entry)
        )];
    }
    let method = |method: &Function| {
        format!(
            "fn {}({}){}",
            name(&method.name),
            [vec!["&mut self".to_owned()], params(method, None)]
                .concat()
                .join(", "),
            arrow(method)
        )
    };
    std::iter::once(format!("fn new({given}) -> Self"))
        .chain(signature.methods().iter().map(method))
        .collect()
}

fn owner(signature: &Signature) -> &str {
    if signature.is_class() {
        &signature.entry().name
    } else {
        "Solution"
    }
}

/// `impl Solution` in LeetCode's form, with `body` in each function.
pub fn leetcode_impl(signature: &Signature, body: &str) -> String {
    let functions: Vec<String> = declarations(signature)
        .iter()
        .map(|head| format!("    {head} {{\n        {body}\n    }}\n"))
        .collect();
    format!("impl {} {{\n{}}}\n", owner(signature), functions.join("\n"))
}

/// The parameters as a `Solver` takes them: one name, or a tuple.
pub fn solver_pattern(signature: &Signature) -> String {
    tuple(
        signature
            .entry()
            .params
            .iter()
            .map(|param| name(&param.name)),
    )
}

fn solver_types(signature: &Signature) -> Option<String> {
    let input = tuple(
        signature
            .entry()
            .params
            .iter()
            .map(|param| spell(&param.ty)),
    );
    Some(format!(
        "    type Input = {input};\n    type Output = {};\n",
        spell(signature.answer_type()?)
    ))
}

pub fn wanted(signature: &Signature) -> String {
    let heads: String = declarations(signature)
        .iter()
        .map(|head| format!("    {head}\n"))
        .collect();
    let solver = solver_types(signature)
        .map(|types| format!("\nor\nimpl Solver for AnyName {{\n{types}}}"))
        .unwrap_or_default();
    format!("impl {} {{\n{heads}}}{solver}", owner(signature))
}

pub fn starter(problem: &Problem, leetcode: bool) -> String {
    let signature = problem.signature();
    let nodes = [("ListNode", Type::Linked), ("TreeNode", Type::Tree)]
        .into_iter()
        .filter(|(_, ty)| signature.uses(ty))
        .map(|(name, _)| name);
    let cells = if signature.uses(&Type::Tree) {
        "use std::cell::RefCell;\nuse std::rc::Rc;\n\n"
    } else {
        ""
    };
    let import = |names: Vec<&str>| match &names[..] {
        [] => String::new(),
        [only] => format!("use floodmark::{only};\n\n"),
        _ => format!("use floodmark::{{{}}};\n\n", names.join(", ")),
    };
    if let Some(types) = solver_types(signature).filter(|_| !leetcode) {
        let mut names: Vec<&str> = nodes.chain(["Solver"]).collect();
        names.sort_unstable();
        let solver = signature.entry().name.to_upper_camel_case();
        let solve = format!(
            "    fn solve({}: Self::Input) -> Self::Output {{\n        todo!()\n    }}\n",
            solver_pattern(signature)
        );
        return format!(
            "{cells}{}pub struct {solver};\n\nimpl Solver for {solver} {{\n{types}\n{solve}}}\n",
            import(names)
        );
    }
    // What an editor needs and LeetCode supplies stands outside the markers.
    let (outside, inside) = if signature.is_class() {
        (
            String::new(),
            format!("struct {} {{}}\n\n", owner(signature)),
        )
    } else {
        ("pub struct Solution;\n\n".to_owned(), String::new())
    };
    format!(
        "{}{outside}// @lc code=start\n{cells}{inside}{}// @lc code=end\n",
        import(nodes.collect()),
        leetcode_impl(signature, "todo!()")
    )
}
