use serde_json::json;

use crate::support::{Sandbox, double, has_language, shipped};

#[test]
fn a_workspace_is_discovered_judged_and_timed() {
    let sandbox = Sandbox::new();
    let right = shipped("0909-snakes-and-ladders/reference/bfs.rs");
    for file in [
        "0909-snakes-and-ladders/deep/er/a.rs",
        "909.snakes-and-ladders.rs",
        "p0909_mine.rs",
    ] {
        sandbox.write(&format!("solutions/{file}"), &right);
    }
    sandbox.write(
        "solutions/by_header.rs",
        format!(
            "// @lc app=leetcode id=909 lang=rust\n{}",
            right.replace("//!", "//")
        ),
    );
    for clutter in [
        "909/a.rs~",
        "909/.#a.rs",
        "909/target/a.rs",
        "909/a.rs.bak",
        "mystery.rs",
    ] {
        sandbox.write(&format!("solutions/{clutter}"), "not code");
    }
    sandbox.run(&["start", "994"]).exits(0);
    let report = sandbox
        .run(&["test", "--json", "--junit", "out.xml"])
        .exits(0)
        .says(&["cannot tell which problem solutions/mystery.rs is for"])
        .json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(
        results
            .iter()
            .map(|result| result["verdict"].as_str().unwrap())
            .collect::<Vec<_>>(),
        [
            "accepted",
            "accepted",
            "accepted",
            "accepted",
            "not_started"
        ]
    );
    assert!(results[0]["time_ratio"].as_f64().unwrap() > 0.0);
    assert!(results[0]["total"].as_u64().unwrap() > 10);
    assert_eq!(results[0]["passed"], results[0]["total"]);
    assert!(sandbox.read("out.xml").contains(r#"tests="5""#));
    sandbox
        .run(&["test", "994"])
        .exits(1)
        .says(&["not started"]);
}

#[test]
fn a_wrong_answer_shows_its_smallest_case() {
    let sandbox = Sandbox::new();
    let result = sandbox.expect(
        "wrong_answer",
        "2814",
        "my flood.rs",
        &shipped("2814-escape-the-flood/mistakes/ties_with_water.rs"),
        &[],
    );
    assert_eq!(result["failure"]["expected"], -1);
    assert_eq!(result.get("time_ratio"), Some(&json!(null)));
    let case = result["failure"]["case"].as_str().unwrap();
    let quote = if cfg!(windows) { '"' } else { '\'' };
    sandbox
        .run(&["test", "2814", "my flood.rs"])
        .exits(1)
        .says(&[
            "expected  -1",
            "land = [[\"",
            &format!("floodmark test 2814 {quote}my flood.rs{quote} --case {case}"),
            "1 wrong answer",
        ]);
    assert_eq!(
        sandbox
            .run(&["test", "2814", "my flood.rs", "--case", case, "--json"])
            .exits(1)
            .json()["results"][0]["total"],
        1
    );
}

#[test]
fn each_crash_is_a_runtime_error_and_the_other_cases_still_run() {
    let sandbox = Sandbox::with_double();
    let deep = "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 } f(0);";
    for (crash, message) in [
        ("vec![0][n as usize];", "a.rs:3:"),
        ("std::process::abort();", "aborted"),
        ("std::process::exit(0);", "exited with status 0"),
        (deep, "stack overflow"),
    ] {
        let result = sandbox.expect(
            "runtime_error",
            "double",
            "a.rs",
            &double(&format!("if n == 2 {{ {crash} }} n * 2")),
            &[],
        );
        assert!(
            result["failure"]["message"]
                .as_str()
                .unwrap()
                .contains(message),
            "{result}"
        );
        assert_eq!(result["passed"], 2);
    }
}

#[test]
fn a_time_out_skips_the_rest_unless_all_are_wanted() {
    let (sandbox, code) = (
        Sandbox::with_double(),
        double("while std::hint::black_box(n) == 1 {} n * 2"),
    );
    assert_eq!(
        sandbox.expect(
            "time_limit",
            "double",
            "a.rs",
            &code,
            &["--time-limit", "100"]
        )["skipped"],
        2
    );
    assert_eq!(
        sandbox.expect(
            "time_limit",
            "double",
            "a.rs",
            &code,
            &["--time-limit", "100", "--all"]
        )["passed"],
        2
    );
}

#[test]
fn memory_counts_when_it_is_touched_however_briefly() {
    let (sandbox, code) = (
        Sandbox::with_double(),
        double("std::hint::black_box(vec![1u8; 80 << 20]); n * 2"),
    );
    sandbox.expect(
        "memory_limit",
        "double",
        "a.rs",
        &code,
        &["--memory-limit", "64"],
    );
    sandbox.expect("accepted", "double", "a.rs", &code, &[]);
    sandbox.expect(
        "memory_limit",
        "double",
        "a.rs",
        &double("std::hint::black_box(vec![1u8; 1 << 55]); n * 2"),
        &[],
    );
}

#[test]
fn prints_are_shown_as_text_and_change_nothing() {
    let sandbox = Sandbox::with_double();
    sandbox.expect(
        "accepted",
        "double",
        "a.rs",
        &double(r#"println!("ok 0 0 7"); n * 2"#),
        &[],
    );
    sandbox.write(
        "a.rs",
        double(r#"print!("saw {n}\x1b[2J<&\0"); n * 2 + i32::from(n == 2)"#),
    );
    let ran = sandbox
        .run(&["test", "double", "a.rs", "--junit", "out.xml"])
        .exits(1)
        .says(&["saw 2\\u{1b}[2J"]);
    assert!(!ran.out.contains("saw 1") && !ran.out.contains('\x1b'));
    assert!(sandbox.read("out.xml").contains("[2J&lt;&amp;\\u{0}"));
}

#[test]
fn a_compile_error_is_in_rustcs_words_and_a_wrong_signature_shows_the_right_one() {
    let sandbox = Sandbox::with_double();
    sandbox.write("a.rs", double("m * 2"));
    sandbox
        .run(&["test", "double", "a.rs"])
        .exits(1)
        .says(&["error[E0425]", "a.rs:3:9"]);
    for code in [
        double("0").replace("n: i32", "n: usize"),
        double("0").replace("double", "twice"),
        String::new(),
    ] {
        sandbox.write("a.rs", code);
        sandbox
            .run(&["test", "double", "a.rs"])
            .exits(1)
            .says(&["compile error", "pub fn double(n: i32) -> i32"]);
    }
}

#[test]
fn a_syntax_error_is_a_compile_error_whatever_its_line_says() {
    if has_language("py") {
        let code = "exited with status 70 or status 127\n";
        Sandbox::with_double().expect("compile_error", "double", "a.py", code, &[]);
    }
}

#[test]
fn a_huge_diff_fits_a_screen() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "count",
        "function = 'count(n: i32) -> Vec<i32>'",
        &[("100000", format!("{:?}", Vec::from_iter(0..100_000)))],
    );
    for (body, line) in [
        (
            "(0..n).map(|i| if i >= 70_000 { -i } else { i })",
            "at [70000]  expected 70000, actual -70000",
        ),
        ("(0..n).filter(|&i| i != 5000)", "missing at [5000]  5000"),
    ] {
        sandbox.write(
            "a.rs",
            format!("pub fn count(n: i32) -> Vec<i32> {{ {body}.collect() }}"),
        );
        let ran = sandbox
            .run(&["test", "count", "a.rs"])
            .exits(1)
            .says(&[line]);
        assert!(
            ran.out.lines().count() < 30 && ran.out.len() < 2000,
            "{}",
            ran.out
        );
    }
}

#[test]
fn problems_are_found_by_any_name() {
    let sandbox = Sandbox::new();
    for name in [
        "1293",
        "01293",
        "1293-obstacle-elimination",
        "OBSTACLE-ELIM",
        "https://leetcode.com/problems/shortest-path-in-a-grid-with-obstacles-elimination/description/?x=1",
    ] {
        sandbox
            .run(&["show", name])
            .exits(0)
            .says(&["1293. Shortest Path in a Grid with Obstacles Elimination"]);
    }
    sandbox
        .run(&["show", "7841"])
        .exits(2)
        .says(&["no problem 7841\n", "floodmark problem import 7841"]);
    sandbox
        .run(&["show", "island-back"])
        .exits(0)
        .says(&["Island Backfire"]);
    sandbox
        .run(&["show", "escape"])
        .exits(2)
        .says(&["matches several"]);
    let listed = sandbox
        .run(&[
            "list",
            "--tag",
            "binary-search",
            "--difficulty",
            "HARD",
            "--json",
        ])
        .exits(0)
        .json();
    assert_eq!(
        listed["problems"]
            .as_array()
            .unwrap()
            .iter()
            .map(|problem| &problem["number"])
            .collect::<Vec<_>>(),
        [4, 410, 778, 1095, 1235, 1970, 2258]
    );
}

#[test]
fn colour_follows_the_flag() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run(&["list", "--color", "always"])
            .out
            .contains('\x1b')
            && !sandbox.run(&["list"]).out.contains('\x1b')
    );
}

