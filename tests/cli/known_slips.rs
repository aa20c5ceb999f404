//! Wrong solutions from public bug reports. None is among a problem's mistakes, so no stored case
//! was chosen for it: each is caught because its kind of input is drawn.

use crate::support::{Sandbox, has_language};

#[test]
fn slips_on_built_in_problems_are_caught() {
    if !has_language("py") {
        return;
    }
    let decimal_digits = "class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in strs:
            groups.setdefault(sum(10 ** (ord(c) - 97) for c in word), []).append(word)
        return list(groups.values())\n";
    let sandbox = Sandbox::new();
    for (verdict, problem, code) in [
        ("wrong_answer", "49", decimal_digits),
        ("wrong_answer", "2258", include_str!("slips/best_first.py")),
        (
            "runtime_error",
            "909",
            include_str!("slips/until_nothing_changes.py"),
        ),
    ] {
        sandbox.expect(verdict, problem, "slip.py", code, &[]);
    }
}

/// `right`, as the reference of a problem with one example, and the same with one slip.
fn is_caught_by_the_sweep(manifest: &str, example: (&str, &str), right: &str, slip: (&str, &str)) {
    let sandbox = Sandbox::new();
    sandbox.problem("own", manifest, &[example]);
    sandbox.write("problems/own/reference/right.rs", right);
    let wrong = right.replace(slip.0, slip.1);
    sandbox.expect("accepted", "own", "slip.rs", &wrong, &["--examples"]);
    sandbox.expect("wrong_answer", "own", "slip.rs", &wrong, &[]);
}

#[test]
fn comparing_a_node_with_its_parent_alone_is_caught() {
    let manifest = "function = 'isValidBst(root: TreeNode) -> bool'
        constraints = ['1 <= root.length <= 10^4', '-2^31 <= root[i] <= 2^31 - 1']";
    let right = "use std::{cell::RefCell, rc::Rc};
        type Tree = Option<Rc<RefCell<TreeNode>>>;
        fn within(tree: &Tree, low: i64, high: i64) -> bool {
            let Some(node) = tree.as_ref().map(|node| node.borrow()) else { return true };
            let (value, outer) = (i64::from(node.val), (low, high));
            low < value && value < high
                && within(&node.left, outer.0, value) && within(&node.right, value, outer.1)
        }
        pub fn is_valid_bst(root: Tree) -> bool { within(&root, i64::MIN, i64::MAX) }";
    let slip = ("(low, high));", "(i64::MIN, i64::MAX));");
    is_caught_by_the_sweep(manifest, ("[2,1,3]", "true"), right, slip);
}

#[test]
fn taking_the_largest_coin_first_is_caught() {
    let manifest = "function = 'coinChange(coins: Vec<i32>, amount: i32) -> i32'
        constraints = ['1 <= coins.length <= 12', '1 <= coins[i] <= 2^31 - 1', '0 <= amount <= 10^4']";
    let right = "pub fn coin_change(mut coins: Vec<i32>, amount: i32) -> i32 {
            coins.sort_by_key(|coin| -coin);
            let mut fewest = vec![Some(0)];
            for sum in 1..=amount {
                let fitting = coins.iter().filter(|&&coin| coin <= sum);
                let counts = fitting.filter_map(|coin| fewest[(sum - coin) as usize]);
                fewest.push(counts.min().map(|count: i32| count + 1));
            }
            fewest[amount as usize].unwrap_or(-1)
        }";
    let example = ("coins = [1,2,5], amount = 11", "3");
    is_caught_by_the_sweep(manifest, example, right, (".min()", ".into_iter().next()"));
}

#[test]
fn forgetting_a_repeated_minimum_is_caught() {
    let manifest = "class = 'MinStack()'
        methods = ['push(val: i32)', 'pop()', 'getMin() -> i32']
        constraints = ['-2^31 <= val <= 2^31 - 1', '1 <= calls <= 30000',
            'held(adds = [push], removes = [pop], reads = [getMin])']";
    let right = "struct MinStack { all: Vec<i32>, lows: Vec<i32> }
        impl MinStack {
            fn new() -> Self { Self { all: vec![], lows: vec![] } }
            fn push(&mut self, val: i32) {
                self.all.push(val);
                if self.lows.last().is_none_or(|&low| val <= low) { self.lows.push(val) }
            }
            fn pop(&mut self) { if self.all.pop().as_ref() == self.lows.last() { self.lows.pop(); } }
            fn get_min(&self) -> i32 { self.lows.last().copied().unwrap_or(7) }
        }";
    let example = (
        "[\"MinStack\",\"push\",\"getMin\"]\n[[],[1],[]]",
        "[null,null,1]",
    );
    is_caught_by_the_sweep(manifest, example, right, ("val <= low", "val < low"));
}

#[test]
fn counting_letters_in_a_byte_or_adding_their_bits_is_caught() {
    let manifest = "function = 'isAnagram(s: String, t: String) -> bool'
        constraints = ['1 <= s.length, t.length <= 50000', \"chars(s, t) in 'a-z'\"]";
    let right = "pub fn is_anagram(s: String, t: String) -> bool {
            let count = |text: &str, letter| text.matches(letter).count() as u64;
            s.len() == t.len() && ('a'..='z').all(|letter| count(&s, letter) == count(&t, letter))
        }";
    let example = (r#"s = "ab", t = "ba""#, "true");
    is_caught_by_the_sweep(manifest, example, right, ("as u64", "as u8"));
    let counts = "('a'..='z').all(|letter| count(&s, letter) == count(&t, letter))";
    let bits = "('a'..='z').map(|c| (count(&s, c) as i64 - count(&t, c) as i64) << (c as u8 - 97)).sum::<i64>() == 0";
    is_caught_by_the_sweep(manifest, example, right, (counts, bits));
}
