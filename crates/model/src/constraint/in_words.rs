//! The constraints as a person would write them.

use regex_lite::{Captures, Regex};

use super::function::Function;
use super::{CALLS, Constraints, Path, Rule, Test};
use crate::value::{Type, Value};

/// Runs of characters that have a name, the widest first.
const NAMED_RUNS: [(char, char, &str); 4] = [
    (' ', '~', "printable ASCII characters"),
    ('a', 'z', "lower-case letters"),
    ('A', 'Z', "upper-case letters"),
    ('0', '9', "digits"),
];

/// "a, b and c".
fn listed(items: &[String], last_link: &str) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {last_link} {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

fn characters(letters: &[char]) -> String {
    let (mut left, mut parts) = (letters.to_vec(), Vec::new());
    for (first, last, name) in NAMED_RUNS {
        if (first..=last).all(|letter| left.contains(&letter)) {
            left.retain(|letter| !(first..=last).contains(letter));
            parts.push(name.to_owned());
        }
    }
    for run in left.chunk_by(|a, b| *a as u32 + 1 == *b as u32) {
        match run {
            [first, _, _, _, .., last] => parts.push(format!("{first:?} to {last:?}")),
            _ => parts.extend(run.iter().map(|letter| format!("{letter:?}"))),
        }
    }
    listed(&parts, "and")
}

fn replaced(text: &str, pattern: &str, with: impl Fn(&Captures) -> String) -> String {
    let pattern = Regex::new(pattern).expect("the patterns are fixed");
    pattern.replace_all(text, with).into_owned()
}

impl Constraints {
    /// A sentence or a formula for each constraint that promises something, in their order.
    pub fn in_words(&self) -> Vec<String> {
        let lines = self.lines.iter();
        lines.filter_map(|line| self.line_in_words(line)).collect()
    }

    fn line_in_words(&self, line: &str) -> Option<String> {
        if let Some(declared) = self.structures.iter().find(|it| it.source == line) {
            return declared.structure.in_words(&self.variables);
        }
        if let Some((_, rule)) = self.call_rules.iter().find(|(source, _)| source == line) {
            return Some(rule.in_words());
        }
        if let Some((_, promise)) = self.promises.iter().find(|(source, _)| source == line) {
            return Some(promise.in_words(self.signature.answer_type()));
        }
        let rules = self.rules.iter().filter(|rule| rule.source == line);
        let mut sentences: Vec<String> = rules.filter_map(|rule| self.property(rule)).collect();
        sentences.dedup();
        Some(if sentences.is_empty() {
            self.formula(line)
        } else {
            sentences.join("; ")
        })
    }

    /// "nums", or "each of lists" for `lists[i]`.
    fn subject(&self, path: &Path, source: &str) -> String {
        let name = &self.variables[path.variable].name;
        let written = replaced(source, &format!(r"^.*?({name}(\[[^\]]*\])*).*$"), |found| {
            found[1].to_owned()
        });
        match path.steps.len() {
            0 => name.clone(),
            1 if path.is_general() => format!("each of {name}"),
            _ if path.is_general() => format!("each cell of {name}"),
            _ => written,
        }
    }

    fn property(&self, rule: &Rule) -> Option<String> {
        let subject = |path| self.subject(path, &rule.source);
        Some(match &rule.test {
            Test::Compare(..) | Test::When(..) => return None,
            Test::OneOf(path, options) => {
                let options: Vec<String> = options.iter().map(Value::to_string).collect();
                format!("{} is {}", subject(path), listed(&options, "or"))
            }
            Test::Alphabet(path, letters) => {
                format!("{} holds only {}", subject(path), characters(letters))
            }
            Test::Distinct(path) => format!("no value occurs twice in {}", subject(path)),
            Test::Sorted { path, descending } => {
                let order = if *descending {
                    "descending"
                } else {
                    "ascending"
                };
                format!("{} is in {order} order", subject(path))
            }
            Test::SearchTree(path) => format!("{} is a binary search tree", subject(path)),
        })
    }

    fn formula(&self, line: &str) -> String {
        let mut text = replaced(line, r"count\(([^,]+), *([^)]+)\)", |found| {
            format!("the number of {} in {}", &found[2], &found[1])
        });
        text = replaced(&text, r"sum\(([^)]+)\)", |found| {
            format!("the sum of {}", &found[1])
        });
        for (_, name, words) in Function::ALL {
            text = replaced(&text, &format!(r"\b{name}\(([^(),]+)\)"), |found| {
                format!("{words} {}", &found[1])
            });
        }
        for variable in &self.variables {
            let name = &variable.name;
            if matches!(variable.ty, Type::Tree | Type::Linked) {
                text = replaced(&text, &format!(r"\b{name}\.length"), |_| {
                    format!("the number of nodes in {name}")
                });
                text = replaced(&text, &format!(r"\b{name}\[i\]"), |_| {
                    format!("each value in {name}")
                });
            } else if name == CALLS && self.signature.is_class() {
                text = replaced(&text, r"\bcalls\b", |_| "the number of calls".to_owned());
            }
        }
        let signs = [
            ("<=", "≤"),
            (">=", "≥"),
            ("==", "="),
            ("!=", "≠"),
            ("*", "×"),
        ];
        let with_sign = |text: String, (typed, sign): (&str, &str)| {
            text.replace(&format!(" {typed} "), &format!(" {sign} "))
        };
        signs.into_iter().fold(text, with_sign)
    }
}
