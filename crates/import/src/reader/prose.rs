//! Finds the promises in a statement's task, where most sentences promise nothing.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::subjects::Scope;
use super::words::{Token, has};
use crate::pattern::{pattern, rewritten};
use crate::wording::sentences;
use floodmark_model::value::Type;

/// The concepts for which a sentence of the task is worth reading. It also tells of the answer, and
/// defines terms, and those speak mostly of numbers and letters.
const TELLING: &str = "sorted rising falling increasing decreasing distinct repeat permutation bst complete perfect disjoint \
    overlap palindrome balanced separated except tree connected cycle reach loop simple majority rotated mountain subset subsequence previous times";

/// The words that make a description a promise, each with how the rules that would keep it begin.
const PROMISING: [(&str, &str); 11] = [
    (
        r"\bsorted\b|(creasing|scending) (order|(\w+ )?array)",
        r"^(sorted|descending|rotated)|\[i ?\+ ?1\]",
    ),
    (
        r"\b(distinct|unique)\b",
        "^(distinct|bst|permutation|variety|fresh)| != |tree",
    ),
    ("permutation", "^(distinct|permutation|anagram)"),
    (r"search tree|\bbst\b", "^bst"),
    ("(complete|perfect|full) binary", "^(complete|perfect)"),
    ("non-?overlapping|disjoint", "^intervals"),
    ("palindrom", "^palindrome"),
    (
        r"\ba valid\b|separated by a single",
        "^(brackets|matches|words)",
    ),
    ("(appears|same) .* except", "^(lone|tally)"),
    (
        r"\boriginally (contains|ha)|\bthere is exactly one \w+ in the array|\ball the .* will appear to the|\ba shuffled sentence",
        "^$",
    ),
    (
        r"(directed|rooted|weighted) tree|^ ?an? (\w+ )?tree$|connected,? (\w+,? ){0,2}graph|acyclic|all the \w+ are connected",
        r"^(edges|parents|adjacency|nary_tree)\(",
    ),
];

/// What is promised, without words such as "it is guaranteed that".
pub fn without_preamble(line: &str) -> String {
    let preamble = pattern!(
        r"(?i)^(note:? (that )?|(also|for this \w+|for simplicity|to keep \w+ simple|in this \w+|luckily|conveniently), )?((the )?(test ?cases|tests|test data|(given )?inputs?) (is|are|will be|has been|were) \w+ ((such|so|in( such)? a way)( that)?|that) |it( is|'s) (guaranteed|safe to assume) |(you|we)( may| can| are|'re) (safely )?(assume|guaranteed|promised|take it (for granted|as given)|(rely|count) on( the fact)?|trust|expect) |(assume|suppose|let's say|feel free to assume|(we|I) (guarantee|promise|ensure)) )?(that )?"
    );
    preamble.replace(line, "").into_owned()
}

/// A sentence, and then each part of it that says all that it does: without its reassurance, or either
/// side of "that is".
pub fn wordings(sentence: &str) -> Vec<&str> {
    let reassurance = pattern!(
        r"(?i)^(you )?(don't|do not|needn't|need not|no need to|won't) .*\b(worry|handle|check)\b.*?([;:]|, (as|since|because)) "
    );
    let rest = &sentence[reassurance.find(sentence).map_or(0, |it| it.end())..];
    let gloss = pattern!(
        r": |,? \(?(i\.e\.|that is,|in other words|meaning( that)?|which means( that)?),? "
    );
    [rest].into_iter().chain(gloss.splitn(rest, 2)).collect()
}

/// Whether a sentence rules out no input, whatever else it says.
pub fn is_harmless(sentence: &str) -> bool {
    pattern!(
        r"(?i)^(please do not use|it is not required|answers within)|^(\S+ is an|all \w+ are) integers?$|^\S+ is either true or false$|\binfinite (number|supply|amount)|\bplay\w* optimally|\bsurrounded by|\b(under|for|with) the given (constraints|rules)"
    )
    .is_match(sentence)
}

