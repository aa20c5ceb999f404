//! `tests/release` holds a workspace made by the first release, and what that release printed in
//! it. Every later one must open the workspace whole, and keep those keys and exit statuses.

use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Sandbox, has_language};

/// Keys whose values are measured, or are wording.
const MEASURED: &[&str] = &[
    "time_ms",
    "peak_memory_bytes",
    "peak_heap_bytes",
    "time_ratio",
    "across_languages",
    "interval",
    "noisy",
    "worst_case",
    "cases_timed",
    "seconds",
    "no_growth",
    "message",
    "notes",
];

/// Keys whose values follow a command's generators, or the number of built-in problems.
fn free_in(command: &[&str]) -> &'static [&'static str] {
    match command {
        ["stats"] => &["total", "by_tag"],
        ["stress", ..] => &["cases_run", "case", "input", "expected", "actual"],
        ["problem", "generate", ..] => &["cases", "candidates"],
        ["problem", "check", ..] => &["level"],
        ["show", _] => &["signature"],
        _ => &[],
    }
}

/// Asserts that `new` has everything that `old` has. It may have more keys.
#[track_caller]
fn assert_kept(old: &Value, new: &Value, free: &[&str], place: &str) {
    match old {
        Value::Object(fields) => {
            for (key, value) in fields {
                let place = format!("{place}.{key}");
                let kept = new.get(key).unwrap_or_else(|| panic!("{place} is gone"));
                if !MEASURED.contains(&key.as_str()) && !free.contains(&key.as_str()) {
                    assert_kept(value, kept, free, &place);
                }
            }
        }
        Value::Array(items) => {
            let length = new.as_array().map(Vec::len);
            assert_eq!(length, Some(items.len()), "{place} is {new}");
            for (index, item) in items.iter().enumerate() {
                assert_kept(item, &new[index], free, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// Cuts both documents down to the rows that they can be expected to share.
fn align(command: &[&str], old: &mut Value, new: &mut Value) {
    match command {
        ["list"] => {
            let pinned = old["problems"].as_array().unwrap();
            let rows = new["problems"].as_array_mut().unwrap();
            rows.retain(|row| pinned.iter().any(|it| it["problem"] == row["problem"]));
        }
        ["problem", "check", ..] => {
            for document in [old, new] {
                let findings = &mut document["results"][0]["findings"];
                findings.as_array_mut().unwrap().truncate(1);
            }
        }
        _ => {}
    }
}

#[test]
fn the_first_releases_workspace_opens_whole_and_its_json_keeps_its_keys() {
    if !has_language("py") {
        return;
    }
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release");
    let mut sandbox = Sandbox::new();
    let now = "2026-03-20T10:00:00Z".to_owned();
    sandbox.env.push(("FLOODMARK_NOW", now));
    let workspace = fixture.join("workspace");
    for entry in WalkDir::new(&workspace).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&workspace).unwrap();
            sandbox.write(name.to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
    }
    let snapshots = std::fs::read_to_string(fixture.join("snapshots.jsonl")).unwrap();
    for line in snapshots.lines() {
        let snapshot: Value = serde_json::from_str(line).unwrap();
        let words = snapshot["command"].as_array().unwrap();
        let command: Vec<&str> = words.iter().filter_map(Value::as_str).collect();
        let ending = command.last().and_then(|word| word.rsplit_once('.'));
        if ending.is_some_and(|(_, ending)| !has_language(ending)) {
            continue;
        }
        let ran = sandbox.run(&[&command[..], &["--json"]].concat());
        let ran = ran.exits(snapshot["status"].as_i64().unwrap() as i32);
        let (mut old, mut new) = (snapshot["output"].clone(), ran.json());
        align(&command, &mut old, &mut new);
        assert_kept(&old, &new, free_in(&command), &command.join(" "));
    }
}
