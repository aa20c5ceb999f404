//! How many mechanical mutants of the built-in problems' references `test` catches.
//!
//! `cargo bench --bench mutants -- [--each=N] [PROBLEM...]`. A mutant that is accepted is then
//! stressed: if that finds a failure, `test` missed it. The others are listed, for a reader to say
//! whether they are equivalent to the reference.

mod common;

use common::{Bench, Shipped, option, wanted};

const SWAPS: [(&str, &str); 30] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" == ", " >= "),
    (" != ", " == "),
    (" + 1", ""),
    (" - 1", ""),
    (" + 1", " + 2"),
    (" - 1", " - 2"),
    (" + ", " - "),
    (" += ", " = "),
    (" = 0", " = 1"),
    (" = 1", " = 0"),
    ("[0]", "[-1]"),
    ("[-1]", "[0]"),
    (" && ", " || "),
    (" || ", " && "),
    (" and ", " or "),
    (" or ", " and "),
    ("min(", "max("),
    ("max(", "min("),
    ("sorted(", "list("),
    ("True", "False"),
    ("False", "True"),
    ("continue", "break"),
    (".left", ".right"),
    ("i32::MAX", "9999"),
    ("popleft", "pop"),
];

const STRESS_CASES: &str = "20000";

struct Mutant {
    code: String,
    change: String,
}

/// What a line may become: one operator or constant changed, or in Python, the statement dropped.
fn changes(line: &str, ending: &str) -> Vec<String> {
    let comment = if ending == "py" { "# " } else { "//" };
    let code = line.split(comment).next().unwrap_or_default().trim_end();
    let mut changes = Vec::new();
    for (from, to) in SWAPS {
        for (at, _) in code.match_indices(from) {
            changes.push(format!("{}{to}{}", &code[..at], &code[at + from.len()..]));
        }
    }
    let statement = code.trim_start();
    let indentation = &code[..code.len() - statement.len()];
    let is_droppable = !statement.ends_with(':') && !statement.starts_with("return");
    if ending == "py" && !indentation.is_empty() && is_droppable {
        changes.push(format!("{indentation}pass"));
    }
    changes
}

fn mutants(code: &str, ending: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = code.lines().collect();
    let (mut all, mut in_docstring) = (Vec::new(), false);
    for (number, line) in lines.iter().enumerate() {
        let fences = line.matches("\"\"\"").count();
        in_docstring ^= fences % 2 == 1;
        if in_docstring || fences > 0 {
            continue;
        }
        for changed in changes(line, ending) {
            let mut mutated = lines.clone();
            mutated[number] = &changed;
            all.push(Mutant {
                code: mutated.join("\n"),
                change: format!("`{}` to `{}`", line.trim(), changed.trim()),
            });
        }
    }
    all
}

/// At most `--each` of them, evenly spread.
fn sample(all: &[Mutant]) -> impl Iterator<Item = &Mutant> {
    let asked = option("each");
    let count = asked.unwrap_or(usize::MAX).min(all.len());
    (0..count).map(move |index| &all[(2 * index + 1) * all.len() / (2 * count)])
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    DoesNotCompile,
    FailsAnExample,
    Caught,
    Missed,
    Survives,
}

fn fate(bench: &Bench, problem: &str, file: &str) -> Fate {
    let verdict = |flags: &[&str]| {
        let report = bench.json(&[&["test", problem, file], flags].concat());
        let verdict = report["results"][0]["verdict"].as_str();
        verdict.expect("a verdict").to_owned()
    };
    match verdict(&["--examples", "--time-limit", "50"]).as_str() {
        "accepted" => {}
        "compile_error" => return Fate::DoesNotCompile,
        _ => return Fate::FailsAnExample,
    }
    if verdict(&[]) != "accepted" {
        return Fate::Caught;
    }
    let limits = ["--cases", STRESS_CASES, "--seed", "1"];
    let hunt = bench.json(&[&["stress", problem, file][..], &limits].concat());
    if hunt["failure"].is_null() {
        Fate::Survives
    } else {
        Fate::Missed
    }
}

fn print_row(name: &str, fates: &[Fate]) {
    let count = |fate| fates.iter().filter(|its| **its == fate).count();
    let [examples, beyond, missed, surviving] = [
        Fate::FailsAnExample,
        Fate::Caught,
        Fate::Missed,
        Fate::Survives,
    ]
    .map(count);
    let (total, caught) = (fates.len() - count(Fate::DoesNotCompile), examples + beyond);
    println!("| {name} | {total} | {examples} | {caught} | {missed} | {surviving} |");
}

fn main() {
    println!("| Problem | Mutants | Caught by the examples | Caught | Missed | Surviving |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut all = Vec::new();
    for problem in Shipped::all().iter().filter(|it| wanted(&it.name)) {
        // Python needs no compiler, and is not the reference that supplies the answers.
        let in_language = |ending| Some((ending, problem.pace_setter(ending)?));
        let (ending, code) = ["py", "rs"]
            .into_iter()
            .find_map(in_language)
            .expect("a reference");
        let (bench, file) = (Bench::new(), format!("mutant.{ending}"));
        let mut fates = Vec::new();
        for mutant in sample(&mutants(&code, ending)) {
            bench.write(&file, &mutant.code);
            let fate = fate(&bench, &problem.name, &file);
            if matches!(fate, Fate::Missed | Fate::Survives) {
                eprintln!("{fate:?} in {}: {}", problem.name, mutant.change);
            }
            fates.push(fate);
        }
        print_row(&problem.name, &fates);
        all.extend(fates);
    }
    print_row("All", &all);
}
