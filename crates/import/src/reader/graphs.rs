//! Which parameters are graphs, and how their nodes are numbered and joined.

use super::scope::Scope;
use crate::pattern::pattern;
use floodmark_model::value::{Type, Value};

pub struct Graph {
    /// Its rule up to the properties, as in `edges(roads, n, first = 1`.
    pub opening: String,
    pub is_directed: bool,
}

impl Graph {
    pub fn of(scope: &Scope, name: &str) -> Option<Self> {
        let at = scope.position(name)?;
        let is_rows = |ty: &Type| *ty == Type::array(Type::array(Type::I32));
        let edges = pattern!(
            r"(?i)^(edge|road|connection|flight|relation|prerequisite|times$|paths$|highway|corridor|link|cable|dependenc|bridge)"
        );
        let is_adjacency = pattern!("^(graph|adj)").is_match(name);
        if !is_rows(&scope.variables[at].ty) || !is_adjacency && !edges.is_match(name) {
            return None;
        }
        let is_directed = !pattern!(r"(?i)undirected|bi-?directional|two-way|unrooted").is_match(scope.text)
            && pattern!(r"(?i)directed|one-way|unidirectional|prerequisite|\bparent\b|\bDAG\b|\bfrom (\w+ )?\w+i to\b").is_match(scope.text);
        let names = || scope.variables.iter().map(|it| it.name.as_str());
        let counter = names().find(|it| pattern!(r"^(n|num[A-Z]\w+)$").is_match(it));
        let is_alone = names().filter(|it| edges.is_match(it)).count() == 1;
        let mut opening = match counter.filter(|_| is_alone) {
            _ if is_adjacency => format!("adjacency({name}"),
            Some(counter) => format!("edges({name}, {counter}"),
            None if scope.text.contains("tree") => format!("edges({name}, {name}.length + 1"),
            None => format!("edges({name}, n"),
        };
        let rows = scope
            .examples
            .iter()
            .filter_map(|input| input.get(at))
            .flat_map(Value::items);
        let has_zero = rows
            .flat_map(|row| row.items().iter().take(2))
            .any(|it| *it == Value::Int(0));
        if !has_zero
            && !pattern!(r"\b0 (to|through) \w+ ?- ?1|0 <= .* (< n|<= n - 1)\b")
                .is_match(scope.text)
        {
            opening += ", first = 1";
        }
        opening += if is_directed { ", directed" } else { "" };
        Some(Self {
            opening,
            is_directed,
        })
    }
}
