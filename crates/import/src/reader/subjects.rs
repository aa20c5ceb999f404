//! What a clause is about: a parameter, or a path into one such as `grid[i]`.

use super::graphs::Graph;
use super::scope::{ANSWER, Scope, deeper, is_made_of_nodes, root_of};
use super::tokens::{Token, has};
use crate::pattern::pattern;
use floodmark_model::value::{Type, Value};

/// What can be said of "each other", or of "any two".
const OF_TWO: &str =
    "distinct same repeat overlap disjoint permutation edge reach path joins space";

pub struct Subject<'a> {
    pub scope: &'a Scope<'a>,
    pub clause: &'a [Token],
    pub path: String,
    /// Both are a number's for arithmetic, and for the answer.
    pub ty: &'a Type,
    pub root_type: &'a Type,
}

impl<'a> Subject<'a> {
    /// A clause that speaks of rows, strings or lists is about each of those that `path` holds.
    pub fn new(scope: &'a Scope, path: &str, clause: &'a [Token]) -> Self {
        let type_of = |path: &str| scope.type_of(path).unwrap_or(&Type::I32);
        let is_each = |nouns: &[&str]| has(clause, nouns) && has(clause, &["all"]);
        // "Each element has length 2" is about each one's own length.
        let is_of_each = clause
            .first()
            .is_some_and(|it| ["all", "not"].contains(&it.kind))
            && clause.get(1).is_some_and(|it| it.kind == "item")
            && has(clause, &["length", "count", "empty"])
            && !has(clause, &["sum"]);
        let is_of_each = is_of_each
            || clause
                .iter()
                .any(|it| ["have", "are"].contains(&it.text.as_str()))
                && !has(clause, &["there", "sum"])
                && has(clause, &["letter"])
                && has(clause, &["count"]);
        let is_of_each_edge = has(clause, &["all"])
            && has(clause, &["edge"])
            && has(clause, &["count"])
            && has(clause, &["number", "item"]);
        let steps_in = match type_of(path).element() {
            Some(Type::Str) => has(clause, &["word", "string"]) || is_of_each,
            Some(Type::Tree | Type::Linked) => has(clause, &["node", "tree", "list"]),
            Some(Type::Array(_)) => {
                has(clause, &["row"])
                    || is_of_each
                    || is_of_each_edge && !path.contains('[')
                    || (is_each(&["array", "list"])
                        || clause.len() > 1
                            && [clause[0].kind, clause[1].kind] == ["not", "list"]
                            && has(clause, &["has"]))
                        && !scope.has_pairs(path)
            }
            _ => false,
        };
        let is_weighted =
            Graph::of(scope, root_of(path)).is_some() && scope.width(root_of(path)) == Some(3);
        let path = match is_weighted && has(clause, &["weight"]) {
            true => format!("{}[i][2]", root_of(path)),
            false => deeper(path, usize::from(steps_in)),
        };
        let (ty, root_type) = (type_of(&path), type_of(root_of(&path)));
        Self {
            scope,
            clause,
            path,
            ty,
            root_type,
        }
    }

    pub fn root(&self) -> &str {
        root_of(&self.path)
    }

    fn is_one_place(&self) -> bool {
        self.path.contains('[') && !pattern!(r"\[[a-z]\b").is_match(&self.path)
    }

    pub fn graph(&self) -> Option<Graph> {
        Graph::of(self.scope, self.root()).filter(|_| !self.path.contains("]["))
    }

    /// Whether the clause opens as "no two rows" does, of elements that have elements.
    fn compares_wholes(&self) -> bool {
        let noun = self.clause.iter().skip_while(|it| it.kind != "2").nth(1);
        noun.is_some_and(|it| {
            [
                "has", "is", "same", "row", "word", "string", "list", "array",
            ]
            .contains(&it.kind)
        }) && self.is("nested")
            && !self.is("column")
    }

