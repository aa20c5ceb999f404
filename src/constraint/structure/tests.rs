use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Canvas, Structure};
use crate::constraint::Constraints;
use crate::inputs::form::Form;
use crate::inputs::mutate::neighbour;
use crate::inputs::sample::Sampler;
use crate::inputs::shrink::{Trial, shrink};
use crate::runtime::setter::Rng;
use crate::testing::{constraints, function, input};
use crate::value::{Param, Value};

/// Parameters and constraints, each parted by semicolons; then an input that keeps them, and one that only the last rules out.
const TABLE: &[[&str; 4]] = &[
    [
        "s: String",
        "1 <= s.length <= 300; chars(s) in 'a-c '; matches(s, '[^ ]+( [^ ]+)*')",
        "'a bc'",
        "'a  b'",
    ],
    [
        "w: Vec<String>",
        "1 <= w.length <= 300; matches(w, '([01][0-9]|2[0-3]):[0-5][0-9]')",
        "['23:59']",
        "['24:00']",
    ],
    [
        "t: Vec<Option<i32>>",
        "0 <= t.length <= 300; 0 <= t[i] <= 99; nary_tree(t, depth = 3)",
        "[1,null,2,3,null,null,4]",
        "[1,null,2,null,3,null,4]",
    ],
    [
        "t: Vec<Option<i32>>",
        "0 <= t.length <= 300; 0 <= t[i] <= 99; nary_tree(t)",
        "[1,null,2,null,3]",
        "[1,null,2,null,null,3]",
    ],
    [
        "v: i32; a: ListNode; b: ListNode; x: i32; y: i32",
        "1 <= a.length, b.length <= 300; 1 <= a[i], b[i] <= 99; shared_tail(a, x, b, y, v)",
        "8 [4,8,5] [8,5] 1 0",
        "8 [4,8,5] [8,6] 1 0",
    ],
    [
        "s: String",
        "1 <= s.length <= 300; palindrome(s)",
        "'aba'",
        "'aab'",
    ],
    [
        "s: String",
        "1 <= s.length <= 300; palindrome(s, shuffled)",
        "'aab'",
        "'abc'",
    ],
    [
        "a: Vec<i32>; b: Vec<i32>",
        "1 <= a.length == b.length <= 300; 0 <= a[i], b[i] <= 99; distinct_pairs(a, b)",
        "[1,1] [1,2]",
        "[1,1] [2,2]",
    ],
    [
        "r: Vec<Vec<i32>>",
        "1 <= r.length <= 300; r[i].length == 3; 0 <= r[i][j] <= 99; distinct_pairs(r)",
        "[[1,2,3],[1,3,3]]",
        "[[1,2,3],[1,2,4]]",
    ],
    [
        "n: i32; e: Vec<Vec<i32>>",
        "1 <= n <= 300; e[i].length == 2; 0 <= e.length <= 300; edges(e, n, simple, degree = 2)",
        "4 [[0,1],[0,2]]",
        "4 [[0,1],[0,2],[3,0]]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; parents(a)",
        "[-1,2,0]",
        "[-1,2,1]",
    ],
    [
        "a: Vec<i32>; b: Vec<i32>",
        "1 <= a.length, b.length <= 300; distinct(a, b); within(a, b)",
        "[2] [1,2]",
        "[3] [1,2]",
    ],
    [
        "a: Vec<i32>; b: Vec<i32>",
        "1 <= a.length, b.length <= 300; -99 <= a[i], b[i] <= 99; apart(a, b)",
        "[3] [1,2]",
        "[2] [1,2]",
    ],
    [
        "s: String; c: char",
        "1 <= s.length <= 300; within(c, s)",
        "'ab' 'b'",
        "'ab' 'c'",
    ],
    [
        "s: String; t: String",
        "1 <= s.length, t.length <= 300; anagram(t, s)",
        "'aab' 'aba'",
        "'aab' 'abb'",
    ],
    [
        "s: String; t: String",
        "1 <= s.length, t.length <= 300; subsequence(t, s)",
        "'abc' 'ac'",
        "'abc' 'ca'",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; variety(a, least = 2, most = 40, times = 2)",
        "[1,2,1]",
        "[1,2,1,1]",
    ],
    [
        "n: i32; e: Vec<Vec<i32>>",
        "1 <= n <= 300; e[i].length == 2; 0 <= e.length <= 300; edges(e, n, tree)",
        "3 [[0,1],[2,1]]",
        "4 [[0,1],[2,3]]",
    ],
    [
        "n: i32; e: Vec<Vec<i32>>",
        "1 <= n <= 300; e[i].length == 3; 0 <= e.length <= 900; 1 <= e[i][2] <= 9; edges(e, n, first = 1, directed, simple, acyclic)",
        "3 [[1,2,5],[1,3,5],[2,3,5]]",
        "2 [[1,2,5],[2,1,5]]",
    ],
    [
        "e: Vec<Vec<i32>>",
        "n == e.length; 3 <= n <= 300; e[i].length == 2; 1 <= e[i][0] < e[i][1] <= n; edges(e, n, first = 1, simple, connected)",
        "[[1,2],[1,3],[2,3]]",
        "[[1,2],[1,2],[2,3]]",
    ],
    [
        "g: Vec<Vec<i32>>",
        "0 <= g.length <= 100; adjacency(g, first = 1, simple, connected)",
        "[[2],[1]]",
        "[[2],[]]",
    ],
    [
        "g: Vec<Vec<i32>>",
        "n == g.length == g[i].length; 1 <= n <= 30; g[i][j] in [0, 1]; g[i][i] == 1; adjacency_matrix(g)",
        "[[1,1],[1,1]]",
        "[[1,1],[0,1]]",
    ],
    [
        "t: TreeNode",
        "0 <= t.length <= 300; complete(t)",
        "[1,2,3,4]",
        "[1,null,3]",
    ],
    [
        "t: TreeNode",
        "0 <= t.length <= 255; perfect(t)",
        "[1,2,3]",
        "[1,2,3,4]",
    ],
    [
        "a: Vec<i32>; b: Vec<i32>",
        "1 <= a.length <= 300; b.length == a.length; -300 <= a[i], b[i] <= 300; traversals(a, b)",
        "[1,2,3] [2,1,3]",
        "[1,2,3] [3,1,2]",
    ],
    [
        "a: Vec<i32>; b: Vec<i32>",
        "1 <= a.length <= 300; b.length == a.length; -300 <= a[i], b[i] <= 300; traversals(a, b, post)",
        "[2,3,1] [2,1,3]",
        "[2,3,1] [3,1,2]",
    ],
    [
        "t: TreeNode; p: i32",
        "1 <= t.length <= 300; 0 <= t[i] <= 999; distinct(t); member(p, t)",
        "[1,2] 2",
        "[1,2] 3",
    ],
    [
        "l: Vec<Vec<Option<i32>>>",
        "0 <= l.length <= 300; random_links(l)",
        "[[5,null],[5,0]]",
        "[[5,1]]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; permutation(a, first = 1)",
        "[2,1,3]",
        "[2,0,1]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; -999 <= a[i] <= 999; distinct(a); rotated(a)",
        "[4,5,1,2]",
        "[4,1,5,2]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "1 <= m.length <= 20; n == m[i].length; 1 <= n <= 20; sorted(m[i]); sorted_columns(m)",
        "[[1,4],[2,5]]",
        "[[1,6],[2,5]]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "1 <= m.length <= 20; n == m[i].length; 1 <= n <= 20; 0 <= m[i][j] <= 999; sorted_flat(m)",
        "[[1,1],[2,5]]",
        "[[1,2],[2,5]]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "1 <= m.length <= 30; triangle(m)",
        "[[1],[2,3]]",
        "[[1],[2]]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "1 <= m.length <= 300; m[i].length == 2; 0 <= m[i][j] <= 9999; intervals(m, strict)",
        "[[1,4],[2,3]]",
        "[[2,2]]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "0 <= m.length <= 300; m[i].length == 2; 0 <= m[i][j] <= 9999; intervals(m, sorted, disjoint)",
        "[[1,2],[3,3]]",
        "[[1,2],[2,3]]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; -999 <= a[i] <= 999; lone(a, times = 3)",
        "[7,2,7,7]",
        "[7,2,7]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; majority(a)",
        "[7,2,7]",
        "[7,2,7,2]",
    ],
    [
        "a: Vec<i32>",
        "n == a.length - 1; 1 <= n <= 300; 1 <= a[i] <= n; one_repeat(a)",
        "[1,2,2,2]",
        "[1,1,2,2]",
    ],
    [
        "a: Vec<i32>; t: i32",
        "2 <= a.length <= 300; -999 <= a[i], t <= 999; one_pair(a, t)",
        "[3,3,1] 6",
        "[3,3,1] 4",
    ],
    [
        "s: String",
        "1 <= s.length <= 200; chars(s) in '0-9'; number(s)",
        "'0'",
        "'01'",
    ],
    [
        "l: ListNode",
        "1 <= l.length <= 200; 0 <= l[i] <= 9; number(l, reversed)",
        "[0,1]",
        "[1,0]",
    ],
    [
        "s: String",
        "2 <= s.length <= 300; chars(s) in '()[]'; brackets(s, balanced)",
        "'([])'",
        "'([)]'",
    ],
    [
        "s: String",
        "1 <= s.length <= 300; chars(s) in 'a-z '; words(s, single)",
        "'a bc'",
        "'a  bc'",
    ],
    [
        "s: String",
        "1 <= s.length <= 300; chars(s) in '0-9()+ -'; expression(s, negation)",
        "'-(1 + 20)'",
        "'1+-2'",
    ],
    [
        "s: String",
        "1 <= s.length <= 300; chars(s) in 'a-z./'; path(s)",
        "'/a/..'",
        "'a/'",
    ],
    [
        "s: String; p: String",
        "1 <= s.length, p.length <= 20; chars(p) in 'a-z.*'; pattern(p)",
        "'a' 'a*.*'",
        "'a' 'a**'",
    ],
    [
        "t: Vec<String>",
        "1 <= t.length <= 300; rpn(t)",
        "['4','-2','/']",
        "['4','0','/']",
    ],
    [
        "s: String",
        "1 <= s.length <= 30; chars(s) in 'a-z0-9[]'; encoded(s)",
        "'2[a10[b]]c'",
        "'2[a]3'",
    ],
    [
        "a: Vec<i32>",
        "3 <= a.length <= 300; 0 <= a[i] <= 999; mountain(a)",
        "[1,3,2]",
        "[1,3,3,2]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; 1 <= a[i] <= 999; primes(a)",
        "[2,97]",
        "[2,91]",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; 1 <= a[i] <= 999; primes(a, or_one)",
        "[1,97]",
        "[1,4]",
    ],
    [
        "a: Vec<i32>",
        "2 <= a.length <= 300; -999 <= a[i] <= 999; tally(a, each = 2, but = 2, times = 1)",
        "[7,2,7,3]",
        "[7,2,7,2]",
    ],
    [
        "s: String",
        "2 <= s.length <= 52; chars(s) in 'a-z'; tally(s, each = 2)",
        "'abba'",
        "'abbb'",
    ],
    [
        "w: Vec<String>",
        "1 <= w.length <= 300; 1 <= w[i].length <= 9; chars(w) in 'a-z'; anagrams(w)",
        "['aab','aba']",
        "['aab','abb']",
    ],
    [
        "a: Vec<i32>",
        "1 <= a.length <= 300; parents(a, binary)",
        "[-1,0,0,1]",
        "[-1,0,0,0]",
    ],
    [
        "m: Vec<Vec<i32>>",
        "1 <= m.length <= 20; n == m[i].length; 1 <= n <= 20; descending(m[i]); sorted_columns(m, descending)",
        "[[5,2],[4,1]]",
        "[[5,2],[6,1]]",
    ],
    [
        "t: TreeNode; v: i32",
        "1 <= t.length <= 300; 0 <= t[i], v <= 999; apart(v, t)",
        "[1,null,2] 3",
        "[1,null,2] 2",
    ],
];

