//! Makes one number, bound or range of each amount in a sentence.

use super::characters::{self, is_literal};
use super::counts::{is_digits, with_counts};
use super::scope::{Scope, root_of};
use super::tokens::{BOUNDS, NAME, NUMBER, Token, UNKNOWN, VERBS, has};
use crate::pattern::pattern;

pub const MEASURES: [&str; 6] = ["length", "count", "sum", "depth", "maximum", "minimum"];
const NOUNS: [&str; 9] = [
    "item", "number", "letter", "word", "node", "array", "list", "string", "tree",
];

/// The arithmetic for "the length of the array" or "the number of different words".
fn measure(scope: &Scope, said: &[Token]) -> Option<String> {
    // "The array's length" names its measure last.
    let (first, rest) = said
        .split_last()
        .filter(|it| it.0.kind == "length")
        .or(said.split_first())?;
    if let [digit, number] = rest
        && [first.kind, digit.kind, number.kind] == ["count", "digit", NUMBER]
    {
        return Some(format!("digits({})", number.text));
    }
    let names = Vec::from_iter(rest.iter().filter(|it| it.kind == NAME));
    let sized = scope.sized();
    let owner = match (&names[..], &sized[..]) {
        ([named], _) => &scope.variables[scope.position(root_of(&named.text))?],
        ([], [only]) => only,
        _ => return None,
    };
    let (name, is_deep) = (&owner.name, owner.ty.depth() > 1);
    // The words of one string are not its elements, and nor are the letters of several strings.
    let is_its_element = |kind: &str| match kind {
        "word" => owner.ty.depth() > 0,
        "letter" => owner.ty.depth() == 0,
        "item" | "number" => !is_deep,
        _ => kind == NAME || kind == "grid" || NOUNS.contains(&kind),
    };
    let others = rest
        .iter()
        .map(|it| it.kind)
        .filter(|it| !is_its_element(it));
    let is_whole = names.iter().all(|it| it.text == *name);
    match (first.kind, &Vec::from_iter(others)[..]) {
        ("length", []) if !pattern!("(?i)^(len|size)").is_match(&first.text) => None,
        ("length" | "count", []) | ("count", ["row"]) if is_whole => Some(format!("{name}.length")),
        ("count", ["column"]) => Some(format!("{name}[0].length")),
        ("count", ["distinct"]) => Some(format!("different({name})")),
        ("sum", []) => Some(format!("sum({name})")),
        _ => None,
    }
}

/// Makes one number of a measure that is a bound, as in "at most the length of the array".
fn with_measures_as_numbers(scope: &Scope, tokens: &mut Vec<Token>) {
    for at in (1..tokens.len()).rev() {
        let is_a_range =
            has(&tokens[..at], &["between"]) && at > 1 && tokens[at - 2].kind == NUMBER;
        let before = tokens[at - 1].kind;
        let is_a_bound =
            BOUNDS.contains(&before) || before == "to" || before == "and" && is_a_range;
        // "At most, in total" has no measure for a bound.
        if tokens[at].kind == "sum" && !["sum", "total"].contains(&tokens[at].text.as_str()) {
            continue;
        }
        let end = (at..tokens.len())
            .find(|end| tokens[*end].kind == "and")
            .unwrap_or(tokens.len());
        let less_one = end > at + 2 && tokens[end - 2].text == "'-'" && tokens[end - 1].text == "1";
        let words = &tokens[at..if less_one { end - 2 } else { end }];
        if let Some(amount) = measure(scope, words).filter(|_| is_a_bound) {
            let amount = amount + if less_one { " - 1" } else { "" };
            tokens.splice(at..end, [Token::new(NUMBER, &amount)]);
        } else if BOUNDS.contains(&before)
            && has(&words[..words.len().min(1)], &MEASURES)
            && words[0].text != tokens[at - 1].text
        {
            // Left as it is, the bound's measure would be taken for the subject's.
            tokens[at].kind = UNKNOWN;
        }
    }
}

