use crate::support::Sandbox;

const STATEMENT: &str = "7001. Count the Steps Up\nEasy\nTopics\nReturn how many numbers of heights are above the one before.\n\u{a0}\nExample 1:\n\nInput: heights = [1,3,2,4]\nOutput: 2\nExplanation: 3 and 4.\n\nConstraints:\n\n1 <= heights.length <= 103\n0 <= heights[i] <= 100\n";
const RIGHT: &str = "impl Solution { fn up(pair: &[i32]) -> bool { pair[0] < pair[1] }\npub fn count_steps(h: Vec<i32>) -> i32 { h.windows(2).filter(|pair| Self::up(pair)).count() as i32 } }";

#[test]
fn a_new_problem_generates_the_same_cases_twice_and_check_notices_each_fault() {
    let sandbox = Sandbox::new();
    let (generated, check) = ("problems/total/cases/generated.toml", || {
        sandbox.run(&["problem", "check", "total"])
    });
    sandbox.run(&["problem", "new", "total"]).exits(0);
    sandbox.run(&["problem", "new", "total"]).exits(2);
    check().exits(1).says(&["is missing"]);
    sandbox.run(&["problem", "generate", "total"]).exits(0);
    check().exits(0).says(&[
        "4 bounds, all reached",
        "mistakes/narrow_sum.rs: wrong answer",
    ]);
    let first = sandbox.read(generated);
    sandbox.write(
        generated,
        first
            .replacen("expected = ", "expected = 1", 1)
            .replace("= 1-", "= 1"),
    );
    check()
        .exits(1)
        .says(&["edited by hand", "reference/direct.rs: wrong answer"]);
    sandbox.run(&["problem", "generate", "total"]).exits(2);
    sandbox
        .run(&["problem", "generate", "total", "--force"])
        .exits(0);
    assert_eq!(sandbox.read(generated), first);
    sandbox.write(
        "problems/total/mistakes/none.rs",
        format!(
            "//! verdict: wrong_answer\n//! hint: none\n{}",
            sandbox.read("problems/total/reference/direct.rs")
        ),
    );
    sandbox.write(
        "problems/total/problem.toml",
        sandbox
            .read("problems/total/problem.toml")
            .replace("1000", "1001"),
    );
    check().exits(1).says(&[
        "out of date",
        "declares wrong answer, but gets accepted",
        "no case reaches `nums.length <= 1001`",
    ]);
}

#[test]
fn an_import_can_be_judged_at_once_and_stressed_once_it_has_a_reference() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", RIGHT);
    let import = || sandbox.feed(&["problem", "import", "-", "--starter", "a.rs"], STATEMENT);
    import().exits(0).says(&[
        "103 as 10^3",
        "countSteps(heights: Vec<i32>) -> i32",
        "exact",
    ]);
    import().exits(2).says(&["exists already"]);
    sandbox
        .run(&["test", "7001", "a.rs"])
        .exits(0)
        .says(&["not timed"]);
    sandbox
        .run(&["stress", "7001", "a.rs"])
        .exits(2)
        .says(&["needs a reference"]);
    sandbox.write("problems/7001-count-the-steps-up/reference/mine.rs", RIGHT);
    sandbox.write("b.rs", RIGHT.replace("] < ", "] <= "));
    let hunt = sandbox
        .run(&[
            "stress", "7001", "b.rs", "--cases", "1000", "--seed", "1", "--json",
        ])
        .exits(1)
        .json();
    assert_eq!(
        hunt["failure"]["input"]["heights"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn inputs_that_may_break_a_constraint_leave_the_verdict_undecided() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", RIGHT);
    let statement = format!("{STATEMENT}No two neighbours are level.\n");
    sandbox
        .feed(
            &[
                "problem",
                "import",
                "-",
                "--starter",
                "a.rs",
                "--reference",
                "a.rs",
                "--name",
                "steps",
            ],
            &statement,
        )
        .exits(0)
        .says(&["No two neighbours are level"]);
    sandbox
        .run(&["problem", "generate", "steps"])
        .exits(0)
        .says(&["may be invalid"]);
    sandbox.write("b.rs", RIGHT.replace("] < ", "] <= "));
    sandbox
        .run(&["test", "steps", "b.rs"])
        .exits(1)
        .says(&["undecided", "case invalid"]);
    sandbox
        .run(&[
            "stress", "steps", "b.rs", "--cases", "1000", "--seed", "1", "--save",
        ])
        .says(&["may be invalid", "not saved"]);
}

#[test]
fn what_cannot_be_judged_is_refused_by_name_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", RIGHT);
    sandbox.write(
        "graph.py",
        "class Solution:\n    def cloneGraph(self, node: Optional['Node']) -> Optional['Node']:\n",
    );
    for (starter, statement, name) in [
        ("graph.py", STATEMENT.to_owned(), "`Optional['Node']`"),
        (
            "a.rs",
            format!("This is an interactive problem.\n{STATEMENT}"),
            "interactive",
        ),
        ("a.rs", "SQL Schema\nTable: Person".to_owned(), "SQL"),
    ] {
        sandbox
            .feed(
                &["problem", "import", "-", "--starter", starter],
                &statement,
            )
            .exits(2)
            .says(&[name]);
    }
    sandbox
        .feed(
            &[
                "problem",
                "import",
                "-",
                "--starter",
                "a.rs",
                "--name",
                "../out",
            ],
            STATEMENT,
        )
        .exits(2);
    assert!(!sandbox.path("problems").exists() && !sandbox.path("out").exists());
}

