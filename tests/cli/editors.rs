//! What `init --vscode` writes, run as the editor would run it.

#[cfg(unix)]
use std::process::Command;

use serde_json::Value;

#[cfg(unix)]
use crate::support::has_language;
use crate::support::{Ran, Sandbox, double};

fn with_vscode() -> Sandbox {
    let sandbox = Sandbox::with_double();
    sandbox.run(&["init", "--vscode"]).exits(0);
    sandbox
}

fn settings(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_str(&sandbox.read(&format!(".vscode/{name}.json"))).unwrap()
}

fn run_task(sandbox: &Sandbox, label: &Value, file: &str) -> Ran {
    let tasks = settings(sandbox, "tasks");
    let mut all = tasks["tasks"].as_array().unwrap().iter();
    let words = all.find(|task| task["label"] == *label).unwrap()["args"]
        .as_array()
        .unwrap();
    let file = sandbox.path(file).display().to_string();
    let words = Vec::from_iter(
        words
            .iter()
            .map(|it| it.as_str().unwrap().replace("${file}", &file)),
    );
    sandbox.run(&Vec::from_iter(words.iter().map(String::as_str)))
}

#[test]
fn the_test_task_puts_an_error_and_a_crash_on_their_lines() {
    let sandbox = with_vscode();
    let task = settings(&sandbox, "tasks")["tasks"][0].clone();
    let pattern = task["problemMatcher"]["pattern"]["regexp"]
        .as_str()
        .unwrap();
    let pattern = regex_lite::Regex::new(pattern).unwrap();
    for (body, says) in [
        ("nope", "cannot find value"),
        ("2 * n / (n - 1)", "runtime error on n = 1"),
    ] {
        sandbox.write("solutions/double/a.rs", double(body));
        let out = run_task(&sandbox, &task["label"], "solutions/double/a.rs")
            .exits(1)
            .out;
        let found = Vec::from_iter(out.lines().filter_map(|line| pattern.captures(line)));
        assert_eq!(found.len(), 1, "{out}");
        assert!(std::path::Path::new(&found[0][1]).is_absolute() && found[0][1].ends_with("a.rs"));
        assert!(&found[0][2] == "3" && found[0][5].contains(says), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn each_launch_runs_the_failing_case() {
    let sandbox = with_vscode();
    let launches = settings(&sandbox, "launch");
    let python = "def double(n):\n    print('given', n, sys._getframe().f_code.co_filename[0])\n    return 2 * n % 6";
    let rust = double("println!(\"given {n} /\"); 2 * n % 6");
    for (position, ending, code) in [(0, "py", python), (1, "rs", &rust)] {
        if !has_language(ending) {
            continue;
        }
        let (launch, file) = (
            &launches["configurations"][position],
            format!("solutions/double/a.{ending}"),
        );
        sandbox.write(&file, code);
        run_task(&sandbox, &launch["preLaunchTask"], &file).exits(0);
        let place = |key: &str| Some(launch[key].as_str()?.replace("${workspaceFolder}/", ""));
        let program = sandbox.path(&place("program").unwrap());
        let output = match place("envFile").map(|name| sandbox.read(&name)) {
            Some(env) => Command::new(program)
                .envs(env.lines().filter_map(|it| it.split_once('=')))
                .output(),
            None => Command::new("python3").arg(program).output(),
        };
        assert_eq!(
            String::from_utf8_lossy(&output.unwrap().stdout),
            "given 3 /\n"
        );
    }
}

#[test]
fn settings_of_the_users_own_are_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write(".vscode/tasks.json", "// mine");
    sandbox
        .run(&["init", "--vscode"])
        .says(&[".floodmark/editor/tasks.json", ".vscode/launch.json"]);
    assert_eq!(sandbox.read(".vscode/tasks.json"), "// mine");
}
