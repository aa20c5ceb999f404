//! The concepts that a sentence is made of.

use super::numerals;
use crate::pattern::pattern;

#[derive(Clone, Debug)]
pub struct Token {
    /// A concept of the vocabulary, or one of the constants below.
    pub kind: &'static str,
    pub text: String,
    /// Whether a word such as "only" stands beside it.
    pub is_limited: bool,
}

/// A parameter that is no number, or a path into one.
pub const NAME: &str = "name";
/// A number, or arithmetic.
pub const NUMBER: &str = "N";
pub const QUOTED: &str = "Q";
/// What is counted in "exactly one 'S'".
pub const COUNTED: &str = "V";
pub const UNKNOWN: &str = "unknown";

pub const VERBS: [&str; 4] = ["is", "has", "there", "occurs"];
pub const BOUNDS: [&str; 4] = ["most", "least", "over", "under"];

impl Token {
    pub fn new(kind: &'static str, text: &str) -> Self {
        let text = text.to_owned();
        Self {
            kind,
            text,
            is_limited: false,
        }
    }
}

pub fn has(tokens: &[Token], kinds: &[&str]) -> bool {
    tokens.iter().any(|token| kinds.contains(&token.kind))
}

/// Whether these say that there is nothing else.
pub fn is_limited(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| it.is_limited)
}

/// Whether a clause that names no parameter is about all those that suit it.
pub fn speaks_of_several(tokens: &[Token]) -> bool {
    let plurals = pattern!("(?i)^(both|neither|arrays|strings|lists|lengths|sizes)$");
    tokens.iter().any(|it| plurals.is_match(&it.text))
}

/// A word without its ending, so that "repeats" and "repeated" are one. A number's is its digits.
pub fn stem(word: &str) -> String {
    let word = pattern!(r"'(s|ll|re)$").replace(word, "").to_lowercase();
    let forms = [
        &word,
        word.trim_end_matches("es"),
        word.trim_end_matches('s'),
    ];
    if let Some(number) = forms.into_iter().find_map(numerals::unit) {
        return number.to_string();
    }
    let ending = pattern!(r"^(.{3,}?)(ie[sd]|ys?|(ing|ed|e)?s?)$");
    ending.replace(&word, "$1").into_owned()
}
