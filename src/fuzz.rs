//! Feeds every parser damaged copies of real input. Each may refuse, but none may panic.

use crate::author::import::import;
use crate::constraint::Constraints;
use crate::inputs::form::Form;
use crate::inputs::sample::Sampler;
use crate::language::{DRIVERS, Driver, rust::Rust};
use crate::problem::cases::Suite;
use crate::problem::{Folder, Problem, Source, pasted};
use crate::report::markdown;
use crate::runtime::setter::Rng;
use crate::value::input::Names;

const PIECES: [&str; 30] = [
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "'",
    "“",
    "’",
    "\\",
    "\n",
    ",",
    "=",
    "<",
    "^",
    "-",
    "é",
    "\u{a0}",
    "99999999999999999999",
    "0",
    "null",
    "Input:",
    "Output:",
    "#",
    "/*",
    " and ",
    ".length",
    "[i]",
    "|",
];

const STATEMENT: &str = "# 12. Title\nAn m x n grid, where e[i] = [a, b]. In any order.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n**Example 1:**\n<pre>Input: e = [[0,1]], s = \"ab\"\nOutput: [1]</pre>\nConstraints:\n- 0 <= a, b < 10<sup>5</sup>\ns consists of lowercase letters and '-'.\ne[i][j] is either -1 or in the range [1, 231].\nAll the pairs (a, b) are distinct.";

const STARTERS: [&str; 4] = [
    "use a::b;\nmod m { struct Solution; impl Solution { fn f(e: Vec<Vec<i32>>, s: String) -> Vec<i32> { g() } } }\npub fn f(e: Vec<Vec<i32>>, s: String) -> Vec<i32> {}\n#[test] fn t() {}",
    "class Solution:\n    def f(self, e: List[List[int]], s: str) -> List[int]:\n        pass",
    "class Solution {\npublic:\n vector<int> f(vector<vector<int>>& e, string s) { return {'}', 1'0}; }\n};",
    "class Solution { public int[] f(int[][] e, String s) { /* } */ } }",
];

const CASES: &str = "version = 1\n[[case]]\nname = 'a' # b\ninput.grid = [\"01\", “00”]\ninput.k = 1\nexpected = 2\n[[case]]\ninput = \"grid = [[0]], k = 1\"\n[[mistake]]\nwrong = '1:f'";

fn damage(rng: &mut Rng, text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let at = rng.below(chars.len() + 1);
        let end = chars.len().min(at + rng.pick(&[0, 0, 1, 1, 4, 30]));
        let from = rng.below(chars.len() + 1);
        let copied: String = chars[from..].iter().take(rng.below(12)).collect();
        chars.splice(
            at..end,
            if rng.chance(70) {
                rng.pick(&PIECES)
            } else {
                &copied
            }
            .chars(),
        );
    }
    chars.into_iter().collect()
}

#[test]
fn no_parser_panics() {
    let rounds =
        std::env::var("FLOODMARK_FUZZ_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    let source = |name: &str, text: String| Source {
        name: name.into(),
        text,
        path: None,
        shipped: false,
    };
    let problem =
        Problem::load(Folder::new("nowhere".as_ref(), "1293-obstacle-elimination")).unwrap();
    let mut accepted = 0;
    for round in 0..rounds {
        let rng = &mut Rng::new(round);
        let language = rng.below(STARTERS.len());
        let starter = |text| {
            source(
                &format!("a.{}", DRIVERS[language].facts().extensions[0]),
                text,
            )
        };
        let statement = damage(rng, STATEMENT);
        markdown::terminal(&statement, 40);
        accepted +=
            u64::from(import(&source("s", statement), &starter(STARTERS[language].into())).is_ok());
        let _ = import(
            &source("s", STATEMENT.into()),
            &starter(damage(rng, STARTERS[language])),
        );
        let _ = Rust.for_leetcode(&source("a.rs", damage(rng, STARTERS[0])), &problem);
        let _ = problem.read_cases(&source("c.toml", damage(rng, CASES)), &mut Suite::default());
        for block in pasted::blocks(
            &damage(
                rng,
                "input:\ngrid = [[0,1],['\\u00e9']], k = -1.5e3\noutput:\n2",
            ),
            2,
        ) {
            let _ = problem
                .signature()
                .parse_input(&block.input.text, Names::MustMatch);
        }
        let lines: Vec<String> = problem
            .constraint_lines
            .iter()
            .map(|line| {
                if rng.chance(25) {
                    damage(rng, line)
                } else {
                    line.clone()
                }
            })
            .collect();
        let (constraints, _) = Constraints::parse(
            problem.signature(),
            &lines.iter().map(String::as_str).collect::<Vec<_>>(),
        );
        constraints.bounds();
        if let Some((_, input)) = Sampler::new(&constraints, None).sample(rng, 9, Form::Any) {
            assert_eq!(constraints.check(&input), Ok(()), "{lines:?}");
        }
    }
    assert!(
        (rounds / 10..rounds).contains(&accepted),
        "the damage must be neither fatal always nor never"
    );
}
