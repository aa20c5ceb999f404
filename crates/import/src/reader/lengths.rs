//! The rules that the prose gives: what `m` and `n` measure, and that a grid is a rectangle.

use super::scope::Scope;
use crate::pattern::pattern;
use floodmark_model::value::{Input, Param, Type};

fn has_word(line: &str, word: &str) -> bool {
    line.split(|c: char| !c.is_alphanumeric())
        .any(|it| it == word)
}

/// `stated` are the rules so far.
pub fn rules(scope: &Scope, task: &str, stated: &[String]) -> Vec<String> {
    let says = |term: String| stated.iter().any(|line| line.contains(&term));
    let equations = || {
        stated
            .iter()
            .filter(|line| line.contains("==") && line.contains(".length"))
    };
    let is_tied = |term: String| equations().any(|line| line.contains(&term));
    let is_free = |name: &str| {
        let is_it = |side: &str| side.split(" <= ").any(|term| term == name);
        scope.position(name).is_none() && !equations().any(|line| line.split(" == ").any(is_it))
    };
    let is_used = |name: &str| is_free(name) && stated.iter().any(|line| has_word(line, name));

    let sides = pattern!(
        r"\b([a-zA-Z]{1,4})(?: [x×] | ?\* ?)([a-zA-Z]{1,4}) (?:\S+ ){0,3}?(?:matrix|grid|board|array|image|maze)|(?:size|dimensions?) ([a-z]) ?[x×*] ?([a-z])\b"
    );
    let sides = sides
        .captures(task)
        .map(|it| Vec::from_iter(it.iter().skip(1).flatten().map(|name| name.as_str())));
    let mut free_sides = sides
        .clone()
        .filter(|names| names.iter().all(|it| is_free(it)));
    let mut rules = Vec::new();
    for (at, Param { name, ty }) in scope.variables.iter().enumerate() {
        let is_rectangle = |input: &&Input| {
            input
                .get(at)
                .is_some_and(|it| it.grid_shape().is_some() || it.size() == 0)
        };
        let is_a_grid = *ty.leaf() == Type::Char
            || is_tied(format!("{name}[0].length"))
            || pattern!(r"(?i)grid|matrix|board|^mat$|maze|image").is_match(name)
            || scope.variables.len() == 1 && task.contains("the matrix");
        let are_equal = *ty == Type::array(Type::Str)
            && pattern!(r"(?i)given .*\bstrings\b[^.]* of (the same|equal) length").is_match(task);
        let is_open = ty.is_grid()
            && scope.examples.iter().all(is_rectangle)
            && !is_tied(format!("{name}[i].length"));
        if let Some(names) = free_sides.take_if(|_| is_open) {
            rules.extend([
                format!("{} == {name}.length", names[0]),
                format!("{} == {name}[i].length", names[1]),
            ]);
        } else if is_open && is_a_grid || are_equal {
            rules.push(format!("{name}[i].length == {name}[0].length"));
        }
        // Rows of which the constraints name single columns are as long as in the examples.
        if let Some(width @ 1..) = scope.width(name)
            && says(format!("{name}[i][{}]", width - 1))
            && !says(format!("{name}[i].length"))
            && !says(format!("{name}[i][j]"))
        {
            rules.push(format!("{name}[i].length == {width}"));
        }
    }

    // A bound on a grid's area is checked row by row, so alone it would allow a grid of no rows.
    for area in stated
        .iter()
        .filter_map(|it| pattern!(r"^[1-9]\d* <= ([\w.]+) \* [\w.\[\]]+ <=").captures(it))
    {
        let bounds = |it: &String| {
            it.contains("<=")
                && !it.contains(" * ")
                && it.split([' ', ',']).any(|word| *word == area[1])
        };
        rules.extend((!stated.iter().any(bounds)).then(|| format!("1 <= {}", &area[1])));
    }

    let numeral = pattern!(r"\bpositive integer (\w+),? represented as a string").captures(task);
    rules.extend(numeral.map(|found| format!(r#"{} != "0""#, &found[1])));

    let two =
        pattern!(r"(\w+) and (\w+),? of (?:lengths?|sizes?) ([a-z]) and ([a-z])\b").captures(task);
    let sized = Vec::from_iter(
        scope
            .variables
            .iter()
            .filter(|it| it.ty.depth() > 0 || it.ty == Type::Str),
    );
    if let Some(found) = two.filter(|it| is_used(&it[3]) && is_used(&it[4])) {
        rules.extend([1, 2].map(|of| format!("{} == {}.length", &found[of + 2], &found[of])));
    } else if let ([only], None) = (&sized[..], sides) {
        let says_n = pattern!(r"(length|size) n\b|\b(of|given) n \w+").is_match(task);
        let means_n = says_n || only.ty.depth() < 2 && is_used("n") && !has_word(task, "n");
        rules.extend((is_free("n") && means_n).then(|| format!("n == {}.length", only.name)));
    }
    rules
}
