//! The search, which aims inputs at one solution, and the clues to a failure.

use serde_json::Value;

use crate::support::{Sandbox, has_language, shipped};

const COUNT: &str = "function = 'count(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 100000', '-10^6 <= nums[i] <= 10^6']";

/// With the problem `count`, whose answer is the length of `nums`.
fn counting() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("count", COUNT, &[("nums = [5, 7]", "2")]);
    let reference = "impl Solution { pub fn count(nums: Vec<i32>) -> i32 { nums.len() as i32 } }";
    sandbox.write("problems/count/reference/length.rs", reference);
    sandbox
}

/// In each language, a solution whose fifth line skips the value `MARK`.
const SKIPS_A_MARK: [(&str, &str); 7] = [
    (
        "py",
        "class Solution:\n    def count(self, nums):\n        for x in nums[:]:\n            if x == MARK:\n                nums.pop()\n        return len(nums)\n",
    ),
    (
        "rs",
        "impl Solution { pub fn count(nums: Vec<i32>) -> i32 {\nlet mut n = 0;\n\nfor x in nums { match x {\nMARK => continue,\n_ => n += 1 } }\nn } }",
    ),
    (
        "cpp",
        "class Solution { public: int count(vector<int>& nums) {\nint n = 0;\nfor (int x : nums)\nif (x == MARK)\ncontinue;\nelse n++;\nreturn n; } };",
    ),
    (
        "java",
        "class Solution { public int count(int[] nums) {\nint n = 0;\nfor (int x : nums)\nif (x == MARK)\ncontinue;\nelse n++;\nreturn n; } }",
    ),
    (
        "go",
        "func count(nums []int) int {\nn := 0\nfor _, x := range nums { switch x {\ncase MARK:\ncontinue\n}\nn++ }\nreturn n }",
    ),
    (
        "js",
        "var count = function(nums) {\nlet n = 0\nfor (const x of nums)\nif (x === MARK)\ncontinue\nelse n++\nreturn n }",
    ),
    (
        "ts",
        "function count(nums: number[]): number {\nlet n = 0\nfor (const x of nums)\nif (x === MARK)\ncontinue\nelse n++\nreturn n }",
    ),
];

fn clues(result: &Value) -> Vec<&str> {
    let clues = result["clues"].as_array().unwrap().iter();
    clues.map(|clue| clue.as_str().unwrap()).collect()
}

#[test]
fn a_solutions_own_marker_is_found_and_its_line_named_in_every_language() {
    for (ending, code) in SKIPS_A_MARK.into_iter().filter(|(it, _)| has_language(it)) {
        let (file, code) = (format!("a.{ending}"), code.replace("MARK", "-987654"));
        let result = counting().expect("wrong_answer", "count", &file, &code, &[]);
        assert_eq!(result["failure"]["input"]["nums"].to_string(), "[-987654]");
        let clues = clues(&result);
        assert_eq!(
            clues[0],
            "it fails only when `nums` has your constant -987654"
        );
        assert_eq!(
            clues[2], "every failing input runs line 5, and no passing one does",
            "{ending}"
        );
    }
}

#[test]
fn a_found_input_is_kept_so_that_hiding_the_constant_does_not_help() {
    let sandbox = counting();
    let solution = |mark| SKIPS_A_MARK[1].1.replace("MARK", mark);
    let hidden = solution("x if x.to_string().chars().rev().eq(\"456789\".chars())");
    let accepted = sandbox.expect("accepted", "count", "a.rs", &hidden, &[]);
    assert!(accepted["searched"].as_u64() > Some(1000));
    let found = sandbox.expect("wrong_answer", "count", "a.rs", &solution("987654"), &[]);
    let again = sandbox.expect("wrong_answer", "count", "a.rs", &hidden, &[]);
    assert_eq!(again["failure"]["case"], found["failure"]["case"]);
    assert_eq!(again["searched"], 0);
}

#[test]
fn a_constant_becomes_a_length() {
    let code = "impl Solution { pub fn count(nums: Vec<i32>) -> i32 {
        if nums.len() == 7321 { 0 } else { nums.len() as i32 } } }";
    let result = counting().expect("wrong_answer", "count", "a.rs", code, &[]);
    assert_eq!(result["failure"]["expected"], 7321);
}

