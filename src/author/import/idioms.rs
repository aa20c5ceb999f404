//! Stock sentences that each stand for a fixed rule or structure.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::pattern::pattern;
use super::phrases::Translator;
use crate::value::Type;

/// What an idiom is about, where its `who` group names no parameter.
#[derive(Clone, Copy)]
enum About {
    /// Only what it names.
    Named,
    /// Nothing: its rules stand as they are.
    Nothing,
    /// Every parameter that holds strings.
    Strings,
    /// The one parameter that is a container.
    Container,
}

use About::{Container, Named, Nothing, Strings};

/// A pattern for a whole sentence, and its rules, apart by `; `. In them `{x}` is each subject,
/// `{root}` is that without its indexes, and `$name` is one of the pattern's groups.
#[rustfmt::skip]
const IDIOMS: &[(About, &str, &str)] = &[
    // The answer.
    (Nothing, r"(?:the |this )?(?:answer|result|output|sum)(?: for the given input)?(?: is| will| can)?(?: to)? (?:fits? (?:in|into|on|within)|in the range of) (?:an? )?(?:signed )?(?:32|64)[- ]bits?\b.*", "fits(answer)"),
    (Nothing, r"(?:the )?(?:answer|result|output) (?:is|will be) less than 2\^31", "fits(answer)"),
    (Nothing, r"the length of the (?:answer|output)(?: string)? (?:AT_MOST|is less than) (?P<most>NUMBER)(?: for all the given inputs)?", "answer.length <= $most"),
    (Nothing, r"(?:the )?(?:answer|result|output) (?:AT_MOST) (?P<most>NUMBER)", "answer <= $most"),
    // Numbers and lengths.
    (Nothing, r"(?P<a>[\w.]+) is (?:a multiple of|divisible by) (?P<b>[\w.]+)", "$a % $b == 0"),
    (Nothing, r"(?P<b>\w+) divides (?P<a>[\w.]+)", "$a % $b == 0"),
    (Nothing, r"(?:the integer )?(?P<a>[\w.\[\]]+) is (?:an integer )?(?:between|in the range) \[?(?P<low>NUMBER)(?: and|,) (?P<high>NUMBER)\]?(?:,? inclusive)?", "$low <= $a <= $high"),
    (Nothing, r"(?P<a>\S+) is an even integer in the range \[(?P<low>.+), (?P<high>.+)\]", "$low <= $a <= $high; $a % 2 == 0"),
    (Nothing, r"1 <= \|(?P<a>\S+)\| <= (?P<most>NUMBER)", "-$most <= $a <= $most; $a != 0"),
    (Nothing, r"max\((?P<all>\w+)(?:\[i\])?\) <= (?P<a>\w+) <= (?P<most>NUMBER)", "${all}[i] <= $a <= $most"),
    (Nothing, r"(?P<a>\S+) == (?P<one>-?\d+|'.') or \S+ == (?P<other>-?\d+|'.')", "$a in [$one, $other]"),
    (Nothing, r"(?:both )?(?P<a>\w+) and (?P<b>\w+) are even(?: integers)?", "$a % 2 == 0; $b % 2 == 0"),
    (Nothing, r"(?P<a>\w+) and (?P<b>\w+) are (?:not equal|different)", "$a != $b"),
    (Nothing, r"(?P<a>\w+), (?P<b>\w+), and (?P<c>\w+) (?:are (?:pairwise )?distinct|have different values)", "$a != $b; $a != $c; $b != $c"),
    (Nothing, r"(?:the )?(?:total )?sum of (?:all )?(?P<a>\w+\[i\]\.length) (?:AT_MOST) (?P<most>NUMBER)", "sum($a) <= $most"),
    (Nothing, r"(?:the )?sum of (?P<a>\w+) (?:AT_MOST) (?P<most>NUMBER)", "sum($a) <= $most"),
    (Nothing, r"(?:there (?:is|are) at most|at most,) (?P<most>NUMBER) (?:calls|operations|queries)\b.*", "1 <= calls <= $most"),
    (Named, r"(?P<who>\w+) has an even length", "{x}.length % 2 == 0"),
    (Container, r"all (?:the )?(?P<who>\w+\[i\]\.length are equal|strings are of the same length)", "{root}[i].length == {root}[0].length"),
    (Named, r"(?P<who>\w+)\[i\]\.length == \w+\[j\]\.length(?: for .*)?", "{x}[i].length == {x}[0].length"),
    // Strings.
    (Strings, r"(?:both )?(?P<who>.+?) (?:consists of only digits and |only consists of digits and )?(?:(?:does|do|will) not|doesn't|don't|cannot) (?:contain|have) (?:any )?leading (?:zeros?|0's)(?:,? except .*| and represents a positive integer)?", "number({x})"),
    (Strings, r"(?P<who>\S+) has no leading zeros", "number({x})"),
    (Named, r"(?P<who>.+?) (?:(?:does|do) not (?:contain|have)(?: any)?|(?:has|contains) no) leading or trailing spaces", "words({x}, single)"),
    (Named, r"(?:all )?(?:the )?(?:words|tokens) (?:in|of) (?P<who>.+?) (?:are|a) separated by (?:a single|exactly one) space", "words({x}, single)"),
    (Named, r"(?P<who>\w+) consists of words separated by a single space without any leading or trailing spaces", "words({x}, single)"),
    (Strings, r"there (?:are no leading or trailing spaces|is (?:a single|single|only one) space between (?:consecutive|2|two) words)(?P<who> (?:in|of) \S+)?", "words({x}, single)"),
    (Named, r"there is at least one word in (?P<who>\w+)", "words({x})"),
    (Named, r"(?P<who>\w+) contains at least one word", "words({x})"),
    (Named, r"(?P<who>\w+) is a (?:valid|balanced) parentheses string", "brackets({x}, balanced)"),
    (Strings, r"all parentheses are balanced", "brackets({x}, balanced)"),
    (Named, r"each (?:character|letter) occurs at most once in (?P<who>\S+)", "distinct({x})"),
    (Named, r"no letter occurs more than once in (?P<who>\w+\[i\])", "distinct({x})"),
    (Named, r"(?:each )?(?P<who>\S+) (?:does not contain (?:any )?(?:repeated|duplicates?)(?: \w+)?|contains no duplicates|contains (?:only|a list of) unique \w+)", "distinct({x})"),
    (Named, r"all (?:the )?characters of (?P<who>\S+) are unique", "distinct({x})"),
    (Named, r"'(?P<low>\w)' <= (?P<who>\w+)\[i\] <= '(?P<high>\w)'", "chars({x}) in '$low-$high'"),
    // Arrays.
    (Named, r"(?P<who>\w+) is (?:an ascending array that is possibly rotated|sorted and rotated between 1 and n times|rotated at some pivot)", "rotated({x})"),
    (Named, r"(?P<who>\S+) is a non-decreasing array", "sorted({x})"),
    (Container, r"each element in (?P<who>.+?) appears (?:exactly )?twice except for one element which appears (?:only |exactly )?once", "lone({x})"),
    (Container, r"each element in (?P<who>.+?) appears (?:exactly )?three times except for one element which appears (?:only |exactly )?once", "lone({x}, times = 3)"),
    (Container, r"the majority element always exists in the array|(?P<who>\w+) has exactly one dominant element", "majority({x})"),
    (Named, r"(?P<who>\w+) is sorted (?:by|in increasing order of) \w+\[i\]\[(?P<at>\d)\](?: in (?:ascending|non-decreasing) order)?", "{x}[i][$at] <= {x}[i + 1][$at]"),
    (Named, r"(?P<who>\w+)\[i\]\[(?P<at>\d)\] (?:is|are) sorted in (?:a )?strictly increasing order", "{x}[i][$at] < {x}[i + 1][$at]"),
    (Named, r"(?P<who>\w+)\[i\]\[(?P<at>\d)\] (?:is|are) sorted in ascending order", "{x}[i][$at] <= {x}[i + 1][$at]"),
    (Named, r"(?:each |all )?(?:the values of )?(?P<who>\w+\[i\]\[\d\]) (?:time )?(?:is|are) (?:unique|distinct)", "distinct({x})"),
    (Named, r"(?P<who>.+?) (?:is|are) (?:both )?(?:a )?permutations? of \[0, 1, \.\.\., n - 1\]", "permutation({x})"),
    (Named, r"(?P<who>.+?) (?:is|are) (?:both )?(?:a )?permutations?(?: of n integers)?", "permutation({x}, first = 1)"),
    (Named, r"(?P<who>\w+) is (?:an integer from the array|in) (?P<of>\w+)", "member({x}, $of)"),
    (Named, r"(?P<who>\w+) exists in (?P<of>\w+)", "member({x}, $of)"),
    (Container, r"the (?P<who>\w+) are non-overlapping", "intervals({x}, disjoint)"),
    (Container, r"(?:all )?the given (?:points|positions) are (?:unique|distinct)|no two \w+ are (?:at the same coordinate point|exactly the same)", "distinct({x})"),
    (Named, r"(?P<who>\w+)(?:\[i\])? (?:is unique|contains pairwise distinct coordinates)", "distinct({x})"),
    (Named, r"there are no repeated \w+ (?:on|among the) (?P<who>\w+)", "distinct({x})"),
    (Named, r"(?P<who>\w+)\[i\] != \w+\[j\]", "distinct({x})"),
    (Named, r"(?P<who>\w+)\[i\]\.length == \w+\[i - 1\]\.length \+ 1", "triangle({x})"),
    (Named, r"there is at least one element i where (?P<who>\w+)\[i\] == (?P<value>\d+)", "count({x}, $value) >= 1"),
    // Grids.
    (Container, r"(?:all the integers in |integers in )?each row (?:is|are) sorted in (?:ascending|non-decreasing)(?: order| from left to right)", "sorted({x}[i])"),
    (Container, r"(?:all the integers in |integers in )?each column (?:is|are) sorted in (?:ascending|non-decreasing)(?: order| from top to bottom)", "sorted_columns({x})"),
    (Container, r"all the rows and columns of (?P<who>\w+) (?:is|are) sorted in non-decreasing order", "sorted({x}[i]); sorted_columns({x})"),
    (Container, r"the first integer of each row is greater than the last integer of the previous row", "sorted_flat({x})"),
    (Container, r"there is exactly one cell with (?P<who>\w+)\[i\]\[j\] == (?P<value>\S+)", "count({x}, $value) == 1"),
    // Trees.
    (Container, r"(?P<who>the tree|\w+) is (?:complete|a complete binary tree)", "complete({x})"),
    (Container, r"(?P<who>the tree|\w+) is a perfect binary tree", "perfect({x})"),
    (Container, r"each node has a unique value", "distinct({x})"),
    (Container, r"each node's value is between \[(?P<low>.+), (?P<high>.+)\]", "$low <= {x}[i] <= $high"),
    (Container, r"the number of nodes in the list is an even integer in the range \[(?P<low>.+), (?P<high>.+)\]", "$low <= {x}.length <= $high; {x}.length % 2 == 0"),
    (Nothing, r"a node with a value of (?P<a>\w+) exists in the tree", "member($a, root)"),
    (Nothing, r"(?P<a>\w+) and (?P<b>\w+) (?:are )?exist in the tree", "member($a, root); member($b, root)"),
    (Nothing, r"preorder is the preorder traversal of the tree|each value of inorder also appears in preorder", "traversals(preorder, inorder)"),
    (Nothing, r"postorder is the postorder traversal of the tree|each value of postorder also appears in inorder", "traversals(postorder, inorder, post)"),
    // Classes.
    (Nothing, r"all calls to (?P<method>\w+) will contain unique values of (?P<a>\w+)", "fresh($a, in = [$method])"),
    (Nothing, r"the values of (?P<a>\w+) across all the function calls (?:is|are) strictly increasing", "rising($a)"),
    (Nothing, r"all the timestamps (?P<a>\w+) of (?P<method>\w+) are strictly increasing", "rising($a, in = [$method])"),
];

