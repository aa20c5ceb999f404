use proptest::prelude::*;

use super::*;

fn source(name: &str, text: &str) -> Source {
    Source {
        name: name.into(),
        text: text.into(),
        path: None,
        shipped: false,
    }
}

fn imported(statement: &str, file: &str, code: &str) -> Imported {
    import(&source("statement", statement), &source(file, code))
        .unwrap_or_else(|error| panic!("{error}"))
}

/// The rules that `lines` become for a Rust function, and what is not understood.
fn rules(params: &str, task: &str, input: &str, lines: &str) -> (String, Vec<String>) {
    let manifest = imported(
        &format!("{task}\nExample 1:\nInput: {input}\nOutput: 0\nConstraints:\n{lines}"),
        "a.rs",
        &format!("pub fn f({params}) -> i32 {{}}"),
    )
    .manifest;
    (manifest.rules.join("; "), manifest.not_understood)
}

#[test]
fn stock_constraints_are_understood() {
    let (grid, tree) = ("grid: Vec<Vec<i32>>", "root: Option<Rc<RefCell<TreeNode>>>");
    let table = [
        (
            "a: Vec<i32>, k: i32",
            "",
            "a = [1], k = 1",
            "1 ≤ k ≤ a.length ≤ 5 * 104\n-231 <= a[i] <= 231 - 1",
            "1 <= k <= a.length <= 5 * 10^4; -2^31 <= a[i] <= 2^31 - 1",
        ),
        (
            grid,
            "An m x n grid.",
            "grid = [[1]]",
            "1 <= m, n <= 100\ngrid[i][j] is 0, 1, or 2.",
            "1 <= m, n <= 100; grid[i][j] in [0, 1, 2]; m == grid.length; n == grid[i].length",
        ),
        (
            grid,
            "",
            "grid = [[1]]",
            "n == grid.length == grid[i].length\ngrid[i][j] is either -1 or in the range [1, n2].",
            "n == grid.length == grid[i].length; -1 <= grid[i][j] <= n^2; grid[i][j] != 0",
        ),
        (
            "s: String, t: String",
            "",
            "s = \"a\", t = \"b\"",
            "s and t consist of only lowercase English letters, digits and ' '.",
            "chars(s) in \"a-z0-9 \"; chars(t) in \"a-z0-9 \"",
        ),
        (
            "s: String",
            "",
            "s = \"1\"",
            "s[i] is either '0' or '1'.",
            "chars(s) in \"01\"",
        ),
        (
            "s: String",
            "",
            "s = \"(\"",
            "s consists of parentheses only '()[]{}'.",
            "chars(s) in \"()[]{}\"",
        ),
        (
            "nums: Vec<i32>",
            "",
            "nums = [1]",
            "All the integers of nums are unique.\nnums is sorted in non-decreasing order.",
            "distinct(nums); sorted(nums)",
        ),
        (
            tree,
            "",
            "root = [1]",
            "The number of nodes in the tree is in the range [1, 10^4].\n0 <= Node.val <= 9\nAll Node.val are unique.",
            "1 <= root.length <= 10^4; 0 <= root[i] <= 9; distinct(root)",
        ),
        (
            "n: i32, edges: Vec<Vec<i32>>",
            "Here edges[i] = [ui, vi].",
            "n = 2, edges = [[0,1]]",
            "0 <= ui, vi < n\nui != vi\nAll the pairs (ui, vi) are distinct.",
            "0 <= edges[i][0], edges[i][1] < n; edges[i][0] != edges[i][1]; edges(edges, n, simple, directed); edges[i].length == 2",
        ),
        (
            "a: Vec<i32>",
            "",
            "a = [1,2]",
            "a.length == 2 * n\n1 <= n <= 7",
            "n == a.length / 2; a.length % 2 == 0; 1 <= n <= 7",
        ),
        (
            "a: Vec<i32>",
            "",
            "a = [1,1]",
            "a.length == n + 1\n1 <= a[i] <= n\na[i] != i + 5",
            "n == a.length - 1; 1 <= a[i] <= n; a[i] != i + 5",
        ),
        (
            "a: Vec<i32>",
            "",
            "a = [1,0]",
            "a is a permutation of all the numbers in the range [0, n - 1].\na[i] != i",
            "n == a.length; 0 <= a[i] < n; distinct(a); a[i] != i",
        ),
        (
            "a: Vec<i32>",
            "",
            "a = [1]",
            "1 <= a.length == n <= 9\na contains distinct values sorted in ascending order.",
            "1 <= a.length == n <= 9; sorted(a); distinct(a)",
        ),
        (
            "a: Vec<i32>",
            "Given an array a sorted in *ascending* order.",
            "a = [1]",
            "a[i] == 0 or 1\nThere can be repeats.",
            "a[i] in [0, 1]; sorted(a)",
        ),
        (
            tree,
            "You are given the root of a binary search tree.",
            "root = [2,1]",
            "0 <= Node.val <= 9",
            "0 <= root[i] <= 9; bst(root)",
        ),
        (
            "ways: Vec<Vec<i32>>",
            "",
            "ways = [[1],[1]]",
            "All the values of ways[i] are unique.",
            "distinct(ways[i])",
        ),
        (
            "w: Vec<String>",
            "",
            "w = [\"2\"]",
            "All w[i] have the same length.\nw[i] is 'x' or a digit from '1' to '8'.",
            "w[i].length == w[0].length; chars(w) in \"1-8x\"",
        ),
        (
            "n1: i32, n2: i32",
            "",
            "n1 = 1, n2 = 1",
            "1 <= n1, n2 <= 228",
            "1 <= n1, n2 <= 2^28",
        ),
        (
            "c: Vec<Vec<i32>>",
            "Here c[i] = [ai, bi].",
            "c = [[1,2],[3,4]]",
            "ai < ai+1\nai + 1 <= bi",
            "c[i][0] < c[i+1][0]; c[i][0] + 1 <= c[i][1]; c[i].length == 2",
        ),
        (
            "s: String",
            "",
            "s = \"a\"",
            "s consists of letters in the range 'a' to 'f'.",
            "chars(s) in \"a-f\"",
        ),
    ];
    for (params, task, input, lines, wanted) in table {
        assert_eq!(
            rules(params, task, input, lines),
            (wanted.to_owned(), Vec::new())
        );
    }
}

