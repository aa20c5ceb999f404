//! `problem import` by number, against a stand-in for LeetCode on loopback. The problems are invented.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::{Sandbox, has_language};

const INDEX: &str = r#"{"stat_status_pairs": [
    {"stat": {"question_id": 7002, "frontend_question_id": 7001, "question__title_slug": "heaviest-crate"}}]}"#;

pub fn question(task: &str) -> Value {
    let meta = json!({"name": "heaviest", "params": [{"name": "crates", "type": "list<integer>"}],
        "return": {"type": "long"}});
    json!({
        "questionFrontendId": "7001", "title": "Heaviest Crate", "difficulty": "Easy", "isPaidOnly": false,
        "content": format!("<p>{task} &lt;b&gt; \u{1b}[2J</p><p><strong>Example 1:</strong></p>\
            <pre><strong>Input:</strong> crates = [1,&nbsp;5]\n<strong>Output:</strong> 5</pre>\
            <p><strong>Constraints:</strong></p><ul><li>1 &lt;= crates.length &lt;= 10<sup>3</sup></li>\
            <li>-9 &lt;= crates[i] &lt;= 9</li></ul>"),
        "hints": ["Look at <code>each</code>."], "topicTags": [{"slug": "array"}],
        "codeSnippets": [{"langSlug": "java", "code": "class Solution {\n    public long heaviest(List<Integer> crates) {\n}}"}],
        "metaData": meta.to_string(), "exampleTestcases": "[1,5]",
    })
}

pub fn holding(question: Value) -> String {
    json!({"data": {"question": question}}).to_string()
}

pub fn read_request(stream: &TcpStream) -> String {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut request).unwrap() > "\r\n".len() {}
    let head = request.to_lowercase();
    let length = head
        .lines()
        .find_map(|it| it.strip_prefix("content-length: "));
    let mut body = reader.take(length.map_or(0, |it| it.parse().unwrap()));
    body.read_to_string(&mut request).unwrap();
    request
}

pub fn asking(address: String) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.env.push(("FLOODMARK_LEETCODE_URL", address));
    sandbox
        .env
        .extend(["NO_PROXY", "no_proxy"].map(|name| (name, "127.0.0.1".to_owned())));
    sandbox
}

/// A workspace whose LeetCode gives this reply for any question, and the requests that it has had.
fn served(status: u16, reply: String) -> (Sandbox, Arc<Mutex<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let sandbox = asking(format!("http://{}/", listener.local_addr().unwrap()));
    let requests = Arc::new(Mutex::new(Vec::new()));
    let log = requests.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let request = read_request(&stream);
            let daily = r#"{"data": {"activeDailyCodingChallengeQuestion": {"question": {"titleSlug": "heaviest-crate"}}}}"#;
            let (status, body) = if request.starts_with("GET /api/problems/all/ ") {
                (200, INDEX)
            } else if request.contains("activeDaily") {
                (200, daily)
            } else {
                (status, reply.as_str())
            };
            log.lock().unwrap().push(request);
            let head = format!(
                "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}",
                body.len()
            );
            let _ = write!(stream, "{head}\r\n\r\n{body}");
        }
    });
    (sandbox, requests)
}

fn python(body: &str) -> String {
    format!("class Solution:\n    def heaviest(self, crates):\n        return {body}\n")
}

#[test]
fn a_list_made_from_a_file_says_what_is_missing_and_imports_it_on_request() {
    let (sandbox, requests) = served(200, holding(question("Find the heaviest.")));
    sandbox.write(
        "Acme Corp.csv",
        "\u{feff}ID,Title\r\n1,Two Sum\r\n7001,Heaviest Crate\r\n",
    );
    let made = sandbox.run(&["list", "--from", "Acme Corp.csv"]).exits(0);
    made.says(&[
        "lists/acme-corp.toml, with 2 problems",
        "heaviest-crate",
        "--list acme-corp --import",
    ]);
    assert!(requests.lock().unwrap().is_empty());
    sandbox
        .run(&["list", "--from", "Acme Corp.csv"])
        .exits(2)
        .says(&["never overwrites"]);
    sandbox
        .run(&["list", "--list", "acme-corp", "--import"])
        .exits(0)
        .says(&["Imported 7001-heaviest-crate"]);
    assert_eq!(
        sandbox
            .run(&["list", "--list", "acme-corp", "--json"])
            .json()["missing"],
        0
    );
}

