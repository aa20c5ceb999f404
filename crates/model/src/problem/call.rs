//! Reads the `[call]` table of `problem.toml`, for a problem whose fields are not its parameters.

use super::document::{Document, Node};
use crate::error::{Result, suggest};
use crate::value::interface::{
    Api, Argument, Call, Calls, Declaration, Form, Interface, NodeKind, Reading,
};
use crate::value::object::{ObjectClass, Objects};
use crate::value::signature::identifier;
use crate::value::{Answer, Function, Signature, Type};

const KEYS: &[&str] = &[
    "arguments",
    "answer",
    "api",
    "round_trip",
    "one_object",
    "iterator",
];
const HELP: &str = "docs/kinds.md has the forms that [call] takes";

/// A value, or why a line of the table gives none.
type Parsed<T> = std::result::Result<T, String>;

pub fn read(document: Document, node: &Node, signature: &Signature) -> Result<Interface> {
    let table = document.table(node, Some(KEYS))?;
    let refuse = |node: &Node, why: String| document.error(node.span(), why, HELP);
    let Signature::Function(function, answer @ (Answer::Returned | Answer::InPlace(_))) = signature
    else {
        let why = "[call] needs a `function` that returns its answer, or works `in_place`";
        return Err(refuse(node, why.to_owned()));
    };
    if let Some(names) = table.get("round_trip") {
        let one_object = table.get("one_object");
        if table.len() > 1 + usize::from(one_object.is_some()) {
            let why = "`round_trip` takes no other key beside it but `one_object`";
            return Err(refuse(names, why.to_owned()));
        }
        let methods = document.strings(Some(names))?;
        return round_trip(function, &methods, document.flag(one_object)?)
            .map_err(|why| refuse(names, why));
    }
    if let Some(flag) = table.get("one_object") {
        return Err(refuse(flag, "`one_object` needs `round_trip`".to_owned()));
    }

    let api = match table.get("api") {
        Some(line) => Some(api(function, document.string(line)?).map_err(|why| refuse(line, why))?),
        None => None,
    };
    let mut built = Vec::new();
    for line in document.array(table.get("arguments"))? {
        let next = argument(function, document.string(line)?, &built);
        built.push(next.map_err(|why| refuse(line, why))?);
    }
    if built.is_empty() {
        let is_given = |field: &usize| api.is_none_or(|(_, hidden)| hidden != *field);
        let given = (0..function.params.len()).filter(is_given);
        built.extend(given.map(|field| Parameter::of_field(function, field)));
    }
    if let Some(names) = table.get("iterator") {
        let methods = document.strings(Some(names))?;
        return iteration(function, built, &methods).map_err(|why| refuse(names, why));
    }
    let (reading, returns) = match (table.get("answer"), *answer) {
        (Some(word), _) => {
            reading(function, document.string(word)?, &built).map_err(|why| refuse(word, why))?
        }
        (None, Answer::InPlace(field)) => {
            let at = changed(function, field, &built).map_err(|why| refuse(node, why))?;
            (Reading::InPlace(at), None)
        }
        (None, _) => (Reading::Returned, function.returns.clone().map(Form::Plain)),
    };

    let call = Call {
        arguments: built.iter().map(|param| param.argument).collect(),
        reading,
        api,
    };
    let declaration = Declaration {
        name: function.name.clone(),
        params: built.into_iter().map(|it| (it.name, it.form)).collect(),
        returns,
    };
    if has_two_provided_classes(&declaration) {
        let why = "a problem can have only one provided class beside `ListNode` and `TreeNode`";
        return Err(refuse(node, why.to_owned()));
    }
    Ok(Interface {
        owner: "Solution".to_owned(),
        functions: vec![declaration],
        calls: Calls::One(call),
        keeps_a_table: false,
    })
}

/// The argument through which a solution changes this field.
fn changed(function: &Function, field: usize, given: &[Parameter]) -> Parsed<usize> {
    let leads_to_it = |it: &Parameter| match it.argument {
        Argument::Field(whole) | Argument::Inside { list: whole, .. } => whole == field,
        _ => false,
    };
    let name = &function.params[field].name;
    let found = given.iter().position(leads_to_it);
    found.ok_or_else(|| format!("no argument is `{name}`, or is inside it"))
}

