use serde_json::{Value, json};

use crate::support::Sandbox;

fn row(document: &Value, language: &str) -> Value {
    let mut rows = document["languages"].as_array().unwrap().iter();
    rows.find(|row| row["language"] == language)
        .unwrap()
        .clone()
}

#[test]
fn each_installed_language_judges_its_known_solution() {
    let found = Sandbox::new().run(&["doctor", "--json"]).json();
    let rust = row(&found, "rust");
    assert_eq!(rust["status"], "works", "{found:#}");
    assert!(
        rust["tool_version"]
            .as_str()
            .unwrap()
            .starts_with("rustc 1.")
    );
    if std::env::var_os("FLOODMARK_TEST_EVERYTHING").is_some() {
        for row in found["languages"].as_array().unwrap() {
            assert_eq!(row["status"], "works", "{row:#}");
        }
    }
}

#[test]
fn a_missing_tool_gets_its_install_command_and_a_wrong_path_its_reason() {
    let mut sandbox = Sandbox::new();
    sandbox.env.push(("PATH", String::new()));
    sandbox.write("floodmark.toml", "[tools]\npython = 'nowhere/python'");
    let found = sandbox.run(&["doctor", "--json"]).exits(1).json();
    let (java, python) = (row(&found, "java"), row(&found, "python"));
    assert_eq!(
        json!([java["status"], python["status"]]),
        json!(["missing", "broken"])
    );
    let install = java["install"].as_str().unwrap();
    sandbox
        .run(&["doctor"])
        .says(&[install, "floodmark.toml names"]);
}