/// The patterns' shorthands.
const AT_MOST: &str = "(?:is|will be) (?:at most|less than or equal to)|(?:will|does) not exceed|\
                       doesn't exceed|will never exceed";
const NUMBER: &str = r"-?\d[\d ^*]*(?:- ?1)?";

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compile = |(_, text, _): &(About, &str, &str)| {
        let text = text.replace("AT_MOST", AT_MOST).replace("NUMBER", NUMBER);
        Regex::new(&format!("(?i)^(?:{text})$")).expect("a literal pattern")
    };
    IDIOMS.iter().map(compile).collect()
});

/// Whether a sentence rules out no input: a permission, advice, or a rule of the story.
pub fn is_harmless(sentence: &str) -> bool {
    let permits = pattern!(
        r"(?i)^(there (can|may) be (multiple|duplicates?|repeats|repeated)|the graph may (not be connected|contain)|please do not use|it is not required)\b"
    );
    let is_said_by_types = pattern!(r"(?i)^(\w+ is an integer|all coordinates are integers)$");
    let is_about_answers = pattern!(r"(?i)^answers within \S+ of the actual \w+ will be accepted");
    let is_the_story = pattern!(
        r"(?i)\b(an infinite (number|supply|amount)|play(s|ing)? optimally|surrounded by|takes? no time|since the array is circular)\b"
    );
    let forms = [permits, is_said_by_types, is_about_answers, is_the_story];
    forms.iter().any(|form| form.is_match(sentence))
}

