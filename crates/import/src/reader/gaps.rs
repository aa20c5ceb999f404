//! Fills the gaps of a reading in `properties.txt`, such as `{path}`, from a clause and its subject.

use regex_lite::Captures;

use super::scope::{ANSWER, deeper};
use super::subjects::Subject;
use super::tokens::{Token, has};
use crate::pattern::pattern;
use floodmark_model::value::Type;

/// A regular expression for the numbers from one digit up to a power of ten, or to one less.
fn numerals(least: &str, most: &str) -> Option<String> {
    let power = pattern!(r"^10\^(\d+)( ?- ?1)?$").captures(most)?;
    let digits = power[1].parse::<usize>().ok().filter(|it| *it > 1)?;
    let top = power
        .get(2)
        .map_or(format!("|10{{{digits}}}"), |_| String::new());
    (least.len() == 1).then(|| format!("[{least}-9]|[1-9][0-9]{{1,{}}}{top}", digits - 1))
}

impl Subject<'_> {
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
