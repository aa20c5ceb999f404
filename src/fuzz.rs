//! Feeds every parser damaged copies of real input. Each may refuse, but none may panic.

use crate::report::markdown;
use floodmark_import::import;
use floodmark_languages::{DRIVERS, Driver, rust::Rust};
use floodmark_model::catalogue::LooseFiles;
use floodmark_model::constraint::Constraints;
use floodmark_model::inputs::form::Form;
use floodmark_model::inputs::sample::Sampler;
use floodmark_model::problem::built_in::BuiltIn;
use floodmark_model::problem::cases::Suite;
use floodmark_model::problem::{Folder, Problem, Source, pasted};
use floodmark_model::value::input::Names;
use floodmark_runtime::setter::Rng;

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

const CASES: &str = "version = 1\nlarge = [{ name = 'r', shape = 's', seed = 1, size = 2, digest = '' }]\n[[case]]\nname = 'a' # b\ninput.grid = [\"01\", “00”]\ninput.k = 1\nexpected = 2\n[[case]]\ninput = \"grid = [[0]], k = 1\"\n[[mistake]]\nwrong = '1:f'";

const STRUCTURES: [&str; 4] = [
    "sorted_columns(grid)",
    "adjacency_matrix(grid)",
    "edges(grid, k, first = 0, directed)",
    "answer <= 2^31 - 1",
];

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

/// Runs `accepts` on many seeds. It must refuse some damage and survive some, or else the damage
/// never reaches the parser's inner parts.
fn fuzz(accepts: impl Fn(&mut Rng) -> bool) {
    let rounds = std::env::var("FLOODMARK_FUZZ_ROUNDS").map_or(400, |it| it.parse().unwrap());
    let seeds = (0..rounds as u64).map(Rng::new);
    let accepted = seeds
        .filter_map(|mut rng| accepts(&mut rng).then_some(()))
        .count();
    assert!(
        (rounds / 200..rounds).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

fn source(name: &str, text: String) -> Source {
    Source {
        name: name.into(),
        text,
        path: None,
        shipped: false,
    }
}

fn starter(language: usize, text: String) -> Source {
    let ending = DRIVERS[language].facts().extensions[0];
    source(&format!("a.{ending}"), text)
}

fn problem() -> Problem {
    let built_in = BuiltIn::named(&crate::embedded::built_in(), "1293-obstacle-elimination");
    Problem::load(Folder::shipped(built_in)).unwrap()
}

#[test]
fn a_damaged_statement_is_imported_or_refused() {
    fuzz(|rng| {
        let (statement, language) = (damage(rng, STATEMENT), rng.below(STARTERS.len()));
        markdown::terminal(&statement, 40);
        let starter = starter(language, STARTERS[language].into());
        import(&LooseFiles::default(), &source("s", statement), &starter).is_ok()
    });
}

#[test]
fn a_damaged_starter_is_imported_or_refused() {
    let problem = problem();
    fuzz(|rng| {
        let _ = Rust.for_leetcode(&source("a.rs", damage(rng, STARTERS[0])), &problem);
        let language = rng.below(STARTERS.len());
        let starter = starter(language, damage(rng, STARTERS[language]));
        import(
            &LooseFiles::default(),
            &source("s", STATEMENT.into()),
            &starter,
        )
        .is_ok()
    });
}

#[test]
fn a_damaged_case_file_is_read_or_refused() {
    let problem = problem();
    fuzz(|rng| {
        let file = source("c.toml", damage(rng, CASES));
        problem.read_cases(&file, &mut Suite::default()).is_ok()
    });
}

#[test]
fn a_damaged_paste_is_read_or_refused() {
    let problem = problem();
    fuzz(|rng| {
        let paste = damage(rng, "input:\ngrid = [[0,1],[0,0]], k = 1\noutput:\n2");
        pasted::blocks(&paste, 2).iter().any(|block| {
            let signature = problem.signature();
            signature
                .parse_input(&block.input.text, Names::MustMatch)
                .is_ok()
        })
    });
}

#[test]
fn whatever_is_drawn_under_damaged_constraints_keeps_them() {
    let problem = problem();
    fuzz(|rng| {
        let structure = rng.pick(&STRUCTURES);
        let all = problem.constraint_lines.iter().map(String::as_str);
        let mut lines = Vec::new();
        for line in all.chain([structure]) {
            lines.push(if rng.chance(25) {
                damage(rng, line)
            } else {
                line.to_owned()
            });
        }
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        let (constraints, refused) = Constraints::parse(problem.signature(), &lines);
        constraints.bounds();
        let drawn = Sampler::new(&constraints, None).sample(rng, 9, Form::Any);
        if let Some((_, input)) = &drawn {
            assert_eq!(constraints.check(input), Ok(()), "{lines:?}");
        }
        refused.is_empty() && drawn.is_some()
    });
}
