//! Promises in words that no recorded statement uses.

use super::constraints::rules;
use super::{LooseFiles, import, source};
use floodmark_model::catalogue::READINGS;

/// Parameters, an example, and constraints that bound them.
pub(super) type Setting = [&'static str; 3];

pub(super) const ARRAY: Setting = ["nums: Vec<i32>", "nums = [1,2,4]", "0 <= nums[i] <= 9"];
pub(super) const TWO_ARRAYS: Setting = [
    "a: Vec<i32>, b: Vec<i32>",
    "a = [2], b = [3,2]",
    "0 <= a[i], b[i] <= 9",
];
pub(super) const GRID: Setting = [
    "grid: Vec<Vec<i32>>",
    "grid = [[1,4,5],[2,6,7]]",
    "0 <= grid[i][j] <= 9",
];
pub(super) const TEXT: Setting = ["s: String", r#"s = "ab ba""#, "1 <= s.length <= 9"];
const GRAPH: Setting = [
    "n: i32, edges: Vec<Vec<i32>>",
    "n = 3, edges = [[0,1],[1,2]]",
    "1 <= n <= 9\n0 <= edges[i][j] < n",
];

/// The rules that a sentence adds, among the constraints or in the task, and what is not understood.
pub(super) fn added(
    [params, input, bounds]: Setting,
    task: &str,
    line: &str,
) -> (String, Vec<String>) {
    let (before, _) = rules(params, "", input, bounds);
    let (after, rest) = rules(params, task, input, &format!("{bounds}\n{line}"));
    let new = after
        .split("; ")
        .filter(|it| !before.split("; ").any(|old| old == *it));
    (Vec::from_iter(new).join("; "), rest)
}

#[test]
fn a_promise_is_read_from_its_words_wherever_it_stands() {
    let table = [
        (
            GRAPH,
            "The input is generated such that edges represents a valid tree.",
            "edges(edges, n, tree)",
        ),
        (
            GRAPH,
            "The graph is undirected, and there are no repeated edges.",
            "edges(edges, n, simple)",
        ),
        (
            GRAPH,
            "The graph is connected and has no cycles.",
            "edges(edges, n, tree)",
        ),
        (
            GRID,
            "Each row of grid is sorted in non-decreasing order.",
            "sorted(grid[i])",
        ),
        (GRID, "The columns never decrease.", "sorted_columns(grid)"),
        (
            TEXT,
            "Words are separated by a single space.",
            "words(s, single)",
        ),
        (
            TEXT,
            "The string reads the same backwards.",
            "palindrome(s)",
        ),
        (ARRAY, "No value shows up twice.", "distinct(nums)"),
        (
            ARRAY,
            "nums is a sorted list of distinct integers.",
            "sorted(nums); distinct(nums)",
        ),
        (
            TWO_ARRAYS,
            "a is sorted and b is decreasing.",
            "sorted(a); descending(b)",
        ),
        (
            TWO_ARRAYS,
            "You may assume that b contains every element of a.",
            "within(a, b)",
        ),
        (ARRAY, "The array is not necessarily sorted.", ""),
    ];
    for (setting, sentence, wanted) in table {
        let wanted = (wanted.to_owned(), Vec::new());
        assert_eq!(added(setting, "", sentence), wanted, "{sentence}");
        assert_eq!(
            added(setting, sentence, ""),
            wanted,
            "in the task: {sentence}"
        );
    }
}

#[test]
fn a_word_that_changes_the_meaning_is_never_passed_over() {
    let table = [
        (ARRAY, "The even values are distinct"),
        (ARRAY, "nums is not sorted in descending order"),
        (ARRAY, "nums is sorted or distinct"),
        (ARRAY, "nums contains a positive number"),
        (ARRAY, "Some values are distinct"),
        (ARRAY, "The sums of the values are distinct"),
        (ARRAY, "It is always possible"),
        (GRID, "The first row is sorted"),
        (GRID, "The columns are distinct"),
        (TEXT, "The words in s are distinct"),
        (TWO_ARRAYS, "a is sorted by b"),
        (TWO_ARRAYS, "The array is sorted"),
        (TWO_ARRAYS, "The sum of a and b is even"),
        (GRAPH, "Every node is connected to every other node"),
    ];
    for (setting, sentence) in table {
        assert_eq!(
            added(setting, "", sentence),
            (String::new(), vec![sentence.to_owned()])
        );
    }
}

#[test]
fn the_conditions_of_a_definition_are_no_promises() {
    let task = "An array is good when:\nThe values are distinct.";
    assert_eq!(added(ARRAY, task, ""), (String::new(), Vec::new()));
}

#[test]
fn only_a_paste_is_taken_to_have_lost_its_powers() {
    let read = |text: &str| rules("n: i32", text, "n = 1", "1 <= n <= 216").0;
    assert_eq!(read("Count."), "1 <= n <= 2^16");
    assert_eq!(read("<p>Count.</p>"), "1 <= n <= 216");
}

#[test]
fn a_problems_own_file_reads_what_the_general_reader_cannot() {
    let statement = "7. Snake\nExample 1:\nInput: a = [0,1]\nOutput: 1\nConstraints:\n0 <= a[i] <= 1\nThe snake starts on grass.\nIt is hungry.";
    let read = |file: &str| {
        let mut catalogue = LooseFiles::default();
        catalogue.insert(READINGS, "snake.toml", file);
        let starter = source("a.rs", "pub fn f(a: Vec<i32>) -> i32 {}");
        let made = import(&catalogue, &source("s", statement), &starter).unwrap();
        (made.manifest.rules, made.manifest.not_understood)
    };
    let (rules, rest) =
        read("'snake starts' = ['a[0] == 0']\nhungry = []\n'no longer said' = ['a[1] == 1']");
    assert_eq!(rules, ["0 <= a[i] <= 1", "a[0] == 0"]);
    assert_eq!(rest, [""; 0]);

    let (_, rest) = read("'snake starts' = ['a[0] == 1']");
    assert_eq!(rest, ["It is hungry", "The snake starts on grass"]);
}
