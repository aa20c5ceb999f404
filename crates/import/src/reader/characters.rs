//! The set of characters that a list such as "lowercase letters, digits and '.'" stands for.

use std::collections::BTreeSet;

use super::tokens::{NUMBER, QUOTED, Token, has};
use crate::pattern::pattern;

pub type Characters = BTreeSet<char>;

/// A `mark` is a word such as "operator", which needs its characters spelt out.
const CLASSES: [(&str, &str); 16] = [
    ("alphabetic", "a-zA-Z"),
    ("alphanumeric", "a-zA-Z0-9"),
    ("hexadecimal", "0-9a-fA-F"),
    ("vowel", "aeiou"),
    ("lowercase", "a-z"),
    ("uppercase", "A-Z"),
    ("digit", "0-9"),
    ("ascii", " -~"),
    ("space", " "),
    ("binary", "01"),
    ("bracket", "()"),
    ("squared", "[]"),
    ("curly", "{}"),
    ("symbol", "!-/:-@[-`{-~"),
    ("mark", ""),
    ("letter", "a-zA-Z"),
];

pub fn is_literal(token: &Token) -> bool {
    [NUMBER, QUOTED].contains(&token.kind)
}

/// The characters that a word names. "Letters" does, and "characters" does not.
pub fn class_of(token: &Token) -> Option<Characters> {
    let kind = match (token.kind, &token.text.to_lowercase()[..]) {
        ("letter", text) if !pattern!("^(letter|alpha)").is_match(text) => return None,
        ("bracket", "square") => "squared",
        ("bracket", "curly" | "brace" | "braces") => "curly",
        (kind, _) => kind,
    };
    Some(parsed(CLASSES.iter().find(|it| it.0 == kind)?.1))
}

/// The characters of an alphabet as `chars` lists it.
pub fn parsed(mut listed: &str) -> Characters {
    let mut all = Characters::new();
    while let Some(found) = pattern!("^(.)(?:-(.))?").captures(listed) {
        let ends = Vec::from_iter(found[0].chars());
        all.extend(ends[0]..=ends[ends.len() - 1]);
        listed = &listed[found[0].len()..];
    }
    all
}

/// An alphabet in one spelling, however it was said: lowercase, uppercase, digits, the rest, and last `-`.
pub fn listed(all: &Characters) -> String {
    if *all == parsed(" -~") {
        return " -~".to_owned();
    }
    let mut letters = Vec::from_iter(all.iter().copied());
    letters.sort_by_key(|it| {
        (
            !it.is_alphanumeric(),
            it.is_numeric(),
            it.is_uppercase(),
            *it == '-',
        )
    });
    let goes_on = |a: &char, b: &char| {
        a.is_alphanumeric() && b.is_alphanumeric() && *a as u32 + 1 == *b as u32
    };
    let shortened = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => String::from_iter(run),
    };
    letters.chunk_by(goes_on).map(shortened).collect()
}

/// A regular expression's class for these characters, without its brackets.
pub fn escaped(all: &Characters) -> String {
    let special = pattern!(r"[\[\]\\^&~]");
    special.replace_all(&listed(all), r"\$0").into_owned()
}

fn spelt(token: &Token) -> Option<Characters> {
    match token.kind {
        QUOTED if token.text.starts_with("'\\") => {
            token.text.chars().nth_back(1).map(|it| [it].into())
        }
        QUOTED => Some(token.text.get(1..token.text.len() - 1)?.chars().collect()),
        _ => (token.kind == NUMBER && token.text.len() == 1).then(|| token.text.chars().collect()),
    }
}

/// All that `said` lists. A class gives way to what narrows it, as in "lowercase letters, a to j".
pub fn of(said: &[Token]) -> Option<Characters> {
    let (mut all, mut classes, mut at) = (Characters::new(), Vec::new(), 0);
    while let Some(token) = said.get(at) {
        let before = said[..at].last().map_or("", |it| it.kind);
        if let [low, joint, high, ..] = &said[at..]
            && is_literal(low)
            && is_literal(high)
            && (joint.kind == "to" || joint.kind == "and" && before == "between")
        {
            let code = |it: &Token| {
                it.text
                    .parse::<u8>()
                    .ok()
                    .filter(|_| has(said, &["ascii"]))
                    .map(char::from)
            };
            let [low, high] = [low, high].map(|it| {
                code(it)
                    .filter(|it| *it >= ' ')
                    .or_else(|| spelt(it).filter(|it| it.len() == 1)?.pop_first())
            });
            all.extend(low?..=high?);
            at += 2;
        } else if is_literal(token) {
            all.extend(spelt(token)?);
        } else if let Some(mut class) = class_of(token) {
            if before == "lowercase" || before == "uppercase" {
                classes.pop();
                class.retain(|it| {
                    !it.is_alphabetic() || it.is_lowercase() == (before == "lowercase")
                });
            }
            let is_spelt_out =
                before == QUOTED || said.get(at + 1).is_some_and(|it| it.kind == QUOTED);
            if !is_spelt_out {
                classes.push(class);
            }
        }
        at += 1;
    }
    let is_narrowed = |class: &&Characters| {
        !class.is_disjoint(&all)
            || classes
                .iter()
                .any(|it| it != *class && !it.is_empty() && it.is_subset(class))
    };
    let wide = Vec::from_iter(classes.iter().filter(|it| !is_narrowed(it)));
    let is_complete = !all.is_empty() || wide.iter().all(|it| !it.is_empty());
    all.extend(wide.into_iter().flatten());
    (is_complete && !all.is_empty()).then_some(all)
}