fn has_two_provided_classes(declaration: &Declaration) -> bool {
    let params = declaration.params.iter().map(|(_, form)| form);
    let mut classes = params
        .chain(&declaration.returns)
        .filter_map(|form| match form {
            Form::Plain(_) => None,
            Form::Node(kind) => Some(kind.name()),
            Form::Objects(objects) => Some(objects.class.name()),
        });
    let first = classes.next();
    classes.any(|other| Some(other) != first)
}

/// A parameter of the solution's function, and how its argument is built.
struct Parameter {
    name: String,
    form: Form,
    argument: Argument,
}

impl Parameter {
    fn of_field(function: &Function, field: usize) -> Self {
        Self {
            name: function.params[field].name.clone(),
            form: Form::Plain(function.params[field].ty.clone()),
            argument: Argument::Field(field),
        }
    }
}

fn find_field(function: &Function, name: &str) -> Parsed<usize> {
    let names: Vec<&str> = function.params.iter().map(|it| it.name.as_str()).collect();
    let found = names.iter().position(|known| *known == name);
    found.ok_or_else(|| format!("there is no field `{name}`; {}", suggest(name, &names)))
}

fn typed_field(function: &Function, name: &str, ty: &Type) -> Parsed<usize> {
    let field = find_field(function, name)?;
    if function.params[field].ty != *ty {
        return Err(format!("the field `{name}` must have the type {ty} here"));
    }
    Ok(field)
}

/// `cycle(head, pos)` as its first word and those in brackets.
fn split_call(text: &str) -> Option<(&str, Vec<&str>)> {
    let (word, rest) = text.trim().strip_suffix(')')?.split_once('(')?;
    Some((word.trim(), rest.split(',').map(str::trim).collect()))
}

/// A field of this type that is an argument already.
fn passed_field(
    function: &Function,
    name: &str,
    ty: &Type,
    earlier: &[Parameter],
) -> Parsed<usize> {
    let field = typed_field(function, name, ty)?;
    if !earlier
        .iter()
        .any(|it| it.argument == Argument::Field(field))
    {
        return Err(format!("`{name}` must be an argument before this one"));
    }
    Ok(field)
}

/// A field's name, or `name = builder(fields)`.
fn argument(function: &Function, line: &str, earlier: &[Parameter]) -> Parsed<Parameter> {
    let Some((name, recipe)) = line.split_once('=') else {
        let field = find_field(function, line.trim())?;
        return Ok(Parameter::of_field(function, field));
    };
    let unknown = || format!("`{}` is no way to build an argument", recipe.trim());
    let (builder, fields) = split_call(recipe).ok_or_else(unknown)?;
    let (form, argument) = match (builder, &fields[..]) {
        ("cycle", [list, position]) => {
            let list = typed_field(function, list, &Type::Linked)?;
            let position = typed_field(function, position, &Type::I32)?;
            let cycle = Argument::Cycle { list, position };
            (Form::Plain(Type::Linked), cycle)
        }
        ("node", [root, value]) => {
            let tree = passed_field(function, root, &Type::Tree, earlier)?;
            let value = typed_field(function, value, &Type::I32)?;
            (Form::Plain(Type::Tree), Argument::NodeOf { tree, value })
        }
        ("inside", [list, value]) => {
            let list = typed_field(function, list, &Type::Linked)?;
            let value = typed_field(function, value, &Type::I32)?;
            (Form::Plain(Type::Linked), Argument::Inside { list, value })
        }
        ("joined", [list, own, other, skipped]) => {
            let joined = Argument::Joined {
                list: typed_field(function, list, &Type::Linked)?,
                own: typed_field(function, own, &Type::I32)?,
                other: passed_field(function, other, &Type::Linked, earlier)?,
                skipped: typed_field(function, skipped, &Type::I32)?,
            };
            (Form::Plain(Type::Linked), joined)
        }
        ("twin", [root]) => {
            let tree = typed_field(function, root, &Type::Tree)?;
            (Form::Plain(Type::Tree), Argument::Twin(tree))
        }
        (_, [name]) if object_class(builder).is_some() => {
            let class = object_class(builder).ok_or_else(unknown)?;
            let field = find_field(function, name)?;
            let objects = Objects::of(class, &function.params[field].ty)
                .map_err(|ty| format!("the field `{name}` must have the type {ty} here"))?;
            (Form::Objects(objects), Argument::Field(field))
        }
        (_, [field]) => {
            let kind = node_kind(builder).ok_or_else(unknown)?;
            let field = typed_field(function, field, &kind.field_type().ok_or_else(unknown)?)?;
            (Form::Node(kind), Argument::Nodes(kind, field))
        }
        _ => return Err(unknown()),
    };
    Ok(Parameter {
        name: identifier(name)?,
        form,
        argument,
    })
}

