//! What a verdict rests on, and what it says of a right solution's cost.

use serde_json::json;

use crate::support::{Sandbox, has_language};

const MANIFEST: &str = "function = 'repeats(nums: Vec<i32>) -> bool'
constraints = ['1 <= nums.length <= 10^4', '-10^9 <= nums[i] <= 10^9']\n";

const RIGHT: &str = "len(set(nums)) < len(nums)";
const NEIGHBOURS_ONLY: &str = "any(a == b for a, b in zip(nums, nums[1:]))";

fn solution(answer: &str) -> String {
    format!("class Solution:\n    def repeats(self, nums):\n        return {answer}\n")
}

/// As `problem import` leaves it: examples, and no reference.
fn imported(extra: &str) -> Option<Sandbox> {
    let sandbox = has_language("py").then(Sandbox::new)?;
    let examples = [("[4,4]", "true"), ("[1,2]", "false")];
    sandbox.problem("repeats", &format!("{MANIFEST}{extra}"), &examples);
    Some(sandbox)
}

fn judge(sandbox: &Sandbox, verdict: &str, answer: &str) -> serde_json::Value {
    sandbox.expect(verdict, "repeats", "a.py", &solution(answer), &[])
}

fn give_reference(sandbox: &Sandbox, answer: &str) {
    sandbox.write("problems/repeats/reference/mine.py", solution(answer));
}

#[test]
fn a_pass_on_the_examples_says_so_until_a_reference_is_dropped_in() {
    let Some(sandbox) = imported("") else { return };
    let result = judge(&sandbox, "accepted", NEIGHBOURS_ONLY);
    assert_eq!(result["strength"], "examples");
    let ran = sandbox.run(&["test", "repeats", "a.py"]).exits(0);
    ran.says(&["on the examples only", "does not count as solved"]);
    judge(&sandbox, "runtime_error", "nums[0] == nums[1]");

    give_reference(&sandbox, RIGHT);
    let result = judge(&sandbox, "wrong_answer", NEIGHBOURS_ONLY);
    assert_eq!(
        (&result["passed"], &result["total"]),
        (&json!(2), &json!(3))
    );
    let case = result["failure"]["case"].as_str().unwrap();
    let again = sandbox.run(&["test", "repeats", "a.py", "--case", case]);
    again.exits(1).says(&["wrong answer"]);

    let result = judge(&sandbox, "accepted", RIGHT);
    assert_eq!(result["strength"], "full");
    assert!(result["swept"].as_u64().unwrap() > 1000, "{result}");
}

#[test]
fn a_reference_that_fails_an_example_is_not_believed() {
    let Some(sandbox) = imported("") else { return };
    give_reference(&sandbox, "False");
    assert_eq!(judge(&sandbox, "accepted", RIGHT)["strength"], "examples");
}

fn with_an_unclear_promise() -> Option<Sandbox> {
    let sandbox = imported("not_understood = ['nums is sorted']")?;
    give_reference(&sandbox, RIGHT);
    Some(sandbox)
}

/// Runs one of the commands that an undecided `result` offers.
fn settle(sandbox: &Sandbox, result: &serde_json::Value, choice: &str) {
    let command = result["settle"][choice].as_str().unwrap();
    sandbox
        .run(&Vec::from_iter(command.split(' ').skip(1)))
        .exits(0);
}

#[test]
fn failing_an_input_that_may_be_invalid_is_undecided_and_solves_nothing() {
    let Some(sandbox) = with_an_unclear_promise() else {
        return;
    };
    let result = judge(&sandbox, "undecided", NEIGHBOURS_ONLY);
    assert_eq!(
        (&result["solved"], &result["doubt"]),
        (&json!(false), &result["failure"])
    );
    let ran = sandbox.run(&["test", "repeats", "a.py", "--junit", "out.xml"]);
    ran.exits(1)
        .says(&["? undecided", "nums is sorted", "case valid repeats sweep-"]);
    assert!(
        sandbox
            .read("out.xml")
            .contains("<failure message=\"undecided\"")
    );
    sandbox.run(&["list", "--unsolved"]).says(&["repeats"]);
    assert_eq!(judge(&sandbox, "accepted", RIGHT)["strength"], "partial");
}

#[test]
fn an_input_that_is_ruled_valid_decides_from_then_on() {
    let Some(sandbox) = with_an_unclear_promise() else {
        return;
    };
    let undecided = judge(&sandbox, "undecided", NEIGHBOURS_ONLY);
    settle(&sandbox, &undecided, "valid");
    let wrong = judge(&sandbox, "wrong_answer", NEIGHBOURS_ONLY);
    assert_eq!(wrong["failure"]["input"], undecided["failure"]["input"]);
    let case = undecided["failure"]["case"].as_str().unwrap();
    let ran = sandbox.run(&["case", "invalid", "repeats", case]);
    ran.exits(2).says(&["stored as a valid one"]);
}

#[test]
fn ruling_one_input_out_excuses_no_other() {
    let Some(sandbox) = with_an_unclear_promise() else {
        return;
    };
    let first = judge(&sandbox, "undecided", NEIGHBOURS_ONLY);
    assert_eq!(first["settle"]["all_invalid"], json!(null));
    settle(&sandbox, &first, "invalid");
    let second = judge(&sandbox, "undecided", NEIGHBOURS_ONLY);
    assert_ne!(first["failure"]["input"], second["failure"]["input"]);

    settle(&sandbox, &second, "all_invalid");
    assert_eq!(judge(&sandbox, "accepted", NEIGHBOURS_ONLY)["solved"], true);
    judge(&sandbox, "undecided", "nums[0] == 4");
}

