//! `trace`: what it records in each language, and how it shows it.

use serde_json::{Value, json};

use crate::languages::with_twice;
use crate::support::{Sandbox, has_language};

/// Its `hi = mid - 2` skips an element.
const SEARCH: &str = "class Solution:
    def search(self, nums, target):
        lo, hi = 0, len(nums) - 1
        while lo <= hi:
            mid = (lo + hi) // 2
            if nums[mid] < target:
                lo = mid + 1
            elif nums[mid] > target:
                hi = mid - 2
            else:
                return mid
        return -1
";

/// Each sums a list's values recursively, and then doubles that in a loop over a queue. In every
/// language the recursion is `total(node)`, and the queue is `q`.
const DOUBLERS: [(&str, &str); 7] = [
    (
        "py",
        "def total(node):
    return node.val + total(node.next) if node else 0
def doubled(head):
    q, out = deque([total(head)] * 2), 0
    while q:
        out += q.popleft()
    return out",
    ),
    (
        "java",
        "class Solution {
    int total(ListNode node) { if (node == null) return 0; else return node.val + total(node.next); }
    int doubled(ListNode head) {
        int out; out = 0;
        Deque<Integer> q = new ArrayDeque<>(Collections.nCopies(2, total(head)));
        while (!q.isEmpty()) out += q.poll();
        return out;
    } }",
    ),
    (
        "cpp",
        "class Solution { public: int doubled(ListNode* head) {
    function<int(ListNode*)> total = [&](ListNode* node) { return node ? node->val + total(node->next) : 0; };
    queue<int> q(deque<int>(2, total(head)));
    delete head;
    int out = 0;
    while (!q.empty()) { out += q.front(); q.pop(); }
    return out;
} };",
    ),
    (
        "js",
        "const total = (node) => node ? node.val + total(node.next) : 0
var doubled = function (head) {
    const q = Array(2).fill(total(head))
    let out = 0
    while (q.length) out += q.shift()
    return out
}",
    ),
    (
        "ts",
        "function total(node: ListNode | null): number { return node ? node.val + total(node.next) : 0; }
function doubled(head: ListNode | null): number {
    const q: number[] = Array(2).fill(total(head));
    let out = 0;
    while (q.length) { out += q.shift(); }
    return out;
}",
    ),
    (
        "go",
        "func total(node *ListNode) int { if node == nil { return 0 }; return node.Val + total(node.Next) }
func doubled(head *ListNode) (out int) {
    sum := total(head)
    for q := []int{sum, sum}; len(q) > 0; q = q[1:] { out += q[0] }
    return out
}",
    ),
    (
        "rs",
        "fn total(node: Option<Box<ListNode>>) -> i32 {
    match node { Some(it) => it.val + total(it.next), None => 0 }
}
impl Solution { pub fn doubled(head: Option<Box<ListNode>>) -> i32 {
    let mut q = std::collections::VecDeque::from([total(head); 2]);
    let mut out = 0;
    while let Some(next) = q.pop_front() { out += next; }
    out
} }",
    ),
];

fn steps_where<'t>(trace: &'t Value, key: &str, value: Value) -> Vec<&'t Value> {
    let steps = trace["steps"].as_array().unwrap().iter();
    steps.filter(|step| step[key] == value).collect()
}

fn traced(sandbox: &Sandbox, problem: &str, file: &str, code: &str, flags: &[&str]) -> Value {
    sandbox.write(file, code);
    sandbox
        .run(&[&["trace", problem, file, "--json"], flags].concat())
        .exits(0)
        .json()
}

#[test]
fn every_language_gives_the_same_calls_turns_and_containers() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "doubled",
        "function = 'doubled(head: ListNode) -> i32'",
        &[("[1,2]", "6")],
    );
    for (ending, code) in DOUBLERS
        .into_iter()
        .filter(|(ending, _)| has_language(ending))
    {
        let trace = traced(
            &sandbox,
            "doubled",
            &format!("a.{ending}"),
            code,
            &["--case", "examples-1"],
        );
        let head = json!([
            trace["input"],
            trace["expected"],
            trace["actual"],
            trace["truncated"]
        ]);
        assert_eq!(head, json!([{"head": [1, 2]}, 6, 6, false]), "{ending}");
        let column = |key, value, read: fn(&Value) -> Value| {
            Value::from_iter(steps_where(&trace, key, value).into_iter().map(read))
        };
        let calls = column("event", json!("call"), |it| {
            json!([it["depth"], it["locals"]["node"]])
        });
        assert_eq!(
            calls,
            json!([[1, null], [2, [1, 2]], [3, [2]], [4, null]]),
            "{ending}"
        );
        let results = column("event", json!("return"), |it| it["result"].clone());
        assert_eq!(results, json!([0, 2, 3, 6]), "{ending}");
        let turns = column("turn", json!(true), |it| it["locals"]["out"].clone());
        assert_eq!(turns, json!([3, 6]), "{ending}");
        let steps = trace["steps"].as_array().unwrap();
        assert!(
            steps.iter().any(|it| it["locals"]["q"] == json!([3, 3])),
            "{ending}"
        );
    }
}

