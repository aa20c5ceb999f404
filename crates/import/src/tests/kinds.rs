use super::{LooseFiles, imported, source};
use crate::checkers::Checker;
use crate::import;
use floodmark_model::problem::manifest::from_text;

fn solution(declaration: &str) -> String {
    format!("class Solution {{\npublic:\n    {declaration} {{}}\n}};")
}

fn statement(input: &str, output: &str) -> String {
    format!("Example 1:\nInput: {input}\nOutput: {output}")
}

#[test]
fn fields_that_are_not_parameters_become_a_call() {
    let nary = "/* class Node { int val; vector<Node*> children; }; */\n";
    let next = "/* class Node { int val; Node* left; Node* right; Node* next; }; */\n";
    let table = [
        (
            nary.to_owned() + &solution("int widest(Node* root)"),
            ("root = [1,null,2,3]", "2"),
            ["nary_tree(root)", "root: Vec<Option<i32>>", "expected = 2"],
        ),
        (
            next.to_owned() + &solution("Node* thread(Node* root)"),
            ("root = [1,2]", "[1,#,2,#]"),
            ["next_tree(root)", "answer = \"next_tree\"", "[1,null,2,null]"],
        ),
        (
            solution("bool loops(ListNode* head)"),
            ("head = [4,5], pos = 1", "true"),
            ["cycle(head, pos)", "-> bool", "expected = true"],
        ),
        (
            solution("ListNode* loop(ListNode* head)"),
            ("head = [4,5], pos = 1", "the second node"),
            ["its index in `head`", "index(head)", "expected = 1"],
        ),
        (
            solution("void drop(ListNode* node)"),
            ("head = [4,5], node = 4", "[5]"),
            ["inside(head, node)", "in_place = \"head\"", "member(node, head)"],
        ),
        (
            solution("ListNode* meet(ListNode* x, ListNode* y)"),
            ("v = 0, a = [4], b = [5], i = 1, j = 1", "They never do"),
            ["joined(b, j, a, i)", "shared_tail(a, i, b, j, v)", "expected = -1"],
        ),
        (
            solution("TreeNode* pair(TreeNode* one, TreeNode* other, TreeNode* p)"),
            ("tree = [1,2], p = 2", "2"),
            ["other = twin(tree)", "answer = \"node(other)\"", "distinct(tree)"],
        ),
        (
            solution("int above(TreeNode* root, TreeNode* p, int k)"),
            ("root = [1,2], p = 2, k = 1", "1"),
            ["p = node(root, p)", "p: i32, k: i32", "member(p, root)"],
        ),
        (
            "class Codec {\npublic:\nstring serialize(TreeNode* root) {}\nTreeNode* deserialize(string data) {}\n};".to_owned(),
            ("root = [1,2]", "[1,2]"),
            ["round_trip", "Codec(root: TreeNode) -> TreeNode", "\"deserialize\""],
        ),
    ];
    for (code, (input, output), parts) in table {
        let made = imported(&statement(input, output), "a.cpp", &code);
        let manifest = made.manifest.to_toml();
        from_text(&manifest).unwrap_or_else(|error| panic!("{error}"));
        let written = manifest + &made.files[0].1 + &made.files[1].1;
        assert!(parts.iter().all(|it| written.contains(it)), "{written}");
    }
}

#[test]
fn a_python_starter_says_what_its_node_is_in_a_docstring() {
    let code = "\"\"\"\nclass Node:\n    def __init__(self, val=None, children=None):\n        pass\n\"\"\"\n\
                class Solution:\n    def widest(self, root: 'Node') -> int:\n";
    let text = statement("root = [1,null,2]", "1")
        + "\nConstraints:\n0 <= Node.val <= 9\nThe depth of the n-ary tree is at most 50.";
    let rules = imported(&text, "a.py", code).manifest.rules;
    assert_eq!(rules, ["0 <= root[i] <= 9", "nary_tree(root, depth = 50)"]);
}