#[test]
fn bench_ranks_right_solutions_and_refuses_wrong_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", shipped("0909-snakes-and-ladders/reference/bfs.rs"));
    sandbox.write(
        "b.rs",
        shipped("0909-snakes-and-ladders/mistakes/second_jump.rs"),
    );
    let report = sandbox
        .run(&["bench", "909", "a.rs", "b.rs", "--seconds", "0.3", "--json"])
        .exits(1)
        .json();
    let (right, wrong) = (&report["results"][0], &report["results"][1]);
    let [low, ratio, high] = [
        &right["interval"][0],
        &right["time_ratio"],
        &right["interval"][1],
    ]
    .map(|figure| figure.as_f64().unwrap());
    assert!(0.0 < low && low <= ratio && ratio <= high, "{right}");
    assert!(
        right["exponent"].is_f64() && right["peak_heap_bytes"].as_u64().unwrap() > 1600,
        "{right}"
    );
    assert_eq!(
        (&wrong["verdict"], wrong.get("time_ratio")),
        (&json!("wrong_answer"), Some(&json!(null)))
    );
    sandbox
        .run(&["bench", "994", "--seconds", "0.1"])
        .exits(0)
        .says(&["too few to fit growth"]);
}

#[test]
fn bench_does_not_wait_out_the_limit_of_a_reference_that_never_finishes() {
    let sandbox = Sandbox::with_double();
    let manifest = "problems/double/problem.toml";
    let patient = sandbox.read(manifest) + "\n[limits]\ntime_ms = 600000";
    sandbox.write(manifest, patient);
    let endless = double("while std::hint::black_box(true) {} n");
    sandbox.write("problems/double/reference/endless.rs", endless);
    let run = sandbox.run(&["bench", "double", "--seconds", "0.1"]);
    run.exits(0).says(&["endless.rs"]);
}

#[test]
fn memory_that_earlier_cases_left_behind_is_not_held_against_a_later_one() {
    let leaking = double("std::hint::black_box(vec![1u8; 40 << 20].leak()); n * 2");
    let flags = ["--memory-limit", "64", "--examples"];
    Sandbox::with_double().expect("accepted", "double", "a.rs", &leaking, &flags);
}

#[test]
fn a_panic_in_the_standard_library_is_traced_to_the_solutions_line() {
    let code = double("let mut all = vec![n]; all.drain(..5); n * 2");
    let result = Sandbox::with_double().expect("runtime_error", "double", "a.rs", &code, &[]);
    let told = format!("{} {}", result["failure"]["message"], result["hint"]);
    assert!(told.contains("a.rs:3:"), "{result}");
}