impl Translator<'_> {
    fn usual_subjects(&self, about: About) -> Vec<String> {
        let names = |is_wanted: fn(&Type) -> bool| {
            let wanted = self.variables.iter().filter(|it| is_wanted(&it.ty));
            Vec::from_iter(wanted.map(|it| it.name.clone()))
        };
        match about {
            Named => Vec::new(),
            Nothing => vec![String::new()],
            Strings => names(|ty| *ty == Type::Str),
            Container => {
                let containers = names(|ty| ty.depth() > 0);
                if containers.len() == 1 {
                    containers
                } else {
                    Vec::new()
                }
            }
        }
    }

    pub(super) fn idiom(&self, line: &str) -> Option<Vec<String>> {
        let mut idioms = IDIOMS.iter().zip(PATTERNS.iter());
        let (about, template, found) = idioms.find_map(|((about, _, template), pattern)| {
            Some((*about, *template, pattern.captures(line)?))
        })?;
        let mut subjects = found
            .name("who")
            .map(|who| self.subjects(who.as_str()))
            .unwrap_or_default();
        if subjects.is_empty() {
            subjects = self.usual_subjects(about);
        }
        let mut rules = String::new();
        found.expand(template, &mut rules);
        let of_subject = |subject: &String| {
            let root = super::phrases::variable_in(subject);
            let rules = rules.replace("{x}", subject).replace("{root}", root);
            Vec::from_iter(rules.split("; ").map(str::to_owned))
        };
        Some(subjects.iter().flat_map(of_subject).collect())
    }
}