#[test]
fn a_case_that_is_not_in_doubt_cannot_be_ruled_out() {
    let ran = Sandbox::with_double().run(&["case", "invalid", "double", "sweep-3"]);
    ran.exits(2).says(&["not in doubt"]);
}

/// Each call spins for 2 ms of its own CPU time, so the whole sweep would take ten seconds.
#[test]
fn a_sweep_that_is_cut_short_still_has_its_large_inputs_and_is_not_called_full() {
    let Some(sandbox) = imported("") else { return };
    give_reference(&sandbox, RIGHT);
    let costly = |answer: &str| {
        let code = format!(
            "import time\nclass Solution:\n    def repeats(self, nums):\n        \
             end = time.process_time() + 0.002\n        \
             while time.process_time() < end: pass\n        return {answer}\n"
        );
        sandbox.write("a.py", code);
        sandbox.run(&["test", "repeats", "a.py", "--json"]).json()["results"][0].clone()
    };
    let right = costly(RIGHT);
    assert_eq!(
        (&right["verdict"], &right["strength"]),
        (&json!("accepted"), &json!("partial"))
    );
    let wrong_when_large = costly(&format!("{RIGHT} or len(nums) > 5000"));
    assert_eq!(wrong_when_large["verdict"], "wrong_answer");
}

#[test]
fn a_verdict_that_needed_a_changed_limit_is_not_logged() {
    let Some(sandbox) = imported("") else { return };
    give_reference(&sandbox, RIGHT);
    for flag in ["--time-limit=9000", "--memory-limit=4000"] {
        let result = sandbox.expect("accepted", "repeats", "a.py", &solution(RIGHT), &[flag]);
        assert_eq!(result["solved"], false);
    }
    let spinning = solution("any(False for _ in iter(int, 1))");
    sandbox.expect(
        "time_limit",
        "repeats",
        "a.py",
        &spinning,
        &["--time-limit=20"],
    );
    assert_eq!(sandbox.run(&["stats", "--json"]).json()["attempts"], 0);
}

#[test]
fn events_tell_each_stage_and_then_the_result() {
    let Some(sandbox) = imported("") else { return };
    give_reference(&sandbox, RIGHT);
    let events = |answer: &str, status| -> Vec<serde_json::Value> {
        sandbox.write("a.py", solution(answer));
        let ran = sandbox
            .run(&["test", "repeats", "a.py", "--events"])
            .exits(status);
        ran.out.lines().map(|line| line.parse().unwrap()).collect()
    };
    let stored = json!({"event": "stage", "stage": "stored", "passed": 2});
    let [first, second, .., result] = &events(RIGHT, 0)[..] else {
        panic!("too few events")
    };
    assert_eq!((first, &second["stage"]), (&stored, &json!("sweep")));
    assert_eq!(
        (&result["event"], &result["result"]["swept"]),
        (&json!("result"), &second["passed"])
    );

    let [first, .., result] = &events(NEIGHBOURS_ONLY, 1)[..] else {
        panic!("too few events")
    };
    assert_eq!(
        (first, &result["result"]["verdict"]),
        (&stored, &json!("wrong_answer"))
    );

    let ran = sandbox.run(&["test", "repeats", "missing.py", "--events"]);
    assert_eq!(ran.exits(2).json()["event"], "error");
}

/// The margins are hundredfold, and the times are CPU times.
#[test]
fn a_quadratic_is_called_slow_and_a_sort_is_not() {
    let Some(sandbox) = imported("") else { return };
    give_reference(&sandbox, RIGHT);
    let searching = "any(n in nums[:at] for at, n in enumerate(nums))";
    let result = judge(&sandbox, "accepted", searching);
    assert!(result["slow"]["ratio"].as_f64().unwrap() > 20.0, "{result}");
    let sorting = "any(a == b for a, b in zip(sorted(nums), sorted(nums)[1:]))";
    let result = judge(&sandbox, "accepted", sorting);
    assert_eq!(result.get("slow"), Some(&json!(null)));
}

#[test]
fn cpp_must_be_right_without_its_sanitizers_too() {
    if !has_language("cpp") {
        return;
    }
    let code = "#ifndef __has_feature
#define __has_feature(name) 0
#endif
class Solution { public: int twice(int n) {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
    return 2 * n;
#endif
    return 0;
} };";
    let sandbox = Sandbox::new();
    sandbox.problem("twice", "function = 'twice(n: i32) -> i32'", &[("1", "2")]);
    sandbox.expect("wrong_answer", "twice", "a.cpp", code, &[]);
}

#[test]
fn a_slow_reference_answers_more_of_the_large_inputs_in_each_run() {
    let Some(sandbox) = imported("") else { return };
    // Sleep counts as the reference's time, and costs the machine nothing.
    let dawdles = format!("(len(nums) < 9000 or not __import__('time').sleep(2.1)) and {RIGHT}");
    give_reference(&sandbox, &dawdles);
    let [first, second] = [(); 2].map(|()| judge(&sandbox, "accepted", RIGHT));
    assert_eq!(first["strength"], "partial");
    assert!(first["notes"].to_string().contains("yet to answer"));
    assert!(second["swept"].as_u64() > first["swept"].as_u64());
}
