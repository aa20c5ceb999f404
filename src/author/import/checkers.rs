//! The checkers that floodmark ships for known problems with many right answers, from `checkers/`.
//!
//! Each is a `setter.py` whose first lines are notes for the importer: `# for:` its function or
//! class, `# constraint:` a rule to add, and `# keeps:` words of a promise that it enforces.

use super::Imported;
use crate::value::Function;

/// Each file's name without its ending, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/checkers.rs"));

/// The one file that others may import. A setter stands alone, so its text is put in their place.
const SHARED: &str = "fairness";

const NOTES: [&str; 3] = ["# for: ", "# constraint: ", "# keeps: "];

#[derive(Clone, Copy)]
pub struct Checker(&'static str);

fn file(name: &str) -> Option<&'static str> {
    let found = FILES.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| *text)
}

/// A pasted starter may give other widths to the integers, which Python does not mind.
fn is_same_task(one: &Function, other: &Function) -> bool {
    let outline = |function: &Function| {
        let params = function.params.iter();
        Vec::from_iter(params.map(|param| (param.name.clone(), param.ty.depth())))
    };
    crate::text::same_name(&one.name, &other.name) && outline(one) == outline(other)
}

impl Checker {
    /// Nothing if LeetCode has changed the problem's function since the checker was written.
    pub fn find(imported: &Imported) -> Option<Self> {
        let checker = Self(file(&imported.slug)?);
        let wanted = checker.notes(NOTES[0]).next()?.parse().ok()?;
        is_same_task(&wanted, imported.manifest.signature.entry()).then_some(checker)
    }

    fn notes(self, opening: &str) -> impl Iterator<Item = &'static str> {
        self.0
            .lines()
            .filter_map(move |line| line.strip_prefix(opening))
    }

    fn code(self) -> String {
        let is_note = |line: &&str| NOTES.iter().any(|opening| line.starts_with(opening));
        let shared = file(SHARED).unwrap_or_default().lines();
        let shared = shared.filter(|line| !line.starts_with("from __future__"));
        let mut lines = Vec::new();
        for line in self.0.lines().filter(|line| !is_note(line)) {
            if line.starts_with(&format!("from {SHARED} import ")) {
                lines.extend(shared.clone());
            } else {
                lines.push(line);
            }
        }
        lines.join("\n").trim_start().to_owned() + "\n"
    }

    /// A promise that it does not name stays among those that are not understood.
    pub fn add_to(self, imported: &mut Imported) {
        let [_, rules, promises] = NOTES;
        let is_kept = |promise: &str| {
            let promise = promise.to_lowercase();
            self.notes(promises)
                .any(|words| promise.contains(&words.to_lowercase()))
        };
        let manifest = &mut imported.manifest;
        manifest.not_understood.retain(|promise| !is_kept(promise));
        for rule in self.notes(rules) {
            if !manifest.rules.iter().any(|known| known == rule) {
                manifest.rules.push(rule.to_owned());
            }
        }
        manifest.comparison.checker = true;
        imported.comparison = "any right answer, by the checker in setter.py".to_owned();
        imported.files.push(("setter.py".to_owned(), self.code()));
    }
}

#[cfg(test)]
#[test]
fn every_checker_of_a_function_has_notes_that_parse() {
    use crate::constraint::Constraints;
    use crate::value::{Answer, Signature};

    assert!(FILES.len() > 1);
    for (slug, text) in FILES.iter().filter(|(name, _)| *name != SHARED) {
        let checker = Checker(text);
        let function: Function = checker.notes(NOTES[0]).next().unwrap().parse().unwrap();
        let code = checker.code();
        assert!(
            code.contains("\ndef check(") && !code.contains("# for:"),
            "{slug}"
        );
        assert!(!code.contains("from fairness"), "{slug}");
        if function.name.starts_with(char::is_lowercase) {
            let rules = Vec::from_iter(checker.notes(NOTES[1]));
            let signature = Signature::Function(function, Answer::Returned);
            let (_, refused) = Constraints::parse(&signature, &rules);
            assert!(refused.is_empty(), "{slug}: {refused:?}");
        }
    }
}
