//! Turns a sentence into concepts, by the phrases of `vocabulary.txt`.

use std::sync::LazyLock;

use regex_lite::Captures;

use super::subjects::Scope;
use crate::pattern::{pattern, rewritten};

#[derive(Clone, Debug)]
pub struct Token {
    /// A concept of the vocabulary, or one of the constants below.
    pub kind: &'static str,
    pub text: String,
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

impl Token {
    pub fn new(kind: &'static str, text: &str) -> Self {
        let text = text.to_owned();
        Self { kind, text }
    }
}

pub fn has(tokens: &[Token], kinds: &[&str]) -> bool {
    tokens.iter().any(|token| kinds.contains(&token.kind))
}

/// A word without its ending, so that "repeats" and "repeated" are one. A number's is its digits.
fn stem(word: &str) -> String {
    let word = pattern!(r"'(s|ll|re)$").replace(word, "").to_lowercase();
    let spelt = "zero one two three four five six seven eight nine ten".split(' ');
    let mut spelt = spelt.zip(0..);
    let bare = word.trim_end_matches("es").trim_end_matches('s');
    if let Some((_, number)) = spelt.find(|(it, _)| [&*word, bare].contains(it)) {
        return number.to_string();
    }
    let ending = pattern!(r"^(.{3,}?)(ie[sd]|ys?|(ing|ed|e)?s?)$");
    ending.replace(&word, "$1").into_owned()
}

/// Each phrase, its stems and its concepts.
static PHRASES: LazyLock<Vec<(&str, Vec<String>, &str)>> = LazyLock::new(|| {
    let lines = include_str!("vocabulary.txt").lines();
    let entries = lines.filter(|line| !line.starts_with('#'));
    let mut phrases = Vec::new();
    for (concepts, list) in entries.filter_map(|line| line.split_once(": ")) {
        let stems = |phrase| chunks(phrase).into_iter().map(stem).collect();
        phrases.extend(
            list.split(", ")
                .map(|phrase| (phrase, stems(phrase), concepts)),
        );
    }
    phrases
});

/// Words, quotations, arithmetic and marks.
fn chunks(text: &str) -> Vec<&str> {
    const ATOM: &str = r"(?:(?:sum|min|max)\([^()]*\)|\w+(?:\[[^\]]*\])*(?:\.length)?)";
    let chunk = pattern!(&format!(
        r#"(?i:hh:mm)|"[^"]*"|'(?:.|[^' ]+)'s?|\w+'[a-z]+|-?{ATOM}(?:(?: [-+*/] |[-+*/^]){ATOM})*|[^\s()\[\]{{}}:]"#
    ));
    chunk.find_iter(text).map(|it| it.as_str()).collect()
}

/// How many of `stems` the phrase takes up, if they begin with it.
fn span(phrase: &[String], stems: &[String]) -> Option<usize> {
    let mut at = 0;
    for word in phrase {
        let is_article = |it: &String| it != word && ["the", "a", "an"].contains(&it.as_str());
        at += usize::from(at > 0 && is_article(stems.get(at)?));
        at += (stems.get(at)? == word).then_some(1)?;
    }
    Some(at)
}

impl Scope<'_> {
    /// A chunk that the vocabulary lacks, or that names a parameter.
    fn term(&self, chunk: &str) -> Token {
        let word = stem(chunk);
        let mut containers = self.variables.iter().filter(|it| it.ty.depth() > 0);
        let mut counted = pattern!(r"\bn (\w+)").captures_iter(self.text);
        match self.type_of(chunk) {
            Some(ty) if ty.is_number() && !chunk.contains('[') => Token::new(NUMBER, chunk),
            Some(_) => Token::new(NAME, &self.as_declared(chunk)),
            None if chunk.starts_with(['"', '\'']) => {
                Token::new(QUOTED, chunk.trim_end_matches('s'))
            }
            None if ",;.".contains(chunk) => Token::new("and", chunk),
            None if "*#%?$@!&|+".contains(chunk) => Token::new(QUOTED, &format!("'{chunk}'")),
            None if word.parse::<i128>().is_ok() => Token::new(NUMBER, &word),
            None if pattern!(r"^[a-z]$|\w.*[-+*/^.(]").is_match(chunk) => Token::new(NUMBER, chunk),
            None => match containers.find(|it| stem(&it.name) == word) {
                Some(plural) => Token::new(NAME, &format!("{}[i]", plural.name)),
                None if counted.any(|it| it[1].ends_with('s') && stem(&it[1]) == word) => {
                    Token::new("node", chunk)
                }
                None => Token::new(UNKNOWN, chunk),
            },
        }
    }

