//! What every language must do alike.

use floodmark::setter::Rng;
use serde_json::{Value, json};

use crate::starters::{LANGUAGES, solve_in};
use crate::support::{Sandbox, double, has_language};

/// With the problem `twice`, as `double` is a keyword in some languages.
pub fn with_twice() -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = "function = 'twice(n: i32) -> i32'\nconstraints = ['1 <= n <= 9']";
    sandbox.problem("twice", manifest, &[("1", "2"), ("3", "6")]);
    sandbox
}

/// As [`solve_in`], with bodies for Rust, Python, C++, Java, Go, and both JavaScript and
/// TypeScript.
fn solve(
    sandbox: &Sandbox,
    problem: &str,
    verdict: &str,
    bodies: [&[&str]; 6],
) -> Vec<(String, Value)> {
    let languages = LANGUAGES
        .map(|(name, ..)| name)
        .into_iter()
        .zip(bodies.into_iter().chain([bodies[5]]));
    let solve = |(language, bodies)| solve_in(sandbox, problem, verdict, language, bodies);
    languages.filter_map(solve).collect()
}

fn random(rng: &mut Rng, ty: &str) -> Value {
    let text = |rng: &mut Rng| {
        (0..rng.below(6))
            .map(|_| rng.pick(&['a', '"', '\\', ',', ']', ' ', '\n', '\u{1}', 'é', '😀']))
            .collect::<String>()
    };
    let any = rng.bits();
    match ty {
        "i32" => json!(rng.pick(&[0, -1, i32::MIN, i32::MAX, any as i32])),
        // JavaScript's numbers hold 53 bits. `whole_numbers_keep_all_64_bits` has the rest.
        "i64" => json!(rng.pick(&[i64::MIN, 1 << 62, any as i64 >> 11 << 11])),
        "u32" => json!(rng.pick(&[0, u32::MAX, any as u32])),
        "u64" => json!(rng.pick(&[0, 1 << 63, any >> 11 << 11])),
        "f64" => json!(rng.pick(&[0.0, -2.5, 1e300, 3.0, any as f64 / 7e9])),
        "bool" => json!(rng.chance(50)),
        "char" => json!(rng.pick(&['a', '"', '\\', ',', ']', ' ', '\n'])),
        "String" => json!(text(rng)),
        "ListNode" => random(rng, "Vec<i32>"),
        "TreeNode" => rng.pick(&[
            json!([]),
            json!([any as i32]),
            json!([1, null, 2, 3]),
            json!([1, 2, 3, null, -4, null, 5, 6]),
        ]),
        _ => (0..rng.below(4))
            .map(|_| random(rng, &ty[4..ty.len() - 1]))
            .collect(),
    }
}

/// One class hands back a value of every type, so each language compiles once.
#[test]
fn every_type_survives_the_trip_through_each_runtime() {
    let types = [
        "i32",
        "i64",
        "u32",
        "u64",
        "f64",
        "bool",
        "char",
        "String",
        "ListNode",
        "TreeNode",
        "Vec<Vec<String>>",
        "Vec<bool>",
        "Vec<Vec<Vec<char>>>",
        "Vec<ListNode>",
        "Vec<TreeNode>",
    ];
    let methods: Vec<String> = types
        .iter()
        .enumerate()
        .map(|(at, ty)| format!("echo{at}(x: {ty}) -> {ty}"))
        .collect();
    let mut rng = Rng::new(7);
    let case = |_| {
        let calls: Vec<(usize, Value)> = (0..types.len())
            .map(|at| (at, random(&mut rng, types[at])))
            .collect();
        let list = |first: Value, each: &dyn Fn(&(usize, Value)) -> Value| {
            Value::from_iter([first].into_iter().chain(calls.iter().map(each)))
        };
        (
            format!(
                "{} {}",
                list(json!("Echo"), &|call| json!(format!("echo{}", call.0))),
                list(json!([]), &|call| json!([call.1]))
            ),
            list(json!(null), &|call| call.1.clone()).to_string(),
        )
    };
    let sandbox = Sandbox::new();
    sandbox.problem(
        "echo",
        &format!("class = 'Echo()'\nmethods = {methods:?}\n[compare]\ntolerance = 0"),
        &(0..60).map(case).collect::<Vec<_>>(),
    );
    let bodies = |new, echo| [vec![new], vec![echo; types.len()]].concat();
    solve(
        &sandbox,
        "echo",
        "accepted",
        [
            &bodies("Self {}", "x"),
            &bodies("pass", "return x"),
            &bodies("", "return x;"),
            &bodies("", "return x;"),
            &bodies("return Echo{}", "return x"),
            &bodies("", "return x;"),
        ],
    );
}

