//! Recurse, carrying the depth. O(n).

impl Solution {
    pub fn depth_sum(nested_list: Vec<NestedInteger>) -> i32 {
        Self::total(&nested_list, 1) // The outer list counts as a level.
    }

    fn total(items: &[NestedInteger], depth: i32) -> i32 {
        let weighted = items.iter().map(|item| match item {
            NestedInteger::Int(value) => value * depth,
            NestedInteger::List(inner) => Self::total(inner, depth + 1),
        });
        weighted.sum()
    }
}
