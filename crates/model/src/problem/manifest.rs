//! Reads `problem.toml`.

use toml::de::DeTable;

use super::document::{self, Document, Node};
use super::method::Method;
use super::{DIFFICULTIES, Folder, Host, Limits, Problem, Roles, Source, call};
use crate::constraint::Constraints;
use crate::error::{Result, suggest};
use crate::value::compare::Comparison;
use crate::value::{Answer, Function, Interface, Signature, Type};

const KEYS: &[&str] = &[
    "version",
    "title",
    "number",
    "slug",
    "site",
    "difficulty",
    "tags",
    "hints",
    "function",
    "in_place",
    "prefix",
    "class",
    "methods",
    "call",
    "constraints",
    "not_understood",
    "reference",
    "oracle",
    "compare",
    "limits",
    "method",
    "grid",
    "declarations",
];

pub fn read(folder: Folder, source: &Source) -> Result<Problem> {
    document::read(source, KEYS, |document, top| {
        let constraints = constraints(document, top, &signature(document, top)?)?;
        let interface = interface(document, top, &constraints.signature)?;
        let limits = top
            .get("limits")
            .map(|node| document.table(node, Some(&["time_ms", "memory_mb", "large_cases"])))
            .transpose()?;
        let limit = |key| document.amount(limits.and_then(|table| table.get(key)));
        Ok(Problem {
            title: document
                .optional_string(top.get("title"))?
                .unwrap_or_else(|| folder.name.clone()),
            number: document.amount(top.get("number"))?,
            slug: document.optional_string(top.get("slug"))?,
            host: top
                .get("site")
                .map_or(Ok(Host::Global), |node| host(document, node))?,
            difficulty: top
                .get("difficulty")
                .map(|node| difficulty(document, node))
                .transpose()?,
            tags: document
                .strings(top.get("tags"))?
                .iter()
                .map(|tag| tag.trim().to_lowercase())
                .collect(),
            hints: document.strings(top.get("hints"))?,
            constraint_lines: document.strings(top.get("constraints"))?,
            not_understood: document.strings(top.get("not_understood"))?,
            comparison: top
                .get("compare")
                .map_or(Ok(Comparison::default()), |node| comparison(document, node))?,
            limits: Limits {
                time_ms: limit("time_ms")?.unwrap_or(2000),
                memory_mb: limit("memory_mb")?.unwrap_or(512),
            },
            large_cases: limit("large_cases")?,
            method: top
                .get("method")
                .map_or(Ok(Method::default()), |node| Method::read(document, node))?,
            roles: top
                .get("grid")
                .map(|node| roles(document, node))
                .transpose()?,
            declarations: document
                .string_map(top.get("declarations"))?
                .into_iter()
                .collect(),
            reference: document.optional_string(top.get("reference"))?,
            oracle: document.optional_string(top.get("oracle"))?,
            shipped: source.shipped,
            interface,
            constraints,
            folder,
        })
    })
}

/// A problem with no other file.
pub fn from_text(text: &str) -> Result<Problem> {
    let source = Source {
        name: super::MANIFEST.to_owned(),
        text: text.to_owned(),
        path: None,
        shipped: false,
    };
    read(Folder::own("nowhere".as_ref(), "sample"), &source)
}

fn interface(document: Document, top: &DeTable, signature: &Signature) -> Result<Interface> {
    let interface = match top.get("call") {
        Some(node) => call::read(document, node, signature)?,
        None => Interface::plain(signature),
    };
    let declared = top.get("function").or(top.get("class"));
    if interface.uses(&Type::Nested) {
        return Err(document.error(
            declared.map_or(0..0, Node::span),
            "a solution takes a `NestedList` only as objects",
            "pass it as `NAME = nested_list(FIELD)` under [call], as in docs/kinds.md",
        ));
    }
    if interface.has_gaps() {
        return Err(document.error(
            declared.map_or(0..0, Node::span),
            "a solution cannot take or return an `Option`",
            "use another type; `Option` is for what [call] turns into nodes, as in docs/kinds.md",
        ));
    }
    Ok(interface)
}

fn host(document: Document, node: &Node) -> Result<Host> {
    Host::named_in(document.string(node)?).ok_or_else(|| {
        document.error(
            node.span(),
            "unknown site",
            "write leetcode.com or leetcode.cn",
        )
    })
}