#[test]
fn arguments_changed_in_place_are_the_answer() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "bump",
        "function = 'bump(by: i32, nums: Vec<i32>)'\nin_place = 'nums'",
        &[("2 [1,5]", "[3,5]")],
    );
    solve(
        &sandbox,
        "bump",
        "accepted",
        [
            &["nums[0] += by;"],
            &["nums[0] += by"],
            &["nums[0] += by;"],
            &["nums[0] += by;"],
            &["nums[0] += by"],
            &["nums[0] += by;"],
        ],
    );
    sandbox.problem(
        "keep",
        "function = 'keep(nums: Vec<i32>, k: i32) -> i32'\nprefix = 'nums'",
        &[("[4,5,6] 2", "[4,5]"), ("[4] 0", "[]")],
    );
    solve(
        &sandbox,
        "keep",
        "accepted",
        [
            &["k"],
            &["return k"],
            &["return k;"],
            &["return k;"],
            &["return k"],
            &["return k;"],
        ],
    );
    solve(
        &sandbox,
        "keep",
        "runtime_error",
        [
            &["k + 2"],
            &["return k + 2"],
            &["return k + 2;"],
            &["return k + 2;"],
            &["return k + 2"],
            &["return k + 2;"],
        ],
    );
}

#[test]
fn recursion_goes_ninety_thousand_cells_deep() {
    let rust = "fn sink(g: &mut Vec<Vec<char>>, r: usize, c: usize) -> i32 { if r >= g.len() || c >= g[0].len() || g[r][c] != '1' { return 0 } g[r][c] = '0'; sink(g, r + 1, c); sink(g, r - 1, c); sink(g, r, c + 1); sink(g, r, c - 1); 1 }
        let (mut g, mut n) = (grid, 0); for r in 0..g.len() { for c in 0..g[0].len() { n += sink(&mut g, r, c) } } n";
    let python = "@cache
        def sink(r, c, turn):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != '1':
                return 0
            grid[r][c] = '0'
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                sink(y, x, turn)
            return 1
        return sum(sink(r, c, (r, c)) for r, c in product(range(len(grid)), range(len(grid[0]))))";
    let sink = "if (r < 0 || c < 0 || r >= rows || c >= columns || grid[r][c] != '1') return 0; grid[r][c] = '0'; sink(r + 1, c); sink(r - 1, c); sink(r, c + 1); sink(r, c - 1); return 1;";
    let count = "int n = 0; for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) n += sink(r, c); return n;";
    let cpp = format!(
        "int rows = grid.size(), columns = grid[0].size(); function<int(int, int)> sink = [&](int r, int c) {{ {sink} }}; {count}"
    );
    let java = format!(
        "int rows = grid.length, columns = grid[0].length; return new Object() {{ int sink(int r, int c) {{ {sink} }} int count() {{ {count} }} }}.count();"
    );
    let go = "var sink func(r, c int) int
        sink = func(r, c int) int {
            if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] != '1' { return 0 }
            grid[r][c] = '0'; sink(r+1, c); sink(r-1, c); sink(r, c+1); sink(r, c-1); return 1
        }
        n := 0; for r := range grid { for c := range grid[r] { n += sink(r, c) } }; return n";
    let script = format!(
        "const rows = grid.length, columns = grid[0].length; function sink(r, c) {{ {sink} }} {}",
        count.replace("int ", "let ")
    );
    for (file, result) in solve(
        &Sandbox::new(),
        "200",
        "accepted",
        [&[rust], &[python], &[&cpp], &[&java], &[go], &[&script]],
    ) {
        assert_eq!(result["across_languages"], false, "{file}");
    }
}

#[test]
fn errors_show_the_users_lines_and_none_of_ours() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "third",
        "function = 'third(nums: Vec<i32>) -> i32'",
        &[("[1,2]", "0")],
    );
    for (verdict, statement) in [
        ("runtime_error", "return nums[2];"),
        ("compile_error", "return nums[2] +;"),
    ] {
        let script = format!("nums[2].toFixed(); {statement}");
        let (plain, script): (&[&str], &[&str]) = (&[statement], &[&script]);
        let bodies = [plain, plain, plain, plain, plain, script];
        for (file, result) in solve(&sandbox, "third", verdict, bodies) {
            let message = result["failure"]["message"]
                .as_str()
                .or(result["message"].as_str())
                .unwrap();
            let line = 1 + sandbox
                .read(&file)
                .lines()
                .position(|line| line.contains(statement))
                .unwrap();
            assert!(
                message.contains(&format!("{file}:{line}"))
                    || message.contains(&format!("{file}\", line {line}")),
                "{message}"
            );
            assert!(
                !message.to_lowercase().contains("worker") && !message.contains("floodmark"),
                "{message}"
            );
        }
    }
}

