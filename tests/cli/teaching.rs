use serde_json::json;

use crate::support::{Sandbox, double, shipped};

#[test]
fn a_known_mistake_is_named_and_an_unknown_one_is_not() {
    let sandbox = Sandbox::new();
    let right = shipped("0909-snakes-and-ladders/reference/bfs.rs");
    let twice = right.replace(
        "if rolls[end] < 0",
        "let end = usize::try_from(jumps[end]).unwrap_or(end);\nif rolls[end] < 0",
    );
    assert_eq!(
        sandbox.expect("wrong_answer", "909", "a.rs", &twice, &[])["hint"],
        "these answers match a known mistake: a roll takes at most one jump, even if that ends where another begins"
    );
    assert_eq!(
        sandbox.expect(
            "wrong_answer",
            "909",
            "a.rs",
            &right.replace("square + 6", "square + 9"),
            &[]
        )["hint"],
        json!(null)
    );
}

#[test]
fn leaking_state_and_overflow_are_pointed_out() {
    let sandbox = Sandbox::with_double();
    let hint = |verdict, body: &str| {
        sandbox.expect(verdict, "double", "a.rs", &double(body), &[])["hint"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    };
    assert!(
        hint(
            "wrong_answer",
            "static mut SUM: i32 = 0; unsafe { SUM += n; SUM * 2 }"
        )
        .contains("state leaks")
    );
    assert!(
        hint("wrong_answer", "n * 1_000_000_000 / 500_000_000").contains("overflows at a.rs:3:")
    );
    assert_eq!(
        hint("wrong_answer", "(n as usize - 9 + 9) as i32 * 2 + n / 3"),
        ""
    );
}

#[test]
fn trees_checkers_and_classes_explain_themselves() {
    let sandbox = Sandbox::new();
    for (problem, mistake, words) in [
        ("0226-invert-binary-tree", "only_with_two_children", "┐"),
        (
            "0210-course-schedule-ii",
            "pairs_backwards",
            "is taken before its prerequisite",
        ),
        (
            "0146-lru-cache",
            "get_is_no_use",
            "is the first that differs",
        ),
        ("0417-pacific-atlantic", "level_ground_blocks", "missing  ["),
    ] {
        sandbox.write("a.rs", shipped(&format!("{problem}/mistakes/{mistake}.rs")));
        sandbox
            .run(&["test", problem, "a.rs"])
            .exits(1)
            .says(&[words]);
    }
}

#[test]
fn stress_finds_shrinks_and_saves_each_kind_of_failure() {
    let sandbox = Sandbox::new();
    sandbox.run(&["problem", "new", "total"]).exits(0);
    let solution = |fault: &str| {
        format!(
            "pub fn total(nums: Vec<i32>) -> i64 {{ if nums.len() > 2 && nums.iter().any(|&n| n > 76) {{ {fault} }} nums.iter().map(|&n| n as i64).sum() }}"
        )
    };
    for (fault, verdict) in [
        ("loop { std::hint::spin_loop() }", "time_limit"),
        ("std::process::abort();", "runtime_error"),
        ("return -1;", "wrong_answer"),
    ] {
        sandbox.write("a.rs", solution(fault));
        let hunt = sandbox
            .run(&[
                "stress",
                "total",
                "a.rs",
                "--seed",
                "7",
                "--cases",
                "5000",
                "--time-limit",
                "100",
                "--json",
            ])
            .exits(1)
            .json();
        let mut nums: Vec<i64> =
            serde_json::from_value(hunt["failure"]["input"]["nums"].clone()).unwrap();
        nums.sort_unstable();
        assert_eq!(
            (nums, &hunt["verdict"], &hunt["seed"]),
            (vec![0, 0, 77], &json!(verdict), &json!(7))
        );
    }
    let saved_case = ["test", "total", "a.rs", "--case", "custom-1"];
    sandbox.run(&saved_case).exits(2);
    sandbox
        .run(&[
            "stress", "total", "a.rs", "--seed", "7", "--cases", "5000", "--save",
        ])
        .exits(1)
        .says(&["seed 7", "Added case"]);
    sandbox.run(&saved_case).exits(1);
    sandbox.write("a.rs", solution(""));
    let clean = sandbox
        .run(&["stress", "total", "a.rs", "--cases", "2000", "--json"])
        .exits(0)
        .json();
    assert_eq!(
        (&clean["cases_run"], &clean["failure"]),
        (&json!(2000), &json!(null))
    );
}
