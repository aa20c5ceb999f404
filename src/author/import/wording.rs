//! What a statement's words say about how answers compare, and about what floodmark cannot judge.

use super::pattern::pattern;
use super::statement::Statement;
use crate::value::compare::Comparison;
use crate::value::{Answer, Signature, Type};

/// The kind of problem, if it is one that has no function to call.
pub fn unsupported(statement: &Statement, code: &str) -> Option<&'static str> {
    let text = &statement.text;
    if pattern!(r"SQL Schema|Pandas Schema|\|\s*Column Name\s*\|").is_match(text)
        || pattern!(r"(?i)write your \w*\s?(SQL|MySQL|PostgreSQL)|^\s*select\s").is_match(code)
    {
        Some("SQL problems")
    } else if pattern!(
        r"(?i)\ban interactive problem|problem is interactive|(given|call|calling) (an|a|the)( pre-?defined)? API"
    )
    .is_match(text)
    {
        Some("interactive problems")
    } else if statement.examples.first().is_some_and(|example| example.input.starts_with("[\""))
        && pattern!(r"(?i)\brandomly\b|\ba random\b|equal(ly)? (probab|likel)").is_match(&statement.task)
    {
        Some("classes with random answers")
    } else {
        pattern!(r"(?i)(passed to|given to) \w+ different threads").is_match(text).then_some("concurrency problems")
    }
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"\.\s|\n").split(text).map(str::trim).filter(|sentence| !sentence.is_empty())
}

/// The rule, and the words that describe it.
pub fn comparison(statement: &Statement, signature: &Signature) -> (Comparison, String) {
    let (mut rule, text) = (Comparison::default(), statement.text.to_lowercase());
    let depth =
        signature.answer_type().map_or(0, |ty| ty.layers().take_while(|layer| matches!(layer, Type::Array(_))).count());
    let about_answer = |sentence: &&str| pattern!(r"return|answer|output|result|solution|order of").is_match(sentence);
    let free_order = pattern!(r"\bany order|arbitrary order|order\b.*\b(does not|doesn't|do not|don't) matter");
    let may_change = matches!(signature.answer(), Answer::Prefix(_))
        && pattern!(r"order of (the )?elements (may|can) be changed").is_match(&text);
    if depth > 0 && (may_change || sentences(&text).filter(about_answer).any(|sentence| free_order.is_match(sentence)))
    {
        let sets = pattern!(r"anagram|combination|subset|triplet|quadruplet|power set|\bgroups?\b|(integers|elements|numbers) in (the|each) lists?").is_match(&text);
        let ordered = pattern!(
            r"permutation|subsequence|coordinate|\bpaths?\b|in (sorted|increasing|ascending|non-decreasing) order"
        )
        .is_match(&statement.task.to_lowercase());
        rule.any_order = if depth > 1 && sets && !ordered { vec![1, 2] } else { vec![1] };
    }
    let has_floats =
        signature.functions().filter_map(|function| function.returns.as_ref()).any(|ty| *ty.leaf() == Type::F64);
    if let Some(found) = pattern!(r"(?:within|less than|error of|at most)[^.\d]{0,30}(?:10\^?\(?|1e)[-−](\d+)")
        .captures(&text)
        .filter(|_| has_floats)
    {
        // Examples are printed to five places, so nothing tighter can be asked.
        rule.tolerance =
            format!("1e-{}", &found[1]).parse().map_or(rule.tolerance, |tolerance: f64| tolerance.max(rule.tolerance));
    }
    let many = pattern!(
        r"(return|output|print) any\b|any (valid|correct|such|of them|one of them)\b.*(accepted|returned)|(multiple|several|many|more than one)\b.*\b(answers?|solutions?)\b.*\bany\b"
    );
    rule.checker =
        !signature.is_class() && sentences(&text.replace("any order", "")).any(|sentence| many.is_match(sentence));
    // An example's "is also accepted" says as much, unless order or rounding accounts for it.
    let also =
        pattern!(r"also (be )?(an? )?(valid|correct|accepted|acceptable)( answer| output|\.|\n)").is_match(&text);
    rule.checker |= also && rule.any_order.is_empty() && !has_floats && !signature.is_class();
    let mut words = vec![
        match rule.any_order[..] {
            [] => "exact",
            [_] if depth > 1 => "any order of the outer array; the inner ones keep theirs",
            [_] => "any order",
            _ => "any order, in the outer array and in the inner ones",
        }
        .to_owned(),
    ];
    words.extend(has_floats.then(|| format!("floats within {:e}", rule.tolerance)));
    (rule, words.join(", "))
}