#[test]
fn a_nested_list_is_read_from_the_starter_of_any_language() {
    let text = statement("x = [1,[2]]", "3")
        + "\nConstraints:\n1 <= x.length <= 9\nThe integers in the nested list are in the range [-10^3, 10^3].\n\
           The maximum depth of any integer is at most 20.";
    for (file, code) in [
        (
            "a.py",
            "class Solution:\n    def total(self, x: List[NestedInteger]) -> int:\n",
        ),
        ("a.cpp", &solution("int total(vector<NestedInteger>& x)")),
        (
            "a.java",
            "class Solution { public int total(List<NestedInteger> x) {} }",
        ),
        ("a.go", "func total(x []*NestedInteger) int {}"),
        ("a.ts", "function total(x: NestedInteger[]): number {}"),
        (
            "a.rs",
            "impl Solution { pub fn total(x: Vec<NestedInteger>) -> i32 {} }",
        ),
    ] {
        let manifest = imported(&text, file, code).manifest;
        assert_eq!(
            manifest.signature.entry().to_string(),
            "total(x: NestedList) -> i32",
            "{file}"
        );
        assert_eq!(
            manifest.rules[1],
            "nested(x, least = -10^3, most = 10^3, depth = 20)"
        );
        assert_eq!(manifest.not_understood, [""; 0]);
        from_text(&manifest.to_toml()).unwrap();
    }
}

#[test]
fn objects_iterators_and_a_strings_round_trip_become_a_call() {
    let table = [
        (
            "class Solution:\n    def gaps(self, x: '[[Interval]]') -> '[Interval]':\n",
            ("x = [[[1,2]],[[4,5]]]", "[[2,4]]"),
            [
                "x: Vec<Vec<Vec<i32>>>",
                "x = intervals(x)",
                "answer = \"intervals\"",
            ],
        ),
        (
            "class Solution:\n    def clash(self, x: List[Interval]) -> bool:\n",
            ("x = [[1,2]]", "false"),
            ["x: Vec<Vec<i32>>", "x = intervals(x)", "-> bool"],
        ),
        (
            "class Solution:\n    def parse(self, s: str) -> NestedInteger:\n",
            ("s = \"7\"", "7"),
            ["-> NestedList", "nested_integer", "expected = 7"],
        ),
        (
            "class Flat:\n    def __init__(self, x: [NestedInteger]):\n    def next(self) -> int:\n    def hasNext(self) -> bool:\n",
            ("x = [1,[2]]", "[1,2]"),
            [
                "Flat(x: NestedList) -> Vec<i32>",
                "x = nested_list(x)",
                "iterator = ",
            ],
        ),
        (
            "class Codec:\n    def encode(self, url: str) -> str:\n    def decode(self, url: str) -> str:\n",
            ("url = \"a\"", "\"a\""),
            [
                "Codec(url: String) -> String",
                "round_trip = ",
                "\"decode\"",
            ],
        ),
    ];
    for (code, (input, output), parts) in table {
        let made = imported(&statement(input, output), "a.py", code);
        let manifest = made.manifest.to_toml();
        from_text(&manifest).unwrap_or_else(|error| panic!("{error}"));
        let written = manifest + &made.files[1].1;
        assert!(parts.iter().all(|it| written.contains(it)), "{written}");
    }
}

#[test]
fn an_iterator_is_not_taken_for_an_array() {
    let text =
        "Wrap an existing iterator.\n".to_owned() + &statement("[\"Wrap\"] [[[1]]]", "[null]");
    let code = "class Wrap {\npublic:\nWrap(vector<int>& nums) {}\nint next() {}\n};";
    let refusal = import(
        &LooseFiles::default(),
        &source("s", &text),
        &source("a.cpp", code),
    )
    .err();
    assert!(refusal.unwrap().to_string().contains("pass an iterator"));
}

#[test]
fn a_checker_is_for_one_title_and_one_function_and_keeps_only_what_it_names() {
    let made = |title: &str, params: &str| {
        let text = format!(
            "922. {title}\nArrange them.\n{}\nConstraints:\n2 <= nums.length <= 9\n\
             Half of the integers in nums are even.\nOne of them is lucky.",
            statement("[1,2]", "[2,1]")
        );
        let code = format!("pub fn sort_array_by_parity_ii({params}) -> Vec<i32> {{}}");
        imported(&text, "a.rs", &code)
    };
    let title = "Sort Array By Parity II";
    assert!(
        Checker::find(
            &super::checkout(),
            &made("Sort Some More", "nums: Vec<i32>")
        )
        .is_none()
    );
    assert!(Checker::find(&super::checkout(), &made(title, "values: Vec<i32>")).is_none());
    let mut known = made(title, "nums: Vec<i64>");
    Checker::find(&super::checkout(), &known)
        .unwrap()
        .add_to(&mut known);
    assert_eq!(known.manifest.not_understood, ["One of them is lucky"]);
    assert!(known.manifest.comparison.checker);
    assert!(known.files.iter().any(|(name, _)| name == "setter.py"));
}
