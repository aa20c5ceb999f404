//! The method stage: costs, rules and follow-ups, and what LeetCode would refuse.

use serde_json::{Value, json};

use crate::support::{Sandbox, has_language};

const DIVIDES: &str = "impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let zeros = nums.iter().filter(|&&x| x == 0).count();
        let all = nums.iter().filter(|&&x| x != 0).fold(1i64, |p, &x| p.wrapping_mul(x as i64));
        let others = |&x: &i32| match (zeros, x) {
            (0, _) => all / x as i64,
            (1, 0) => all,
            _ => 0,
        };
        nums.iter().map(others).map(|p| p as i32).collect()
    }
}";

/// With the problem `top`: the largest of an array.
fn with_top(method: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = format!(
        "function = 'top(a: Vec<i32>) -> i32'\n\
         constraints = ['1 <= a.length <= 50', '0 <= a[i] <= 10^6']\n[method]\n{method}"
    );
    sandbox.problem("top", &manifest, &[("a = [1,3]", "3")]);
    sandbox.write("problems/top/reference/scan.rs", top(SCAN));
    sandbox
}

const SCAN: &str = "*a.iter().max().unwrap()";
const COPY: &str = "*std::hint::black_box(a.clone()).iter().max().unwrap()";
const EVERY_PAIR: &str = "let rank = |x: i32| a.iter().filter(|&&y| y < x).count();
    *a.iter().max_by_key(|&&x| rank(x)).unwrap()";

fn top(body: &str) -> String {
    format!("impl Solution {{ pub fn top(a: Vec<i32>) -> i32 {{ {body} }} }}")
}

fn judged(sandbox: &Sandbox, body: &str) -> Value {
    sandbox.write("a.rs", top(body));
    sandbox.run(&["test", "top", "a.rs", "--json"]).json()["results"][0].clone()
}

#[test]
fn a_broken_must_is_not_solved_unless_rules_only_advise() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", DIVIDES);
    let ran = sandbox.run(&["test", "238", "a.rs"]).exits(1);
    ran.says(&[
        "✗ rule broken",
        "\"no division\": line 6 has",
        "LeetCode would accept",
    ]);
    let result = &sandbox.run(&["test", "238", "a.rs", "--json"]).json()["results"][0];
    assert_eq!(
        (&result["verdict"], &result["solved"]),
        (&json!("rule_broken"), &json!(false))
    );
    let rule = &result["rules"][1];
    let found = [&rule["level"], &rule["status"], &rule["line"]];
    assert_eq!(found, [&json!("must"), &json!("broken"), &json!(6)]);

    sandbox.write("floodmark.toml", "rules = 'advise'");
    let ran = sandbox.run(&["test", "238", "a.rs"]).exits(0);
    ran.says(&["✓ accepted", "it breaks \"no division\""]);
}

#[test]
fn growth_is_measured_beyond_small_bounds() {
    let sandbox = with_top("time = 'O(n)'\nspace = 'O(1)'");
    let result = judged(&sandbox, SCAN);
    let cost = json!({"time": "linear", "space": "constant", "target_time": "O(n)", "target_space": "O(1)"});
    assert_eq!((&result["cost"], &result["slow"]), (&cost, &Value::Null));
    let result = judged(&sandbox, EVERY_PAIR);
    assert_eq!(result["cost"]["time"], "quadratic");
    assert!(
        result["solved"] == true && result["slow"].is_object(),
        "{result}"
    );
}

#[test]
fn an_open_follow_up_is_solved_and_is_shown_until_it_is_met() {
    let sandbox = with_top("follow_up = ['O(1) space', 'say why it works']");
    sandbox.write("solutions/top/a.rs", top(COPY));
    sandbox.run(&["test", "top"]).exits(0).says(&[
        "the follow-up \"O(1) space\"",
        "not checked: the follow-up \"say why it works\"",
    ]);
    sandbox.run(&["list"]).says(&["✓ solved, follow-up open"]);
    sandbox.write("solutions/top/a.rs", top(SCAN));
    sandbox
        .run(&["test", "top"])
        .exits(0)
        .says(&["kept    O(1) space"]);
    assert!(!sandbox.run(&["list"]).out.contains("follow-up open"));
}

#[test]
fn problem_check_holds_the_reference_to_the_rules_and_wants_a_shortcut_for_each_must() {
    let sandbox = with_top("must = ['O(1) space']");
    let check = || sandbox.run(&["problem", "check", "top"]);
    check().says(&["no solution in shortcuts/ breaks the rule `O(1) space`"]);
    sandbox.write("problems/top/shortcuts/copy.rs", top(COPY));
    check().says(&["shortcuts/copy.rs: breaks `O(1) space`"]);
    sandbox.write("problems/top/reference/scan.rs", top(COPY));
    check().says(&["reference/scan.rs breaks the rule `O(1) space`"]);
}

#[test]
fn a_file_that_leetcode_refuses_is_judged_and_told_what_to_change() {
    let sandbox = Sandbox::new();
    let code = "fn single_number(nums: Vec<i32>) -> i32 { nums.iter().fold(0, |a, b| a ^ b) }";
    sandbox.write("a.rs", code);
    let ran = sandbox.run(&["test", "136", "a.rs"]).exits(0);
    ran.says(&["Before you submit, make `single_number` a method of `Solution`"]);
}

#[test]
fn a_copy_is_told_from_a_scan_in_each_language_whose_space_is_measured() {
    let table = [
        ("py", "class Solution:\n  def top(self, a): return max(X)", "list(a)"),
        (
            "cpp",
            "class Solution { public: int top(vector<int>& a) { return most(X); }
             __attribute__((noinline)) int most(const vector<int>& b) { return ranges::max(b); } };",
            "vector<int>(a)",
        ),
        (
            "java",
            "class Solution { int top(int[] a) { return Arrays.stream(X).max().getAsInt(); } }",
            "a.clone()",
        ),
        ("go", "func top(a []int) int { return slices.Max(X) }", "slices.Clone(a)"),
    ];
    let sandbox = with_top("space = 'O(1)'");
    for (ending, code, copy) in table.into_iter().filter(|row| has_language(row.0)) {
        for (array, space) in [("a", "constant"), (copy, "linear")] {
            let file = format!("a.{ending}");
            sandbox.write(&file, code.replace('X', array));
            let result = &sandbox.run(&["test", "top", &file, "--json"]).json()["results"][0];
            assert_eq!(result["cost"]["space"], space, "{result}");
        }
    }
}

#[test]
fn a_worst_case_that_is_one_variant_of_a_setters_shape_is_measured() {
    if !has_language("py") {
        return;
    }
    let table = "class Solution:
    def canJump(self, nums):
        wins = [False] * (len(nums) - 1) + [True]
        for at in reversed(range(len(nums) - 1)):
            wins[at] = any(wins[to] for to in range(at + 1, min(len(nums), at + nums[at] + 1)))
        return wins[0]
";
    let sandbox = Sandbox::new();
    sandbox.write("a.py", table);
    let result = &sandbox.run(&["test", "55", "a.py", "--json"]).json()["results"][0];
    assert!(result["slow"].is_object(), "{result}");
}
