//! Solves a problem as a learner does, by filling in its starter.

use serde_json::Value;

use crate::support::{Sandbox, has_language};

/// Each language's name for `--lang`, its ending, and the placeholder in its starters.
pub const LANGUAGES: [(&str, &str, &str); 7] = [
    ("rust", "rs", "todo!()"),
    ("python", "py", "raise NotImplementedError"),
    ("cpp", "cpp", "throw logic_error(\"not written yet\");"),
    (
        "java",
        "java",
        "throw new UnsupportedOperationException(\"not written yet\");",
    ),
    ("go", "go", "panic(\"not written yet\")"),
    ("javascript", "js", "throw new Error(\"not written yet\");"),
    ("typescript", "ts", "throw new Error(\"not written yet\");"),
];

/// Puts `bodies` into the starter's functions, and asserts the verdict. Returns the file and its
/// result, unless this machine lacks the language.
#[track_caller]
pub fn solve_in(
    sandbox: &Sandbox,
    problem: &str,
    verdict: &str,
    language: &str,
    bodies: &[&str],
) -> Option<(String, Value)> {
    let (_, ending, placeholder) = LANGUAGES.into_iter().find(|it| it.0 == language).unwrap();
    if !has_language(ending) {
        return None;
    }
    let start = [
        "start",
        problem,
        "--lang",
        language,
        "--leetcode",
        "--name",
        verdict,
        "--json",
    ];
    let started = sandbox.run(&start).exits(0).json();
    let file = started["file"].as_str().unwrap().to_owned();
    sandbox
        .run(&["test", &file])
        .exits(1)
        .says(&["not started"]);
    let mut code = sandbox.read(&file);
    for body in bodies {
        code = code.replacen(placeholder, body, 1);
    }
    let result = sandbox.expect(verdict, problem, &file, &code, &[]);
    Some((file, result))
}
