use serde_json::json;

use crate::support::{Sandbox, double, shipped};

const CUSTOM: &str = "problems/1293-obstacle-elimination/cases/custom.toml";

fn own_cases(sandbox: &Sandbox) -> Vec<serde_json::Value> {
    let all = sandbox
        .run(&["case", "list", "1293", "--json"])
        .exits(0)
        .json();
    all["cases"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|case| case["file"].as_str().unwrap().ends_with("custom.toml"))
        .map(|case| json!([case["input"], case["expected"]]))
        .collect()
}

#[test]
fn case_add_checks_fills_in_and_keeps_what_is_there() {
    let sandbox = Sandbox::new();
    sandbox.write(CUSTOM, "# mine\r\n");
    let add = |flags: &[&str]| sandbox.run(&[&["case", "add", "1293"], flags].concat());
    add(&["--input", "grid = [[0,1,1,0,1,0]], k = 3"])
        .exits(0)
        .says(&["expecting 5"]);
    sandbox
        .feed(
            &["case", "add", "1293"],
            "Input: [[0,\u{a0}1,1,0,1,0,],]\r\n3\r\n",
        )
        .exits(0)
        .says(&["duplicate"]);
    add(&["--input", "[[0,1,1,0,1,0]] 4", "--expected", "-1"])
        .exits(2)
        .says(&["the reference answers 5, not -1", "--force"]);
    add(&["--input", "[[0,1,1,0,1,0]] 7"])
        .exits(2)
        .says(&["1 <= k <= m * n"]);
    add(&[
        "--input",
        "[[0,1,1,0,1,0]] 4",
        "--expected",
        "-1",
        "--force",
        "--name",
        "a\x1b'\"b",
    ])
    .exits(0);
    sandbox.write(
        "testcases.txt",
        "input:\n[[0,1,0,1,1,0]]\n5\noutput:\n5\n\ninput:\n[[0,1,0,1,1,0]]\n2\noutput:\n",
    );
    add(&["testcases.txt"]).exits(0);
    assert_eq!(
        own_cases(&sandbox)
            .iter()
            .map(|case| &case[1])
            .collect::<Vec<_>>(),
        [5, -1, 5, -1]
    );
    assert!(
        sandbox
            .read(CUSTOM)
            .starts_with("# mine\r\n\r\n[[case]]\r\n")
    );
    sandbox.write(
        "a.rs",
        shipped("1293-obstacle-elimination/reference/best_budget.rs"),
    );
    sandbox
        .run(&["test", "1293", "a.rs"])
        .exits(1)
        .says(&["the reference gives your answer too"]);
}

#[test]
fn many_adds_at_once_lose_nothing() {
    let sandbox = Sandbox::with_double();
    let adding: Vec<_> = (10..20)
        .map(|n| {
            sandbox
                .command(&["case", "add", "double", "--input", &n.to_string()])
                .spawn()
                .unwrap()
        })
        .collect();
    adding
        .into_iter()
        .for_each(|child| assert!(child.wait_with_output().unwrap().status.success()));
    assert_eq!(
        sandbox.expect("accepted", "double", "a.rs", &double("n * 2"), &[])["total"],
        13
    );
}

#[test]
fn every_way_of_writing_a_case_means_the_same() {
    let sandbox = Sandbox::new();
    let forms = [
        "[[case]]\ninput.grid = [[0, 1], [0, 0]]\ninput.k = 2\nexpected = 2",
        "\u{feff}[[case]]\r\ninput.grid\u{a0}= [“01”, ‘00’,]\r\ninput.K = 2\r\n",
        "version = 1\n[[case]]\ninput = 'grid = [[0,1],[0,0]], k = 2'",
        "[[case]]\ninput = { k = '2', grid = '[[0,1],\t[0,0]]' }\nexpected = '2'",
    ];
    for text in forms {
        sandbox.write(CUSTOM, text);
        assert_eq!(
            own_cases(&sandbox),
            [json!([{"grid": [[0, 1], [0, 0]], "k": 2}, 2])],
            "{text}"
        );
    }
}

