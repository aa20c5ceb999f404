//! The code appended to a Rust file, which decodes a request and calls the solution.

use heck::ToSnakeCase;

use floodmark_model::text::same_name;
use floodmark_model::value::interface::Stage;
use floodmark_model::value::interface::{Api, Argument, Call, Calls, Form, Reading};
use floodmark_model::value::{Function, Interface, Signature, Type};

/// A solution within a file. Paths start from the crate's root.
pub enum Target {
    Solver(String),
    Function {
        path: String,
        /// The type of its `self`, if it has one.
        receiver: Option<String>,
        /// The positions of the parameters that it takes by reference.
        borrowed: Vec<usize>,
    },
    Class(String, Vec<Method>),
}

pub struct Method {
    /// As the file spells it.
    pub name: String,
    pub takes_self: bool,
}

fn find<'m>(methods: &'m [Method], name: &str) -> Option<&'m Method> {
    let is_it = |method: &&Method| same_name(method.name.trim_start_matches("r#"), name);
    methods.iter().find(is_it)
}

/// A missing method gets its usual name, so that rustc says what is missing.
fn method_name(methods: &[Method], name: &str) -> String {
    let usual = || format!("r#{}", name.to_snake_case());
    find(methods, name).map_or_else(usual, |method| method.name.clone())
}

/// Spelt in full, as the file may have given these names other meanings.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("::std::vec::Vec<{}>", spell(element)),
        Type::Nested => "::std::vec::Vec<::floodmark::setter::Literal>".to_owned(),
        Type::Str => "::std::string::String".to_owned(),
        Type::Linked => "::std::option::Option<::std::boxed::Box<__ListNode>>".to_owned(),
        Type::Tree => {
            "::std::option::Option<::std::rc::Rc<::std::cell::RefCell<__TreeNode>>>".to_owned()
        }
        _ => ty.to_string(),
    }
}

pub fn tuple_type(function: &Function) -> String {
    let types = function.params.iter().map(|param| spell(&param.ty) + ",");
    format!("({})", types.collect::<String>())
}

fn spell_form(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell(ty),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("::std::vec::Vec<{inner}>")),
        Form::Node(_) => unreachable!("Rust takes the plain fields of such a problem"),
    }
}

/// The tuple of a case's fields, in which those that a solution takes as objects are read as such.
fn fields_type(signature: &Signature, interface: &Interface) -> String {
    let fields = signature.entry().params.iter();
    let mut types = Vec::from_iter(fields.map(|param| spell(&param.ty) + ","));
    for (position, (_, form)) in interface.entry().params.iter().enumerate() {
        let argument = interface.call().map(|how| how.arguments[position]);
        if let (Form::Objects(_), Argument::Field(at)) =
            (form, argument.unwrap_or(Argument::Field(position)))
        {
            types[at] = spell_form(form) + ",";
        }
    }
    format!("({})", types.concat())
}

fn field(index: usize, is_borrowed: bool) -> String {
    let borrow = if is_borrowed { "&mut " } else { "" };
    format!("{borrow}__a.{index}")
}

/// The fields of the tuple `__a`, as a call's arguments.
pub fn arguments(function: &Function, borrowed: &[usize]) -> String {
    let fields = (0..function.params.len()).map(|index| field(index, borrowed.contains(&index)));
    fields.collect::<Vec<_>>().join(", ")
}

/// An entry that reads `arguments_type` into `__a`, and answers with `body`.
pub fn call(arguments_type: &str, answer_type: &str, body: &str) -> String {
    format!(
        "|__r| __fm::call::<(), {arguments_type}, {answer_type}>(__r, |_, mut __a| {{ {body} }})"
    )
}

/// The entries of one solution: a round trip between processes has one for each [`Stage`].
pub fn entries(target: &Target, signature: &Signature, interface: &Interface) -> Vec<String> {
    match (&interface.calls, target) {
        (Calls::One(how), _) => vec![one_call(target, signature, interface, how)],
        (Calls::Sequence, Target::Class(path, methods)) => vec![session(path, methods, signature)],
        (Calls::Iteration, Target::Class(path, methods)) => {
            vec![iteration(path, methods, signature, interface)]
        }
        (Calls::RoundTrip, Target::Class(path, methods)) => {
            round_trip(path, methods, signature, interface)
        }
        (_, Target::Solver(_) | Target::Function { .. }) => {
            vec!["::std::compile_error!(\"this problem needs a struct with methods\")".to_owned()]
        }
    }
}