fn object_class(word: &str) -> Option<ObjectClass> {
    ObjectClass::ALL
        .into_iter()
        .find(|class| class.builder() == word)
}

fn node_kind(word: &str) -> Option<NodeKind> {
    NodeKind::ALL.into_iter().find(|kind| kind.name() == word)
}

fn answer_kind(word: &str) -> Option<NodeKind> {
    node_kind(word).filter(|kind| *kind != NodeKind::NaryTree)
}

/// How the answer is read, and what the solution's function returns.
fn reading(
    function: &Function,
    word: &str,
    given: &[Parameter],
) -> Parsed<(Reading, Option<Form>)> {
    let argument = |name: &str, ty: Type| {
        let is_it = |it: &Parameter| it.name == name && it.form == Form::Plain(ty.clone());
        let found = given.iter().position(is_it);
        found.ok_or_else(|| format!("`{name}` must be an argument of the type {ty}"))
    };
    let (word, names) = split_call(word).unwrap_or((word, Vec::new()));
    let (reading, form, answer_type) = match (word, &names[..]) {
        ("intervals", []) => {
            let plain = Type::array(Type::array(Type::I32));
            let objects = Objects::of(ObjectClass::Interval, &plain)?;
            (Reading::Returned, Form::Objects(objects), plain)
        }
        ("nested_integer", []) => {
            let (class, layers) = (ObjectClass::NestedInteger, 0);
            let form = Form::Objects(Objects { class, layers });
            (Reading::Returned, form, Type::Nested)
        }
        ("node", []) if function.returns == Some(Type::nullable(Type::I32)) => {
            let value = Type::nullable(Type::I32);
            (Reading::NodeValue, Form::Plain(Type::Tree), value)
        }
        ("node", []) => (Reading::NodeValue, Form::Plain(Type::Tree), Type::I32),
        ("node", [tree]) => {
            let reading = Reading::NodeValueIn(argument(tree, Type::Tree)?);
            (reading, Form::Plain(Type::Tree), Type::I32)
        }
        ("index", [list]) => {
            let reading = Reading::IndexIn(argument(list, Type::Linked)?);
            (reading, Form::Plain(Type::Linked), Type::I32)
        }
        ("copy", []) => {
            let kind = match given.iter().map(|it| &it.form).collect::<Vec<_>>()[..] {
                [Form::Node(kind @ (NodeKind::RandomList | NodeKind::Graph))] => *kind,
                _ => return Err("a copy needs one argument, a `random_list` or a `graph`".into()),
            };
            (Reading::Copy(kind), Form::Node(kind), kind.answer_type())
        }
        _ => {
            let kind = answer_kind(word)
                .filter(|_| names.is_empty())
                .ok_or_else(|| {
                    let kinds = NodeKind::ALL.map(NodeKind::name).into_iter();
                    let mut words =
                        vec!["node", "index(LIST)", "copy", "intervals", "nested_integer"];
                    words.extend(kinds.filter(|name| answer_kind(name).is_some()));
                    format!("unknown answer `{word}`; {}", suggest(word, &words))
                })?;
            (Reading::Nodes(kind), Form::Node(kind), kind.answer_type())
        }
    };
    if function.returns.as_ref() != Some(&answer_type) {
        return Err(format!(
            "for this answer, `function` must return {answer_type}"
        ));
    }
    Ok((reading, Some(form)))
}

/// `guess(pick)`.
fn api(function: &Function, line: &str) -> Parsed<(Api, usize)> {
    let shape = || "expected `guess(FIELD)` or `isBadVersion(FIELD)`".to_owned();
    let (name, fields) = split_call(line).ok_or_else(shape)?;
    let api = Api::ALL.into_iter().find(|api| api.name() == name);
    match (api, &fields[..]) {
        (Some(api), [hidden]) => Ok((api, typed_field(function, hidden, &Type::I32)?)),
        _ => Err(shape()),
    }
}