    /// Whether a word that no pattern asked for changes nothing, when it is said of this subject.
    pub fn suits(&self, kind: &str) -> bool {
        let (depth, leaf) = (self.root_type.depth(), self.root_type.leaf());
        let is_text = matches!(leaf, Type::Str | Type::Char);
        match kind {
            // "No two words have the same letter" compares neither the words nor each one's letters.
            "word" if self.scope.has_spaces(self.root()) && depth > 0 => false,
            "letter" | "number" | "cell" if self.compares_wholes() && !self.is("places") => false,
            "item" if self.compares_wholes() && depth > 1 && !self.is("places") => false,
            "row"
                if self
                    .clause
                    .iter()
                    .any(|it| it.kind == "same" && it.text == "in") =>
            {
                false
            }
            "is" | "there" | "occurs" | "all" | "and" | "between" | "to" => true,
            "item" | "method" => true,
            "thing" => depth == 1,
            "times" | "sum" | "count" | "or" | "mutual" if self.path == "calls" => true,
            "call" if self.is("argument") => true,
            "mutual" => has(self.clause, &Vec::from_iter(OF_TWO.split(' '))),
            "has" => depth > 0 || is_text || has(self.clause, &["call", "digit", "length"]),
            "number" => !is_text || depth == 0 && has(self.clause, &["leading"]),
            "digit" => {
                !is_text
                    && depth > 0
                    && has(self.clause, &["distinct", "repeat"])
                    && self
                        .scope
                        .values(self.root())
                        .all(|it| matches!(it, Value::Int(0..10)))
            }
            "letter" | "string" => is_text,
            "word" => *leaf == Type::Str && depth > 0 && !has(self.clause, &["space"]),
            "array" | "list" => depth > 0 && !self.root_type.holds(&Type::Tree) || self.is("text"),
            "grid" | "row" => depth > 1,
            "cell" => depth > 1 || depth == 1 && !is_text,
            "interval" => depth == 2 || depth == 1 && self.path.starts_with("interval"),
            "weight" => self.path.ends_with("[i][2]"),
            "edge" | "graph" if self.path.ends_with("[i][2]") => has(self.clause, &["weight"]),
            "point" => !has(self.clause, &["interval"]),
            "endpoint" => self.graph().is_some() && !has(self.clause, &["distinct", "same"]),
            "binary" => self.root_type.holds(&Type::Tree),
            "tree" => self.root_type.holds(&Type::Tree) || self.root_type.has_gaps(),
            // In "the houses have the same color" it does not matter what the owners are.
            "node"
                if self.path.contains("[i]")
                    && self.ty.is_number()
                    && has(self.clause, &["same", "distinct"])
                    && !has(self.clause, &["adjacent"]) =>
            {
                true
            }
            "node" => self.is("nodes") || self.is("parents") || self.graph().is_some(),
            "graph" | "edge" => self.graph().is_some(),
            _ => false,
        }
    }

