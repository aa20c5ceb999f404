//! Turns a statement's constraints into rules, and lists what could not be.

use regex_lite::Captures;

use super::pattern::pattern;
use super::phrases::{Translator, restore_powers, tidy, variable_in};
use super::promises;
use super::statement::Statement;
use crate::constraint::Constraints;
use crate::text::same_name;
use crate::value::{Input, Param, Signature, Type};

#[derive(Default)]
pub struct Reading {
    pub rules: Vec<String>,
    pub not_understood: Vec<String>,
    /// Such as "105 as 10^5".
    pub guesses: Vec<String>,
}

/// From `edges[i] = [u_i, v_i]`: the path that each name stands for, and a rule for the tuple's length.
fn tuples(text: &str, variables: &[Param]) -> (Vec<(String, String)>, Vec<String>) {
    let (mut names, mut rules) = (Vec::new(), Vec::new());
    let is_variable = |name: &str| {
        variables
            .iter()
            .any(|variable| same_name(&variable.name, name))
    };
    for found in pattern!(r"(\w+)(\[[ij]\])? ==? [\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]")
        .captures_iter(text)
        .filter(|found| is_variable(&found[1]))
    {
        let path = format!("{}{}", &found[1], found.get(2).map_or("", |_| "[i]"));
        let parts: Vec<&str> = found[3].split(',').map(str::trim).collect();
        names.extend(
            parts
                .iter()
                .enumerate()
                .filter(|(_, part)| !is_variable(part))
                .map(|(column, part)| (part.replace('_', ""), format!("{path}[{column}]"))),
        );
        rules.push(format!("{path}.length == {}", parts.len()));
    }
    (names, rules)
}

/// Puts each name's path in its place. In `start_i < start_i+1`, the `+1` is part of a flattened subscript.
fn with_paths(line: &str, names: &[(String, String)]) -> String {
    let path_of = |found: &Captures| {
        let Some((name, path)) = names
            .iter()
            .find(|(name, _)| *name == found[1].replace('_', ""))
        else {
            return found[0].to_owned();
        };
        match found.get(2).map(|step| step.as_str()) {
            Some(step) if name.ends_with('i') && line.matches(&found[1]).count() > 1 => {
                path.replace("[i]", &format!("[i{step}]"))
            }
            step => format!("{path}{}", step.unwrap_or_default()),
        }
    };
    pattern!(r"\b([A-Za-z]\w*)( ?[+-] ?1\b)?")
        .replace_all(line, path_of)
        .into_owned()
}

/// "All pairs (u, v) are distinct" asks more of rows `[u, v, weight]` than that they differ.
fn is_about_part_of_a_tuple(line: &str, names: &[(String, String)]) -> bool {
    let (named, others): (Vec<&str>, Vec<&str>) = names
        .iter()
        .map(|(_, path)| path.as_str())
        .partition(|path| line.contains(path));
    pattern!("distinct|unique|different").is_match(line)
        && named.iter().any(|path| {
            others
                .iter()
                .any(|other| variable_in(other) == variable_in(path))
        })
}

/// Rules that the task's prose gives: what `m` and `n` measure, and that a grid is a rectangle.
fn implied(
    statement: &Statement,
    variables: &[Param],
    examples: &[Input],
    lines: &[String],
) -> Vec<String> {
    let is_tied = |term: &str| {
        lines
            .iter()
            .any(|line| line.contains("==") && line.contains(term))
    };
    let is_free = |name: &str| {
        variables.iter().all(|variable| variable.name != name)
            && !lines.iter().any(|line| {
                line.contains("==")
                    && line
                        .split(|c: char| !c.is_alphanumeric())
                        .any(|word| word == name)
            })
    };
    let sides = pattern!(
        r"\b([a-zA-Z]\w*) ?[x×] ?([a-zA-Z]\w*) (?:\w+ ){0,3}?(?:matrix|grid|board|array|image|maze)"
    )
    .captures_iter(&statement.task)
    .find(|found| found[0].contains([' ', '×']) && found[1].len() < 5 && found[2].len() < 5);
    let mut rules = Vec::new();
    for (position, Param { name, ty }) in variables.iter().enumerate() {
        let rectangular = examples.iter().all(|input| {
            input
                .get(position)
                .is_some_and(|value| value.grid_shape().is_some() || value.size() == 0)
        });
        if ty.is_grid() && rectangular && !is_tied(&format!("{name}[i].length")) {
            match &sides {
                Some(sides) if rules.is_empty() && is_free(&sides[1]) && is_free(&sides[2]) => {
                    rules.extend([
                        format!("{} == {name}.length", &sides[1]),
                        format!("{} == {name}[i].length", &sides[2]),
                    ])
                }
                _ if *ty.leaf() == Type::Char
                    || is_tied(&format!("{name}[0].length"))
                    || pattern!(r"(?i)grid|matrix|board|^mat$|maze|image").is_match(name) =>
                {
                    rules.push(format!("{name}[i].length == {name}[0].length"));
                }
                _ => {}
            }
        }
    }
    let sized: Vec<&Param> = variables
        .iter()
        .filter(|variable| variable.ty.depth() > 0 || variable.ty == Type::Str)
        .collect();
    if let [only] = sized[..]
        && sides.is_none()
        && is_free("n")
        && pattern!(r"(length|size) n\b|\b(of|given) n \w+").is_match(&statement.task)
    {
        rules.push(format!("n == {}.length", only.name));
    }
    rules
}

