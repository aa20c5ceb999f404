//! Problems whose examples' fields are not the function's parameters, which `[call]` describes.

use super::calling::Kind;
use super::objects;
use super::pattern::pattern;
use super::statement::Statement;
use floodmark_languages::{Driver, Outline};
use floodmark_model::text::same_name;
use floodmark_model::value::input::{Written, arguments};
use floodmark_model::value::interface::NodeKind;
use floodmark_model::value::literal::Reader;
use floodmark_model::value::object::ObjectClass;
use floodmark_model::value::{Function, Type, Value};

/// The classes of LeetCode's that some code names, and that its outline has stand-ins for.
#[derive(Clone, Copy)]
pub struct Provided {
    /// What a tree stands for.
    node: Option<NodeKind>,
    /// What a `bool` may stand for.
    object: Option<ObjectClass>,
}

impl Provided {
    pub fn named_in(code: &str) -> Self {
        Self {
            node: node_kind(code),
            object: objects::class_in(code),
        }
    }
}

/// What `Node` means in `code`, by the fields that it is declared with.
fn node_kind(code: &str) -> Option<NodeKind> {
    let has = |field: &str| {
        let mut words = code.split(|c: char| !c.is_alphanumeric());
        words.any(|word| word.eq_ignore_ascii_case(field))
    };
    if !pattern!(r"\b_?Node\b").is_match(code) || has("TreeNode") || has("ListNode") {
        None
    } else if has("children") {
        Some(NodeKind::NaryTree)
    } else {
        (has("left") && has("next")).then_some(NodeKind::NextTree)
    }
}

/// What `code` declares, with types that every language's outline reads in the place of LeetCode's classes.
pub fn outline(driver: &dyn Driver, code: &str) -> Result<Outline, String> {
    if node_kind(code).is_some() {
        return driver.outline(&pattern!(r"\b_?Node\b").replace_all(code, "TreeNode"));
    }
    // A solution may have an `Interval` of its own, beside an entry that needs no stand-in.
    let own = pattern!(r"(?m)^ *(pub |private |public |static )*(class|struct|type) Interval\b");
    let without_comments = pattern!(r#"(?s)/\*.*?\*/|""".*?""""#).replace_all(code, "");
    match objects::class_in(code).filter(|_| !own.is_match(&without_comments)) {
        Some(_) => driver.outline(&objects::with_stand_ins(code, driver.facts().name)),
        None => driver.outline(code),
    }
}

/// A declared function, beside the fields of the first example.
struct Sighting<'a> {
    function: &'a Function,
    fields: &'a [Written<'a>],
}

