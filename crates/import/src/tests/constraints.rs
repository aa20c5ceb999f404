use proptest::prelude::*;

use super::imported;

/// The rules that `lines` become for a Rust function, and what is not understood.
pub(super) fn rules(params: &str, task: &str, input: &str, lines: &str) -> (String, Vec<String>) {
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
            "0 <= edges[i][0], edges[i][1] < n; edges[i][0] != edges[i][1]; edges(edges, n, simple); edges[i].length == 2",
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
            "permutation(a); n == a.length; a[i] != i",
        ),
        (
            "a: Vec<i32>",
            "",
            "a = [1]",
            "1 <= a.length == n <= 9\na contains distinct values sorted in ascending order.",
            "1 <= a.length == n <= 9; distinct(a); sorted(a)",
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
            "w[i].length == w[0].length; chars(w) in \"x1-8\"",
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
        (graph, "You are given non-overlapping rectangles", ""),
        (graph, "The arrival times are sorted in rising order", ""),
        (
            graph,
            "Here e[i] = (u, v, cost)",
            "All pairs (u, cost) are distinct",
        ),
        (arrays, "", "The sums of a and b are all unique"),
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
fn each_form_of_a_query_gets_its_own_bounds() {
    let read = |lines: &str| {
        let forms =
            "queries[i].length == 2 or 3\nqueries[i] == [1, l, r] or,\nqueries[i] == [2, x]";
        let (params, input) = (
            "n: i32, queries: Vec<Vec<i32>>",
            "n = 3, queries = [[1,0,2],[2,1]]",
        );
        rules(params, "", input, &format!("1 <= n <= 9\n{forms}\n{lines}"))
    };
    let (understood, rest) = read("0 <= l, x < n\nl <= r < n");
    for rule in [
        "tagged(queries)",
        "if queries[i][0] == 2: queries[i].length == 2",
        "if queries[i][0] == 1: 0 <= queries[i][1] < n",
        "if queries[i][0] == 2: 0 <= queries[i][1] < n",
        "if queries[i][0] == 1: queries[i][1] <= queries[i][2] < n",
    ] {
        assert!(
            understood.contains(rule) && rest.is_empty(),
            "{understood} {rest:?}"
        );
    }
    assert_eq!(read("0 <= l <= r < n").1, ["(no bounds on x were found)"]);
}

#[test]
fn loose_names_and_quantifiers_are_read() {
    let array = ("cost: Vec<i32>", "cost = [0,1]");
    let rows = ("n: i32, edges: Vec<Vec<i32>>", "n = 2, edges = [[0,1,5]]");
    let graph = "An undirected graph, where edges[i] = [u, v, w].";
    let table = [
        (array, "", "0 <= costi <= 9", "0 <= cost[i] <= 9"),
        (
            array,
            "",
            "For all 1 <= i < n:\n0 <= cost[i] <= i",
            "if i > 0: 0 <= cost[i] <= i",
        ),
        (
            array,
            "",
            "0 <= cost[i] <= i for i in [1, n - 1]",
            "if i > 0: 0 <= cost[i] <= i",
        ),
        (
            array,
            "Return a copy such that:\nIts halves are sorted in some order.",
            "0 <= cost[i]",
            "cost[i]",
        ),
        (
            ("minSize: i32", "minSize = 1"),
            "",
            "1 <= minSize <= min(3, 4)",
            "min(3, 4)",
        ),
        (
            ("endTime: i32", "endTime = 1"),
            "",
            "1 <= end <= 9",
            "1 <= endTime <= 9",
        ),
        (
            ("s: String", "s = \"a\""),
            "",
            "s is guaranteed to be palindromic.",
            "palindrome(s)",
        ),
        (
            ("s: String", "s = \"a\""),
            "",
            "s consists of letters between 'a' and 'f'.",
            "in \"a-f\"",
        ),
        (
            ("s: String", "s = \"1\""),
            "",
            "s consists of digits from '1' to '9'.",
            "in \"1-9\"",
        ),
        (
            ("cells: Vec<Vec<i32>>", "cells = [[0,1,5]]"),
            "Here cells[i] = [x, y, height].",
            "0 <= x, y, height <= 9\nAll the (x, y) are distinct.",
            "distinct_pairs(cells)",
        ),
        (
            ("weight: Vec<i32>", "weight = [1]"),
            "",
            "1 <= weight[i] <= 9",
            "1 <= weight[i] <= 9",
        ),
        (
            ("a: Vec<i32>, k: i32", "a = [1], k = 1"),
            "",
            "1 <= a[i] <= 9\n1 <= k <= n",
            "n == a.length",
        ),
        (
            ("at: Vec<Vec<i32>>", "at = [[1,2]]"),
            "",
            "1 <= at[i][0], at[i][1] <= 9",
            "at[i].length == 2",
        ),
        (
            ("a: i32, b: i32", "a = 1, b = 2"),
            "You are given two distinct integers a and b.",
            "1 <= a, b <= 9",
            "a != b",
        ),
        (
            rows,
            graph,
            "1 <= n <= 9\nThere are no repeated edges.\nEach node has at most two neighbors.",
            "edges(edges, n, simple, degree = 2)",
        ),
    ];
    for ((params, input), task, lines, wanted) in table {
        let (understood, rest) = rules(params, task, input, lines);
        assert!(
            understood.contains(wanted) && rest.is_empty(),
            "{lines}: {understood}, and not {rest:?}"
        );
    }
}

#[test]
fn the_cells_of_a_grid_of_strings_are_not_counted_as_its_rows() {
    let line = "There are at most 3 'L' cells in the grid";
    let (_, rest) = rules(
        "room: Vec<String>",
        "",
        "room = [\"LL\"]",
        &format!("1 <= room.length <= 9\n{line}"),
    );
    assert_eq!(rest, [line]);
}

#[test]
fn an_increasing_array_has_no_repeats_unless_an_example_does() {
    let read = |input, order| {
        let line = format!("a is sorted in {order} order.");
        rules("a: Vec<i32>", "", input, &line).0
    };
    assert_eq!(read("a = [1,2]", "increasing"), "sorted(a); distinct(a)");
    assert_eq!(read("a = [1,1]", "increasing"), "sorted(a)");
    assert_eq!(read("a = [1,2]", "non-decreasing"), "sorted(a)");
}

#[test]
fn arrays_of_different_lengths_share_no_index() {
    let read = |lines| {
        let (params, input) = ("a: Vec<String>, b: Vec<String>", r#"a = ["x"], b = ["y"]"#);
        rules(params, "", input, lines).0
    };
    assert_eq!(
        read("n == a[i].length == b[i].length"),
        "n == a[i].length; n == b[i].length"
    );
    assert_eq!(
        read("a[i].length == a[0].length\nb[i].length <= a[i].length"),
        "a[i].length == a[0].length; b[i].length <= a[0].length"
    );
    assert_eq!(
        read("a.length == b.length\nb[i].length <= a[i].length"),
        "a.length == b.length; b[i].length <= a[i].length"
    );
}

proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2814),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_constraint_line_is_a_rule_or_is_listed(line in r#"(nums|s|\[i\]|\.length| <= | is | or | in |either |'a'|105|\^|,|\(|All |unique|sorted|Node\.val|[0-9é"]){1,8}"#) {
        let (understood, rest) = rules("nums: Vec<i32>, s: String", "", "nums = [1], s = \"a\"", &format!("1 <= nums.length, s.length <= 9\n{line}"));
        prop_assert!(understood.starts_with("1 <= nums.length") && (understood.contains(';') || rest.len() == 1 || !line.contains(char::is_alphanumeric)));
    }
}
