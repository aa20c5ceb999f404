//! Puts a formula in floodmark's notation, from LeetCode's looser one or another language's.

use regex_lite::Captures;

use super::scope::{Scope, deeper, is_made_of_nodes};
use crate::pattern::{pattern, rewritten};
use floodmark_model::error::nearest;
use floodmark_model::value::Type;

/// Typography, other languages' habits and asides, made plain.
pub fn tidy(line: &str) -> String {
    let swaps =
        r#"≤ <= ≥ >= ≠ != × * · * − - – - “ " ” " ‘ ' ’ ' \leq <= \le <= \times * \cdot * === =="#;
    let swaps = Vec::from_iter(swaps.split(' '));
    let line = line.trim_matches(['$', '^']).to_owned();
    let line = swaps
        .chunks(2)
        .fold(line, |line, it| line.replace(it[0], it[1]));
    let thousands = |found: &Captures| found[1].to_owned() + &found[2].replace(',', "");
    let line = pattern!(r"(^|[^\[,\d])(\d{1,3}(?:,000|,999)+)\b").replace_all(&line, thousands);
    let habits = [
        (pattern!(r"( \(0-indexed\)|, ie\. .*)?[. ;]*$"), ""),
        (pattern!(r"<=\^"), "<= "),
        (pattern!(r"\.length(\[i\])"), "$1.length"),
        (pattern!(r"^(.+ <=? .+) \([a-z]+( [a-z]+)+\)$"), "$1"),
        (
            pattern!(
                r"^(For |In )?([Ee]ach|[Ee]very) [\w ]+(\[[\w, ]+\])?(,|:| has| satisfies| obeys) ([\w^-]+ <=? .+)"
            ),
            "$5",
        ),
        (pattern!(r" {2,}([^ '\x22]|'[^ ])"), " $1"),
        (
            pattern!(r"\.(length\(\)|size\b(\(\))?|len\(\))|\blen\(([\w\[\]]+)\)"),
            "$3.length",
        ),
        (pattern!(r"\^[{(](-?\d+)[})]|\b\*\*(\d)"), "^$1$2"),
        (pattern!(r"\bfloor\("), "("),
        (pattern!(r"(\d) ?x ?(10\^)"), "$1 * $2"),
        (pattern!(r"(^|[\w\]]) = ([\w-])"), "$1 == $2"),
        (pattern!(r"([<=] \d)([mn])\b"), "$1 * $2"),
        (
            pattern!(
                r"(?i)^(.+ <=? .+?),? for (all |each |every |any )?(i (> 0|>= 1|!= 0|in \[1, n - 1\])|(1 <=|0 <) i (< n|<= n - 1))$"
            ),
            "if i > 0: $1",
        ),
        (pattern!(r"^if i > 0: (\S+i ?- ?1\S* <)"), "$1"),
        // An index ranges over all that it can anyway.
        (
            pattern!(
                r" for ((all|each|every) (valid )?(i|j|i, j|i and j)|(all )?0 <= i (< [\w.]+|<= n - 1))$| (for each node in|where i lies in the range \[0,) .*|\.? \(i\.e\.?[,:]? [^()]*\)$| \(excluding the quotes\)$"
            ),
            "",
        ),
    ];
    rewritten(&line, &habits)
}

/// Such as `edges[i] = [u, v]`, perhaps with what the row means.
pub fn only_gives_names(line: &str) -> bool {
    pattern!(r"^\w+(\[[ij]\])? ==? \[[A-Za-z][\w, ]+\](,? (denot|represent|indicat)\w+ an? (un)?directed [\w ]+)?$|^E(ach|very) \w+ is (given as |of the form |an? pair |an? triple |an? )?\[[a-z][\w, ]+\]( pair)?$|^For all i that:$|^((, )?\w+i == \w+\[i\]\[\d\])+$").is_match(line)
}

