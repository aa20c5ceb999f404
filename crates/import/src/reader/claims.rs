//! Chooses among readings by the examples. No rule is kept that an example breaks.

use super::characters::{listed, parsed};
use crate::pattern::pattern;
use floodmark_model::constraint::Constraints;
use floodmark_model::value::{Input, Signature, Value};

/// What a clause may mean, likeliest first. Each is a list of rules.
pub type Readings = Vec<Vec<String>>;

/// One clause of the statement.
pub struct Claim {
    /// What to list if no reading holds. Nothing, for rules that are only inferred.
    pub words: Option<String>,
    pub readings: Readings,
}

/// The rules of each claim's first reading.
pub fn rules(claims: &[Claim]) -> Vec<String> {
    let mut rules: Vec<String> = Vec::new();
    for rule in claims
        .iter()
        .filter_map(|claim| claim.readings.first())
        .flatten()
    {
        if !rules.contains(rule) {
            rules.push(rule.clone());
        }
    }
    rules
}

/// The rules that do not parse, or that an example breaks.
pub fn unsound(
    rules: &[String],
    signature: &Signature,
    examples: &[(Input, Value)],
) -> Vec<String> {
    let lines = Vec::from_iter(rules.iter().map(String::as_str));
    let (all, refused) = Constraints::parse(signature, &lines);
    let is_broken = |line: &str| {
        let mut alone = all.clone();
        alone.rules.retain(|rule| rule.source == line);
        alone.structures.retain(|it| it.source == line);
        alone.call_rules.retain(|(source, _)| source == line);
        alone.promises.retain(|(source, _)| source == line);
        let breaks = |(input, answer): &(Input, Value)| {
            alone.check(input).is_err() || alone.promise_broken_by(answer).is_some()
        };
        examples.iter().any(breaks)
    };
    let is_unsound =
        |at: &usize| refused.iter().any(|(it, _)| it == at) || is_broken(lines[*at].trim());
    (0..rules.len())
        .filter(is_unsound)
        .map(|at| rules[at].clone())
        .collect()
}

/// A statement's own examples sometimes touch a strict bound. Its alphabet may leave out the spaces
/// between words, or a character that it counts.
fn loosened(rule: &str, all: &[String]) -> String {
    let counted = pattern!(r"^words\(|count\(\w+, '(.)'\)");
    let others = all.iter().filter_map(|it| counted.captures(it));
    let others = others.flat_map(|it| it.get(1).map_or(" ", |it| it.as_str()).chars());
    match pattern!(r#"^(chars.* in )"([^\\]*)"$"#).captures(rule) {
        Some(found) => {
            let letters = listed(&others.chain(parsed(&found[2])).collect());
            format!("{}{}", &found[1], Value::text(&letters))
        }
        None => rule.replace(".length < ", ".length <= "),
    }
}

/// Drops the readings that do not hold, and returns the words of the claims that have none left.
/// Dropping one can take a name from another, so it goes on until all hold.
pub fn sift(
    claims: &mut Vec<Claim>,
    signature: &Signature,
    examples: &[(Input, Value)],
) -> Vec<String> {
    let mut dropped = Vec::new();
    loop {
        dropped.extend(
            claims
                .extract_if(.., |it| it.readings.is_empty())
                .filter_map(|it| it.words),
        );
        let all = rules(claims);
        let unsound = unsound(&all, signature, examples);
        if unsound.is_empty() {
            return dropped;
        }
        for claim in claims
            .iter_mut()
            .filter(|it| it.readings[0].iter().any(|rule| unsound.contains(rule)))
        {
            let broken = claim.readings.remove(0);
            let looser = Vec::from_iter(broken.iter().map(|rule| loosened(rule, &all)));
            if looser != broken {
                claim.readings.insert(0, looser);
            }
        }
    }
}

/// Gives each string one alphabet: what all of its own allow, less what is forbidden.
fn with_one_alphabet(mut rules: Vec<String>) -> Vec<String> {
    let letters = |rule: &str| {
        let form = pattern!(r#"^chars\((.+)\) in (".*")$|^matches\((\w+), "\[\^(.+)\]\*"\)$"#);
        let found = form.captures(rule)?;
        let quoted = found
            .get(2)
            .map_or_else(|| format!("\"{}\"", &found[4]), |it| it.as_str().to_owned());
        let text: String = serde_json::from_str(&quoted).ok()?;
        let is_forbidden = found.get(4).is_some();
        let text = if is_forbidden {
            pattern!(r"\\(.)").replace_all(&text, "$1").into_owned()
        } else {
            text
        };
        Some((
            found.get(1).or(found.get(3))?.as_str().to_owned(),
            parsed(&text),
            is_forbidden,
        ))
    };
    for at in 0..rules.len() {
        let Some((path, mut allowed, false)) = letters(&rules[at]) else {
            continue;
        };
        for rule in &mut rules {
            if let Some((_, other, is_forbidden)) = letters(rule).filter(|it| it.0 == path) {
                allowed.retain(|it| other.contains(it) != is_forbidden);
                rule.clear();
            }
        }
        rules[at] = format!("chars({path}) in {}", Value::text(&listed(&allowed)));
    }
    rules.retain(|it| !it.is_empty());
    rules
}

/// Two structures cannot both generate one value, so those of one kind become one with all their options.
pub fn merged(rules: Vec<String>) -> Vec<String> {
    let structure = pattern!(
        r"^((?:words|nested|nary_tree|parents|intervals|adjacency|variety|edges)\(\w+)(.*)\)$"
    );
    let mut merged: Vec<String> = Vec::new();
    let has_traversals = rules.iter().any(|it| it.starts_with("traversals("));
    let dates = rules.iter().filter(|it| it.starts_with("date(")).count();
    for rule in with_one_alphabet(rules.clone()) {
        let mirrored = pattern!(r"^anagram\((\w+), (\w+)\)$").replace(&rule, "anagram($2, $1)");
        let is_any_date = rule.ends_with("from = 1, to = 9999)");
        let spacing = pattern!(r"^matches\((\w+), '\((\[\^ \]\(\.| \?\[\^ \])").captures(&rule);
        let is_implied =
            spacing.is_some_and(|it| rules.contains(&format!("words({}, single)", &it[1])));
        if is_implied
            || is_any_date && dates > 1
            || merged.contains(&mirrored.into_owned())
            || has_traversals && rule.starts_with("within(")
        {
            continue;
        }
        let own = structure.captures(&rule);
        let is_alike = |it: &&mut String| {
            own.as_ref()
                .zip(structure.captures(it))
                .is_some_and(|(a, b)| a[1] == b[1])
        };
        let earlier = merged.iter_mut().find(is_alike).map(std::mem::take);
        let Some(own) = own else {
            merged.push(rule);
            continue;
        };
        let mut parts: Vec<&str> = Vec::new();
        for part in earlier
            .iter()
            .chain([&rule])
            .flat_map(|it| it[own[1].len()..it.len() - 1].split(", "))
        {
            parts.extend((!parts.contains(&part)).then_some(part));
        }
        let is_tree = parts.contains(&"tree");
        parts.retain(|it| !is_tree || !["simple", "connected", "acyclic"].contains(it));
        merged.retain(|it| !it.is_empty());
        merged.push(format!("{}{})", &own[1], parts.join(", ")));
    }
    merged
}
