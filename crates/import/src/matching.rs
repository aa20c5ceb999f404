//! Finds the signature in the code that the statement's examples fit.

use super::calling::{CallTable, Kind};
use super::pattern::pattern;
use super::statement::{Example, Statement};
use floodmark_languages::{Declared, Outline};
use floodmark_model::value::input::{Names, arguments};
use floodmark_model::value::literal::Reader;
use floodmark_model::value::signature::identifier;
use floodmark_model::value::{Answer, Function, Input, Param, Signature, Type, Value};

pub struct Fitted {
    pub signature: Signature,
    pub examples: Vec<(Input, Value)>,
    pub call: Option<CallTable>,
    /// What the fields must keep for `call` to build the arguments.
    pub rules: Vec<String>,
}

/// `2, nums = [1,2,_,_]`, or the same in words or in the explanation: the count, and the elements that count.
fn counted_prefix(output: &str) -> Option<Value> {
    let found = pattern!(
        r"^(?:(\d+), *\w+ *= *|(?:Return )?(\d+)\b[^\[]*\bfirst\b[^\[]*\bshould be:? *)(\[[^\]]*\])"
    )
    .captures(output)?;
    let mut items = floodmark_model::value::literal::parse(
        &pattern!(r"([\[,]) *_").replace_all(&found[3], "${1}null"),
    )
    .ok()?
    .into_items();
    items.truncate(found.get(1).or(found.get(2))?.as_str().parse().ok()?);
    Some(Value::List(items))
}

fn written_answer(example: &Example) -> Result<Value, String> {
    counted_prefix(&example.output).map_or_else(
        || {
            Reader::new(&example.output)
                .value()
                .map_err(|flaw| format!("its output: {}", flaw.what))
        },
        Ok,
    )
}

fn with_leaf(ty: &Type, leaf: Type) -> Type {
    if let Type::Array(element) = ty {
        Type::array(with_leaf(element, leaf))
    } else {
        leaf
    }
}

/// The type that the values show, where the language's own is vaguer.
fn refined(name: &str, ty: &Type, values: &[&Value], lacks_char: bool, wide: bool) -> Type {
    let (mut single_letters, mut fits, mut has_fractions) = (true, !wide, false);
    for value in values {
        value.each_leaf(&mut |leaf| {
            single_letters &= leaf.as_str().is_some_and(|text| text.chars().count() == 1);
            fits &= leaf.as_int().is_none_or(|n| i32::try_from(n).is_ok());
            has_fractions |= matches!(leaf, Value::Float(_));
        });
    }
    let holds_letters =
        ty.is_grid() || (ty.depth() == 1 && ["s", "chars", "letters", "tasks"].contains(&name));
    match ty.leaf() {
        Type::Str if lacks_char && single_letters && holds_letters && !name.is_empty() => {
            with_leaf(ty, Type::Char)
        }
        Type::I32 if lacks_char && has_fractions => with_leaf(ty, Type::F64),
        Type::I32 if lacks_char && !fits && !ty.holds(&Type::Tree) && !ty.holds(&Type::Linked) => {
            with_leaf(ty, Type::I64)
        }
        _ => ty.clone(),
    }
}

/// Whether the answer is an amount that grows with large inputs, and nothing says that it is kept small.
fn may_outgrow_32_bits(statement: &Statement) -> bool {
    let is_large = pattern!(r"\b10\^?([5-9]|1\d)\b|\* 10\^?4\b|\b2\^[2-6]\d");
    let is_kept_small = pattern!(r"(?i)modulo \(?10|mod 10|32-bit");
    let is_an_amount = pattern!(
        r"(?i)\b(return|find)\b.*\b(sum|total|product|cost|score|profit|points|value|power|time|energy|strength|beauty|amount|number of|count|money|area|price)"
    );
    statement.text.contains("64-bit")
        || statement
            .constraints
            .iter()
            .any(|line| is_large.is_match(line))
            && !is_kept_small.is_match(&statement.text)
            && is_an_amount.is_match(&statement.task)
}

