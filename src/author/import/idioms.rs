//! Stock sentences that each stand for fixed rules. `idioms.txt` lists them.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::pattern::pattern;
use super::phrases::{Translator, variable_in};
use crate::value::Type;

/// What an idiom is about, where its `who` group names no parameter.
#[derive(Clone, Copy)]
enum About {
    Named,
    Nothing,
    Strings,
    Container,
}

struct Idiom {
    about: About,
    sentence: Regex,
    rules: Vec<&'static str>,
}

/// The patterns' shorthands.
const AT_MOST: &str = "(?:is|will be) (?:at most|less than or equal to)|(?:will|does) not exceed|\
                       doesn't exceed|will never exceed";
const NUMBER: &str = r"-?\d[\d ^*]*(?:- ?1)?";

impl Idiom {
    fn open(line: &str) -> Option<Self> {
        let (about, text) = line.split_once(' ')?;
        let text = text.replace("AT_MOST", AT_MOST).replace("NUMBER", NUMBER);
        Some(Self {
            about: match about {
                "named" => About::Named,
                "nothing" => About::Nothing,
                "strings" => About::Strings,
                "container" => About::Container,
                _ => return None,
            },
            sentence: Regex::new(&format!("(?i)^(?:{text})$")).ok()?,
            rules: Vec::new(),
        })
    }
}

static IDIOMS: LazyLock<Vec<Idiom>> = LazyLock::new(|| {
    let mut idioms: Vec<Idiom> = Vec::new();
    let lines = include_str!("idioms.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match (line.strip_prefix("    "), idioms.last_mut()) {
            (Some(rule), Some(idiom)) => idiom.rules.push(rule),
            _ => idioms.push(Idiom::open(line).expect(line)),
        }
    }
    idioms
});

/// Whether a sentence rules out no input that a right solution could fail on.
pub fn is_harmless(sentence: &str) -> bool {
    let permits = pattern!(
        r"(?i)^(there (can|may) be (multiple|duplicates?|repeats|repeated)|the graph may (not be connected|contain)|please do not use|it is not required)\b"
    );
    let is_said_by_types = pattern!(r"(?i)^(\w+ is an integer|all coordinates are integers)$");
    let is_about_answers = pattern!(r"(?i)^answers within \S+ of the actual \w+ will be accepted");
    let is_the_story = pattern!(
        r"(?i)\b(an infinite (number|supply|amount)|play(s|ing)? optimally|surrounded by|takes? no time|since the array is circular|(that|who|which) (is|are) guaranteed to)\b"
    );
    let follows_from_the_rest = pattern!(
        r"(?i)guaranteed.* (under|for) the given (constraints|rules)|with the given constraints is guaranteed|is unique under the given rules|^inorder is guaranteed to be the inorder traversal"
    );
    let asks_for_a_call = pattern!(r"(?i)^at least one call will be made to");
    let forms = [
        permits,
        is_said_by_types,
        is_about_answers,
        is_the_story,
        follows_from_the_rest,
        asks_for_a_call,
    ];
    forms.iter().any(|form| form.is_match(sentence))
}

impl Translator<'_> {
    fn usual_subjects(&self, about: About) -> Vec<String> {
        let names = |is_wanted: fn(&Type) -> bool| {
            let wanted = self.variables.iter().filter(|it| is_wanted(&it.ty));
            Vec::from_iter(wanted.map(|it| it.name.clone()))
        };
        match about {
            About::Named => Vec::new(),
            About::Nothing => vec![String::new()],
            About::Strings => names(|ty| *ty == Type::Str),
            About::Container => {
                let containers = names(|ty| ty.depth() > 0);
                if containers.len() == 1 {
                    containers
                } else {
                    Vec::new()
                }
            }
        }
    }

    fn rule_for(&self, subject: &str, rule: &str) -> String {
        let root = variable_in(subject);
        // `distinct(words[i])` would say that the words differ, and not each one's letters.
        let is_each_string = subject.ends_with("[i]") && self.type_of(subject) == Some(&Type::Str);
        if is_each_string && rule == "distinct({x})" {
            return format!("variety({root}, each, times = 1)");
        }
        rule.replace("{x}", subject).replace("{root}", root)
    }

    pub(super) fn idiom(&self, line: &str) -> Option<Vec<String>> {
        let (idiom, found) = IDIOMS
            .iter()
            .find_map(|idiom| Some((idiom, idiom.sentence.captures(line)?)))?;
        let named = found.name("who").map(|who| self.subjects(who.as_str()));
        let named = named.filter(|subjects| !subjects.is_empty());
        let mut rules = Vec::new();
        for subject in named.unwrap_or_else(|| self.usual_subjects(idiom.about)) {
            for template in &idiom.rules {
                let mut rule = String::new();
                found.expand(template, &mut rule);
                rules.push(self.rule_for(&subject, &rule));
            }
        }
        Some(rules)
    }

    /// "`pop` is never called on an empty stack", of a class with one method that adds.
    pub(super) fn held(&self, line: &str) -> Option<Vec<String>> {
        let form = pattern!(
            r"(?i)^(?:methods )?(.+) operations will always be called on non-empty \w+$|^all (?:the )?calls to (pop\b.*) are valid$|^there (?:is|are) at least one element in .* before calling (\w+)$|^(.+) is called only after \w+ has been called at least once$"
        );
        let found = form.captures(line)?;
        let said = super::phrases::groups(&found)[0];
        let is_said = |name: &&str| said.split([' ', ',']).any(|word| word == *name);
        let names = self.methods.iter().map(|method| method.name.as_str());
        let (takers, others): (Vec<&str>, Vec<&str>) = names.partition(is_said);
        let adds = |name: &&str| pattern!("^(push|add|insert|update)").is_match(name);
        let [adder] = Vec::from_iter(others.into_iter().filter(adds))[..] else {
            return None;
        };
        let (removes, reads): (Vec<&str>, Vec<&str>) =
            takers.iter().partition(|name| name.starts_with("pop"));
        let (removes, reads) = (removes.join(", "), reads.join(", "));
        let rule = format!("held(adds = [{adder}], removes = [{removes}], reads = [{reads}])");
        (!takers.is_empty()).then(|| vec![rule])
    }
}