pub enum Sentence<'a> {
    /// It says that it is a promise.
    Outright(&'a str),
    /// It introduces the input, with these phrases.
    Description(&'a str, Vec<String>),
    /// It states something, perhaps of the input.
    Plain(&'a str),
}

/// The phrases of "a sorted array `nums` of length n, and an integer k", without their sizes and meanings.
fn phrases(description: &str) -> Vec<String> {
    let asides = [
        (
            pattern!(
                r"(?i)\(?\b([01]-indexed|2D|non-empty|(non-negative|positive)( and)?|\w x \w|BST\)|DAG\))\)?| \(i\.e[^)]*\)"
            ),
            "",
        ),
        (
            pattern!(r",? (each )?of (length|size)s? [\w+ -]+?( and \w respectively)?\b"),
            "",
        ),
        (
            pattern!(
                r"(,? (that )?consist\w+)? (with|of|containing) n (nodes|vertices|cities)\b.*?(,|$| where )"
            ),
            " where ",
        ),
        (pattern!(r"\b(of|containing) [nk] "), "$1 "),
        (
            pattern!(r"^ ?(two|three) |\broot (node )?(reference )?of "),
            "all ",
        ),
    ];
    let joint = pattern!(
        r",? and (an?|two|another|the) |, (an?|and) |,? where |,? (represent|denot|indicat)ing |,? (that|which) (represents|denotes) the |,? such that "
    );
    // After "Given an array," may come more about it, or what to do with it.
    let goes_on = pattern!(
        r"^(an?|and|the|two|where|which|except|there|each|both|all|in|of|with|strictly|\w+ing|\w+ed|\w{1,3}\d?|\w+$)\b"
    );
    let mut parts = description.split(", ");
    let parts = parts
        .next()
        .into_iter()
        .chain(parts.take_while(|it| goes_on.is_match(it)));
    let description = rewritten(&Vec::from_iter(parts).join(", "), &asides);
    joint
        .split(&description)
        .map(|it| it.trim_matches([' ', ',']).to_owned())
        .collect()
}

pub fn sentences_of(task: &str) -> Vec<Sentence<'_>> {
    let outright = pattern!(
        r"(?i)guaranteed|we (ensure|promise|guarantee)|(may|can) (safely )?assume|^assume (that )?(the|all|every|each|no|there) |for granted|(generated|designed) (such|so|in a way) that|^note\b.* will not be (a |\w+ed more than)"
    );
    let given = pattern!(
        r"(?i)(?:^given|(?:are|also|'re|be) given|^you (?:have|get|receive) (?:an?|two)|^there (?:is|exists))\b(.*?)(?:\b(?:return|find|and want|and are|you are|to construct|but you)\b|$)"
    );
    let is_no_statement = pattern!(
        r"^An? |(?i)^(for example|note that the)\b|\b(return|find|determine|if|should|must|given|defined|called|when|after|such that|want|need)\b"
    );
    let (mut found, mut is_in_a_list) = (Vec::new(), false);
    for sentence in sentences(task).map(|it| it.trim_end_matches('.')) {
        if outright.is_match(sentence) {
            found.push(Sentence::Outright(sentence));
        } else if let Some(description) = given.captures(sentence) {
            found.push(Sentence::Description(sentence, phrases(&description[1])));
        } else if !is_in_a_list && !is_no_statement.is_match(sentence) {
            found.push(Sentence::Plain(sentence));
        }
        // What follows a definition or a demand may be its conditions.
        is_in_a_list |=
            sentence.ends_with(':') && !pattern!(r"[Gg]iven .* properties:$").is_match(sentence);
    }
    found
}

impl Scope<'_> {
    /// Whether these words describe the input as more than `rules` say.
    pub fn says_more(&self, words: &str, rules: &[String]) -> bool {
        static FORMS: LazyLock<[[Regex; 2]; 11]> = LazyLock::new(|| {
            PROMISING.map(|(said, kept)| [said, kept].map(|it| Regex::new(it).expect(it)))
        });
        let has_any = |is_so: fn(&Type) -> bool| self.variables.iter().any(|it| is_so(&it.ty));
        let words = pattern!(r"necessarily (with )?distinct")
            .replace(&words.to_lowercase(), "")
            .into_owned();
        let is_a_plain_tree = has_any(|ty| ty.holds(&Type::Tree))
            && words.ends_with("tree")
            && !pattern!("search|complete|perfect|full").is_match(&words);
        let is_unkept = |[said, kept]: &[Regex; 2]| {
            said.is_match(&words) && !rules.iter().any(|it| kept.is_match(it))
        };
        (has_any(|ty| ty.depth() > 0 || *ty == Type::Str) || words.contains("distinct integers"))
            && !is_a_plain_tree
            && FORMS.iter().any(is_unkept)
    }
}

pub fn is_telling(said: &[Token]) -> bool {
    has(said, &Vec::from_iter(TELLING.split_whitespace()))
}