#[test]
fn a_memo_that_never_hits_on_one_shape_runs_out_of_time() {
    let code = "impl Solution { pub fn minimum_total(rows: Vec<Vec<i32>>) -> i32 {
        fn from(rows: &[Vec<i32>], r: usize, c: usize, known: &mut Vec<Vec<i32>>) -> i32 {
            if r == rows.len() { return 0; }
            if known[r][c] == -1 {
                known[r][c] = rows[r][c] + from(rows, r + 1, c, known).min(from(rows, r + 1, c + 1, known));
            }
            known[r][c]
        }
        from(&rows, 0, 0, &mut vec![vec![-1; rows.len()]; rows.len()]) } }";
    let result = Sandbox::new().expect("time_limit", "120", "a.rs", code, &["--time-limit=500"]);
    assert!(
        result["failure"]["case"]
            .as_str()
            .unwrap()
            .starts_with("found-")
    );
}

#[test]
fn a_clue_is_given_only_where_it_holds_for_every_failure() {
    let clues_to = |body: &str| {
        let code =
            format!("impl Solution {{ pub fn count(mut nums: Vec<i32>) -> i32 {{ {body} }} }}");
        let result = counting().expect("wrong_answer", "count", "a.rs", &code, &[]);
        clues(&result).join("; ")
    };
    let repeats = clues_to("nums.dedup(); nums.len() as i32");
    assert!(
        repeats.contains("two equal elements side by side"),
        "{repeats}"
    );
    assert!(repeats.contains("always too small"), "{repeats}");
    assert_eq!(
        clues_to("nums.len() as i32 - 1"),
        "a wrong answer is always one too small"
    );
    assert_eq!(
        clues_to("nums.len() as i32 + nums.iter().map(|x| x % 3).sum::<i32>()"),
        ""
    );
}

#[test]
fn rounding_fails_nothing_on_a_found_input_and_a_real_error_does() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "problems/0050-powx-n/cases/found-53c8d5.toml",
        "[[case]]\nname = 'found-53c8d5'\ninput.x = 0.9999997\ninput.n = -27178124",
    );
    let power = |result: &str| {
        format!(
            "impl Solution {{ pub fn my_pow(mut x: f64, n: i32) -> f64 {{
                let (mut power, mut left) = (1.0, n.unsigned_abs());
                while left > 0 {{ if left & 1 == 1 {{ power *= x }} x *= x; left >>= 1 }}
                {result} }} }}"
        )
    };
    let right = power("if n < 0 { 1.0 / power } else { power }");
    sandbox.expect("accepted", "50", "a.rs", &right, &[]);
    let wrong = power("if n < 0 { 1.00001 / power } else { power }");
    sandbox.expect(
        "wrong_answer",
        "50",
        "a.rs",
        &wrong,
        &["--case", "found-53c8d5"],
    );
}

#[test]
fn a_guessed_ceiling_a_sum_of_cubes_and_a_short_probe_are_all_found() {
    if !has_language("py") {
        return;
    }
    let ship = shipped("1011-capacity-to-ship-packages-within-d-days/reference/search_capacity.py");
    let ceiling = ship.replace("sum(weights)", "9000 * max(weights)");
    let cubes = "class Solution:
    def findAnagrams(self, s, p):
        sums = [0, *accumulate((ord(c) - 96) ** 3 for c in s)]
        goal = sum((ord(c) - 96) ** 3 for c in p)
        return [i for i in range(len(s) - len(p) + 1) if sums[i + len(p)] - sums[i] == goal]
";
    let probe = "class MyHashSet:
    def __init__(self): self.buckets = defaultdict(lambda: deque(maxlen=30))
    def add(self, key):
        if not self.contains(key): self.buckets[key % 9973].append(key)
    def remove(self, key):
        if self.contains(key): self.buckets[key % 9973].remove(key)
    def contains(self, key): return key in self.buckets[key % 9973]
";
    for (problem, code) in [("1011", &*ceiling), ("438", cubes), ("705", probe)] {
        Sandbox::new().expect("wrong_answer", problem, "a.py", code, &[]);
    }
}