fn rules_of([params, lines, ..]: &[&str; 4]) -> Constraints {
    let (params, lines): (Vec<_>, Vec<_>) =
        (params.split("; ").collect(), lines.split("; ").collect());
    constraints(&params, &lines)
}

#[test]
fn each_structure_accepts_its_own_and_refuses_a_near_miss() {
    for row in TABLE {
        let (rules, [_, lines, good, bad]) = (rules_of(row), row);
        assert_eq!(
            rules.check(&input(&rules.signature, good)),
            Ok(()),
            "{lines}"
        );
        let misfit = rules.check(&input(&rules.signature, bad)).expect_err(lines);
        assert!(
            misfit.what.contains(&rules.structures[0].source),
            "{lines}: {}",
            misfit.what
        );
    }
}

#[test]
fn drawing_mutating_and_shrinking_keep_each_structure_valid() {
    for row in TABLE {
        let (rules, lines) = (rules_of(row), row[1]);
        let (sampler, mut rng) = (Sampler::new(&rules, None), Rng::new(2814));
        let drawn: Vec<_> = (0..200)
            .filter_map(|turn| sampler.sample(&mut rng, turn % 40, Form::Any))
            .collect();
        assert!(drawn.len() >= 100, "{lines}: only {} draws", drawn.len());
        let mut neighbours = 0;
        for (_, input) in &drawn {
            assert_eq!(rules.check(input), Ok(()), "{lines}");
            if let Some(near) = neighbour(&mut rng, &rules, sampler.ranges(), input) {
                assert_eq!(rules.check(&near), Ok(()), "{lines}");
                neighbours += 1;
            }
        }
        assert!(neighbours >= 10, "{lines}: only {neighbours} neighbours");
        for (_, input) in drawn.into_iter().step_by(13) {
            let (small, _) = shrink(&rules, input, usize::MAX, |tried| {
                assert_eq!(rules.check(tried), Ok(()), "{lines}");
                Trial::Fails
            });
            assert!(
                rules.signature.size_of(&small) <= 9,
                "{lines}: stopped at {small:?}"
            );
        }
    }
}

