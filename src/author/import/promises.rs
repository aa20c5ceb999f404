//! What a statement's prose promises about the input. Generated inputs would not keep a promise that no rule states.

use super::pattern::pattern;
use super::statement::Statement;
use super::wording::sentences;
use crate::value::{Param, Type};

/// The part of a sentence that describes the input, in lower case.
fn given(sentence: &str) -> String {
    let clause = pattern!(
        r"(?i)\bgiven\b(.*?)(?:\b(?:return|find|determine|choose|partition|consider|convert)\b|$)"
    );
    clause
        .captures(sentence)
        .map_or(String::new(), |found| found[1].to_lowercase())
}

fn names_search_tree(clause: &str) -> bool {
    pattern!(r"search tree|\bbst\b").is_match(clause)
}

/// The rules that say the same, where the prose can mean only one parameter. The examples are left to refute them.
pub fn rules(statement: &Statement, variables: &[Param]) -> Vec<String> {
    let mut holders = variables.iter().filter(|variable| variable.ty.depth() > 0);
    let (Some(Param { name, ty }), None) = (holders.next(), holders.next()) else {
        return Vec::new();
    };
    let clause = sentences(&statement.task)
        .map(given)
        .find(|clause| !clause.is_empty())
        .unwrap_or_default();
    if ty.depth() > 1 || pattern!(r"rotat|duplicate|swap").is_match(&clause) {
        return Vec::new();
    }
    let forms = [
        ("bst", *ty == Type::Tree && names_search_tree(&clause)),
        (
            "sorted",
            pattern!(r"\bsorted in (an? )?(ascending|increasing|non-?decreasing)")
                .is_match(&clause),
        ),
    ];
    forms
        .into_iter()
        .filter(|(_, said)| *said)
        .map(|(rule, _)| format!("{rule}({name})"))
        .collect()
}

/// The sentences that promise more than `rules` say.
pub fn unkept(statement: &Statement, variables: &[Param], rules: &[String]) -> Vec<String> {
    let has = |kinds: &[&str]| {
        rules
            .iter()
            .any(|line| kinds.iter().any(|kind| line.starts_with(kind)))
    };
    let has_edges = variables
        .iter()
        .all(|variable| !variable.ty.holds(&Type::Tree));
    let is_promise = |sentence: &&str| {
        let (whole, given) = (sentence.to_lowercase(), given(sentence));
        // A definition or a question describes the answer, and not the input.
        let states =
            !pattern!(r"\b(return|find|determine|if|should|must|given)\b|^an? ").is_match(&whole);
        let order =
            pattern!(r"\bsorted\b").is_match(&given) || (states && whole.contains(" are sorted "));
        let unique = pattern!("distinct|unique|permutation").is_match(&given)
            || (states && pattern!(r" is (a|some) permutation of").is_match(&whole));
        let network = pattern!(
            r"\b(undirected|rooted|directed) tree|\btree (of|with|consisting|rooted|\(i\.e)|\bconnected,? (\w+,? ){0,2}graph|acyclic"
        );
        pattern!(r"guaranteed|(may|can) assume|generated (such|so) that").is_match(&whole)
            || (order && !has(&["sorted", "descending"]))
            || (unique && !has(&["distinct", "bst"]))
            || (names_search_tree(&given) && !has(&["bst"]))
            || pattern!(r"non-?overlapping|disjoint|\b(complete|perfect|full) binary|\ba valid\b")
                .is_match(&given)
            || (has_edges
                && network.is_match(if whole.starts_with("there ") {
                    &whole
                } else {
                    &given
                }))
    };
    sentences(&statement.task)
        .filter(is_promise)
        .map(|sentence| sentence.trim_end_matches('.').to_owned())
        .collect()
}
