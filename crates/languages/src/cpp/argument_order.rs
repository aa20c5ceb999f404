//! Notices code whose result may depend on the order in which a call's arguments are worked out.
//!
//! C++ leaves that open. LeetCode's clang goes from left to right, and g++ from right to left.

use regex_lite::Regex;

/// What stands between each pair of round brackets, cut at its own commas. A `for` is left out.
fn argument_lists(code: &str) -> Vec<Vec<&str>> {
    let (mut open, mut lists) = (Vec::<Vec<usize>>::new(), Vec::new());
    for (at, mark) in code.match_indices(['(', '[', '{', ',', ')', ']', '}']) {
        if "([{".contains(mark) {
            open.push(vec![at]);
        } else if let Some(mut cuts) = open.pop() {
            cuts.push(at);
            if mark == "," {
                open.push(cuts);
            } else if mark == ")" && cuts.len() > 2 && !code[cuts[0]..at].contains(';') {
                let argument = |ends: &[usize]| code[ends[0] + 1..ends[1]].trim();
                lists.push(cuts.windows(2).map(argument).collect());
            }
        }
    }
    lists
}

/// Whether a call has the same call twice among its arguments, or steps a variable in one and reads it in another.
pub fn may_matter(code: &str) -> bool {
    let stepped = Regex::new(r"(\w+)(?:\+\+|--)|(?:\+\+|--)(\w+)").expect("the pattern is fixed");
    let affects = |one: &str, other: &str| {
        let words = || other.split(|c: char| !c.is_alphanumeric() && c != '_');
        let mut steps = stepped.captures_iter(one);
        one == other && one.ends_with(')')
            || steps.any(|step| words().any(|word| step.extract::<1>().1 == [word]))
    };
    argument_lists(code).iter().any(|list| {
        (1..list.len()).any(|at| {
            let mut earlier = list[..at].iter();
            earlier.any(|it| affects(it, list[at]) || affects(list[at], it))
        })
    })
}

#[cfg(test)]
#[test]
fn only_arguments_that_can_affect_each_other_count() {
    for (code, matters) in [
        ("f(op, pop(nums), pop(nums));", true),
        ("new TreeNode(x, build(), build());", true),
        ("add(ans, a[i][0], max(a[i++][1], y));", true),
        ("max(depth(left), depth(right));", false),
        ("swap(a[i++], a[--j]); f(n, n);", false),
        ("for (int i = 0, j = n; i < j; ++i, --j) {}", false),
        (") ( , ]", false),
    ] {
        assert_eq!(may_matter(code), matters, "{code}");
    }
}
