//! `plan`, steering `next`, `recall`, and the settings for starters.

use serde_json::{Value, json};

use crate::plan::{ask, studying, work};
#[cfg(unix)]
use crate::support::double;
use crate::support::{Sandbox, has_program};

fn today(plan: &Value) -> Vec<&str> {
    let steps = plan["today"].as_array().unwrap();
    steps
        .iter()
        .map(|step| step["problem"].as_str().unwrap())
        .collect()
}

#[test]
fn a_plan_says_what_today_holds_and_what_missed_days_cost() {
    let mut sandbox = Sandbox::new();
    sandbox.set_clock("01T09:00");
    let plan = ask(&sandbox, &["plan", "--by", "2026-04-05", "--per-day", "5"]);
    assert_eq!(
        json!([plan["by"], plan["on_pace"], plan["will_cover"]]),
        json!(["2026-04-05", true, 150])
    );
    assert_eq!(
        (today(&plan).len(), &plan["today"][4]["topic"]),
        (5, &json!("Sliding Window"))
    );
    assert_eq!(
        ask(&sandbox, &["next", "--lang=py"])["problem"],
        today(&plan)[0]
    );
    sandbox
        .run(&[])
        .says(&["on pace", "Today", "new topic: Two Pointers"]);

    sandbox.set_clock("15T09:00");
    let behind = ask(&sandbox, &["plan"]);
    assert_eq!(
        json!([behind["on_pace"], behind["will_cover"], behind["needed"]]),
        json!([false, 90, 9])
    );
    sandbox
        .run(&["plan"])
        .says(&["time for 90 of 150", "Left out", "9 problems a day"]);
    assert_eq!(ask(&sandbox, &["plan", "--per-day", "9"])["on_pace"], true);
    assert!(today(&ask(&sandbox, &["plan", "--off", "Sun,2026-03-20"])).is_empty());
    assert_eq!(ask(&sandbox, &["plan", "--clear"])["by"], json!(null));
}

#[test]
fn a_plan_that_cannot_be_kept_is_refused() {
    let sandbox = studying();
    for (flags, complaint) in [
        ("--by 2026-03-01", "not after today"),
        ("--by 2062-04-01", "three years"),
        ("--by soon", "year-month-day"),
        ("--by 2026-03-02 --off sun", "day off"),
        ("--off caturday", "day of the week"),
    ] {
        let words = Vec::from_iter(["plan"].into_iter().chain(flags.split(' ')));
        sandbox.run(&words).exits(2).says(&[complaint]);
    }
    assert_eq!(ask(&sandbox, &["plan"])["budget"], json!(null));
}

#[test]
fn next_is_steered_by_topic_and_difficulty_and_by_what_is_set_aside() {
    let mut sandbox = Sandbox::new();
    sandbox.set_clock("01T09:00");
    let next = |flags: &[&str]| {
        ask(&sandbox, &[&["next", "--lang=py"], flags].concat())["problem"].clone()
    };
    sandbox
        .run(&["skip", "217"])
        .exits(0)
        .says(&["skip 217 --undo"]);
    sandbox.run(&["known", "242"]).exits(0);
    assert_eq!(next(&[]), "0001-two-sum");
    assert_eq!(ask(&sandbox, &["stats"])["solved"], 0);
    sandbox.run(&["skip", "217", "--undo"]).exits(0);
    assert_eq!(next(&[]), "0001-two-sum");
    assert_eq!(next(&["--new"]), "0217-contains-duplicate");
    assert_eq!(next(&["--topic", "graphs"]), "0200-number-of-islands");
    assert_eq!(
        next(&["--topic", "two-pointers", "--difficulty", "hard"]),
        "0042-trapping-rain-water"
    );
    assert_ne!(next(&["--random"]), next(&["--random"]));
    sandbox
        .run(&["next", "--topic", "grafs"])
        .exits(2)
        .says(&["no topic or tag"]);
}

#[test]
fn what_was_failed_or_read_comes_back_the_next_day_with_its_note() {
    let mut sandbox = studying();
    work(&sandbox, &["n"]);
    sandbox.run(&["note", "first", "Twice, not once."]).exits(0);
    assert_eq!(ask(&sandbox, &["next", "--new"])["problem"], "third");
    sandbox.run(&["show", "third", "--reference"]).exits(0);
    sandbox.run(&["list", "--list"]).says(&["answer read"]);
    assert_eq!(work(&sandbox, &["n + n"]), json!(["second", "new"]));

    sandbox.set_clock("02T09:00");
    sandbox.run(&["next"]).says(&[
        "another try",
        "solutions/first/solution.rs",
        "Twice, not once.",
    ]);
    assert_eq!(work(&sandbox, &["n + n"]), json!(["first", "review"]));
    let read = ask(&sandbox, &["next"]);
    assert_eq!(
        json!([read["kind"], read["file"]]),
        json!(["retry", "solutions/third/review-2026-03-02.rs"])
    );
}

