//! Commands that floodmark suggests. Each must run as it is printed.

use std::path::MAIN_SEPARATOR;
use std::sync::OnceLock;

use crate::text::one_line;

/// The workspace of this run, if a command typed in the current folder would not find it.
static WORKSPACE: OnceLock<String> = OnceLock::new();

/// Makes every later suggestion name this workspace.
pub fn name_workspace(path: String) {
    let _ = WORKSPACE.set(path);
}

/// `word` as a shell reads it back.
pub fn shell_word(word: &str) -> String {
    let word = one_line(word);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=:".contains(c) || c == MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        return word;
    }
    if cfg!(windows) {
        // cmd.exe knows no single quotes.
        return format!("\"{}\"", word.replace('"', "\\\""));
    }
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

/// A command line that a shell reads back as these words.
pub fn command(words: &[&str]) -> String {
    let workspace = WORKSPACE.get().into_iter();
    let flag = workspace.flat_map(|path| ["--workspace", path]);
    let words = ["floodmark"].into_iter().chain(words.iter().copied());
    Vec::from_iter(words.chain(flag).map(shell_word)).join(" ")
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
