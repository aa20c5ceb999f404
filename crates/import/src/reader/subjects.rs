//! What a clause is about: a parameter, or a path into one such as `grid[i]`.

use regex_lite::Captures;

use super::graphs::Graph;
use super::words::{Token, has};
use crate::pattern::pattern;
use floodmark_model::text::same_name;
use floodmark_model::value::{Function, Input, Param, Type, Value};

const ANSWER: &str = "answer";

/// What can be said of "each other", or of "any two".
const OF_TWO: &str =
    "distinct same repeat overlap disjoint permutation edge reach path joins space";

/// What is known of a problem before its promises are read.
pub struct Scope<'a> {
    pub variables: &'a [Param],
    /// A class's methods.
    pub methods: &'a [Function],
    pub examples: Vec<&'a Input>,
    /// The whole statement.
    pub text: &'a str,
}

/// The variable that a path such as `words[i]` starts from.
pub fn root_of(path: &str) -> &str {
    path.split_once('[').map_or(path, |(name, _)| name)
}

/// An array has gaps only where it stands for an n-ary tree.
pub fn is_made_of_nodes(ty: &Type) -> bool {
    matches!(ty, Type::Tree | Type::Linked) || ty.has_gaps()
}

/// `path`, and then `steps` more indexes.
pub fn deeper(path: &str, steps: usize) -> String {
    let unused = ["[i]", "[j]", "[k]"].into_iter();
    let unused = unused.filter(|index| !path.contains(index));
    path.to_owned() + &String::from_iter(unused.take(steps))
}

impl Scope<'_> {
    pub fn position(&self, name: &str) -> Option<usize> {
        (self.variables.iter()).position(|it| same_name(&it.name, name))
    }

    /// The parameters that have a length.
    pub fn sized(&self) -> Vec<&Param> {
        let has_length = |it: &&Param| it.ty.depth() > 0 || it.ty == Type::Str;
        self.variables.iter().filter(has_length).collect()
    }

    /// The type that a path leads to. A string's element is a character.
    pub fn type_of(&self, path: &str) -> Option<&Type> {
        let path = &path.replace("[0].length", ".length");
        let is_a_path =
            pattern!(r"^\w+(\[[^\]]*\])*$").is_match(path) && !path.ends_with(".length");
        let root = &self.variables[self.position(root_of(path)).filter(|_| is_a_path)?].ty;
        let steps = path.matches('[').count();
        let is_a_letter = steps == root.depth() + 1 && *root.leaf() == Type::Str;
        (root.layers().nth(steps)).or(is_a_letter.then_some(&Type::Char))
    }

    /// `path` with its parameter's own spelling, as one that opens a sentence has a capital.
    pub fn as_declared(&self, path: &str) -> String {
        let declared = self
            .position(root_of(path))
            .map(|at| &self.variables[at].name);
        declared.map_or(path.to_owned(), |name| {
            path.replacen(root_of(path), name, 1)
        })
    }

    /// "Result" means the answer, unless a parameter has that name.
    pub fn answer_or<'w>(&self, word: &'w str) -> &'w str {
        self.position(word).map_or(ANSWER, |_| word)
    }

    /// A variable's elements in the examples, or its values if it has none.
    fn values(&self, name: &str) -> impl Iterator<Item = &Value> {
        let at = self.position(name);
        let wholes = self.examples.iter().filter_map(move |input| input.get(at?));
        wholes.flat_map(|it| it.items().iter().chain(it.as_str().map(|_| it)))
    }

    /// Whether a string of the variable has several words in an example.
    pub fn has_spaces(&self, name: &str) -> bool {
        self.values(name)
            .filter_map(Value::as_str)
            .any(|it| it.contains(' '))
    }

    /// Whether a variable's rows are pairs, and do not just happen to be in the examples.
    pub fn has_pairs(&self, name: &str) -> bool {
        let says = |rest: &str| self.text.contains(&format!("{name}[i]{rest}"));
        self.width(name) == Some(2) && (says(".length == 2") || !says(".length"))
    }

    /// The length of a variable's rows in the examples, if they all have one.
    pub fn width(&self, name: &str) -> Option<usize> {
        let at = self.position(name)?;
        let arrays = self.examples.iter().filter_map(|input| input.get(at));
        let mut widths = arrays.flat_map(|it| it.items()).map(|it| it.items().len());
        widths.next().filter(|first| widths.all(|it| it == *first))
    }
}

