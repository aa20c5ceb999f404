//! The words of a problem's story, where their place in a sentence shows that they change nothing.

use regex_lite::Captures;

use super::characters::{class_of, is_literal};
use super::scope::{Scope, root_of};
use super::tokens::{NAME, NUMBER, QUOTED, Token, UNKNOWN, VERBS, has, is_limited, stem};
use crate::pattern::pattern;
use floodmark_model::value::Type;

impl Scope<'_> {
    /// The flat arrays whose elements the statement describes with `word`, as in "`at[i]` is the time of the ith bus".
    fn described_by(&self, word: &str) -> Vec<&str> {
        let naming = pattern!(
            r"(?:array|list) of ((?:\w+ ){0,2}?\w+s),? (?:named |called )?(\w+)|(\w+)\[[ij]\] (?:is|represents|denotes) ((?:\w+ ?){1,7})"
        );
        let owner = |found: Captures| {
            let (words, name) = found
                .get(1)
                .zip(found.get(2))
                .or(found.get(4).zip(found.get(3)))?;
            let param = &self.variables[self.position(name.as_str())?];
            let mut words = words.as_str().split(' ').take_while(|it| *it != "and");
            (param.ty.depth() == 1 && words.any(|it| stem(it) == stem(word)))
                .then_some(param.name.as_str())
        };
        naming.captures_iter(self.text).filter_map(owner).collect()
    }

    /// What the word at `at` does. A `part` is some piece of text, of which only an alphabet can be said.
    fn role(&self, tokens: &[Token], at: usize) -> Option<&'static str> {
        let (word, next) = (&tokens[at], tokens.get(at + 1).unwrap_or(&tokens[at]));
        let kind = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |it| it.kind);
        let (before, later) = (kind(at.checked_sub(1)), &tokens[at + 1..]);
        let opens = at == 0 || at == 1 && ["all", "not"].contains(&before);
        let lists = later
            .iter()
            .any(|it| it.kind == QUOTED || class_of(it).is_some());
        let owner = self.type_of(&next.text).filter(|_| next.kind == NAME);
        let is_a_noun = [UNKNOWN, "path", "node", "depth", "weight", "times"].contains(&word.kind);
        // Only where nothing is counted, since "each box has 9 apples" counts no elements.
        let is_of_values = has(
            tokens,
            &[
                "distinct",
                "same",
                "repeat",
                "sorted",
                "rising",
                "falling",
                "increasing",
                "decreasing",
            ],
        ) && tokens.iter().all(|it| it.kind != NUMBER || it.text == "2");
        let describes = |name: &&str| {
            tokens
                .iter()
                .any(|it| it.kind == NAME && root_of(&it.text) == *name)
                || self.sized().len() == 1
        };
        if is_a_noun
            && is_of_values
            && self.described_by(&word.text).iter().any(describes)
            && (word.kind != "times" || !is_literal(&tokens[at.max(1) - 1]))
        {
            return Some("thing");
        }
        // "Each path in `folder`".
        if owner.is_some_and(|ty| *ty.leaf() == Type::Str) && opens && is_a_noun && lists {
            return Some("part");
        }
        // "No two athletes have the same score".
        if let [verb, relation, what, ..] = later
            && [UNKNOWN, "node"].contains(&word.kind)
            && (before == "all" || at > 0 && is_literal(&tokens[at - 1]))
            && ["has", "same", "some"].contains(&verb.kind)
            && [verb.kind, relation.kind]
                .iter()
                .any(|it| ["same", "distinct"].contains(it))
            && [relation.kind, what.kind]
                .iter()
                .any(|it| [NAME, "couple"].contains(it))
        {
            return Some("item");
        }
        let is_the_verb = !has(tokens, &VERBS) && at > 0;
        match (word.kind, next.kind) {
            // "It never adds the same road twice".
            (UNKNOWN, "same") if is_the_verb && has(later, &["times"]) => Some("has"),
            // "`s` relies on digits alone".
            (UNKNOWN, _) if is_the_verb && before == NAME && lists && is_limited(tokens) => {
                Some("has")
            }
            // "The moves 'L' and 'R'".
            (UNKNOWN, QUOTED) if word.text.ends_with('s') && has(&tokens[..at], &VERBS) => {
                Some("mark")
            }
            // "Every message is lowercase".
            (UNKNOWN, "is" | "has") if opens && lists => Some("part"),
            _ => None,
        }
    }

    pub fn with_roles(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        // "The same rank and suit" is one pair.
        if let [.., relation, one, joint, other] = &tokens[..]
            && [relation.kind, one.kind, joint.kind, other.kind] == ["same", NAME, "and", NAME]
            && has(&tokens, &["not"])
        {
            // A rule compares two arrays, or the first two columns of one.
            let has_a_rule = [one, other]
                .iter()
                .all(|it| !pattern!(r"\]\[[2-9]").is_match(&it.text));
            tokens.insert(
                tokens.len() - 3,
                Token::new(if has_a_rule { "couple" } else { UNKNOWN }, ""),
            );
        }
        for at in 0..tokens.len() {
            tokens[at].kind = self.role(&tokens, at).unwrap_or(tokens[at].kind);
        }
        tokens
    }
}