fn ready_to_recall() -> Sandbox {
    let mut sandbox = studying();
    work(&sandbox, &["n + n"]);
    sandbox
        .run(&["note", "first", "--idea", "Add it to itself"])
        .exits(0);
    sandbox.set_clock("05T09:00");
    sandbox
}

#[test]
fn a_recall_hides_the_answer_until_asked_and_a_forgotten_one_is_rewritten() {
    let mut sandbox = ready_to_recall();
    assert_eq!(ask(&sandbox, &[])["next"]["reason"], "new");
    let asked = sandbox
        .run(&["recall"])
        .exits(0)
        .says(&["first", "--reveal"]);
    assert!(
        ["telltale", "itself", "n + n"]
            .iter()
            .all(|it| !asked.out.contains(it))
    );
    sandbox
        .run(&["recall", "--reveal"])
        .says(&["telltale", "Add it to itself", "n + n"]);
    sandbox
        .run(&["recall", "second"])
        .exits(2)
        .says(&["not solved yet"]);
    assert_eq!(
        ask(&sandbox, &["recall", "first", "--rate", "again"])["rewrite"],
        true
    );
    assert_eq!(ask(&sandbox, &["recall"])["problems"], json!([]));
    sandbox.set_clock("07T09:00");
    assert_eq!(ask(&sandbox, &["next"])["kind"], "rewrite");
}

/// Runs floodmark in a terminal, and types each reply once its cue has been printed.
#[cfg(unix)]
fn converse(sandbox: &Sandbox, command: &str, turns: &[(&str, &str)]) -> String {
    const DRIVER: &str = "import json, os, pty, signal, sys
signal.alarm(120)
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[2], sys.argv[2:])
for cue, reply in json.loads(sys.argv[1]):
    seen = b''
    while cue.encode() not in seen:
        seen += os.read(terminal, 1)
    sys.stdout.buffer.write(seen)
    os.write(terminal, reply.encode())
try:
    while os.read(terminal, 4096):
        pass
except OSError:
    pass";
    let ran = std::process::Command::new("python3")
        .args([
            "-c",
            DRIVER,
            &json!(turns).to_string(),
            env!("CARGO_BIN_EXE_floodmark"),
        ])
        .args(command.split(' '))
        .current_dir(sandbox.path(""))
        .envs([("TZ", "UTC"), ("NO_COLOR", "1")])
        .envs(sandbox.env.iter().cloned())
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    String::from_utf8_lossy(&ran.stdout).into_owned()
}

#[cfg(unix)]
#[test]
fn in_a_terminal_recall_asks_watch_goes_on_and_an_interview_asks_the_cost() {
    if !has_program("python3") {
        return;
    }
    let sandbox = ready_to_recall();
    converse(
        &sandbox,
        "recall",
        &[
            ("press Enter", "\n"),
            ("q quit", "what\n"),
            ("q quit", "3\n"),
        ],
    );
    assert_eq!(ask(&sandbox, &["review"])["due"], json!([]));
    let watched = converse(&sandbox, "watch first", &[("n next", "n"), ("n next", "q")]);
    assert!(
        watched.contains("watching solutions/third/solution.rs"),
        "{watched}"
    );

    let begun = ask(&sandbox, &["mock", "--problems", "1", "--topic", "more"]);
    sandbox.write(
        begun["problems"][0]["file"].as_str().unwrap(),
        double("n + n"),
    );
    let before = converse(&sandbox, "mock submit", &[("time cost", "O(1)\n")]);
    assert!(!before.contains("accepted"), "{before}");
    let outcome = &ask(&sandbox, &["stats"])["interviews"][0]["problems"][0];
    assert_eq!(
        json!([
            outcome["problem"],
            outcome["solved"],
            outcome["stated_cost"]
        ]),
        json!(["second", true, "O(1)"])
    );
    sandbox.run(&["stats"]).says(&["interview", "1/1"]);
}

#[test]
fn an_interview_keeps_to_its_topics_and_difficulty() {
    let sandbox = Sandbox::new();
    let refused = sandbox.run(&["mock", "--topic", "tries", "--difficulty", "easy"]);
    refused.exits(2).says(&["0 problems of that kind"]);
    let flags = [
        "mock",
        "--lang=py",
        "--topic",
        "stack",
        "--topic",
        "tries",
        "--difficulty",
        "hard",
    ];
    let asked = ask(&sandbox, &flags)["problems"].to_string();
    assert!(
        asked.contains("0084-") && asked.contains("0212-"),
        "{asked}"
    );
}

