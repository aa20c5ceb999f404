//! The table of `properties.txt`, and how a clause is matched against it.

use std::sync::LazyLock;

use super::tokens::{NUMBER, Token};

type Pattern = Vec<&'static str>;

pub struct Property {
    pub patterns: Vec<Pattern>,
    /// The kind of subject that each needs, and its rules.
    pub readings: Vec<(&'static str, String)>,
}

/// The patterns of a line, with each name in capitals replaced by its own.
fn patterns(line: &'static str, named: &[(&str, Vec<Pattern>)]) -> Vec<Pattern> {
    let expand = |text: &'static str| {
        text.split(' ').fold(vec![Vec::new()], |starts, word| {
            let own = named.iter().find(|(name, _)| *name == word);
            product(&starts, own.map_or(&[vec![word]][..], |(_, its)| its))
        })
    };
    let (own, shared) = line.split_once(" + ").unwrap_or((line, ""));
    let own = Vec::from_iter(own.split(" | ").flat_map(expand));
    product(&own, &[shared.split_whitespace().collect()])
}

fn product(starts: &[Pattern], ends: &[Pattern]) -> Vec<Pattern> {
    let join = |start: &Pattern| Vec::from_iter(ends.iter().map(|end| [&start[..], end].concat()));
    starts.iter().flat_map(join).collect()
}

pub static PROPERTIES: LazyLock<Vec<Property>> = LazyLock::new(|| {
    let (mut named, mut measures, mut all) = (Vec::new(), Vec::new(), Vec::<Property>::new());
    let lines = include_str!("properties.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (head, tail) = line.split_once(':').unwrap_or_default();
        if let (Some(kind), Some(last)) = (head.strip_prefix("    "), all.last_mut()) {
            last.readings.push((kind, tail.trim().to_owned()));
        } else if let Some(words) = head.strip_prefix("measure ") {
            measures.push((patterns(words, &named), tail.trim()));
        } else if let Some((name, words)) = line.split_once(" = ") {
            named.push((name, patterns(words, &named)));
        } else {
            let (patterns, readings) = (patterns(line, &named), Vec::new());
            all.push(Property { patterns, readings });
        }
    }
    let mut measured = Vec::new();
    for (words, amount) in &measures {
        for property in all.iter().filter(|it| it.readings[0].0 == "number") {
            let kind = if amount.contains("{summed}") {
                "number"
            } else {
                "measured"
            };
            let rules = amount
                .split(" & ")
                .map(|it| property.readings[0].1.replace("{value}", it));
            measured.push(Property {
                patterns: product(words, &property.patterns),
                readings: vec![(kind, Vec::from_iter(rules).join("; "))],
            });
        }
    }
    all.into_iter().chain(measured).collect()
});

/// The tokens that `pattern` captures, and those that it leaves, if it finds all its concepts.
pub fn take<'t>(pattern: &Pattern, clause: &'t [Token]) -> Option<[Vec<&'t Token>; 2]> {
    let (mut captured, mut rest) = (Vec::new(), Vec::from_iter(clause));
    // "Each word has 3 letters" counts no words.
    let is_out_of_order = |pair: &[&str]| {
        let is_said = |it: &[Token]| [it[0].kind, it[1].kind] == pair;
        pair[0] == "count"
            && ["word", "row", "column", "digit", "distinct"].contains(&pair[1])
            && !clause.windows(2).any(is_said)
    };
    if pattern.windows(2).any(is_out_of_order) {
        return None;
    }
    for word in pattern {
        let concept = word.trim_end_matches('?');
        let is_it = |it: &&Token| it.kind == concept || it.kind == NUMBER && it.text == concept;
        let Some(at) = rest.iter().position(is_it) else {
            word.ends_with('?').then_some(())?;
            continue;
        };
        let token = rest.remove(at);
        if concept.starts_with(char::is_uppercase) {
            captured.push(token);
        } else if token.kind == concept && !["not", "count"].contains(&concept) {
            // To say it twice says no more, but a second number, count or "not" does.
            rest.retain(|it| it.kind != concept);
        }
    }
    Some([captured, rest])
}