fn as_function(
    declared: &Declared,
    statement: &Statement,
    lacks_char: bool,
) -> Result<Signature, String> {
    let mut function = declared.function.clone();
    let written: Vec<_> = statement
        .examples
        .iter()
        .filter_map(|example| arguments(&example.input).ok())
        .collect();
    let answers: Vec<Value> = statement
        .examples
        .iter()
        .filter_map(|example| written_answer(example).ok())
        .collect();
    let first = written.first().map_or(&[][..], Vec::as_slice);
    if first.len() > function.params.len() {
        let extra = first
            .iter()
            .filter_map(|argument| argument.name)
            .rfind(|name| {
                function
                    .params
                    .iter()
                    .all(|param| !floodmark_model::text::same_name(&param.name, name))
            })
            .unwrap_or("more");
        return Err(format!(
            "the examples give `{extra}`, which `{}` does not take; interactive problems and hidden inputs are not supported",
            function.name
        ));
    }
    // The constraints use the examples' names, so those are kept. They are matched by position only if some differ.
    let position_of = |param: &Param| {
        first.iter().position(|argument| {
            argument
                .name
                .is_some_and(|name| floodmark_model::text::same_name(name, &param.name))
        })
    };
    let by_name: Option<Vec<usize>> = function.params.iter().map(position_of).collect();
    for (position, param) in function.params.iter_mut().enumerate() {
        let at = by_name
            .as_ref()
            .map_or(position, |positions| positions[position]);
        param.name = identifier(
            first
                .get(at)
                .and_then(|argument| argument.name)
                .unwrap_or(&param.name),
        )?;
        let values: Vec<&Value> = written
            .iter()
            .filter_map(|arguments| Some(&arguments.get(at)?.value))
            .collect();
        if matches!(param.ty, Type::Tree | Type::Linked)
            && values.iter().any(|value| value.as_int().is_some())
        {
            return Err(format!(
                "`{}` names one node of another argument, and that is not supported",
                param.name
            ));
        }
        let wide = statement.constraints.iter().any(|line| {
            pattern!(r"\b10\^?1\d\b|\b2\^(3[2-9]|[4-6]\d)|[3-9] \* 10\^9").is_match(line)
                && line
                    .split(|c: char| !c.is_alphanumeric())
                    .any(|word| word == param.name)
        });
        param.ty = refined(&param.name, &param.ty, &values, lacks_char, wide);
    }
    function.returns = function.returns.map(|ty| {
        refined(
            "",
            &ty,
            &answers.iter().collect::<Vec<_>>(),
            lacks_char,
            may_outgrow_32_bits(statement),
        )
    });
    let changed = declared.changes.or_else(|| {
        function
            .params
            .iter()
            .position(|param| param.ty.depth() > 0)
    });
    let answer = match (&function.returns, changed) {
        (Some(Type::I32), Some(at))
            if statement
                .examples
                .iter()
                .any(|example| counted_prefix(&example.output).is_some()) =>
        {
            Answer::Prefix(at)
        }
        (Some(_), _) => Answer::Returned,
        (None, Some(at)) => Answer::InPlace(at),
        (None, None) => {
            return Err(format!(
                "`{}` returns nothing and changes nothing",
                function.name
            ));
        }
    };
    Ok(Signature::Function(function, answer))
}