/// The function's name is the class's.
fn round_trip(function: &Function, methods: &[String], keeps_a_table: bool) -> Parsed<Interface> {
    let [encode, decode] = methods else {
        return Err("expected the names of two methods, the encoder first".to_owned());
    };
    let field = match &function.params[..] {
        [field] if function.returns.as_ref() == Some(&field.ty) => field,
        _ => return Err("`function` must take one field, and return the same type".to_owned()),
    };
    let (plain, text) = (Form::Plain(field.ty.clone()), Form::Plain(Type::Str));
    let encoder = Declaration {
        name: identifier(encode)?,
        params: vec![(field.name.clone(), plain.clone())],
        returns: Some(text.clone()),
    };
    let decoder = Declaration {
        name: identifier(decode)?,
        params: vec![("data".to_owned(), text)],
        returns: Some(plain),
    };
    Ok(Interface {
        owner: function.name.clone(),
        functions: vec![encoder, decoder],
        calls: Calls::RoundTrip,
        keeps_a_table,
    })
}

/// The function's name is the class's, and its fields are the constructor's arguments.
fn iteration(function: &Function, built: Vec<Parameter>, methods: &[String]) -> Parsed<Interface> {
    let [next, has_next] = methods else {
        return Err("expected the names of two methods, such as `next` and `hasNext`".to_owned());
    };
    let Some(Type::Array(element)) = &function.returns else {
        return Err("`function` must return the Vec of what the iterator gives".to_owned());
    };
    let is_a_node = |ty: &Type| ty.holds(&Type::Linked) || ty.holds(&Type::Tree);
    let in_order = (0..function.params.len()).map(Argument::Field);
    if !built.iter().map(|it| it.argument).eq(in_order)
        || function.params.iter().any(|it| is_a_node(&it.ty))
    {
        return Err("an iterator takes every field in order, and none may hold nodes".to_owned());
    }
    let method = |name: &str, ty: Type| -> Parsed<Declaration> {
        Ok(Declaration {
            name: identifier(name)?,
            params: Vec::new(),
            returns: Some(Form::Plain(ty)),
        })
    };
    let constructor = Declaration {
        name: function.name.clone(),
        params: built.into_iter().map(|it| (it.name, it.form)).collect(),
        returns: None,
    };
    Ok(Interface {
        owner: function.name.clone(),
        functions: vec![
            constructor,
            method(next, Type::clone(element))?,
            method(has_next, Type::Bool)?,
        ],
        calls: Calls::Iteration,
        keeps_a_table: false,
    })
}

#[cfg(test)]
mod tests {
    use crate::problem::manifest::from_text;

    fn refusal(function: &str, call: &str) -> String {
        let manifest = format!("function = '{function}'\n[call]\n{call}");
        from_text(&manifest).unwrap_err().to_string()
    }

    #[test]
    fn a_call_that_does_not_fit_its_fields_is_refused_at_its_line() {
        let list = "f(head: ListNode, pos: i32) -> bool";
        let tree = "f(root: TreeNode, p: i32) -> i32";
        for (function, call, says) in [
            (
                list,
                "arguments = ['head = cycle(head, poss)']",
                "did you mean `pos`",
            ),
            (
                list,
                "arguments = ['head = cycle(pos, head)']",
                "type ListNode",
            ),
            (
                list,
                "arguments = ['head = loop(head, pos)']",
                "no way to build",
            ),
            (list, "answer = 'node'", "must return i32"),
            (list, "answer = 'copy'", "a copy needs"),
            (list, "api = 'guess(head)'", "type i32"),
            (list, "round_trip = ['a', 'b']", "the same type"),
            (tree, "arguments = ['p = node(root, p)']", "before this one"),
            (
                list,
                "arguments = ['b = joined(head, pos, head, pos)']",
                "before this one",
            ),
            (
                tree,
                "answer = 'index(root)'",
                "argument of the type ListNode",
            ),
            (tree, "answer = 'nary_tree'", "unknown answer"),
            (tree, "arguments = ['p = intervals(p)']", "Vec<Vec<i32>>"),
            (
                tree,
                "iterator = ['next', 'hasNext']",
                "must return the Vec",
            ),
        ] {
            let message = refusal(function, call);
            assert!(
                message.contains(says) && message.contains(".toml:3:"),
                "{message}"
            );
        }
    }

    #[test]
    fn a_gap_never_reaches_a_solution_as_a_plain_value() {
        let message = from_text("function = 'f(x: Vec<Option<i32>>) -> i32'").unwrap_err();
        assert!(message.to_string().contains("Option"), "{message}");
    }
}
