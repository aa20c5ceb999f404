//! Rewrites what a list of phrases cannot catch, before a sentence is turned into concepts.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::numerals;
use super::scope::Scope;
use crate::pattern::{pattern, rewritten};
use floodmark_model::value::Type;

static SPELLINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let lines = include_str!("spellings.txt").lines();
    let entries = lines.filter_map(|line| line.strip_suffix('"')?.rsplit_once(" => \""));
    Vec::from_iter(entries.map(|(form, new)| (Regex::new(form).expect(form), new)))
});

impl Scope<'_> {
    /// `sentence` with the names of "the first array" and "the second", where there are just two.
    fn with_names_for_ordinals(&self, sentence: &str) -> String {
        let names_one = pattern!(r"(?i)\b(first|second|^one) (array|list|string)\b");
        let ([first, second], true) = (&self.sized()[..], names_one.is_match(sentence)) else {
            return sentence.to_owned();
        };
        let (first, second) = (first.name.as_str(), second.name.as_str());
        let the_first =
            pattern!(r"(?i)(\bthe first|^one) (array|list|string)\b|\bthe first( one)?$");
        let the_second = pattern!(r"(?i)\bthe second (array|list|string)\b|\bthe second( one)?$");
        let named = rewritten(sentence, &[(the_first, first), (the_second, second)]);
        let other = if named.contains(first) { second } else { first };
        rewritten(&named, &[(pattern!(r"\bthe other( one)?$"), other)])
    }

    /// `sentence` with a path for "the first element" or "the top-left cell", where one array can be meant.
    fn with_paths_for_places(&self, sentence: &str) -> String {
        let place = pattern!(
            r"(?i)\b(?:the )?(first|last|top[- ]left|bottom[- ]right)(?: (?:element|value|entry|item|cell|square|corner))+(?: (?:of|in) (?:the (?:array|grid|matrix)|(\w+)))?"
        );
        let path = |found: &Captures| {
            let (word, sized) = (found[1].to_lowercase(), self.sized());
            let depth = if word.len() > "first".len() { 2 } else { 1 };
            let is_named = |name: &str| found.get(2).is_none_or(|it| it.as_str() == name);
            let meant = Vec::from_iter(sized.iter().filter(|it| is_named(&it.name)));
            let [only] = meant[..] else { return None };
            let name = &only.name;
            (only.ty.depth() == depth && only.ty.leaf().is_number()).then(|| match &word[..1] {
                "f" => format!("{name}[0]"),
                "l" => format!("{name}[{name}.length - 1]"),
                "t" => format!("{name}[0][0]"),
                _ => format!("{name}[{name}.length - 1][{name}[0].length - 1]"),
            })
        };
        let either = |found: &Captures| path(found).unwrap_or_else(|| found[0].to_owned());
        place.replace_all(sentence, either).into_owned()
    }

    /// `sentence` with a path for "the second field of each entry", where one array has rows.
    fn with_paths_for_columns(&self, sentence: &str) -> String {
        let column = pattern!(
            r"(?i)\b(?:the )?(first|second|third) (?:field|item|element|value|entry|string|component) (?:of|in) (?:each|every)( \w+)? (?:entry|row|item|element|pair)( (?:of|in) \w+)?"
        );
        let tables = Vec::from_iter(self.variables.iter().filter(|it| it.ty.depth() == 2));
        let [only] = tables[..] else {
            return sentence.to_owned();
        };
        let path = |found: &Captures| {
            let place = ["first", "second"]
                .iter()
                .position(|it| it.eq_ignore_ascii_case(&found[1]));
            format!("{}[i][{}]", only.name, place.unwrap_or(2))
        };
        column.replace_all(sentence, path).into_owned()
    }

    /// `sentence` with the value that the statement gives to a kind of cell, as in "one water cell".
    fn with_values_for_kinds(&self, sentence: &str) -> String {
        let value = |found: &Captures| {
            let kind = format!("{} ", &found[2]);
            let legend = pattern!(
                r"(?:^|[\s=])(\d|'.'),? (?:represent|mark|denot|mean|stand|cell)[^.,\d']*(?:, j\)[^.,\d']*)?"
            );
            let mut meant = legend
                .captures_iter(self.text)
                .filter(|it| it[0].contains(&kind));
            match (meant.next(), meant.next()) {
                (Some(only), None) => format!("{} {} cell", &found[1], &only[1]),
                _ => found[0].to_owned(),
            }
        };
        let counted = pattern!(r"\b(one|two|\d+) ([a-z]{4,}) (?:cell|square)s?\b");
        counted.replace_all(sentence, value).into_owned()
    }

    pub fn respelt(&self, sentence: &str) -> String {
        let mut sentence = numerals::in_digits(self, &self.with_names_for_ordinals(sentence));
        sentence = self.with_values_for_kinds(
            &self.with_paths_for_places(&self.with_paths_for_columns(&sentence)),
        );
        // What the task says to return is the answer.
        let answer = |found: &Captures| {
            let mut returns = pattern!(r"(?i)\breturn [^.]*").find_iter(self.text);
            match returns.any(|it| it.as_str().contains(&found[1]))
                && self.position(&found[1]).is_none()
            {
                true => "answer fits ".to_owned(),
                false => found[0].to_owned(),
            }
        };
        let fits = pattern!(r"(?i)^(?:the|this) ([\w ]+?) (?:is guaranteed to |will )?fits? ");
        sentence = fits.replace(&sentence, answer).into_owned();
        let has_texts = self.variables.iter().any(|it| *it.ty.leaf() == Type::Str);
        if !has_texts && pattern!(r"(?i)^(each|every) ").is_match(&sentence) {
            let one_letter =
                pattern!(r"\b(exactly |just )?(one|a single) ((\w+ ){0,2}(letter|char))");
            sentence = one_letter.replace(&sentence, "$3").into_owned();
        }
        if self.variables.iter().any(|it| self.has_pairs(&it.name)) {
            let each_row = pattern!(r"(?i)\b(each|every) pair(,| [^o])");
            sentence = each_row.replace(&sentence, "$1 row$2").into_owned();
        }
        for (form, new) in SPELLINGS.iter() {
            sentence = form.replace_all(&sentence, *new).into_owned();
        }
        let counted = |found: &Captures| match self.type_of(&found[2]) {
            Some(ty) if ty.depth() > 0 => format!("{} items of {}", &found[1], &found[2]),
            _ => found[0].to_owned(),
        };
        let amount = pattern!(
            r"((?:least|most|exactly|are|to|than|and) (?:[\d^]+|n ?- ?1|n|two|three)) (\w+s)\b"
        );
        let sentence = amount.replace_all(&sentence, counted);
        let letter = pattern!(r"\b[A-Za-z]\b");
        let quote = |found: &Captures| {
            let letters = letter.find_iter(&found[0]);
            match letters
                .filter(|it| self.position(it.as_str()).is_some())
                .count()
                * 4
                > found[0].matches(' ').count()
            {
                true => found[0].to_owned(),
                false => letter.replace_all(&found[0], "'$0'").into_owned(),
            }
        };
        let letters = pattern!(
            r"\b[A-Z]((,? or|,? and|,) [A-Z])+\b|\b[a-z](, [a-z])+,? (or|and) [a-z]\b|\ba, b(, [a-z])+\b"
        );
        let sentence = letters.replace_all(&sentence, quote);
        let owner = |found: &Captures| match self.type_of(&found[1]) {
            Some(_) => format!("{} in", &found[1]),
            None => found[0].to_owned(),
        };
        pattern!(r"\b(\w+)'s\b")
            .replace_all(&sentence, owner)
            .into_owned()
    }
}