#[test]
fn a_bad_case_is_an_error_with_a_place_and_other_problems_are_still_judged() {
    let sandbox = Sandbox::with_double();
    sandbox.write("solutions/double/a.rs", double("n * 2"));
    sandbox.write(
        "solutions/1293/a.rs",
        shipped("1293-obstacle-elimination/reference/best_budget.rs"),
    );
    let faults = [
        (
            "input.grid = [[0, true]]\ninput.k = 1",
            "custom.toml:2:19: grid[0][1]: expected an integer",
        ),
        (
            "input.grid = ['00', '0']\ninput.k = 1",
            "custom.toml:2:21: grid[1]: the rows differ in length",
        ),
        (
            "input.grid = ['070']\ninput.k = 1",
            "custom.toml:2:17: grid[0][1]: breaks the constraint",
        ),
        (
            "input.grid = ['00']\ninput.k = 1\nexpectd = 1",
            "custom.toml:4:1: unknown key `expectd`",
        ),
        ("input.grid = ['00']", "has no `k`"),
        ("input.grid = [", "custom.toml:2:"),
    ];
    for (case, message) in faults {
        sandbox.write(CUSTOM, format!("[[case]]\n{case}"));
        let report = sandbox
            .run(&["test", "--json"])
            .exits(2)
            .says(&[message])
            .json();
        assert_eq!(
            (
                report["results"].as_array().unwrap().len(),
                &report["results"][0]["verdict"]
            ),
            (1, &json!("accepted"))
        );
    }
}

#[test]
fn a_structure_and_a_setter_each_have_a_say_in_what_is_valid() {
    let sandbox = Sandbox::new();
    for (problem, input, complaint) in [
        ("1", "[1,2,1,2] 3", "4 pairs add up to 3"),
        ("1654", "[7] 3 2 7", "x is forbidden"),
    ] {
        let ran = sandbox.run(&["case", "add", problem, "--input", input]);
        ran.exits(2).says(&[complaint]);
    }
}

#[test]
fn files_past_a_limit_or_from_the_future_are_refused() {
    let sandbox = Sandbox::new();
    let nested = format!("[[case]]\ninput = '{}'", "[".repeat(100_000));
    for (text, message) in [
        (
            "version = 2\nnew = 1".to_owned(),
            "newer than this floodmark",
        ),
        (nested, "limit of 64"),
        ("[[case]]\n".repeat(50_001), "limit of 50000"),
        (" ".repeat(33 << 20), "limit of 32 MB"),
        (format!("a = {}", "[".repeat(100_000)), "custom.toml:1:"),
    ] {
        sandbox.write(CUSTOM, text);
        sandbox
            .run(&["case", "list", "1293"])
            .exits(2)
            .says(&[message]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_and_a_full_disk_end_cleanly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = sandbox
        .command(&["case", "list", "909"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!(
        (closed.status.code(), &closed.stderr[..]),
        (Some(0), &b""[..])
    );
    let full = sandbox
        .command(&["list"])
        .stdout(
            std::fs::File::options()
                .write(true)
                .open("/dev/full")
                .unwrap(),
        )
        .output()
        .unwrap();
    assert_eq!(full.status.code(), Some(2));

    // A limit on file size fails a write just as a full disk does.
    let before = "# mine\n".repeat(300);
    sandbox.write(CUSTOM, &before);
    sandbox
        .run(&["case", "add", "1293", "--input", "[[0]] 1"])
        .exits(0)
        .says(&["duplicate"]);
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 1; exec \"$0\" case add 1293 --input '[[0,1,1,0,1,0]] 3'",
        env!("CARGO_BIN_EXE_floodmark"),
    ]);
    let output = limited
        .current_dir(sandbox.path(""))
        .envs(sandbox.env.iter().cloned())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot write")
            && output.status.code() == Some(2),
        "{output:?}"
    );
    assert_eq!(
        (
            sandbox.read(CUSTOM),
            sandbox
                .path(CUSTOM)
                .parent()
                .unwrap()
                .read_dir()
                .unwrap()
                .count()
        ),
        (before, 1)
    );
}
