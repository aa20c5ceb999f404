use serde_json::json;

use crate::support::{Sandbox, double, has_program, shipped};

#[test]
fn init_and_start_overwrite_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(".gitignore", "mine\n");
    sandbox.run(&["init"]).exits(0).says(&["floodmark.toml"]);
    sandbox
        .run(&["init"])
        .exits(0)
        .says(&["nothing was changed"]);
    sandbox.run(&["start", "909"]).exits(0);
    assert!(
        sandbox
            .read("rust-project.json")
            .contains("solutions/0909-snakes-and-ladders/solution.rs")
    );
    sandbox.write("solutions/0909-snakes-and-ladders/solution.rs", "mine");
    sandbox.write("rust-project.json", "mine");
    sandbox
        .run(&["start", "909"])
        .exits(0)
        .says(&["exists already"]);
    assert_eq!(
        [
            ".gitignore",
            "rust-project.json",
            "solutions/0909-snakes-and-ladders/solution.rs"
        ]
        .map(|file| sandbox.read(file)),
        ["mine\n", "mine", "mine"]
    );
    sandbox
        .run(&["completions", "bash"])
        .exits(0)
        .says(&["--time-limit"]);
}

// Windows takes no time zone from `TZ`.
#[cfg(unix)]
#[test]
fn practice_adds_up_in_local_days_and_comes_due() {
    let mut sandbox = Sandbox::with_double();
    sandbox.write(
        "problems/double/cases/generated.toml",
        "[[case]]\ninput.n = 7\nexpected = 14",
    );
    sandbox.env.push(("TZ", "XXX-10".into()));
    sandbox.set_clock("01T13:00");
    sandbox.expect(
        "wrong_answer",
        "double",
        "solutions/double/a.rs",
        &double("n"),
        &[],
    );
    // Two hours later it is the next day, ten hours east of Greenwich.
    sandbox.set_clock("01T15:00");
    sandbox.write(
        ".floodmark/history.jsonl",
        sandbox.read(".floodmark/history.jsonl") + "{\"version\":1,\"ti",
    );
    for _ in 0..2 {
        sandbox.expect(
            "accepted",
            "double",
            "solutions/double/a.rs",
            &double("n + n"),
            &[],
        );
    }
    sandbox
        .run(&["test", "double", "problems/double/reference/direct.rs"])
        .exits(0);
    let stats = sandbox
        .run(&["stats", "--json"])
        .exits(0)
        .says(&["history.jsonl:2: skipped 1 line"])
        .json();
    assert_eq!(
        json!([
            stats["solved"],
            stats["attempts"],
            stats["streak"],
            stats["due"]
        ]),
        json!([1, 2, 2, 0])
    );
    sandbox.run(&["list"]).says(&["✓ solved"]);
    sandbox.set_clock("20T00:00");
    assert_eq!(sandbox.run(&["stats", "--json"]).json()["streak"], 0);
    assert_eq!(
        sandbox.run(&["review", "--json"]).json()["due"][0]["problem"],
        "double"
    );
    sandbox.run(&["review", "--start"]).exits(0);
    assert!(
        sandbox
            .read("solutions/double/review-2026-03-20.rs")
            .contains("todo!()")
            && sandbox.read("solutions/double/a.rs") == double("n + n")
    );
    sandbox.expect(
        "accepted",
        "double",
        "solutions/double/review-2026-03-20.rs",
        &double("2 * n"),
        &[],
    );
    assert_eq!(sandbox.run(&["review", "--json"]).json()["due"], json!([]));
}

/// The stored formats as they were first released, which every later release must read.
#[test]
fn version_one_of_the_history_opens() {
    let sandbox = Sandbox::new();
    let attempt = r#"{"version":1,"time":"2026-03-01T10:00:00Z","problem":"0001-two-sum","event":"attempt","solution":"solutions/a.rs","digest":"0f","verdict":"accepted","time_ratio":1.5}"#;
    sandbox.write(
        ".floodmark/history.jsonl",
        format!(
            "{attempt}\n{}\n",
            r#"{"time":"2026-03-01T11:00:00Z","problem":"0001-two-sum","event":"hint"}"#
        ),
    );
    assert_eq!(
        sandbox.run(&["stats", "--json"]).json()["best_ratios"],
        json!({"0001-two-sum": 1.5})
    );
    sandbox.run(&["show", "1", "--hint"]).says(&["Hint 2 of 3"]);
}

#[test]
fn hints_come_one_at_a_time_and_the_statement_spoils_nothing() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run(&["show", "2814"]).out.contains("BFS"));
    assert!(
        !sandbox
            .run(&["show", "2814", "--hint"])
            .says(&["Hint 1 of 3"])
            .out
            .contains("Hint 2")
    );
    sandbox
        .run(&["show", "2814", "--hint"])
        .says(&["Hint 2 of 3"]);
    sandbox
        .run(&["show", "2814", "--editorial"])
        .says(&["2258"]);
}

