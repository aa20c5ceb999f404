//! Every command that floodmark suggests runs as it is printed.

use std::collections::BTreeSet;

use crate::support::{Sandbox, double, shipped};

/// The words after each `floodmark` that stands as a command: between backticks, or after a label.
fn suggestions(text: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for line in text.lines() {
        for (at, opening) in line.match_indices("floodmark ") {
            let (before, rest) = (&line[..at], &line[at + opening.len()..]);
            let follows_a_label = ["  ", ": ", "; ", "&& ", "keep it "]
                .iter()
                .any(|label| before.ends_with(label));
            let command = if before.ends_with('`') {
                rest.split('`').next().unwrap()
            } else if follows_a_label && !before.ends_with("note: ") {
                rest.trim_end_matches(" prints it")
            } else {
                continue;
            };
            found.push(shlex::split(command).unwrap_or_else(|| panic!("bad quotes: {line}")));
        }
    }
    found
}

/// Capitals stand for what the user must fill in, and an import needs the network.
fn can_be_run(words: &[String]) -> bool {
    let is_placeholder = |word: &String| word.chars().all(|c| c.is_ascii_uppercase());
    !words
        .iter()
        .any(|word| is_placeholder(word) || word == "import")
}

/// Runs a command and each that it suggests, and returns the first word of each of those.
fn follow(sandbox: &Sandbox, words: &[&str]) -> BTreeSet<String> {
    let ran = sandbox.run(words);
    let mut followed = BTreeSet::new();
    for advice in suggestions(&format!("{}{}", ran.out, ran.err)) {
        if can_be_run(&advice) {
            let result = sandbox.run(&Vec::from_iter(advice.iter().map(String::as_str)));
            assert!(
                result.code < 2,
                "{words:?} suggests {advice:?}:\n{}",
                result.err
            );
            followed.insert(advice[0].clone());
        }
    }
    assert!(
        !followed.is_empty(),
        "{words:?} suggests nothing:\n{}{}",
        ran.out,
        ran.err
    );
    followed
}

#[test]
fn the_advice_of_a_day_of_study_works() {
    let mut sandbox = Sandbox::with_double();
    sandbox.set_clock("01T09:00");
    sandbox.write(
        "problems/double/cases/generated.toml",
        "[[case]]\ninput.n = 7\nexpected = 14",
    );
    sandbox.write("lists/mine.toml", "problems = ['double', 909, 994]");
    for words in [
        &["init", "--list", "mine"][..],
        &[],
        &["next"],
        &["start", "double", "--name", "other"],
        &["test", "1"],
        &["show", "2814", "--hint", "9"],
        &["show", "no-such-thing"],
        &["test", "double", "--case", "none"],
        &["case", "add", "double", "--input", "x"],
        &["review", "double", "--compare"],
        &["mock", "submit"],
        &["mock", "submit"],
    ] {
        sandbox.write("solutions/double/solution.rs", double("n"));
        follow(&sandbox, words);
    }
    sandbox.expect("accepted", "double", "a.rs", &double("n + n"), &[]);
    sandbox.set_clock("30T09:00");
    assert!(follow(&sandbox, &["review"]).contains("review"));
}

#[test]
fn the_advice_about_a_failure_works_from_outside_the_workspace() {
    let (inside, outside) = (Sandbox::new(), Sandbox::new());
    let workspace = inside.path("").display().to_string();
    let manifest = "function = 'double(n: i32) -> i32'\nconstraints = ['0 <= n <= 100']";
    inside.problem("double", manifest, &[("1", "2")]);
    inside.write("problems/double/reference/direct.rs", double("n * 2"));
    outside.write("it's mine.rs", double("n + 1"));
    let hunt = [
        "stress",
        "double",
        "it's mine.rs",
        "--cases",
        "50",
        "--workspace",
        &workspace,
    ];
    follow(&outside, &hunt);
    assert!(
        inside
            .read("problems/double/cases/custom.toml")
            .contains("expected")
    );
    assert!(
        follow(
            &outside,
            &["test", "double", "it's mine.rs", "--workspace", &workspace]
        )
        .contains("test")
    );
    outside.write(
        "a.rs",
        shipped("0909-snakes-and-ladders/mistakes/second_jump.rs"),
    );
    assert!(follow(&outside, &["test", "909", "a.rs"]).contains("replay"));
}

#[test]
fn a_failure_too_long_to_show_gets_advice_that_works() {
    let sandbox = Sandbox::new();
    let manifest = "function = 'count(s: String) -> i32'
        constraints = ['3000 <= s.length <= 3001', \"chars(s) in 'ab'\"]";
    let long = format!("\"{}\"", "b".repeat(3000));
    let code =
        |body: &str| format!("impl Solution {{ pub fn count(s: String) -> i32 {{ {body} }} }}");
    sandbox.problem("count", manifest, &[(&long, "3000")]);
    sandbox.write("problems/count/reference/length.rs", code("s.len() as i32"));
    sandbox.write("a.rs", code("s.len() as i32 - 1"));
    assert!(follow(&sandbox, &["test", "count", "a.rs", "--examples"]).contains("case"));
    let typed = sandbox
        .run(&["test", "count", "a.rs", "--input", &long])
        .exits(1);
    assert_eq!(suggestions(&typed.out), [[""; 0]; 0]);
    follow(&sandbox, &["stress", "count", "a.rs", "--cases", "20"]);
    assert!(
        sandbox
            .read("problems/count/cases/custom.toml")
            .contains("Found by stress")
    );
}