#[test]
fn files_may_bring_their_own_imports_nodes_package_and_main() {
    let files = [
        (
            "a.py",
            "from __future__ import annotations\nclass ListNode:\n    def __init__(self, x):\n        self.val, self.next = x, None\nclass Solution(object):\n    def reverseList(self, head, done=None):\n        assert pow(2, 3, 5) == 3 and deque and math.inf\n        while head:\n            assert isinstance(head, ListNode)\n            head.next, head, done = done, head.next, head\n        return done\nif __name__ == '__main__':\n    input()\n",
        ),
        (
            "a.cpp",
            "#include <vector>\nusing namespace std;\nstruct ListNode { int val; ListNode *next; ListNode(int x) : val(x), next(NULL) {} };\nclass Solution { public: ListNode* reverseList(ListNode* head) { ListNode* done = nullptr; while (head) done = exchange(head, exchange(head->next, done)); return done; } };\nint main() { int n; cin >> n; }\n",
        ),
        (
            "Main.java",
            "package a.b;\nimport java.util.*;\nimport javafx.util.Pair;\npublic class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }\npublic class Solution { public ListNode reverseList(ListNode head) { ListNode done = new Pair<ListNode, List<Integer>>(null, new ArrayList<>()).getKey(); while (head != null) { ListNode next = head.next; head.next = done; done = head; head = next; } return done; }\npublic static void main(String[] args) { } }\n",
        ),
    ];
    let sandbox = Sandbox::new();
    for (file, code) in files
        .into_iter()
        .filter(|(file, _)| has_language(file.rsplit('.').next().unwrap()))
    {
        sandbox.expect("accepted", "206", file, code, &[]);
        let result = sandbox.expect(
            "compile_error",
            "206",
            file,
            &code.replace("reverseList", "reverse"),
            &[],
        );
        assert!(
            result["message"].as_str().unwrap().contains("reverseList("),
            "{result}"
        );
    }
}

#[test]
fn a_missing_compiler_affects_only_its_own_language() {
    let sandbox = Sandbox::with_double();
    sandbox.write("floodmark.toml", "[tools]\njava = 'no/such/javac'");
    sandbox.write("solutions/double/a.java", "class Solution {}");
    sandbox.write("solutions/double/a.rs", double("n * 2"));
    sandbox
        .run(&["test"])
        .exits(2)
        .says(&["install a JDK", "✓ accepted"]);
}

#[test]
fn rust_of_either_edition_is_taken() {
    let sandbox = Sandbox::with_double();
    for body in [
        "let gen = 2; gen * n",
        "let pairs = [(n, n)]; pairs.iter().map(|(ref a, b)| a + b).sum()",
        "fn id(x: &i32) -> impl Fn() -> i32 { move || *x } id(&n)() * 2",
    ] {
        sandbox.expect("accepted", "double", "a.rs", &double(body), &[]);
    }
}

#[test]
fn whole_numbers_keep_all_64_bits() {
    let sandbox = Sandbox::new();
    let cases = [
        ("9223372036854775807", "9223372036854775807"),
        ("-9223372036854775807", "-9223372036854775807"),
    ];
    sandbox.problem("same", "function = 'same(x: i64) -> i64'", &cases);
    let exact = "return Object(BigInt(Math.sign(x)) * (2n ** 63n - 1n)).valueOf();";
    let plain: &[&str] = &["return x;"];
    solve(
        &sandbox,
        "same",
        "accepted",
        [plain, plain, plain, plain, plain, &[exact]],
    );
}

#[test]
fn a_compile_error_has_a_line_and_a_column_in_characters() {
    let sandbox = with_twice();
    for (ending, before, after) in [
        ("rs", "impl Solution { pub fn twice(n: i32) -> i32 {", "} }"),
        ("py", "def twice(n):", ""),
        ("cpp", "class Solution { public: int twice(int n) {", "} };"),
        ("java", "class Solution { int twice(int n) {", "} }"),
        ("go", "func twice(n int) int {", "}"),
        ("js", "function twice(n) {", "}"),
        ("ts", "function twice(n: number): number {", "}"),
    ] {
        if !has_language(ending) {
            continue;
        }
        let fault = if ["py", "js"].contains(&ending) {
            "? 1"
        } else {
            "nope"
        };
        let line = match ending {
            "py" => format!("\treturn ('') * {fault}"),
            _ => format!("\treturn /*é*/ {fault};"),
        };
        let column = line.split(fault).next().unwrap().chars().count() + 1;
        let file = format!("a.{ending}");
        let result = sandbox.expect(
            "compile_error",
            "twice",
            &file,
            &format!("{before}\n{line}\n{after}\n"),
            &[],
        );
        let found = &result["diagnostics"][0];
        let place = json!([
            found["file"],
            found["line"],
            found["column"],
            found["severity"]
        ]);
        assert_eq!(place, json!([file, 2, column, "error"]), "{result}");
        assert!(found["message"].as_str().unwrap().len() > 5 && result["message"].is_string());
    }
    let missing = sandbox.expect("compile_error", "twice", "a.rs", "fn other() {}", &[]);
    let found = &missing["diagnostics"][0];
    assert_eq!(json!([found["file"], found["line"]]), json!(["a.rs", null]));
}