/// The arguments of a call, and the searches whose results they use as the tuple `__n`.
fn build_arguments(how: &Call, borrowed: &[usize]) -> (String, String) {
    let (mut given, mut searches) = (Vec::new(), Vec::new());
    for (position, argument) in how.arguments.iter().enumerate() {
        match *argument {
            Argument::Field(index) => given.push(field(index, borrowed.contains(&position))),
            Argument::NodeOf { tree, value } => {
                given.push(format!("__n.{}", searches.len()));
                searches.push(format!("__fm::find_node(&__a.{tree}, __a.{value}),"));
            }
            Argument::Cycle { .. }
            | Argument::Inside { .. }
            | Argument::Joined { .. }
            | Argument::Twin(_)
            | Argument::Nodes(..) => {
                unreachable!("Rust takes the plain fields of such a problem")
            }
        }
    }
    (given.join(", "), searches.concat())
}

/// Lists the nodes under some roots, with their values. The references are weak, so that a solution
/// can still take a node out of its `Rc`.
const LIST_NODES: &str = "
use ::std::{cell::RefCell, option::Option::{self, Some}, rc::{Rc, Weak}, vec::Vec};
fn list(mut todo: Vec<Option<Rc<RefCell<__TreeNode>>>>) -> Vec<(Weak<RefCell<__TreeNode>>, i32)> {
    let mut given = Vec::new();
    while let Some(slot) = todo.pop() {
        let Some(shared) = slot else { continue };
        let node = RefCell::borrow(&shared);
        given.push((Rc::downgrade(&shared), node.val));
        todo.extend([node.left.clone(), node.right.clone()]);
    }
    given
}";

/// Gives the value that a returned node had in that list, and reports one that is not in it.
const OWN_VALUE: &str = r#"
use ::std::{boxed::Box, cell::RefCell, option::Option, rc::{Rc, Weak}};
fn value(node: Rc<RefCell<__TreeNode>>, given: &[(Weak<RefCell<__TreeNode>>, i32)]) -> Option<i32> {
    let found = given.iter().find(|it| it.0.as_ptr() == Rc::as_ptr(&node));
    found.map(|it| it.1).or_else(|| {
        let report = ::std::format!("[\"outsider\",{}]", RefCell::borrow(&node).val);
        ::std::panic::resume_unwind(Box::new(__fm::Defect(report)))
    })
}"#;

fn one_call(target: &Target, signature: &Signature, interface: &Interface, how: &Call) -> String {
    // Where LeetCode lends one argument to be changed, it may lend others too.
    let mut borrowed = match (target, signature.answer().changed()) {
        (Target::Function { borrowed, .. }, Some(changed)) => [&borrowed[..], &[changed]].concat(),
        _ => Vec::new(),
    };
    let declared = interface.entry();
    let is_lone_object =
        |at: &usize| matches!(declared.params[*at].1, Form::Objects(it) if it.layers == 0);
    borrowed.extend((0..declared.params.len()).filter(is_lone_object));
    let (given, mut searches) = build_arguments(how, &borrowed);
    let mut result = match target {
        Target::Solver(path) => format!("<{path} as ::floodmark::Solver>::solve(({given}))"),
        Target::Function { path, receiver, .. } => match receiver {
            Some(owner) => format!("{path}(&mut {owner} {{}}, {given})"),
            None => format!("{path}({given})"),
        },
        Target::Class(..) => unreachable!("a class is looked for only where one is wanted"),
    };
    if let Some((_, hidden)) = how.api {
        result = format!("__fm::hide(__a.{hidden}); unsafe {{ {result} }}");
    }
    let mut answer_type = match &declared.returns {
        Some(objects @ Form::Objects(_)) => spell_form(objects),
        _ => signature.answer_type().map_or("()".to_owned(), spell),
    };
    let is_solver = matches!(target, Target::Solver(_));
    let body = match how.reading {
        Reading::InPlace(_) | Reading::Prefix(_) if is_solver => result,
        Reading::Returned => result,
        Reading::NodeValueIn(_) | Reading::IndexIn(_) | Reading::Nodes(_) | Reading::Copy(_) => {
            unreachable!("Rust takes the plain fields of such a problem")
        }
        Reading::InPlace(at) => format!("let () = {result}; __a.{at}"),
        Reading::Prefix(at) => format!("let __k: i32 = {result}; __fm::prefix(__a.{at}, __k)"),
        Reading::NodeValue => {
            answer_type = "::std::option::Option<i32>".to_owned();
            let params = signature.entry().params.iter().enumerate();
            let trees = params.filter(|(_, param)| param.ty == Type::Tree);
            let roots: String = trees.map(|(at, _)| format!("__a.{at}.clone(),")).collect();
            let last = searches.matches("find_node").count();
            searches += &format!("{{ {LIST_NODES} list(::std::vec![{roots}]) }},");
            format!("let __v = {{ {result} }}; {{ {OWN_VALUE} value(__v?, &__n.{last}) }}")
        }
    };
    let fields = fields_type(signature, interface);
    if searches.is_empty() {
        return call(&fields, &answer_type, &body);
    }
    format!(
        "|__r| __fm::call_with::<{fields}, _, {answer_type}>\
         (__r, |__a| ({searches}), |_, (mut __a, __n)| {{ {body} }})"
    )
}

