//! The files of a new problem.

use heck::ToTitleCase;

use crate::error::{Error, Result};
use crate::problem::document::quote;
use crate::value::compare::{Comparison, DEFAULT_TOLERANCE};
use crate::value::{Answer, Signature};

/// What goes into a new `problem.toml`.
pub struct Manifest {
    pub title: String,
    pub number: Option<u64>,
    pub difficulty: Option<String>,
    pub signature: Signature,
    pub rules: Vec<String>,
    pub not_understood: Vec<String>,
    pub comparison: Comparison,
}

fn list(key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
    format!(
        "{key} = [\n{}]",
        items
            .into_iter()
            .map(|item| format!("  {},\n", quote(&item.to_string())))
            .collect::<String>()
    )
}

impl Manifest {
    pub fn to_toml(&self) -> String {
        let (entry, rule) = (self.signature.entry(), &self.comparison);
        let mut lines = vec![
            "version = 1".to_owned(),
            format!("title = {}", quote(&self.title)),
        ];
        lines.extend(
            self.number
                .filter(|&number| number > 0)
                .map(|number| format!("number = {number}")),
        );
        lines.extend(
            self.difficulty
                .iter()
                .map(|difficulty| format!("difficulty = {}", quote(difficulty))),
        );
        lines.push(format!(
            "\n{} = {}",
            if self.signature.is_class() {
                "class"
            } else {
                "function"
            },
            quote(&entry.to_string())
        ));
        match self.signature.answer() {
            _ if self.signature.is_class() => lines.push(list("methods", self.signature.methods())),
            Answer::Returned => {}
            Answer::InPlace(at) => {
                lines.push(format!("in_place = {}", quote(&entry.params[at].name)))
            }
            Answer::Prefix(at) => lines.push(format!("prefix = {}", quote(&entry.params[at].name))),
        }
        lines.push(list("constraints", &self.rules));
        if !self.not_understood.is_empty() {
            lines.push(format!(
                "\n# While any are listed here, generated inputs decide no verdict.\n{}",
                list("not_understood", &self.not_understood)
            ));
        }
        if *rule != Comparison::default() {
            lines.push("\n[compare]".to_owned());
            lines.extend(
                (!rule.any_order.is_empty()).then(|| format!("any_order = {:?}", rule.any_order)),
            );
            lines.extend(
                (rule.tolerance != DEFAULT_TOLERANCE)
                    .then(|| format!("tolerance = {:e}", rule.tolerance)),
            );
            lines.extend(rule.checker.then(|| "checker = true".to_owned()));
        }
        lines.join("\n") + "\n"
    }
}

const STATEMENT: &str = "Return the sum of `nums`. Replace this with your own task.\n";
const EDITORIAL: &str = "Add the numbers up in one pass: O(n). \
    Replace this with your own approaches and their costs.\n";

const IN_RUST: &[(&str, &str)] = &[
    (
        "reference/direct.rs",
        include_str!("template/rust/direct.txt"),
    ),
    (
        "mistakes/narrow_sum.rs",
        include_str!("template/rust/narrow_sum.txt"),
    ),
];

const IN_PYTHON: &[(&str, &str)] = &[
    (
        "reference/direct.py",
        include_str!("template/python/direct.txt"),
    ),
    (
        "mistakes/drops_repeats.py",
        include_str!("template/python/drops_repeats.txt"),
    ),
    ("setter.py", include_str!("template/python/setter.txt")),
];

/// A small problem that works as it is, for its author to change file by file.
pub fn template(name: &str, language: &str) -> Result<Vec<(String, String)>> {
    let code = match crate::language::named(language)?.facts().name {
        "rust" => IN_RUST,
        "python" => IN_PYTHON,
        other => {
            let what = format!("a new problem starts in rust or python, and not in {other}");
            let help = "choose one; its references and mistakes may then be in any language";
            return Err(Error::new(what, help));
        }
    };
    let title = quote(&crate::workspace::split_name(name).1.to_title_case());
    let manifest = include_str!("template/problem.toml").replace("\"Title\"", &title);
    let data = [
        ("problem.toml", manifest.as_str()),
        ("statement.md", STATEMENT),
        ("editorial.md", EDITORIAL),
        (
            "cases/examples.toml",
            include_str!("template/examples.toml"),
        ),
    ];
    let files = data.iter().chain(code);
    Ok(files
        .map(|&(name, text)| (name.into(), text.into()))
        .collect())
}