#[test]
fn starters_take_the_users_header_and_file_name() {
    let mut sandbox = Sandbox::new();
    sandbox.set_clock("01T09:00");
    sandbox.write(
        "floodmark.toml",
        "header = \"By me, {date}\\n{title} {}\"\nfile_name = '{difficulty}/{number}.{slug}'",
    );
    let file = "solutions/easy/1.two-sum.rs";
    assert_eq!(ask(&sandbox, &["start", "1"])["file"], file);
    assert!(
        sandbox
            .read(file)
            .starts_with("// By me, 2026-03-01\n// Two Sum {}\n")
    );
    assert_eq!(
        sandbox.run(&["test", "1", "--json"]).json()["results"][0]["verdict"],
        "not_started"
    );
    for (pattern, complaint) in [
        ("{slgu}", "did you mean `slug`"),
        ("solution", "the same file"),
        ("../{slug}", "cannot be used as a name"),
    ] {
        sandbox.write("floodmark.toml", format!("file_name = '{pattern}'"));
        sandbox
            .run(&["start", "1"])
            .exits(2)
            .says(&["floodmark.toml", complaint]);
    }
}

#[test]
fn a_problem_left_blank_in_an_interview_comes_back_and_the_report_has_the_result() {
    let mut sandbox = studying();
    let asked = ask(&sandbox, &["mock", "--problems", "1"])["problems"][0]["problem"].clone();
    sandbox.run(&["mock", "submit"]).exits(1);
    sandbox.set_clock("02T09:00");
    let next = ask(&sandbox, &["next"]);
    assert_eq!(
        json!([next["problem"], next["kind"]]),
        json!([asked, "retry"])
    );
    sandbox.run(&["report"]).exits(0);
    let page = sandbox.read("floodmark-report.html");
    assert!(
        page.contains("Interviews")
            && page.contains(&format!("{}: tried", asked.as_str().unwrap()))
    );
}

#[test]
fn an_interview_sets_the_stated_cost_beside_the_measured_one_and_poses_the_follow_up() {
    if !has_program("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("lists/one.toml", "problems = [1]");
    let begun = ask(
        &sandbox,
        &["mock", "--list=one", "--problems=1", "--lang=py"],
    );
    let every_pair = "class Solution:
    def twoSum(self, nums, target):
        for i, number in enumerate(nums):
            if target - number in nums[i + 1:]:
                return [i, nums.index(target - number, i + 1)]";
    sandbox.write(begun["problems"][0]["file"].as_str().unwrap(), every_pair);
    let done = sandbox.run(&["mock", "submit", "--cost", "O(n)"]).exits(0);
    done.says(&[
        "you said O(n); it measured as quadratic",
        "follow-up: O(n) time?",
    ]);
    assert_eq!(
        ask(&sandbox, &["stats"])["interviews"][0]["problems"][0]["measured_cost"],
        "quadratic"
    );
    sandbox
        .run(&["recall", "1", "--reveal"])
        .says(&["O(n) time, O(n) extra space"]);
}

#[test]
fn a_list_that_interleaves_its_topics_keeps_its_order() {
    let mut sandbox = Sandbox::new();
    sandbox.set_clock("01T09:00");
    let wanted = [
        "0001-two-sum",
        "0020-valid-parentheses",
        "0021-merge-two-sorted-lists",
    ];
    let first_three = |rows: &serde_json::Value| [0, 1, 2].map(|at| rows[at]["problem"].clone());
    let listed = sandbox
        .run(&["list", "--list", "grind-75", "--json"])
        .json();
    assert_eq!(first_three(&listed["problems"]), wanted);
    assert_eq!(listed["topics"][0]["topic"], "Array");
    assert!(listed["topics"][0]["total"].as_u64() > Some(5));
    let words = "plan --list grind-75 --by 2026-06-01 --per-day 4 --json";
    let plan = sandbox.run(&Vec::from_iter(words.split(' '))).json();
    assert_eq!(first_three(&plan["today"]), wanted);
}

#[test]
fn every_problem_of_every_built_in_list_is_built_in() {
    let sandbox = Sandbox::new();
    let lists = concat!(env!("CARGO_MANIFEST_DIR"), "/lists");
    for file in std::fs::read_dir(lists).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let listed = sandbox.run(&["list", "--list", &name, "--json"]).json();
        assert_eq!(listed["missing"], 0, "{name}");
    }
}
