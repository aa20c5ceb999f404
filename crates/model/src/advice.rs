//! Commands that floodmark suggests. The command line adds `--workspace` where that is needed.

use std::path::MAIN_SEPARATOR;

use crate::text::one_line;

/// `word` as a shell reads it back.
pub fn shell_word(word: &str) -> String {
    let word = one_line(word);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=:".contains(c) || c == MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        return word;
    }
    if cfg!(windows) {
        return double_quoted(&word);
    }
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

/// cmd.exe knows no single quotes. Backslashes are doubled only before a quote, which they would escape.
fn double_quoted(word: &str) -> String {
    let doubled = |part: &str| part.to_owned() + &part[part.trim_end_matches('\\').len()..];
    let parts = Vec::from_iter(word.split('"').map(doubled));
    format!("\"{}\"", parts.join("\\\""))
}

/// A command line that a shell reads back as these words.
pub fn command(words: &[&str]) -> String {
    let words = ["floodmark"].into_iter().chain(words.iter().copied());
    Vec::from_iter(words.map(shell_word)).join(" ")
}

/// A [`command`] set off within a sentence.
pub fn quoted(words: &[&str]) -> String {
    format!("`{}`", command(words))
}

#[cfg(test)]
#[test]
fn a_shell_reads_back_every_word() {
    let words = [
        "test",
        "my file.py",
        "--input",
        "s = \"it's $HOME `a`\"",
        "",
    ];
    assert_eq!(shlex::split(&command(&words)).unwrap()[1..], words);
}

#[cfg(test)]
#[test]
fn a_backslash_escapes_no_quote_on_windows() {
    assert_eq!(double_quoted(r"C:\my files\"), r#""C:\my files\\""#);
    assert_eq!(double_quoted(r#"s = "a\""#), r#""s = \"a\\\"""#);
}
