//! Finds the promises in a statement's task, where most sentences promise nothing.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::scope::Scope;
use super::tokens::{Token, UNKNOWN, VERBS, has};
use crate::pattern::{pattern, rewritten};
use crate::wording::sentences;
use floodmark_model::value::Type;

/// The concepts for which a sentence of the task is worth reading. It also tells of the answer, and
/// defines terms, and those speak mostly of numbers and letters.
const TELLING: &str = "sorted rising falling increasing decreasing distinct repeat permutation bst complete perfect disjoint \
    overlap palindrome balanced separated except tree connected cycle reach loop simple majority rotated mountain subset subsequence previous times \
    square symmetric";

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

/// The words that say that a promise follows.
const ASSURANCE: &str = concat!(
    r"(the )?(test ?cases|tests|test data|data|(given )?inputs?) (is|are|will be|ha(s|ve) been|were|was) \w+ ((such|so|in( such)? a way)( that)?|that) ",
    r"|it( is|'s| will be) (always )?(guaranteed|safe to assume|known|given|promised|the case|true|certain) |it (always )?holds ",
    r"|(you|we)( may| can| should| are|'re) (safely |always )?(assume|guaranteed|promised|told|be (sure|certain)|take (it )?(for granted|as given)|take it|(rely|count|depend) on( the fact)?|trust|expect) ",
    r"|((the|my|our) interviewer|they|he|she) (said|says|told me|mentioned|confirmed|promised|clarified|guaranteed),? |I was (told|promised) ",
    r"|(assume|suppose|let's (say|assume)|feel free to assume|rest assured,?|(we|I) (guarantee|promise|ensure)|you know) ",
);

/// What is promised, without words such as "it is guaranteed that".
pub fn without_preamble(line: &str) -> String {
    let preamble = pattern!(&format!(
        r"(?i)^((note|n\.?b\.?|hint|constraint|assumption|guarantee|btw|fyi|ps|important|remember|beware|be aware|(keep|bear) in mind)[:,]? (that )?|(also|for this \w+|for simplicity|to keep \w+ simple|in this \w+|luckily|conveniently|by the way|oh), )?({ASSURANCE})?(that )?"
    ));
    preamble.replace(line, "").into_owned()
}

/// Whether a sentence is put as an assumption, or is a bare bound.
pub fn is_assured(sentence: &str) -> bool {
    let bound = pattern!(r"^-?\d[\d^ *e-]* <=? [\w.\[\], ]+ <=? [\w.^ *+-]+$");
    bound.is_match(sentence)
        || pattern!(&format!("(?i)^({ASSURANCE})")).is_match(sentence)
            && !pattern!(r"^Suppose|^Assume (an? |\w+ to be)").is_match(sentence)
}

/// A sentence, and then the other ways to say all that it does: without its reassurance, as what need
/// not be checked, without what follows from it, or as either side of "that is".
pub fn wordings(sentence: &str) -> Vec<String> {
    const NEEDLESS: &str = r"(?i)^(you |there's |there is )?(don't|do not|needn't|need not|no need to|won't (need|have) to) ";
    let reassurance = pattern!(&format!(r"{NEEDLESS}.*?([;:]|, (as|since|because)) "));
    let rest = &sentence[reassurance.find(sentence).map_or(0, |it| it.end())..];
    let gloss = pattern!(
        r": |,? \(?(i\.e\.|that is,|in other words|meaning( that)?|which means( that)?),? "
    );
    let needless = [
        (
            pattern!(&format!(
                r"{NEEDLESS}(\w+ to )?(check|verify|validate) (that|whether|if) ([^;:,]+)[;:,] (it|they) (\w+ )?(is|are|does|do|will)( \w+)?$"
            )),
            "$7",
        ),
        (
            pattern!(&format!(
                r"{NEEDLESS}(\w+ to )?(worry about|handle|deal with|check for) ([^;:,]+)[;:,] there (won't be any|aren't any|(are|is|will be) none)$"
            )),
            "there are no $6",
        ),
    ];
    let whole = rewritten(sentence, &needless);
    let joined = rest.replacen(": ", "; ", 1);
    let consequence = pattern!(
        r"(,? \(?so|, which (makes|leaves|rules)|, making|[,;] (and )?(hence|therefore|thus))\b (\w+ ){2}"
    );
    let follows = consequence
        .find(rest)
        .filter(|it| !pattern!("so (long|far|that|is|are|does|do) ").is_match(it.as_str()));
    let cause = &rest[..follows.map_or(rest.len(), |it| it.start())];
    let parts = [rest, &joined, cause]
        .into_iter()
        .chain(gloss.splitn(rest, 2))
        .map(str::to_owned);
    let mut all = Vec::from_iter(
        (whole != sentence)
            .then_some(whole)
            .into_iter()
            .chain(parts),
    );
    all.dedup();
    all
}