#[test]
fn a_probe_that_rust_refuses_is_left_out_and_the_rest_stay() {
    let code = "impl Solution { pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let mut done = None;
    while let Some(mut node) = head {
        head = node.next.take();
        node.next = done;
        done = Some(node);
    }
    done
} }";
    let trace = traced(&Sandbox::new(), "206", "a.rs", code, &["--input", "[1,2]"]);
    let turns = steps_where(&trace, "turn", json!(true));
    let states = Value::from_iter(
        turns
            .iter()
            .map(|it| json!([it["locals"]["head"], it["locals"]["done"]])),
    );
    assert_eq!(states, json!([[[2], [1]], [null, [2, 1]]]));
}

#[test]
fn a_failure_leads_to_a_table_of_its_turns_and_to_the_reference_on_the_same_input() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.py", SEARCH);
    let untested = sandbox.run(&["trace", "704", "a.py", "--json"]).json();
    let result = sandbox.expect("wrong_answer", "704", "a.py", SEARCH, &[]);
    let smallest = Some(&result["shrunk"])
        .filter(|it| !it.is_null())
        .unwrap_or(&result["failure"]);
    assert_eq!(
        json!([untested["input"], untested["actual"]]),
        json!([smallest["input"], smallest["actual"]])
    );
    sandbox
        .run(&["test", "704", "a.py"])
        .says(&["floodmark trace 704 a.py"]);

    let input = "nums = [1,2,3,4,5], target = 2";
    sandbox
        .run(&["test", "704", "a.py", "--input", input])
        .exits(1);
    let table = sandbox
        .run(&["trace", "704", "a.py"])
        .exits(0)
        .says(&[input.split(", ").next().unwrap()])
        .out;
    let rows = table.lines().filter(|line| line.contains("loop 4"));
    let rows =
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace().skip(3)).join(" ")));
    assert_eq!(rows, ["5 6 8 9 0 0 2", "5 6 7 1 0 0"], "{table}");
    let reference = sandbox
        .run(&["trace", "704", "a.py", "--reference", "--json"])
        .json();
    assert_eq!(
        json!([reference["input"]["target"], reference["actual"]]),
        json!([2, 1])
    );
    sandbox
        .run(&["debug", "704", "a.py"])
        .exits(1)
        .says(&["[1,2,3,4,5]", "wrong answer"]);
    let quit = sandbox.feed(&["debug", "704", "a.py", "--debugger", "pdb"], "quit\ny\n");
    assert!(
        !quit
            .exits(0)
            .says(&["no verdict"])
            .out
            .contains("wrong answer")
    );

    sandbox.write("a.py", SEARCH.replace("mid - 2", "mid - 1"));
    let mended = sandbox.run(&["trace", "704", "a.py", "--json"]).json();
    assert_eq!(
        json!([mended["input"]["target"], mended["right"]]),
        json!([2, true])
    );
}

#[test]
fn a_long_run_keeps_its_first_and_last_steps_and_an_endless_one_says_where_it_repeats() {
    if !has_language("py") {
        return;
    }
    let (sandbox, flags) = (with_twice(), ["--case", "examples-1"]);
    let long = "def twice(n):\n    for i in range(20000):\n        pass\n    return 2 * n";
    let trace = traced(&sandbox, "twice", "a.py", long, &flags);
    let last = trace["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(
        json!([trace["truncated"], last["result"], last["locals"]["i"]]),
        json!([true, 2, 19999])
    );

    let endless = "def twice(n):\n    k = 5\n    while k:\n        k = max(k - 1, 3)";
    let trace = traced(&sandbox, "twice", "a.py", endless, &flags);
    let first = &trace["steps"][trace["repeat"]["first"].as_u64().unwrap() as usize];
    assert_eq!(
        json!([first["line"], first["locals"]["k"], trace["actual"]]),
        json!([3, 3, null])
    );
}

