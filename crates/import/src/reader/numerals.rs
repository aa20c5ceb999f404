//! Numbers as people write them.

use regex_lite::Captures;

use super::scope::Scope;
use crate::pattern::pattern;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
    fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES: [(&str, u128); 4] = [
    ("hundred", 100),
    ("thousand", 1_000),
    ("million", 1_000_000),
    ("billion", 1_000_000_000),
];

/// The value of a word from "zero" to "nineteen".
pub fn unit(word: &str) -> Option<usize> {
    UNITS.split_whitespace().position(|it| it == word)
}

/// The value of "twenty-six" or "a hundred thousand".
fn spelt(words: &str) -> Option<u128> {
    let mut value = 0u128;
    for word in words.to_lowercase().split([' ', '-']) {
        let tens = TENS
            .split(' ')
            .position(|it| it == word)
            .map(|at| 10 * (at + 2));
        value = match SCALES.iter().find(|(name, _)| *name == word) {
            Some((_, scale)) => value.max(1).checked_mul(*scale)?,
            None if word == "a" => 1,
            None => value + unit(word).or(tens).or(word.parse().ok())? as u128,
        };
    }
    Some(value)
}

/// `sentence` with "a thousand", "100k" and "2n" in the notation's own way.
pub fn in_digits(scope: &Scope, sentence: &str) -> String {
    let number = pattern!(&{
        let (units, tens) = (UNITS.replace(' ', "|"), TENS.replace(' ', "|"));
        let small = format!("(?:{tens})(?:[- ](?:{units}))?");
        let scale = "(?:hundred|thousand|million|billion)(?: thousand| million)?";
        format!(r"(?i)(^|[ (\[])((?:(?:a|\d+|{units}|{small}) )?{scale}|{small})\b")
    });
    let digits = |found: &Captures| match spelt(&found[2]) {
        Some(value) => format!("{}{value}", &found[1]),
        None => found[0].to_owned(),
    };
    let product = |found: &Captures| match &found[2] {
        "k" | "K" if found[1].len() > 1 || scope.position("k").is_none() => {
            format!("{}000", &found[1])
        }
        name => format!("{} * {name}", &found[1]),
    };
    let sentence = number.replace_all(sentence, digits);
    let sentence = pattern!(r"\b(\d+)([kKmn])\b").replace_all(&sentence, product);
    let power = pattern!(r"\b(?:10|ten) to the (?:power of (\d+)|(\d+)th(?: power)?)");
    power.replace_all(&sentence, "10^$1$2").into_owned()
}