    pub fn tokens(&self, sentence: &str) -> Vec<Token> {
        let spellings = [
            (pattern!(r"n't\b"), " not"),
            (pattern!(r"(?i)\bnumbers of"), "numbers in"),
            (pattern!(r"\b([0-9aA])(?:-| to )([9zZ])\b"), "$1 to $2"),
            (pattern!(r"\b([aA]) to ([zZ])\b"), "'$1' to '$2'"),
            (pattern!(r"' ?- ?'(\w)'"), "' to '$1'"),
            (pattern!(r"\b-([A-Za-z]{2})"), " $1"),
            (
                pattern!(r",? (i\.e\.|that is,|in other words,|meaning( that)?),? "),
                " and ",
            ),
            (pattern!(r"\b([01])(, \d)*,? ?\.\.\.?,? ?"), "$1 to "),
            (pattern!(r"\[[^\]'\x22]*\)$"), "$0 exclusive"),
            (pattern!(r"(ing|al|ic) order\b|, (except|unless)"), "$1 $2"),
            (pattern!(r#"and/or"#), "or"),
            // These speak of one element, where "the elements" speaks of all.
            (
                pattern!(
                    r"^(An?|One of the) (element|value|number|integer|node|row|word|string|letter|entr|item)"
                ),
                "some $2",
            ),
            // "Never exactly twice" is not "never twice".
            (
                pattern!(r"(?i)\b(no|not|never)\b[^,;]* exactly (once|twice|two|three|\d)"),
                "$0 unread",
            ),
            (
                pattern!(r"\b(\w+) or more (distinct|different|unique)"),
                "at least $1 $2",
            ),
            (pattern!(r"(\w+)[- ]free\b"), "no $1"),
            (pattern!(r"\b(n|\w+\.length) ?/ ?2 times"), "half"),
            (pattern!(r"(with|by) '0'"), "0"),
            (
                pattern!(r"(?i)\b(the )?(return(ed)? value|value returned|final answer)"),
                "answer",
            ),
            (pattern!(r"(Jan\w* 1st|Dec\w* 31(st|th)),? "), ""),
            (pattern!(r#"(?i)"(hh:mm)"|\b\(s?\)"#), "$1"),
            (
                pattern!(r",? (and )?(rooted at|whose root is) (node )?[01]\b"),
                "",
            ),
        ];
        let sentence = rewritten(sentence, &spellings);
        let owner = |found: &Captures| {
            self.type_of(&found[1])
                .map_or(found[0].to_owned(), |_| format!("{} in", &found[1]))
        };
        let sentence = pattern!(r"\b(\w+)'s\b").replace_all(&sentence, owner);
        let chunks = chunks(&sentence);
        let stems = Vec::from_iter(chunks.iter().map(|chunk| stem(chunk)));
        let is_about_calls = sentence.contains("call");
        let is_name = |at: usize| {
            let follows_a_name = pattern!(
                r"^([,.]|is|are|and|n?or|ha(s|ve)|can|must|do(es)?|will|also|never|only|in|as|with|by|to|(contain|consist|appear|occur|exist|hold|share|show|come)s?)$"
            );
            let is_article = stems[at] == "a"
                && chunks
                    .get(at + 1)
                    .is_some_and(|it| !follows_a_name.is_match(it));
            self.type_of(chunks[at]).is_some() && !is_article && chunks[at] != "calls"
        };
        let (mut tokens, mut at) = (Vec::new(), 0);
        while let Some(&chunk) = chunks.get(at) {
            let spans = PHRASES.iter().rev();
            let spans = spans.filter_map(|(phrase, own, means)| {
                Some((
                    (span(own, &stems[at..])?, phrase.eq_ignore_ascii_case(chunk)),
                    *means,
                ))
            });
            // A phrase must not swallow a parameter, as "in order" would in "in the order array".
            let ends_on_a_name = |end: usize| {
                end > at
                    && is_name(end)
                    && (chunks[end] == "a" || end > at + 1 && chunks[end - 1] == "the")
            };
            let spans = spans.filter(|((length, _), _)| !ends_on_a_name(at + length - 1));
            // "Order" and "ordered" have one stem, so the very word wins a tie.
            let ((length, _), concepts) = spans.max_by_key(|(rank, _)| *rank).unwrap_or_default();
            if length <= usize::from(is_about_calls)
                && self.methods.iter().any(|it| it.name == chunk)
            {
                tokens.push(Token::new("method", chunk));
            } else if length < 2 && pattern!("^(answer|result|output)$").is_match(chunk) {
                tokens.push(Token::new(NAME, self.answer_or(chunk)));
            } else if length == 0 || length == 1 && is_name(at) {
                tokens.push(self.term(chunk));
            } else {
                tokens.extend(
                    concepts
                        .split_whitespace()
                        .map(|it| match it.parse::<u8>() {
                            Ok(_) => Token::new(NUMBER, it),
                            Err(_) => Token::new(it, chunk),
                        }),
                );
            }
            at += length.max(1);
        }
        with_counts(tokens)
    }
}

/// Marks the numbers that count something, as in "at most 5 words" and "one 'S'".
fn with_counts(mut tokens: Vec<Token>) -> Vec<Token> {
    for at in (0..tokens.len().saturating_sub(1)).rev() {
        let before = tokens[..at].last().map_or("", |it| it.kind);
        let is_amount = !["", "not", "all", "except", "between", "same", "or"].contains(&before);
        let things = "item number letter word string node row cell distinct digit column";
        match (tokens[at].kind, tokens[at + 1].kind) {
            (QUOTED, "occurs") => tokens[at].kind = COUNTED,
            (NUMBER, NUMBER | QUOTED)
                if !has(&tokens[at + 2..tokens.len().min(at + 3)], &["times"]) =>
            {
                tokens[at + 1].kind = COUNTED;
                tokens.insert(at + 1, Token::new("count", ""));
            }
            (NUMBER, next) if is_amount && things.split(' ').any(|it| it == next) => {
                tokens.insert(at + 1, Token::new("count", ""));
            }
            _ => {}
        }
    }
    tokens
}
