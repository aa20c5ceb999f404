//! Restores the powers that copying a page as text flattens, as in `105` for 10^5.

use regex_lite::Captures;

use super::scope::Scope;
use crate::pattern::pattern;

/// `line` with its powers. Each is a guess, which is added to `guesses`.
pub fn restored(line: &str, scope: &Scope, guesses: &mut Vec<String>) -> String {
    let usual = pattern!(r"^(?:(10)([2-9]|1[0-8])|(2)([12][0-9]|3[0-2]|53|6[34])|([mn])([23]))$");
    // A small power is told from a plain number by standing just outside the range.
    let small = pattern!(r"< (2[789])$|\b(2[4-9]) ?- ?1\b").captures(line);
    let small = small.and_then(|found| found.get(1).or(found.get(2)));
    let restore = |found: &Captures| {
        let word = &found[0];
        let is_power = usual.is_match(word) || small.is_some_and(|it| it.as_str() == word);
        if !is_power || scope.position(word).is_some() {
            return word.to_owned();
        }
        let (base, power) = word.split_at(if word.starts_with("10") { 2 } else { 1 });
        guesses.push(format!("{word} as {base}^{power}"));
        format!("{base}^{power}")
    };
    let word = pattern!(r#"['"][^'"]*['"]|\w+([.^]\w+)*"#);
    word.replace_all(line, restore).into_owned()
}