impl Sighting<'_> {
    fn takes(&self, types: &[Type]) -> bool {
        self.function.params.iter().map(|it| &it.ty).eq(types)
    }

    fn returns(&self, ty: Type) -> bool {
        self.function.returns == Some(ty)
    }

    /// The fields' names, if there are this many.
    fn names<const COUNT: usize>(&self) -> Option<[&str; COUNT]> {
        let names: Option<Vec<&str>> = self.fields.iter().map(|field| field.name).collect();
        names?.try_into().ok()
    }

    fn kind(&self, fields: &[(&str, Type)], returns: Option<Type>) -> Kind {
        Kind::new(&self.function.name, fields, returns)
    }

    fn other_nodes(&self, node: NodeKind) -> Option<Kind> {
        let [root] = self.names().filter(|_| self.takes(&[Type::Tree]))?;
        let returns_nodes = self.returns(Type::Tree);
        let returns = match node {
            NodeKind::NextTree if returns_nodes => node.answer_type(),
            _ => self
                .function
                .returns
                .clone()
                .filter(|it| !it.holds(&Type::Tree))?,
        };
        let mut kind = self.kind(&[(root, node.field_type()?)], Some(returns));
        let built = format!("{}({root})", node.name());
        kind.call.arguments = vec![format!("{root} = {built}")];
        kind.call.answer = returns_nodes.then(|| node.name().to_owned());
        kind.rules
            .extend((node == NodeKind::NaryTree).then_some(built));
        Some(kind)
    }

    fn cycle(&self) -> Option<Kind> {
        let [head, "pos"] = self.names().filter(|_| self.takes(&[Type::Linked]))? else {
            return None;
        };
        let fields = [(head, Type::Linked), ("pos", Type::I32)];
        let mut kind = self.kind(&fields, Some(self.function.returns.clone()?));
        if self.returns(Type::Linked) {
            kind = self.kind(&fields, Some(Type::I32));
            kind.call.answer = Some(format!("index({head})"));
            kind.answer_of = Some(|fields| fields[1].clone());
        }
        kind.call.arguments = vec![format!("{head} = cycle({head}, pos)")];
        Some(kind)
    }

    fn inside_a_list(&self) -> Option<Kind> {
        let is_it = self.takes(&[Type::Linked]) && self.function.returns.is_none();
        let [head, node] = self.names().filter(|_| is_it)?;
        let mut kind = self.kind(&[(head, Type::Linked), (node, Type::I32)], None);
        kind.call.arguments = vec![format!("{node} = inside({head}, {node})")];
        kind.rules = vec![
            format!("distinct({head})"),
            format!("member({node}, {head})"),
        ];
        Some(kind)
    }

    fn lists_that_meet(&self) -> Option<Kind> {
        let is_it = self.takes(&[Type::Linked, Type::Linked]) && self.returns(Type::Linked);
        let [value, a, b, own_a, own_b] = self.names().filter(|_| is_it)?;
        let fields = [
            (value, Type::I32),
            (a, Type::Linked),
            (b, Type::Linked),
            (own_a, Type::I32),
            (own_b, Type::I32),
        ];
        let mut kind = self.kind(&fields, Some(Type::I32));
        let joined = format!("{b} = joined({b}, {own_b}, {a}, {own_a})");
        kind.call.arguments = vec![a.to_owned(), joined];
        kind.call.answer = Some(format!("index({a})"));
        kind.rules = vec![format!("shared_tail({a}, {own_a}, {b}, {own_b}, {value})")];
        kind.answer_of = Some(|fields| match fields[0] {
            Value::Int(0) => Value::Int(-1),
            _ => fields[3].clone(),
        });
        Some(kind)
    }

    fn twin_trees(&self) -> Option<Kind> {
        let is_it = self.takes(&[Type::Tree, Type::Tree, Type::Tree]) && self.returns(Type::Tree);
        let [root, target] = self.names().filter(|_| is_it)?;
        let twin = &self.function.params[1].name;
        let mut kind = self.kind(&[(root, Type::Tree), (target, Type::I32)], Some(Type::I32));
        kind.call.arguments = vec![
            root.to_owned(),
            format!("{twin} = twin({root})"),
            format!("{target} = node({root}, {target})"),
        ];
        kind.call.answer = Some(format!("node({twin})"));
        kind.rules = vec![
            format!("distinct({root})"),
            format!("member({target}, {root})"),
        ];
        Some(kind)
    }

    /// A tree, and then parameters of which some are its nodes, given by their values.
    fn named_nodes(&self, answers_with_a_number: bool) -> Option<Kind> {
        let params = &self.function.params;
        let field_of = |at: usize| {
            let is_its = |it: &&Written| {
                it.name
                    .is_some_and(|name| same_name(name, &params[at].name))
            };
            self.fields.iter().find(is_its).or(self.fields.get(at))
        };
        let root = params.first().filter(|it| it.ty == Type::Tree);
        let root = root.and_then(|_| field_of(0))?.name?;
        let (mut fields, mut given, mut members) = (Vec::new(), Vec::new(), Vec::new());
        for (at, param) in params.iter().enumerate() {
            let field = field_of(at)?;
            let name = field.name?;
            if param.ty == Type::Tree && field.value.as_int().is_some() {
                fields.push((name, Type::I32));
                given.push(format!("{name} = node({root}, {name})"));
                members.push(format!("member({name}, {root})"));
            } else {
                fields.push((name, param.ty.clone()));
                given.push(name.to_owned());
            }
        }
        if members.is_empty() || params.len() != self.fields.len() {
            return None;
        }
        let returns_a_node = self.returns(Type::Tree) && answers_with_a_number;
        let returns = self.function.returns.clone()?;
        let mut kind = self.kind(
            &fields,
            Some(if returns_a_node { Type::I32 } else { returns }),
        );
        kind.call.arguments = given;
        kind.call.answer = returns_a_node.then(|| "node".to_owned());
        kind.rules = [vec![format!("distinct({root})")], members].concat();
        Some(kind)
    }
}

/// Two methods that undo each other.
fn round_trip(functions: &[&Function], field: &str, statement: &Statement) -> Option<Kind> {
    let named = |name: &str| functions.iter().find(|function| function.name == name);
    let pairs = [["serialize", "deserialize"], ["encode", "decode"]].into_iter();
    let (encoder, decoder) = pairs
        .map(|pair| pair.map(named))
        .find_map(|[a, b]| a.zip(b))?;
    let ty = decoder
        .returns
        .clone()
        .filter(|_| encoder.returns == Some(Type::Str))?;
    let mut kind = Kind::new("Codec", &[(field, ty.clone())], Some(ty));
    kind.call.round_trip = vec![encoder.name.clone(), decoder.name.clone()];
    kind.call.one_object = statement.text.contains("same object");
    Some(kind)
}

/// The kind of problem, unless it is a plain function or class.
pub fn read(
    outline: &Outline,
    statement: &Statement,
    provided: Provided,
) -> Result<Option<Kind>, String> {
    let functions = Vec::from_iter(outline.functions.iter().flatten().map(|it| &it.function));
    let Some((example, function)) = statement.examples.first().zip(functions.first()) else {
        return Ok(None);
    };
    let fields = &arguments(&example.input).unwrap_or_default();
    let sighting = Sighting { function, fields };
    if let Some(node) = provided.node {
        let unsupported = || "this use of the type `Node` is not supported".to_owned();
        return sighting.other_nodes(node).map(Some).ok_or_else(unsupported);
    }
    let field = sighting.names().map_or("value", |[field]| field);
    let answer = Reader::new(&example.output).value().unwrap_or_default();
    Ok(round_trip(&functions, field, statement)
        .or_else(|| objects::iterator(outline, provided.object, fields))
        .or_else(|| objects::function(function, provided.object?, fields, &answer))
        .or_else(|| sighting.cycle())
        .or_else(|| sighting.inside_a_list())
        .or_else(|| sighting.lists_that_meet())
        .or_else(|| sighting.twin_trees())
        .or_else(|| sighting.named_nodes(!example.output.starts_with('['))))
}
