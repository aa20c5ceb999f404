//! Clauses that list the values or the characters that are allowed.

use super::clauses::Readings;
use super::subjects::{Subject, deeper, root_of};
use super::words::{NUMBER, QUOTED, Token, has, speaks_of_several};
use crate::pattern::pattern;
use floodmark_model::value::{Type, Value};

const CLASSES: [(&str, &str); 11] = [
    ("hexadecimal", "0-9a-fA-F"),
    ("vowel", "aeiou"),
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
            let class = match &token.text.to_lowercase()[..] {
                "square" => "[]",
                "curly" | "brace" | "braces" => "{}",
                _ => class,
            };
            // In "lowercase vowels" the first word only says which.
            let is_an_adjective = has(&own[1..], &["vowel"]) && *kind == "lowercase"
                || *kind == "ascii"
                    && (has(clause, &["lowercase", "uppercase", "digit"])
                        && !has(clause, &["and", "or"])
                        || own.iter().any(|it| it.text.starts_with("letter")));
            if !is_spelt_out && !is_an_adjective && (class.is_empty() || !ranges.contains(class)) {
                ranges += (*kind != "mark").then_some(class)?;
            }
        }
        at += 1;
    }
    let says_letters = clause
        .iter()
        .any(|it| it.kind == "letter" && pattern!("(?i)^(letter|alpha)").is_match(&it.text));
    let names_some = |text: &str| text.contains(char::is_alphabetic);
    let is_one_mark = clause
        .windows(2)
        .any(|it| it[0].kind == QUOTED && it[1].kind == "letter");
    if says_letters && !names_some(&ranges) && !names_some(&singles) && !is_one_mark {
        ranges += "a-zA-Z";
    }
    if clause
        .iter()
        .any(|it| it.kind == "word" && (it.text == "words" || clause[0].kind == "all"))
        && subject.is("text")
    {
        singles.push(' ');
    }
    if singles.contains('-') {
        singles = singles.replace('-', "") + "-";
    }
    Some(ranges + &singles).filter(|it| !it.is_empty())
}

/// A regular expression's class for the characters that `letters` lists.
pub fn class(letters: &str) -> String {
    pattern!(r"[\[\]\\^&~]")
        .replace_all(letters, r"\$0")
        .into_owned()
}

/// The rule for "has no spaces" or "starts with a digit", which list characters but give no alphabet.
fn form(clause: &[Token], subject: &Subject) -> Option<String> {
    let is_listed =
        |it: &Token| it.kind == QUOTED || CLASSES.iter().any(|(kind, _)| *kind == it.kind);
    let is_plain = |it: &&Token| {
        !is_listed(it) && !["or", "and"].contains(&it.kind) && !subject.suits(it.kind)
    };
    let says = Vec::from_iter(clause.iter().filter(is_plain).map(|it| it.kind));
    let first = clause.iter().position(is_listed)?;
    let is_one_each = clause
        .iter()
        .all(|it| it.kind != QUOTED || it.text.len() == "'a'".len());
    let goes_on = has(&clause[first..], &["has", "is"]);
    let opens_with_them = clause[first..]
        .iter()
        .any(|it| ["start", "end", "not"].contains(&it.kind));
    (subject.is("strings") && is_one_each && !opens_with_them && !goes_on).then_some(())?;
    let letters = class(&letters(clause, subject)?);
    let form = match says[..] {
        ["not"] | ["not", "has"] | ["has", "not"] if !has(clause, &["is", "all"]) => {
            format!("[^{letters}]*")
        }
        ["start"] => format!("[{letters}].*"),
        ["end"] => format!(".*[{letters}]"),
        ["start", "end"] => format!("[{letters}](.*[{letters}])?"),
        _ => return None,
    };
    Some(format!(
        "matches({}, {})",
        root_of(&subject.path),
        Value::text(&form)
    ))
}

/// The whole numbers of "-2, -1, or from 1 to 9".
fn spelt_out(clause: &[Token]) -> Option<Vec<String>> {
    /// A longer list would be no clearer than its range.
    const MAX_VALUES: i64 = 30;
    let at = clause.iter().position(|it| it.kind == "between")?;
    let numbers = |said: &[Token]| {
        let numbers = said
            .iter()
            .filter(|it| is_literal(it))
            .map(|it| it.text.parse().ok());
        numbers.collect::<Option<Vec<i64>>>()
    };
    let (singles, [low, high]) = (
        numbers(&clause[..at])?,
        numbers(&clause[at..])?.try_into().ok()?,
    );
    let is_so =
        !singles.is_empty() && has(&clause[..at], &["or"]) && high.checked_sub(low)? < MAX_VALUES;
    is_so.then(|| {
        singles
            .into_iter()
            .chain(low..=high)
            .map(|it| it.to_string())
            .collect()
    })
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
    let list = list.or(spelt_out(clause)
        .filter(|_| ty.leaf().is_number())
        .map(|all| format!("{} in [{}]", deeper(path, ty.depth()), all.join(", "))));
    let is_text = matches!(ty.leaf(), Type::Str | Type::Char);
    let alphabet = letters(clause, subject).filter(|_| is_text).map(|letters| {
        match pattern!(r"\[(\d+)\]$").captures(path) {
            Some(place) if *ty == Type::Char && *subject.root_type.leaf() == Type::Str => {
                let class = class(&letters);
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
    let mut before_the_list = clause.iter().take_while(|it| it.kind != "except");
    let is_exhaustive = negations == ["not", "except"]
        && before_the_list.all(|it| !is_listed(it) || ["symbol", "word", "or"].contains(&it.kind));
    let from = clause
        .iter()
        .position(|it| it.kind == "except")
        .filter(|_| is_exhaustive);
    if let [only] = subjects
        && let Some(rule) = form(clause, only)
    {
        return vec![vec![rule]];
    }
    let suits = |subject: &&Subject| {
        clause.iter().all(|it| {
            is_listed(it)
                || is_exhaustive && ["not", "except", "may"].contains(&it.kind)
                || it.text == "limited"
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
    let is_of_all =
        has(clause, &["all"]) && has(clause, &["string", "array"]) || speaks_of_several(clause);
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
    let is_kept =
        |(at, it): &(usize, &Token)| it.kind != "symbol" || from.is_none_or(|from| *at > from);
    let listing = Vec::from_iter(
        clause
            .iter()
            .enumerate()
            .filter(is_kept)
            .map(|(_, it)| it.clone()),
    );
    let both = Vec::from_iter(suited.iter().map(|subject| rules(&listing, subject)));
    let reading = |which: usize| both.iter().map(|it| it[which].clone()).collect();
    (0..2).filter_map(reading).collect()
}
