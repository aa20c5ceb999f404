//! How many mechanical mutants of the core problems' references the shipped cases catch.
//!
//! `cargo bench --bench mutants [PROBLEM...]`. A mutant that passes every case is then stressed: if that finds a
//! failure the cases missed it, and if not it is taken to be equivalent to the reference.

mod common;

use common::{Bench, CORE, references, wanted};

const SWAPS: [(&str, &str); 20] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" + 1", ""),
    (" - 1", ""),
    (" + 1", " + 2"),
    (" - 1", " - 2"),
    (" && ", " || "),
    (" || ", " && "),
    ("cell - width, ", ""),
    (", cell + 1]", "]"),
    (" + 6", " + 7"),
    ("up, down", "down"),
    (", left, right]", ", right]"),
    ("i32::MAX", "9999"),
    (".min(", ".max("),
    (".max(", ".min("),
];

/// Each mutant, with the line that was changed.
fn mutants(code: &str) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for (from, to) in SWAPS {
        for (at, _) in code.match_indices(from) {
            let start = code[..at].rfind('\n').map_or(0, |end| end + 1);
            let mutant = format!("{}{to}{}", &code[..at], &code[at + from.len()..]);
            let line = mutant[start..]
                .lines()
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned();
            all.extend((!line.starts_with("//")).then_some((mutant, line)));
        }
    }
    all
}

fn main() {
    println!(
        "| Problem | Mutants | Caught by the examples | Caught | Missed | Equivalent |\n|---|--:|--:|--:|--:|--:|"
    );
    for (problem, name) in CORE.into_iter().filter(|(problem, _)| wanted(problem)) {
        let bench = Bench::new();
        let all = mutants(
            &std::fs::read_to_string(references(problem).join(format!("{name}.rs")))
                .expect("a shipped file"),
        );
        let [mut total, mut by_examples, mut caught, mut missed] = [0; 4];
        for (code, line) in all {
            bench.write("mutant.rs", &code);
            let verdict = |flags: &[&str]| {
                bench.json(
                    &[
                        &["test", problem, "mutant.rs", "--time-limit", "300"],
                        flags,
                    ]
                    .concat(),
                )["results"][0]["verdict"]
                    .clone()
            };
            let on_examples = verdict(&["--examples"]);
            if on_examples == "compile_error" {
                continue;
            }
            total += 1;
            by_examples += usize::from(on_examples != "accepted");
            if on_examples != "accepted" || verdict(&[]) != "accepted" {
                caught += 1;
            } else if !bench.json(&[
                "stress",
                problem,
                "mutant.rs",
                "--cases",
                "50000",
                "--seed",
                "1",
            ])["failure"]
                .is_null()
            {
                missed += 1;
                eprintln!("missed in {problem}: {line}");
            }
        }
        println!(
            "| {problem} | {total} | {by_examples} | {caught} | {missed} | {} |",
            total - caught - missed
        );
    }
}
