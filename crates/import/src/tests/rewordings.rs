//! Each kind of promise in several wordings, and the sentences that only look like one.

use super::composition::{ARRAY, GRID, Setting, TEXT, TWO_ARRAYS, added};
use super::imported;

const WORD: Setting = ["s: String", r#"s = "ab""#, "1 <= s.length <= 9"];
const DIGITS: Setting = ["s: String", r#"s = "12""#, "1 <= s.length <= 9"];
const LINES: Setting = [
    "lines: Vec<String>",
    r#"lines = ["a b", "c"]"#,
    "1 <= lines.length <= 9",
];
const TWO_LISTS: Setting = [
    "good: Vec<String>, bad: Vec<String>",
    r#"good = ["a"], bad = ["b"]"#,
    "1 <= good.length, bad.length <= 9",
];
const TWO_NUMBERS: Setting = ["num: i32, k: i32", "num = 240, k = 2", "1 <= num, k <= 999"];
const TREE: Setting = [
    "root: Option<Rc<RefCell<TreeNode>>>",
    "root = [2,1,3]",
    "1 <= root.length <= 9",
];
const ROWS: Setting = [
    "shops: Vec<Vec<i32>>",
    "shops = [[1,5,5],[2,5,5]]",
    "shops[i] = [idi, ratingi, pricei]\n1 <= idi, ratingi, pricei <= 9",
];

fn assert_read(table: &[(Setting, &str, &str)]) {
    let misses = table.iter().filter_map(|(setting, sentence, wanted)| {
        let read = added(*setting, "", sentence);
        (read != (wanted.to_string(), Vec::new())).then_some((sentence, read))
    });
    assert_eq!(Vec::from_iter(misses), []);
}

#[test]
fn an_alphabet_has_one_spelling_however_it_is_said() {
    let lowercase = [
        "s has small letters alone, a to z",
        "There are only lowercase letters in s",
        "Lowercase letters are all you will see in s",
        "s has nothing in it but lowercase letters",
        "s holds no character that isn't a lowercase letter",
        "s relies on lowercase letters only",
        "s is a string where every character is lowercase",
        "s has letters only, and no capitals",
    ];
    assert_read(&lowercase.map(|it| (WORD, it, r#"chars(s) in "a-z""#)));
    assert_read(&[
        (
            WORD,
            "s is digits, capitals and small letters",
            r#"chars(s) in "a-zA-Z0-9""#,
        ),
        (
            WORD,
            "Hyphens, colons and small letters are the only things in s",
            r#"chars(s) in "a-z:-""#,
        ),
        (
            WORD,
            "Apart from dots, s is lowercase letters",
            r#"chars(s) in "a-z.""#,
        ),
        (
            WORD,
            "s is lowercase letters other than 'z'",
            r#"chars(s) in "a-y""#,
        ),
        (
            WORD,
            "s uses the first five letters, a through e",
            r#"chars(s) in "a-e""#,
        ),
        (WORD, "s is lowercase hex", r#"chars(s) in "a-f0-9""#),
        (DIGITS, "s has no non-digits", r#"chars(s) in "0-9""#),
        (DIGITS, "s is digits, with no zeros", r#"chars(s) in "1-9""#),
        (
            LINES,
            "Each verse in lines is small letters and blanks",
            r#"chars(lines) in "a-z ""#,
        ),
    ]);
}

#[test]
fn a_total_is_of_all_and_a_bound_keeps_its_own_measure() {
    let total = "sum(lines[i].length) <= 50";
    assert_read(&[
        (
            LINES,
            "Taken together, the lines are at most 50 characters long",
            total,
        ),
        (
            LINES,
            "The lines have 50 characters or fewer in total",
            total,
        ),
        (
            LINES,
            "Added up, the lengths of the lines come to no more than 50",
            total,
        ),
        (
            LINES,
            "Each line has at most 50 characters in total",
            "lines[i].length <= 50",
        ),
        (
            TWO_NUMBERS,
            "k never exceeds the number of digits of num",
            "k <= digits(num)",
        ),
    ]);
}

#[test]
fn repeats_are_ruled_out_among_the_right_things() {
    assert_read(&[
        (
            TWO_LISTS,
            "good and bad have no strings in common",
            "apart(good, bad)",
        ),
        (
            ARRAY,
            "A number never turns up two or more times",
            "distinct(nums)",
        ),
        (
            ARRAY,
            "nums never offers the same value twice",
            "distinct(nums)",
        ),
        (LINES, "No two lines have the same value", "distinct(lines)"),
        (GRID, "grid has no repeats", "distinct(grid[i][j])"),
        (ROWS, "No two shops share an id", "distinct(shops[i][0])"),
    ]);
}

#[test]
fn at_least_one_and_its_denials_are_told_apart() {
    assert_read(&[
        (WORD, "There's an 'a' somewhere in s", "1 <= count(s, 'a')"),
        (GRID, "grid has one or more 4s", "1 <= count(grid, 4)"),
        (ARRAY, "At least one value is 3 or more", "3 <= max(nums)"),
        (
            ARRAY,
            "No value is below 1 or above 8",
            "1 <= nums[i]; nums[i] <= 8",
        ),
        (
            TWO_ARRAYS,
            "a has no repeats, and neither does b",
            "distinct(a); distinct(b)",
        ),
        (
            ARRAY,
            "nums is ascending, so a scan will do",
            "sorted(nums)",
        ),
    ]);
}

#[test]
fn calls_are_counted_in_any_words() {
    for sentence in [
        "put and get are invoked 50 times or fewer between them",
        "The two methods get no more than 50 calls overall",
        "get is called at least once and at most 50 times",
    ] {
        let statement = format!(
            "Example 1:\nInput\n[\"Box\", \"put\", \"get\"]\n[[], [1], []]\nOutput\n[null, null, 1]\nConstraints:\n0 <= x <= 9\n{sentence}"
        );
        let code = "class Box:\n    def put(self, x: int) -> None:\n    def get(self) -> int:\n";
        let rules = imported(&statement, "a.py", code).manifest.rules;
        assert_eq!(rules, ["0 <= x <= 9", "1 <= calls <= 50"], "{sentence}");
    }
}

/// The examples keep the simpler rule that each of these resembles, so only the words can refuse it.
#[test]
fn a_sentence_that_only_resembles_a_rule_is_listed() {
    let table = [
        (TREE, "The root values are all different"),
        (TREE, "The root is at most 3"),
        (ARRAY, "The maximum of nums occurs once"),
        (ARRAY, "At least one value is unique"),
        (ARRAY, "Adjacent values have different signs"),
        (ARRAY, "nums is positive, so long as it is short"),
        (ARRAY, "You cannot use the same element twice"),
        (TWO_ARRAYS, "The length of a is at most the depth of b"),
        (GRID, "No two rows have the same value"),
        (GRID, "The rows have no values in common"),
        (GRID, "No row is all 0"),
        (TWO_ARRAYS, "The first one is ascending, and so is b"),
        (ROWS, "No two shops have the same rating and price"),
        (ROWS, "The largest price is at most 9"),
        (TEXT, "Some words are separated by one space"),
        (GRID, "Each row sums to at most 100"),
        (LINES, "No two lines have the same letter"),
        (LINES, "The words in each line are distinct"),
        (LINES, "The first line is lowercase letters and spaces"),
        (WORD, "s is letters followed by digits"),
        (WORD, "s is all letters or all digits"),
        (WORD, "s is not made of digits alone"),
        (WORD, "There are lowercase letters in s"),
        (WORD, "s is a lucky string of lowercase letters"),
    ];
    let read = table.map(|(setting, sentence)| (sentence, added(setting, "", sentence)));
    let is_listed = |(sentence, (rules, rest)): &&(&str, (String, Vec<String>))| {
        rules.is_empty() && rest == &[*sentence]
    };
    assert_eq!(read.iter().find(|it| !is_listed(it)), None);
}
