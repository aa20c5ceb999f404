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

#[test]
fn an_input_that_may_break_a_promise_gives_no_flat_wrong_answer() {
    let Some(sandbox) = imported("not_understood = ['nums is sorted']") else {
        return;
    };
    give_reference(&sandbox, RIGHT);
    let result = judge(&sandbox, "accepted", NEIGHBOURS_ONLY);
    assert_eq!(result["strength"], "partial");
    let ran = sandbox.run(&["test", "repeats", "a.py"]).exits(0);
    ran.says(&["on an input that may be invalid", "nums is sorted"]);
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