#[test]
fn a_number_an_address_and_daily_give_the_same_problem() {
    let mut manifests = Vec::new();
    for word in [
        "7001",
        "https://leetcode.com/problems/heaviest-crate/description/?a=1",
        "Daily",
    ] {
        let (sandbox, requests) = served(200, holding(question("Return the greatest.")));
        sandbox
            .run(&["show", "7001"])
            .exits(2)
            .says(&["problem import 7001"]);
        assert!(requests.lock().unwrap().is_empty());
        sandbox
            .run(&["problem", "import", word])
            .exits(0)
            .says(&["brute force", "calls   heaviest(crates"]);
        let last = requests.lock().unwrap().pop().unwrap().to_lowercase();
        for part in [
            "post /graphql/ ",
            "referer: ",
            "user-agent: floodmark",
            "\"heaviest-crate\"",
        ] {
            assert!(last.contains(part), "{last}");
        }
        manifests.push(sandbox.read("problems/7001-heaviest-crate/problem.toml"));
        let shown = sandbox.run(&["show", "7001", "--lang", "java"]).exits(0);
        assert!(
            !shown
                .says(&["<b>", "long heaviest(List<Integer> crates)"])
                .out
                .contains('\x1b')
        );
        sandbox
            .run(&["show", "7001", "--hint"])
            .says(&["Look at each."]);
        requests.lock().unwrap().clear();
        sandbox
            .run(&["problem", "import", "7001"])
            .exits(0)
            .says(&["here already"]);
        assert!(requests.lock().unwrap().is_empty());
    }
    assert!(
        manifests[0].contains("heaviest(crates: Vec<i32>) -> i64"),
        "{}",
        manifests[0]
    );
    assert!(manifests.iter().all(|it| *it == manifests[0]));
}

#[test]
fn each_refusal_has_its_own_message_and_leaves_nothing() {
    let paid = json!({"isPaidOnly": true, "content": null, "codeSnippets": null});
    for (status, reply, message) in [
        (200, holding(Value::Null), "has no problem heaviest-crate"),
        (200, holding(paid), "a paid problem"),
        (403, "<html>".into(), "blocked the request"),
        (503, "<html>".into(), "blocked the request"),
        (429, String::new(), "too many requests"),
        (500, String::new(), "server failed"),
        (
            400,
            r#"{"errors": [{"message": "no field `hints`"}]}"#.into(),
            "no field `hints`",
        ),
        (200, "<html>".into(), "not of the shape"),
        (200, holding(json!({"title": 1})), "not of the shape"),
    ] {
        let (sandbox, requests) = served(status, reply);
        sandbox
            .run(&["problem", "import", "heaviest-crate"])
            .exits(2)
            .says(&[message, "--starter"]);
        assert_eq!(requests.lock().unwrap().len(), 1);
        assert!(!sandbox.path("problems").exists());
    }
    let (sandbox, _) = served(200, String::new());
    sandbox
        .run(&["problem", "import", "7002"])
        .exits(2)
        .says(&["has no problem 7002"]);
    sandbox.write("statement.txt", "");
    sandbox
        .run(&["problem", "import", "statement.txt"])
        .exits(2)
        .says(&["add --starter"]);
}

#[test]
fn an_example_that_breaks_its_bounds_is_taken_from_the_test_box() {
    let mut garbled = question("Return the greatest.");
    let content = garbled["content"].as_str().unwrap().replace("[1,", "[11,");
    garbled["content"] = content.into();
    let (sandbox, _) = served(200, holding(garbled));
    let made = sandbox
        .run(&["problem", "import", "7001", "--json"])
        .exits(0);
    assert_eq!(made.json()["not_understood"], json!([]));
    let examples = sandbox.read("problems/7001-heaviest-crate/cases/examples.toml");
    assert!(!examples.contains("11"), "{examples}");
}