/// The class, if the examples are a call sequence. Methods that the statement never mentions are helpers.
fn as_class(outline: &Outline, statement: &Statement) -> Option<Signature> {
    let constructor = outline.constructor.as_ref()?;
    let written = arguments(&statement.examples.first()?.input).ok()?;
    let name = written
        .first()?
        .value
        .items()
        .first()?
        .as_str()
        .filter(|name| floodmark_model::text::same_name(name, &constructor.name))?;
    let words: Vec<&str> = statement
        .text
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    let is_called = |word: &str| {
        [
            format!("\"{word}\""),
            format!("{word}("),
            format!("'{word}'"),
        ]
        .iter()
        .any(|form| statement.text.contains(form))
    };
    let first_call = written.get(1).and_then(|calls| calls.value.items().first());
    // LeetCode's description of a constructor may end with the lengths that C needs.
    let given = first_call.map_or(usize::MAX, |arguments| arguments.items().len());
    let is_for_c = |at: usize, param: &Param| at >= given && param.name.ends_with("Size");
    let params = constructor
        .params
        .iter()
        .enumerate()
        .filter(|(at, it)| !is_for_c(*at, it));
    let answers = written_answer(&statement.examples[0]).unwrap_or_default();
    let answers_of = |method: &str| {
        let calls = written[0].value.items().iter().zip(answers.items());
        let own = calls.filter(|(name, _)| name.as_str() == Some(method));
        Vec::from_iter(own.map(|(_, answer)| answer))
    };
    let method = |declared: &Declared| {
        let spelt = words.iter().find(|word| {
            floodmark_model::text::same_name(word, &declared.function.name) && is_called(word)
        })?;
        let answers = answers_of(spelt);
        let refine = |ty| refined("", ty, &answers, outline.lacks_char, false);
        Some(Function {
            name: (*spelt).to_owned(),
            returns: declared.function.returns.as_ref().map(refine),
            ..declared.function.clone()
        })
    };
    Some(Signature::Class(
        Function {
            name: name.to_owned(),
            params: params.map(|(_, param)| param.clone()).collect(),
            ..constructor.clone()
        },
        outline
            .functions
            .iter()
            .flatten()
            .filter_map(method)
            .collect(),
    ))
}

pub fn of_kind(kind: Kind, statement: &Statement) -> Result<Fitted, String> {
    Ok(Fitted {
        call: Some(kind.call),
        rules: kind.rules,
        ..fit(kind.signature, statement, kind.answer_of)?
    })
}

fn fit(
    signature: Signature,
    statement: &Statement,
    answer_of: Option<fn(&[Value]) -> Value>,
) -> Result<Fitted, String> {
    let read = |(position, example): (usize, &Example)| {
        let within = |why: String| {
            format!(
                "example {} does not fit `{}`: {why}",
                position + 1,
                signature.entry()
            )
        };
        let input = signature
            .parse_input(&example.input, Names::MayDiffer)
            .map_err(|flaw| within(flaw.what))?;
        let mut answer = match answer_of {
            Some(answer_of) => answer_of(&input),
            None => written_answer(example).map_err(within)?,
        };
        signature
            .conform_answer(&input, &mut answer)
            .map_err(|misfit| within(misfit.describe("its output")))?;
        Ok((input, answer))
    };
    let examples = statement
        .examples
        .iter()
        .enumerate()
        .map(read)
        .collect::<Result<_, String>>()?;
    Ok(Fitted {
        signature,
        examples,
        call: None,
        rules: Vec::new(),
    })
}

/// The likeliest function that fits, or why the likeliest of all does not.
pub fn signature(outline: &Outline, statement: &Statement) -> Result<Fitted, String> {
    let unsupported = outline
        .functions
        .iter()
        .find_map(|function| function.as_ref().err());
    if let Some(class) = as_class(outline, statement) {
        return fit(class, statement, None).map_err(|why| unsupported.cloned().unwrap_or(why));
    }
    let mut first_refusal = None;
    for declared in &outline.functions {
        match declared
            .as_ref()
            .map_err(String::clone)
            .and_then(|declared| {
                fit(
                    as_function(declared, statement, outline.lacks_char)?,
                    statement,
                    None,
                )
            }) {
            Ok(fitted) => return Ok(fitted),
            Err(why) => first_refusal.get_or_insert(why),
        };
    }
    Err(first_refusal.unwrap_or_else(|| "it declares no function".to_owned()))
}
