//! What the history counts, on one machine and on two.

#[cfg(unix)]
use std::process::Command;

use serde_json::json;

use crate::plan::{ask, studying, work};
use crate::support::{Sandbox, double, has_program};

const OLD: &str = "solutions/first/solution.rs";

fn due_for_review() -> Sandbox {
    let mut sandbox = studying();
    work(&sandbox, &["n + n"]);
    sandbox.set_clock("20T09:00");
    sandbox
}

fn is_due(sandbox: &Sandbox) -> bool {
    ask(sandbox, &["review"])["due"] != json!([])
}

#[test]
fn no_disguise_of_the_old_solution_completes_a_review() {
    let sandbox = due_for_review();
    sandbox.write(OLD, double("// Tidy.\n\n n+n"));
    sandbox
        .run(&["test"])
        .exits(0)
        .says(&["floodmark review first"]);
    let stats = ask(&sandbox, &["stats"]);
    assert_eq!(
        json!([stats["due"], stats["attempts"], stats["streak"]]),
        json!([1, 1, 0])
    );

    let review = ask(&sandbox, &["review", "first"]);
    let file = review["file"].as_str().unwrap();
    for (path, body) in [
        ("solutions/../solutions/first/solution.rs", "n + n"),
        ("solutions/first/renamed.rs", "let m = n; m + m"),
        (file, "(n + n)"),
    ] {
        sandbox.expect("accepted", "first", path, &double(body), &[]);
        assert!(is_due(&sandbox), "{path}");
    }
    #[cfg(unix)]
    {
        std::fs::remove_file(sandbox.path(file)).unwrap();
        std::os::unix::fs::symlink("solution.rs", sandbox.path(file)).unwrap();
        sandbox.run(&["test", file]).exits(0).says(&["still open"]);
        assert!(is_due(&sandbox));
        std::fs::remove_file(sandbox.path(file)).unwrap();
    }
    sandbox.expect(
        "accepted",
        "first",
        &format!("lists/../{file}"),
        &double("n << 1"),
        &[],
    );
    assert!(!is_due(&sandbox));
}

#[test]
fn a_review_is_completed_though_the_clock_steps_back() {
    let mut sandbox = due_for_review();
    let review = ask(&sandbox, &["review", "first"]);
    sandbox.set_clock("20T08:58");
    sandbox.expect(
        "accepted",
        "first",
        review["file"].as_str().unwrap(),
        &double("n << 1"),
        &[],
    );
    assert!(!is_due(&sandbox));
}

#[test]
fn two_clones_of_a_released_workspace_merge_with_no_conflict_and_no_double_count() {
    if !has_program("git") {
        return;
    }
    let mut sandbox = Sandbox::new();
    let hint =
        r#"{"version":1,"time":"2026-03-01T08:00:00Z","problem":"0001-two-sum","event":"hint"}"#;
    sandbox.write(".floodmark/history.jsonl", format!("{hint}\n"));
    for words in ["init -b shared", "add -A", "commit -m shared"] {
        sandbox.git("2026-03-01", words);
    }
    for (machine, time) in [("laptop", "02T09:00"), ("desktop", "03T09:00")] {
        sandbox.git("2026-03-01", &format!("checkout -b {machine} shared"));
        sandbox.set_clock(time);
        sandbox.run(&["show", "1", "--hint"]).says(&["Hint 2 of"]);
        sandbox.run(&["note", "1", machine]).exits(0);
        sandbox
            .run(&["plan", "--by", &format!("2026-04-{}", &time[..2])])
            .exits(0);
        sandbox
            .run(&["known", if machine == "laptop" { "217" } else { "242" }])
            .exits(0);
        sandbox.write(&format!("solutions/1/{machine}.rs"), machine);
        sandbox.run(&["test"]).exits(1);
        sandbox.git("2026-03-01", "add -A");
        sandbox.git("2026-03-01", "commit -m practice");
    }
    sandbox.git("2026-03-01", "merge laptop --no-edit");
    sandbox
        .run(&["note", "1", "--show"])
        .says(&["laptop", "desktop"]);
    let plan = ask(&sandbox, &["plan"]);
    assert_eq!(plan["by"], "2026-04-03");
    assert!(
        !plan["today"].to_string().contains("0217") && !plan["today"].to_string().contains("0242")
    );
    assert_eq!(
        ask(&sandbox, &["attempts", "1", "--show", "1"])["code"],
        "laptop"
    );
    assert_eq!(
        ask(&sandbox, &["show", "1", "--hint"])["hints"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_tears_no_line() {
    let sandbox = Sandbox::new();
    // `ulimit -f` counts blocks of 512 bytes, so a part of the next line would fit.
    let before = "\n".repeat(500);
    sandbox.write(".floodmark/history.jsonl", &before);
    let ran = Command::new("sh")
        .args([
            "-c",
            "ulimit -f 1; exec \"$0\" show 1 --hint",
            env!("CARGO_BIN_EXE_floodmark"),
        ])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    if String::from_utf8_lossy(&ran.stderr).contains("no file was changed") {
        assert_eq!(sandbox.read(".floodmark/history.jsonl"), before);
    } else {
        // Some shells count blocks of 1,024 bytes, and then the whole line fits.
        assert!(sandbox.read(".floodmark/history.jsonl").ends_with("}\n"));
    }
}

#[test]
fn interviews_begun_at_once_are_one_interview() {
    let sandbox = Sandbox::new();
    let begin = |seed| {
        sandbox
            .command(&["mock", "--json", "--lang=py", "--seed", seed])
            .spawn()
            .unwrap()
    };
    for child in ["1", "2", "3", "4"].map(begin) {
        let announced: serde_json::Value =
            serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(
            announced["problems"],
            ask(&sandbox, &["mock", "status"])["problems"]
        );
    }
    assert_eq!(
        std::fs::read_dir(sandbox.path("solutions"))
            .unwrap()
            .count(),
        2
    );
}