#[test]
fn each_structure_draws_large_worst_cases() {
    for row in TABLE {
        let (rules, lines) = (rules_of(row), row[1]);
        let (sampler, mut rng) = (Sampler::new(&rules, None), Rng::new(1));
        let sizes = Form::worst_cases(&rules)
            .into_iter()
            .flat_map(|form| [form; 3])
            .filter_map(|form| {
                let (_, input) = sampler.sample(&mut rng, 5000, form)?;
                Some(rules.signature.size_of(&input))
            });
        assert!(sizes.filter(|&size| size >= 28).count() >= 5, "{lines}");
    }
}

#[test]
fn a_graph_named_acyclic_has_no_cycle() {
    let lines = ["2 <= n <= 40", "e[i].length == 2", "0 <= e.length <= 99"];
    let with = |edges| {
        constraints(
            &["n: i32", "e: Vec<Vec<i32>>"],
            &[&lines[..], &[edges]].concat(),
        )
    };
    let (any, acyclic) = (
        with("edges(e, n, directed)"),
        with("edges(e, n, directed, acyclic)"),
    );
    let (sampler, mut rng) = (Sampler::new(&any, None), Rng::new(3));
    let drawn: Vec<_> = (0..600)
        .filter_map(|turn| sampler.sample(&mut rng, turn % 60, Form::Any))
        .collect();
    for (name, is_acyclic) in [("acyclic", true), ("path", true), ("cycle", false)] {
        let named: Vec<_> = drawn.iter().filter(|(label, _)| *label == name).collect();
        assert!(named.len() > 3, "{name}");
        assert!(
            named
                .iter()
                .all(|(_, input)| acyclic.check(input).is_ok() == is_acyclic),
            "{name}"
        );
    }
}

