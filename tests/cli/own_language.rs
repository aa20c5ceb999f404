//! With only their own language on the path, a learner can use the built-in problems.

use std::path::PathBuf;
use std::process::Command;

use crate::support::{Sandbox, has_language, has_program, shipped};

/// A right order that is not the reference's, so that the checker has to speak.
const COURSES_PY: &str = "class Solution:
    def findOrder(self, n, pairs):
        waiting, after = [0] * n, [[] for _ in range(n)]
        for course, before in pairs:
            waiting[course] += 1
            after[before].append(course)
        order, free = [], [course for course in range(n) if not waiting[course]]
        while free:
            order.append(free.pop())
            for course in after[order[-1]]:
                waiting[course] -= 1
                if not waiting[course]:
                    free.append(course)
        return order if len(order) == n else []
";

const NO_ORDER_CPP: &str = "class Solution { public:
    vector<int> findOrder(int n, vector<vector<int>>& pairs) { return vector<int>(n); } };";

const NO_ORDER_JAVA: &str =
    "class Solution { public int[] findOrder(int n, int[][] pairs) { return new int[n]; } }";

/// The interpreter itself, since a version manager's shim needs a shell.
pub fn python() -> PathBuf {
    let ask = ["-c", "import sys; print(sys.executable)"];
    let answer = Command::new("python3").args(ask).output().unwrap().stdout;
    String::from_utf8(answer).unwrap().trim().into()
}

pub fn with_only(programs: &[&str]) -> Sandbox {
    let mut sandbox = Sandbox::new();
    let bin = sandbox.path("bin");
    std::fs::create_dir(&bin).unwrap();
    for &name in programs {
        let real = match name {
            "python3" => python(),
            _ => which::which(name).unwrap(),
        };
        std::os::unix::fs::symlink(real, bin.join(name)).unwrap();
    }
    sandbox.env.push(("PATH", bin.display().to_string()));
    sandbox
}

#[test]
fn python_alone_serves_checkers_stress_cases_replays_and_bench() {
    if !has_language("py") {
        return;
    }
    let sandbox = with_only(&["python3"]);
    let result = sandbox.expect("accepted", "210", "a.py", COURSES_PY, &[]);
    assert!(result["time_ratio"].is_f64(), "{result}");
    for words in [
        &["stress", "210", "a.py", "--cases", "300"][..],
        &["bench", "210", "a.py", "--seconds", "0.2"],
        &["case", "add", "1", "--input", "[41,-7,3], 34"],
        &["replay", "994"],
    ] {
        sandbox.run(words).exits(0);
    }
}

#[test]
fn so_does_a_jdk_or_a_cpp_compiler() {
    for (ending, programs, code) in [
        ("java", &["java", "javac"][..], NO_ORDER_JAVA),
        ("cpp", &["g++", "as", "ld"], NO_ORDER_CPP),
    ] {
        if has_language(ending) && programs.iter().all(|name| has_program(name)) {
            let file = format!("a.{ending}");
            let result = with_only(programs).expect("wrong_answer", "210", &file, code, &[]);
            assert!(result["failure"]["message"].is_string(), "{result}");
        }
    }
}

#[test]
fn an_edited_setter_is_never_mistaken_for_the_built_in_one() {
    let sandbox = with_only(&[]);
    let file = "0994-rotting-oranges/setter.rs";
    sandbox.run(&["replay", "994"]).exits(0);
    sandbox.write(&format!("problems/{file}"), shipped(file) + "// Mine.\n");
    sandbox.run(&["replay", "994"]).exits(2).says(&["rustc"]);
}

#[test]
fn a_problem_can_be_written_wholly_in_python() {
    if has_language("py") {
        let sandbox = with_only(&["python3"]);
        sandbox
            .run(&["problem", "new", "total", "--lang", "python"])
            .exits(0);
        sandbox.run(&["problem", "generate", "total"]).exits(0);
        sandbox.run(&["problem", "check", "total"]).exits(0);
        let cases = sandbox.run(&["case", "list", "total"]);
        cases.exits(0).says(&["cancelling"]);
    }
}
