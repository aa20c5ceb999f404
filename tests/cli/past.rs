//! Judged versions, time spent, and adopting an old folder.

use serde_json::json;

use crate::plan::{ask, studying, work};
use crate::support::{Sandbox, double, has_program};

#[test]
fn every_judged_version_can_be_listed_compared_and_restored() {
    let mut sandbox = studying();
    work(&sandbox, &["n"]);
    sandbox.set_clock("01T09:12");
    work(&sandbox, &["n + n"]);
    let all = ask(&sandbox, &["attempts", "first"]);
    let verdicts = [0, 1].map(|at| &all["attempts"][at]["verdict"]);
    assert_eq!(
        json!([verdicts, all["seconds_spent"]]),
        json!([["wrong_answer", "accepted"], 720])
    );
    sandbox
        .run(&["attempts", "first", "--compare", "1"])
        .says(&["-         n\n", "+         n + n"]);
    sandbox.write("solutions/first/attempt-1.rs", "mine");
    let restored = ask(&sandbox, &["attempts", "first", "--restore", "1"]);
    assert_eq!(
        sandbox.read(restored["file"].as_str().unwrap()),
        double("n")
    );
    assert_eq!(sandbox.read("solutions/first/attempt-1.rs"), "mine");
    sandbox
        .run(&["attempts", "first", "--show", "3"])
        .exits(2)
        .says(&["no attempt 3"]);
}

#[test]
fn an_old_folder_is_adopted_with_its_dates_and_notes_and_its_reviews_are_spread() {
    if !has_program("git") {
        return;
    }
    let (sandbox, old) = (studying(), Sandbox::new());
    old.git("2024-01-01", "init");
    for (date, file, text) in [
        ("2024-01-05", "first/à.rs", double("n + n")),
        (
            "2024-01-05",
            "first/NOTES.md",
            "Add it to itself.".to_owned(),
        ),
        ("2024-02-05", "second/second.rs", double("n")),
        ("2024-02-05", "second/NOTES.md", "\u{200b}".to_owned()),
        ("2024-03-05", "third.rs", double("n << 1")),
        (
            "2024-03-05",
            "0994-prison-cells-after-n-days/a.py",
            "def prisonAfterNDays(): pass".to_owned(),
        ),
    ] {
        old.write(file, text);
        old.git(date, "add -A");
        old.git(date, "commit -m solved");
    }
    old.git("2025-01-01", "mv first/à.rs first/moved.rs");
    old.git("2025-01-01", "commit -m tidy");
    let folder = old.path("").display().to_string();
    sandbox
        .run(&["test", &folder])
        .says(&["not logged", "floodmark adopt"]);
    sandbox
        .run(&["adopt", &folder, "--dry-run"])
        .exits(0)
        .says(&["2024-01-05", "problems/prison-cells-after-n-days/"]);
    assert!(!sandbox.path("solutions/first").exists());
    assert_eq!(ask(&sandbox, &["stats"])["attempts"], 0);

    sandbox.write("solutions/third/third.rs", "mine");
    sandbox.run(&["plan", "--per-day", "1"]).exits(0);
    let done = ask(&sandbox, &["adopt", &folder]);
    assert_eq!(
        done["reviews"],
        json!({"first": "2026-03-02", "second": "2026-03-03", "third": "2026-03-04"})
    );
    assert_eq!(
        ask(&sandbox, &["attempts", "first"])["attempts"][0]["time"],
        "2024-01-05T12:00:00Z"
    );
    assert_eq!(sandbox.read("solutions/third/third.rs"), "mine");
    assert!(!sandbox.path("notes/second.md").exists());

    assert_eq!(ask(&sandbox, &["adopt", &folder])["reviews"], json!({}));
    assert_eq!(
        sandbox
            .read("notes/first.md")
            .matches("Add it to itself.")
            .count(),
        1
    );
    let stats = ask(&sandbox, &["stats"]);
    assert_eq!(
        json!([
            stats["solved"],
            stats["attempts"],
            stats["due"],
            stats["streak"]
        ]),
        json!([2, 3, 0, 0])
    );
}