#[test]
fn a_date_is_a_day_of_the_calendar() {
    let table = [
        [
            "s: String",
            "date(s, from = 1971, to = 2100)",
            "'2000-02-29'",
            "'2100-02-29'",
        ],
        [
            "y: i32; m: i32; d: i32",
            "date(y, m, d, from = 1971, to = 2100)",
            "1971 1 31",
            "1970 12 31",
        ],
    ];
    for row @ [_, lines, good, bad] in &table {
        let rules = rules_of(row);
        let keeps = |text| rules.check(&input(&rules.signature, text)).is_ok();
        assert!(keeps(good) && !keeps(bad), "{lines}");
        let (sampler, mut rng) = (Sampler::new(&rules, None), Rng::new(5));
        let drawn = (0..100).filter_map(|_| sampler.sample(&mut rng, 10, Form::Any));
        let days = HashSet::<_>::from_iter(drawn.map(|(_, day)| format!("{day:?}")));
        assert!(days.len() > 80, "{lines}: only {} days", days.len());
    }
}

#[test]
fn a_wrong_declaration_says_what_is_wrong() {
    let signature = function(&["n: i32", "e: Vec<Vec<i32>>"]);
    let refusal = |line| Constraints::parse(&signature, &[line]).1.remove(0).1;
    assert_eq!(
        refusal("edges(e, n, conected)"),
        "it has no option `conected`"
    );
    assert_eq!(
        refusal("rotated(e)"),
        "expected the name of an array of integers"
    );
    assert_eq!(
        refusal("held(adds = [push])"),
        "`held` is about a class's calls"
    );
}

