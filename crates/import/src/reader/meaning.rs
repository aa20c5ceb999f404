//! Finds one clause's subjects, and the properties that it may give them.

use super::alphabets;
use super::claims::Readings;
use super::properties::{PROPERTIES, Property, take};
use super::scope::{Scope, deeper, root_of};
use super::subjects::Subject;
use super::tokens::{NAME, NUMBER, QUOTED, Token, VERBS, has, speaks_of_several};
use crate::pattern::pattern;
use floodmark_model::value::Type;

pub const CONTAINERS: [&str; 10] = [
    "row", "tree", "bst", "node", "array", "list", "string", "grid", "graph", "edge",
];

/// A clause without its subjects.
pub struct Clause {
    tokens: Vec<Token>,
    pub named: Vec<String>,
}

impl Clause {
    pub fn new(scope: &Scope, said: &[Token]) -> Self {
        let mut tokens = said.to_vec();
        let verb = tokens.iter().position(|it| {
            VERBS.contains(&it.kind) || ["divides", "same", "most"].contains(&it.kind)
        });
        let relations = ["least", "over", "under", "between", "multiple"];
        let verb = verb.or(tokens.iter().position(|it| relations.contains(&it.kind)));
        let has_container = has(said, &CONTAINERS)
            || has(said, &["sum"]) && has(said, &["item", "number"])
            || said.iter().any(|it| it.kind == NAME && it.text != "answer");
        let is_variable = |it: &Token| it.kind == NUMBER && it.text.contains(char::is_alphabetic);
        let has_opener = said[..verb.unwrap_or(0)]
            .iter()
            .any(|it| is_variable(it) || it.kind == NAME);
        for (at, token) in tokens
            .iter_mut()
            .enumerate()
            .filter(|(_, it)| is_variable(it))
        {
            let opens =
                verb.is_some_and(|verb| at < verb) && !has(&said[..at], &[NAME, "between", "to"]);
            if at > 1
                && verb.is_some_and(|verb| at < verb)
                && [said[at - 2].kind, said[at - 1].kind] == [NAME, "and"]
                || has(said, &["same"]) && has(said, &["digit"])
            {
                token.kind = NAME;
            } else if has_container && opens {
                token.kind = "K";
            } else if !has_container
                && (opens
                    || !has_opener && scope.type_of(&token.text).is_some() && !has(said, &["most"]))
            {
                token.kind = NAME;
            }
        }
        // One element that something is compared with is a number.
        let compared = verb
            .filter(|verb| has(&tokens[..*verb], &[NAME]))
            .unwrap_or(tokens.len());
        for token in &mut tokens[compared..] {
            let is_one = token.kind == NAME
                && pattern!(r"\[(\d+|.* - 1)\]$").is_match(&token.text)
                && !token.text.contains("[i]");
            if is_one && scope.type_of(&token.text).is_some_and(Type::is_number) {
                token.kind = NUMBER;
            }
        }
        // "All `words` have length 3" is about each word, and so is "`s` and every string in `words`".
        for at in (1..tokens.len()).rev().filter(|at| said[*at].kind == NAME) {
            let element = scope.type_of(&tokens[at].text).and_then(Type::element);
            if !element.is_some_and(|it| it.depth() > 0 || *it == Type::Str) {
                continue;
            }
            let is_of_all =
                said[at - 1].kind == "all" && !said[at - 1].text.eq_ignore_ascii_case("both");
            let joint = said[..at]
                .iter()
                .rposition(|it| !["all", "string", "word", "item"].contains(&it.kind));
            let joint = joint.filter(|joint| {
                *joint > 0
                    && joint + 1 < at
                    && said[*joint].kind == "and"
                    && said[joint - 1].kind == NAME
                    && scope.type_of(&said[joint - 1].text) == element
            });
            if joint.is_some()
                || is_of_all && has(said, &["length", "empty", "count"]) && !has(said, &["sum"])
            {
                tokens[at].text = deeper(&tokens[at].text, 1);
            }
            if let Some(joint) = joint {
                tokens[joint + 1..at].fill(Token::new("and", ""));
            }
        }
        // "No hat is twice in `hats[i]`" looks inside.
        if let Some(at) = tokens
            .iter()
            .position(|it| it.kind == NAME && it.text.ends_with("[i]"))
            && tokens[at + 1..]
                .iter()
                .any(|it| it.kind == NAME && it.text == tokens[at].text)
            && scope
                .type_of(&tokens[at].text)
                .is_some_and(|it| it.depth() > 0)
        {
            tokens[at].kind = "item";
        }
        // "Each `key` in `pairs`" has one subject.
        let names = Vec::from_iter(
            tokens
                .iter()
                .filter(|it| it.kind == NAME)
                .map(|it| it.text.clone()),
        );
        let is_outer = |it: &Token| {
            names
                .iter()
                .any(|name| name.starts_with(&format!("{}[", it.text)))
        };
        tokens.retain(|it| it.kind != NAME || !is_outer(it));
        let places = Vec::from_iter((0..tokens.len()).filter(|at| tokens[*at].kind == NAME));
        let mut named = Vec::from_iter(places.iter().map(|at| tokens[*at].text.clone()));
        named.dedup();
        let among = places
            .first()
            .zip(places.last())
            .map_or(0..0, |(first, last)| *first..*last);
        let is_a_list = tokens[among.clone()]
            .iter()
            .all(|it| [NAME, "and", "or"].contains(&it.kind))
            && has(&tokens[among.clone()], &["and", "or"])
            // "Neither a nor b" is said of both, and "a or b" of only one.
            && (!has(&tokens[among.clone()], &["or"]) || has(&tokens[..among.start], &["not"]));
        if is_a_list {
            tokens.drain(among);
        }
        tokens.retain(|it| it.kind != NAME);
        let is_two_clauses = tokens
            .split(|it| it.kind == "and")
            .filter(|it| has(it, &VERBS) || has(it, &["may"]))
            .count()
            > 1;
        let names_edges = named
            .iter()
            .any(|it| Subject::new(scope, it, &[]).is("edges"));
        let names_intervals = named
            .iter()
            .any(|it| pattern!("^(interval|range|segment|meeting)s").is_match(it));
        for (kind, is_so) in [
            ("interval", names_intervals),
            ("versus", named.len() > 1 && !is_a_list),
            ("also", is_two_clauses),
            ("edge", names_edges),
            (
                "date",
                !named.is_empty()
                    && named
                        .iter()
                        .all(|it| pattern!(r"^(date\d?|year)$").is_match(it))
                    && has(said, &["between", "to"])
                    && !has(said, &[QUOTED, "length"]),
            ),
        ] {
            tokens.extend(is_so.then(|| Token::new(kind, "")));
        }
        Self { tokens, named }
    }

