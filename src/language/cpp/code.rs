//! C++ as text: its types, and the program around a solution.

use crate::language::curly::{self, Style};
use crate::value::{Answer, Function, Signature, Type};

/// What the compiler calls the lines that are not the user's.
pub const GLUE_NAME: &str = "<floodmark>";

/// Each type, as LeetCode spells it and as the runtime does, safe from a solution's macros.
const SCALARS: [(Type, &str, &str); 10] = [
    (Type::I32, "int", "floodmark::i32"),
    (Type::I64, "long long", "floodmark::i64"),
    (Type::U32, "uint32_t", "floodmark::u32"),
    (Type::U64, "unsigned long long", "floodmark::u64"),
    (Type::F64, "double", "floodmark::f64"),
    (Type::Bool, "bool", "bool"),
    (Type::Char, "char", "char"),
    (Type::Str, "string", "std::string"),
    (Type::Linked, "ListNode*", "ListNode*"),
    (Type::Tree, "TreeNode*", "TreeNode*"),
];

fn spell(ty: &Type, for_glue: bool) -> String {
    match ty {
        Type::Array(element) => format!(
            "{}vector<{}>",
            if for_glue { "std::" } else { "" },
            spell(element, for_glue)
        ),
        _ => SCALARS
            .iter()
            .find(|(known, ..)| known == ty)
            .map_or("", |&(_, usual, safe)| if for_glue { safe } else { usual })
            .to_owned(),
    }
}

pub const STYLE: Style = Style {
    spell_param: |ty| {
        spell(ty, false)
            + if matches!(ty, Type::Array(_)) {
                "&"
            } else {
                ""
            }
    },
    spell_result: |ty| spell(ty, false),
    keywords: "auto case char class const default delete double float friend goto int long new operator private public register short signed switch template this union",
    modifier: "",
    opening: "public:\n",
    closing: ";",
};

/// Reads a type that is written without spaces.
pub fn read_type(spelt: &str) -> Option<Type> {
    match spelt.trim_end_matches('&') {
        "long" | "int64_t" => Some(Type::I64),
        "unsigned" | "unsignedint" => Some(Type::U32),
        "uint64_t" => Some(Type::U64),
        spelt => match spelt
            .strip_prefix("vector<")
            .and_then(|rest| rest.strip_suffix('>'))
        {
            Some(element) if spelt.len() < 200 => read_type(element).map(Type::array),
            _ => SCALARS
                .into_iter()
                .find(|(_, usual, _)| usual.replace(' ', "") == spelt)
                .map(|(ty, ..)| ty),
        },
    }
}

/// A lambda's parameters, and the same as a call's arguments.
fn parameters(function: &Function) -> (String, String, String) {
    let each = |text: &dyn Fn(usize, &Type) -> String| {
        function
            .params
            .iter()
            .enumerate()
            .map(|(at, param)| text(at, &param.ty))
            .collect::<Vec<_>>()
    };
    (
        each(&|_, ty| format!(", {}", spell(ty, true))).concat(),
        each(&|at, _| format!(", auto& fm_a{at}")).concat(),
        each(&|at, _| format!("fm_a{at}")).join(", "),
    )
}

fn entry(signature: &Signature, declared: &curly::Declarations) -> String {
    let spelt = |name: &'_ str| {
        declared
            .find(name)
            .map_or(name, |member| member.name)
            .to_owned()
    };
    let function = signature.entry();
    let (types, names, given) = parameters(function);
    if signature.is_class() {
        let class = &function.name;
        let arm = |method: &Function| {
            let (types, names, given) = parameters(method);
            let call = format!("fm_o.{}({given})", spelt(&method.name));
            let (returns, body) = method.returns.as_ref().map_or(
                (
                    "floodmark::Nothing".to_owned(),
                    format!("{call}; return floodmark::Nothing();"),
                ),
                |ty| (spell(ty, true), format!("return {call};")),
            );
            format!(
                "if (fm_name == \"{}\") return floodmark::call<{class}, {returns}{types}>(fm_r, []({class}& fm_o{names}) {{ {body} }});\n",
                method.name
            )
        };
        let arms: String = signature.methods().iter().map(arm).collect();
        return format!(
            "floodmark::session<{class}{types}>(fm_r, [](floodmark::Nothing{names}) {{ return new {class}({given}); }}, [](const std::string& fm_name, floodmark::Reader& fm_r) -> floodmark::JobOn<{class}> {{\n{arms}return nullptr; }})"
        );
    }
    let object = match declared.find(&function.name).map(|member| member.owner) {
        Some(None) => String::new(),
        owner => format!(
            "std::make_unique<{}>()->",
            owner.flatten().unwrap_or("Solution")
        ),
    };
    let call = format!("{object}{}({given})", spelt(&function.name));
    let body = match signature.answer() {
        Answer::Returned => format!("return {call};"),
        Answer::InPlace(at) => format!("{call}; return std::move(fm_a{at});"),
        Answer::Prefix(at) => format!("return floodmark::prefix({call}, fm_a{at});"),
    };
    let returns = signature
        .answer_type()
        .map_or(String::new(), |ty| spell(ty, true));
    format!(
        "floodmark::call<floodmark::Nothing, {returns}{types}>(fm_r, [](floodmark::Nothing&{names}) {{ {body} }})"
    )
}

/// The user's file under its own name and line numbers, with its `main` renamed, between what it lacks and what calls it.
pub fn program(code: &str, name: &str, signature: &Signature, count_heap: bool) -> String {
    let declared = curly::declarations(code);
    let lacking = ["ListNode", "TreeNode"]
        .into_iter()
        .filter(|node| !declared.classes.contains(node));
    let nodes: String = lacking.map(|node| format!("FLOODMARK_{node}\n")).collect();
    let name = name.replace('\\', "\\\\").replace('"', "\\\"");
    format!(
        "#line 1 \"{GLUE_NAME}\"\n{nodes}#define main floodmark_unused_main\n#line 1 \"{name}\"\n{code}\n\n#line 1 \"{GLUE_NAME}\"\n#undef main\n{}\
         floodmark::i32 main() {{ return floodmark::serve([](floodmark::Reader& fm_r) -> floodmark::JobOn<floodmark::Nothing> {{ return {}; }}); }}\n",
        if count_heap {
            "FLOODMARK_COUNT_HEAP\n"
        } else {
            ""
        },
        entry(signature, &declared)
    )
}