#[test]
fn constraints_read_as_sentences() {
    let lines = [
        "1 <= t.length <= 10^4",
        "bst(t)",
        "chars(s) in 'a-z0-9_'",
        "count(s, '_') == 1",
        "brackets(s)",
        "answer <= 9",
    ];
    assert_eq!(
        constraints(&["t: TreeNode", "s: String"], &lines).in_words(),
        [
            "1 ≤ the number of nodes in t ≤ 10^4",
            "t is a binary search tree",
            "s holds only lower-case letters, digits and '_'",
            "the number of '_' in s = 1",
            "the answer is at most 9",
        ]
    );
}

#[test]
fn tagged_rows_are_drawn_over_the_whole_range_of_each_form() {
    let lines = [
        "n == 9",
        "1 <= q.length <= 300",
        "2 <= q[i].length <= 3",
        "q[i][0] in [1, 2]",
        "tagged(q)",
        "if q[i][0] == 1: q[i].length == 3",
        "if q[i][0] == 1: 0 <= q[i][1] < q[i][2] < n",
        "if q[i][0] == 2: q[i].length == 2",
        "if q[i][0] == 2: 500 <= q[i][1] <= 509",
    ];
    let rules = constraints(&["n: i32", "q: Vec<Vec<i32>>"], &lines);
    let (sampler, mut rng) = (Sampler::new(&rules, None), Rng::new(3));
    let mut rows = HashSet::new();
    for _ in 0..20 {
        let (_, input) = sampler.sample(&mut rng, 600, Form::Any).unwrap();
        rows.extend(input[1].items().iter().map(ToString::to_string));
    }
    assert_eq!(rows.len(), 9 * 8 / 2 + 10);
}

#[test]
fn a_constructors_structure_is_checked_once_and_not_at_each_call() {
    #[derive(Debug, Default)]
    struct Counting(AtomicUsize);

    impl Structure for Counting {
        fn flaw(&self, _: &[Value]) -> Option<String> {
            self.0.fetch_add(1, Ordering::Relaxed);
            None
        }
        fn draw(&self, _: &mut Canvas) -> Option<&'static str> {
            None
        }
        fn in_words(&self, _: &[Param]) -> Option<String> {
            None
        }
    }

    let manifest =
        "class = 'Up(a: Vec<i32>)'\nmethods = ['go() -> i32']\nconstraints = ['parents(a)']";
    let mut rules = crate::problem::manifest::from_text(manifest)
        .unwrap()
        .constraints;
    let counting = Arc::new(Counting::default());
    rules.structures[0].structure = counting.clone();
    let calls = input(&rules.signature, r#"["Up","go","go"] [[[-1]],[],[]]"#);
    assert_eq!(rules.check(&calls), Ok(()));
    assert_eq!(counting.0.load(Ordering::Relaxed), 1);
}