    /// The readings of `property` for these subjects. With `may_choose`, it need suit only one of them.
    fn readings(&self, property: &Property, subjects: &[Subject], may_choose: bool) -> Readings {
        let mut readings = Vec::new();
        for [captured, rest] in property
            .patterns
            .iter()
            .filter_map(|it| take(it, &self.tokens))
        {
            let mut suited = Vec::from_iter(
                subjects
                    .iter()
                    .filter(|it| rest.iter().all(|word| it.suits(word.kind))),
            );
            if suited.is_empty() || !may_choose && suited.len() < subjects.len() {
                continue;
            }
            let is_plural = has(&self.tokens, &["date"])
                || has(&self.tokens, &["node"]) && suited.iter().all(|it| it.is("nodes"))
                || has(&self.tokens, &["all"]) && has(&self.tokens, &CONTAINERS)
                || has(&self.tokens, &["all"])
                    && suited.iter().all(|it| it.is("integer"))
                    && subjects.len() == 2
                || has(&self.tokens, &["leading"])
                    && suited
                        .iter()
                        .all(|it| it.is("numeral") && it.ty.depth() > 0)
                || speaks_of_several(&self.tokens);
            suited.dedup_by_key(|it| it.path.clone());
            for (kind, rules) in &property.readings {
                // "a and b are different" compares them, and not their elements.
                let compares_wholes = subjects.len() > 1
                    && self
                        .tokens
                        .iter()
                        .all(|it| it.kind == "is" || it.text.starts_with("differ"));
                // "The sum of a and b" is one sum.
                let is_one_sum = suited.len() > 1
                    && has(&self.tokens, &["sum"])
                    && !has(&self.tokens, &["distinct"]);
                if compares_wholes && *kind != "singles" || is_one_sum && *kind != "summed" {
                    continue;
                }
                // A class has arguments of several methods, and only a name tells which is meant.
                if may_choose
                    && *kind == "argument"
                    && !rules.is_empty()
                    && has(&self.tokens, &["item"])
                    && !has(&self.tokens, &["all"])
                {
                    continue;
                }
                let fitting = Vec::from_iter(suited.iter().filter(|it| it.is(kind)));
                if self.relates(kind, &suited) && (is_plural || !may_choose) {
                    let later = |at: usize| suited[at + 1..].iter().map(move |other| (at, other));
                    let pairs = (0..suited.len()).flat_map(later);
                    let other = |it: &Subject| {
                        if *kind == "singles" {
                            it.path.clone()
                        } else {
                            root_of(&it.path).to_owned()
                        }
                    };
                    readings.push(
                        pairs
                            .flat_map(|(at, it)| suited[at].fill(rules, &other(it), &captured))
                            .collect(),
                    );
                } else if fitting.len() == subjects.len() && (!may_choose || is_plural)
                    || may_choose
                        && (fitting.len() == 1
                            || !fitting.is_empty() && (is_plural || rules.is_empty()))
                {
                    readings.push(
                        fitting
                            .iter()
                            .flat_map(|it| it.fill(rules, "", &captured))
                            .collect(),
                    );
                }
            }
            if !readings.is_empty() {
                break;
            }
        }
        readings
    }