#[test]
fn what_is_not_understood_or_contradicts_an_example_is_kept_aside() {
    let (understood, rest) = rules(
        "a: Vec<i32>",
        "You are given an array a, sorted by its digits.",
        "a = [7]",
        "1 <= a.length <= 9\n0 <= a[i] <= 5\nNo value is a square.",
    );
    assert_eq!(understood, "1 <= a.length <= 9");
    assert_eq!(
        rest,
        [
            "0 <= a[i] <= 5",
            "No value is a square",
            "You are given an array a, sorted by its digits"
        ]
    );
}

#[test]
fn a_promise_is_never_dropped_or_swapped_for_a_weaker_rule() {
    let (graph, arrays) = (
        ("e: Vec<Vec<i32>>", "e = [[0,1,2]]"),
        ("a: Vec<i32>, b: Vec<i32>", "a = [1], b = [2]"),
    );
    let table = [
        (graph, "There is an undirected tree of n nodes", ""),
        (graph, "Given a weighted connected graph", ""),
        (
            arrays,
            "You have a set, which originally contains 1 to n",
            "",
        ),
        (
            arrays,
            "Every element appears four times except for two",
            "",
        ),
        (graph, "You are given non-overlapping ranges", ""),
        (graph, "The arrival times are sorted in rising order", ""),
        (
            graph,
            "Here e[i] = (u, v, cost)",
            "All pairs (u, v) are distinct",
        ),
        (arrays, "", "The values of a and b together are all unique"),
        (graph, "", "There can be at most one road between two towns"),
        (arrays, "", "The largest element in a is unique"),
    ];
    for ((params, input), task, line) in table {
        let (_, rest) = rules(params, task, input, line);
        assert!(
            rest.contains(&if line.is_empty() { task } else { line }.to_owned()),
            "{task} {line}: {rest:?}"
        );
    }
}

