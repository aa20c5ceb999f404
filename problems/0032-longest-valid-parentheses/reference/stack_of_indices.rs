//! A stack of the indices that are not matched. O(n).

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let (mut stack, mut longest) = (vec![-1], 0); // Everything after the top index is balanced.
        for (i, bracket) in (0..).zip(s.bytes()) {
            if bracket == b')' {
                stack.pop();
            }
            if bracket == b'(' || stack.is_empty() {
                stack.push(i); // A `)` with no partner becomes the new wall.
            }
            longest = longest.max(i - stack[stack.len() - 1]);
        }
        longest
    }
}
