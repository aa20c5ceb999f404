//! Promises that are worded loosely, or in the task and not among the constraints.

use super::constraints::rules;

#[test]
fn loose_wording_is_read_for_what_it_means() {
    let (grid, number) = (("g: Vec<Vec<i32>>", "g = [[1]]"), ("n: i32", "n = 1"));
    let tree = ("root: Option<Rc<RefCell<TreeNode>>>", "root = [1]");
    let array = ("a: Vec<i32>", "a = [2,3]");
    let table = [
        (grid, "", "-9 <= g[i] <= 9", "-9 <= g[i][j] <= 9"),
        (grid, "In an n*n grid.", "1 <= n <= 9", "n == g[i].length"),
        (
            ("k: Vec<Vec<String>>", r#"k = [["a", "a"]]"#),
            "Here k[i] = [keyi, valuei].",
            "Each keyi in k is unique.",
            "distinct(k[i][0])",
        ),
        (
            tree,
            "",
            "1 <= Node.val <= 9\nThe depth of the tree is at most 50.",
            "depth(root) <= 50",
        ),
        (
            array,
            "",
            "1 <= a[i] <= 9\na.length is a power of 2.",
            "ones(a.length) == 1",
        ),
        (
            array,
            "",
            "1 <= a[i] <= 9\na[i] is a prime number.",
            "primes(a)",
        ),
        (
            ("n: i32, k: i32", "n = 3, k = 6"),
            "",
            "1 <= n <= 9\n1 <= k <= n!",
            "k <= factorial(n)",
        ),
        (
            (
                "day: i32, month: i32, year: i32",
                "day = 29, month = 2, year = 2000",
            ),
            "",
            "The given dates are valid dates between the years 1990 and 2010.",
            "date(year, month, day, from = 1990, to = 2010)",
        ),
        (
            ("w: Vec<String>", r#"w = ["ab", "cd"]"#),
            "You are given strings w, all of the same length.",
            "1 <= w.length <= 9",
            "w[i].length == w[0].length",
        ),
        (
            number,
            "The tests are designed so that the answer fits in a 32-bit integer.",
            "1 <= n <= 9",
            "1 <= n <= 9",
        ),
        (
            grid,
            "",
            "m == g.length\nn == g[i].length\n1 <= m * n <= 9\n0 <= g[i][j] <= 1",
            "<= 1; 1 <= m",
        ),
        (
            grid,
            "",
            "1 <= g[i][j] <= 9\nAll integers in g are unique.",
            "distinct(g[i][j])",
        ),
        (
            grid,
            "Add up the matrix.",
            "1 <= g[i][j] <= 9",
            "g[i].length == g[0].length",
        ),
        (
            ("mat: Vec<Vec<i32>>", "mat = [[1]]"),
            "",
            "1 <= mat[i][j] <= 9\nAll elements in the mat are distinct.",
            "distinct(mat[i][j])",
        ),
        (
            ("nums: Vec<Vec<i32>>", "nums = [[1]]"),
            "",
            "1 <= nums[i][j] <= 9\nnums.length == numsi.length",
            "nums.length == nums[i].length",
        ),
        (
            ("s: String", r#"s = "10""#),
            "Take a positive integer s represented as a string.",
            "s consists of only digits.",
            r#"s != "0""#,
        ),
        (
            ("s: String", r#"s = "a b""#),
            "You are given s that consists of words separated by a single space.",
            "1 <= s.length <= 9",
            "words(s, single)",
        ),
        (number, "", "n == nums.length\n1 <= n <= 9", "1 <= n <= 9"),
    ];
    for ((params, input), task, lines, wanted) in table {
        let (understood, rest) = rules(params, task, input, lines);
        assert!(understood.contains(wanted), "{understood}");
        assert_eq!(rest, [""; 0]);
    }
}

#[test]
fn named_letters_and_words_allow_no_others() {
    let line = "s consists of only the letters 'A' and 'B'.";
    let (letters, _) = rules("s: String", "", r#"s = "AB""#, line);
    assert!(letters.contains(r#"chars(s) in "AB""#), "{letters}");

    let line = "s consists only of digits '0' and '1'.";
    let (digits, _) = rules("s: String", "", r#"s = "01""#, line);
    assert!(digits.contains(r#"chars(s) in "01""#), "{digits}");

    let line = r#"moves consists only of "UP", "DOWN", and "LEFT"."#;
    let (words, _) = rules("moves: Vec<String>", "", r#"moves = ["UP"]"#, line);
    assert!(
        words.contains(r#"moves[i] in ["UP", "DOWN", "LEFT"]"#),
        "{words}"
    );
}

#[test]
fn a_reading_that_an_example_refutes_gives_way_to_the_next() {
    let line = "time is in the format hh:mm.";
    let (plain, _) = rules("time: String", "", r#"time = "12:30""#, line);
    assert!(
        plain.contains("matches(time") && !plain.contains("[01?]"),
        "{plain}"
    );

    let (hidden, rest) = rules("time: String", "", r#"time = "1?:30""#, line);
    assert!(hidden.contains("[01?]"), "{hidden}");
    assert_eq!(rest, [""; 0]);
}

#[test]
fn a_promise_that_the_story_tells_is_not_dropped() {
    for story in [
        "In each row, all the trees will appear to the left of the huts",
        "Note how there is exactly one number in the array that is prime",
        "Tests are generated such that the maximum product without modulo will fit in a 64-bit integer",
    ] {
        let (_, rest) = rules(
            "a: Vec<i32>",
            &format!("{story}."),
            "a = [2]",
            "1 <= a[i] <= 9",
        );
        assert_eq!(rest, [story]);
    }
}