#[test]
fn the_report_is_one_page_in_which_users_text_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "solutions/909/right.rs",
        shipped("0909-snakes-and-ladders/reference/bfs.rs"),
    );
    sandbox.write(
        "solutions/909/wrong.rs",
        shipped("0909-snakes-and-ladders/mistakes/second_jump.rs")
            .replace("let mut seen", "println!(\"<img src=x>\"); let mut seen"),
    );
    sandbox
        .run(&[
            "note",
            "909",
            "--idea",
            "<script>alert(1)</script> ![x](http://127.0.0.1/x)",
            "--cost",
            "O(n²)",
        ])
        .exits(0);
    sandbox.run(&["note", "909", "later \x1b[2J"]).exits(0);
    assert!(
        !sandbox
            .run(&["note", "909", "--show"])
            .says(&["O(n²)", "later"])
            .out
            .contains('\x1b')
    );
    sandbox.run(&["test", "solutions/909/right.rs"]).exits(0);
    sandbox.run(&["report"]).exits(0);
    let page = sandbox.read("floodmark-report.html");
    assert!(
        [
            "✓ accepted",
            "✗ wrong answer",
            "<svg",
            "&lt;img src=x&gt;",
            "&lt;script&gt;alert"
        ]
        .iter()
        .all(|part| page.contains(part))
    );
    assert_eq!(
        page.matches("as judged on").count(),
        1,
        "only the logged verdict is not judged again"
    );
    assert!(!page.contains("<img") && !page.contains("href=\"http"));
    if has_program("chromium") {
        let mut browser = std::process::Command::new("chromium");
        browser.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--dump-dom",
        ]);
        #[cfg(unix)]
        browser.args(
            rustix::process::geteuid()
                .is_root()
                .then_some("--no-sandbox"),
        );
        let shown = browser
            .arg(format!(
                "--user-data-dir={}",
                sandbox.path("profile").display()
            ))
            .arg(sandbox.path("floodmark-report.html"))
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&shown.stdout).contains(r#"<span class="walker">@</span>"#),
            "{shown:?}"
        );
    }
}

#[test]
fn debug_prints_live_checks_overflow_and_stops_in_the_function() {
    let sandbox = Sandbox::with_double();
    sandbox.write(
        "a.rs",
        double("println!(\"at {n}\"); n * 1_000_000_000 / 500_000_000"),
    );
    sandbox
        .run(&["debug", "double", "a.rs", "--case", "examples-2"])
        .exits(0)
        .says(&["at 2"]);
    sandbox
        .run(&["debug", "double", "a.rs", "--input", "3"])
        .exits(1)
        .says(&["at 3", "a.rs:3:", "with overflow"]);
    if has_program("gdb") {
        sandbox
            .feed(
                &[
                    "debug",
                    "double",
                    "a.rs",
                    "--input",
                    "2",
                    "--debugger",
                    "gdb",
                ],
                "continue\nquit\n",
            )
            .exits(0)
            .says(&["double (n=2)", "println!"]);
    }
}

#[test]
fn init_reports_the_editors_project_when_it_rewrites_it() {
    let sandbox = Sandbox::new();
    sandbox.run(&["init"]).exits(0);
    sandbox.run(&["start", "909"]).exits(0);
    sandbox.write("solutions/1/a.rs", "");
    sandbox
        .run(&["init"])
        .exits(0)
        .says(&["Updated rust-project.json"]);
}

#[test]
fn a_note_comes_back_as_typed_even_with_a_latin_1_byte() {
    let sandbox = Sandbox::new();
    let typed = "a*b*c __init__ set<std::string> `x` &amp; \\n [1](2)\n  # indented";
    sandbox
        .run(&["note", "1", typed, "--idea", "n*m*k"])
        .exits(0);
    sandbox
        .run(&["note", "1", "--show"])
        .says(&[typed, "The idea: n*m*k"]);
    let file = "notes/0001-two-sum.md";
    sandbox.write(
        file,
        [sandbox.read(file).as_bytes(), b"caf\xe9 au lait"].concat(),
    );
    sandbox
        .run(&["report"])
        .exits(0)
        .says(&["0001-two-sum.md:", "UTF-8"]);
    let page = sandbox.read("floodmark-report.html");
    assert!(page.contains("a*b*c __init__ set&lt;std::string&gt; `x` &amp;amp;"));
    assert!(page.contains("caf\u{fffd} au lait"));
}

#[cfg(unix)]
#[test]
fn errors_that_go_to_a_file_have_no_colour_though_the_results_do() {
    if !has_program("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    let in_a_terminal = "import pty, sys; pty.spawn(['sh', '-c', *sys.argv[1:]])";
    let line = r#""$0" show 1; "$0" show 99999 2>errors"#;
    let screen = std::process::Command::new("python3")
        .args(["-c", in_a_terminal, line, env!("CARGO_BIN_EXE_floodmark")])
        .current_dir(sandbox.path(""))
        .env("TERM", "xterm")
        .env_remove("NO_COLOR")
        .output()
        .unwrap();
    let errors = sandbox.read("errors");
    assert!(screen.stdout.contains(&b'\x1b'), "{screen:?}");
    assert!(errors.starts_with("error:") && !errors.contains('\x1b'));
}
