//! The `problem.toml` of an import.

use super::calling::CallTable;
use super::method::Rules;
use floodmark_model::problem::Host;
use floodmark_model::problem::document::quote;
use floodmark_model::value::compare::{Comparison, DEFAULT_TOLERANCE};
use floodmark_model::value::{Answer, Signature};

/// What a problem is called, and what is said about it beside its statement.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub number: Option<u64>,
    pub slug: Option<String>,
    pub host: Host,
    pub difficulty: Option<String>,
    pub tags: Vec<String>,
    pub hints: Vec<String>,
}

pub struct Manifest {
    pub heading: Heading,
    pub signature: Signature,
    pub call: Option<CallTable>,
    pub rules: Vec<String>,
    pub not_understood: Vec<String>,
    pub comparison: Comparison,
    pub method: Rules,
    pub java_declaration: Option<String>,
}

fn pair(key: &str, text: &str) -> String {
    format!("{key} = {}", quote(text))
}

fn list(key: &str, items: &[impl ToString]) -> String {
    let line = |item: &dyn ToString| format!("  {},\n", quote(&item.to_string()));
    let lines: String = items.iter().map(|item| line(item)).collect();
    format!("{key} = [\n{lines}]")
}

impl Heading {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec!["version = 1".to_owned(), pair("title", &self.title)];
        let number = self.number.filter(|&number| number > 0);
        lines.extend(number.map(|number| format!("number = {number}")));
        lines.extend(self.slug.iter().map(|slug| pair("slug", slug)));
        lines.extend((self.host != Host::Global).then(|| pair("site", self.host.name())));
        lines.extend(self.difficulty.iter().map(|word| pair("difficulty", word)));
        for (key, items) in [("tags", &self.tags), ("hints", &self.hints)] {
            if !items.is_empty() {
                lines.push(list(key, items));
            }
        }
        lines
    }
}

impl CallTable {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec!["[call]".to_owned()];
        for (key, items) in [
            ("arguments", &self.arguments),
            ("round_trip", &self.round_trip),
            ("iterator", &self.iterator),
        ] {
            if !items.is_empty() {
                lines.push(list(key, items));
            }
        }
        lines.extend(self.one_object.then(|| "one_object = true".to_owned()));
        lines.extend(self.answer.iter().map(|word| pair("answer", word)));
        lines
    }
}

impl Manifest {
    fn task_lines(&self) -> Vec<String> {
        let mut lines = match &self.signature {
            Signature::Class(constructor, methods) => {
                vec![
                    pair("class", &constructor.to_string()),
                    list("methods", methods),
                ]
            }
            Signature::Function(function, answer) => {
                let changed = match *answer {
                    Answer::Returned => None,
                    Answer::InPlace(at) => Some(pair("in_place", &function.params[at].name)),
                    Answer::Prefix(at) => Some(pair("prefix", &function.params[at].name)),
                };
                [pair("function", &function.to_string())]
                    .into_iter()
                    .chain(changed)
                    .collect()
            }
        };
        lines.push(list("constraints", &self.rules));
        lines
    }

    fn comparison_lines(&self) -> Vec<String> {
        let rule = &self.comparison;
        let mut lines = vec!["[compare]".to_owned()];
        if !rule.any_order.is_empty() {
            lines.push(format!("any_order = {:?}", rule.any_order));
        }
        if rule.tolerance != DEFAULT_TOLERANCE {
            lines.push(format!("tolerance = {:e}", rule.tolerance));
        }
        if rule.checker {
            lines.push("checker = true".to_owned());
        }
        lines
    }

    pub fn to_toml(&self) -> String {
        let mut blocks = vec![self.heading.lines(), self.task_lines()];
        if !self.not_understood.is_empty() {
            blocks.push(vec![
                "# While any are listed here, generated inputs decide no verdict.".to_owned(),
                list("not_understood", &self.not_understood),
            ]);
        }
        blocks.extend(self.call.iter().map(CallTable::lines));
        if self.comparison != Comparison::default() {
            blocks.push(self.comparison_lines());
        }
        if self.method != Rules::default() {
            let levels = [
                ("must", &self.method.must),
                ("follow_up", &self.method.follow_up),
            ];
            let levels = levels.into_iter().filter(|(_, rules)| !rules.is_empty());
            let lists = levels.map(|(key, rules)| list(key, rules));
            blocks.push(["[method]".to_owned()].into_iter().chain(lists).collect());
        }
        if let Some(line) = &self.java_declaration {
            blocks.push(vec!["[declarations]".to_owned(), pair("java", line)]);
        }
        Vec::from_iter(blocks.iter().map(|lines| lines.join("\n"))).join("\n\n") + "\n"
    }
}