fn round_trip(
    path: &str,
    methods: &[Method],
    signature: &Signature,
    interface: &Interface,
) -> Vec<String> {
    let object = match find(methods, "new") {
        Some(_) => format!("{path}::new()"),
        None => format!("({path} {{}})"),
    };
    let [encode, decode] = [0, 1].map(|position| {
        let wanted = &interface.functions[position].name;
        let name = method_name(methods, wanted);
        let takes_self = find(methods, wanted).is_none_or(|method| method.takes_self);
        match takes_self {
            false => format!("{path}::{name}"),
            true if interface.keeps_a_table => format!("__c.{name}"),
            true => format!("{object}.{name}"),
        }
    });
    let ty = spell(&signature.entry().params[0].ty);
    let (plain, sealed) = (format!("({ty},)"), "__fm::Sealed");
    if interface.keeps_a_table {
        let both = format!("let mut __c = {object}; let __t = {encode}(__a.0); {decode}(__t)");
        return vec![call(&plain, &ty, &both)];
    }
    let entry = |stage| match stage {
        Stage::Whole => call(&plain, &ty, &format!("{decode}({encode}(__a.0))")),
        Stage::Encode => call(&plain, sealed, &format!("{sealed}({encode}(__a.0))")),
        Stage::Decode => call(&format!("({sealed},)"), &ty, &format!("{decode}(__a.0.0)")),
    };
    Stage::ALL.map(entry).into()
}

fn iteration(
    path: &str,
    methods: &[Method],
    signature: &Signature,
    interface: &Interface,
) -> String {
    /// The judge refuses an answer long before this.
    const MOST_ITEMS: usize = 5_000_000;
    let [step, test] = [1, 2].map(|at| method_name(methods, &interface.functions[at].name));
    let body = format!(
        "let (mut __o, mut __v) = ({path}::new({}), ::std::vec::Vec::new()); \
         while {path}::{test}(&mut __o) && __v.len() < {MOST_ITEMS} {{ __v.push({path}::{step}(&mut __o)); }} __v",
        arguments(signature.entry(), &[])
    );
    let answer_type = signature.answer_type().map_or("()".to_owned(), spell);
    call(&fields_type(signature, interface), &answer_type, &body)
}

fn session(path: &str, methods: &[Method], signature: &Signature) -> String {
    let arm = |method: &Function| {
        let name = method_name(methods, &method.name);
        let returns = method.returns.as_ref().map_or("()".to_owned(), spell);
        let (types, given) = (tuple_type(method), arguments(method, &[]));
        format!(
            "{:?} => __fm::call::<{path}, {types}, {returns}>\
             (__r, |__o, __a| __o.{name}({given})),\n",
            method.name
        )
    };
    let arms: String = signature.methods().iter().map(arm).collect();
    let constructor = signature.entry();
    let (types, given) = (tuple_type(constructor), arguments(constructor, &[]));
    format!(
        "|__r| __fm::session::<{path}, {types}>(__r, |__a| {path}::new({given}), \
         |__name, __r| match __name {{\n{arms}_ => ::std::unreachable!() }})"
    )
}

/// The function that a judge provides, where LeetCode has it.
pub fn provide(api: Api) -> &'static str {
    match api {
        Api::Guess => "fn guess(num: i32) -> i32 { __fm::hidden().cmp(&num) as i32 }\n",
        Api::IsBadVersion => {
            "impl Solution { fn isBadVersion(&self, n: i32) -> bool { n >= __fm::hidden() } }\n"
        }
    }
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