/// Makes one range of "at least 1 element and at most 9", so that both numbers count the same thing.
fn with_ranges(tokens: &mut Vec<Token>) {
    for at in (1..tokens.len()).rev() {
        let limits = [("under", "least"), ("over", "most")];
        if tokens[at - 1].kind == NUMBER
            && BOUNDS.contains(&tokens[at].kind)
            && tokens[at].text == "or"
            && !has(&tokens[..at], &["over", "under"])
        {
            tokens.swap(at - 1, at);
        } else if BOUNDS.contains(&tokens[at].kind)
            && tokens[at].text == "or"
            && has(&tokens[..at], &["not"])
            && has(&tokens[..at], &["over", "under"])
        {
            // In "never below 1 or above 9" the "or" joins.
            let strict = if tokens[at].kind == "least" {
                "over"
            } else {
                "under"
            };
            tokens.splice(at..=at, [Token::new("or", ""), Token::new(strict, "")]);
        } else if tokens[at].kind == "square" && ["all", NUMBER].contains(&tokens[at - 1].kind) {
            tokens[at].kind = "cell";
        } else if let Some((_, kind)) = limits.iter().find(|it| it.0 == tokens[at].kind)
            && (tokens[at - 1].text.eq_ignore_ascii_case("no")
                || tokens[at - 1].kind == "not"
                    && has(&tokens[at + 1..tokens.len().min(at + 2)], &[NUMBER])
                    && !has(&tokens[at..], &["times"]))
        {
            tokens.splice(at - 1..=at, [Token::new(kind, "")]);
        } else if tokens[at].kind == NUMBER
            && ["maximum", "minimum"].contains(&tokens[at - 1].kind)
            && (is_digits(&tokens[at])
                || tokens[at].text.contains('^')
                || !has(&tokens[at + 1..], &["is"]))
        {
            tokens[at - 1].kind = if tokens[at - 1].kind == "maximum" {
                "most"
            } else {
                "least"
            };
        }
    }
    let bound = |kind: &str| {
        let is_it = |pair: &[Token]| pair[0].kind == kind && pair[1].kind == NUMBER;
        tokens.windows(2).position(is_it)
    };
    let (Some(low), Some(high)) = (bound("least"), bound("most")) else {
        return;
    };
    let (first, second) = (low.min(high), low.max(high));
    let between = &tokens[first + 2..second];
    let Some(joint) = between.iter().position(|it| it.kind == "and") else {
        return;
    };
    let (nouns, after) = (&between[..joint], &tokens[second + 2..]);
    let is_a_noun = |it: &Token| {
        NOUNS.contains(&it.kind)
            || ["row", "column", "length", "times", "call", "edge", "digit"].contains(&it.kind)
    };
    let has_another = nouns
        .first()
        .zip(after.first())
        .is_some_and(|(a, b)| a.kind != b.kind && is_a_noun(b));
    if nouns.iter().all(is_a_noun)
        && between[joint..].iter().all(|it| it.kind == "and")
        && !has_another
        && !has(&tokens[..first], &["not"])
    {
        let range = [
            Token::new("between", ""),
            tokens[low + 1].clone(),
            Token::new("to", ""),
            tokens[high + 1].clone(),
        ];
        let merged = [&range, nouns].concat();
        tokens.splice(first..second + 2, merged);
    }
}

/// Drops the count of "the first three letters, 'a' to 'c'", which its list gives anyway.
fn without_counts_of_lists(tokens: &mut Vec<Token>) {
    let nouns = "letter lowercase uppercase digit vowel symbol mark string word item number distinct unknown";
    for at in (1..tokens.len()).rev() {
        let named = tokens[at + 1..]
            .iter()
            .take_while(|it| nouns.split(' ').any(|noun| noun == it.kind))
            .count();
        let rest = &tokens[at + 1 + named..];
        let list = rest
            .iter()
            .take_while(|it| is_literal(it) || ["and", "or", "to"].contains(&it.kind));
        let size = match rest.iter().any(|it| it.kind == "to") {
            true => characters::of(&Vec::from_iter(list.cloned())).map_or(0, |it| it.len()),
            false => list.filter(|it| is_literal(it)).count(),
        };
        if named > 0
            && size > 1
            && tokens[at].text == size.to_string()
            && !BOUNDS.contains(&tokens[at - 1].kind)
        {
            let is_led = tokens[at - 1].kind == "start" || tokens[at - 1].text == "1";
            tokens.drain(at - usize::from(is_led)..=at);
            return;
        }
    }
}

/// `tokens` with each amount as one number, marked by what it does.
pub fn marked(scope: &Scope, mut tokens: Vec<Token>) -> Vec<Token> {
    tokens.dedup_by(|a, b| a.kind == "and" && b.kind == "and");
    // "Together" makes a total of an amount, and widens what may not repeat. It changes nothing else.
    let is_of_repeats =
        has(&tokens, &["distinct", "repeat", "same", "times"]) && !has(&tokens, &["count"]);
    let matters = (is_of_repeats || has(&tokens, &[NUMBER])) && !has(&tokens, &["call"]);
    tokens.retain(|it| it.kind != "together" || matters);
    for token in tokens
        .iter_mut()
        .filter(|it| it.kind == "together" && !is_of_repeats)
    {
        token.kind = "sum";
    }
    // "It can have up to 9" is a limit, where "it can have 9" only permits.
    let kinds = Vec::from_iter(tokens.iter().map(|it| it.kind));
    let is_a_limit = |kind: &str| ["most", "between"].contains(&kind);
    let limits = |it: &[&str]| {
        it[0] == "may" && (is_a_limit(it[1]) || VERBS.contains(&it[1]) && is_a_limit(it[2]))
    };
    if let Some(at) = kinds
        .windows(3)
        .position(limits)
        .filter(|_| kinds.contains(&NUMBER))
    {
        tokens[at].kind = "is";
    }
    without_counts_of_lists(&mut tokens);
    with_measures_as_numbers(scope, &mut tokens);
    with_ranges(&mut tokens);
    with_counts(tokens)
}