/// The formulas that say in another way what the notation has a word or an arrangement for.
pub fn rearranged(line: &str) -> String {
    let forms = [
        (
            pattern!(
                r"(?i)^(for (all|any|each|every) (valid |two |different |distinct |pair of )*(index |indices |positions? )?(i|i and j|i, j|i != j)|if i != j),? (then |we have )?(\S+ \S+ \S+( [+-] 1\])?)$| (holds )?(whenever|when|if) i != j$| holds$"
            ),
            "$7",
        ),
        (
            pattern!(r"^(\w+)\[0\] < .*(\.\.\.|…) < \S+( - 1\])?$"),
            "$1 is strictly increasing",
        ),
        (
            pattern!(r"^(\w+)\[0\] <= .*(\.\.\.|…) <= \S+( - 1\])?$"),
            "$1 is ascending",
        ),
        (
            pattern!(r"^\|(\w+)\| ==? \|(\w+)\|$"),
            "$1 and $2 have the same length",
        ),
        (
            pattern!(r"^(\S+) == (\S+) or (\S+ == )?(-?\d+|'.')$"),
            "$1 is $2 or $4",
        ),
        (
            pattern!(r"^(\S+) == -1 or 1 <= \S+ <= (.+)|^1 <= (\S+) <= (.+) or \S+ == -1$"),
            "$1$3 is -1 or between 1 and $2$4",
        ),
        (pattern!(r"^('\w') <= ([^<]+) <= ('\w')$"), "$2 is $1 to $3"),
        (pattern!(r"^(\S+\[\d+\]) == ('.')$"), "$1 is $2"),
        (pattern!(r"^(\S+\[\d+\]) != ('.')$"), "$1 is not $2"),
        (
            pattern!(r"^(\w+\[i\]\S*) < \w+\[j\]\S* for (all )?[01] <= i < j <=? [\w.]+$"),
            "$1 is strictly increasing",
        ),
        (
            pattern!(
                r"(?i)^there is (exactly|at least) one \w+( i)? (where|with|such that) (\w+)(\[\w\])+ == (\S+)$"
            ),
            "$4 has $1 one $6",
        ),
        (
            pattern!(r"(?i)^there is at least one \w+ i (where|with|such that) (\w+)\[i\] >= "),
            "some value of $2 is at least ",
        ),
        (
            pattern!(
                r"(?i)(^|.* so )(if|whenever) (\w is in (\w+)\[\w\]|(\w+)\[\w\] contains \w),? (then )?(\w is (also )?in \w+\[\w\]|\w+\[\w\] (also )?contains \w)( too| as well)?$"
            ),
            "adjacency($4$5, simple)",
        ),
        (
            pattern!(r"^(\w+)\[[a-z]\] does not contain [a-z]$"),
            "$1[i][j] != i",
        ),
        (
            pattern!(r"^(\w+)\[i\]\.length == \w+\[i - 1\]\.length \+ 1$"),
            "triangle($1)",
        ),
        (pattern!(r"^(\w == \w+\[i\]\.length == \w+)\[j\]"), "$1[i]"),
        (
            pattern!(r"^1 <= \|(\S+)\| <= (.+)$"),
            "-$2 <= $1 <= $2 and $1 != 0",
        ),
        (
            pattern!(r#"^"?00"? <= (hh <= "?23|mm <= "?59)"?$"#),
            "all strings are hh:mm",
        ),
        (
            pattern!(r"^(\w+\[i\]) != \w+\[j\]( for (all|every|any) i != j)?$"),
            "$1 is unique",
        ),
        (
            pattern!(r"^(?:All )?(\w+)\[i\]\.length (== \w+\[j\]\.length( for .*)?|are equal)$"),
            "$1 have the same length",
        ),
        (
            pattern!(r"^if i > 0: 0 <= ((par|prev)\w*)\[i\] (<= n - 1|< n)$"),
            "parents($1)",
        ),
        (
            pattern!(r"^(\w+\.length) == (\d) ?\*? ?([a-z])$"),
            "$3 == $1 / $2 and $1 % $2 == 0",
        ),
        (
            pattern!(r"^(\d) ?\*? ?([a-z]) == (\w+\.length)$"),
            "$2 == $3 / $1 and $3 % $1 == 0",
        ),
        (
            pattern!(r"^(\w+\.length) == ([a-z]) \+ (\d)$"),
            "$2 == $1 - $3",
        ),
        (
            pattern!(r"^(\w+\.length) == ([a-z]) - (\d)$"),
            "$2 == $1 + $3",
        ),
        (pattern!(r"^max\((\w+)(\[i\])?\) <= "), "$1[i] <= "),
        (pattern!(r"<= (\w+)\.val <="), "<= $1[i] <="),
        (
            pattern!(r"^(\|(\S+)\||abs\((\S+)\)) (<=?) (.+)$"),
            "-($5) $4 $2$3 $4 $5",
        ),
        (
            pattern!(
                r"^(\w+)(\[i\])? matches (the )?(regex |pattern |regular expression )?[/\x22']?\^?(\[[^/\x22'$]*[+*}])\$?[/\x22']?$"
            ),
            "matches($1, '$5')",
        ),
        (pattern!(r"^(.+ <=? .+), where (\w == \S+)$"), "$2 and $1"),
        (
            pattern!(r"^if i > 0: [1-9]\d* <= (\w+\[i\] <= [\d^ *]+)$"),
            "0 <= $1 and $0",
        ),
        (pattern!(r"!= root\.val$"), "!= root[0]"),
        (pattern!(r"^(\w+) != (\w+\[i\]\[j\])$"), "$2 != $1"),
        (pattern!(r"\b(\w+)!$"), "factorial($1)"),
    ];
    match pattern!(r"^(\S+\.length(?: == \S+\.length)+) == (\d+)$").captures(line) {
        Some(found) => format!("{} == {}", found[1].replace(" ==", ","), &found[2]),
        None => rewritten(line, &forms),
    }
}

impl Scope<'_> {
    /// A character's length, or the length of an array that the task makes from a number.
    pub fn is_said_by_the_signature(&self, line: &str) -> bool {
        let has_length = self
            .variables
            .iter()
            .any(|it| it.ty.depth() > 0 || it.ty == Type::Str);
        line.strip_suffix(".length == 1")
            .and_then(|it| self.type_of(it))
            == Some(&Type::Char)
            || !has_length && pattern!(r"^\w+ == \w+\.length$").is_match(line)
    }

    /// A line about `Node.val` is one line for each tree or list.
    pub fn for_each_tree(&self, line: &str) -> Vec<String> {
        let value = pattern!(r"(?i)\b(tree|list)?node\.val(ue)?\b");
        let trees = self.variables.iter().filter_map(|it| {
            Some(deeper(
                &it.name,
                it.ty.layers().position(is_made_of_nodes)? + 1,
            ))
        });
        match value.is_match(line) {
            true => trees
                .map(|path| value.replace_all(line, path).into_owned())
                .collect(),
            false => vec![line.to_owned()],
        }
    }

    /// `line` with each measure as its parameter's type needs: a string has a length or spells a
    /// number, and a number has digits.
    pub fn with_fitting_measures(&self, line: &str) -> String {
        let is_text = |name: &str| self.type_of(name) == Some(&Type::Str);
        let chain = pattern!(r"^(\d) <= (?:int\()?(\w+)\)? <= (?:int\()?(\w+)\)? <(=?) (10\^\d+)$");
        if let Some(found) = chain
            .captures(line)
            .filter(|it| is_text(&it[2]) && is_text(&it[3]))
        {
            let (low, high, less) = (
                &found[2],
                &found[3],
                if found[4].is_empty() { " - 1" } else { "" },
            );
            let range = format!("between {} and {}{less}", &found[1], &found[5]);
            return format!("{low} and {high} are integers {range}; {low} is at most {high}");
        }
        let digits = |found: &Captures| match self.type_of(&found[1]).is_some_and(Type::is_number) {
            true => format!("digits({})", &found[1]),
            false => found[0].to_owned(),
        };
        let length = |found: &Captures| match is_text(&found[1]) {
            true => format!(".length, {}.length <", &found[1]),
            false => found[0].to_owned(),
        };
        let size = |found: &Captures| match self.sized().iter().any(|it| it.name == found[1]) {
            true => format!("{}.length", &found[1]),
            false => found[0].to_owned(),
        };
        let line = pattern!(r"\|(\w+)\|").replace_all(line, size);
        let line = pattern!(r"\b(\w+)\.length\b").replace_all(&line, digits);
        pattern!(r"\.length, (\w+) <")
            .replace_all(&line, length)
            .into_owned()
    }

    /// A subscript has no brackets, so `costi` is `cost[i]`. A bound on `grid[i]` is one on its cells.
    pub fn with_indexes(&self, line: &str) -> String {
        let depth = |path: &str| self.type_of(path).map(|ty| ty.depth());
        let subscript = |found: &Captures| match (depth(&found[0]), depth(&found[1])) {
            (None, Some(1..)) => deeper(&found[1], 1),
            _ => found[0].to_owned(),
        };
        let line = pattern!(r"\b(\w+)i\b").replace_all(line, subscript);
        let cells =
            |found: &Captures| format!("<= {} <", deeper(&found[1], depth(&found[1]).unwrap_or(0)));
        pattern!(r"<= (\w+\[i\]) <")
            .replace_all(&line, cells)
            .into_owned()
    }

    /// `lines` with a misspelt parameter put right. A name that is like none stands for the only
    /// array that they never mention.
    pub fn with_right_names(&self, lines: &str) -> String {
        let words = Vec::from_iter(pattern!(r"\w+").find_iter(lines).map(|it| it.as_str()));
        let names = |is_wanted: fn(&Type) -> bool| {
            let wanted = self.variables.iter().filter(move |it| is_wanted(&it.ty));
            wanted.map(|it| it.name.as_str())
        };
        let arrays = || names(|ty| ty.depth() > 0 && !ty.layers().any(is_made_of_nodes));
        let unused = Vec::from_iter(arrays().filter(|it| !words.contains(it)));
        let correct = |found: &Captures| {
            let (name, after) = (&found[2], &found[3]);
            let goes_on = |it: &&str| {
                it.strip_prefix(name)
                    .is_some_and(|rest| rest.starts_with(char::is_uppercase))
            };
            let meant = match &unused[..] {
                _ if self
                    .position(name)
                    .or(self.position(name.trim_end_matches('i')))
                    .is_some() =>
                {
                    None
                }
                _ if after.starts_with([' ', ',']) => names(Type::is_number).find(goes_on),
                [only] => Some(*only),
                _ => nearest(name, arrays())
                    .or(arrays().find(|it| it.starts_with(name) || name.starts_with(it))),
            };
            format!("{}{}{after}", &found[1], meant.unwrap_or(name))
        };
        // "n cities" makes `cities` a name for n, and a lone number is n whatever it is declared as.
        let count = |found: &Captures| match self.position(&found[1]) {
            None if self.text.contains(&format!(" n {} ", &found[1])) => "<= n".to_owned(),
            _ => found[0].to_owned(),
        };
        let lines = &*pattern!(r"(?m)<= ([a-z]+s)$").replace_all(lines, count);
        if let [only] = self.variables
            && only.ty.is_number()
            && !words.contains(&only.name.as_str())
            && words.contains(&"n")
        {
            return pattern!(r"\bn\b")
                .replace_all(lines, &only.name)
                .into_owned();
        }
        pattern!(r"(?m)(^|[^\w.])([A-Za-z]\w{2,})(\[|\.length| <)")
            .replace_all(lines, correct)
            .into_owned()
    }
}