/// A regular expression for the numbers from one digit up to a power of ten, or to one less.
fn numerals(least: &str, most: &str) -> Option<String> {
    let power = pattern!(r"^10\^(\d+)( ?- ?1)?$").captures(most)?;
    let digits = power[1].parse::<usize>().ok().filter(|it| *it > 1)?;
    let top = power
        .get(2)
        .map_or(format!("|10{{{digits}}}"), |_| String::new());
    (least.len() == 1).then(|| format!("[{least}-9]|[1-9][0-9]{{1,{}}}{top}", digits - 1))
}

pub struct Subject<'a> {
    scope: &'a Scope<'a>,
    clause: &'a [Token],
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

    fn root(&self) -> &str {
        root_of(&self.path)
    }

    fn is_one_place(&self) -> bool {
        self.path.contains('[') && !pattern!(r"\[[a-z]\b").is_match(&self.path)
    }

    fn graph(&self) -> Option<Graph> {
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
    fn collection(&self) -> String {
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

    /// The path whose elements the clause counts. In "each task has two numbers" it is each task.
    fn counted(&self) -> Option<String> {
        let mut after_count = self.clause.iter().skip_while(|it| it.kind != "count");
        let noun = after_count.nth(1).map_or("", |it| it.kind);
        let is_a_whole = !self.path.contains('[');
        let is_a_part = ["item", "number", "letter", "cell"].contains(&noun);
        if self.graph().is_some() && has(self.clause, &["node"]) {
            return None;
        }
        match self.ty.element() {
            // The letters of several words, or the cells of a grid, are not its elements.
            Some(Type::Str) if noun == "letter" => None,
            None if noun == "word"
                && has(self.clause, &["has"])
                && self.clause[0].kind == "all" =>
            {
                None
            }
            Some(Type::Array(_))
                if is_a_part
                    && (noun != "item" || has(self.clause, &["grid"]) || self.is("board")) =>
            {
                None
            }
            _ if is_a_part
                && !is_a_whole
                && has(self.clause, &["all", "not"])
                && (self.ty.depth() > 0 || *self.ty == Type::Str) =>
            {
                Some(self.path.clone())
            }
            _ => Some(self.collection()),
        }
    }

    fn is_of_each(&self) -> bool {
        self.clause.iter().any(|it| {
            ["all", "not"].contains(&it.kind)
                && pattern!("(?i)^(each|every|no|any)$").is_match(&it.text)
        })
    }

    /// What "in total" adds up: the lengths of all the elements, if they have any and it counts what is in them.
    fn total(&self) -> Option<String> {
        let is_of_each = self.is_of_each();
        let counted = self
            .counted()
            .filter(|_| has(self.clause, &["count"]) || is_of_each || !self.is("nested"));
        match counted {
            Some(path) if is_of_each || !path.contains('[') => Some(format!("{path}.length")),
            _ if is_of_each || !self.is("nested") => None,
            _ => Some(format!("sum({}[i].length)", self.root())),
        }
    }

    /// "`pop` is never called on an empty stack", of a class with one method that adds.
    fn held(&self) -> Option<String> {
        let names = self.scope.methods.iter().map(|method| method.name.as_str());
        let is_said = |name: &&str| self.clause.iter().any(|it| it.text == *name);
        let (takers, mut adders): (Vec<&str>, Vec<&str>) = names.partition(is_said);
        let removes =
            |name: &&str| pattern!("(?i)^(pop|remove|delete|dequeue|poll)").is_match(name);
        (!adders.iter().any(removes)).then_some(())?;
        adders.retain(|name| pattern!("^(push|add|insert|enqueue|offer)").is_match(name));
        let (removes, reads): (Vec<&str>, Vec<&str>) = takers.iter().copied().partition(removes);
        let [adds, removes, reads] = [&adders, &removes, &reads].map(|names| names.join(", "));
        (adders.len() == 1 && !takers.is_empty())
            .then(|| format!("adds = [{adds}], removes = [{removes}], reads = [{reads}]"))
    }

    /// The rules of a reading, with this subject in them. A gap that it cannot fill stays, and the parser refuses it.
    pub fn fill(&self, reading: &str, other: &str, captured: &[&Token]) -> Vec<String> {
        let nth = |kind: &str, skipped: usize| {
            Some(
                captured
                    .iter()
                    .filter(|it| it.kind == kind)
                    .nth(skipped)?
                    .text
                    .clone(),
            )
        };
        let methods = self.clause.iter().filter(|it| it.kind == "method");
        let methods = Vec::from_iter(methods.map(|it| it.text.as_str())).join(", ");
        let filled = |gap: &str| {
            match gap {
                "root" => Some(self.root().to_owned()),
                // `count` would count the rows of a grid of strings, and not its cells.
                "cells" if self.path.contains('[') && self.ty.depth() > 0 => {
                    Some(self.path.clone())
                }
                "cells" if self.path.contains('[') && *self.ty == Type::Str => {
                    Some(self.path.clone())
                }
                "cells" => (!self.is("texts")
                    || captured.iter().any(|it| it.text.starts_with('"')))
                .then(|| self.root().to_owned()),
                "path" => Some(self.path.clone()),
                "other" => Some(other.to_owned()),
                "x" => Some(self.collection()),
                "counted" => self.counted(),
                "total" => self.total(),
                "bits" => {
                    let said = self.clause.iter().find(|it| it.kind == "bits")?;
                    let is_wide = said.text.contains("64");
                    said.text
                        .contains(char::is_numeric)
                        .then(|| if is_wide { "63" } else { "31" }.to_owned())
                }
                "numerals" => numerals(&nth("N", 0)?, &nth("N", 1)?),
                "line" if self.ty.depth() == 1 => Some(self.path.clone()),
                "line" => Some(self.collection()),
                // No rule sums each row by itself, or an argument over its calls.
                "summed"
                    if self.is_of_each() && self.root_type.depth() > 1 || self.is("integer") =>
                {
                    None
                }
                "whole" => (!self.is("column")).then(|| self.root().to_owned()),
                "value" | "summed" => Some(deeper(&self.path, self.ty.depth())),
                "next" => Some(self.path.replace("[i]", "[i + 1]")),
                "answer" => Some(
                    ANSWER.to_owned()
                        + if has(self.clause, &["length"]) {
                            ".length"
                        } else {
                            ""
                        },
                ),
                "graph" => self.graph().map(|graph| graph.opening),
                "powers" => Some(format!("{:?}", Vec::from_iter((0..31).map(|it| 1 << it)))),
                "held" => self.held(),
                "after" => {
                    let methods = |said: &[Token]| {
                        let named = said.iter().filter(|it| it.kind == "method");
                        Vec::from_iter(named.map(|it| it.text.clone())).join(", ")
                    };
                    let (later, first) = self
                        .clause
                        .split_at(self.clause.iter().position(|it| it.kind == "after")?);
                    let (reads, adds) = (methods(later), methods(first));
                    (!reads.is_empty() && !adds.contains(','))
                        .then(|| format!("adds = [{adds}], removes = [], reads = [{reads}]"))
                }
                "methods" if methods.is_empty() => Some(String::new()),
                "methods" => Some(format!(", in = [{methods}]")),
                "V" => nth("V", 0).or(nth("Q", 0)).or(nth("N", 0)),
                "N2" => nth("N", 1),
                kind => nth(kind, 0),
            }
        };
        let gap = |found: &Captures| filled(&found[1]).unwrap_or_else(|| found[0].to_owned());
        let rules = pattern!(r"\{(\w+)\}").replace_all(reading, gap);
        let rules = pattern!(r"(^|; |% )\(([\w.\[\]]+|\w+\([^()]*\))\)")
            .replace_all(&rules, "$1$2")
            .replace(" - 1 + 1", "")
            .replace("-1 + 1", "");
        rules
            .split("; ")
            .filter(|it| {
                !it.is_empty()
                    && it
                        .split_once(" == ")
                        .is_none_or(|(left, right)| left != right)
            })
            .map(str::to_owned)
            .collect()
    }
}
