//! `problem promises`, which asks about what an import did not understand.

use serde_json::json;

use crate::support::{Sandbox, has_language};

const ASK: [&str; 3] = ["problem", "promises", "repeats"];
const RIGHT: &str = "len(set(nums)) < len(nums)";
const NEIGHBOURS_ONLY: &str = "any(a == b for a, b in zip(nums, nums[1:]))";

fn solution(answer: &str) -> String {
    format!("class Solution:\n    def repeats(self, nums):\n        return {answer}\n")
}

fn imported(promises: &str) -> Option<Sandbox> {
    let sandbox = has_language("py").then(Sandbox::new)?;
    let manifest = format!(
        "function = 'repeats(nums: Vec<i32>) -> bool'
constraints = ['1 <= nums.length <= 50', '0 <= nums[i] <= 99'] # kept
not_understood = [{promises}]\n"
    );
    sandbox.problem(
        "repeats",
        &manifest,
        &[("[4,4]", "true"), ("[1,2]", "false")],
    );
    sandbox.write("problems/repeats/reference/mine.py", solution(RIGHT));
    Some(sandbox)
}

fn judge(sandbox: &Sandbox, verdict: &str) -> serde_json::Value {
    sandbox.expect(verdict, "repeats", "a.py", &solution(NEIGHBOURS_ONLY), &[])
}

#[test]
fn an_undecided_verdict_leads_to_questions_whose_answers_make_it_full() {
    let Some(sandbox) = imported("'The clerk has sorted the pile', 'The clerk is honest'") else {
        return;
    };
    let result = judge(&sandbox, "undecided");
    assert_eq!(
        result["settle"]["promises"],
        format!("floodmark {}", ASK.join(" "))
    );

    let listed = sandbox.run(&[&ASK[..], &["--json"]].concat()).json();
    let first = &listed["promises"][0]["suggestions"][0];
    assert_eq!(first["rules"], json!(["sorted(nums)"]));
    assert_eq!(first["samples"].as_array().unwrap().len(), 3);

    let ran = sandbox.feed(&ASK, "1\nn\n").exits(0);
    ran.says(&["The clerk is honest", "Every promise is understood"]);
    assert!(
        sandbox
            .read("problems/repeats/problem.toml")
            .contains("# kept")
    );
    assert_eq!(judge(&sandbox, "accepted")["strength"], "full");
}

#[test]
fn an_answer_that_is_no_rule_or_that_an_example_breaks_changes_nothing() {
    let Some(sandbox) = imported("'It is tidy'") else {
        return;
    };
    let before = sandbox.read("problems/repeats/problem.toml");
    let ran = sandbox
        .feed(&ASK, "7\nk\ntidy(nums)\ndistinct(nums)\n")
        .exits(0);
    ran.says(&[
        "not one of the choices",
        "is not a constraint",
        "an example breaks that",
        "1 promise left",
    ]);
    assert_eq!(sandbox.read("problems/repeats/problem.toml"), before);
}

#[test]
fn a_validator_keeps_a_promise_only_once_it_is_written() {
    let Some(sandbox) = imported("'It is tidy'") else {
        return;
    };
    let ask = [&ASK[..], &["--lang", "python"]].concat();
    sandbox
        .feed(&ask, "v\n")
        .says(&["setter.py", "1 promise left"]);
    sandbox.feed(&ask, "k\n").says(&["1 promise left"]);
    judge(&sandbox, "undecided");

    let starter = sandbox.read("problems/repeats/setter.py");
    let lines = starter
        .lines()
        .filter(|it| !it.contains("Delete this line"));
    let written = Vec::from_iter(lines).join("\n") + " if nums == sorted(nums) else 'untidy'\n";
    sandbox.write("problems/repeats/setter.py", written);
    sandbox
        .feed(&ask, "k\n")
        .says(&["Every promise is understood"]);
    judge(&sandbox, "accepted");
}
