//! The files of a new problem.

use heck::ToTitleCase;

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

/// A small problem that works as it is, for its author to change file by file.
pub fn template(name: &str) -> Vec<(String, String)> {
    let title = quote(&crate::workspace::split_name(name).1.to_title_case());
    let files = [
        ("problem.toml", include_str!("template/problem.toml").replace("\"Title\"", &title)),
        ("statement.md", "Return the sum of `nums`. Replace this with your own task.\n".to_owned()),
        ("editorial.md", "Add the numbers up in one pass: O(n). Replace this with your own approaches and their costs.\n".to_owned()),
        ("cases/examples.toml", "version = 1\n\n[[case]]\nname = \"example-1\"\ninput.nums = [1, 2, 3]\nexpected = 6\n".to_owned()),
        ("reference/direct.rs", "impl Solution {\n    pub fn total(nums: Vec<i32>) -> i64 {\n        nums.iter().map(|&n| i64::from(n)).sum()\n    }\n}\n".to_owned()),
        ("mistakes/narrow_sum.rs", include_str!("template/narrow_sum.txt").to_owned()),
    ];
    files.map(|(name, text)| (name.to_owned(), text)).to_vec()
}