fn difficulty(document: Document, node: &Node) -> Result<String> {
    let word = document.string(node)?.trim().to_lowercase();
    if !DIFFICULTIES.contains(&word.as_str()) {
        return Err(document.error(
            node.span(),
            format!("unknown difficulty `{word}`"),
            suggest(&word, &DIFFICULTIES),
        ));
    }
    Ok(word)
}

fn signature(document: Document, top: &DeTable) -> Result<Signature> {
    const EXAMPLE: &str =
        "for example: function = \"countTall(heights: Vec<i32>, limit: i64) -> i32\"";
    let declared = |node: &Node| {
        document
            .string(node)?
            .parse::<Function>()
            .map_err(|why| document.error(node.span(), why, EXAMPLE))
    };
    let node = match (top.get("function"), top.get("class")) {
        (Some(function), None) => function,
        (None, Some(class)) => {
            let methods: Vec<Function> = document
                .array(top.get("methods"))?
                .iter()
                .map(declared)
                .collect::<Result<_>>()?;
            if methods.is_empty() {
                return Err(document.error(
                    class.span(),
                    "the class has no methods",
                    "add, for example, methods = [\"get(key: i32) -> i32\"]",
                ));
            }
            return Ok(Signature::Class(declared(class)?, methods));
        }
        _ => {
            return Err(document.error(
                0..0,
                "a problem needs either `function` or `class`",
                EXAMPLE,
            ));
        }
    };
    let function = declared(node)?;
    let position = |node: &Node| {
        let name = document.string(node)?;
        let found = function.params.iter().position(|param| param.name == name);
        found.ok_or_else(|| {
            document.error(
                node.span(),
                format!("there is no parameter `{name}`"),
                "name one of the function's parameters",
            )
        })
    };
    let answer = match (top.get("in_place"), top.get("prefix"), &function.returns) {
        (None, None, Some(_)) => Some(Answer::Returned),
        (Some(name), None, None) => Some(Answer::InPlace(position(name)?)),
        (None, Some(name), Some(Type::I32)) => Some(position(name)?)
            .filter(|&at| matches!(function.params[at].ty, Type::Array(_)))
            .map(Answer::Prefix),
        _ => None,
    };
    let help = "give it a return type; or none, and `in_place = \"name\"`; or `-> i32`, and `prefix = \"name\"` of an array";
    let answer = answer.ok_or_else(|| {
        document.error(
            node.span(),
            "it is not clear what the function's answer is",
            help,
        )
    })?;
    Ok(Signature::Function(function, answer))
}

fn constraints(document: Document, top: &DeTable, signature: &Signature) -> Result<Constraints> {
    let nodes = document.array(top.get("constraints"))?;
    let lines: Vec<&str> = nodes
        .iter()
        .map(|node| document.string(node))
        .collect::<Result<_>>()?;
    let (constraints, refused) = Constraints::parse(signature, &lines);
    match refused.first() {
        Some((index, why)) => Err(document.error(
            nodes[*index].span(),
            why,
            "correct the constraint, or move it to `not_understood`",
        )),
        None => Ok(constraints),
    }
}

fn comparison(document: Document, node: &Node) -> Result<Comparison> {
    let table = document.table(node, Some(&["any_order", "tolerance", "checker"]))?;
    let depths = document
        .array(table.get("any_order"))?
        .iter()
        .map(|depth| document.integer(depth, 1..=8).map(|depth| depth as usize));
    let mut comparison = Comparison {
        any_order: depths.collect::<Result<_>>()?,
        checker: document.flag(table.get("checker"))?,
        ..Comparison::default()
    };
    if let Some(node) = table.get("tolerance") {
        let tolerance = document
            .value(node)?
            .as_float()
            .filter(|tolerance| *tolerance >= 0.0);
        comparison.tolerance = tolerance.ok_or_else(|| {
            document.error(
                node.span(),
                "expected a number, 0 or more",
                "for example: 1e-5",
            )
        })?;
    }
    Ok(comparison)
}

fn roles(document: Document, node: &Node) -> Result<Roles> {
    let table = document.table(node, Some(&["open", "wall", "source"]))?;
    let role = |key| table.get(key).map(|node| document.value(node)).transpose();
    let (Some(open), Some(wall)) = (role("open")?, role("wall")?) else {
        return Err(document.error(
            node.span(),
            "[grid] needs `open` and `wall`",
            "add the value of each",
        ));
    };
    Ok(Roles {
        open,
        wall,
        source: role("source")?,
    })
}
