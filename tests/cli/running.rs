use serde_json::{Value, json};

use crate::support::{Sandbox, double, shipped};

fn column(document: &Value, key: &str) -> Value {
    let runs = document["runs"].as_array().unwrap();
    runs.iter().map(|run| run[key].clone()).collect()
}

#[test]
fn run_shows_returns_and_prints_and_keeps_no_history() {
    let sandbox = Sandbox::with_double();
    sandbox.write(
        "solutions/double/a.rs",
        double("println!(\"at {n}\"); n * n"),
    );
    let document = sandbox.run(&["run", "--json"]).exits(0).json();
    assert_eq!(column(&document, "actual"), json!([1, 4, 9]));
    assert_eq!(column(&document, "expected"), json!([2, 4, 6]));
    assert_eq!(column(&document, "matches"), json!([false, true, false]));
    assert_eq!(
        column(&document, "prints"),
        json!(["at 1\n", "at 2\n", "at 3\n"])
    );
    let typed = sandbox
        .run(&["run", "double", "--input", "n = 50"])
        .exits(0);
    typed.says(&["at 50", "returned = 2500", "expected = 100"]);
    assert!(!sandbox.path(".floodmark/history.jsonl").exists());

    std::fs::remove_dir_all(sandbox.path("problems/double/reference")).unwrap();
    let unanswered = sandbox.run(&["run", "--input", "3\n50", "--json"]).exits(0);
    assert_eq!(column(&unanswered.json(), "expected"), json!([6, null]));
}

#[test]
fn run_fails_only_when_there_is_no_answer() {
    let sandbox = Sandbox::with_double();
    sandbox.write("a.rs", double("6 / (n - 2)"));
    let crashed = sandbox.run(&["run", "double", "a.rs", "--json"]).exits(1);
    assert_eq!(
        column(&crashed.says(&["divide by zero"]).json(), "actual"),
        json!([-6, null, 6])
    );
    sandbox.write("a.rs", double("m"));
    sandbox
        .run(&["run", "double", "a.rs"])
        .exits(1)
        .says(&["cannot find value `m`"]);
    let refused = sandbox
        .run(&["run", "double", "a.rs", "--input", "1\n101"])
        .exits(2);
    refused.says(&["case 2 of 2", "100"]);
}

#[test]
fn inputs_are_taken_as_people_copy_them() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.rs",
        shipped("1293-obstacle-elimination/reference/best_budget.rs"),
    );
    for paste in [
        "[[0,1,0]]\n1\n[[0,1,1,0]]\n1",
        r"[[0,1,0]]\n1\n[[0,1,1,0]]\n1",
        "\u{feff}grid =\r\n[[0,1,0]]\r\nk =\r\n1\r\n\r\ngrid =\r\n[[0,1,1,0]]\r\nk =\r\n1\r\n",
        "Input: grid = [[0,1,0]], k = 1\nOutput: 2\nExplanation: so\nInput: [[0,1,1,0]] 1",
    ] {
        let ran = sandbox.feed(&["run", "1293", "a.rs", "--input", "-", "--json"], paste);
        assert_eq!(
            column(&ran.exits(0).json(), "actual"),
            json!([2, -1]),
            "{paste}"
        );
    }
    sandbox
        .run(&["test", "1293", "a.rs", "--input", r"[[0,1,0]]\n1"])
        .exits(0);
}

#[test]
fn lists_and_trees_are_drawn() {
    let sandbox = Sandbox::new();
    let list = sandbox.run(&["show", "206"]).exits(0).out;
    assert!(
        list.lines()
            .any(|it| it.contains("answer = ") && it.contains(" → ")),
        "{list}"
    );
    sandbox.run(&["show", "226"]).says(&["answer\n", "┌"]);
}

#[test]
fn run_and_show_take_the_problem_in_hand_and_do_not_run_a_starter() {
    let sandbox = Sandbox::new();
    sandbox.run(&["show"]).exits(2);
    sandbox.run(&["start", "909"]).exits(0);
    sandbox.run(&["show", "--hint"]).exits(0).says(&["Hint 1"]);
    sandbox.run(&["show"]).says(&["909. Snakes and Ladders"]);
    sandbox.run(&["run"]).exits(1).says(&["still the starter"]);
}