#[test]
fn the_usual_wording_of_a_structure_is_recognised() {
    let (grid, texts) = ("m: Vec<Vec<i32>>", "w: Vec<String>");
    let arrays = ("a: Vec<i32>, b: Vec<i32>", "a = [1], b = [1]");
    let table = [
        (
            (grid, "m = [[1,2],[3,4]]"),
            "Each row is sorted in non-decreasing order.",
            "",
            "sorted(m[i])",
        ),
        (
            (grid, "m = [[1],[3,4]]"),
            "",
            "m[i].length == m[i - 1].length + 1",
            "triangle(m)",
        ),
        (
            (grid, "m = [[1]]"),
            "",
            "0 <= arr[i][j] <= 1",
            "0 <= m[i][j] <= 1",
        ),
        (
            ("k: i32", "k = 100"),
            "",
            "1 <= k <= 27 - 1",
            "1 <= k <= 2^7 - 1",
        ),
        (
            ("k: i32", "k = 1"),
            "You may assume that you have an infinite number of coins.",
            "1 <= k <= 9",
            "k <= 9",
        ),
        (
            ("s: String", "s = \"10\""),
            "",
            "s[0] == '1'",
            r#"matches(s, ".{0}[1].*")"#,
        ),
        (
            ("s: String", "s = \"23:59\""),
            "",
            "s is in the format \"HH:MM\".",
            "matches(s, '([01]",
        ),
        (
            (texts, "w = [\"ab\", \"ab\"]"),
            "",
            "No letter occurs more than once in w[i].",
            "variety(w, each, times = 1)",
        ),
        (
            ("parent: Vec<i32>", "parent = [-1,0]"),
            "You are given a tree rooted at node 0.",
            "parent represents a valid tree.",
            "parents(parent)",
        ),
        (
            arrays,
            "",
            "1 <= a[i] <= 9\nb is a permutation of a.",
            "anagram(b, a)",
        ),
        (
            arrays,
            "",
            "1 <= b[i] <= 9\nEach a[i] is in b.",
            "within(a, b)",
        ),
        (
            ("a: Vec<i32>", "a = [1]"),
            "Given an array a, sort it in ascending order.",
            "1 <= a[i] <= 9",
            "a[i] <= 9",
        ),
    ];
    for ((params, input), task, lines, wanted) in table {
        let (understood, rest) = rules(params, task, input, lines);
        assert!(
            understood.contains(wanted) && rest.is_empty(),
            "{task} {lines}: {understood}, and not {rest:?}"
        );
    }
}

#[test]
fn a_python_int_is_wide_where_the_bounds_let_the_answer_grow() {
    let returned = |bound: &str| {
        let statement = format!(
            "Return the total cost.\nExample 1:\nInput: a = [1]\nOutput: 1\nConstraints:\n1 <= a[i] <= {bound}"
        );
        let code = "class Solution:\n    def f(self, a: List[int]) -> int:\n";
        let signature = imported(&statement, "a.py", code).manifest.signature;
        signature.entry().to_string()
    };
    assert_eq!(returned("10^9"), "f(a: Vec<i32>) -> i64");
    assert_eq!(returned("10^15"), "f(a: Vec<i64>) -> i64");
    assert_eq!(returned("100"), "f(a: Vec<i32>) -> i32");
}

#[test]
fn the_wording_decides_whose_order_is_free() {
    let table: [(&str, &[usize]); 8] = [
        ("Return *all the routes that end at a leaf*.", &[1]),
        ("Find all subsets that add up to n.", &[1, 2]),
        ("Return all the rows, sorted by length.", &[]),
        ("Return all the cells in spiral order.", &[]),
        ("Return the table after all the moves.", &[]),
        (
            "The integers in the lists may be returned in **any** order.",
            &[2],
        ),
        ("Return the groups of file paths in _any order_.", &[1, 2]),
        ("Return every permutation, in any order.", &[1]),
    ];
    for (task, depths) in table {
        let statement = format!("{task}\nExample 1:\nInput: n = 1\nOutput: [[1]]");
        let made = imported(&statement, "a.rs", "pub fn f(n: i32) -> Vec<Vec<i32>> {}");
        assert_eq!(made.manifest.comparison.any_order, depths, "{task}");
    }
}

