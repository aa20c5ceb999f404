//! Problems that pass or return `NestedInteger`s or `Interval`s, and iterators that are run to their end.
//!
//! No language's outline reads those classes. So `bool` is put in their place, and a `bool` whose
//! example is no `bool` is known to stand for one.

use regex_lite::Captures;

use super::calling::Kind;
use super::pattern::pattern;
use floodmark_languages::Outline;
use floodmark_model::text::same_name;
use floodmark_model::value::input::Written;
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Function, Type, Value};

/// The class that `code` names, of those that an import takes.
pub fn class_in(code: &str) -> Option<ObjectClass> {
    let classes = [ObjectClass::NestedInteger, ObjectClass::Interval];
    let is_named = |class: &ObjectClass| {
        let mut words = code.split(|c: char| !c.is_alphanumeric());
        words.any(|word| word == class.name())
    };
    classes.into_iter().find(is_named)
}

/// `code` with the `bool` of `language` in the place of those classes.
pub fn with_stand_ins(code: &str, language: &str) -> String {
    let stand_in = match language {
        "java" => "Boolean",
        "javascript" | "typescript" => "boolean",
        _ => "bool",
    };
    // LeetCode's Python has `'[[Interval]]'` for a list of lists.
    let bare_list = pattern!(r"((?::|->) *)'?(\[+)(NestedInteger|Interval)(\]+)'?");
    let code = bare_list.replace_all(code, |found: &Captures| {
        let opening = "List[".repeat(found[2].len());
        format!("{}{opening}{}{}", &found[1], &found[3], &found[4])
    });
    pattern!(r"\*?\b(NestedInteger|Interval)\b")
        .replace_all(&code, stand_in)
        .into_owned()
}

/// The plain type that `declared` stands for, if it holds objects.
fn plain_type(class: ObjectClass, declared: &Type, example: &Value) -> Option<Type> {
    let mut has_bools = false;
    example.each_leaf(&mut |leaf| has_bools |= matches!(leaf, Value::Bool(_)));
    if *declared.leaf() != Type::Bool || has_bools {
        return None;
    }
    match class {
        ObjectClass::NestedInteger => Some(Type::Nested),
        ObjectClass::Interval => {
            Some((0..=declared.depth()).fold(Type::I32, |inner, _| Type::array(inner)))
        }
        ObjectClass::MountainArray => None,
    }
}

/// `function` over the first example's fields, with those that are objects built as such.
fn with_objects(
    function: &Function,
    class: Option<ObjectClass>,
    given: &[Written],
) -> Option<Kind> {
    let (mut fields, mut arguments, mut rules) = (Vec::new(), Vec::new(), Vec::new());
    (function.params.len() == given.len()).then_some(())?;
    for (param, field) in function.params.iter().zip(given) {
        let name = field.name.unwrap_or(&param.name);
        let plain = class.and_then(|class| plain_type(class, &param.ty, &field.value));
        arguments.push(match class.filter(|_| plain.is_some()) {
            Some(class) => format!("{name} = {}({name})", class.builder()),
            None => name.to_owned(),
        });
        rules.extend((plain == Some(Type::Nested)).then(|| format!("nested({name})")));
        fields.push((name, plain.unwrap_or_else(|| param.ty.clone())));
    }
    let mut kind = Kind::new(&function.name, &fields, Some(function.returns.clone()?));
    (kind.call.arguments, kind.rules) = (arguments, rules);
    Some(kind)
}

/// A class of `next` and `hasNext` alone, whose example is its constructor's fields and not a list of calls.
pub fn iterator(outline: &Outline, class: Option<ObjectClass>, given: &[Written]) -> Option<Kind> {
    let method = |name: &str| {
        let mut functions = outline.functions.iter().flatten();
        functions.find(|it| same_name(&it.function.name, name))
    };
    let is_named = given.iter().all(|field| field.name.is_some());
    method("hasNext").filter(|_| is_named)?;
    let function = Function {
        returns: Some(Type::array(method("next")?.function.returns.clone()?)),
        ..outline.constructor.clone()?
    };
    let mut kind = with_objects(&function, class, given)?;
    kind.call.iterator = vec!["next".to_owned(), "hasNext".to_owned()];
    Some(kind)
}

/// A function that takes or returns objects of `class`.
pub fn function(
    declared: &Function,
    class: ObjectClass,
    given: &[Written],
    answer: &Value,
) -> Option<Kind> {
    let plain = plain_type(class, declared.returns.as_ref()?, answer);
    let word = plain.as_ref().map(|ty| match ty {
        Type::Nested => "nested_integer",
        _ => "intervals",
    });
    let function = Function {
        returns: plain.or(declared.returns.clone()),
        ..declared.clone()
    };
    let mut kind = with_objects(&function, Some(class), given)?;
    kind.call.answer = word.map(str::to_owned);
    let takes_objects = kind.call.arguments.iter().any(|it| it.contains('='));
    (takes_objects || word.is_some()).then_some(kind)
}