#[test]
fn a_crash_ends_on_the_line_at_fault() {
    let sandbox = with_twice();
    for (ending, code) in [
        ("py", "def twice(n):\n    a = [n]\n    return a[n]"),
        (
            "cpp",
            "class Solution { public: int twice(int n) {\nvector<int> a{n};\nreturn a[n]; } };",
        ),
        (
            "rs",
            "fn twice(n: i32) -> i32 {\nlet a = vec![n];\na[n as usize] }",
        ),
    ] {
        if has_language(ending) {
            let trace = traced(
                &sandbox,
                "twice",
                &format!("a.{ending}"),
                code,
                &["--case", "examples-1"],
            );
            let last = trace["steps"].as_array().unwrap().last().unwrap();
            assert_eq!(
                json!([last["event"], last["line"], last["locals"]["a"]]),
                json!(["line", 3, [1]])
            );
            assert!(trace["message"].is_string(), "{trace}");
        }
    }
}

#[test]
fn a_class_is_traced_up_to_its_first_wrong_answer() {
    if !has_language("py") {
        return;
    }
    let code = "class RecentCounter:
    def __init__(self): self.seen = []
    def ping(self, t):
        self.seen.append(t)
        return len(self.seen)";
    let input = r#"["RecentCounter","ping","ping","ping"] [[],[1],[5000],[5001]]"#;
    let trace = traced(&Sandbox::new(), "933", "a.py", code, &["--input", input]);
    let last = trace["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["locals"], json!({"self.seen": [1, 5000], "t": 5000}));
}

#[test]
fn a_large_input_is_refused_with_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("a.py", SEARCH);
    let input = format!("{:?}, 1", Vec::from_iter(0..500));
    let refused = sandbox
        .run(&["trace", "704", "a.py", "--input", &input])
        .exits(2);
    refused.says(&["too large to trace", "shrinks it"]);
}

#[test]
fn the_page_draws_pointers_and_keeps_the_code_as_text() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.py", format!("{SEARCH}# </script><img src=x>"));
    sandbox
        .run(&[
            "trace",
            "704",
            "a.py",
            "--input",
            "[1,2,3,4,5], 2",
            "--html",
            "t.html",
        ])
        .exits(0);
    let page = sandbox.read("t.html");
    assert!(
        page.contains("hi,lo,mid") && page.contains("class=\"window\""),
        "{page}"
    );
    assert!(!page.contains("<img") && page.contains("&lt;img"));
}

#[test]
fn a_grid_shows_its_queue_and_a_list_its_cycle_and_a_recursion_its_repeats() {
    if !has_language("py") {
        return;
    }
    let sandbox = Sandbox::new();
    let page = |problem: &str, input: &str, code: &str| {
        sandbox.write("a.py", code);
        sandbox
            .run(&[
                "trace", problem, "a.py", "--input", input, "--html", "t.html",
            ])
            .exits(0);
        sandbox.read("t.html")
    };
    let flood = "def orangesRotting(grid):
    queue = deque()
    queue.append((0, 1))
    r, c = queue.popleft()
    grid[r][c] = 2
    return 1";
    let flood = page("994", "[[2,1]]", flood);
    assert!(flood.contains("r,c at (0, 1)"), "{flood}");
    for cell in ["waiting\">1<", "pointer\">1<", "changed\">2<"] {
        assert!(
            flood.contains(&format!("<td class=\"{cell}")),
            "{cell}\n{flood}"
        );
    }
    let climb =
        "def climbStairs(n): return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)";
    assert!(page("70", "3", climb).contains("(again)"));
    sandbox.write(
        "a.py",
        "def hasCycle(head):\n    head = head.next\n    return True",
    );
    let table = sandbox.run(&["trace", "141", "a.py", "--input", "[1,2,3], 1"]);
    table.says(&["⟨2→3→back to 2⟩"]);
}

#[test]
fn cpp_may_have_arrays_of_variable_length_and_loops_that_a_macro_writes() {
    if !has_language("cpp") {
        return;
    }
    let code = "#define rep(i, n) for (int i = 0; i < (n); i++)
class Solution { public: int twice(int n) {
    int table[2][n];
    rep(i, n) {
        table[0][i] = table[1][i] = 2 * (i + 1);
    }
    return table[1][n - 1];
} };";
    let trace = traced(
        &with_twice(),
        "twice",
        "a.cpp",
        code,
        &["--case", "examples-2"],
    );
    let last = trace["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["locals"]["table"], json!([[2, 4, 6], [2, 4, 6]]));
    assert_eq!(steps_where(&trace, "line", json!(5)).len(), 3);
}