#[test]
fn fields_that_are_not_the_parameters_are_not_shown_as_a_call() {
    let sandbox = Sandbox::new();
    let statement = "7002. Beads on the Loop\n\nCount the beads.\n\nExample 1:\n\
        Input: head = [4,5,6], pos = 1\nOutput: 2\n";
    sandbox.write("statement.txt", statement);
    sandbox.write(
        "starter.cpp",
        "class Solution {\npublic:\n    int beads(ListNode* head) {\n    }\n};\n",
    );
    sandbox
        .run(&[
            "problem",
            "import",
            "statement.txt",
            "--starter",
            "starter.cpp",
        ])
        .exits(0)
        .says(&["fields  beads(head: ListNode, pos: i32)"]);
}

#[test]
fn a_connection_that_is_dropped_is_no_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let sandbox = asking(format!("http://{}", listener.local_addr().unwrap()));
    std::thread::spawn(move || listener.incoming().for_each(drop));
    sandbox
        .run(&["problem", "import", "7001"])
        .exits(2)
        .says(&["cannot reach", "--starter"]);
}

#[test]
fn a_brute_force_and_then_an_accepted_solution_become_the_reference() {
    if !has_language("py") {
        return;
    }
    let (sandbox, _) = served(200, holding(question("Return the greatest.")));
    sandbox.run(&["problem", "import", "7001"]).exits(0);
    let wrong = python("max(0, *crates)");
    assert_eq!(
        sandbox.expect("accepted", "7001", "a.py", &wrong, &[])["strength"],
        "examples"
    );
    sandbox.write("b.py", python("0"));
    sandbox
        .run(&["problem", "reference", "7001", "b.py"])
        .exits(1)
        .says(&["wrong answer"]);
    assert!(
        !sandbox
            .path("problems/7001-heaviest-crate/reference")
            .exists()
    );
    sandbox.write("b.py", python("sorted(crates)[-1]"));
    sandbox
        .run(&["problem", "reference", "7001", "b.py"])
        .exits(0);
    assert_eq!(
        sandbox.expect("wrong_answer", "7001", "a.py", &wrong, &[])["strength"],
        "full"
    );
    sandbox.write("b.py", python("max(crates)"));
    let adopted = sandbox
        .run(&["problem", "reference", "7001", "b.py"])
        .exits(0);
    adopted.says(&["b-2.py", "b.py is kept as the oracle"]);
    sandbox
        .run(&["problem", "reference", "1", "b.py"])
        .exits(2)
        .says(&["built in"]);
}

#[test]
fn a_checkers_starter_decides_nothing_until_it_is_written() {
    if !has_language("py") {
        return;
    }
    for (lang, file, unwritten, written) in [
        (
            "rust",
            "setter.rs",
            "unimplemented!(",
            "return Ok(()); panic!(",
        ),
        (
            "python",
            "setter.py",
            "raise NotImplementedError(",
            "return None if actual in crates else (",
        ),
    ] {
        let (sandbox, _) = served(200, holding(question("Return any of the crates.")));
        sandbox
            .run(&["problem", "import", "7001"])
            .exits(0)
            .says(&["problem checker 7001"]);
        sandbox
            .run(&["problem", "checker", "7001", "--lang", lang])
            .exits(0);
        sandbox.write("a.py", python("crates[0]"));
        sandbox
            .run(&["test", "7001", "a.py"])
            .exits(2)
            .says(&["not been written yet"]);
        let setter = format!("problems/7001-heaviest-crate/{file}");
        sandbox.write(&setter, sandbox.read(&setter).replace(unwritten, written));
        sandbox
            .run(&["problem", "checker", "7001"])
            .exits(0)
            .says(&["exists already"]);
        sandbox.run(&["test", "7001", "a.py"]).exits(0);
    }
}
