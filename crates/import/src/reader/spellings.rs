//! Rewrites what a list of phrases cannot catch, before a sentence is turned into concepts.

use regex_lite::Captures;

use super::subjects::Scope;
use crate::pattern::{pattern, rewritten};
use floodmark_model::value::Type;

impl Scope<'_> {
    /// `sentence` with the names of "the first array" and "the second", where there are just two.
    fn with_names_for_ordinals(&self, sentence: &str) -> String {
        let sized = self
            .variables
            .iter()
            .filter(|it| it.ty.depth() > 0 || it.ty == Type::Str);
        let names = Vec::from_iter(sized.map(|it| it.name.as_str()));
        let names_one = pattern!(r"(?i)\b(first|second|^one) (array|list|string)\b");
        let ([first, second], true) = (&names[..], names_one.is_match(sentence)) else {
            return sentence.to_owned();
        };
        let ordinals = [
            (
                pattern!(r"(?i)(\bthe first|^one) (array|list|string)\b|\bthe first( one)?$"),
                *first,
            ),
            (
                pattern!(r"(?i)\bthe second (array|list|string)\b|\bthe second( one)?$"),
                *second,
            ),
        ];
        let named = rewritten(sentence, &ordinals);
        let other = if named.contains(first) { second } else { first };
        pattern!(r"\bthe other( one)?$")
            .replace(&named, *other)
            .into_owned()
    }

    pub fn respelt(&self, sentence: &str) -> String {
        let spellings = [
            (pattern!(r"n't\b"), " not"),
            (
                pattern!(
                    r"(?i)^only (the )?([^,]*|.*') (can |may |will |ever )*(appear|occur|show up)"
                ),
                "nothing but $2 $4",
            ),
            (pattern!(r"\b([01])s\b"), "$1"),
            (pattern!(r"'ve\b"), ""),
            (pattern!(r"(\w+)-free\b"), "no $1"),
            (pattern!(r"(?i)\b(all|the) n (\w+s)\b"), "$1 $2"),
            (
                pattern!(r"\b(an? (single|\w+er|\w+ed|\w+ing|\w+ic)) one\b"),
                "$1 element",
            ),
            (
                pattern!(
                    r"(?i)[,;] (so )?(you )?(do not|need not|no need to) (\w+ to )?(worry|bother|check)\b.*"
                ),
                "",
            ),
            (pattern!(r"(?i)\b(lower|upper)[ -]case"), "${1}case"),
            (pattern!(r",( directly or indirectly)"), "$1"),
            (
                pattern!(r"\bin \[([01]), ([\w.]+)\)"),
                "between $1 and $2 - 1",
            ),
            (
                pattern!(r"\b(belongs? to|in|from) \{([^{}]*),([^{},]*)\}"),
                "is $2 or $3",
            ),
            (
                pattern!(
                    r"\bthe (two|three|four|five|six) ((letter|character|symbol|value)s '?[A-Z])"
                ),
                "$2",
            ),
            (pattern!(r"\b0/1\b"), "binary"),
            (
                pattern!(r"\bN([- ]by[- ]| ?x ?)N\b|\bn(-by-|x)n\b"),
                "n by n",
            ),
            (
                pattern!(r"\b[a-z]+ \((\d|'.')\)(,|,? or) [a-z]+ \((\d|'.')\)"),
                "$1$2 $3",
            ),
            (
                pattern!(r"(?i)(\d|') (\((an? )?[a-z]+\)|for [a-z]+\b)"),
                "$1",
            ),
            (pattern!(r"\ba unique ('.'|\d)"), "one $1"),
            (
                pattern!(r"(?i)\b(exactly|precisely|only|just|least|most) one of the\b"),
                "$1 one",
            ),
            (pattern!(r",? and only one,?"), ""),
            (pattern!(r"\bthan the last( one)?$"), "than the previous"),
            (pattern!(r"\b(\d|one|zero) up to\b"), "$1 to"),
            (
                pattern!(r" loops(,? n?or| and no) (multi|parallel|repeat|duplicate)"),
                " self-loops$1 $2",
            ),
            (pattern!(r"(?i)\bnumbers of"), "numbers in"),
            (
                pattern!(r"\b([0-9aA])(?:-| to | through )([9zZ])\b"),
                "$1 to $2",
            ),
            (pattern!(r"\b([aA]) to ([zZ])\b"), "'$1' to '$2'"),
            (pattern!(r"' ?- ?'(\w)'"), "' to '$1'"),
            (pattern!(r"\b-([A-Za-z]{2})"), " $1"),
            (
                pattern!(r",? (i\.e\.|that is,|in other words,|meaning( that)?),? "),
                " and ",
            ),
            (pattern!(r"\b([01])(, ?\d)*,? ?(\.\.\.?|…),? ?"), "$1 to "),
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
            (pattern!(r"\b(n|\w+\.length) ?/ ?2 times"), "half"),
            (pattern!(r"(with|by) '0'"), "0"),
            (
                pattern!(
                    r"(?i)\b(the )?(return(ed)? value|value (that )?(you )?return(ed)?|final answer)"
                ),
                "answer",
            ),
            (pattern!(r"(Jan\w* 1st|Dec\w* 31(st|th)),? "), ""),
            (pattern!(r#"(?i)"(hh:mm)"|\b\(s?\)"#), "$1"),
            (
                pattern!(r",? (and )?(rooted at|whose root is) (node )?[01]\b"),
                "",
            ),
        ];
        let sentence = rewritten(&self.with_names_for_ordinals(sentence), &spellings);
        let quote = |found: &Captures| match self.position(&found[0][..1]) {
            Some(_) => found[0].to_owned(),
            None => pattern!(r"\b[A-Z]\b")
                .replace_all(&found[0], "'$0'")
                .into_owned(),
        };
        let sentence =
            pattern!(r"\b[A-Z]((,? or|,? and|,) [A-Z])+\b").replace_all(&sentence, quote);
        let owner = |found: &Captures| {
            self.type_of(&found[1])
                .map_or(found[0].to_owned(), |_| format!("{} in", &found[1]))
        };
        pattern!(r"\b(\w+)'s\b")
            .replace_all(&sentence, owner)
            .into_owned()
    }
}
