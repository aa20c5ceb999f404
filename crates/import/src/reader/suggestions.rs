//! The rules that a promise may mean, where it was not understood, for the user to choose from.

use super::claims;
use super::properties::{PROPERTIES, Property};
use super::scope::{Scope, root_of};
use super::subjects::Subject;
use super::tokens::{NAME, Token, has};
use crate::pattern::pattern;
use floodmark_model::constraint::Constraints;
use floodmark_model::value::{Input, Value};

/// More would be a list of every structure, which the manual has.
const MAX_SUGGESTIONS: usize = 4;

/// Words that nearly every sentence and many patterns have.
const COMMON: [&str; 12] = [
    "N", "K", "V", "not", "has", "all", "some", "count", "between", "to", "or", "also",
];

/// How well the best of a property's patterns is met: two points for each concept that the sentence
/// has, less one for each that it lacks. Nothing, if they share none.
fn likeness(property: &Property, said: &[Token]) -> Option<isize> {
    let score = |pattern: &Vec<&str>| {
        let telling = pattern
            .iter()
            .filter(|it| !it.ends_with('?') && !COMMON.contains(it));
        let (shared, lacking): (Vec<&str>, Vec<&str>) = telling.partition(|it| has(said, &[it]));
        (!shared.is_empty()).then(|| 2 * shared.len() as isize - lacking.len() as isize)
    };
    property.patterns.iter().filter_map(score).max()
}

/// What `promise` may add to `known`, likeliest first. The examples keep each.
pub fn suggest(
    promise: &str,
    statement: &str,
    known: &Constraints,
    examples: &[(Input, Value)],
) -> Vec<Vec<String>> {
    let scope = Scope {
        variables: &known.variables,
        methods: known.signature.methods(),
        examples: examples.iter().map(|(input, _)| input).collect(),
        text: statement,
    };
    let said = scope.tokens(promise);
    let named = said.iter().filter(|it| it.kind == NAME);
    let mut paths = Vec::from_iter(named.map(|it| it.text.clone()));
    paths.dedup();
    if paths.is_empty() {
        paths = scope.unnamed(&said);
    }
    let subjects = Vec::from_iter(paths.iter().map(|it| Subject::new(&scope, it, &said)));
    let mut likely = Vec::from_iter(
        PROPERTIES
            .iter()
            .filter_map(|it| Some((likeness(it, &said)?, it))),
    );
    likely.sort_by_key(|(score, _)| -score);

    let mut all = Vec::new();
    if pattern!(r"(?i)\b(answer|solution|possible)\b").is_match(promise) {
        all.push(vec!["exists(answer)".to_owned()]);
    }
    let captured = Vec::from_iter(&said);
    for (kind, rules) in likely.iter().flat_map(|(_, property)| &property.readings) {
        match &subjects[..] {
            [one, other] if *kind == "pair" => {
                all.push(one.fill(rules, root_of(&other.path), &captured))
            }
            _ => all.extend(
                subjects
                    .iter()
                    .filter(|it| it.is(kind))
                    .map(|it| it.fill(rules, "", &captured)),
            ),
        }
    }

    let mut kept: Vec<Vec<String>> = Vec::new();
    for mut rules in all {
        rules.retain(|rule| !known.lines.contains(rule));
        let together = [&known.lines[..], &rules].concat();
        let is_wanted = !rules.is_empty() && !kept.contains(&rules) && kept.len() < MAX_SUGGESTIONS;
        if is_wanted
            && !claims::unsound(&together, &known.signature, examples)
                .iter()
                .any(|it| rules.contains(it))
        {
            kept.push(rules);
        }
    }
    kept
}
