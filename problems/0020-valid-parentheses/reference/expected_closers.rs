//! Stacks the closer that each opener expects. O(n).

impl Solution {
    pub fn is_valid(s: String) -> bool {
        // The top is the only closer that may come next.
        let mut expected = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => expected.push(')'),
                '[' => expected.push(']'),
                '{' => expected.push('}'),
                closer => {
                    if expected.pop() != Some(closer) {
                        return false;
                    }
                }
            }
        }
        expected.is_empty()
    }
}
