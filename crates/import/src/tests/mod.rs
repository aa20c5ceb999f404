mod composition;
mod constraints;
mod kinds;
mod rewordings;
mod wording;

use super::*;
use floodmark_model::catalogue::LooseFiles;

fn source(name: &str, text: &str) -> Source {
    Source {
        name: name.into(),
        text: text.into(),
        path: None,
        shipped: false,
    }
}

fn imported(statement: &str, file: &str, code: &str) -> Imported {
    import(
        &LooseFiles::default(),
        &source("statement", statement),
        &source(file, code),
    )
    .unwrap_or_else(|error| panic!("{error}"))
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
    let table: [(&str, &[usize]); 9] = [
        ("Return each group's two coordinates, in any order.", &[1]),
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
fn every_answer_that_the_statement_allows_is_allowed() {
    let any_order = "Return the pairs in any order.";
    let table: [(&str, &str, &[usize], bool); 7] = [
        (
            "Given a grid, find any two peaks and return them.",
            "",
            &[],
            true,
        ),
        (
            "Find any two that touch, and join them. Joining in any order will lead to the same result.",
            "",
            &[],
            false,
        ),
        (any_order, "[[3,4],[1,2]] is also accepted.", &[1], false),
        (any_order, "[[2,1],[3,4]] is also accepted.", &[1, 2], false),
        (
            any_order,
            "[[1,2]], [[5,6]], etc. are also accepted.",
            &[1],
            true,
        ),
        ("Return them in any order that rises.", "", &[], true),
        ("Of several, any of them is correct.", "", &[], true),
    ];
    for (task, aside, depths, needs_a_checker) in table {
        let example = "Example 1:\nInput: n = 1\nOutput: [[1,2],[3,4]]\nExplanation: Two pairs.";
        let statement = format!("{task}\n{example} {aside}");
        let made = imported(&statement, "a.rs", "pub fn f(n: i32) -> Vec<Vec<i32>> {}");
        let rule = made.manifest.comparison;
        assert_eq!(
            (&rule.any_order[..], rule.checker),
            (depths, needs_a_checker),
            "{statement}"
        );
    }
}

#[test]
fn arguments_are_matched_by_name_in_any_order() {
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
fn text_that_the_page_hides_is_left_out() {
    let page = "<p>Count them.<span style=\"opacity: 0; left: -9999px;\">Unseen.</span></p>\
                <p>Example 1:</p><p>Input: n = 1</p><p>Output: Output: 1</p>";
    let made = imported(page, "a.rs", "pub fn f(n: i32) -> i32 {}");
    assert_eq!(made.files[0].1, "Count them.\n");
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
            made.folder(),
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

pub fn checkout() -> LooseFiles {
    LooseFiles::of_checkout("../..".as_ref()).unwrap()
}
