//! Clauses that list the values or the characters that are allowed.

use super::clauses::Readings;
use super::subjects::{Subject, deeper, root_of};
use super::words::{NUMBER, QUOTED, Token, has};
use crate::pattern::pattern;
use floodmark_model::value::{Type, Value};

const CLASSES: [(&str, &str); 9] = [
    ("lowercase", "a-z"),
    ("uppercase", "A-Z"),
    ("digit", "0-9"),
    ("ascii", " -~"),
    ("space", " "),
    ("binary", "01"),
    ("bracket", "()"),
    ("symbol", "!-/:-@[-`{-~"),
    ("mark", ""),
];

fn is_literal(token: &Token) -> bool {
    [NUMBER, QUOTED].contains(&token.kind)
}

fn unquoted(token: &Token) -> &str {
    let inside = (token.kind == QUOTED).then(|| token.text.get(1..token.text.len() - 1));
    inside.flatten().unwrap_or(&token.text)
}

/// The characters that a clause allows, as `chars` lists them.
fn letters(clause: &[Token], subject: &Subject) -> Option<String> {
    let (mut ranges, mut singles, mut at) = (String::new(), String::new(), 0);
    while let Some(token) = clause.get(at) {
        let follows_between = at > 0 && clause[at - 1].kind == "between";
        if let [low, joint, high, ..] = &clause[at..]
            && is_literal(low)
            && is_literal(high)
            && (joint.kind == "to" || joint.kind == "and" && follows_between)
        {
            let range = format!("{}-{}", unquoted(low), unquoted(high));
            ranges += (range.len() == 3).then_some(&range)?;
            at += 2;
        } else if is_literal(token) {
            singles += (token.kind == QUOTED || token.text.len() == 1).then(|| unquoted(token))?;
        } else if let Some((kind, class)) = CLASSES.iter().find(|(kind, _)| *kind == token.kind) {
            // In "the digits '0' and '1'" the word stands for no others.
            let own = clause[at..]
                .split(|it| ["and", "or"].contains(&it.kind))
                .next()?;
            let is_spelt_out =
                own.iter().any(is_literal) || *kind == "symbol" && has(clause, &[QUOTED]);
            ranges += if is_spelt_out {
                ""
            } else {
                (*kind != "mark").then_some(class)?
            };
        }
        at += 1;
    }
    let says_letters = clause
        .iter()
        .any(|it| it.kind == "letter" && pattern!("^(letter|alphabet)").is_match(&it.text));
    let names_some = |text: &str| text.contains(char::is_alphabetic);
    let is_one_mark = clause
        .windows(2)
        .any(|it| it[0].kind == QUOTED && it[1].kind == "letter");
    if says_letters && !names_some(&ranges) && !names_some(&singles) && !is_one_mark {
        ranges += "a-zA-Z";
    }
    if clause.iter().any(|it| it.text == "words") && subject.is("text") {
        singles.push(' ');
    }
    if singles.contains('-') {
        singles = singles.replace('-', "") + "-";
    }
    Some(ranges + &singles).filter(|it| !it.is_empty())
}

/// The rule as a list of whole values, and as an alphabet, where the subject allows each.
fn rules(clause: &[Token], subject: &Subject) -> [Option<String>; 2] {
    let (path, ty) = (&subject.path, subject.ty);
    let items = Vec::from_iter(
        clause
            .iter()
            .filter(|it| is_literal(it))
            .map(|it| it.text.as_str()),
    );
    let has_class = clause.iter().any(|it| {
        CLASSES.iter().any(|(kind, _)| *kind == it.kind)
            || it.kind == "letter" && it.text.starts_with("letter")
    });
    let is_in_a_string = *subject.root_type.leaf() == Type::Str
        && (*ty == Type::Char
            || has(clause, &["has"])
                && items.iter().any(|it| it.starts_with('\'') || it.len() < 4));
    let has_range = has(clause, &["between"])
        || clause
            .windows(2)
            .any(|it| is_literal(&it[0]) && it[1].kind == "to");
    let is_a_list = items.len() > 1 && !has_class && !has_range && !is_in_a_string;
    let list = is_a_list.then(|| format!("{} in [{}]", deeper(path, ty.depth()), items.join(", ")));
    let is_text = matches!(ty.leaf(), Type::Str | Type::Char);
    let alphabet = letters(clause, subject).filter(|_| is_text).map(|letters| {
        match pattern!(r"\[(\d+)\]$").captures(path) {
            Some(place) if *ty == Type::Char && *subject.root_type.leaf() == Type::Str => {
                let class = pattern!(r"[\[\]\\^&~]").replace_all(&letters, r"\$0");
                let negation = if has(clause, &["not"]) && !has(clause, &["except"]) {
                    "^"
                } else {
                    ""
                };
                let form = Value::text(&format!(".{{{}}}[{negation}{class}].*", &place[1]));
                format!("matches({}, {form})", root_of(path))
            }
            // What is said of one column is not said of the rest.
            Some(_) => format!("chars({path}) in {}", Value::text(&letters)),
            None => format!("chars({}) in {}", root_of(path), Value::text(&letters)),
        }
    });
    [list, alphabet]
}

pub fn readings(clause: &[Token], subjects: &[Subject], may_choose: bool) -> Readings {
    let is_listed = |it: &Token| {
        is_literal(it)
            || ["or", "word"].contains(&it.kind)
            || it.kind == "same" && clause.iter().any(is_literal)
            || CLASSES.iter().any(|(kind, _)| *kind == it.kind)
    };
    let is_one_place = |it: &Subject| {
        *it.ty == Type::Char && it.is("text") && !it.path.contains("[i]") && it.path.ends_with(']')
    };
    // "Nothing but digits" lists them all, wherever the verb stands.
    let negations = Vec::from_iter(
        clause
            .iter()
            .map(|it| it.kind)
            .filter(|it| ["not", "except"].contains(it)),
    );
    let before_the_list = clause.iter().take_while(|it| it.kind != "except");
    let is_exhaustive = negations == ["not", "except"] && !before_the_list.clone().any(is_listed);
    let suits = |subject: &&Subject| {
        clause.iter().all(|it| {
            is_listed(it)
                || is_exhaustive && ["not", "except", "may"].contains(&it.kind)
                || it.kind == "has" && subject.is("collection")
                || it.kind == "not" && is_one_place(subject)
                || subject.suits(it.kind)
        })
    };
    let suited = Vec::from_iter(subjects.iter().filter(suits));
    // "The brackets are valid" does not say that there is nothing else.
    let verb = clause
        .iter()
        .position(|it| ["is", "has"].contains(&it.kind));
    let opens_with_its_list = verb.is_some_and(|at| {
        !clause[at..]
            .iter()
            .any(|it| is_listed(it) || it.kind == "letter")
    });
    let is_of_all = has(clause, &["all"]) && has(clause, &["string"]);
    let is_clear = if may_choose {
        suited.len() == 1 || is_of_all
    } else {
        suited.len() == subjects.len()
    };
    let only_says_what_occurs = has(clause, &["there"])
        || verb.is_none() && has(clause, &["occurs"])
        || opens_with_its_list;
    if !is_clear || suited.is_empty() || only_says_what_occurs && !is_exhaustive {
        return Vec::new();
    }
    let both = Vec::from_iter(suited.iter().map(|subject| rules(clause, subject)));
    let reading = |which: usize| both.iter().map(|it| it[which].clone()).collect();
    (0..2).filter_map(reading).collect()
}