#[test]
fn round_trips_and_arguments_that_name_a_node_are_refused_by_name() {
    let refusal = |statement, code| {
        import(&source("s", statement), &source("a.py", code))
            .err()
            .unwrap()
            .to_string()
    };
    let codec = "class Codec:\n    def encode(self, url: str) -> str:\n    def decode(self, url: str) -> str:\n";
    assert!(
        refusal(
            "Write encode and decode.\nExample 1:\nInput: url = \"a\"\nOutput: \"a\"",
            codec
        )
        .contains("round trips")
    );
    let code = "class Solution:\n    def depthOf(self, root: TreeNode, p: TreeNode) -> int:\n";
    assert!(
        refusal("Example 1:\nInput: root = [1,2], p = 2\nOutput: 1", code)
            .contains("`p` names one node")
    );
    let code = "class Solution:\n    def depthOf(self, root: TreeNode, k: int) -> int:\n";
    assert_eq!(
        imported(
            "Example 1:\nInput: k = 2, root = [1,2]\nOutput: 1",
            "a.py",
            code
        )
        .examples,
        1
    );
}

#[test]
fn tags_in_an_example_are_data() {
    let made = imported(
        "Example 1:\nInput: s = \"<p>*a*</p>\"\nOutput: 1",
        "a.rs",
        "pub fn f(s: String) -> i32 {}",
    );
    assert!(
        made.files[1].1.contains("<p>*a*</p>"),
        "{}",
        made.files[1].1
    );
}

#[test]
fn text_markdown_and_html_give_the_same_problem_in_every_language() {
    let statements = [
        "12. Pick Words\nMedium\nReturn them in any order.\nExample 1: Input: words = [\"a**b\",\"<\"], cap = 3 Output: [\"<\"] Explanation: Short.\nConstraints:\n1\u{a0}<= cap <= 109\nwords.length <= 50",
        "# 12. Pick Words\n\nReturn them in **any order**.\n\n**Example 1:**\n\n> **Input:** words = \\[\"a**b\",\"<\"\\], cap = 3\n> **Output:** `[\"<\"]`\n\n**Constraints:**\n\n*   `1 <= cap <= 10⁹`\n*   `words.length <= 50`",
        "<h1>12. Pick Words</h1><p>Return them in <b>any order</b>.</p><p><strong class=\"example\">Example 1:</strong></p><pre><strong>Input:</strong> words = [&quot;a**b&quot;,&quot;&lt;&quot;], cap = 3\n<strong>Output:</strong> [\"&lt;\"]</pre><p><strong>Constraints:</strong></p><ul><li><code>1 &lt;= cap &lt;= 10<sup>9</sup></code></li><li><code>words.length &lt;= 50</code></li></ul>",
    ];
    let starters = [
        (
            "a.rs",
            "impl Solution { pub fn fits(w: &str) -> bool { true } pub fn pick_words(w: Vec<String>, c: i32) -> Vec<String> { Self::fits(\"\"); w } }",
        ),
        (
            "a.py",
            "class Solution:\n    def pickWords(self, words: List[str], cap: int) -> List[str]:\n        ",
        ),
        (
            "a.cpp",
            "class Solution {\n bool fits(string& w) { return w[0] == '}'; }\npublic:\n    vector<string> pickWords(const vector<string>& words, int cap) {\n    }\n};",
        ),
        (
            "a.java",
            "class Solution {\n    public List<String> pickWords(String words[], int cap) {\n    }\n}",
        ),
    ];
    let whole = |statement, (file, code)| {
        let made = imported(statement, file, code);
        (
            made.folder,
            made.manifest.signature,
            made.manifest.rules,
            made.manifest.comparison.any_order,
            made.files[1].1.clone(),
        )
    };
    let first = whole(statements[0], starters[0]);
    assert_eq!(
        (first.0.as_str(), first.1.entry().to_string(), &first.3[..]),
        (
            "0012-pick-words",
            "pickWords(words: Vec<String>, cap: i32) -> Vec<String>".to_owned(),
            &[1][..]
        )
    );
    for (statement, starter) in statements
        .into_iter()
        .flat_map(|statement| starters.map(|starter| (statement, starter)))
    {
        assert_eq!(whole(statement, starter), first);
    }
}

