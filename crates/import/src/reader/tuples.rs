//! The names that `edges[i] = [ui, vi]` gives to the parts of a row.

use regex_lite::Captures;

use super::scope::{Scope, root_of};
use crate::pattern::{pattern, rewritten};

#[derive(Default)]
pub struct Tuples {
    /// Each name, and the path that it stands for.
    names: Vec<(String, String)>,
    /// The tuples' lengths.
    pub rules: Vec<String>,
}

impl Tuples {
    pub fn read(scope: &Scope) -> Self {
        let definition =
            pattern!(r"(\w+)(\[[ij]\])? ?==? ?[\[(] ?([A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)+) ?[\])]");
        let each = pattern!(
            r"\b[Ee](?:ach|very) (?:element of )?(\w+) (?:(?:is|an?|pair|given|as|of|the|form|has) )*\["
        );
        let text = each.replace_all(scope.text, "$1[i] = [");
        let mut tuples = Self::default();
        for found in definition.captures_iter(&text) {
            // Rows are also written as `query[i]` for `queries`.
            let is_meant = |name: &&String| {
                found.get(2).is_some() && name.starts_with(found[1].trim_end_matches(['y', 's']))
            };
            let names = scope.variables.iter().map(|it| &it.name);
            let exact = scope
                .position(&found[1])
                .map(|at| &scope.variables[at].name);
            for owner in names.filter(|it| exact.map_or(is_meant(it), |own| own == *it)) {
                let path = format!("{owner}{}", found.get(2).map_or("", |_| "[i]"));
                let parts = Vec::from_iter(found[3].split(',').map(str::trim));
                for (column, part) in parts
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| scope.position(it).is_none())
                {
                    tuples
                        .names
                        .push((part.replace('_', ""), format!("{path}[{column}]")));
                }
                tuples
                    .rules
                    .push(format!("{path}.length == {}", parts.len()));
            }
        }
        for found in pattern!(r"\b([a-z]\w*i) == (\w+\[i\]\[\d\])").captures_iter(scope.text) {
            tuples
                .names
                .push((found[1].to_owned(), found[2].to_owned()));
        }
        // Where nothing says what `xi` and `yi` are, they are the columns of the only array of pairs.
        let pairs = Vec::from_iter(
            scope
                .variables
                .iter()
                .filter(|it| scope.has_pairs(&it.name)),
        );
        if let [only] = pairs[..] {
            for (column, name) in ["xi", "yi"].into_iter().enumerate() {
                tuples
                    .names
                    .push((name.to_owned(), format!("{}[i][{column}]", only.name)));
            }
        }
        tuples
    }

    /// `line` with each name's path in its place, once for each of `items1` and `items2` where both use its names.
    pub fn expand(&self, line: &str) -> Vec<String> {
        let owners = self.names.iter().map(|(_, path)| root_of(path));
        let siblings = owners
            .filter(|it| it.ends_with(['1', '2']) && !pattern!(r"[a-z][12]\b").is_match(line));
        let mut lines = Vec::from_iter(
            [line]
                .into_iter()
                .chain(siblings)
                .map(|owner| self.expand_for(line, owner)),
        );
        lines.dedup();
        lines
    }

    /// `line` with a column's path for its plain name, as in "the prices" for `pricei`.
    pub fn with_columns(&self, scope: &Scope, line: &str) -> String {
        let path = |found: &Captures| {
            let words = [found[0].replace(' ', ""), found[1].replace(' ', "")];
            let is_meant = |(name, _): &&(String, String)| {
                let name = name.strip_suffix('i').unwrap_or(name);
                words.iter().any(|it| it.eq_ignore_ascii_case(name))
            };
            let is_free = words.iter().all(|it| scope.position(it).is_none());
            let mut paths =
                Vec::from_iter(self.names.iter().filter(is_meant).map(|it| it.1.as_str()));
            let is_named = |path: &&str| line.contains(root_of(path));
            if paths.iter().any(is_named) {
                paths.retain(is_named);
            }
            paths.sort();
            paths.dedup();
            match is_free
                && !paths.is_empty()
                && !pattern!("(?i)^(from|to|first|last|in|is|a|i)$").is_match(&found[1])
            {
                true => paths.join(" and "),
                false => found[0].to_owned(),
            }
        };
        if line.contains('"') {
            return line.to_owned();
        }
        let line = pattern!(r"\b(\w+ (?:name|item|number|time|id))s?\b").replace_all(line, path);
        pattern!(r"\b(\w\w+?)s?\b")
            .replace_all(&line, path)
            .into_owned()
    }

    /// Where a name stands for several paths, those in an array that `preferred` names come first.
    pub fn expand_for(&self, line: &str, preferred: &str) -> String {
        // In prose, a name such as `a` or `time` may be only a word.
        let is_formula = line.contains(['<', '=', '(', '[']) || line.contains(" consist");
        let path_of = |found: &Captures| {
            let word = found[1].replace('_', "");
            let is_subscripted = word.len() > 1 && word.ends_with(['i', 'j']);
            let own = self
                .names
                .iter()
                .filter(|(name, _)| *name == word && (is_formula || is_subscripted));
            let own = own.min_by_key(|(_, path)| !preferred.contains(root_of(path)));
            let with_j = word
                .strip_suffix('i')
                .filter(|_| is_subscripted)
                .map(|stem| format!("{stem}j"));
            let Some((_, path)) = own.or(self
                .names
                .iter()
                .find(|(name, _)| Some(name) == with_j.as_ref()))
            else {
                return found[0].to_owned();
            };
            // In `starti < starti+1`, the `+1` is part of a flattened subscript.
            let step = found.get(2).map_or("", |step| step.as_str());
            match is_subscripted && (line.matches(&found[1]).count() > 1 || !step.contains(' ')) {
                true => path.replace("[i]", &format!("[i{step}]")),
                false => format!("{path}{step}"),
            }
        };
        // `weight[i]` and `weightsi` are slips for `weighti`.
        let mended = |found: &Captures| {
            let meant = format!("{}i", &found[1]);
            let is_known = |name: &str| {
                self.names
                    .iter()
                    .any(|it| it.0 == name || root_of(&it.1) == name)
            };
            match is_known(&meant) && !is_known(&found[0]) && !is_known(root_of(&found[0])) {
                true => meant,
                false => found[0].to_owned(),
            }
        };
        let line = &*pattern!(r"\b(\w{4,}?)(?:si\b|\[i\])").replace_all(line, mended);
        let line = pattern!(r"\b([A-Za-z]\w*)( ?[+-] ?1\b)?").replace_all(line, path_of);
        let forms = [
            // The notation wants the plain index first.
            (
                pattern!(r"^(\w+)\[i ?- ?1\](\S* <=? \w+)\[i\](\S*)$"),
                "${1}[i]${2}[i + 1]$3",
            ),
            (
                pattern!(r"(pairs? |tuples? | |^)[(\[](\w+)\[i\]\[0\], \w+\[i\]\[1\][)\]]"),
                " couple $2",
            ),
            (
                pattern!(r"(?:tuples? )?\((\w+\[i\])\[0\], \S+, \S+\[2\]\)"),
                "$1",
            ),
            // No rule compares other parts of rows, and without its brackets this would compare two columns.
            (pattern!(r"(^| )\(\w+\[i\]\[\d\], "), " parts$0"),
            (
                pattern!(r"(pairs? |tuples? )?[(\[](\w+)\[i\], (\w+)\[i\][)\]] (is|are)"),
                "couple $2 and $3 are",
            ),
        ];
        rewritten(&line, &forms)
    }
}