pub fn read(statement: &Statement, signature: &Signature, examples: &[Input]) -> Reading {
    let variables = Constraints::parse(signature, &[]).0.variables;
    let translator = Translator {
        variables: &variables,
    };
    let (names, tuple_rules) = tuples(&statement.text, &variables);
    let mut reading = Reading::default();
    let flattened = !statement
        .constraints
        .iter()
        .any(|line| pattern!(r"\d\^[\d({-]").is_match(line));
    let mut lines = Vec::new();
    for original in &statement.constraints {
        let line = tidy(&if flattened {
            restore_powers(original, &variables, &mut reading.guesses)
        } else {
            original.clone()
        });
        // A tuple's names were taken above, and a permission or a piece of advice rules out no input.
        if pattern!(r"^\w+\[[ij]\] ==? \[[\w, ]+\]$|^(There (can|may) be (multiple|duplicates?|repeats|repeated)|Please do not use|It is not required)\b")
            .is_match(&line)
        {
            continue;
        }

        let named = if line.contains(['<', '=', '(']) || line.contains(" consist") {
            with_paths(&line, &names)
        } else {
            line.clone()
        };
        if is_about_part_of_a_tuple(&named, &names) {
            lines.push((line, Vec::new()));
            continue;
        }
        let translated = translator
            .expand_nodes(&named)
            .into_iter()
            .flat_map(|line| {
                translator
                    .translate(&line)
                    .unwrap_or_else(|| line.split(" and ").map(str::to_owned).collect())
            });
        lines.push((line, translated.collect::<Vec<String>>()));
    }
    let stated: Vec<String> = lines
        .iter()
        .flat_map(|(_, rules)| rules.clone())
        .chain(tuple_rules.clone())
        .collect();
    let extra = implied(statement, &variables, examples, &stated)
        .into_iter()
        .chain(tuple_rules)
        .chain(promises::rules(statement, &variables));
    lines.extend(extra.map(|rule| (String::new(), vec![rule])));

    // A rule stands only if it parses and every example keeps it. Dropping one can take a name from another, hence the loop.
    loop {
        let all: Vec<&str> = lines
            .iter()
            .flat_map(|(_, rules)| rules)
            .map(String::as_str)
            .collect();
        let (constraints, refused) = Constraints::parse(signature, &all);
        let is_broken = |text: &str| {
            let alone = Constraints {
                rules: constraints
                    .rules
                    .iter()
                    .filter(|rule| rule.source == text.trim())
                    .cloned()
                    .collect(),
                ..constraints.clone()
            };
            refused.iter().any(|(index, _)| all[*index] == text)
                || examples.iter().any(|input| alone.check(input).is_err())
        };
        let (bad, good): (Vec<_>, Vec<_>) = lines
            .iter()
            .cloned()
            .partition(|(_, rules)| rules.is_empty() || rules.iter().any(|rule| is_broken(rule)));
        if bad.is_empty() {
            let unbounded = variables
                .iter()
                .enumerate()
                .filter(|(at, variable)| variable.ty != Type::Bool && !constraints.mentions(*at));
            reading.not_understood.extend(
                unbounded
                    .map(|(_, variable)| format!("(no bounds on {} were found)", variable.name)),
            );
            break;
        }
        reading.not_understood.extend(
            bad.into_iter()
                .map(|(original, _)| original)
                .filter(|original| !original.is_empty()),
        );
        lines = good;
    }
    for rule in lines.into_iter().flat_map(|(_, rules)| rules) {
        if !reading.rules.contains(&rule) {
            reading.rules.push(rule);
        }
    }
    reading
        .not_understood
        .extend(promises::unkept(statement, &variables, &reading.rules));
    reading.guesses.sort();
    reading.guesses.dedup();
    reading
}