/// Whether a sentence rules out no input, whatever else it says.
pub fn is_harmless(sentence: &str) -> bool {
    let limits = pattern!(
        r#"(?i)[\d,;:'"(]|\b(not?|never|only|just|most|least|than|but|and|or|you|assum\w+|up to|between|from|unless|if|once|one|three|consists?|always|any)\b|.\btwo\b"#
    );
    pattern!(r"\b(may|might)\b").is_match(sentence) && !limits.is_match(sentence) ||
    pattern!(
        r"(?i)^(please do not use|it is not required)|^(your )?answers? .*10\^?-\d|^answers within|(\bnot|n't) .*\b(built-in|library)\b|^(\S+ is an|all \w+ are) integers?$|^\S+ is either true or false$|\binfinite (number|supply|amount)|\bplay\w* optimally|\bsurrounded by|\b(under|for|with) the given (constraints|rules)"
    )
    .is_match(sentence)
}

/// What a sentence of the task is for.
pub enum Role {
    /// It says that it is a promise.
    Promise,
    /// It introduces the input, with these phrases.
    Description(Vec<String>),
    /// It states something, perhaps of the input.
    Statement,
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

/// The sentences of a task that may tell of its input.
pub fn sentences_of(task: &str) -> Vec<(&str, Role)> {
    let outright = pattern!(
        r"(?i)guaranteed|we (ensure|promise|guarantee)|(may|can) (safely )?(assume|rely on|count on|take it that)|^assume (that )?(the|all|every|each|no|there|\S*[\[|]\S*) |for granted|^rest assured|(generated|designed|(tests|inputs?) \w+ (built|chosen)) (such|so|in a way) that|^note\b.* will not be (a |\w+ed more than)"
    );
    let given = pattern!(
        r"(?i)(?:^given|(?:are|also|'re|be) given|^you (?:have|get|receive) (?:an?|two)|^there (?:is|exists))\b(.*?)(?:\b(?:return|find|and want|and are|you are|to construct|but you)\b|$)"
    );
    let is_no_statement = pattern!(
        r"^An? [^,]*\b(is|are)\b|(?i)^for example\b|\b(return|find|determine|if|should|must|defined|called|when|such that|want)\b"
    );
    let (mut found, mut is_in_a_list) = (Vec::new(), false);
    for sentence in sentences(task).map(|it| it.trim_end_matches('.')) {
        if outright.is_match(sentence) {
            found.push((sentence, Role::Promise));
        } else if let Some(description) = given
            .captures(sentence)
            .filter(|_| !is_in_a_list || !sentence.starts_with("There is at"))
        {
            found.push((sentence, Role::Description(phrases(&description[1]))));
        } else if !is_in_a_list
            && !sentence.starts_with("Note that the")
            && !is_no_statement.is_match(&without_preamble(sentence))
        {
            found.push((sentence, Role::Statement));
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
        let words = pattern!(r"necessarily (with )?distinct|\bdistinct (colou?r|type|kind)s")
            .replace(&words.to_lowercase(), "")
            .into_owned();
        let has_no_graph = !has_any(|ty| ty.holds(&Type::Tree) || ty.has_gaps())
            && !self
                .variables
                .iter()
                .any(|it| pattern!("^(edge|par|left|tree)").is_match(&it.name));
        let words = match has_no_graph {
            true => pattern!(r"(complete|perfect|full) binary tree")
                .replace(&words, "")
                .into_owned(),
            false => words,
        };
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

/// The concepts that are seldom said of anything but the input, each with words of the rules that would keep it.
const OF_THE_INPUT: [(&str, &str); 7] = [
    (
        "sorted rising falling increasing decreasing rotated mountain",
        "sorted descending rotated mountain bst intervals 1][0]",
    ),
    (
        "distinct repeat permutation majority subset",
        "distinct permutation anagram bst edges variety tally lone majority within",
    ),
    ("connected cycle loop reach", "edges adjacency parents"),
    (
        "bst complete perfect subtree",
        "bst complete perfect edges parents",
    ),
    ("disjoint overlap", "intervals apart"),
    (
        "palindrome balanced separated leading",
        "palindrome brackets words number matches",
    ),
    ("symmetric transpose overflow fits solution", "fits exists"),
];

/// Whether a sentence that was not understood seems to promise something that none of `rules` may be.
pub fn seems_a_promise(sentence: &str, said: &[Token], rules: &[String]) -> bool {
    /// A sentence with more strange words than this tells a story.
    const MAX_UNKNOWN: usize = 3;
    let defines_or_directs = pattern!(
        r"(?i)^(an?|you|your|we|let|not(e|ice)|to|after|then|there (are|exist) ([a-z]|some)|\w+, \w+|\w+ (the|an?|it|each|all)\b)\b|\b(is|are) (the|represented|numbered|labell?ed)\b|\b(of|in) an? [\w -]+ (is|are)\b|:$|\b(answer|result|output)\b.*\b(order|sorted)\b"
    );
    let is_unkept = |(concepts, kept): &(&str, &str)| {
        let keeps = |rule: &String| kept.split(' ').any(|it| rule.contains(it));
        has(said, &Vec::from_iter(concepts.split(' '))) && !rules.iter().any(keeps)
    };
    // "No asteroid has size zero" limits the input, though in no words that name a structure.
    let limits = pattern!(
        r"(?i)^(no|none|neither|nobody) |\b(never|always|only)\b|\b(is|are|has|have) (an? valid|at (least|most)|between|non-?\w+|positive)\b"
    );
    let of_a_process = pattern!(
        r"(?i)\b(you can|may|allowed|each (step|turn|move|second|operation|day|time)|operations?|after|until|while|represents?|considered|ith)\b"
    );
    said.iter().filter(|it| it.kind == UNKNOWN).count() <= MAX_UNKNOWN
        && !has(said, &["may", "unsure"])
        && (!defines_or_directs.is_match(sentence)
            || pattern!(r"^You('ll| will) (never|not|always|only)|^You won't").is_match(sentence))
        && !of_a_process.is_match(sentence)
        && is_a_statement(sentence, said)
        && (limits.is_match(sentence) || OF_THE_INPUT.iter().any(is_unkept))
}

/// Whether it states something, as "The list is sorted" does and "Sort the list" does not.
pub fn is_a_statement(sentence: &str, said: &[Token]) -> bool {
    /// Fewer words with no verb are a heading.
    const MIN_WORDS: usize = 4;
    let directs = pattern!(
        r"^(Choose|Design|Express|Pick|Sort|Order|Reverse|Rotate|Shuffle|Rearrange|Split|Separate|Divide|Connect|Join|Balance|Complete|Remove|Eliminate|Deduplicate|Transpose|Make|Fill|Keep|Move|Put|Use|Repeat|Match|Pair|Add|Take|Avoid|Exclude|Start|Cover|Reach|Store|List (all|the|every|each)) "
    );
    !directs.is_match(sentence)
        && (has(said, &VERBS) || has(said, &["not"]) || sentence.split(' ').count() >= MIN_WORDS)
}