#[test]
fn a_class_with_many_answers_gets_no_verdict_until_it_has_a_checker() {
    let sandbox = Sandbox::new();
    let desk = |seat: i32| {
        format!(
            "struct Desk; impl Desk {{ fn new(_: i32) -> Self {{ Desk }} fn seat(&self) -> i32 {{ {seat} }} }}"
        )
    };
    let statement = "Desk's seat() returns any seat below n.\nExample 1:\nInput\n[\"Desk\", \"seat\"]\n[[3], []]\nOutput\n[null, 0]";
    sandbox.write("a.rs", desk(2));
    sandbox
        .feed(
            &[
                "problem",
                "import",
                "-",
                "--starter",
                "a.rs",
                "--name",
                "desk",
            ],
            statement,
        )
        .exits(0)
        .says(&["checker"]);
    sandbox
        .run(&["test", "desk", "a.rs"])
        .exits(2)
        .says(&["no verdict"]);
    sandbox.write(
        "problems/desk/setter.rs",
        "pub fn check(input: (Vec<String>, Vec<Vec<i32>>), _: Vec<String>, actual: Vec<String>) -> Result<(), String> {
            if actual[1].parse::<i32>().unwrap() < input.1[0][0] { Ok(()) } else { Err(\"no such seat\".into()) } }",
    );
    sandbox.expect("accepted", "desk", "a.rs", &desk(2), &[]);
    assert_eq!(
        sandbox.expect("wrong_answer", "desk", "a.rs", &desk(3), &[])["failure"]["message"],
        "no such seat"
    );
}

#[test]
fn an_answer_in_another_order_points_to_the_rule() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "pair",
        "function = 'pair(n: i32) -> Vec<i32>'",
        &[("1", "[1,2]")],
    );
    let notes = |items: &str| {
        let code = format!("pub fn pair(_: i32) -> Vec<i32> {{ vec![{items}] }}");
        sandbox.expect("wrong_answer", "pair", "a.rs", &code, &[])["notes"].to_string()
    };
    assert!(notes("2, 1").contains("any_order = [1]") && !notes("2, 2").contains("any_order"));
}

#[test]
fn where_order_is_free_it_changes_neither_the_cases_nor_the_hints() {
    let sandbox = Sandbox::new();
    let manifest = "function = 'below(n: i32) -> Vec<i32>'\nconstraints = ['1 <= n <= 30']\n[compare]\nany_order = [1]";
    sandbox.problem("below", manifest, &[("2", "[0,1]")]);
    let hashed = |range: &str| {
        format!(
            "pub fn below(n: i32) -> Vec<i32> {{ ({range}).collect::<std::collections::HashSet<_>>().into_iter().collect() }}"
        )
    };
    sandbox.write("problems/below/reference/set.rs", hashed("0..n"));
    sandbox.write(
        "problems/below/mistakes/n.rs",
        format!(
            "//! verdict: wrong_answer\n//! hint: n is not below n\n{}",
            hashed("0..=n")
        ),
    );
    let generated = || {
        sandbox.run(&["problem", "generate", "below"]).exits(0);
        sandbox.read("problems/below/cases/generated.toml")
    };
    assert_eq!(generated(), generated());
    let result = sandbox.expect("wrong_answer", "below", "a.rs", &hashed("0..n + 1"), &[]);
    assert_eq!(
        result["hint"],
        "these answers match a known mistake: n is not below n"
    );
}
