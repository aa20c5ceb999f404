//! Turns a sentence into concepts, by the phrases of `vocabulary.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::amounts;
use super::scope::Scope;
use super::tokens::{NAME, NUMBER, QUOTED, Token, UNKNOWN, stem};
use crate::pattern::pattern;
use floodmark_model::value::Param;

struct Phrase {
    words: &'static str,
    stems: Vec<String>,
    concepts: &'static str,
}

/// The vocabulary's phrases, by the stem of their first word.
static PHRASES: LazyLock<HashMap<String, Vec<Phrase>>> = LazyLock::new(|| {
    let lines = include_str!("vocabulary.txt").lines();
    let entries = lines.filter(|line| !line.starts_with('#'));
    let mut phrases = HashMap::<String, Vec<Phrase>>::new();
    for (concepts, list) in entries.filter_map(|line| line.split_once(": ")) {
        for words in list.split(", ") {
            let stems = Vec::from_iter(chunks(words).into_iter().map(stem));
            let alike = phrases.entry(stems[0].clone()).or_default();
            alike.push(Phrase {
                words,
                stems,
                concepts,
            });
        }
    }
    phrases
});

/// Words, quotations, arithmetic and marks.
fn chunks(text: &str) -> Vec<&str> {
    const ATOM: &str = r"(?:(?:sum|min|max)\([^()]*\)|\w+(?:\[(?:[^\[\]]|\[0\])*\])*(?:\.length)?)";
    let chunk = pattern!(&format!(
        r#"(?i:hh:mm)|"[^"]*"|'(?:.|[^' ]+)'s?|\w+'[a-z]+|-?{ATOM}(?:(?: [-+*/] |[-+*/^]){ATOM})*|[^\s()\[\]{{}}:]"#
    ));
    chunk.find_iter(text).map(|it| it.as_str()).collect()
}

/// The stems that may interrupt a phrase.
const SKIPPED: &str = "the a an alwa ever also just onl purel alread entirel solel exclusivel";

/// How many of `stems` the phrase takes up, if they begin with it.
fn span(phrase: &[String], stems: &[String]) -> Option<usize> {
    let mut at = 0;
    for word in phrase {
        let is_skipped =
            |it: &String| it != word && SKIPPED.split(' ').any(|skipped| skipped == it);
        at += usize::from(at > 0 && is_skipped(stems.get(at)?));
        at += (stems.get(at)? == word).then_some(1)?;
    }
    Some(at)
}

impl Scope<'_> {
    /// Whether a word is the singular of a parameter, as "height" is of `heights`, and no noun that says more.
    fn is_one_of_a_parameter(&self, word: &str, concepts: &str) -> bool {
        let is_plural = |it: &&Param| word.len() > 1 && stem(&it.name) == stem(word);
        let is_vague =
            ["", "sorted", "node", "depth", "weight", "length", "times"].contains(&concepts);
        (is_vague || concepts == "call" && self.methods.is_empty())
            && self.sized().iter().any(is_plural)
    }

    /// A chunk that the vocabulary lacks, or that names a parameter.
    fn term(&self, chunk: &str) -> Token {
        let word = stem(chunk);
        let mut containers = self.sized().into_iter();
        let mut counted = pattern!(r"\bn (\w+s)\b|\bi\^?th (\w+)").captures_iter(self.text);
        match self.type_of(chunk) {
            Some(ty) if ty.is_number() && !chunk.contains('[') => Token::new(NUMBER, chunk),
            Some(_) => Token::new(NAME, &self.as_declared(chunk)),
            None if chunk.starts_with(['"', '\'']) => {
                Token::new(QUOTED, chunk.trim_end_matches('s'))
            }
            None if ",;.".contains(chunk) => Token::new("and", chunk),
            None if "*#%?$@!&|+".contains(chunk) => Token::new(QUOTED, &format!("'{chunk}'")),
            None if word.parse::<i128>().is_ok() => Token::new(NUMBER, &word),
            None if pattern!(r"^[a-zMN]$|^-?\d+e\d+$|\w.*[-+*/^.(]").is_match(chunk) => {
                Token::new(NUMBER, chunk)
            }
            None => match containers.find(|it| stem(&it.name) == word) {
                Some(plural) => Token::new(NAME, &format!("{}[i]", plural.name)),
                // "Event" speaks of `event1` and `event2`.
                None if self.position(&format!("{chunk}2")).is_some() => {
                    Token::new("array", "arrays")
                }
                None if counted.any(|it| {
                    it.iter()
                        .skip(1)
                        .flatten()
                        .any(|it| stem(it.as_str()) == word)
                }) =>
                {
                    Token::new("node", chunk)
                }
                None => Token::new(UNKNOWN, chunk),
            },
        }
    }

    pub fn tokens(&self, sentence: &str) -> Vec<Token> {
        let sentence = self.respelt(sentence);
        let chunks = chunks(&sentence);
        let stems = Vec::from_iter(chunks.iter().map(|chunk| stem(chunk)));
        let is_about_calls = sentence.contains("call");
        let is_past = |word: &str| word.ends_with("ed");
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
            let phrases = PHRASES.get(&stems[at]).into_iter().flatten().rev();
            let spans = phrases.filter_map(|it| {
                let is_the_very_word = (
                    it.words.eq_ignore_ascii_case(chunk),
                    is_past(it.words) == is_past(chunk),
                );
                // "Listed in" is not "list in".
                (it.stems.len() == 1
                    || is_past(chunk)
                    || !it.words.split(' ').next().is_some_and(is_past))
                .then_some(())?;
                let length = span(&it.stems, &stems[at..])?;
                // "`start` always points inside" has no "start point".
                (length == it.stems.len() || !is_name(at))
                    .then_some(((length, is_the_very_word), it.concepts))
            });
            // A phrase must not swallow a parameter, as "in order" would in "in the order array".
            let ends_on_a_name = |end: usize| {
                end > at
                    && is_name(end)
                    && (chunks[end] == "a"
                        || is_name(at)
                        || end > at + 1 && chunks[end - 1] == "the")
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
            } else if length == 0
                || length == 1 && (is_name(at) || self.is_one_of_a_parameter(chunk, concepts))
            {
                tokens.push(self.term(chunk));
            } else {
                tokens.extend(
                    concepts
                        .split_whitespace()
                        .map(|it| match it.parse::<u8>() {
                            Ok(_) => Token::new(NUMBER, it),
                            Err(_) if it.starts_with('\'') => Token::new(QUOTED, it),
                            Err(_) => Token::new(it, chunk),
                        }),
                );
            }
            at += length.max(1);
        }
        while let Some(at) = tokens.iter().position(|it| it.kind == "only") {
            tokens.remove(at);
            let beside = tokens.iter_mut().skip(at.saturating_sub(1)).take(2);
            beside
                .filter(|it| ![NAME, "and"].contains(&it.kind))
                .for_each(|it| it.is_limited = true);
        }
        // "A dot '.'" names one character.
        tokens.dedup_by(|a, b| a.kind == QUOTED && a.text == b.text);
        amounts::marked(self, self.with_roles(tokens))
    }
}