    /// Whether it is of a kind that a reading in `properties.txt` needs.
    pub fn is(&self, kind: &str) -> bool {
        let (depth, leaf) = (self.root_type.depth(), self.root_type.leaf());
        let is_flat = depth == 1 && !self.root_type.holds(&Type::Tree);
        let is_inside = self.path.contains('[');
        let is_column = pattern!(r"\[i\]\[\d\]$").is_match(&self.path);
        match kind {
            "any" => true,
            // Nothing but its value can be said of one element.
            _ if !["number", "numeric"].contains(&kind)
                && self.ty.is_number()
                && self.is_one_place() =>
            {
                false
            }
            "answer" => self.path == ANSWER,
            "class" => self.path == "calls",
            "argument" => {
                depth == 0
                    && self.scope.position(self.root()) > self.scope.position("calls")
                    && !self.scope.methods.is_empty()
            }
            "number" | "numeric" => self.ty.leaf().is_number(),
            // An interval's length is not that of its row.
            "measured"
                if is_inside
                    && has(self.clause, &["interval"])
                    && has(self.clause, &["length"]) =>
            {
                false
            }
            "measured" if has(self.clause, &["column", "width"]) => depth == 2,
            "measured" if has(self.clause, &["edge"]) => self.is("edges"),
            "measured" => {
                self.ty.depth() > 0
                    || *self.ty == Type::Str
                    || has(self.clause, &["digit"])
                    || self.is("answer")
                    || is_inside
            }
            "text" => *self.root_type == Type::Str,
            "prose" => self.is("text") && self.scope.has_spaces(self.root()),
            "bracketed" => {
                self.is("text") && pattern!(r#""[^"\n]*[(\[{][^"\n]*""#).is_match(self.scope.text)
            }
            "texts" => *self.root_type == Type::array(Type::Str),
            "strings" => *leaf == Type::Str && depth < 2,
            "letters" => {
                self.is("texts") && is_inside && self.collection() == self.path
                    || self.is("texts") && has(self.clause, &["letter"])
            }
            "integer" => self.root_type.is_number(),
            "numeral" => self.is("text") || is_flat && leaf.is_number(),
            "array" if self.is("texts") && has(self.clause, &["letter"]) => false,
            "array" => is_flat || self.is("text"),
            "collection" => depth > 0 || self.is("text"),
            "line" => {
                self.is("array")
                    || is_inside && self.ty.depth() == 1 && !has(self.clause, &["interval"])
            }
            "numbers" => is_flat && leaf.is_number(),
            "member" => is_inside && !is_column,
            "nested" => depth > 1 || self.is("texts"),
            "grid" | "rows" => depth == 2,
            "board" => pattern!("grid|^mat|board").is_match(&self.path),
            "places" => {
                self.is("pairs") && !has(self.clause, &["number", "grid"]) && !self.is("board")
            }
            "column" => is_column,
            "one_column" => pattern!(r"\[\d+\]$").is_match(&self.path),
            "pairs" => depth == 2 && !is_column && self.scope.has_pairs(self.root()),
            "spans" => self.is("pairs") || depth == 2 && has(self.clause, &["interval"]),
            "tree" => *self.ty == Type::Tree,
            "nested_list" => *self.root_type == Type::Nested,
            "nary" => self.ty.has_gaps(),
            "nodes" => self.root_type.layers().any(is_made_of_nodes),
            "parents" => is_flat && pattern!(r"(?i)^(par|prev|manager|boss)").is_match(&self.path),
            "graph" => self.graph().is_some(),
            "edges" => self
                .graph()
                .is_some_and(|it| it.opening.starts_with("edges")),
            "arcs" => self
                .graph()
                .is_some_and(|it| it.is_directed && it.opening.starts_with("adjacency")),
            "undirected" => self.graph().is_some_and(|it| !it.is_directed),
            _ => false,
        }
    }

    /// The path whose elements the clause compares. "All `points[i]` differ" compares the points,
    /// and "the values in `points[i]` differ" compares each one's own.
    pub fn collection(&self) -> String {
        let says = |nouns: &[&str]| has(self.clause, nouns);
        let after_has = self.clause.splitn(2, |it| it.kind == "has").nth(1);
        let owns = after_has.is_some_and(|it| !has(it, &["row", "word", "string", "thing"]));
        let is_a_place = self.is("places") || self.compares_wholes();
        let looks_inside = owns
            || self.is("graph") && !self.is("edges")
            || says(&["item", "number", "letter", "cell", "node"]);
        match self.path.rsplit_once('[') {
            None if self.ty.depth() == 2
                && !is_a_place
                && (says(&["item", "number", "cell", "grid"])
                    || self.is("board") && !says(&["count", "list", "array"])) =>
            {
                deeper(&self.path, 2)
            }
            Some(_)
                if self.is("column")
                    || self.root_type.depth() == 2
                        && self.ty.depth() == 0
                        && *self.ty != Type::Str =>
            {
                self.path.clone()
            }
            Some((outer, _))
                if !looks_inside || is_a_place || self.ty.depth() == 0 && *self.ty != Type::Str =>
            {
                outer.to_owned()
            }
            _ => self.path.clone(),
        }
    }
}