    /// Whether `kind` is one that relates several subjects, and these are such.
    fn relates(&self, kind: &str, subjects: &[&Subject]) -> bool {
        let says = |kinds: &[&str]| has(&self.tokens, kinds);
        let is_single = |it: &&Subject| {
            it.ty.depth() == 0
                && (!it.path.contains("[i]")
                    || it.is("column")
                        && subjects
                            .iter()
                            .all(|other| root_of(&other.path) == root_of(&it.path))
                    || !says(&["all", "has", "word", "string", "item"])
                        && self.tokens[0].kind != "not")
        };
        match kind {
            "pair" | "summed" => subjects.len() == 2,
            "holder" => {
                subjects.len() == 2
                    && subjects[0].is("array")
                    && subjects[1].ty.depth() == 0
                    && *subjects[1].ty != Type::Str
            }
            "several" => subjects.len() > 1,
            "joint" => {
                subjects.len() == 2
                    && !says(&["has", "array"])
                    && subjects.iter().all(|it| it.is("collection"))
            }
            "numerals" => subjects.len() == 2 && subjects.iter().all(|it| it.is("text")),
            "singles" => {
                subjects.len() > 1
                    && !(says(&["all"]) && subjects[0].is("argument"))
                    && subjects.iter().all(is_single)
                    && !says(&["letter"])
            }
            _ => false,
        }
    }

    /// The likeliest reading for each of a list of subjects, where they are of different kinds.
    pub fn read_apart(&self, scope: &Scope) -> Option<Readings> {
        let relating = [
            "versus",
            "same",
            "distinct",
            "repeat",
            "sum",
            "mutual",
            "permutation",
            "overlap",
            "or",
        ];
        (self.named.len() > 1 && !has(&self.tokens, &relating)).then_some(())?;
        let each = self
            .named
            .chunks(1)
            .map(|it| self.read(scope, it, false)?.into_iter().next());
        Some(vec![each.collect::<Option<Vec<_>>>()?.concat()])
    }

    pub fn read(&self, scope: &Scope, paths: &[String], may_choose: bool) -> Option<Readings> {
        let subjects = Vec::from_iter(paths.iter().map(|it| Subject::new(scope, it, &self.tokens)));
        let listed = alphabets::readings(&self.tokens, &subjects, may_choose);
        let tabled = PROPERTIES
            .iter()
            .map(|it| self.readings(it, &subjects, may_choose));
        [listed].into_iter().chain(tabled).find(|it| !it.is_empty())
    }
}
