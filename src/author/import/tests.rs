use proptest::prelude::*;

use super::*;

fn source(name: &str, text: &str) -> Source {
    Source { name: name.into(), text: text.into(), path: None, shipped: false }
}

fn imported(statement: &str, file: &str, code: &str) -> Imported {
    import(&source("statement", statement), &source(file, code)).unwrap_or_else(|error| panic!("{error}"))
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
        ("s: String", "", "s = \"1\"", "s[i] is either '0' or '1'.", "chars(s) in \"01\""),
        ("s: String", "", "s = \"(\"", "s consists of parentheses only '()[]{}'.", "chars(s) in \"()[]{}\""),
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
            "0 <= edges[i][0], edges[i][1] < n; edges[i][0] != edges[i][1]; distinct(edges); edges[i].length == 2",
        ),
    ];
    for (params, task, input, lines, wanted) in table {
        assert_eq!(rules(params, task, input, lines), (wanted.to_owned(), Vec::new()));
    }
}

#[test]
fn what_is_not_understood_or_contradicts_an_example_is_kept_aside() {
    let (understood, rest) = rules(
        "a: Vec<i32>",
        "You are given a sorted array a.",
        "a = [7]",
        "1 <= a.length <= 9\n0 <= a[i] <= 5\nThe answer fits in 32 bits.",
    );
    assert_eq!(
        (understood.as_str(), rest),
        (
            "1 <= a.length <= 9",
            ["0 <= a[i] <= 5", "The answer fits in 32 bits", "You are given a sorted array a"]
                .map(String::from)
                .to_vec()
        )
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
        ("a.py", "class Solution:\n    def pickWords(self, words: List[str], cap: int) -> List[str]:\n        "),
        (
            "a.cpp",
            "class Solution {\n bool fits(string& w) { return w[0] == '}'; }\npublic:\n    vector<string> pickWords(const vector<string>& words, int cap) {\n    }\n};",
        ),
        ("a.java", "class Solution {\n    public List<String> pickWords(String words[], int cap) {\n    }\n}"),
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
        ("0012-pick-words", "pickWords(words: Vec<String>, cap: i32) -> Vec<String>".to_owned(), &[1][..])
    );
    for (statement, starter) in
        statements.into_iter().flat_map(|statement| starters.map(|starter| (statement, starter)))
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
            manifest.signature.functions().map(ToString::to_string).collect::<Vec<_>>(),
            ["Meter(n: i32)", "addUp(n: i32)", "read() -> i32"]
        );
        assert_eq!(manifest.not_understood, [""; 0]);
    }
    let prefix = imported(
        "Example 1:\nInput: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]",
        "a.rs",
        "pub fn f(nums: &mut Vec<i32>) -> i32 {}",
    );
    assert!(prefix.manifest.to_toml().contains("prefix = \"nums\"") && prefix.files[1].1.contains("expected = [1,2]"));
    let needs_checker = |task: &str| {
        imported(&format!("{task}\nExample 1:\nInput: n = 1\nOutput: [1]"), "a.rs", "pub fn f(n: i32) -> Vec<i32> {}")
            .manifest
            .comparison
            .checker
    };
    assert!(needs_checker("Here [2] is also a valid answer."));
    assert!(needs_checker("If there are several answers, return any of them."));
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
