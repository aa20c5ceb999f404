//! Rows of several forms, such as `queries[i] = [1, l, r]` and `queries[i] = [2, index]`.

use regex_lite::Captures;

use crate::pattern::pattern;
use floodmark_model::value::{Param, Type};

struct QueryPattern {
    tag: String,
    /// The names of the columns after the tag. A number stands for itself.
    parts: Vec<String>,
}

pub struct Queries<'a> {
    name: &'a str,
    forms: Vec<QueryPattern>,
}

impl<'a> Queries<'a> {
    /// `text` must not hold the examples, whose rows look like forms.
    pub fn read(text: &str, variables: &'a [Param]) -> Option<Self> {
        let is_it = |it: &&Param| {
            let holds_integers = it.ty.is_grid() && [Type::I32, Type::I64].contains(it.ty.leaf());
            holds_integers && pattern!("^(queries|operations|events)$").is_match(&it.name)
        };
        let name = &variables.iter().find(is_it)?.name;
        let written = pattern!(r"(?m)(?:\[i\] ?==? ?|^)\[(\d), ?([\w', ]+)\]");
        let mut forms: Vec<QueryPattern> = Vec::new();
        for found in written.captures_iter(text) {
            let parts = found[2].split(',').map(|part| part.trim().to_owned());
            let form = QueryPattern {
                tag: found[1].to_owned(),
                parts: parts.collect(),
            };
            // The constraints come last, and use the names that they give.
            forms.retain(|known| known.tag != form.tag);
            forms.push(form);
        }
        let has_names = forms
            .iter()
            .flat_map(|form| &form.parts)
            .any(|part| !is_number(part));
        (forms.len() > 1 && has_names).then_some(Self { name, forms })
    }

    fn condition(&self, form: &QueryPattern) -> String {
        format!("if {}[i][0] == {}: ", self.name, form.tag)
    }

    fn column(&self, at: usize) -> String {
        format!("{}[i][{}]", self.name, at + 1)
    }

    /// What the forms themselves say.
    pub fn rules(&self) -> Vec<String> {
        let name = self.name;
        let tags = Vec::from_iter(self.forms.iter().map(|form| form.tag.as_str())).join(", ");
        let lengths = || self.forms.iter().map(|form| form.parts.len() + 1);
        let (least, most) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
        let mut rules = vec![
            format!("{least} <= {name}[i].length <= {most}"),
            format!("{name}[i][0] in [{tags}]"),
            format!("tagged({name})"),
        ];
        for (form, length) in self.forms.iter().zip(lengths()) {
            let condition = self.condition(form);
            rules.push(format!("{condition}{name}[i].length == {length}"));
            for (at, part) in form
                .parts
                .iter()
                .enumerate()
                .filter(|(_, it)| is_number(it))
            {
                rules.push(format!("{condition}{} == {part}", self.column(at)));
            }
        }
        rules
    }

    /// The rules for a line that is about the forms, or about their parts.
    pub fn translate(&self, line: &str) -> Option<Vec<String>> {
        let restates =
            pattern!(r"^\w+\[i\](\.length (is|==) \d or \d| ==? \[\d, ?[\w', ]+\](,? or,?)?)$");
        if line.starts_with(self.name) && restates.is_match(line) {
            return Some(self.rules());
        }
        if let Some(found) = pattern!(r"^(\w+\[i\]\[0\] == \d): (.+)$").captures(line) {
            let guarded = |formula| format!("if {}: {formula}", &found[1]);
            return Some(found[2].split(", ").map(guarded).collect());
        }
        let rules = self
            .forms
            .iter()
            .filter_map(|form| self.for_form(line, form));
        Some(Vec::from_iter(rules)).filter(|rules| !rules.is_empty() && line.contains('<'))
    }

    /// `line` with this form's columns in place of their names, and the other forms' names left out.
    fn for_form(&self, line: &str, form: &QueryPattern) -> Option<String> {
        let position = |form: &QueryPattern, word: &str| {
            let at = form.parts.iter().position(|part| part == word);
            at.filter(|_| !is_number(word))
        };
        let is_foreign = |word: &str| {
            position(form, word).is_none()
                && self.forms.iter().any(|it| position(it, word).is_some())
        };
        let own_only = |list: &Captures| {
            Vec::from_iter(list[0].split(", ").filter(|word| !is_foreign(word))).join(", ")
        };
        let line = pattern!(r"[\w']+(, [\w']+)+").replace_all(line, own_only);
        let as_column = |word: &Captures| match position(form, &word[0]) {
            Some(at) => self.column(at),
            None => word[0].to_owned(),
        };
        let rule = pattern!(r"[\w']+").replace_all(&line, as_column);
        (rule != line).then(|| self.condition(form) + &rule)
    }

    /// The parts that none of `rules` limits.
    pub fn unbounded(&self, rules: &[String]) -> Vec<&str> {
        let mut names = Vec::new();
        for form in &self.forms {
            let condition = self.condition(form);
            let applies = |rule: &&String| rule.starts_with(&condition) || !rule.starts_with("if ");
            for (at, part) in form.parts.iter().enumerate() {
                if !rules
                    .iter()
                    .filter(applies)
                    .any(|it| it.contains(&self.column(at)))
                {
                    names.push(part.as_str());
                }
            }
        }
        names
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}
