//! Tells a number that counts something from one that is a value.

use super::tokens::{BOUNDS, COUNTED, NAME, NUMBER, QUOTED, Token, UNKNOWN, has};

pub fn is_digits(token: &Token) -> bool {
    token.kind == NUMBER && token.text.parse::<i64>().is_ok()
}

/// Whether the number at `at` is a value, as in "0 appears once", and not a count, as in "one appears once".
fn opens_with_a_value(tokens: &[Token], at: usize) -> bool {
    let is_a_noun = |it: &Token| ["item", "number"].contains(&it.kind);
    tokens[..at].iter().all(is_a_noun)
        && (at > 0 || tokens[at].text != "1")
        && has(tokens, &["times"])
}

/// Whether these say what some elements are, as in "cells are 'S'".
fn ends_with_a_value(tokens: &[Token]) -> bool {
    let [noun, links @ .., value] = tokens else {
        return false;
    };
    ["item", "number", "letter", "cell"].contains(&noun.kind)
        && links.iter().all(|it| {
            [
                "is", "has", "some", "same", "to", "grid", "array", "string", NAME,
            ]
            .contains(&it.kind)
        })
        && has(links, &["is", "has", "same"])
        && (value.kind == QUOTED || is_digits(value))
}

/// Marks the numbers that count something, as in "at most 5 words" and "one 'S'".
pub fn with_counts(mut tokens: Vec<Token>) -> Vec<Token> {
    for at in (0..tokens.len().saturating_sub(1)).rev() {
        let before = tokens[..at].last().map_or("", |it| it.kind);
        let is_amount = !["", "not", "all", "except", "between", "same", "or"].contains(&before);
        let things = "thing item number letter word string node row cell distinct digit column lowercase uppercase bracket edge";
        match (tokens[at].kind, tokens[at + 1].kind) {
            // The two of "no two values" is no value, and no rule may have it.
            (NUMBER, next)
                if tokens[at].text == "2"
                    && has(&tokens[..at], &["not"])
                    && !BOUNDS.contains(&before)
                    && (next == NAME || things.split(' ').any(|it| it == next)) =>
            {
                tokens[at].kind = "2"
            }
            (NUMBER, "item" | "number" | "letter" | "node")
                if before == "not" && tokens[at].text != "0" =>
            {
                tokens[at].kind = UNKNOWN;
            }
            (NUMBER, _) if before == "sides" || at > 1 && tokens[at - 2].kind == "sides" => {}
            (QUOTED, "occurs" | "mark" | "letter") if has(&tokens[at..], &["times"]) => {
                tokens[at].kind = COUNTED
            }
            (NUMBER, "occurs") if is_digits(&tokens[at]) && opens_with_a_value(&tokens, at) => {
                tokens[at].kind = COUNTED;
            }
            (NUMBER, NUMBER | QUOTED)
                if !has(&tokens[at + 2..tokens.len().min(at + 3)], &["to", "times"]) =>
            {
                tokens[at + 1].kind = COUNTED;
                if tokens.get(at + 2).is_some_and(|it| it.kind == "count") {
                    tokens.remove(at + 2);
                }
                tokens.insert(at + 1, Token::new("count", ""));
            }
            (NUMBER, _) if (is_amount || at == 0) && ends_with_a_value(&tokens[at + 1..]) => {
                let last = tokens.len() - 1;
                tokens[last].kind = COUNTED;
                tokens.insert(at + 1, Token::new("count", ""));
            }
            (NUMBER, "space") if tokens[at].text == "2" && !has(&tokens[..at], &["not"]) => {
                tokens[at].kind = UNKNOWN
            }
            // "Two of the values are equal" says of neither that it is 2.
            (NUMBER, "item" | "number" | "letter" | NAME) if at == 0 && is_digits(&tokens[0]) => {
                tokens[0].kind = ["1", "2"]
                    .into_iter()
                    .find(|it| *it == tokens[0].text)
                    .unwrap_or(UNKNOWN);
            }
            // "Not all zeros" allows some.
            ("all", NUMBER | QUOTED)
                if tokens[at].text == "all" && has(&tokens[..at], &["not"]) =>
            {
                tokens[at].kind = UNKNOWN
            }
            (NUMBER, next) if is_amount && things.split(' ').any(|it| it == next) => {
                tokens.insert(at + 1, Token::new("count", ""));
            }
            _ => {}
        }
    }
    tokens
}
