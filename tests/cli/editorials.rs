//! Approaches, editorials that are filled in from them, and lessons.

use serde_json::json;

use crate::support::{Sandbox, has_language};

const APPROACHES: &str = "
[[approach]]
name = 'counting'
title = 'Count up'
pattern = 'brute-force'
time = 'O(n)'
space = 'O(1)'
code = 'counting'

[[approach]]
name = 'doubling'
title = 'Multiply'
main = true
pattern = 'math'
time = 'O(1)'
space = 'O(1)'
code = 'direct'
";

const COUNTING: &str = "class Solution:
    def double(self, n):
        total = 0
        for step in range(n):
            total += 2
        return total
";

const DIRECT: &str = "class Solution:\n    def double(self, n):\n        return n * 2\n";

fn taught(editorial: &str) -> Sandbox {
    let sandbox = Sandbox::with_double();
    let write = |file: &str, text: &str| sandbox.write(&format!("problems/double/{file}"), text);
    write("approaches.toml", APPROACHES);
    write("editorial.md", editorial);
    write("reference/counting.py", COUNTING);
    write("reference/direct.py", DIRECT);
    let typescript = "function double(n: number): number {\n    return n! * 2;\n}\n";
    write("reference/direct.ts", typescript);
    sandbox
}

#[test]
fn an_editorial_is_filled_in_from_the_code_that_is_judged() {
    if !has_language("py") {
        return;
    }
    let sandbox = taught(
        "{{code counting}}\n\n{{run counting | n = 2 | step, total}}\n\n{{code doubling}}\n",
    );
    let shown = sandbox.run(&["show", "double", "--editorial", "--lang", "js", "--json"]);
    let markdown = shown.exits(0).json()["editorial"]
        .as_str()
        .unwrap()
        .to_owned();
    for part in [
        "**Count up**, in Python: O(n) time, O(1) space.\n\n```python\nclass Solution:",
        "| `step` | `total` |\n| --- | --- |\n|  | `0` |\n| `0` | `2` |\n| `1` | `4` |\n",
        "The answer is `4`.",
        "**Multiply**: O(1) time, O(1) space.\n\n```javascript\nfunction double(n) {\n    return n * 2;",
    ] {
        assert!(markdown.contains(part), "no {part} in\n{markdown}");
    }
}

#[test]
fn a_reference_is_one_file_that_can_be_judged_and_sets_the_pace_in_its_language() {
    if !has_language("py") || !has_language("js") {
        return;
    }
    let sandbox = taught("");
    let show = |flags: &[&str]| sandbox.run(&[&["show", "double", "--reference"], flags].concat());
    let javascript = show(&["--lang", "js"]).exits(0).says(&["counting"]).out;
    let result = sandbox.expect("accepted", "double", "a.js", &javascript, &[]);
    assert!(result["time_ratio"].is_number(), "{result}");
    let ran = sandbox.run(&["test", "double", "a.js"]).exits(0);
    assert!(
        !ran.out.contains("in Rust") && !ran.out.contains("in Python"),
        "{}",
        ran.out
    );

    let listed = show(&["--lang", "python", "--json"]).json();
    let facts =
        |at: usize| ["main", "approach", "time"].map(|key| listed["references"][at][key].clone());
    assert_eq!(facts(0), [json!(true), json!("doubling"), json!("O(1)")]);
    assert_eq!(facts(1), [json!(false), json!("counting"), json!("O(n)")]);
    let other = show(&["--approach", "Counting", "--lang", "java"]).exits(0);
    assert!(other.out.ends_with(COUNTING), "{}", other.out);
    show(&["--approach", "countin"])
        .exits(2)
        .says(&["did you mean `counting`"]);
}

#[test]
fn check_finds_an_editorial_or_a_cost_that_the_code_does_not_bear_out() {
    if !has_language("py") {
        return;
    }
    for (editorial, complaint) in [
        ("{{code halving}}", "there is no approach `halving`"),
        (
            "{{run counting | n = 2 | sum}}",
            "no row with the variable `sum`",
        ),
        ("{{run counting | n = 101 | total}}", "n <= 100"),
        ("{{run counting | n = 60 | total}}", "has 61 rows"),
    ] {
        let sandbox = taught(editorial);
        std::fs::remove_file(sandbox.path("problems/double/reference/direct.ts")).unwrap();
        sandbox
            .run(&["problem", "check", "double"])
            .exits(1)
            .says(&[complaint]);
    }
}

#[test]
fn a_first_accept_offers_the_main_approach_beside_your_code() {
    if !has_language("py") {
        return;
    }
    let sandbox = taught("");
    sandbox
        .run(&["show", "double", "--compare"])
        .exits(2)
        .says(&["solve it first"]);
    sandbox.write("solutions/double/mine.py", COUNTING);
    sandbox
        .run(&["test", "double"])
        .exits(0)
        .says(&["show double --compare"]);
    assert!(!sandbox.run(&["test", "double"]).err.contains("--compare"));
    let both = sandbox.run(&["show", "double", "--compare"]).exits(0).out;
    let line = both
        .lines()
        .find(|line| line.contains("total = 0"))
        .unwrap();
    assert!(line.ends_with("return n * 2"), "{both}");
}

#[test]
fn tags_wait_for_a_hint_or_a_request() {
    let sandbox = Sandbox::new();
    let shows_tag = |args: &[&str]| {
        let out = sandbox.run(args).exits(0).out;
        let about_it = |line: &&str| line.contains("0739") || line.contains("739. ");
        out.lines()
            .find(about_it)
            .unwrap()
            .contains("monotonic-stack")
    };
    assert!(!shows_tag(&["show", "739"]) && !shows_tag(&["list"]));
    assert!(shows_tag(&["show", "739", "--tags"]) && shows_tag(&["list", "--tags"]));
    sandbox.run(&["show", "739", "--hint"]).exits(0);
    assert!(shows_tag(&["show", "739"]) && shows_tag(&["list"]));
}

#[test]
fn a_problem_leads_to_its_lesson_which_has_a_template_and_its_problems() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    let lesson = sandbox
        .run(&["show", "739", "--lesson", "--lang", "go"])
        .exits(0);
    lesson.says(&["func nextGreater", "(739)", "The answer is [4,3,3,4,-1]"]);
    sandbox
        .run(&["lesson"])
        .says(&["sliding-window", "library"]);
    sandbox
        .run(&["lesson", "tree"])
        .exits(2)
        .says(&["tree-bfs, tree-dfs"]);
    for language in ["rust", "python", "cpp", "java", "go", "js", "ts"] {
        sandbox
            .run(&["lesson", "library", "--lang", language])
            .exits(0)
            .says(&["heap", "Traps"]);
    }
}

#[test]
fn a_starter_has_the_examples_and_the_constraints() {
    let sandbox = Sandbox::new();
    sandbox.run(&["start", "27", "--lang", "python"]).exits(0);
    let starter = sandbox.read("solutions/0027-remove-element/solution.py");
    for part in [
        "# Example 1",
        "answer = 2, and nums starts with [2,2]",
        "0 ≤ nums.length ≤ 100",
    ] {
        assert!(starter.contains(part), "{starter}");
    }
}