#[test]
fn classes_prefixes_and_many_answers_are_recognised() {
    let class = "Build Meter.\nExample 1:\nInput\n[\"Meter\", \"addUp\",\n\"read\"]\n[[5], [2], []]\nOutput\n[null, null, 7]\nConstraints:\n0 <= n <= 9\nAt most 10^4 calls will be made.";
    let starters = [
        (
            "a.rs",
            "struct Meter {} impl Meter { fn new(n: i32) -> Self {} fn add_up(&self, n: i32) {} fn grow(&mut self, by: usize) {} fn read(&self) -> i32 {} }\n/** Used so. */",
        ),
        (
            "a.py",
            "class Meter:\n    def __init__(self, n: int):\n    def addUp(self, n: int) -> None:\n    def read(self) -> int:\n",
        ),
        (
            "a.java",
            "class Meter { class Node { Node() {} } public Meter(int n) {} public void addUp(int n) {} public int read() {} }",
        ),
    ];
    for (file, code) in starters {
        let manifest = imported(class, file, code).manifest;
        assert_eq!(
            manifest
                .signature
                .functions()
                .map(ToString::to_string)
                .collect::<Vec<_>>(),
            ["Meter(n: i32)", "addUp(n: i32)", "read() -> i32"]
        );
        assert_eq!(manifest.not_understood, [""; 0]);
    }
    let bag = "Bag's items() returns them in any order.\nExample 1:\nInput\n[\"Bag\", \"items\"]\n[[], []]\nOutput\n[null, []]";
    let bag = imported(
        bag,
        "a.py",
        "class Bag:\n    def items(self) -> List[int]:\n",
    )
    .manifest;
    assert!(bag.signature.is_class() && bag.comparison.any_order == [2]);
    let prefix = imported(
        "Example 1:\nInput: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]",
        "a.rs",
        "pub fn f(nums: &mut Vec<i32>) -> i32 {}",
    );
    assert!(
        prefix.manifest.to_toml().contains("prefix = \"nums\"")
            && prefix.files[1].1.contains("expected = [1,2]")
    );
    let explained = "Example 1:\nInput: nums = [1,1,2]\nOutput: 2\nExplanation: The first 2 elements should be [1,2].";
    assert_eq!(
        imported(explained, "a.rs", "pub fn f(nums: &mut Vec<i32>) -> i32 {}").files[1],
        prefix.files[1]
    );
    let needs_checker = |task: &str| {
        imported(
            &format!("{task}\nExample 1:\nInput: n = 1\nOutput: [1]"),
            "a.rs",
            "pub fn f(n: i32) -> Vec<i32> {}",
        )
        .manifest
        .comparison
        .checker
    };
    assert!(needs_checker("Here [2] is also a valid answer."));
    assert!(needs_checker(
        "If there are several answers, return any of them."
    ));
    assert!(needs_checker("Given n, return *any valid sequence*."));
    assert!(needs_checker("Find any row that adds up to n."));
    assert!(needs_checker("One possible answer is [1]."));
    assert!(needs_checker(
        "[2] would also be accepted as an answer, like others."
    ));
    assert!(!needs_checker(
        "If there is more than one possible answer, return the longest."
    ));
    assert!(!needs_checker(
        "If there are multiple answers, return the smallest. You may return the answer in any order."
    ));
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_constraint_line_is_a_rule_or_is_listed(line in r#"(nums|s|\[i\]|\.length| <= | is | or | in |either |'a'|105|\^|,|\(|All |unique|sorted|Node\.val|[0-9é"]){1,8}"#) {
        let (understood, rest) = rules("nums: Vec<i32>, s: String", "", "nums = [1], s = \"a\"", &format!("1 <= nums.length, s.length <= 9\n{line}"));
        prop_assert!(understood.starts_with("1 <= nums.length") && (understood.contains(';') || rest.len() == 1 || !line.contains(char::is_alphanumeric)));
    }
}