/// One `i` in a rule is one position in every array that it indexes, and positions past the end of
/// the shorter one are left free. A statement means any row, where all rows have one length.
pub fn unshared(rule: &str, all: &[String]) -> Vec<String> {
    let indexed = pattern!(r"(\w+)\[i\]").captures_iter(rule);
    let lengths = Vec::from_iter(indexed.map(|it| format!("{}.length", &it[1])));
    let ties = |it: &String| it.contains("==") && lengths.iter().all(|length| it.contains(length));
    if lengths.iter().all(|it| *it == lengths[0]) || all.iter().any(ties) {
        return vec![rule.to_owned()];
    }
    if let Some(found) =
        pattern!(r"^(\w+) == (\w+\[i\]\.length) == (\w+\[i\]\.length)$").captures(rule)
    {
        return Vec::from([2, 3].map(|side| format!("{} == {}", &found[1], &found[side])));
    }
    let first_row = |found: &Captures| {
        let is_rectangular = all.contains(&format!("{0}[i].length == {0}[0].length", &found[1]));
        format!(
            "{}[{}].length",
            &found[1],
            if is_rectangular { "0" } else { "i" }
        )
    };
    vec![
        pattern!(r"(\w+)\[i\]\.length")
            .replace_all(rule, first_row)
            .into_owned(),
    ]
}
