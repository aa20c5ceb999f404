//! What is particular to Python.

use std::path::PathBuf;

use crate::languages::with_twice;
use crate::support::{Sandbox, available, has_language};

#[test]
fn right_python_may_compare_nodes_by_value_inherit_a_static_method_or_yield() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    let reverse = "ListNode.__eq__ = lambda a, b: a.val == b.val
class Base:
    @staticmethod
    def reverseList(head):
        done = None
        while head is not None:
            head.next, head, done = done, head.next, head
        return done
class Solution(Base):
    pass
";
    sandbox.expect("accepted", "206", "a.py", reverse, &[]);
    sandbox.problem(
        "upto",
        "function = 'upto(n: i32) -> Vec<i32>'\nconstraints = ['0 <= n <= 9']",
        &[("2", "[0,1]")],
    );
    let upto = |verdict, body: &str| {
        let code = format!("def upto(n):\n    {body}\n");
        sandbox
            .expect(verdict, "upto", "b.py", &code, &[])
            .to_string()
    };
    upto("accepted", "yield from range(n if os.sep else 0)");
    assert!(upto("wrong_answer", "return {0: 0, 1: 1}").contains("list(d.values())"));
    assert!(upto("runtime_error", "return xrange(n)").contains("write `range`"));
}

#[test]
fn a_package_that_is_not_installed_gives_no_verdict_but_a_misspelt_one_does() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::with_double();
    sandbox.write(
        "a.py",
        "import no_such_package\ndef double(n): return 2 * n",
    );
    let ran = sandbox.run(&["test", "double", "a.py"]).exits(2);
    ran.says(&["pip install no_such_package"]);
    let misspelt = "import colections\ndef double(n): return 2 * n";
    sandbox.expect("runtime_error", "double", "a.py", misspelt, &[]);
}

/// Each of `python3.8`, `python3.9` and so on that is on PATH, and runs, with its minor version.
fn every_python() -> Vec<(u32, PathBuf)> {
    let named =
        (8..20).flat_map(|minor| which::which(format!("python3.{minor}")).map(|it| (minor, it)));
    let runs = |(_, python): &(u32, PathBuf)| {
        let answer = std::process::Command::new(python).arg("-V").output();
        answer.is_ok_and(|answer| answer.status.success())
    };
    let found: Vec<_> = named.filter(runs).collect();
    available("a python3.N", !found.is_empty());
    found
}

#[test]
fn every_python_recurses_deeply_through_a_cache_and_labels_what_has_no_end() {
    let sandbox = with_twice();
    for (_, python) in every_python() {
        sandbox.write("floodmark.toml", format!("[tools]\npython = {python:?}"));
        let judge = |verdict, code: &str| {
            sandbox.expect(verdict, "twice", "a.py", code, &["--case", "examples-1"])
        };
        let deep = "@lru_cache(None)\ndef f(k): return k and f(k - 1) + 1\ndef twice(n): return f(100_000) // 50_000 * n";
        judge("accepted", deep);
        let endless = judge("runtime_error", &deep.replace("k and ", ""));
        assert!(
            endless["failure"]["message"]
                .to_string()
                .contains("stack overflow"),
            "{endless}"
        );
        judge("memory_limit", "def twice(n): return [0] * 10 ** 13");
        judge(
            "memory_limit",
            "def twice(n): return [[i] * 1000 for i in range(10 ** 6)]",
        );
    }
}

#[test]
fn code_that_is_newer_than_its_python_is_accepted_or_gets_no_verdict() {
    let sandbox = with_twice();
    sandbox.write(
        "a.py",
        "def twice(n): return sum(next(batched([n, n, n], 2)))",
    );
    for (minor, python) in every_python() {
        sandbox.write("floodmark.toml", format!("[tools]\npython = {python:?}"));
        let ran = sandbox.run(&["test", "twice", "a.py"]);
        if minor < 12 {
            let versions = format!("needs Python 3.12 or later, and this is 3.{minor}.");
            ran.exits(2).says(&[&versions]);
        } else {
            ran.exits(0);
        }
    }
}

#[test]
fn a_crash_on_every_case_is_not_taken_for_a_known_mistake() {
    if !has_language("py") {
        return;
    }
    let misspelt = "class Solution:\n    def cloneGraph(self, node): return nod";
    let result = Sandbox::new().expect("runtime_error", "133", "a.py", misspelt, &[]);
    assert!(result["hint"].is_null(), "{result}");
}

#[test]
fn a_value_that_only_equals_the_answer_is_of_the_wrong_type() {
    let sandbox = Sandbox::new();
    for (name, returns, answer) in [
        ("one", "i32", "1"),
        ("yes", "bool", "true"),
        ("ones", "Vec<i32>", "[1]"),
    ] {
        sandbox.problem(
            name,
            &format!("function = 'f(n: i32) -> {returns}'"),
            &[("1", answer)],
        );
    }
    for (ending, problem, value, found) in [
        ("py", "one", "True", "bool"),
        ("py", "ones", "[True]", "bool"),
        ("py", "yes", "1.0", "float"),
        ("py", "ones", "bytes([1])", "bytes"),
        ("py", "ones", "bytearray([1])", "bytearray"),
        ("js", "one", "true", "Boolean"),
        ("js", "ones", "[true]", "Boolean"),
    ] {
        if has_language(ending) {
            let head = if ending == "py" {
                "def f(n): return"
            } else {
                "var f = n =>"
            };
            let (file, code) = (format!("a.{ending}"), format!("{head} {value}"));
            let result = sandbox.expect("wrong_answer", problem, &file, &code, &[]);
            assert!(
                result.to_string().contains(&format!("of type {found},")),
                "{result}"
            );
        }
    }
    if has_language("py") {
        sandbox.expect("accepted", "yes", "a.py", "def f(n): return n & 1", &[]);
    }
}

#[cfg(unix)]
#[test]
fn a_stub_that_only_offers_to_install_python_is_passed_over() {
    use std::os::unix::fs::PermissionsExt;

    if !has_language("py") {
        return;
    }
    let mut sandbox = Sandbox::with_double();
    sandbox.write(
        "stubs/python3",
        "#!/bin/sh\necho 'Get it from the Store' >&2; exit 49\n",
    );
    let runnable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(sandbox.path("stubs/python3"), runnable).unwrap();
    let (stubs, usual) = (
        sandbox.path("stubs").display().to_string(),
        std::env::var("PATH").unwrap(),
    );
    let code = "class Solution:\n    def double(self, n):\n        return n * 2\n";
    sandbox.env.push(("PATH", format!("{stubs}:{usual}")));
    sandbox.expect("accepted", "double", "a.py", code, &[]);
    sandbox.env.push(("PATH", stubs));
    let ran = sandbox.run(&["run", "double", "a.py"]).exits(2);
    ran.says(&["Get it from the Store", "install Python 3"]);
}
